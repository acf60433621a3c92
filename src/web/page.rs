//! Keeps the document and the canvas in step with the app.

use js_sys::Function;
use web_sys::AudioContext;

use super::browser::{callback, document, find, window};
use super::canvas::{Canvas, Studio};
use super::failure::{self, or_throw};
use super::history::History;
use super::places::{Place, Places};
use super::taps::Taps;
use super::wake_lock::WakeLock;
use super::{morph, panel_room, pictures};
use crate::app::render::Room;
use crate::app::{App, Effect, Input, Now, View};
use crate::engine::Lang;

pub struct Page {
    pub app: App,
    pub audio: Option<AudioContext>,
    pub history: History,
    pub taps: Taps,
    pub awaits_frame: bool,
    /// The indices of the gamepads that were there at the last look, if another look is due.
    pub gamepads: Option<Vec<usize>>,
    /// The `data-focus` of what was last given the focus.
    pub focused: Option<String>,
    canvas: Canvas,
    studio: Option<Studio>,
    /// The room for the board, as the app last heard of it.
    room: Room,
    shown: Option<View>,
    places: Places,
    wake_lock: Option<WakeLock>,
    on_frame: Function,
}

/// The document has been redrawn.
pub struct Change {
    /// Whether what had the focus is gone.
    pub took_focus: bool,
    /// Where the player left this screen, if they have come back to it.
    pub place: Option<Place>,
}

impl Page {
    pub fn new(app: App) -> Self {
        Self {
            app,
            audio: None,
            history: History::new(),
            taps: Taps::default(),
            awaits_frame: false,
            gamepads: Some(Vec::new()),
            focused: None,
            canvas: Canvas::new(),
            studio: None,
            room: Room::default(),
            shown: None,
            places: Places::default(),
            wake_lock: None,
            on_frame: callback(super::frame),
        }
    }

    /// Returns the effects to perform, and any change to the document.
    pub fn handle(&mut self, input: Input, now: Now) -> (Vec<Effect>, Option<Change>) {
        let (is_frame, is_poll) =
            (matches!(input, Input::Frame), matches!(input, Input::Gamepad(_)));
        let may_have_resized = matches!(input, Input::Device(_));
        let mut effects = self.app.handle(input, now);
        if is_frame {
            effects.extend(pictures::take_photos(&mut self.app, &mut self.studio, now));
        }

        let change = self.show(now, is_frame);
        // A moving arena fills the screen whatever its figures say, so nothing need be measured.
        let is_fixed =
            || self.app.view().is_moving && self.app.scene().is_some_and(|it| it.follows.is_some());
        let may_have_moved = may_have_resized || (change.is_some() && !(is_frame && is_fixed()));
        if may_have_moved {
            self.canvas.attach();
        }
        if self.room != self.canvas.room() {
            self.room = self.canvas.room();
            effects.extend(self.app.handle(Input::Room(self.room), now));
            if self.show(now, is_frame).is_some() {
                self.canvas.attach();
            }
        }
        if is_frame || change.is_some() || may_have_resized || !(is_poll || self.app.needs_frames())
        {
            self.draw();
        }
        // After the drawing, which gives the board its size.
        if may_have_moved {
            panel_room::make();
        }
        // The browser takes the lock away from a hidden page, so it is asked for again after.
        if self.app.view().is_moving && !document().hidden() {
            self.wake_lock.get_or_insert_with(WakeLock::new);
        } else {
            self.wake_lock = None;
        }
        self.ask_for_frame();
        (effects, change)
    }

    pub fn ask_for_frame(&mut self) {
        if !self.awaits_frame && (self.gamepads.is_some() || self.app.needs_frames()) {
            self.awaits_frame = true;
            or_throw(window().request_animation_frame(&self.on_frame));
        }
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.canvas.invalidate();
    }

    fn show(&mut self, now: Now, is_unasked: bool) -> Option<Change> {
        let view = self.app.view();
        if self.shown.as_ref() == Some(view) {
            return None;
        }
        let left = self.shown.replace(view.clone()).filter(|old| old.screen_id != view.screen_id);
        let place = left.and_then(|left| self.places.swap(left.screen_id, view.screen_id));
        let (root, focused) = (find("html")?, document().active_element());
        let lang = if view.lang == Lang::Zh { "zh-CN" } else { "en" };
        for (name, value) in
            [("lang", lang), ("data-theme", view.theme), ("data-world", view.world)]
        {
            or_throw(morph::set(&root, name, value));
        }
        let arrivals = or_throw(morph::into(find("#app")?.as_ref(), &view.html));
        self.taps.notice(arrivals, now.ms, is_unasked);
        Some(Change { took_focus: focused.is_some_and(|focused| !focused.is_connected()), place })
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
