//! Moving the focus: as screens change, and for a gamepad.

use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::browser::{document, find, window};
use super::with_page;
use crate::engine::Dir;

/// Puts the focus where the view wants it, if that has changed or the focus has been lost.
pub fn settle() {
    let Some(wanted) = find("[data-focus]") else { return };
    // A game in someone else's page must not take the keyboard from it.
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    if is_framed && !document().has_focus().unwrap_or(false) {
        return;
    }
    let mark = wanted.get_attribute("data-focus");
    let earlier = with_page(|page| std::mem::replace(&mut page.focused, mark.clone()));
    if earlier != Some(mark) || document().active_element() == find("body").map(Into::into) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = wanted.focus_with_options(&options);
    }
}

/// The button that has the focus, or else the screen's main one.
fn current() -> Option<HtmlElement> {
    find("button:focus").or_else(|| find(".primary"))
}

pub fn press() {
    if let Some(button) = current() {
        button.click();
    }
}

/// Moves to the nearest button in a direction, and prefers one that is in line.
pub fn step(dir: Dir) -> Option<()> {
    // A browser shows the focus only for the keyboard, unless the style sheet is told.
    find("html")?.set_attribute("data-gamepad", "").ok()?;
    let Some(from) = current() else { return find("button")?.focus().ok() };
    let centre = |element: &Element| {
        let rect = element.get_bounding_client_rect();
        (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0, rect.width() > 0.0)
    };
    // Buttons that stay in view are reached last, or they would hide those that have scrolled away.
    let is_pinned = |element: &Element| element.matches("header *,.footer *").unwrap_or(false);
    let ((x, y, _), (dx, dy)) = (centre(&from), dir.offset());
    let (dx, dy) = (f64::from(dx), f64::from(dy));
    let buttons = document().query_selector_all("#app button:enabled").ok()?;
    let mut nearest = (f64::MAX, from);
    for index in 0..buttons.length() {
        let button: HtmlElement = buttons.get(index)?.unchecked_into();
        let (to_x, to_y, is_shown) = centre(&button);
        let along = (to_x - x) * dx + (to_y - y) * dy;
        let across = ((to_x - x) * dy - (to_y - y) * dx).abs();
        let cost = along + 2.0 * across + if is_pinned(&button) { 1e6 } else { 0.0 };
        if is_shown && along > 4.0 && cost < nearest.0 {
            nearest = (cost, button);
        }
    }
    nearest.1.focus().ok()
}
