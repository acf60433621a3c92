//! Works out which cells a frame must repaint: those whose tile changed, and those that a moving
//! part touches now or touched last time.

use super::body::Strand;
use super::easing::Easing;
use super::figure::Figure;

use super::sheet::{Shape, Sheet};
use super::stage::Stage;
use super::tile::{FULL_LIGHT, Tile, draw_border};
use super::{Layout, Look, Scene, ending, items};
use crate::engine::twists::TwistSet;
use crate::engine::{Cell, Dir, Grid, MAX_SNAKES};

#[derive(Default)]
pub struct Painter {
    setting: Option<Setting>,
    take: u32,
    /// Whether the last frame left marks, which may lie over the border.
    has_marks: bool,
    /// The game's step and the ghost's, and the route, when the tiles were last looked over.
    surveyed: Option<(u32, Option<u32>)>,
    route: Vec<Cell>,
    tiles: Vec<Tile>,
    stale: StaleCells,
    easings: [Easing; MAX_SNAKES],
    sheet: Sheet,
}

/// All that a cell's pixels depend on, besides its tile. While this stays the same, what is on
/// the canvas can be built on, even for another game.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    look: Look,
    layout: Layout,
    grid: Grid,
    twists: TwistSet,
    snakes: usize,
    has_ghost: bool,
}

/// A set of cells that costs nothing for those that are not in it.
#[derive(Default)]
struct StaleCells {
    listed: Vec<usize>,
    is_listed: Vec<bool>,
}

impl StaleCells {
    fn add(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_listed[index], true) {
            self.listed.push(index);
        }
    }

    fn take(&mut self) -> Option<usize> {
        let index = self.listed.pop()?;
        self.is_listed[index] = false;
        Some(index)
    }
}

impl Painter {
    /// Forgets what is on the canvas, so that the next frame paints all of it.
    pub fn invalidate(&mut self) {
        self.setting = None;
    }

    /// The shapes that turn the last frame into this one.
    pub fn paint(&mut self, scene: &Scene, layout: Layout) -> impl Iterator<Item = &Shape> {
        let stage = Stage::new(scene, layout);
        let grid = stage.board.grid;
        if std::mem::replace(&mut self.take, scene.take) != scene.take {
            (self.surveyed, self.easings) = Default::default();
        }
        let setting = Some(Setting {
            look: scene.look,
            layout,
            grid,
            twists: scene.moment.game.rules().twists,
            snakes: stage.board.snakes.len(),
            has_ghost: scene.ghost.is_some(),
        });
        let is_fresh = std::mem::replace(&mut self.setting, setting) != setting;
        if is_fresh {
            self.start_afresh(grid);
        }
        let figures = self.figures(&stage);
        let steps = Some((stage.board.step, scene.ghost.map(|ghost| ghost.game.steps())));
        if std::mem::replace(&mut self.surveyed, steps) != steps || self.route != scene.route {
            self.survey(&stage, &figures);
        }

        self.sheet.touched.iter().for_each(|&cell| self.stale.add(grid.index(cell)));
        self.sheet.begin(grid);
        let has_marks = self.draw_moving(&stage, &figures);
        self.sheet.touched.iter().for_each(|&cell| self.stale.add(grid.index(cell)));

        self.sheet.hold_still();
        while let Some(index) = self.stale.take() {
            self.tiles[index].draw(&stage, &mut self.sheet, &figures, grid.cell(index));
        }
        if std::mem::replace(&mut self.has_marks, has_marks) || has_marks || is_fresh {
            draw_border(&stage, &mut self.sheet);
        }
        self.sheet.shapes()
    }

    fn start_afresh(&mut self, grid: Grid) {
        self.surveyed = None;
        self.tiles = vec![Tile::default(); grid.area()];
        self.stale =
            StaleCells { listed: (0..grid.area()).collect(), is_listed: vec![true; grid.area()] };
        self.sheet.touched.clear();
    }

    fn figures<'a>(&mut self, stage: &Stage<'a>) -> Vec<Figure<'a>> {
        let scene = stage.scene;
        let mut figures = Vec::new();
        for (moment, is_ghost) in [(Some(&scene.moment), false), (scene.ghost.as_ref(), true)] {
            let Some(moment) = moment else { continue };
            for index in 0..moment.game.board().snakes.len() {
                let mut figure = Figure::new(stage, moment, index, is_ghost);
                if !is_ghost {
                    self.easings[index].follow(&mut figure, moment.time());
                }
                figures.push(figure);
            }
        }
        figures
    }

    /// Says whether there are marks.
    fn draw_moving(&mut self, stage: &Stage, figures: &[Figure]) -> bool {
        let mut has_marks = stage.scene.moment.game.outcome().is_some();
        for figure in figures {
            figure.draw_ends(stage, &mut self.sheet);
            if !figure.skin.is_ghost {
                ending::draw(stage, &mut self.sheet, figure);
                has_marks |= !figure.snake.is_alive();
            }
        }
        items::stir_food(stage, &mut self.sheet);
        has_marks
    }

    /// Brings the tiles up to date, and notes those that changed.
    fn survey(&mut self, stage: &Stage, figures: &[Figure]) {
        let (game, grid) = (stage.scene.moment.game, stage.board.grid);
        // The lights come on at the end, to show the whole snake.
        let light = game.sight().light().filter(|_| game.outcome().is_none());
        stage.scene.route.clone_into(&mut self.route);
        let route = route_strands(stage);
        for (index, cell) in grid.cells().enumerate() {
            let mut strands: u64 = 0;
            for figure in figures {
                for segment in figure.still_segments(cell) {
                    let code = segment.map_or(0, |segment| figure.strand(segment).code());
                    strands = strands.rotate_left(7) ^ code;
                }
            }
            let tile = Tile {
                piece: stage.board.piece(cell),
                light: light.as_ref().map_or(FULL_LIGHT, |lit| lit.strength(cell).min(FULL_LIGHT)),
                route: route.get(index).copied().flatten(),
                strands,
            };
            if std::mem::replace(&mut self.tiles[index], tile) != tile {
                self.stale.add(index);
            }
        }
    }
}

/// The way that the route first goes through each cell.
fn route_strands(stage: &Stage) -> Vec<Option<Strand>> {
    let (board, route) = (stage.board, stage.scene.route);
    let way = |from, to| Dir::ALL.into_iter().find(|&dir| board.next(from, dir) == Some(to));
    let mut strands = vec![None; if route.is_empty() { 0 } else { board.grid.area() }];
    let mut before = board.snakes[0].head();
    for (place, &cell) in route.iter().enumerate() {
        if let Some(from) = way(before, cell) {
            let to = route.get(place + 1).and_then(|&next| way(cell, next)).unwrap_or(from);
            strands[board.grid.index(cell)].get_or_insert(Strand { from, to, jumps: [false; 2] });
        }
        before = cell;
    }
    strands
}
