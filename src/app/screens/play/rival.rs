//! Whom a run is played against: a ghost, or a result that came without its run.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::race::Race;
use super::{Action, Play};
use crate::app::setup::is_puzzle;
use crate::app::shell::{Challenge, Context, Route, Target};
use crate::app::storage::Tally;
use crate::app::ui::widgets::figure;
use crate::app::ui::{Ui, icons, splits, verdict, words};
use crate::engine::{Pace, text};

impl Play {
    /// The challenge that this run is a try at.
    pub fn challenge<'a>(&self, cx: &'a Context) -> Option<&'a Challenge> {
        let (replay, ghost) = (self.run().replay(), self.setup.ghost.as_deref());
        cx.challenge.as_ref().filter(|it| it.is_taken_up_by(replay, ghost))
    }

    /// The race, if its ghost is on the board. In a puzzle it would show the solution.
    pub fn shown_race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|_| !is_puzzle(&self.setup.rules))
    }

    /// The rival's result, once that is known.
    pub fn to_beat(&self, cx: &Context) -> Option<Tally> {
        match &self.race {
            Some(race) => race.to_beat(),
            None => self.challenge(cx)?.claim(),
        }
    }

    /// How a finished run compares with its rival. Nobody wins on a level that both have failed.
    pub fn standing(&self, cx: &Context) -> Option<Ordering> {
        let (mine, theirs) = (Tally::of(self.game()), self.to_beat(cx)?);
        let has_failed = |tally: Tally| tally.has_failed_level(&self.setup.rules);
        (!(has_failed(mine) && has_failed(theirs))).then(|| mine.compare(theirs))
    }
}

/// The rival's result and marks, and how the run stands against its ghost.
pub fn pill(ui: &Ui<Action>, play: &Play) -> Markup {
    let (challenge, theirs) = (play.challenge(ui.cx), play.to_beat(ui.cx));
    // The lead is over the ghost at this moment, and means nothing once the run is over.
    let race = play.shown_race().filter(|_| !play.is_over());
    html! {
        @if theirs.is_some() || race.is_some() {
            div.pill {
                @if let Some(theirs) = theirs { span { (result(ui, play, theirs)) } }
                @if let Some(challenge) = challenge {
                    @if had_help(challenge) { " " span.marked { (ui.say(words::WITH_HELP)) } }
                    (splits::marks(challenge.marks, ui.lang))
                }
                @if let Some(race) = race { " " (lead(ui, play, race)) }
            }
        }
    }
}

fn had_help(challenge: &Challenge) -> bool {
    match &challenge.target {
        Target::Run(run) => run.helped,
        Target::Claim { helped, .. } => *helped,
    }
}

fn result(ui: &Ui<Action>, play: &Play, theirs: Tally) -> Markup {
    let rules = &play.setup.rules;
    if theirs.has_failed_level(rules) {
        return html! { (ui.say(text!("The rival did not complete it", "对手未过关"))) };
    }
    // Beside a ghost's lead, there is no room for a name.
    let name = play.challenge(ui.cx).filter(|_| play.race.is_none()).and_then(|it| it.by.as_ref());
    let is_arena = play.setup.is_arena();
    let label = match name {
        Some(name) if is_arena => {
            ui.fill(text!("Beat {0}'s greatest length:", "挑战 {0} 的最大长度："), &[name])
        }
        None if is_arena => ui.say(text!("Greatest length to beat:", "对手的最大长度：")).into(),
        Some(name) if theirs.is_finished => ui.fill(text!("{0} finished in", "{0} 用了"), &[name]),
        Some(name) => ui.fill(text!("{0} scored", "{0} 的成绩"), &[name]),
        None if theirs.has_fewest_steps(rules) => ui.say(text!("To match", "对手成绩")).into(),
        None => ui.say(text!("To beat", "对手成绩")).into(),
    };
    html! { (label) " " b { (verdict::result(theirs, rules, ui.lang)) } }
}

fn lead(ui: &Ui<Action>, play: &Play, race: &Race) -> Markup {
    let lead = race.lead(play.game());
    let (class, text) = match lead {
        _ if race.has_ghost_finished() => ("behind", text!("Finished", "已完成")),
        0 => ("", text!("Tied", "持平")),
        1.. => ("ahead", text!("{0} ahead", "领先 {0}")),
        _ => ("behind", text!("{0} behind", "落后 {0}")),
    };
    let lead = ui.fill(text, &[&lead.unsigned_abs()]);
    html! { span.lead.(class) { (figure(icons::GHOST, ui.say(text!("Right now", "此刻")), &lead)) } }
}

