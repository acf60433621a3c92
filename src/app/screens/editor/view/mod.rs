//! The editor's screen: the board, a line that says how things stand, and one of three panels.

mod board;
mod draw;
mod rules;
mod stars;

use maud::{Markup, html};

use super::fields::Number;
use super::proof::Finding;
use super::{Action, Editor, Panel};
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Text, text};

const STAR: icons::Icon = "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z";
const PANELS: [(Panel, icons::Icon, Text); 3] = [
    (Panel::Draw, icons::PENCIL, text!("Draw", "绘制")),
    (Panel::Rules, icons::SLIDERS, text!("Rules", "规则")),
    (Panel::Stars, STAR, text!("Stars", "星级")),
];

pub fn screen(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let history = &editor.document.history;
    let undo = ui.on(Action::Undo).class(idle_unless(history.can_undo()));
    let redo = ui.on(Action::Redo).class(idle_unless(history.can_redo()));
    html! {
        div.page.drawing[editor.panel == Panel::Draw] #editor {
            header {
                (ui.back_button())
                h1.sr-only { (ui.say(text!("Level editor", "关卡编辑器"))) }
                input aria-label=(ui.say(text!("Name", "名称"))) data-do=(ui.on(Action::Name))
                    maxlength="60" placeholder=(ui.say(text!("Name it", "起个名字")))
                    value=(editor.level().title(ui.lang));
                (undo.icon_button(icons::UNDO, words::UNDO))
                (redo.icon_button(icons::REDO, text!("Redo", "重做")))
            }
            (board::board(ui, editor))
            p.status role="status" { span { span { (status(ui, editor)) } } }
            @match editor.panel {
                Panel::Draw => div.body #editor-draw { (draw::panel(ui, editor)) },
                Panel::Rules => div.body #editor-rules { (rules::panel(ui, editor)) },
                Panel::Stars => div.body #editor-stars { (stars::panel(ui, editor)) },
            }
            div.footer {
                @for (panel, picture, name) in PANELS {
                    (ui.on(Action::Show(panel)).pressed(editor.panel == panel).tile(picture, name))
                }
                (ui.on(Action::Share).tile(icons::SHARE, words::SHARE))
                (ui.on(Action::Try).primary(icons::PLAY, text!("Try it", "试玩")))
            }
        }
    }
}

/// What the last edit cost, and what is wrong. With neither, a word on what the panel shows.
fn status(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (remarks, review) = (&editor.document.remarks, &editor.document.review);
    html! {
        @for remark in remarks { b { (remark.get(ui.lang)) } " " }
        @if let Some(problem) = &review.problem {
            span.danger { (problem.get(ui.lang)) }
        } @else if editor.document.finding() == Some(Finding::Impossible) {
            (stars::finding(ui, editor))
        } @else if remarks.is_empty() {
            @match editor.panel {
                Panel::Draw => (draw::hint(ui, editor)),
                Panel::Rules => (rules::goal(ui, editor)),
                Panel::Stars => (stars::finding(ui, editor)),
            }
        }
    }
}

/// The class of a button that would do nothing. Disabling it would drop the focus.
fn idle_unless(is_useful: bool) -> &'static str {
    if is_useful { "" } else { "idle" }
}

fn number_field(ui: &Ui<Action>, editor: &Editor, number: Number) -> Markup {
    let value = number.value(editor.level()).map(|value| value.to_string()).unwrap_or_default();
    let refusal = editor.refused.as_ref().filter(|(refused, _)| *refused == number);
    ui.on(Action::Number(number)).number_field(number.label(), &value, refusal.map(|it| &it.1))
}
