//! The share sheet: what will be sent, the other forms of it, and the ways to send it.

use maud::{Markup, html};

use super::parcel::LINK;
use super::{Action, Share};
use crate::app::shell::{Route, Shareable, links};
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, icons, words};
use crate::engine::code::LINK_LETTERS;
use crate::engine::{Text, text};

/// A longer text holds up the page as it is laid out, so it waits to be asked for.
const SHOWN_BYTES: usize = 200_000;

const COPY: Text = text!("Copy", "复制");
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
const NO_ADDRESS: Text = text!("To open it, paste it under Import.", "粘贴到“导入”中即可打开。");

pub fn page(ui: &Ui<Action>, share: &Share) -> Markup {
    let (parcel, has_address) = (&share.parcel, ui.cx.device.site.is_some());
    let body = html! {
        @if parcel.is_too_long_to_send() {
            p.soft { (ui.say(TOO_LONG)) }
        } @else if !has_address {
            p.soft { (ui.say(NO_ADDRESS)) }
        }
        @for (index, (name, text)) in parcel.texts.iter().enumerate() {
            h2 { (ui.say(*name)) }
            @if index == 0 {
                (text_box(ui, share, *name, text))
                (extras(ui, share))
            } @else {
                @if text.len() > LINK_LETTERS && *name == LINK && !parcel.is_too_long_to_send() {
                    p.soft { (ui.say(WHOLE_RUN)) }
                }
                div.copyable {
                    (text_box(ui, share, *name, text))
                    (ui.on(Action::Copy(index)).tile(icons::COPY, parcel.copy_name(index)))
                }
            }
        }
        @if let Some(iframe) = &parcel.iframe {
            button.disclosure data-do=(ui.on(Action::ToggleIframe))
                aria-expanded=(share.shows_iframe) { span { (ui.say(EMBED)) } (icon(icons::DOWN)) }
            @if share.shows_iframe {
                div.copyable {
                    (text_box(ui, share, EMBED, iframe))
                    (ui.on(Action::CopyIframe).tile(icons::COPY, text!("Copy HTML", "复制代码")))
                }
            }
        }
    };
    ui.page("share", ui.say(parcel.title), body, Some(ways(ui, share)))
}

fn text_box(ui: &Ui<Action>, share: &Share, name: Text, text: &str) -> Markup {
    html! {
        @if share.shows_long_texts || text.len() <= SHOWN_BYTES {
            textarea readonly rows="5" aria-label=(ui.say(name)) { (text) }
        } @else {
            (ui.on(Action::ShowLongTexts).button(icons::EYE, text!("Show the text", "显示文本")))
        }
    }
}

/// What goes with a run or a result.
fn extras(ui: &Ui<Action>, share: &Share) -> Markup {
    let takes_name = match &share.shareable {
        Shareable::Run(replay, _) => !links::is_foreign(replay, ui.cx),
        Shareable::Day(_) => true,
        Shareable::Level(_) | Shareable::Backup => false,
    };
    html! {
        @if let Shareable::Run(replay, _) = &share.shareable {
            @let card = ui.open(Route::Card(replay.clone()));
            @let clip = ui.open(Route::Clip(replay.clone(), replay.steps, 0));
            div.tiles {
                (card.tile(icons::PICTURE, text!("Save picture", "保存图片")))
                (clip.tile(icons::FILM, text!("Save clip", "保存动图")))
            }
        }
        @if takes_name && ui.cx.device.site.is_some() {
            (ui.on(Action::Name).text_field(NAME, &ui.cx.storage.settings.name()))
        }
    }
}

/// The ways to pass it on. The best for the device comes first, as the main button.
fn ways(ui: &Ui<Action>, share: &Share) -> Markup {
    let is_long = share.parcel.is_too_long_to_send();
    let send = (Action::Send, icons::SHARE, words::SHARE);
    let copy = (Action::Copy(0), icons::COPY, COPY);
    let save = (Action::Download, icons::SAVE, text!("Save file", "保存文件"));
    let ways = match (is_long, ui.cx.device.can_share) {
        (true, _) => vec![save, copy],
        (false, true) => vec![send, copy, save],
        (false, false) => vec![copy, save],
    };
    html! {
        @for (index, (action, picture, name)) in ways.into_iter().enumerate() {
            @let control = ui.on(action);
            (if index == 0 { control.primary(picture, name) } else { control.tile(picture, name) })
        }
    }
}
