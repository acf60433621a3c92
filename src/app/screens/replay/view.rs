//! The replay's board, with its figures and controls.

use maud::{Markup, html};

use super::{Action, Viewer};
use crate::app::setup::names;
use crate::app::shell::Route;
use crate::app::storage::Tally;
use crate::app::ui::widgets::figure;
use crate::app::ui::{Ui, arena, board, icons, splits, verdict, words};
use crate::engine::{Pace, Text, text};

const PLAYER: Text = text!("Player", "玩家");
const CATEGORY: Text = text!("Rules and splits", "规则和分段");

pub fn screen(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    let (game, replay) = (viewer.game(), viewer.replay());
    let (is_solo, title) =
        (replay.rules.players == 1, names::title(&replay.rules, viewer.day, ui.lang));
    let figures = html! {
        @if let Some(seat) = viewer.follows {
            (arena::figures(ui, game, seat))
        } @else if is_solo {
            (board::score(ui, game))
        }
    };
    let buttons = html! {
        @if ui.cx.embedded.is_some() {
            (play_button(ui, viewer))
        } @else {
            @let seat = viewer.follows.unwrap_or(0);
            @let clip = ui.open(Route::Clip(replay.clone(), viewer.position(), seat));
            @if viewer.follows.is_none() {
                (ui.on(Action::ToggleCategory).icon_button(icons::CLOCK, CATEGORY))
            }
            (clip.icon_button(icons::FILM, text!("Clip up to here", "截取到此处的动图")))
            (ui.on(Action::Share).icon_button(icons::SHARE, words::SHARE))
        }
    };
    let focus = (!viewer.shows_category).then_some(0);
    let rest = html! {
        @match viewer.follows {
            Some(seat) => (overlay(ui, viewer, seat)),
            None => (progress(ui, viewer, &title)),
        }
        @if viewer.shows_category { (category(ui, viewer)) }
        div.stage { div.frame { (board::canvas(game, focus, ui.lang)) } }
        (controls(ui, viewer))
    };
    board::screen(ui, "viewer", &title, &replay.rules, [figures, buttons], rest)
}

fn progress(ui: &Ui<Action>, viewer: &Viewer, title: &str) -> Markup {
    let (game, replay) = (viewer.game(), viewer.replay());
    let has_card = viewer.is_challenge && replay.rules.players == 1;
    html! {
        div.progress {
            @if has_card { (challenge(ui, viewer)) }
            div.pill {
                @if replay.rules.pace == Pace::Live {
                    (figure(icons::CLOCK, ui.say(words::TIME), &verdict::time(game.elapsed())))
                }
                span { (game.steps()) "/" (replay.steps) }
            }
            div.pill {
                span {
                    @if viewer.is_over() { (verdict::headline(game, None, ui.lang)) } @else { (title) }
                }
                @for (_, spec) in replay.rules.twists.specs() {
                    (figure(spec.icon, ui.say(spec.title), &""))
                }
                @if !has_card { (marks(ui, viewer)) }
            }
        }
    }
}

/// What lies over an arena's board.
fn overlay(ui: &Ui<Action>, viewer: &Viewer, seat: usize) -> Markup {
    let game = viewer.game();
    html! {
        div.overlay {
            div #map {}
            (arena::ranking(ui, game, &game.ranking(), (seat, PLAYER)))
            div.progress {
                @if viewer.is_over() { div.pill { (verdict::headline(game, None, ui.lang)) } }
                @if viewer.replay().helped { div.pill { (ui.say(words::WITH_HELP)) } }
            }
        }
    }
}

