//! A scene at a size, and the answers that several parts of the picture need from it.

use std::ops::Range;

use super::items::{Flavour, flavours};
use super::point::{Point, share};
use super::world::palette::{Colour, Inks, Palette, is_dark};
use super::{ENDING_MS, Layout, Orientation, Scene};
use crate::engine::item::Ink;
use crate::engine::{Board, Cell, Dir};

pub(super) struct Stage<'a> {
    pub scene: &'a Scene<'a>,
    pub board: &'a Board,
    pub layout: Layout,
    pub orientation: Orientation,
    pub palette: &'static Palette,
    pub inks: &'static Inks,
    /// The colours of the player's head, body and food.
    pub colours: [Colour; 3],
    /// The food nearest to the player's head.
    pub nearest_food: Option<Cell>,
    /// What sets the food on each cell apart. It is empty where all food looks alike.
    flavours: Vec<Option<Flavour>>,
}

impl<'a> Stage<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, layout: Layout) -> Self {
        let palette = scene.look.palette();
        let (board, orientation) = (scene.moment.game.board(), scene.orientation());
        let colours = scene.look.colours_in_use();
        let nearest_food = board.snakes.first().and_then(|snake| food_nearest(board, snake.head()));
        let flavours = flavours(scene);
        let inks = palette.inks;
        Self { scene, board, layout, orientation, palette, inks, colours, nearest_food, flavours }
    }

    pub(super) fn flavour(&self, cell: Cell) -> Option<Flavour> {
        self.flavours.get(self.board.grid.index(cell)).copied().flatten()
    }

    /// Where the middle of a cell is drawn.
    pub(super) fn centre(&self, cell: Cell) -> Point {
        Point::centre_of(self.orientation.screen_cell(cell))
    }

    /// Which way a direction of the board is drawn.
    pub(super) fn way(&self, dir: Dir) -> Point {
        self.orientation.screen_dir(dir).into()
    }

    pub(super) fn ink(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Food => self.colours[2],
            Ink::Leaf => self.inks.leaf,
            Ink::Wall => self.inks.wall,
            Ink::Stone => self.inks.stone,
            Ink::Gold => self.inks.gold,
            Ink::Magic => self.inks.magic,
            Ink::Danger => self.inks.danger,
            Ink::Dark => self.inks.dark,
            Ink::Light => self.inks.light,
        }
    }

    /// How far the crash or the win has played out. With reduced motion it is over at once.
    pub(super) fn ending(&self) -> f32 {
        let plays = self.scene.moment.game.outcome().is_some() && !self.scene.reduced_motion;
        if plays { share(self.scene.since_end / ENDING_MS) } else { 1.0 }
    }

    /// Milliseconds into a cycle of blinks or the like. With reduced motion it stays at `start`.
    pub(super) fn cycle(&self, period: u32, start: u32) -> f32 {
        let time = if self.scene.reduced_motion { 0 } else { self.now() as u64 };
        ((time + u64::from(start)) % u64::from(period)) as f32
    }

    /// The angle, in degrees, of something that goes round once in each period.
    pub(super) fn spin(&self, period: u32) -> f32 {
        360.0 * self.cycle(period, 0) / period as f32
    }

    /// Goes from 0 to 1, to -1 and back in each period.
    pub(super) fn swing(&self, period: u32) -> f32 {
        self.spin(period).to_radians().sin()
    }

    /// Milliseconds since something happened, given the game's time then.
    pub(super) fn age(&self, time: u64) -> f32 {
        if self.is_long_past(time) {
            return f32::INFINITY;
        }
        self.scene.since_step.unwrap_or((self.now() - time as f64) as f32)
    }

    /// The ages that something has from the last step to the next, which may never come.
    pub(super) fn ages_this_tick(&self, time: u64) -> Range<f32> {
        let game = self.scene.moment.game;
        let youngest =
            if self.is_long_past(time) { f32::INFINITY } else { (game.elapsed() - time) as f32 };
        let is_held = game.outcome().is_some() || self.scene.since_step.is_some();
        youngest..youngest + if is_held { ENDING_MS } else { game.tick() as f32 }
    }

    /// With reduced motion everything is. Where steps wait for the player, all but the last is.
    fn is_long_past(&self, time: u64) -> bool {
        self.scene.reduced_motion
            || (self.scene.since_step.is_some() && time < self.scene.moment.game.elapsed())
    }

    /// The game's time, which runs on for as long as an ending plays.
    pub(super) fn now(&self) -> f64 {
        self.scene.moment.time() + f64::from(self.scene.since_end.min(ENDING_MS))
    }

    /// A colour that shows up on another.
    pub(super) fn ink_on(&self, colour: Colour) -> Colour {
        if is_dark(colour) { self.inks.light } else { self.inks.dark }
    }
}

pub(super) fn food_nearest(board: &Board, cell: Cell) -> Option<Cell> {
    let cells = board.food.iter().map(|food| food.cell);
    cells.min_by_key(|&food| board.grid.distance(cell, food))
}
