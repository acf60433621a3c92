//! The start page's menu.

use std::convert::Infallible;

use maud::{Markup, html};

use super::art::{self, Emblem, emblem, logo};
use crate::app::achievements::{Achievement, Stats};
use crate::app::setup::{Setup, daily, names};
use crate::app::shell::{Route, Shelf};
use crate::app::storage::Setting;
use crate::app::ui::widgets::{icon, streak, unseen};
use crate::app::ui::{icons, rewards, verdict, words};
use crate::engine::{Lang, Text, text};

type Ui<'a> = crate::app::ui::Ui<'a, Infallible>;

const NAME: Text = text!("Snake", "贪吃蛇");

pub fn page(ui: &Ui, stats: &Stats) -> Markup {
    let solo = ui.cx.solo();
    let play = ui.open(Route::play(solo.clone())).class("play");
    let (tag, other) = if ui.lang == Lang::En { ("zh-CN", "中文") } else { ("en", "English") };
    let switch_language = ui.set(Setting::Lang, Some((ui.lang == Lang::En).into()));
    html! {
        div #home {
            h1.brand tabindex="-1" data-focus="home" { (logo()) (ui.say(NAME)) }
            div.stage { div #canvas aria-hidden="true" {} }
            div.menu {
                (play.primary(icons::PLAY, words::play(&solo, ui.cx)))
                (chosen(ui, &solo))
                div.modes { (modes(ui, stats)) }
                div.shelf {
                    (ui.open(Route::Records).button(icons::CUP, words::RECORDS))
                    (ui.open(Route::Collection(Shelf::Snakes)).button(icons::GIFT, words::COLLECTION))
                }
                @if let Some(next) = stats.next() { (next_up(ui, next, stats)) }
            }
            div.corner {
                button data-do=(switch_language) lang=(tag) { (other) }
                (ui.open(Route::Settings).icon_button(icons::GEAR, words::SETTINGS))
            }
        }
    }
}

/// The start page as it shows before the game has loaded, in both languages. Its empty boxes keep
/// Play where it will be.
pub fn splash() -> String {
    let both =
        |text: Text| html! { span.en { (text.get(Lang::En)) } span.zh { (text.get(Lang::Zh)) } };
    let page = html! {
        div #home {
            h1.brand { (logo()) (both(NAME)) }
            div.stage {}
            div.menu {
                button.primary.play { (icon(icons::PLAY)) (both(words::PLAY)) }
                div.chosen {} div.modes {} div.shelf {} div.next-up {}
            }
        }
    };
    page.into_string()
}

fn chosen(ui: &Ui, solo: &Setup) -> Markup {
    ui.open(Route::Options).class("card chosen").around(html! {
        (icon(icons::SLIDERS))
        span {
            b { (unseen(ui.say(words::OPTIONS))) (names::title(&solo.rules, None, ui.lang)) } " "
            small { (names::details(&solo.rules, ui.lang)) }
        }
        @if let Some(record) = ui.cx.storage.record(&solo.rules, None) {
            @let is_time = verdict::best_time(record, ui.lang).is_some();
            (icon(icons::CUP)) (unseen(ui.say(if is_time { verdict::BEST_TIME } else { words::BEST })))
            b { (verdict::best(record, ui.lang)) }
        }
    })
}

fn modes(ui: &Ui, stats: &Stats) -> Markup {
    let mode = |route, picture: Emblem, name: Text, line: Markup| {
        let label = html! { (emblem(picture)) span { (ui.say(name)) } " " small { (line) } };
        ui.open(route).class("tile").around(label)
    };
    html! {
        (mode(Route::play(ui.cx.arena().setup()), art::ARENA, names::ARENA, arena_standing(ui)))
        (mode(Route::Daily, art::DAILY, words::DAILY, daily_standing(ui)))
        (mode(Route::Levels, art::LEVELS, words::LEVELS, stars(ui, stats)))
        (mode(Route::Versus, art::VERSUS, words::VERSUS, html! { (ui.say(text!("2–4 players", "2–4 人"))) }))
    }
}

fn stars(ui: &Ui, stats: &Stats) -> Markup {
    match stats.stars() {
        0 => html! { (ui.say(text!("and puzzles", "旅程 · 谜题"))) },
        stars => html! { "★ " (stars) },
    }
}

fn arena_standing(ui: &Ui) -> Markup {
    let setup = ui.cx.arena().setup();
    html! {
        @if ui.cx.storage.unfinished_under(&setup).is_some() {
            (ui.say(words::RESUME))
        } @else if let Some(best) = ui.cx.storage.best(&setup.rules, None) {
            (ui.fill(text!("Best {0}", "最长 {0}"), &[&best]))
        } @else {
            (ui.fill(text!("{0} snakes", "{0} 蛇混战"), &[&setup.rules.players]))
        }
    }
}

fn daily_standing(ui: &Ui) -> Markup {
    let (today, days) = (ui.cx.today(), ui.cx.streak());
    let medal = ui.cx.daily_best(today).and_then(|best| daily::medal(today, best));
    html! {
        @if let Some(medal) = medal {
            "✓ " (ui.say(medal.title()))
        } @else if ui.cx.storage.day_counts(today) {
            "✓ " (ui.say(text!("Played", "已打卡")))
        } @else {
            (ui.say(text!("New today", "今日待挑战")))
        }
        @if days > 0 { " " (streak(days, ui.lang)) }
    }
}

fn next_up(ui: &Ui, next: &Achievement, stats: &Stats) -> Markup {
    let (done, target) = stats.progress(next);
    let prize = ui.say(next.reward.map_or(next.name, |reward| reward.title()));
    ui.open(Route::Collection(Shelf::Achievements)).class("card next-up").around(html! {
        (rewards::picture(next.reward, 0))
        span {
            b { (ui.fill(text!("Next: {0}", "即将解锁：{0}"), &[&prize])) } " "
            small { (next.task(ui.lang)) }
        }
        " " span.soft.tally { (done) "/" (target) }
    })
}
