//! Moving the focus: as screens change, and for a gamepad.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::bindings::{Element, find, find_all, has_focus};
use super::browser::global;
use super::with_page;
use crate::engine::Dir;

/// Puts the focus where the view wants it, if that has changed or the focus has been lost.
pub fn settle(is_lost: bool) {
    // A game in someone else's page must not take the keyboard from it.
    let is_guest = global("parent") != global("window") && !has_focus();
    let Some(wanted) = find("[data-focus]").filter(|_| !is_guest) else { return };
    let mark = wanted.attribute("data-focus");
    let is_new = with_page(|page| std::mem::replace(&mut page.focused, mark) != page.focused);
    if is_new == Some(true) || is_lost {
        wanted.focus();
    }
}

/// The button that has the focus, or else the screen's main one.
pub fn current() -> Option<Element> {
    find("button:focus").or_else(|| find(".primary"))
}

/// Moves to the nearest button in a direction, and prefers one that is in line.
pub fn step(dir: Dir) -> Option<()> {
    // A browser shows the focus only for the keyboard, unless the style sheet is told.
    find("html")?.set_attribute("data-gamepad", "");
    let mut nearest = current().or_else(|| find("button"))?;
    let centre = |element: &Element| {
        let rect = element.rect();
        (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0)
    };
    let ((x, y), (dx, dy)) = (centre(&nearest), dir.offset());
    let (dx, dy, mut least) = (f64::from(dx), f64::from(dy), f64::MAX);
    let buttons: Array = find_all("#app button:enabled").unchecked_into();
    for index in 0..buttons.length() {
        let button: Element = buttons.get(index).unchecked_into();
        let (to_x, to_y) = centre(&button);
        let along = (to_x - x) * dx + (to_y - y) * dy;
        let across = ((to_x - x) * dy - (to_y - y) * dx).abs();
        // Buttons that stay in view are reached last, or they would hide those that scroll.
        let pinned = if button.matches("header *,.footer *") { 1e6 } else { 0.0 };
        let (cost, is_hidden) = (along + 2.0 * across + pinned, to_x == 0.0);
        if !is_hidden && along > 4.0 && cost < least {
            (least, nearest) = (cost, button);
        }
    }
    nearest.focus();
    Some(())
}
