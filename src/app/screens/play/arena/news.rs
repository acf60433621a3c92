//! A word for each kill: large for the player's own, and one small line for the others'.

use maud::{Markup, html};

use crate::app::shell::Context;
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, arena, icons};
use crate::engine::{Game, Kill, text};

const SHOWN_MS: u64 = 2200;
/// Kills that follow each other within this time make a streak.
const STREAK_MS: u64 = 8000;

pub struct News {
    /// In the run's time.
    pub time: u64,
    pub is_crash: bool,
    pub headline: String,
    pub detail: Option<String>,
}

/// The player's crash while it lasts, or else the player's last kill while it is fresh.
pub fn own(game: &Game, cx: &Context) -> Option<News> {
    crash(game, cx).or_else(|| kill(game, cx))
}

pub fn crash(game: &Game, cx: &Context) -> Option<News> {
    let (crash, lang) = (game.board().snakes[0].crash?, cx.lang());
    let headline = match crash.by.filter(|&seat| seat != 0) {
        Some(seat) => text!("{0} got you", "你被「{0}」击败了")
            .fill(lang, &[&arena::nickname(game, seat, cx)]),
        None => crash.cause.told.get(lang).to_owned(),
    };
    let detail = game.returns_in(0).map(|steps| {
        let seconds = (steps * game.tick()).div_ceil(1000).max(1);
        text!("Back in {0}…", "{0} 秒后复活").fill(lang, &[&seconds])
    });
    Some(News { time: crash.time, is_crash: true, headline, detail })
}

fn kill(game: &Game, cx: &Context) -> Option<News> {
    let (born, lang) = (game.board().snakes[0].born, cx.lang());
    let own: Vec<&Kill> = game.kills().iter().filter(|it| it.by == 0 && it.time >= born).collect();
    let last = own.last().filter(|last| game.elapsed() < last.time + SHOWN_MS)?;
    let is_quick = |pair: &&[&Kill]| pair[1].time <= pair[0].time + STREAK_MS;
    let cheer = match own.windows(2).rev().take_while(is_quick).count() {
        0 => text!("Got one!", "击败！"),
        1 => text!("Two in a row!", "二连击！"),
        2 => text!("Three in a row!", "三连击！"),
        _ => text!("Unstoppable!", "势不可挡！"),
    };
    let victim = arena::nickname(game, last.victim, cx);
    Some(News {
        time: last.time,
        is_crash: false,
        headline: cheer.get(lang).to_owned(),
        detail: Some(victim.to_owned()),
    })
}

/// The others' kills are told as they stood at `time`, so that they change with the ranking.
pub fn view<A>(ui: &Ui<A>, game: &Game, time: u64) -> Markup {
    let is_shown = |kill: &&Kill| {
        kill.by != 0 && kill.victim != 0 && (kill.time..kill.time + SHOWN_MS).contains(&time)
    };
    let name = |seat| arena::nickname(game, seat, ui.cx);
    let is_alive = game.board().snakes[0].is_alive();
    html! {
        p.feed {
            @if let Some(kill) = game.kills().iter().rfind(is_shown).filter(|_| is_alive) {
                (ui.fill(text!("{0} got {1}", "{0} 击败 {1}"), &[&name(kill.by), &name(kill.victim)]))
            }
        }
        @if let Some(News { time, is_crash, headline, detail }) = own(game, ui.cx) {
            // A new id makes a new element, which the style sheet brings in with a bounce.
            p.own-news.crashed[is_crash] id={ "news-" (time) } {
                b { @if !is_crash { (icon(icons::BURST)) } (headline) }
                @if let Some(detail) = detail { " " span { (detail) } }
            }
        }
    }
}
