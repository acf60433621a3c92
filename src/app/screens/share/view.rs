//! The share sheet: what will be sent, the other forms of it, and the ways to send it.

use maud::{Markup, html};

use super::parcel::{AS_TEXT, CODE, LINK};
use super::{Action, Share};
use crate::app::shell::{Route, Shareable, links};
use crate::app::ui::icons::Icon;
use crate::app::ui::widgets::icon;
use crate::app::ui::{Control, Ui, icons, words};
use crate::engine::code::LINK_LETTERS;
use crate::engine::{Text, text};

/// A longer text holds up the page as it is laid out, so it waits to be asked for.
const SHOWN_BYTES: usize = 200_000;

const NAME: Text = text!("Your name (optional)", "你的名字（可不填）");
const EMBED: Text = text!("Embed in a web page", "嵌入网页");
const TOO_LONG: Text = text!(
    "This is too long for some chat apps. A file is safer: open it under Import.",
    "内容较长，有些聊天软件会截断。建议保存为文件，再通过“导入”打开。"
);
const WHOLE_RUN: Text = text!(
    "This link holds the whole replay, and is too long for some chat apps. Save file keeps it.",
    "这个链接含完整回放，有些聊天软件会截断。可以点“保存文件”留下它。"
);
const PREPARING: Text = text!("Getting your message ready…", "正在准备分享文案…");
const NO_ADDRESS: Text = text!("To open it, paste it under Import.", "粘贴到“导入”中即可打开。");

/// A way to pass it on, with its button's picture and name.
type Way = (Action, Icon, Text);

pub fn page(ui: &Ui<Action>, share: &Share) -> Markup {
    let parcel = &share.parcel;
    let mut ways = ways(ui, share).into_iter();
    let body = html! {
        div.parcel.box {
            @if share.is_preparing() {
                p.message.preparing { (ui.say(PREPARING)) }
            } @else {
                (selectable(ui, share, parcel.texts[0].0, &parcel.texts[0].1))
            }
            @if takes_name(ui, share) {
                (ui.on(Action::Name).text_field(NAME, &ui.cx.storage.settings.name()))
            }
            @if let Some(way) = ways.next() { (button(ui, share, way, true)) }
            @if parcel.is_too_long_to_send() {
                p.soft { (ui.say(TOO_LONG)) }
            } @else if ui.cx.device.site.is_none() {
                p.soft { (ui.say(NO_ADDRESS)) }
            }
        }
        (pictures(ui, share))
        h2 { (ui.say(text!("Other ways", "其他方式"))) }
        div.ways { @for way in ways { (button(ui, share, way, false)) } }
        @for (index, (name, text)) in parcel.texts.iter().enumerate().skip(1) {
            div.copyable {
                (selectable(ui, share, *name, text))
                (ui.on(Action::Copy(index)).button(icons::COPY, parcel.copy_name(index)))
            }
            @if text.len() > LINK_LETTERS && *name == LINK && !parcel.is_too_long_to_send() {
                p.soft { (ui.say(WHOLE_RUN)) }
            }
        }
        @if let Some(iframe) = &parcel.iframe {
            button.disclosure data-do=(ui.on(Action::ToggleIframe))
                aria-expanded=(share.shows_iframe) { span { (ui.say(EMBED)) } (icon(icons::DOWN)) }
            @if share.shows_iframe {
                div.copyable {
                    (selectable(ui, share, EMBED, iframe))
                    (ui.on(Action::CopyIframe).button(icons::COPY, text!("Copy HTML", "复制代码")))
                }
            }
        }
    };
    ui.page("share", ui.say(parcel.title), body, None)
}

/// A text that can be copied by hand, where a web view refuses the clipboard.
fn selectable(ui: &Ui<Action>, share: &Share, name: Text, text: &str) -> Markup {
    html! {
        @if text.len() > SHOWN_BYTES && !share.shows_long_texts {
            (ui.on(Action::ShowLongTexts).button(icons::EYE, text!("Show the text", "显示文本")))
        } @else if name == AS_TEXT {
            textarea readonly rows="6" aria-label=(ui.say(name)) { (text) }
        } @else if [LINK, CODE, EMBED].contains(&name) {
            input readonly aria-label=(ui.say(name)) value=(text);
        } @else {
            div.message { @for line in text.lines() { p.address[is_address(line)] { (line) } } }
        }
    }
}

/// Whether a line of a message is a link or a code, which nobody needs to read to its end.
fn is_address(line: &str) -> bool {
    line.chars().all(|letter| letter.is_ascii_graphic())
}

fn takes_name(ui: &Ui<Action>, share: &Share) -> bool {
    let is_own = match &share.shareable {
        Shareable::Run(replay, _) => !links::is_foreign(replay, ui.cx),
        Shareable::Day(_) => true,
        Shareable::Level(_) | Shareable::Backup => false,
    };
    is_own && ui.cx.device.site.is_some()
}

fn pictures(ui: &Ui<Action>, share: &Share) -> Markup {
    let Shareable::Run(replay, _) = &share.shareable else { return html! {} };
    let tile = |control: Control, picture, name, line| {
        let label = html! { (icon(picture)) span { (ui.say(name)) } " " small { (ui.say(line)) } };
        control.class("tile").around(label)
    };
    html! {
        div.tiles {
            (tile(
                ui.open(Route::Card(replay.clone())),
                icons::PICTURE,
                text!("Save picture", "生成战绩图"),
                text!("Your board and score", "晒出你的成绩"),
            ))
            (tile(
                ui.open(Route::Clip(replay.clone(), replay.steps, 0)),
                icons::FILM,
                text!("Save clip", "生成动图"),
                text!("The last few seconds", "重现最后几秒"),
            ))
        }
    }
}

fn button(ui: &Ui<Action>, share: &Share, (action, picture, name): Way, is_main: bool) -> Markup {
    if share.is_preparing() && !matches!(action, Action::Download) {
        return html! { button.primary[is_main] disabled { (icon(picture)) span { (ui.say(name)) } } };
    }
    let control = ui.on(action);
    if is_main { control.primary(picture, name) } else { control.button(picture, name) }
}

/// The ways to pass it on, with the best for the device first.
fn ways(ui: &Ui<Action>, share: &Share) -> Vec<Way> {
    let send = match share.shareable {
        Shareable::Backup => (Action::Send, icons::SHARE, words::SHARE),
        _ => (Action::Send, icons::SHARE, text!("Send to a friend", "发给好友")),
    };
    let copy = (Action::Copy(0), icons::COPY, share.parcel.copy_name(0));
    let save = (Action::Download, icons::SAVE, text!("Save file", "保存文件"));
    match (share.parcel.is_too_long_to_send(), ui.cx.device.can_share) {
        (true, _) => vec![save, copy],
        (false, true) => vec![send, copy, save],
        (false, false) => vec![copy, save],
    }
}
