//! Keeps the document and the canvas in step with the app.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::AudioContext;

use super::browser::{callback, document, find, window};
use super::canvas::Canvas;
use super::failure::{self, or_throw};
use super::{gamepads, morph};
use crate::app::{App, Effect, Input, Now};
use crate::engine::Lang;

pub struct Page {
    pub app: App,
    canvas: Canvas,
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
}

/// The document has been redrawn.
pub struct Change {
    /// Whether what had the focus is gone.
    pub took_focus: bool,
}

impl Page {
    pub fn new(app: App) -> Self {
        Self {
            app,
            canvas: Canvas::new(),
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
            self.canvas.attach();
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
            self.has_back_entry = window()
                .history()
                .and_then(|history| history.push_state(&JsValue::NULL, ""))
                .is_ok();
        }
    }

    fn watch_for_gamepads(&mut self) {
        let is_wanted = self.app.welcomes_gamepads();
        if std::mem::replace(&mut self.watches_for_gamepads, is_wanted) == is_wanted {
            return;
        }
        if is_wanted {
            _ = window().add_event_listener_with_callback("gamepadconnected", &self.on_gamepad);
            // One look finds a pad that was connected in the meantime.
            self.has_gamepad = true;
        } else {
            _ = window().remove_event_listener_with_callback("gamepadconnected", &self.on_gamepad);
        }
    }

    pub fn ask_for_frame(&mut self) {
        if !self.awaits_frame && (self.has_gamepad || self.app.needs_frames()) {
            self.awaits_frame = true;
            or_throw(window().request_animation_frame(&self.on_frame));
        }
    }

    fn show(&mut self) -> Option<Change> {
        let view = self.app.view();
        if self.shown.0 == view.html && self.shown.1 == view.theme {
            return None;
        }
        let focused = document().active_element();
        self.shown = (view.html.clone(), view.theme);
        if let Some(root) = find("html") {
            or_throw(morph::set(&root, "lang", if view.lang == Lang::Zh { "zh-CN" } else { "en" }));
            or_throw(morph::set(&root, "data-theme", view.theme));
        }
        if let Some(app) = find("#app") {
            or_throw(morph::into(&app, &view.html));
        }
        Some(Change { took_focus: focused.is_some_and(|focused| !focused.is_connected()) })
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.canvas.invalidate();
    }

    fn draw(&mut self) {
        let (scene, previews) = (self.app.scene(), self.app.previews());
        let draw = |canvas: &mut Canvas| {
            if let Some(scene) = &scene {
                canvas.draw(scene);
            }
            canvas.draw_previews(&previews);
        };
        // Firefox throws from a canvas that has lost its memory, and only a new one helps.
        if failure::tolerate(|| draw(&mut self.canvas)).is_none() {
            self.canvas = Canvas::new();
            self.canvas.attach();
            draw(&mut self.canvas);
        }
    }
}
