//! Moving the focus: as screens change, and for a gamepad, which also works fields through it.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement};

use super::browser::{document, find, find_all, is_framed};
use super::page::Change;
use super::{controls, with_page};
use crate::engine::Dir;

/// What a gamepad can work. It can neither type words nor use the system's pickers.
const WORKABLE: &str = "#app :is(button,[type=range],[type=color],[inputmode=numeric]):enabled";
/// What it can choose from in place of the colour picker.
const COLOURS: [&str; 8] =
    ["#e53935", "#fb8c00", "#fdd835", "#43a047", "#00acc1", "#1e63e5", "#8e24aa", "#ec407a"];
const SLIDER_STOPS: i64 = 50;
const SCROLL_PIXELS: i32 = 120;

/// Puts the focus where the view wants it, if that has changed or the focus has been lost.
pub fn settle(change: &Change) {
    // A game in someone else's page must not take the keyboard from it.
    if is_framed() && document().has_focus() != Ok(true) {
        return;
    }
    if let Some(wanted) = find("[data-focus]") {
        let mark = wanted.get_attribute("data-focus");
        let is_new = with_page(|page| std::mem::replace(&mut page.focused, mark) != page.focused);
        if is_new == Some(true) || change.took_focus {
            _ = wanted.focus();
        }
    }
    if let Some(place) = &change.place {
        place.restore();
    }
}

/// Presses the button that has the focus, or else the screen's main one.
pub fn press() -> Option<()> {
    match current() {
        Some(control) if control.is_instance_of::<HtmlInputElement>() => {}
        Some(button) => button.click(),
        None => step(Dir::Down)?,
    }
    Some(())
}

/// Moves to the nearest control in a direction. Left and right change a field instead.
pub fn step(dir: Dir) -> Option<()> {
    // A browser shows the focus only for the keyboard, unless the style sheet is told.
    find("html")?.set_attribute("data-gamepad", "").ok()?;
    let mut all = find_all(WORKABLE);
    all.retain(|control| control.offset_width() > 0);
    let Some(from) = current() else { return all.first()?.focus().ok() };
    let (dx, dy) = dir.offset();
    let next = match from.dyn_ref::<HtmlInputElement>() {
        Some(field) if dx != 0 => return adjust(field, dx.into()),
        // In the order of the page, or a field could hide the one beside it.
        Some(_) => all.get(all.iter().position(|it| *it == from)?.checked_add_signed(dy as isize)?),
        None => nearest(&from, &all, (dx.into(), dy.into())),
    };
    if let Some(next) = next {
        return next.focus().ok();
    }
    // Text may lie beyond the last control.
    let body = find(".body")?;
    body.set_scroll_top(body.scroll_top() + dy * SCROLL_PIXELS);
    Some(())
}

fn current() -> Option<HtmlElement> {
    find(&format!("{WORKABLE}:focus")).or_else(|| find(".primary"))
}

/// Prefers a control that is in line.
fn nearest<'a>(
    from: &HtmlElement,
    all: &'a [HtmlElement],
    (dx, dy): (f64, f64),
) -> Option<&'a HtmlElement> {
    let centre = |element: &HtmlElement| {
        let rect = element.get_bounding_client_rect();
        (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0)
    };
    let (x, y) = centre(from);
    let cost = |control: &'a HtmlElement| {
        let (to_x, to_y) = centre(control);
        let along = (to_x - x) * dx + (to_y - y) * dy;
        let across = ((to_x - x) * dy - (to_y - y) * dx).abs();
        // Controls that stay in view are reached last, or they would hide those that scroll.
        let is_pinned = control.matches("header *,.footer *") == Ok(true);
        (along > 4.0).then_some(((is_pinned, (along + 2.0 * across) as i64), control))
    };
    all.iter().filter_map(cost).min_by_key(|&(cost, _)| cost).map(|(_, control)| control)
}

fn adjust(field: &HtmlInputElement, by: i64) -> Option<()> {
    let value = if field.type_() == "color" {
        let index = COLOURS.iter().position(|colour| *colour == field.value());
        let next = index.map_or(0, |index| (index as i64 + by).rem_euclid(COLOURS.len() as i64));
        COLOURS[next as usize].to_owned()
    } else {
        let stride = (field.max().parse().unwrap_or(0) / SLIDER_STOPS).max(1);
        (field.value().parse().unwrap_or(0) + by * stride).max(0).to_string()
    };
    field.set_value(&value);
    controls::report(field)
}
