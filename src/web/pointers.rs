//! Fingers, pens and mice: presses on controls, and movements over the view's surface.

use web_sys::{Event, MouseEvent, PointerEvent};

use super::browser::{callback, find, on, window, within};
use super::taps::Touch;
use super::{audio, controls, now, send, with_page};
use crate::app::{Contact, Input, Pointer};

const CONTROLS: &str = "button,label,input,textarea";

pub fn listen() {
    let window = window();
    on(&window, "pointerdown", down);
    on(&window, "pointermove", |event: PointerEvent| {
        if event.buttons() != 0 {
            point(&event, Contact::Moved);
        }
    });
    on(&window, "pointerup", up);
    on(&window, "pointercancel", |event: PointerEvent| {
        with_page(|page| page.taps.cancel(event.pointer_id()));
        point(&event, Contact::Cancelled);
    });
    // A touch ends at the element that it began on, which may by then have left the document.
    let end_touch = callback(end_touch);
    on(&window, "touchstart", move |event: Event| {
        if let Some(target) = event.target() {
            _ = target.add_event_listener_with_callback("touchend", &end_touch);
        }
    });
    on(&window, "mousedown", keep_focus);
    on(&window, "click", click);
}

fn touch(event: &PointerEvent) -> Option<Touch> {
    let at = (event.client_x(), event.client_y());
    (event.pointer_type() == "touch").then(|| Touch { id: event.pointer_id(), at, ms: now().ms })
}

fn down(event: PointerEvent) {
    if event.button() != 0 {
        return;
    }
    // A finger is the primary one only if no other is down.
    if event.is_primary() {
        send(Input::FingersGone);
    }
    if within(&event, "#boost").is_some() {
        send(Input::BoostButton(event.pointer_id()));
        return;
    }
    let land = |touch| with_page(|page| page.taps.land(touch, within(&event, CONTROLS)));
    let is_early = touch(&event).and_then(land) == Some(true);
    match within(&event, ".pad button") {
        Some(_) if is_early => {}
        Some(key) => _ = controls::report(&key),
        None if within(&event, ".surface").is_some() => point(&event, Contact::Down),
        None => {}
    }
    // A slider that is held but not moved sends no event of its own.
    if let Some(slider) = within(&event, "[type=range]") {
        controls::report(&slider);
    }
}

fn up(event: PointerEvent) {
    let pressed = touch(&event).and_then(|touch| with_page(|page| page.taps.lift(touch))?);
    point(&event, Contact::Up);
    if let Some(button) = pressed {
        controls::report(&button);
    }
}

fn end_touch(event: Event) {
    audio::wake();
    if event.cancelable() && with_page(|page| page.taps.suppresses_click) == Some(true) {
        event.prevent_default();
    }
}

fn click(event: MouseEvent) {
    audio::wake();
    let Some(control) = within(&event, CONTROLS) else { return };
    if event.detail() > 1 && with_page(|page| page.taps.is_new(&control, now().ms)) == Some(true) {
        return event.prevent_default();
    }
    // The pad has answered the press already, unless that came from the keyboard.
    let buttons = if event.detail() > 0 { ":not(.pad)>button" } else { "button" };
    if let Some(button) = within(&event, buttons) {
        controls::report(&button);
        // Space should then draw, and not press the tool again.
        if let Some(board) = find(".drawing .surface").filter(|_| event.detail() > 0) {
            _ = board.focus();
        }
    }
}

/// A button beside the board must not keep the focus after a click, or Space would press it again.
fn keep_focus(event: Event) {
    if within(&event, ".game button").is_some() {
        event.prevent_default();
        _ = window().focus();
    }
}

fn point(event: &PointerEvent, contact: Contact) {
    let Some(surface) = find(".surface") else { return };
    let rect = surface.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - rect.x(), f64::from(event.client_y()) - rect.y());
    send(Input::Pointer(Pointer {
        id: event.pointer_id(),
        contact,
        at: (x as f32, y as f32),
        surface: (rect.width() as f32, rect.height() as f32),
    }));
}
