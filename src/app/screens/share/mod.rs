//! Sending something out of the game: a replay, a level, a daily result or a backup.

mod parcel;

use maud::{Markup, html};

use crate::app::achievements::{self, Stat};
use crate::app::screen::{Outcome, Screen};
use crate::app::shell::{Context, Effect, Next, Shareable};
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Text, text};
use parcel::Parcel;

/// A longer text holds up the page as it is laid out, so it waits to be asked for.
const SHOWN_BYTES: usize = 200_000;

const COPY: Text = text!("Copy", "复制");
const TOO_LONG: Text = text!(
    "This is too long for some chat apps. A file is safer: open it under Import.",
    "内容较长，有些聊天软件会截断。建议保存为文件，再通过“导入”打开。"
);
/// A web view ignores a download without a sign, so there is no knowing whether it worked.
const MAY_NOT_SAVE: Text = text!(
    "Look for the file in your downloads. If it is not there, press Copy and paste the text somewhere safe.",
    "请到下载列表中查看文件。如果没有，请点“复制”，再粘贴到别处保存。"
);
const NO_ADDRESS: Text = text!("To open it, paste it under Import.", "粘贴到“导入”中即可打开。");

pub struct Share {
    parcel: Parcel,
    is_backup: bool,
    shows_long_texts: bool,
}

pub enum Action {
    /// By its index among the parcel's texts.
    Copy(usize),
    Send,
    Download,
    ShowLongTexts,
}

impl Share {
    pub fn new(shareable: Shareable, cx: &mut Context) -> Self {
        let is_backup = matches!(shareable, Shareable::Backup);
        Self { parcel: Parcel::new(shareable, cx), is_backup, shows_long_texts: false }
    }

    /// The ways to pass it on, of which the handiest is last and is the main button.
    fn ways(&self, ui: &Ui<Action>) -> Markup {
        let is_long = self.parcel.is_too_long_to_send();
        let can_send = ui.cx.device.can_share && !is_long;
        let offer = |is_main, action: Action, picture, name| match is_main {
            true => ui.on(action).primary(picture, name),
            false => ui.on(action).tile(picture, name),
        };
        html! {
            (offer(is_long, Action::Download, icons::SAVE, text!("Save file", "保存文件")))
            (offer(!is_long && !can_send, Action::Copy(0), icons::COPY, COPY))
            @if can_send { (offer(true, Action::Send, icons::SHARE, words::SHARE)) }
        }
    }
}

impl Screen for Share {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let body = html! {
            @if self.parcel.is_too_long_to_send() {
                p.soft { (ui.say(TOO_LONG)) }
            } @else if ui.cx.device.site.is_none() {
                p.soft { (ui.say(NO_ADDRESS)) }
            }
            @for (index, (name, text)) in self.parcel.texts.iter().enumerate() {
                h2 { (ui.say(*name)) }
                @if self.shows_long_texts || text.len() <= SHOWN_BYTES {
                    textarea readonly rows="5" aria-label=(ui.say(*name)) { (text) }
                } @else {
                    (ui.on(Action::ShowLongTexts).button(icons::EYE, text!("Show the text", "显示文本")))
                }
                @if index > 0 {
                    p.row { (ui.on(Action::Copy(index)).button(icons::COPY, COPY)) }
                }
            }
        };
        ui.page("share", ui.say(self.parcel.title), body, Some(self.ways(ui)))
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> Outcome {
        let Parcel { texts, file_name, .. } = &self.parcel;
        if !self.is_backup && !matches!(action, Action::ShowLongTexts) {
            achievements::note(&mut cx.storage, Stat::Shared);
        }
        match action {
            Action::Copy(index) => cx.effects.push(Effect::Copy(texts[index].1.clone())),
            Action::Send => cx.effects.push(Effect::Share(texts[0].1.clone())),
            Action::Download => {
                let text = texts[texts.len() - 1].1.clone();
                cx.effects.push(Effect::Download { name: file_name, text });
                cx.tell(MAY_NOT_SAVE);
            }
            Action::ShowLongTexts => self.shows_long_texts = true,
        }
        Ok(Next::Stay)
    }
}
