//! Moves the board clear of a panel that would cover it, and shrinks it if that is not enough.
//!
//! The style sheet does the moving. The canvas keeps its size, so nothing is drawn again.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::browser::find;
use super::failure::or_throw;
use super::morph;

/// Left between the board and the panel, in CSS pixels.
const GAP: i32 = 10;

pub fn make() {
    let Some(root) = find("html") else { return };
    let (shift, percent) = needed().unwrap_or((0, 100));
    let style = format!("--board-shift:{shift}px;--board-scale:calc({percent}/100)");
    or_throw(morph::set(&root, "style", &style));
    or_throw(root.toggle_attribute_with_force("data-board-scaled", percent < 100));
    let scrolls = find(".panel").is_some_and(|panel| panel.scroll_height() > panel.client_height());
    or_throw(root.toggle_attribute_with_force("data-panel-scrolls", scrolls));
}

/// How far down the board's middle must move, and to what percentage of its size it must shrink.
fn needed() -> Option<(i32, i32)> {
    let element = |selector| find(selector)?.dyn_into::<HtmlElement>().ok();
    let (panel, stage, board) = (element(".panel")?, element(".stage")?, element(".frame")?);
    // Offsets ignore transforms, so they hold while the panel and the board are still moving.
    let room = panel.offset_top() - GAP - stage.offset_top();
    let (top, height) = (board.offset_top(), board.offset_height());
    let is_beside = panel.offset_left() >= stage.offset_left() + stage.offset_width();
    if is_beside || top + height <= room || room <= 0 {
        return None;
    }
    let fitted = height.min(room);
    Some((room - fitted / 2 - (top + height / 2), 100 * fitted / height.max(1)))
}
