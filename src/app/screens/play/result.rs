//! How a run ended, for the eye and for the ear.

use maud::{Markup, html};

use super::{Action, Ending, Phase, Play, arena, level, prizes, rival, speedrun, versus};
use crate::app::setup::daily;
use crate::app::shell::Context;
use crate::app::ui::arena::summary;
use crate::app::ui::widgets::{icon, unseen};
use crate::app::ui::{Command, Ui, board, icons, medals, verdict, words};
use crate::engine::text;

const PIECES_OF_CONFETTI: u32 = 36;

pub fn dialog(ui: &Ui<Action>, play: &Play, ending: Ending) -> Markup {
    let setup = &play.setup;
    let content = html! {
        (ui.on(Action::ToggleResult).class("close").icon_button(icons::CLOSE, words::CLOSE))
        @match setup.is_arena() {
            true => (arena::result::figures(ui, play, ending)),
            false => (outcome(ui, play, ending)),
        }
        @if let Some(advice) = level::advice(play, ui.cx) { p.advice { (advice) } }
        @if play.run().replay().helped { p.soft { (ui.say(words::HELPED)) } }
        @if play.counts() && speedrun::shows_timer(ui, play) { (speedrun::splits(ui, play)) }
        (rival::solution_button(ui, play))
        (prizes::rows(ui, play))
        div.ways-on {
            (ways_on(ui, play))
            @if !setup.is_versus() && play.restarts_by_itself(ui.cx) {
                (ui.on(Action::StopRestarting).switch(icons::RESTART, words::AUTO_RESTART, true))
            }
        }
    };
    let news = rival::verdict(play, ui.cx).or_else(|| level::headline(play, ui.cx));
    board::dialog("result", &news.unwrap_or_else(|| headline(play, ui.cx)), content)
}

fn headline(play: &Play, cx: &Context) -> String {
    match play.setup.is_arena() {
        true => arena::result::headline(play.game(), cx),
        false => verdict::headline(play.game(), Some(&play.setup), cx.lang()),
    }
}

fn outcome(ui: &Ui<Action>, play: &Play, ending: Ending) -> Markup {
    let (game, setup) = (play.game(), &play.setup);
    html! {
        p.outcome {
            @if setup.is_versus() {
                (versus::scoreboard(ui, play, setup.champion()))
            } @else if setup.rules.level.is_some() && game.met_goal() {
                (level::outcome(ui, play))
            } @else if !is_a_slip(play) {
                (level::shortfall(ui, play).unwrap_or_else(|| score(ui, play, ending)))
            }
        }
    }
}

/// A crash in a puzzle, which has no score to speak of, and is only to be undone.
fn is_a_slip(play: &Play) -> bool {
    play.has_crash_to_undo() && play.setup.rules.level.is_some()
}

/// The style sheet counts the score up, and then brings in what it has won.
fn score(ui: &Ui<Action>, play: &Play, ending: Ending) -> Markup {
    let score = play.game().score();
    let day = play.setup.day.filter(|_| play.counts());
    let (game, lang) = (play.game(), ui.lang);
    let shows_time = play.is_speedrun() && game.met_goal();
    html! {
        span {
            @if shows_time {
                b.finish { (verdict::exact_length(game.elapsed(), game.rules(), lang)) }
            } @else {
                (unseen(&format!("{} {score}", ui.say(words::SCORE))))
                b.count aria-hidden="true" style={ "--count:" (score) } {}
            }
        }
        span.beside {
            @if ending.is_new_best {
                mark { (icon(icons::CUP)) (ui.say(text!("New best!", "新纪录！"))) }
            }
            @if let Some(medal) = day.and_then(|day| daily::medal(day, score)) {
                span.marks { span {
                    (medals::medal(medal, true, ui.lang))
                    span aria-hidden="true" { (ui.say(medal.title())) }
                } }
            }
            @if !shows_time { " " small { (verdict::length(game, lang)) } }
        }
    }
}

