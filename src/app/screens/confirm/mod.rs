//! Asking before something is deleted.

mod new_match;

pub use new_match::NewMatch;

use maud::{Markup, html};

use crate::app::achievements;
use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::{Context, Deletion, Next};
use crate::app::ui::{Ui, icons, words};
use crate::engine::text;

pub struct Confirm(pub Deletion);

pub struct Delete;

impl Screen for Confirm {
    type Action = Delete;

    fn view(&self, ui: &Ui<Delete>) -> Markup {
        let loss = match self.0 {
            Deletion::Record(_) => text!(
                "This record and its replays will be gone for good.",
                "这条记录及其回放将被永久删除。"
            ),
            Deletion::Run(_) => text!(
                "This unfinished run will be gone for good.",
                "这局未完成的游戏将被永久删除。"
            ),
            Deletion::Draft(_) => {
                text!("This level will be gone for good.", "这个关卡将被永久删除。")
            }
            Deletion::History => text!(
                "Every record, replay, star, streak, achievement and unfinished run will be gone for good. Your settings and your own levels stay.",
                "所有记录、回放、星星、连续天数、成就和未完成的游戏都将被永久删除。设置和自制关卡会保留。"
            ),
        };
        let yes = ui.on(Delete).class("danger").button(icons::BIN, words::DELETE);
        ui.question(html! { (ui.say(loss)) }, yes)
    }

    fn update(&mut self, _: Delete, _: &str, cx: &mut Context) -> ActionResult {
        let storage = &mut cx.storage;
        match &self.0 {
            Deletion::Record(setup) => {
                achievements::keep(storage);
                storage.delete_record(&setup.rules, setup.day);
            }
            Deletion::Run(key) => storage.delete_run(*key),
            Deletion::Draft(key) => {
                achievements::keep(storage);
                storage.delete_draft(*key);
            }
            Deletion::History => storage.delete_history(),
        }
        cx.tell(text!("Deleted.", "已删除。"));
        Ok(Next::Back)
    }
}
