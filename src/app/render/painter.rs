//! Works out which cells a frame must repaint: those whose view changed, and those that a moving
//! part touches now or touched last time.

use super::cell_view::{CellView, FULL_LIGHT};
use super::draw_list::{Depth, DrawList, Shape};
use super::snake::easing::Easing;
use super::snake::ending;
use super::snake::snake_pose::SnakePose;
use super::stage::Stage;
use super::world::wall::Joins;
use super::{Layout, Look, Orientation, Scene, items};
use crate::engine::twists::TwistSet;
use crate::engine::{Cell, Dir, MAX_SNAKES};

#[derive(Default)]
pub struct Painter {
    setting: Option<Setting>,
    scene_id: u32,
    /// Stands for the steps and the route when the views were last brought up to date.
    surveyed: Option<u64>,
    views: Vec<CellView>,
    easings: [Option<Easing>; MAX_SNAKES],
    list: DrawList,
}

/// All that a cell's pixels depend on, besides its view. While this stays the same, what is on
/// the canvas can be built on, even for another game.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    look: Look,
    layout: Layout,
    orientation: Orientation,
    twists: TwistSet,
    snakes: usize,
    has_ghost: bool,
}

impl Painter {
    /// Forgets what is on the canvas, so that the next frame paints all of it.
    pub fn invalidate(&mut self) {
        self.setting = None;
    }

    /// The shapes that turn the last frame into this one, in layers from the bottom up.
    pub fn paint(&mut self, scene: &Scene, layout: Layout) -> &[Vec<Shape>] {
        let stage = &Stage::new(scene, layout);
        self.forget_what_is_outdated(stage);
        self.list.begin();
        let mut figures = Vec::new();
        for (index, easing) in self.easings.iter_mut().enumerate().take(stage.board.snakes.len()) {
            let mut figure = SnakePose::new(stage, &scene.moment, index, false);
            Easing::follow(easing, &mut figure, scene.moment.time());
            ending::draw(stage, &mut self.list, &figure);
            figures.push(figure);
        }
        if let Some(ghost) = &scene.ghost {
            for index in 0..ghost.game.board().snakes.len() {
                figures.push(SnakePose::new(stage, ghost, index, true));
            }
        }
        for figure in &figures {
            figure.draw_ends(stage, &mut self.list);
        }
        items::stir_food(stage, &mut self.list);

        let state = Some(fingerprint(scene));
        if std::mem::replace(&mut self.surveyed, state) != state {
            self.survey(stage, &figures);
        }
        let grid = stage.orientation.screen_grid();
        while let Some((x, y)) = self.list.next_stale() {
            if (0..grid.width.into()).contains(&x) && (0..grid.height.into()).contains(&y) {
                let cell = stage.orientation.board_cell(Cell::new(x as u8, y as u8));
                self.views[stage.board.grid.index(cell)].draw(
                    stage,
                    &mut self.list,
                    &figures,
                    cell,
                );
            } else {
                self.list.depth = Depth::Border;
                self.list.ground(x, y);
            }
        }
        &self.list.layers
    }

    fn forget_what_is_outdated(&mut self, stage: &Stage) {
        let (scene, grid) = (stage.scene, stage.board.grid);
        if std::mem::replace(&mut self.scene_id, scene.scene_id) != scene.scene_id {
            (self.surveyed, self.easings) = (None, [None; MAX_SNAKES]);
        }
        let setting = Some(Setting {
            look: scene.look,
            layout: stage.layout,
            orientation: stage.orientation,
            twists: scene.moment.game.rules().twists,
            snakes: stage.board.snakes.len(),
            has_ghost: scene.ghost.is_some(),
        });
        if self.setting != setting {
            (self.setting, self.surveyed) = (setting, None);
            self.views = vec![CellView::default(); grid.area()];
            self.list.start_afresh(stage.orientation.screen_grid());
        }
    }

    /// Brings the views up to date, and has those that changed repainted.
    fn survey(&mut self, stage: &Stage, figures: &[SnakePose]) {
        let (game, grid) = (stage.scene.moment.game, stage.board.grid);
        // The lights come on at the end, to show the whole snake.
        let light = if game.outcome().is_none() { game.sight().light() } else { None };
        let arrows = route_arrows(stage);
        for (index, known) in self.views.iter_mut().enumerate() {
            let cell = grid.cell(index);
            let mut strands: u64 = 0;
            for figure in figures {
                for segment in &figure.still_segments(cell) {
                    let code = segment.map_or(0, |segment| figure.strand(segment).code());
                    strands = strands.rotate_left(7) ^ code;
                }
            }
            let view = CellView {
                piece: stage.board.piece(cell),
                joins: Joins::of(stage, cell),
                light: light.as_ref().map_or(FULL_LIGHT, |lit| lit.strength(cell).min(FULL_LIGHT)),
                arrow: arrows[index],
                strands,
            };
            if *known != view {
                *known = view;
                self.list.repaint(stage.orientation.screen_cell(cell), 1);
            }
        }
    }
}

/// A number that changes, within a take, whenever a view may have.
fn fingerprint(scene: &Scene) -> u64 {
    let ghost_steps = scene.ghost.as_ref().map_or(0, |ghost| ghost.game.steps());
    let mut number = u64::from(scene.moment.game.steps()) << 32 | u64::from(ghost_steps);
    for cell in scene.route {
        number =
            number.wrapping_mul(65_599) ^ (1 << 16 | u64::from(cell.x) << 8 | u64::from(cell.y));
    }
    number
}

/// For each cell, the way that the route first leaves it.
fn route_arrows(stage: &Stage) -> Vec<Option<Dir>> {
    let (board, route) = (stage.board, stage.scene.route);
    let mut arrows = vec![None; board.grid.area()];
    let (mut before, mut way) = (board.snakes[0].head(), None);
    for (place, &cell) in route.iter().enumerate() {
        // The last cell has no way out, and shows the way in.
        let (from, to) = route.get(place + 1).map_or((before, cell), |&next| (cell, next));
        for dir in Dir::ALL {
            way = if board.next(from, dir) == Some(to) { Some(dir) } else { way };
        }
        let arrow = &mut arrows[board.grid.index(cell)];
        (*arrow, before) = (arrow.or(way), cell);
    }
    arrows
}
