//! Opening what is pasted or chosen as a file.

mod link;
mod read;
mod restore;

pub use read::{MAX_IMPORT_BYTES, import};
pub use restore::Restore;

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::Context;
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, icons, words};
use crate::engine::text;

pub struct Import;

/// Opens what is in the text box.
pub struct Open;

impl Screen for Import {
    type Action = Open;

    fn view(&self, ui: &Ui<Open>) -> Markup {
        let what = text!(
            "Paste a replay, a level or a backup. Other text around a link or code does no harm.",
            "粘贴回放、关卡或备份。链接或分享码前后带有其他文字也没关系。"
        );
        let body = html! {
            label { p.soft { (ui.say(what)) } textarea #typed rows="9" spellcheck="false" {} }
        };
        let footer = html! {
            label.button {
                (icon(icons::FOLDER)) (ui.say(text!("Choose a file", "选择文件")))
                input type="file";
            }
            // Not the main button: Enter would press it without the text.
            (ui.on(Open).class("primary").button(icons::PLAY, text!("Open", "打开")))
        };
        ui.page("import", ui.say(words::IMPORT), body, Some(footer))
    }

    fn update(&mut self, _: Open, typed: &str, cx: &mut Context) -> ActionResult {
        import(typed.as_bytes(), cx)
    }
}
