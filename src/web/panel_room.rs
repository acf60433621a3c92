//! Moves the board clear of a panel that would cover it, and shrinks it if that is not enough.
//!
//! The style sheet does the moving. The canvas keeps its size, so nothing is drawn again.
//! An arena fills the screen, so there the camera moves instead.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::browser::find;
use super::failure::or_throw;
use super::morph;
use crate::app::render::{Clearing, Point};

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

/// What a panel leaves free of an arena under its top bar: above it or beside it, whichever is more.
pub fn clearing() -> Option<Clearing> {
    let (panel, stage, bar) = (element(".arena .panel")?, element(".stage")?, element(".bar")?);
    let corner = Point { x: 0.0, y: bar.offset_height() as f32 };
    let up_to = |x: i32, y: i32| Point { x: x as f32, y: y as f32 } - corner;
    let above = up_to(stage.offset_width(), panel.offset_top() - stage.offset_top());
    let beside = up_to(panel.offset_left() - stage.offset_left(), stage.offset_height());
    let size = if above.x * above.y >= beside.x * beside.y { above } else { beside };
    Some(Clearing { corner, size })
}

fn element(selector: &str) -> Option<HtmlElement> {
    find(selector)?.dyn_into().ok()
}

/// How far down the board's middle must move, and to what percentage of its size it must shrink.
fn needed() -> Option<(i32, i32)> {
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