fn ways_on(ui: &Ui<Action>, play: &Play) -> Markup {
    let (setup, way_on) = (&play.setup, play.way_on());
    let next_level = play.next_level().map(|(_, name)| name);
    let undoes = matches!(way_on, Action::Undo);
    let is_answer = play.challenge(ui.cx).is_some();
    let share = if is_answer { text!("Send answer", "发回战绩") } else { words::SHARE };
    let (picture, name) = if let Some(name) = next_level {
        (icons::PLAY, name)
    } else if undoes {
        (icons::UNDO, words::UNDO)
    } else if setup.is_versus() && setup.champion().is_none() {
        (icons::PLAY, text!("Next round", "下一回合"))
    } else if is_answer {
        (icons::RESTART, text!("Rematch", "再战一局"))
    } else if play.level().is_some() && !play.game().met_goal() {
        (icons::RESTART, text!("Retry", "再试一次"))
    } else {
        (icons::RESTART, text!("Play again", "再来一局"))
    };
    let best = play.record.as_ref().map(|record| record.best).filter(|best| {
        best.score > 0
            && !setup.is_trial
            && !setup.is_arena()
            && ui.cx.storage.has_replay(best.replay)
    });
    html! {
        (ui.on(way_on).primary(picture, name))
        div.tiles {
            @if !is_a_slip(play) {
                (ui.on(Action::Watch).tile(icons::EYE, words::WATCH))
                (ui.on(Action::Share).tile(icons::SHARE, share))
                @if let Some(best) = best.filter(|_| play.is_live()) {
                    (ui.on(Action::Race(best.replay)).tile(icons::GHOST, words::RACE_BEST))
                }
            }
            @if setup.is_arena() { (arena::menu_tile(ui)) }
            @if play.can_undo() && !undoes { (ui.on(Action::Undo).tile(icons::UNDO, words::UNDO)) }
            @if next_level.is_some() || undoes {
                (ui.on(Action::Restart).tile(icons::RESTART, text!("Retry", "重玩")))
            } @else if setup.rules.level.is_some() && !setup.is_trial {
                (ui.on(Action::EditLevel).tile(icons::PENCIL, text!("Edit a copy", "改编此关")))
            }
            @if setup.is_trial {
                (ui.command(Command::Back).tile(icons::PENCIL, text!("Keep editing", "继续编辑")))
            }
        }
    }
}

/// Thrown for a triumph. The style sheet moves it.
pub fn confetti(play: &Play) -> Markup {
    html! {
        @if matches!(play.phase, Phase::Over(Ending { is_triumph: true, .. })) {
            div.confetti #confetti {
                // Multiples of these primes spread the pieces evenly, with no pattern to be seen.
                @for piece in 0..PIECES_OF_CONFETTI {
                    i style={
                        "--hue:" (piece * 47 % 360)
                        ";--across:" ((piece * 61 % 120) as i32 - 60) "vw"
                        ";--up:-" (50 + piece * 29 % 48) "vh"
                        ";--wait:" (piece * 37 % 300) "ms"
                    } {}
                }
            }
        }
    }
}

/// The result as a screen reader says it.
pub fn spoken(play: &Play, cx: &Context) -> String {
    let lang = cx.lang();
    let text = match play.phase {
        _ if play.setup.rules.players > 1 => text!("{0}", "{0}"),
        Phase::Over(ending) if play.is_speedrun() && play.game().met_goal() => {
            match ending.is_new_best {
                true => text!("{0}. It took {2}. New best!", "{0}。用了 {2}，新纪录！"),
                false => text!("{0}. It took {2}.", "{0}。用了 {2}。"),
            }
        }
        Phase::Over(ending) if ending.is_new_best => {
            text!("{0}. Score {1}. New best!", "{0}。{1} 分，新纪录！")
        }
        _ => text!("{0}. Score {1}.", "{0}。{1} 分。"),
    };
    let headline = headline(play, cx);
    let time = verdict::exact_length(play.game().elapsed(), &play.setup.rules, lang);
    let said =
        text.fill(lang, &[&headline.trim_end_matches(['!', '！']), &play.game().score(), &time]);
    let placing = summary(play.game(), lang).unwrap_or_default();
    let earned = play.earned.iter().map(|achievement| {
        text!("Achieved: {0}", "达成：{0}").fill(lang, &[&achievement.name.get(lang)])
    });
    let news = rival::verdict(play, cx).into_iter().chain([said]).chain(level::spoken(play, cx));
    news.chain(placing).chain(earned).collect::<Vec<_>>().join(" · ")
}
