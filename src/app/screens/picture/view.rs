//! The picture, or how far it has got, and the ways to pass it on.

use maud::{Markup, html};

use super::{Action, Kind, LENGTHS, Picture, State};
use crate::app::ui::{Ui, icons, words};
use crate::engine::text;

pub fn screen(ui: &Ui<Action>, picture: &Picture) -> Markup {
    let body = html! {
        @if let Kind::Clip { seconds: chosen, .. } = picture.kind {
            div.row role="group" aria-label=(ui.say(text!("Length", "时长"))) {
                @for seconds in LENGTHS {
                    @let name = ui.fill(text!("{0} s", "{0} 秒"), &[&seconds]);
                    (ui.on(Action::Length(seconds)).pressed(seconds == chosen).around(html! { (name) }))
                }
            }
        }
        div.print { (print(ui, picture)) }
    };
    let title = match picture.kind {
        Kind::Card => text!("Your picture", "战绩图"),
        Kind::Clip { .. } => text!("Your clip", "精彩动图"),
    };
    ui.page("picture", ui.say(title), body, ways(ui, picture))
}

fn print(ui: &Ui<Action>, picture: &Picture) -> Markup {
    match &picture.state {
        State::Done(address) => {
            let described = format!("{}: {}", picture.title(ui.cx), picture.result(ui.cx));
            html! {
                img src=(address) alt=(described);
                @if ui.cx.device.has_touch {
                    p.soft { (ui.say(text!("You can also press and hold it to save it.", "也可以长按图片保存。"))) }
                }
            }
        }
        State::Failed => html! {
            p { (ui.say(text!("The browser could not make the picture.", "浏览器没能生成图片。"))) }
        },
        State::Seeking | State::Card(_) | State::Clip(_) => html! {
            label {
                (ui.say(text!("Making it…", "正在制作…")))
                progress max="100" value=(picture.reel.percent_done()) {}
            }
        },
    }
}

fn ways(ui: &Ui<Action>, picture: &Picture) -> Option<Markup> {
    let (save, name) = (ui.on(Action::Save), text!("Save", "保存"));
    match picture.state {
        State::Done(_) if ui.cx.device.can_share_pictures => Some(html! {
            (save.tile(icons::SAVE, name))
            (ui.on(Action::Send).primary(icons::SHARE, words::SHARE))
        }),
        State::Done(_) => Some(save.primary(icons::SAVE, name)),
        State::Failed => {
            Some(ui.on(Action::Retry).primary(icons::RESTART, text!("Try again", "再试一次")))
        }
        State::Seeking | State::Card(_) | State::Clip(_) => None,
    }
}
