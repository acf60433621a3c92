//! How a run in the arena ended.

use maud::{Markup, html};

use super::super::{Action, Ending, Play, news};
use crate::app::shell::Context;
use crate::app::storage::Placing;
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, arena, icons};
use crate::engine::{Game, Match, text};

pub fn is_first(game: &Game) -> bool {
    Placing::of(game).is_some_and(|placing| placing.rank == Some(1))
}

pub fn headline(game: &Game, cx: &Context) -> String {
    if game.winner() == Some(0) {
        return text!("You rule the arena!", "全场第一，称霸啦！").get(cx.lang()).to_owned();
    }
    match news::crash(game, 0, cx).filter(|_| game.rules().match_kind != Match::Timed) {
        Some(crash) => crash.headline,
        None => game.told().map_or("", |told| told.get(cx.lang())).to_owned(),
    }
}

/// A timed run leads with its rank, and an endless one with its length and how long it lasted.
pub fn figures(ui: &Ui<Action>, play: &Play, ending: Ending) -> Markup {
    let game = play.game();
    let Placing { rank, kills } = Placing::of(game).unwrap_or_default();
    html! {
        dl.arena-result {
            @if let Some(rank) = rank {
                div.first[is_first(game)] {
                    dt { (icon(icons::CROWN)) (ui.say(arena::RANK)) } " "
                    dd { (rank) small { "/" (game.rules().players) } } " "
                }
            }
            div {
                dt { (ui.say(arena::GREATEST_LENGTH)) } " "
                dd { (game.board().snakes[0].longest) } " "
                @if ending.is_new_best { dd { mark { (ui.say(text!("New best!", "新纪录！"))) } } }
            }
            @if rank.is_none() {
                div {
                    dt { (icon(icons::CLOCK)) (ui.say(text!("Survived", "存活"))) } " "
                    dd { (arena::minutes_and_seconds(game.elapsed() / 1000)) } " "
                }
            }
            div { dt { (icon(icons::BURST)) (ui.say(arena::KILLS)) } " " dd { (kills) } }
        }
        @if rank.is_none() {
            @let place = arena::ordinal(game.standing(0).rank as u64, ui.lang);
            p.soft { (ui.fill(text!("You were {0} when it ended.", "出局时，你的长度排在{0}。"), &[&place])) }
        } @else if !is_first(game) {
            p.soft { (behind_the_leader(game, ui.cx)) }
        }
    }
}

fn behind_the_leader(game: &Game, cx: &Context) -> String {
    let (own, leader) = (game.standing(0), game.ranking()[0]);
    let name = arena::nickname(game, leader.seat, cx);
    text!("You ended at {2}, and {0} at {1}.", "你以 {2} 节收场，第一名「{0}」有 {1} 节。")
        .fill(cx.lang(), &[&name, &leader.length, &own.length])
}
