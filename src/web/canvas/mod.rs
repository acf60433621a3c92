//! Every canvas of the page: the board, the backdrop behind it, and the previews.
//!
//! The page calls the methods of [`Canvas`] and knows no more. If drawing throws, it drops the
//! canvas and tries a new one, so everything here must be possible to make again.

mod arena;
mod backdrop;
mod board;
mod game;
mod pen;
mod preview;
mod sheets;
mod still;
mod studio;
mod surface;

pub use studio::Studio;

use web_sys::Element;

use super::browser::{find, window};
use super::panel_room;
use crate::app::render::{Clearing, Layout, MapBox, Point, Purpose, Room, Scene, Viewport};
use backdrop::BackdropCanvas;
use game::GameCanvas;
use preview::Previews;

/// Enough to fill the menu's round corners, in CSS pixels.
const MENU_OVERLAP: f64 = 28.0;

pub struct Canvas {
    game: GameCanvas,
    backdrop: BackdropCanvas,
    previews: Previews,
    stage: Room,
    /// Where the view has left room for an arena's map.
    map: Option<MapBox>,
    clearing: Option<Clearing>,
    window: Room,
    /// The part of the window in which the backdrop can be seen.
    scenery: Room,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            game: GameCanvas::default(),
            backdrop: BackdropCanvas::new(&find("body").expect("a page has a body")),
            previews: Previews::new(),
            stage: Room::default(),
            map: None,
            clearing: None,
            window: Room::default(),
            scenery: Room::default(),
        }
    }

    /// Takes its place in the document, which has just changed or been resized.
    pub fn attach(&mut self) {
        let holder = find("#canvas");
        self.backdrop.set_hidden(holder.is_none());
        if let Some(holder) = holder.filter(|holder| !holder.has_child_nodes()) {
            self.game.put_in(&holder);
        }
        if let Some(stage) = find(".stage") {
            self.stage = room_in(&stage);
            self.map = find("#map").and_then(|map| map_box(&map, &stage));
            self.clearing = panel_room::clearing();
        }
        if let Some(root) = find("html") {
            self.window = room_in(&root);
        }
        self.scenery = self.window;
        // On an upright phone the menu covers the window's foot, so the scenery stands on the menu.
        if let Some(menu) =
            find("#home .menu").filter(|menu| room_in(menu).width >= self.window.width - 1.0)
        {
            self.scenery.height =
                (f64::from(menu.offset_top()) + MENU_OVERLAP).min(self.window.height);
        }
        self.previews.attach();
    }

    /// The room for the board, as last measured.
    pub fn room(&self) -> Room {
        self.stage
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.game.invalidate();
        self.backdrop.invalidate();
        self.previews.invalidate();
    }

    pub fn draw_previews(&mut self, scenes: &[Scene]) {
        self.previews.draw(scenes, self.window);
    }

    pub fn draw(&mut self, scene: &Scene) {
        // A move to another monitor changes the ratio, and fires no event.
        let ratio = window().device_pixel_ratio();
        let (room, grid) = (Room { ratio, ..self.stage }, scene.orientation().screen_grid());
        if scene.follows.is_some() {
            let viewport = Viewport { map: self.map, ..Viewport::new(room, Purpose::Play) };
            self.game.draw_followed(scene, viewport, self.clearing);
            return self.backdrop.set_hidden(true);
        }
        self.game.draw_whole(scene, Layout::new(room, grid, scene.look), ratio);
        self.backdrop.draw(scene.look, Room { ratio, ..self.scenery });
    }
}

/// The size that the layout gives an element, whatever a transition is doing to it.
fn room_in(element: &Element) -> Room {
    let [width, height] = [element.client_width(), element.client_height()].map(f64::from);
    Room { width, height, ratio: window().device_pixel_ratio() }
}

/// None while the box is hidden.
fn map_box(map: &Element, stage: &Element) -> Option<MapBox> {
    let [own, around] = [map, stage].map(Element::get_bounding_client_rect);
    let [x, y] = [own.left() - around.left(), own.top() - around.top()].map(|at| at.round() as f32);
    let side = map.client_width() as f32;
    (side > 0.0).then_some(MapBox { corner: Point { x, y }, side })
}
