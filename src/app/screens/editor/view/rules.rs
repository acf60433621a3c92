//! The level's header: its author, goal and rule options.

use maud::{Markup, html};

use super::super::fields::Number;
use super::super::upkeep::{is_match, misfit, needs_no_served_food, options};
use super::super::{Action, Editor};
use super::number_field;
use crate::app::setup::Field;
use crate::app::ui::{Ui, icons};
use crate::engine::options::Key;
use crate::engine::{Aim, Text, text};

const SIZES: [(u8, u8); 3] = [(7, 7), (13, 13), (15, 19)];

const DROP_MISFITS: Text = text!("Switch off what does not fit", "关闭不适用的规则");
const RIVALS: Text = text!("Rivals take part", "对手上场");
const MATCH: Text = text!(
    "With rivals, the last snake alive wins. There is no goal, and there are no stars.",
    "有对手时，活到最后就算赢，没有过关目标和星级。"
);

pub fn panel(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let level = editor.level();
    let rows = editor.picker.rows(ui, &options(level));
    let switch = |key, value, is_on: bool, picture, name| {
        ui.on(Action::Option(key, (!is_on).then_some(value))).switch(picture, name, is_on)
    };
    let starts = level.starts().len() as u32;
    let serves_food = level.serves_food();
    html! {
        @if misfit(level).is_some() {
            (ui.on(Action::DropMisfits).button(icons::TICK, DROP_MISFITS))
        }
        (ui.on(Action::Author).text_field(text!("Author", "作者"), &level.author))
        @if starts > 1 {
            (switch(Key::Players, starts, is_match(level), icons::PEOPLE, RIVALS))
        }
        (rows.speeds())
        (rows.sizes(SIZES))
        div.fields {
            (rows.field(Field::Width)) (rows.field(Field::Height)) (rows.field(Field::Length))
            @if !is_match(level) { (number_field(ui, editor, Number::Goal)) }
        }
        @if needs_no_served_food(level) {
            (switch(Key::Foods, 1, serves_food, icons::FOOD, text!("More food appears", "随机补充食物")))
        }
        @if serves_food { (rows.foods()) }
        (rows.twists())
        (rows.advanced(|| html! {
            div.fields {
                (rows.field(Field::Tick)) (rows.field(Field::Points))
                @if serves_food { (rows.field(Field::Foods)) }
            }
            (rows.start_and_tail())
        }))
    }
}

/// What wins the level as it stands.
pub fn goal(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let Some(Aim { foods, has_exit }) = editor.document.review.aim else {
        return html! {};
    };
    let text = match (foods, has_exit) {
        _ if is_match(editor.level()) => MATCH,
        (None | Some(0), true) => text!("To win: reach the exit.", "过关条件：到达出口。"),
        (Some(_), true) => {
            text!("To win: eat {0}, then reach the exit.", "过关条件：吃到 {0} 个，再到达出口。")
        }
        (Some(_), false) => text!("To win: eat {0}.", "过关条件：吃到 {0} 个。"),
        (None, false) => text!("To win: fill the board.", "过关条件：填满整个棋盘。"),
    };
    html! { (ui.fill(text, &[&foods.unwrap_or(0)])) }
}
