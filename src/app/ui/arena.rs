//! The arena's words, and the parts of it that several screens show.

use maud::{Markup, html};

use super::widgets::{figure, icon, unseen};
use super::{Ui, icons};
use crate::app::render::css_colour;
use crate::app::setup::{Arena, is_arena, names};
use crate::app::shell::Context;
use crate::app::storage::Placing;
use crate::engine::{Game, Lang, Match, Standing, Text, text};
use crate::pilot::Skill;

pub const BOOST: Text = text!("Boost", "冲刺");
pub const LENGTH: Text = text!("Length", "长度");
pub const RANK: Text = text!("Rank", "名次");
pub const KILLS: Text = text!("Kills", "击败");
pub const GREATEST_LENGTH: Text = text!("Greatest length", "最大长度");

/// How many leaders the ranking lists.
const LEADERS: usize = 8;
const LEADERS_ON_A_PHONE: usize = 3;
/// The clock warns of the end for this long.
const LAST_MS: u64 = 10_000;

pub fn explain(kind: Match) -> Text {
    match kind {
        Match::Last => text!("The last snake alive wins.", "活到最后的获胜。"),
        Match::Timed => text!(
            "The longest after three minutes wins. Crash, and you come back short.",
            "三分钟后最长的获胜。撞了能复活，但要从头长起。"
        ),
        Match::Endless => text!("No clock, and one life.", "不限时间，只有一条命。"),
    }
}

/// The two rows of buttons that choose among the six arenas.
pub fn choices<A>(ui: &Ui<A>, chosen: Arena, choose: fn(Arena) -> A) -> Markup {
    let button = |arena| ui.on(choose(arena)).pressed(arena == chosen);
    html! {
        div.segments role="group" aria-label=(ui.say(text!("Length of the game", "时长"))) {
            @for (kind, picture) in Arena::KINDS.into_iter().zip([icons::CLOCK, icons::ENDLESS]) {
                (button(Arena { kind, ..chosen }).button(picture, names::match_kind(kind)))
            }
        }
        div.segments role="group" aria-label=(ui.say(text!("Difficulty", "难度"))) {
            @for rivals in Skill::ALL { (button(Arena { rivals, ..chosen }).text(names::rivals(rivals))) }
        }
    }
}

/// What one of the computer's snakes is called.
pub fn nickname(game: &Game, seat: usize, cx: &Context) -> &'static str {
    cx.look(game.rules().preset).nickname(seat).get(cx.lang())
}

/// A snake's length, and the time that is left or else has passed.
pub fn figures<A>(ui: &Ui<A>, game: &Game, seat: usize) -> Markup {
    let length = game.standing(seat).length;
    html! { (figure(icons::SNAKE, ui.say(LENGTH), &length)) (clock(ui, game)) }
}

pub fn clock<A>(ui: &Ui<A>, game: &Game) -> Markup {
    let (name, seconds) = match game.time_left() {
        Some(ms) => (text!("Time left", "剩余时间"), ms.div_ceil(1000)),
        None => (super::words::TIME, game.elapsed() / 1000),
    };
    html! {
        span.clock.behind[game.time_left().is_some_and(|ms| ms <= LAST_MS)] title=(ui.say(name)) {
            (icon(icons::CLOCK)) (unseen(ui.say(name)))
            b { (minutes_and_seconds(seconds)) }
        }
    }
}

pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// How long the player has lasted, where that is the point. Nothing in any other game.
pub fn survival(game: &Game, lang: Lang) -> Option<String> {
    let time = minutes_and_seconds(game.elapsed() / 1000);
    let is_endless = is_arena(game.rules()) && game.rules().match_kind == Match::Endless;
    is_endless.then(|| text!("survived {0}", "存活 {0}").fill(lang, &[&time]))
}

/// How long a snake that has crashed waits to come back.
pub fn seconds_to_return(game: &Game, seat: usize) -> Option<u32> {
    Some((game.returns_in(seat)? * game.tick()).div_ceil(1000).max(1))
}

/// The leaders, and the followed seat wherever it stands. `player` is the first seat's name.
pub fn ranking<A>(
    ui: &Ui<A>,
    game: &Game,
    standings: &[Standing],
    (followed, player): (usize, Text),
) -> Markup {
    let leaders = if ui.cx.device.is_phone { LEADERS_ON_A_PHONE } else { LEADERS };
    let is_among_them = standings.iter().take(leaders).any(|it| it.seat == followed);
    // The list keeps its length as the followed snake joins and leaves the leaders.
    let count = leaders + usize::from(is_among_them);
    let shown = standings.iter().enumerate().filter(|(at, it)| *at < count || it.seat == followed);
    let look = ui.cx.look(game.rules().preset);
    html! {
        ol.ranking aria-label=(ui.say(text!("Ranking", "排行榜"))) {
            @for (_, &Standing { seat, rank, length, .. }) in shown {
                li.own[seat == followed] {
                    b { (rank) } " "
                    i.computer[seat > 0] style={ "background:" (css_colour(look.arena_colour(seat))) } {}
                    span { @if seat == 0 { (ui.say(player)) } @else { (nickname(game, seat, ui.cx)) } }
                    " " b { (length) }
                }
            }
        }
    }
}

/// A rank as it is said, such as 2nd.
pub fn ordinal(rank: u64, lang: Lang) -> String {
    let ending = match (rank % 10, rank / 10 % 10) {
        (_, 1) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
    };
    text!("{0}{1}", "第 {0} 名").fill(lang, &[&rank, &ending])
}

pub fn rank_among(rank: u64, game: &Game, lang: Lang) -> String {
    text!("{0} of {1}", "{1} 条蛇中{0}").fill(lang, &[&ordinal(rank, lang), &game.rules().players])
}

pub fn placing<A>(ui: &Ui<A>, placing: Placing) -> Markup {
    html! {
        @if let Some(rank) = placing.rank { (figure(icons::CROWN, ui.say(RANK), &rank)) " " }
        (figure(icons::BURST, ui.say(KILLS), &placing.kills))
    }
}

/// The rank if there is one, the greatest length, the time survived if it is endless, and the
/// kills, in words. Nothing outside the arena.
pub fn summary(game: &Game, lang: Lang) -> Option<Vec<String>> {
    let Placing { rank, kills } = Placing::of(game)?;
    let rank = rank.map(|rank| rank_among(rank, game, lang));
    let longest = game.board().snakes[0].longest;
    let length = text!("greatest length {0}", "最长 {0} 节").fill(lang, &[&longest]);
    let kills = match kills {
        1 => text!("1 kill", "击败 1 条").get(lang).to_owned(),
        _ => text!("{0} kills", "击败 {0} 条").fill(lang, &[&kills]),
    };
    Some(rank.into_iter().chain([length]).chain(survival(game, lang)).chain([kills]).collect())
}
