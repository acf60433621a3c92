//! How a run ended, for the eye and for the ear.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::panels::{HELPED, dialog};
use super::{Action, Ending, Phase, Play};
use crate::app::setup::ROUNDS_TO_WIN;
use crate::app::ui::widgets::{badge, figure, icon, stars};
use crate::app::ui::{Ui, icons, verdict, words};
use crate::engine::{Lang, text};

pub fn panel(ui: &Ui<Action>, play: &Play, ending: Ending) -> Markup {
    let (game, setup) = (play.game(), &play.setup);
    let way_on = play.way_on();
    let has_next_level = matches!(way_on, Action::PlayLevel(_));
    let (picture, name) = match has_next_level {
        true => (icons::PLAY, text!("Next level", "下一关")),
        false if setup.is_versus() && setup.champion().is_none() => {
            (icons::PLAY, text!("Next round", "下一回合"))
        }
        false => (icons::RESTART, text!("Play again", "再来一局")),
    };
    let best = play.record.as_ref().map(|record| record.best);
    let rival = best
        .filter(|best| best.score > 0 && !setup.is_trial && ui.cx.storage.has_replay(best.replay));
    let content = html! {
        (ui.on(Action::ToggleResult).class("close").icon_button(icons::CLOSE, words::CLOSE))
        p.figures {
            @if setup.is_versus() {
                (scoreboard(ui, play))
            } @else if setup.rules.level.is_some() && game.met_goal() {
                (stars(game.stars(), ui.lang))
                small { (ui.fill(words::STEPS, &[&game.steps()])) }
            } @else {
                (figure(icons::FOOD, ui.say(words::SCORE), &game.score()))
                @if ending.is_new_best { mark { (ui.say(text!("New best!", "新纪录！"))) } }
                small { (verdict::time(game.elapsed())) }
            }
        }
        @if play.run().replay().helped { p.soft { (ui.say(HELPED)) } }
        (ui.on(way_on).primary(picture, name))
        div.tiles {
            (ui.on(Action::Watch).tile(icons::EYE, words::WATCH))
            (ui.on(Action::Share).tile(icons::SHARE, words::SHARE))
            @if let Some(best) = rival { (ui.on(Action::Race(best.replay)).tile(icons::GHOST, words::RACE_BEST)) }
            @if has_next_level {
                (ui.on(Action::Restart).tile(icons::RESTART, text!("Retry", "重玩")))
            } @else if setup.rules.level.is_some() && !setup.is_trial {
                (ui.on(Action::EditLevel).tile(icons::PENCIL, words::EDIT))
            }
        }
        @if ending.restarts { (ui.on(Action::StopRestarting).switch(words::AUTO_RESTART, true)) }
    };
    let ending = || verdict::headline(game, Some(setup), ui.lang);
    dialog(game, "result", &race_verdict(play, ui.lang).unwrap_or_else(ending), content)
}

pub fn scoreboard(ui: &Ui<Action>, play: &Play) -> Markup {
    let setup = &play.setup;
    html! {
        @for (seat, &wins) in setup.wins.iter().enumerate().take(setup.rules.players) {
            @let name = verdict::seat_name(seat, Some(setup), ui.lang);
            span.wins role="img" aria-label=(ui.fill(text!("{0}: {1} won", "{0}：赢 {1} 回合"), &[&name, &wins])) {
                (badge(seat, ui.cx.look(setup.rules.preset)))
                @for round in 0..ROUNDS_TO_WIN { i.won[round < wins] {} }
                @if setup.champion() == Some(seat) { mark { (icon(icons::CUP)) } }
            }
        }
    }
}

fn race_verdict(play: &Play, lang: Lang) -> Option<String> {
    let (race, mine) = (play.race.as_ref()?, play.game());
    let theirs = race.to_beat()?;
    let text = match (race.result(mine)?, mine.score() == theirs.score()) {
        (Ordering::Greater, false) => text!("You won, {0} to {1}!", "{0} 比 {1}，你赢了！"),
        (Ordering::Less, false) => text!("You lost, {0} to {1}", "{0} 比 {1}，你输了"),
        (Ordering::Greater, true) => {
            text!("{0} each, and you won by {2} s!", "同为 {0} 分，你快了 {2} 秒，赢了！")
        }
        (Ordering::Less, true) => {
            text!("{0} each, but you lost by {2} s", "同为 {0} 分，你慢了 {2} 秒，惜败")
        }
        (Ordering::Equal, _) => text!("A dead heat, {0} to {1}", "{0} 比 {1}，不分胜负"),
    };
    let gap = mine.elapsed().abs_diff(theirs.elapsed());
    let seconds = format!("{}.{:02}", gap / 1000, gap % 1000 / 10);
    Some(text.fill(lang, &[&mine.score(), &theirs.score(), &seconds]))
}

/// The result as a screen reader says it.
pub fn spoken(play: &Play, lang: Lang) -> String {
    let text = match play.phase {
        _ if play.setup.is_versus() => text!("{0}", "{0}"),
        Phase::Over(ending) if ending.is_new_best => {
            text!("{0}. Score {1}. New best!", "{0}。{1} 分，新纪录！")
        }
        _ => text!("{0}. Score {1}.", "{0}。{1} 分。"),
    };
    let headline = verdict::headline(play.game(), Some(&play.setup), lang);
    let said = text.fill(lang, &[&headline.trim_end_matches(['!', '！']), &play.game().score()]);
    race_verdict(play, lang).into_iter().chain([said]).collect::<Vec<_>>().join(" · ")
}
