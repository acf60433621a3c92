//! Moving the focus: as screens change, and for a gamepad.

use web_sys::HtmlElement;

use super::browser::{document, find, find_all, is_framed};
use super::with_page;
use crate::engine::Dir;

/// Puts the focus where the view wants it, if that has changed or the focus has been lost.
pub fn settle(is_lost: bool) {
    // A game in someone else's page must not take the keyboard from it.
    let is_guest = is_framed() && document().has_focus() != Ok(true);
    let Some(wanted) = find("[data-focus]").filter(|_| !is_guest) else { return };
    let mark = wanted.get_attribute("data-focus");
    let is_new = with_page(|page| std::mem::replace(&mut page.focused, mark) != page.focused);
    if is_new == Some(true) || is_lost {
        _ = wanted.focus();
    }
}

/// The button that has the focus, or else the screen's main one.
pub fn current() -> Option<HtmlElement> {
    find("button:focus").or_else(|| find(".primary"))
}

/// Moves to the nearest button in a direction, and prefers one that is in line.
pub fn step(dir: Dir) -> Option<()> {
    // A browser shows the focus only for the keyboard, unless the style sheet is told.
    find("html")?.set_attribute("data-gamepad", "").ok()?;
    let mut nearest = current().or_else(|| find("button"))?;
    let centre = |element: &HtmlElement| {
        let rect = element.get_bounding_client_rect();
        (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0)
    };
    let ((x, y), (dx, dy)) = (centre(&nearest), dir.offset());
    let (dx, dy, mut least) = (f64::from(dx), f64::from(dy), f64::MAX);
    for button in find_all("#app button:enabled") {
        let (to_x, to_y) = centre(&button);
        let along = (to_x - x) * dx + (to_y - y) * dy;
        let across = ((to_x - x) * dy - (to_y - y) * dx).abs();
        // Buttons that stay in view are reached last, or they would hide those that scroll.
        let pinned = if button.matches("header *,.footer *") == Ok(true) { 1e6 } else { 0.0 };
        let (cost, is_hidden) = (along + 2.0 * across + pinned, to_x == 0.0);
        if !is_hidden && along > 4.0 && cost < least {
            (least, nearest) = (cost, button);
        }
    }
    nearest.focus().ok()
}
