//! Reports the view's buttons and fields to the app, by their `data-do` numbers.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, HtmlTextAreaElement};

use super::browser::{find, within};
use super::{send, transfer};
use crate::app::Input;

/// A field brings its value, and a button that of the page's text box.
pub fn report(control: &Element) -> Option<()> {
    let number = control.get_attribute("data-do")?.parse().ok()?;
    let Some(field) = control.dyn_ref::<HtmlInputElement>() else {
        let text_box = find("#typed").map(JsCast::unchecked_into::<HtmlTextAreaElement>);
        send(Input::Control(number, &text_box.map(|it| it.value()).unwrap_or_default()));
        return Some(());
    };
    send(Input::Control(number, &field.value()));
    // The view may not have changed, and what was typed must not stay on show in place of it.
    if field.value() != field.default_value() {
        field.set_value(&field.default_value());
    }
    Some(())
}

/// A field reports what was typed only when it is left, which one that is closed never is.
pub fn report_typing() {
    if let Some(field) = find("input:focus:not([type])")
        && let Some(field) = field.dyn_ref::<HtmlInputElement>()
        && field.value() != field.default_value()
    {
        report(field);
    }
}

/// A slider reports while it moves.
pub fn input(event: Event) {
    if let Some(slider) = within(&event, "[type=range]") {
        report(&slider);
    }
}

pub fn change(event: Event) {
    if let Some(picker) = within(&event, "[type=file]") {
        transfer::import_file(picker.unchecked_ref());
    } else if let Some(field) = within(&event, "input:not([type=range])") {
        report(&field);
    }
}
