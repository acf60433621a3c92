//! Between rounds, Restart would wipe the match's score, so it asks first.

use std::convert::Infallible;

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::Setup;
use crate::app::shell::{Context, PlayStart, Route};
use crate::app::ui::{Command, Ui, icons};
use crate::engine::{Text, text};

const NEW_MATCH: Text = text!("New match", "重开比赛");
const QUESTION: Text = text!(
    "Start the match again? The rounds won so far will be lost.",
    "要重开比赛吗？已赢的回合会清零。"
);

pub struct NewMatch(pub Setup);

impl Screen for NewMatch {
    type Action = Infallible;

    fn view(&self, ui: &Ui<Infallible>) -> Markup {
        let afresh = Route::Play(PlayStart::Afresh(self.0.clone()).into());
        let body = html! {
            p { (ui.say(QUESTION)) }
            p.row {
                (ui.command(Command::Back).primary(icons::PLAY, text!("Play on", "继续比赛")))
                (ui.open(afresh).button(icons::RESTART, NEW_MATCH))
            }
        };
        ui.page("new-match", ui.say(NEW_MATCH), body, None)
    }

    fn update(&mut self, action: Infallible, _: &str, _: &mut Context) -> ActionResult {
        match action {}
    }
}
