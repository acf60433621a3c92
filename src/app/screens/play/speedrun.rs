//! What a run shows to someone who plays against the clock.

use std::collections::VecDeque;

use maud::{Markup, html};

use super::{Action, Play};
use crate::app::storage::{Best, FINISH, Marks, Setting, Splits};
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, icons, splits, verdict, words};
use crate::engine::{Dir, Pace, Text, text};

const PRESSES_SHOWN: usize = 6;

pub const PAUSE_COSTS: Text = text!(
    "A paused run does not replace a clean best time.",
    "暂停过的对局，不会取代一气呵成的最快纪录。"
);
const KNOWING_COSTS: Text = text!(
    "A run whose food was known does not replace a clean best time.",
    "食物位置已知的对局，不会取代正常对局的最快纪录。"
);

/// The last directions pressed, as they lie on the screen.
#[derive(Default)]
pub struct Presses(VecDeque<Dir>);

impl Presses {
    pub fn push(&mut self, dir: Dir) {
        if self.0.len() == PRESSES_SHOWN {
            self.0.pop_front();
        }
        self.0.push_back(dir);
    }
}

impl Play {
    /// Whether the time is the result: the player has set a goal.
    pub fn is_speedrun(&self) -> bool {
        let rules = &self.setup.rules;
        rules.goal().is_some() && rules.level.is_none() && !self.setup.is_versus()
    }

    /// Whether its time means anything.
    pub fn is_live(&self) -> bool {
        self.setup.rules.pace == Pace::Live
    }

    pub fn marks(&self) -> Marks {
        Marks::new(&self.setup, self.was_paused)
    }

    /// Whether the run has met its goal sooner than the best before it.
    pub fn has_best_time(&self) -> bool {
        let mine = Splits::of(self.game()).0[FINISH].filter(|_| self.counts());
        mine.zip(self.times_to_beat.fastest[FINISH]).is_some_and(|(value, best)| {
            value < best.value && Best { value, marks: self.marks(), replay: None }.beats(best)
        })
    }

    /// Why a best time stands, if this run has been faster and its marks are the reason.
    fn why_best_stands(&self) -> Option<Text> {
        let (marks, splits) = (self.marks(), Splits::of(self.game()));
        let mut times = splits.0.into_iter().zip(self.times_to_beat.fastest);
        let is_denied = times.any(|(mine, best)| {
            mine.zip(best).is_some_and(|(value, best)| {
                value < best.value && !Best { value, marks, replay: None }.beats(best)
            })
        });
        is_denied.then_some(if marks.was_paused { PAUSE_COSTS } else { KNOWING_COSTS })
    }
}

/// The attempt's number, its marks and its splits.
pub fn splits(ui: &Ui<Action>, play: &Play) -> Markup {
    let filed = play.record.as_ref().map_or(0, |record| record.attempts());
    let attempt = filed + u64::from(!play.is_over());
    let sum = play.record.as_ref().and_then(|it| splits::sum_of_best(&it.rules, &it.times));
    html! {
        div.attempt {
            p.soft {
                (ui.fill(text!("Attempt {0}", "第 {0} 次尝试"), &[&attempt]))
                @if let Some(sum) = sum { " · " (ui.say(words::SUM_OF_BEST)) " " (verdict::exact_time(sum)) }
                (splits::marks(play.marks(), ui.lang))
            }
            @if let Some(reason) = play.why_best_stands() { p { (ui.say(reason)) } }
            (splits::table(play.game(), &play.times_to_beat, ui.lang))
        }
    }
}

pub fn shows_timer(ui: &Ui<Action>, play: &Play) -> bool {
    let has_own_clock = play.setup.is_arena() || play.game().time_left().is_some();
    play.is_live() && (play.is_speedrun() || (ui.cx.is_on(Setting::Timer) && !has_own_clock))
}

/// For someone who watches. A screen reader has no use for it.
pub fn presses(play: &Play) -> Markup {
    html! {
        div.pill.presses aria-hidden="true" {
            @for &dir in &play.presses.0 { (icon(icons::ARROWS[dir as usize])) }
        }
    }
}
