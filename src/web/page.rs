//! Keeps the document and the canvas in step with the app.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::audio::AudioContext;
use super::bindings::{Element, create, find, property, push_state, request_frame};
use super::browser::{callback, flag, global};
use super::canvas::Canvas;
use super::{events, gamepads, morph};
use crate::app::render::Room;
use crate::app::{App, Effect, Input, Now};
use crate::engine::Lang;

pub struct Page {
    pub app: App,
    pub canvas: Canvas,
    pub audio: Option<AudioContext>,
    pub awaits_frame: bool,
    pub has_gamepad: bool,
    /// Whether the browser's history has an entry of ours for its Back button to use up.
    pub has_back_entry: bool,
    /// The query and fragment that the app last saw or set.
    pub query: String,
    /// The `data-focus` of what was last given the focus.
    pub focused: Option<String>,
    on_frame: Function,
    on_gamepad: Function,
    watches_for_gamepads: bool,
    /// The HTML and theme that are on show.
    shown: (String, &'static str),
    /// The room for the board, in CSS pixels.
    room: (f64, f64),
}

/// The document has been redrawn.
pub struct Change {
    /// Whether what had the focus is gone.
    pub took_focus: bool,
}

impl Page {
    pub fn new(app: App) -> Self {
        let element = create("canvas");
        element.listen("contextrestored", &callback(events::look_again));
        Self {
            app,
            canvas: Canvas::new(element),
            audio: None,
            awaits_frame: false,
            has_gamepad: false,
            has_back_entry: false,
            query: String::new(),
            focused: None,
            on_frame: callback(super::frame),
            on_gamepad: callback(gamepads::connected),
            watches_for_gamepads: false,
            shown: (String::new(), ""),
            room: (0.0, 0.0),
        }
    }

    /// Returns the effects to perform, and any change to the document.
    pub fn handle(&mut self, input: Input, now: Now) -> (Vec<Effect>, Option<Change>) {
        let (is_frame, is_poll) =
            (matches!(input, Input::Frame), matches!(input, Input::Gamepad(_)));
        let may_have_resized = matches!(input, Input::Device(_));
        let may_leave_home =
            matches!(input, Input::Control(..) | Input::Key(_)) && !self.app.view().can_go_back;
        let effects = self.app.handle(input, now);

        let change = self.show();
        let has_changed = change.is_some();
        if has_changed || may_have_resized {
            self.measure();
        }
        if is_frame || has_changed || !(is_poll || self.app.needs_frames()) {
            self.draw();
        }
        if may_leave_home {
            self.catch_back_button();
        }
        self.watch_for_gamepads();
        self.ask_for_frame();
        (effects, change)
    }

    /// Makes the browser's Back button close a screen, not the game.
    pub fn catch_back_button(&mut self) {
        if self.app.view().can_go_back && !self.has_back_entry {
            self.has_back_entry = push_state(0, "").is_ok();
        }
    }

    fn watch_for_gamepads(&mut self) {
        let is_wanted = self.app.welcomes_gamepads();
        if std::mem::replace(&mut self.watches_for_gamepads, is_wanted) == is_wanted {
            return;
        }
        let window: Element = global("window").unchecked_into();
        if is_wanted {
            window.listen("gamepadconnected", &self.on_gamepad);
            // One look finds a pad that was connected in the meantime.
            self.has_gamepad = true;
        } else {
            window.stop_listening("gamepadconnected", &self.on_gamepad);
        }
    }

    pub fn ask_for_frame(&mut self) {
        if !self.awaits_frame && (self.has_gamepad || self.app.needs_frames()) {
            self.awaits_frame = true;
            request_frame(&self.on_frame);
        }
    }

    fn show(&mut self) -> Option<Change> {
        let view = self.app.view();
        if self.shown.0 == view.html && self.shown.1 == view.theme {
            return None;
        }
        let focused = property(&global("document"), "activeElement");
        self.shown = (view.html.clone(), view.theme);
        if let Some(root) = find("html") {
            morph::set(&root, "lang", if view.lang == Lang::Zh { "zh-CN" } else { "en" });
            morph::set(&root, "data-theme", view.theme);
        }
        if let Some(app) = find("#app") {
            morph::into(&app, &view.html);
        }
        if let Some(holder) = find("#canvas:empty") {
            holder.append(&self.canvas.element);
        }
        Some(Change { took_focus: focused.is_truthy() && !flag(&focused, "isConnected") })
    }

    fn measure(&mut self) {
        if let Some(stage) = find(".stage") {
            let rect = stage.rect();
            self.room = (rect.width(), rect.height());
        }
    }

    fn draw(&mut self) {
        if let Some(scene) = self.app.scene() {
            // A move to another monitor changes the ratio, and fires no event.
            let ratio = global("devicePixelRatio").as_f64().unwrap_or(1.0);
            self.canvas.draw(&scene, Room { width: self.room.0, height: self.room.1, ratio });
        }
    }
}
