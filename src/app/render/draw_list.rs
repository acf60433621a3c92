//! The shapes of one frame, and the cells that must be repainted under them.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use super::point::{Point, point};
use super::{Colour, Shape, Transform};
use crate::engine::{Cell, Grid};

pub(super) const DISC: &str = "M0 12a1 1 0 0 0 24 0A1 1 0 0 0 0 12";

/// From the bottom up.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// Where new sprites are made, before any is used.
    Sprites,
    Floor,
    Ghost,
    Item,
    Aura,
    Tail,
    Body,
    Ripples,
    Head,
    Veil,
    Border,
    Mark,
    Overlay,
}

/// The cells under a moving shape are repainted in this frame, and in the next to wipe it away.
const TWICE: u8 = 2;

/// The board and its eight neighbours, for a board whose edges join.
const COPIES: u32 = 9;
const ORIGINAL: u32 = 4;

pub(super) struct DrawList {
    pub layers: [Vec<Shape>; Depth::Overlay as usize + 1],
    pub depth: Depth,
    grid: Grid,
    /// For how many more frames each cell needs repainting. The border is a ring of cells too.
    /// It is empty where every frame paints everything.
    stale: Vec<u8>,
    /// How far through those this frame has got. Whatever is drawn before it starts is moving.
    repainted: usize,
    /// A bit for each copy of the current part that shows.
    copies: u32,
    /// The number of each sprite, by the hash of its key.
    sprites: HashMap<u64, usize>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            layers: [const { Vec::new() }; _],
            depth: Depth::Floor,
            grid: Grid::new(0, 0),
            stale: Vec::new(),
            repainted: 0,
            copies: 0,
            sprites: HashMap::new(),
        }
    }
}

impl DrawList {
    pub(super) fn start_afresh(&mut self, grid: Grid) {
        self.grid = grid;
        self.sprites.clear();
        self.stale = vec![1; (usize::from(grid.width) + 2) * (usize::from(grid.height) + 2)];
    }

    pub(super) fn begin(&mut self) {
        self.layers.iter_mut().for_each(Vec::clear);
        self.repainted = 0;
    }

    fn spoil(&mut self, x: i32, y: i32, frames: u8) {
        let index = (y + 1) * (i32::from(self.grid.width) + 2) + x + 1;
        if let Some(stale) = self.stale.get_mut(index as usize) {
            *stale = frames.max(*stale);
        }
    }

    pub(super) fn repaint(&mut self, cell: Cell) {
        self.spoil(cell.x.into(), cell.y.into(), 1);
    }

    /// Has a cell repainted as if something moved over it.
    pub(super) fn stir(&mut self, cell: Cell) {
        self.spoil(cell.x.into(), cell.y.into(), TWICE);
    }

    /// The next cell to repaint. What is drawn from now on must keep to that cell.
    pub(super) fn next_stale(&mut self) -> Option<(i32, i32)> {
        let index = self.repainted + self.stale[self.repainted..].iter().position(|&n| n > 0)?;
        self.stale[index] -= 1;
        self.repainted = index + 1;
        let row = i32::from(self.grid.width) + 2;
        Some((index as i32 % row - 1, index as i32 / row - 1))
    }

    fn push(&mut self, shape: Shape) {
        self.layers[self.depth as usize].push(shape);
    }

    fn shift(&self, copy: u32) -> Point {
        let along = |index: u32, side: u8| (index as f32 - 1.0) * f32::from(side);
        point(along(copy % 3, self.grid.width), along(copy / 3, self.grid.height))
    }

    /// Has the cells repainted that lie under a moving box, given its top left and bottom right.
    fn touch(&mut self, a: Point, b: Point) {
        // A shape that ends on a cell's edge does not touch the next cell.
        fn span(low: f32, high: f32, side: u8) -> std::ops::Range<i32> {
            ((low + 1e-4).floor() as i32).max(-1)
                ..((high - 1e-4).ceil() as i32).min(i32::from(side) + 1)
        }
        if self.repainted > 0 || self.stale.is_empty() {
            return;
        }
        for copy in if self.grid.wraps { 0..COPIES } else { ORIGINAL..ORIGINAL + 1 } {
            let (a, b) = (a + self.shift(copy), b + self.shift(copy));
            for y in span(a.y, b.y, self.grid.height) {
                for x in span(a.x, b.x, self.grid.width) {
                    self.spoil(x, y, TWICE);
                    self.copies |= 1 << copy;
                }
            }
        }
    }

    /// Starts a part that may hang over a joined edge. The result is for [`Self::end_part`].
    pub(super) fn begin_part(&mut self) -> usize {
        self.copies = 0;
        self.layers[self.depth as usize].len()
    }

    /// Repeats the part wherever it comes back onto the board.
    pub(super) fn end_part(&mut self, start: usize) {
        let end = self.layers[self.depth as usize].len();
        for copy in 0..COPIES {
            if copy != ORIGINAL && self.copies >> copy & 1 == 1 {
                self.push(Shape::Shift(self.shift(copy)));
                self.layers[self.depth as usize].extend_from_within(start..end);
                self.push(Shape::Shift(Point::default()));
            }
        }
    }

    /// Wipes a cell that is being repainted. Neighbours in a row are wiped together.
    pub(super) fn ground(&mut self, x: i32, y: i32) {
        match self.layers[self.depth as usize].last_mut() {
            Some(Shape::Ground { to, cells, .. }) if [to[0] + cells[0], to[1]] == [x, y] => {
                cells[0] += 1;
            }
            _ => self.tile([x, y], [x, y], [1, 1]),
        }
    }

