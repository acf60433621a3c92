//! The frames that screens are set in.

use maud::{Markup, html};

use super::{Command, Ui, icons, words};
use crate::engine::text;

impl<A> Ui<'_, A> {
    pub fn back_button(&self) -> Markup {
        self.command(Command::Back).icon_button(icons::BACK, words::BACK)
    }

    /// A screen with a title, a way back, a body that scrolls and perhaps a row of buttons.
    pub fn page(&self, id: &str, title: &str, body: Markup, footer: Option<Markup>) -> Markup {
        html! {
            div.page id=(id) {
                header { (self.back_button()) h1 tabindex="-1" data-focus=(id) { (title) } }
                div.body { (body) }
                @if let Some(footer) = footer { div.footer { (footer) } }
            }
        }
    }

    /// A screen that asks before something that cannot be undone. Enter cancels.
    pub fn question(&self, question: Markup, yes: Markup) -> Markup {
        let cancel = self.command(Command::Back).main().class("primary");
        let body = html! {
            p { (question) }
            p.row { (cancel.text(text!("Cancel", "取消"))) (yes) }
        };
        self.page("confirm", self.say(text!("Are you sure?", "请确认")), body, None)
    }

    /// A screen, between the warning and the notice.
    pub fn with_messages(&self, screen: Markup) -> Markup {
        let warning = self.cx.warnings.text(self.lang);
        let notice = self.cx.notice.as_ref().map(|notice| notice.get(self.lang));
        html! {
            (self.message("warning", warning.as_deref(), Command::DismissWarning))
            (screen)
            (self.message("notice", notice, Command::DismissNotice))
        }
    }

    /// Its frame is always there, since screen readers announce only what changes inside one.
    fn message(&self, id: &str, message: Option<&str>, dismiss: Command<A>) -> Markup {
        html! {
            div id=(id) role="alert" {
                @if let Some(message) = message {
                    p { (message) }
                    (self.command(dismiss).icon_button(icons::CLOSE, words::CLOSE))
                }
            }
        }
    }
}
