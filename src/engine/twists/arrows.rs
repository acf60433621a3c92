//! Each turn leaves an arrow. A head that crosses it later is sent that way and uses it up, and one
//! that meets it head-on crashes.

use super::{Group, Placed, Placing, Spec, Thing, Twist};
use crate::engine::board::way::Stage;
use crate::engine::item::{Cause, Ink, Item, Layer, Piece, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dir, DirSet, Move, Way, text};

pub static SPEC: Spec = Spec {
    id: 19,
    name: "arrows",
    group: Group::Moving,
    title: text!("Arrows", "箭头"),
    blurb: text!(
        "Each turn leaves an arrow that steers you later. Never meet one head-on.",
        "每次转弯都会留下箭头，再踩到就得顺着走，千万别迎头撞上。"
    ),
    icon: "M5 20V9h14m-4-4 4 4-4 4",
    items: &[&ARROW],
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    keeps_distances: true,
    begin: |board, _, _| begin(board, true),
    ..Spec::DEFAULT
};

/// The characters are those of the keys that steer.
static PLACED: Thing = Thing {
    blurb: text!(
        "It sends you its way, once. Never meet it head-on.",
        "踩上去就得顺着走，用过即消失，千万别迎头撞上。"
    ),
    is_mark: true,
    ..Thing::plain(
        &ARROW,
        &[
            ('W', DirSet::of(Dir::Up)),
            ('D', DirSet::of(Dir::Right)),
            ('S', DirSet::of(Dir::Down)),
            ('A', DirSet::of(Dir::Left)),
        ],
    )
};

static HIT_ARROW: Cause =
    Cause { name: "arrow", told: text!("Met an arrow head-on", "迎头撞上了箭头") };
static SWERVE: Sound = Sound(&[Tone::new(500, 750, 50)]);

static ARROW: Item = Item {
    name: text!("Arrow", "箭头"),
    field: "arrows",
    symbol: 'A',
    role: Role::Harmless,
    art: &[
        Layer::Fill(Ink::Dark, "M12 .7l9.6 13.1l-5.7-.9l.2 9.8l-4.1-2.5l-4.1 2.5l.2-9.8l-5.7 .9"),
        Layer::Fill(
            Ink::Gold,
            "M12 2.6l7.9 10.1l-5.3-1.4l.5 9.6l-3.1-2.2l-3.1 2.2l.5-9.6l-5.3 1.4z",
        ),
        Layer::Fill(Ink::Light, "M12 2.6l-7.9 10.1l5.3-1.4l2.6-2.2"),
    ],
};

#[derive(Clone)]
struct Arrows {
    /// Each snake's head and heading before the step.
    heads: Vec<(Cell, Dir)>,
    turns_leave_arrows: bool,
}

fn begin(board: &mut Board, turns_leave_arrows: bool) -> Box<dyn Twist> {
    board.add_movement_rule(Stage::Leave, follow);
    board.add_movement_rule(Stage::Arrive, oppose);
    Box::new(Arrows { heads: Vec::new(), turns_leave_arrows })
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    placed.pieces.iter().for_each(|&(cell, arrow)| board.set_mark(cell, Some(arrow)));
    begin(board, placed.is_named)
}

fn arrow_on(board: &Board, cell: Cell) -> Option<Dir> {
    board.mark(cell).filter(|mark| *mark.item == ARROW)?.dirs.iter().next()
}

fn follow(board: &Board, way: Way) -> Way {
    arrow_on(board, way.from).map_or(way, |dir| board.plain_way(way.from, dir))
}

fn oppose(board: &Board, way: Way) -> Way {
    let is_head_on = arrow_on(board, way.entered) == Some(way.dir.opposite());
    Way { barrier: way.barrier.or(is_head_on.then_some(&HIT_ARROW)), ..way }
}

impl Twist for Arrows {
    fn moved(&mut self, board: &mut Board, moves: &[Option<Move>]) {
        for (&(cell, heading), step) in self.heads.iter().zip(moves) {
            let Some(step) = step else { continue };
            if arrow_on(board, cell).is_some() {
                board.set_mark(cell, None);
                board.play(&SWERVE);
            } else if self.turns_leave_arrows
                && step.dir != heading
                && board.mark(cell).is_none()
                && board.link(cell).is_none()
            {
                board.set_mark(cell, Some(Piece::pointing(&ARROW, step.dir)));
            }
        }
    }

    fn halfway(&mut self, board: &mut Board) {
        self.settle(board);
    }

    fn settle(&mut self, board: &mut Board) {
        self.heads.clear();
        for index in 0..board.snakes.len() {
            let snake = &board.snakes[index];
            let (head, neck) = (snake.head(), snake.neck());
            self.heads.push((head, snake.heading));
            // A head that has jumped or turned round can stand on an arrow that points at its neck.
            if neck.is_some() && arrow_on(board, head) == neck {
                board.set_mark(head, None);
            }
        }
    }
}
