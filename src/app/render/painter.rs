//! Works out which cells a frame must repaint: those whose view changed, and those that a moving
//! part touches now or touched last time.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::cell_view::CellView;
use super::draw_list::{Depth, DrawList};
use super::snake::{Easing, LeapPiece, SnakePose};
use super::stage::Stage;
use super::{Layout, Look, Moment, Orientation, Scene, Shape, effects, items};
use crate::engine::twists::TwistSet;
use crate::engine::{Cell, Dir, Light};

#[derive(Default)]
pub struct Painter {
    basis: Option<Basis>,
    scene_id: u32,
    /// Stands for the steps and the route when the views were last brought up to date.
    surveyed: Option<u64>,
    views: Vec<CellView>,
    /// The pieces of still leaps, each with the index of its pose.
    leaps: Vec<(usize, LeapPiece)>,
    is_dark: bool,
    easings: Vec<Option<Easing>>,
    list: DrawList,
}

/// All that a cell's pixels depend on, besides its view. While this stays the same, what is on
/// the canvas can be built on, even for another game.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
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
        self.basis = None;
    }

    /// The shapes that turn the last frame into this one, in layers from the bottom up.
    pub fn paint(&mut self, scene: &Scene, layout: Layout) -> &[Vec<Shape>] {
        let stage = &Stage::new(scene, layout);
        self.forget_what_is_outdated(stage);
        self.list.begin();
        let mut poses = SnakePose::all(stage, &mut self.easings);
        items::draw_moving(stage, &mut self.list);
        for pose in &poses {
            effects::draw(stage, &mut self.list, pose, |_| true);
        }
        poses.retain(|pose| !pose.snake.is_gone());
        for pose in &poses {
            pose.draw_moving(stage, &mut self.list, |_| true);
        }

        let state = Some(fingerprint(scene));
        if std::mem::replace(&mut self.surveyed, state) != state {
            self.survey(stage, &poses);
        }
        let grid = stage.orientation.screen_grid();
        while let Some((x, y)) = self.list.next_stale() {
            if (0..grid.width.into()).contains(&x) && (0..grid.height.into()).contains(&y) {
                let cell = stage.orientation.board_cell(Cell::new(x as u8, y as u8));
                self.views[stage.board.grid.index(cell)].draw(stage, &mut self.list, &poses, cell);
                for (owner, piece) in self.leaps.iter().filter(|(_, piece)| piece.cell == cell) {
                    piece.draw(&mut self.list, &poses[*owner]);
                }
            } else {
                // A head may lean over a solid rim, but it slips under a joined edge or the dark.
                self.list.depth =
                    if grid.wraps || self.is_dark { Depth::Border } else { Depth::Floor };
                self.list.ground(x, y);
            }
        }
        self.list.join_wipes();
        &self.list.layers
    }

    fn forget_what_is_outdated(&mut self, stage: &Stage) {
        let (scene, grid) = (stage.scene, stage.board.grid);
        if std::mem::replace(&mut self.scene_id, scene.scene_id) != scene.scene_id {
            (self.surveyed, self.easings) = (None, Vec::new());
        }
        let basis = Some(Basis {
            look: scene.look,
            layout: stage.layout,
            orientation: stage.orientation,
            twists: scene.moment.game.rules().twists,
            snakes: stage.board.snakes.len(),
            has_ghost: scene.ghost.is_some(),
        });
        if self.basis != basis {
            (self.basis, self.surveyed) = (basis, None);
            self.views = vec![CellView::default(); grid.area()];
            self.list.start_afresh(stage.orientation.screen_grid());
        }
    }

    /// Brings the views up to date, and has those that changed repainted.
    fn survey(&mut self, stage: &Stage, poses: &[SnakePose]) {
        let (light, grid) = (light(stage), stage.board.grid);
        self.is_dark = light.is_some();
        self.leaps.clear();
        for (owner, pose) in poses.iter().enumerate() {
            self.leaps.extend(pose.still_leaps(stage).into_iter().map(|piece| (owner, piece)));
        }
        let (arrows, segments) = (route_arrows(stage), segment_hashes(stage, poses, &self.leaps));
        for (index, known) in self.views.iter_mut().enumerate() {
            let cell = grid.cell(index);
            let view = CellView::of(stage, cell, light.as_ref(), arrows[index]);
            let view = CellView { segments: segments[index], ..view };
            if *known != view {
                *known = view;
                self.list.repaint(stage.orientation.screen_cell(cell));
            }
        }
    }
}

/// What can be seen, on a dark board. The lights come on at the end, to show the whole snake.
pub(super) fn light(stage: &Stage) -> Option<Light> {
    let game = stage.scene.moment.game;
    if game.outcome().is_none() { game.sight().light() } else { None }
}

/// A number that changes, within one scene, whenever a view may have.
fn fingerprint(scene: &Scene) -> u64 {
    let mut hasher = DefaultHasher::new();
    let pulse = |moment: Moment| (moment.game.steps(), moment.game.is_mid_step());
    (pulse(scene.moment), scene.ghost.map(pulse), scene.reduced_motion).hash(&mut hasher);
    scene.route.iter().for_each(|cell| (cell.x, cell.y).hash(&mut hasher));
    hasher.finish()
}

/// For each cell, a number that changes with the look of the bodies that lie still on it.
fn segment_hashes(stage: &Stage, poses: &[SnakePose], leaps: &[(usize, LeapPiece)]) -> Vec<u64> {
    let mut hashes = vec![0_u64; stage.board.grid.area()];
    let mut add = |owner: usize, cell, code: u64| {
        let owner = poses[owner].number;
        let hash = &mut hashes[stage.board.grid.index(cell)];
        *hash = hash.wrapping_mul(65_599).wrapping_add((code << 6) + owner as u64 + 1);
    };
    for (owner, pose) in poses.iter().enumerate() {
        pose.still_codes().for_each(|(cell, code)| add(owner, cell, code));
    }
    leaps.iter().for_each(|(owner, piece)| add(*owner, piece.cell, piece.code()));
    hashes
}

/// For each cell, the way that the route first leaves it.
pub(super) fn route_arrows(stage: &Stage) -> Vec<Option<Dir>> {
    let (board, route) = (stage.board, stage.scene.route);
    let mut arrows = vec![None; board.grid.area()];
    let Some(snake) = board.snakes.first() else { return arrows };
    let (mut before, mut way) = (snake.head(), None);
    for (index, &cell) in route.iter().enumerate() {
        // The last cell has no way out, and shows the way in.
        let (from, to) = route.get(index + 1).map_or((before, cell), |&next| (cell, next));
        for dir in Dir::ALL {
            way = if board.next(from, dir) == Some(to) { Some(dir) } else { way };
        }
        let arrow = &mut arrows[board.grid.index(cell)];
        (*arrow, before) = (arrow.or(way), cell);
    }
    arrows
}
