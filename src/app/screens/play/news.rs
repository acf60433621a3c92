//! A word for each crash that a run goes on after: large for the player's own, and in the arena a
//! line for each kill.

use maud::{Markup, html};

use super::{Action, Phase, Play};
use crate::app::setup::is_arena;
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
    crash(game, 0, cx).or_else(|| kill(game, cx))
}

pub fn crash(game: &Game, seat: usize, cx: &Context) -> Option<News> {
    let (crash, lang) = (game.board().snakes[seat].crash?, cx.lang());
    let headline = match crash.by.filter(|&by| by != seat && is_arena(game.rules())) {
        Some(by) => {
            text!("{0} got you", "你被「{0}」击败了").fill(lang, &[&arena::nickname(game, by, cx)])
        }
        None => crash.cause.told.get(lang).to_owned(),
    };
    let detail = arena::seconds_to_return(game, seat)
        .map(|seconds| text!("Back in {0}…", "{0} 秒后复活").fill(lang, &[&seconds]));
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

/// Outside the arena, for a person who plays a timed match alone or against the computer.
pub fn comeback(ui: &Ui<Action>, play: &Play) -> Markup {
    let is_shown = play.phase == Phase::Playing && play.setup.people() == 1;
    let mut seats = play.setup.seats_of_people();
    let seat = seats.find(|&seat| is_shown && play.game().returns_in(seat).is_some());
    seat.and_then(|seat| crash(play.game(), seat, ui.cx)).map(banner).unwrap_or_default()
}

/// The others' kills are told as they stood at `time`, so that they change with the ranking.
pub fn in_the_arena<A>(ui: &Ui<A>, game: &Game, time: u64) -> Markup {
    let is_shown = |kill: &&Kill| {
        kill.by != 0 && kill.victim != 0 && (kill.time..kill.time + SHOWN_MS).contains(&time)
    };
    let name = |seat| arena::nickname(game, seat, ui.cx);
    if let Some(news) = own(game, ui.cx) {
        return banner(news);
    }
    html! {
        @if let Some(kill) = game.kills().iter().rfind(is_shown) {
            p.feed {
                (ui.fill(text!("{0} got {1}", "{0} 击败 {1}"), &[&name(kill.by), &name(kill.victim)]))
            }
        }
    }
}

fn banner(News { time, is_crash, headline, detail }: News) -> Markup {
    html! {
        // A new id makes a new element, which the style sheet brings in with a bounce.
        p.own-news.crashed[is_crash] id={ "news-" (time) } {
            b { @if !is_crash { (icon(icons::BURST)) } (headline) }
            @if let Some(detail) = detail { " " span { (detail) } }
        }
    }
}