fn follow(ui: &Ui<Action>, viewer: &Viewer, seat: usize) -> Markup {
    let name = if seat == 0 { ui.say(PLAYER) } else { arena::nickname(viewer.game(), seat, ui.cx) };
    let following = ui.say(text!("Following", "正在跟随"));
    html! {
        span.follow role="group" aria-label=(following) {
            (ui.on(Action::Follow(-1)).tile(icons::BACK, text!("Prev", "上一条")))
            span role="status" { small { (following) } " " b { (name) } }
            (ui.on(Action::Follow(1)).tile(icons::FORWARD, text!("Next", "下一条")))
            (ui.on(Action::FollowLeader).tile(icons::CROWN, text!("Leader", "第一名")))
        }
    }
}

fn marks(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    html! {
        @if viewer.replay().helped { " " span.marked { (ui.say(words::WITH_HELP)) } }
        (splits::marks(viewer.marks, ui.lang))
    }
}

/// Who sent the run, its marks, and its score or time.
fn challenge(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    let rules = &viewer.replay().rules;
    let tally = viewer.bookmarks.end().map(Tally::of);
    let heading = match (ui.cx.challenge.as_ref().and_then(|it| it.by.as_ref()), tally) {
        (Some(name), _) => ui.fill(verdict::CHALLENGES_YOU, &[name]),
        (None, Some(it)) if it.has_failed_level(rules) || it.has_fewest_steps(rules) => {
            verdict::dare(it, rules, ui.lang)
        }
        (None, _) => ui.say(text!("Can you beat this run?", "这一局，你能超过吗？")).to_owned(),
    };
    let label = match tally.filter(|it| it.is_finished) {
        Some(it) if it.has_fewest_steps(rules) => text!("to match", "对手步数"),
        Some(_) if rules.pace == Pace::Turns => text!("to beat", "对手步数"),
        Some(_) => text!("to beat", "对手用时"),
        None => text!("to beat", "对手得分"),
    };
    html! {
        div.pill.challenge {
            h2 { (heading) " " small { (names::details(rules, ui.lang)) (marks(ui, viewer)) } }
            @if tally.is_some_and(|it| it.has_failed_level(rules)) {
                p.behind { strong { (ui.say(verdict::NOT_COMPLETED)) } }
            } @else {
                p {
                    b { (tally.map_or("…".into(), |it| verdict::result(it, rules, ui.lang))) } " "
                    small { (ui.say(label)) }
                }
            }
        }
    }
}

fn category(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    let end = viewer.bookmarks.end().unwrap_or(viewer.game());
    let content = html! {
        (ui.on(Action::ToggleCategory).class("close").icon_button(icons::CLOSE, words::CLOSE))
        (splits::category(ui, viewer.replay(), viewer.day, viewer.marks, end))
    };
    board::dialog("category", ui.say(CATEGORY), content)
}

fn play_button(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    let (picture, name) = match (viewer.is_over(), viewer.is_playing) {
        (true, _) if !viewer.loops(ui.cx) => (icons::RESTART, text!("Watch again", "重新播放")),
        (_, true) => (icons::PAUSE, words::PAUSE),
        (_, false) => (icons::PLAY, text!("Play", "播放")),
    };
    ui.on(Action::Toggle).icon_button(picture, name)
}

fn controls(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    html! {
        div.controls.pill.labelled[viewer.follows.is_some()] {
            input type="range" aria-label=(ui.say(text!("Step", "进度"))) data-do=(ui.on(Action::Seek))
                max=(viewer.replay().steps) value=(viewer.position());
            (ui.on(Action::Step(-1)).icon_button(icons::STEP_BACK, text!("Step back", "后退一步")))
            (play_button(ui, viewer))
            (ui.on(Action::Step(1)).icon_button(icons::STEP_ON, text!("Step forward", "前进一步")))
            (board::speed(ui, viewer.speed, Action::Speed))
            @if let Some(seat) = viewer.follows { (follow(ui, viewer, seat)) }
            @if viewer.replay().rules.players == 1 {
                @let race = ui.on(Action::Race).class("try");
                (race.primary(icons::GHOST, text!("Race this run", "挑战这一局")))
            }
        }
    }
}
