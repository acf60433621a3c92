//! Each food moves the head to the other of two layers. Bodies in the other layer are harmless.

use super::{Group, Spec, Twist};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, DirSet, text};

pub static SPEC: Spec = Spec {
    id: 17,
    name: "layers",
    group: Group::Body,
    title: text!("Layers", "双层"),
    blurb: text!(
        "Each food takes you to the other layer. Pass through whatever has faded.",
        "每吃一个食物就换到另一层，变淡的身体可以直接穿过。"
    ),
    icon: "m12 4 9 5-9 5-9-5zM3 14l9 5 9-5",
    lets_bodies_cross: true,
    keeps_distances: true,
    begin: |_, _, _| Box::new(Layers { last_change: None }),
    ..Spec::DEFAULT
};

static CHANGE: Sound = Sound(&[Tone::new(330, 660, 70), Tone::new(660, 495, 90)]);

#[derive(Clone)]
struct Layers {
    /// The game's time and the seat.
    last_change: Option<(u64, usize)>,
}

impl Twist for Layers {
    fn ate(&mut self, board: &mut Board, snake: usize) {
        // A player's two snakes can eat on one step, and two changes would be none.
        let change = (board.elapsed, board.snakes[snake].seat);
        if self.last_change.replace(change) != Some(change) {
            board.team(snake).for_each(|snake| snake.enter_layer(1 - snake.layer));
            board.play(&CHANGE);
        }
    }

    fn list(&self, board: &Board) -> Option<(&'static str, Vec<(Cell, DirSet)>)> {
        let layer = board.snakes[0].layer;
        let is_faded = |&cell: &Cell| {
            board.has_body(cell)
                && board.snakes.iter().all(|snake| snake.index_in_layer(cell, layer).is_none())
        };
        Some((
            "faded",
            board.grid.cells().filter(is_faded).map(|cell| (cell, DirSet::default())).collect(),
        ))
    }

    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        Some(("layer", board.snakes[0].layer.into()))
    }
}
