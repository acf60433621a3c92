//! How a run in the arena ended.

use maud::{Markup, html};

use super::super::{Action, Ending, Play};
use super::news;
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
    match news::crash(game, cx).filter(|_| game.rules().match_kind != Match::Timed) {
        Some(crash) => crash.headline,
        None => game.told().map_or("", |told| told.get(cx.lang())).to_owned(),
    }
}

/// Rank, greatest length and kills, and who ended on top if the player did not.
pub fn figures(ui: &Ui<Action>, play: &Play, ending: Ending) -> Markup {
    let game = play.game();
    let Placing { rank, kills } = Placing::of(game).unwrap_or_default();
    let leader = game.ranking().into_iter().next().filter(|_| !is_first(game));
    html! {
        dl.arena-result {
            div.first[is_first(game)] {
                dt { (icon(icons::CROWN)) (ui.say(arena::RANK)) } " "
                dd { (rank.unwrap_or_default()) small { "/" (game.rules().players) } } " "
            }
            div {
                dt { (ui.say(arena::GREATEST_LENGTH)) } " "
                dd { (game.board().snakes[0].longest) } " "
                @if ending.is_new_best { dd { mark { (ui.say(text!("New best!", "新纪录！"))) } } }
            }
            div { dt { (icon(icons::BURST)) (ui.say(arena::KILLS)) } " " dd { (kills) } }
        }
        @if let Some(leader) = leader {
            @let own = game.standing(0).length;
            p.soft {
                (ui.fill(
                    text!("You ended at {2}, and {0} at {1}.", "你最后 {2} 节，第一名「{0}」{1} 节。"),
                    &[&arena::nickname(game, leader.seat, ui.cx), &leader.length, &own],
                ))
            }
        }
    }
}