/// Who sent a puzzle, and what they ask. It stands over the unsolved board.
pub fn invitation(ui: &Ui<Action>, play: &Play) -> Markup {
    let rules = &play.setup.rules;
    html! {
        @if let Some(challenge) = play.challenge(ui.cx).filter(|_| is_puzzle(rules)) {
            p {
                @if let Some(name) = &challenge.by {
                    b { (ui.fill(verdict::CHALLENGES_YOU, &[name])) } " " br;
                }
                @if let Some(theirs) = play.to_beat(ui.cx) { (verdict::dare(theirs, rules, ui.lang)) }
            }
        }
    }
}

/// On a puzzle's result, the way to the run that has been kept out of sight.
pub fn solution_button(ui: &Ui<Action>, play: &Play) -> Markup {
    let name = match play.to_beat(ui.cx).is_some_and(|theirs| theirs.is_finished) {
        true => text!("Watch their solution", "看对方的解法"),
        false => text!("Watch their try", "看对方怎么走"),
    };
    let is_hidden = play.shown_race().is_none() && play.challenge(ui.cx).is_some();
    html! {
        @if let Some(run) = play.setup.ghost.as_ref().filter(|_| is_hidden) {
            (ui.open(Route::Replay(run.clone())).button(icons::GHOST, name))
        }
    }
}

/// Who has won, and by how much. A crash that can be undone decides nothing in a puzzle.
pub fn verdict(play: &Play, cx: &Context) -> Option<String> {
    let (rules, lang) = (&play.setup.rules, cx.lang());
    let theirs = play.to_beat(cx).filter(|_| !(play.is_puzzle() && play.has_crash_to_undo()))?;
    let Some(standing) = play.standing(cx) else {
        return Some(text!("Neither run completed the level", "两局都没能过关").get(lang).into());
    };
    // Against a bare score, a time says nothing.
    let mine = Tally::of(play.game());
    let mine = Tally { time: mine.time.filter(|_| theirs.time.is_some()), ..mine };
    let finished = (mine.finish().is_some(), theirs.finish().is_some());
    let text = match (standing, finished, mine.score == theirs.score) {
        (Ordering::Equal, (true, true), _) if rules.pace == Pace::Turns => {
            text!("You matched their {0}!", "同样是 {0}，打平了！")
        }
        (Ordering::Equal, (true, true), _) => text!("A dead heat at {0}", "同为 {0}，不分胜负"),
        (Ordering::Equal, ..) => text!("A dead heat, {0} to {1}", "{0} 比 {1}，不分胜负"),
        (_, (true, false), _) => text!("You won: you finished in {0}!", "{0} 达成目标，你赢了！"),
        (_, (false, true), _) => {
            text!("You lost: {1} is still to beat", "没能达成目标，对手用了 {1}")
        }
        (Ordering::Greater, (true, true), _) => {
            text!("{0}, and you won by {2}!", "用了 {0}，你快了 {2}，赢了！")
        }
        (Ordering::Less, (true, true), _) => {
            text!("{0}, but you lost by {2}", "用了 {0}，你慢了 {2}，输了")
        }
        (Ordering::Greater, _, false) => text!("You won, {0} to {1}!", "{0} 比 {1}，你赢了！"),
        (Ordering::Less, _, false) => text!("You lost, {0} to {1}", "{0} 比 {1}，你输了"),
        (Ordering::Greater, _, true) => {
            text!("{0} each, and you won by {2}!", "同为 {0} 分，你快了 {2}，赢了！")
        }
        (Ordering::Less, _, true) => {
            text!("{0} each, but you lost by {2}", "同为 {0} 分，你慢了 {2}，输了")
        }
    };
    let gap = mine.time.zip(theirs.time).map_or(0, |(mine, theirs)| mine.abs_diff(theirs));
    let [mine, theirs] = [mine, theirs].map(|tally| verdict::result(tally, rules, lang));
    Some(text.fill(lang, &[&mine, &theirs, &verdict::exact_length(gap, rules, lang)]))
}
