//! Keeps the document and the canvas in step with the app.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, HtmlCanvasElement};

use super::browser::{callback, document, find, window};
use super::canvas::Canvas;
use super::{events, morph};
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
    /// The address that the app last saw or set.
    pub address: String,
    /// The `data-focus` of what was last given the focus.
    pub focused: Option<String>,
    element: HtmlCanvasElement,
    on_frame: Function,
    /// The HTML and theme that are on show.
    shown: (String, &'static str),
    /// The room for the board, in CSS pixels.
    room: (f64, f64),
}

impl Page {
    pub fn new(app: App) -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        events::on(&element, "contextrestored", events::look_again);
        Some(Self {
            app,
            canvas: Canvas::new(element.clone())?,
            audio: None,
            awaits_frame: false,
            // One look finds a pad that was connected before the game loaded.
            has_gamepad: true,
            has_back_entry: false,
            address: String::new(),
            focused: None,
            element,
            on_frame: callback(super::frame),
            shown: (String::new(), ""),
            room: (0.0, 0.0),
        })
    }

    /// Returns the effects to perform, and whether the document has changed.
    pub fn handle(&mut self, input: Input, now: Now) -> (Vec<Effect>, bool) {
        let (is_frame, is_poll) =
            (matches!(input, Input::Frame), matches!(input, Input::Gamepad(_)));
        let may_have_resized = matches!(input, Input::Device(_));
        let could_go_back = self.app.view().can_go_back;
        let is_by_hand = matches!(input, Input::Control(..) | Input::Key(_) | Input::Back);
        let effects = self.app.handle(input, now);

        let has_changed = self.show();
        if has_changed || may_have_resized {
            self.measure();
        }
        if is_frame || has_changed || !(is_poll || self.app.needs_frames()) {
            self.draw();
        }
        let has_left_home = is_by_hand && !could_go_back;
        if has_left_home {
            self.catch_back_button();
        }
        self.ask_for_frame();
        (effects, has_changed)
    }

    /// Makes the browser's Back button close a screen, not the game.
    pub fn catch_back_button(&mut self) {
        if self.app.view().can_go_back && !self.has_back_entry {
            let pushed =
                window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
            self.has_back_entry = pushed.is_ok();
        }
    }

    pub fn ask_for_frame(&mut self) {
        if !self.awaits_frame && (self.has_gamepad || self.app.needs_frames()) {
            self.awaits_frame = window().request_animation_frame(&self.on_frame).is_ok();
        }
    }

    fn show(&mut self) -> bool {
        let view = self.app.view();
        if self.shown.0 == view.html && self.shown.1 == view.theme {
            return false;
        }
        self.shown = (view.html.clone(), view.theme);
        if let Some((root, app)) = find("html").zip(find("#app")) {
            morph::set(&root, "lang", if view.lang == Lang::Zh { "zh-CN" } else { "en" });
            morph::set(&root, "data-theme", view.theme);
            morph::into(&app, &view.html);
        }
        if let Some(holder) = find("#canvas:empty") {
            let _ = holder.append_child(&self.element);
        }
        true
    }

    fn measure(&mut self) {
        if let Some(stage) = find(".stage") {
            let rect = stage.get_bounding_client_rect();
            self.room = (rect.width(), rect.height());
        }
    }

    fn draw(&mut self) {
        if let Some(scene) = self.app.scene() {
            // A move to another monitor changes the ratio, and fires no event.
            self.canvas.fit(self.room.0, self.room.1, window().device_pixel_ratio());
            self.canvas.draw(&scene);
        }
    }
}