    /// Joins the wipes of rows that lie exactly over one another. Nothing else is that low.
    pub(super) fn join_wipes(&mut self) {
        let mut blocks: Vec<([i32; 2], [i32; 2])> = Vec::new();
        for shape in self.layers[Depth::Floor as usize].drain(..) {
            let Shape::Ground { to: [x, y], cells: [width, _], .. } = shape else { continue };
            match blocks
                .iter_mut()
                .rfind(|(at, size)| (at[0], at[1] + size[1], size[0]) == (x, y, width))
            {
                Some((_, size)) => size[1] += 1,
                None => blocks.push(([x, y], [width, 1])),
            }
        }
        self.depth = Depth::Floor;
        blocks.into_iter().for_each(|(at, size)| self.tile(at, at, size));
    }

    pub(super) fn tile(&mut self, from: [i32; 2], to: [i32; 2], cells: [i32; 2]) {
        self.push(Shape::Ground { from, to, cells });
    }

    /// Copies a sprite, and first has `draw` make it if it is new. The key must tell apart all
    /// that `draw` can make, wherever its `centre` is, until the list starts afresh.
    pub(super) fn sprite(
        &mut self,
        key: impl Hash,
        centre: Point,
        reach: Point,
        draw: impl FnOnce(&mut Self),
    ) {
        let (hash, count) = (self.sprites.hasher().hash_one(key), self.sprites.len());
        let number = *self.sprites.entry(hash).or_insert(count);
        if number == count {
            let depth = std::mem::replace(&mut self.depth, Depth::Sprites);
            self.push(Shape::BeginSprite { number, centre, reach });
            draw(self);
            self.push(Shape::EndSprite);
            self.depth = depth;
        }
        self.touch(centre - reach, centre + reach);
        self.push(Shape::Sprite { number, centre });
    }

    /// A sprite that keeps to its cell.
    pub(super) fn cell_sprite(
        &mut self,
        key: impl Hash,
        centre: Point,
        draw: impl FnOnce(&mut Self),
    ) {
        self.sprite(key, centre, point(0.5, 0.5), draw);
    }

    /// A still shape with straight sides. Each corner is where it starts to bend, its tip, and
    /// where it is straight again.
    pub(super) fn rounded(&mut self, corners: &[[Point; 3]; 4], colour: Colour) {
        self.push(Shape::Start(corners[3][2]));
        for &[start, tip, end] in corners {
            self.push(Shape::Curve { control: start, to: start });
            if end != start {
                self.push(Shape::Curve { control: tip, to: end });
            }
        }
        self.push(Shape::Fill(colour));
    }

    pub(super) fn square(&mut self, centre: Point, reach: f32, colour: Colour) {
        self.rectangle(centre, point(reach, reach), colour);
    }

    pub(super) fn rectangle(&mut self, centre: Point, reach: Point, colour: Colour) {
        self.touch(centre - reach, centre + reach);
        self.push(Shape::Rectangle { centre, reach, colour });
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        // One that just filled its cell would be smoothed into the next, and leave specks there.
        self.fill(DISC, centre, point(2.0 * radius - 0.03, 0.0), colour);
    }

    /// Fills art whose box is square. `axis` runs the width of the box, so it turns and sizes it.
    pub(super) fn fill(&mut self, path: &'static str, centre: Point, axis: Point, colour: Colour) {
        self.art(path, facing(centre, axis), None, colour);
    }

    pub(super) fn art(
        &mut self,
        path: &'static str,
        place: Transform,
        line_width: Option<f32>,
        colour: Colour,
    ) {
        let Transform { origin, x, y } = place;
        let reach = point(x.x.abs() + y.x.abs(), x.y.abs() + y.y.abs()) * 0.5;
        self.touch(origin - reach, origin + reach);
        self.push(Shape::Art { path, place, line_width, colour });
    }

    pub(super) fn number(&mut self, value: u8, centre: Point, colour: Colour) {
        self.push(Shape::Number { value, centre, colour });
    }

    pub(super) fn text(
        &mut self,
        text: &'static str,
        centre: Point,
        size: Point,
        colour: Colour,
        outline: Option<Colour>,
    ) {
        self.push(Shape::Text { text, centre, size, colour, outline });
    }

    pub(super) fn look_from(&mut self, corner: Point, cell: f32) {
        self.push(Shape::View { corner, cell });
    }

    /// Draws an outline with a line of some colour and width, and then fills it. Each run has an
    /// odd number of points, and a curve is fitted through every three.
    pub(super) fn trace(
        &mut self,
        runs: &[Vec<Point>],
        line: Option<(Colour, f32)>,
        fill: Option<Colour>,
    ) {
        let margin = point(0.5, 0.5) * line.map_or(0.0, |(_, width)| width);
        for (index, run) in runs.iter().enumerate() {
            self.push(if index == 0 { Shape::Start(run[0]) } else { Shape::Skip(run[0]) });
            for &[from, middle, to] in run.array_windows().step_by(2) {
                let control = middle * 2.0 - (from + to) * 0.5;
                self.touch(from.min(control).min(to) - margin, from.max(control).max(to) + margin);
                self.push(Shape::Curve { control, to });
            }
        }
        if let Some((colour, width)) = line {
            self.push(Shape::Stroke { width, colour });
        }
        if let Some(colour) = fill {
            self.push(Shape::Fill(colour));
        }
    }
}

/// The place for a square box whose width runs along `axis`.
pub(super) fn facing(centre: Point, axis: Point) -> Transform {
    Transform { origin: centre, x: axis, y: axis.clockwise() }
}

/// The place for a square box that is not turned.
pub(super) fn upright(centre: Point, size: f32) -> Transform {
    facing(centre, point(size, 0.0))
}
