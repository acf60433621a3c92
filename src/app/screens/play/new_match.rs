//! Between rounds, Restart would wipe the match's score, so it asks first.

use maud::{Markup, html};

use super::{Action, Phase, Play};
use crate::app::controls::Intent;
use crate::app::ui::{Command, Ui, icons};
use crate::engine::{Text, text};

const NEW_MATCH: Text = text!("New match", "重开比赛");

impl Play {
    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::Ready && self.setup.wins.iter().any(|&wins| wins > 0)
    }
}

pub fn question(ui: &Ui<Action>) -> Markup {
    let body = html! {
        p { (ui.say(text!("Start the match again? The rounds won so far will be lost.", "要重开比赛吗？已赢的回合会清零。"))) }
        p.row {
            (ui.on(Action::KeepMatch).primary(icons::PLAY, text!("Play on", "继续比赛")))
            (ui.on(Action::Restart).button(icons::RESTART, NEW_MATCH))
        }
    };
    ui.page("new-match", ui.say(NEW_MATCH), body, None)
}

/// R does nothing here, so that pressing it twice is as harmless as once.
pub fn on_intent(intent: Intent) -> Option<Command<Action>> {
    matches!(intent, Intent::Confirm | Intent::Cancel).then_some(Command::Act(Action::KeepMatch))
}
