//! Food moves at half the snake's speed, diagonally where it can, and bounces off what is in its way.

use super::kit::moving_food::try_move;
use super::{Group, Notes, Spec, Twist};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dice, Dir, DirSet, text};

pub static SPEC: Spec = Spec {
    id: 14,
    name: "drift",
    group: Group::Food,
    title: text!("Drift", "漂移"),
    blurb: text!(
        "Food floats about and bounces. Head it off.",
        "食物会四处飘动、反弹，看准了再拦截。"
    ),
    icon: "M17 4a3 3 0 1 0 .01 0M3 10l6 10 5-8",
    begin: |_, _, dice| Box::new(Drift { dice, courses: Vec::new() }),
    ..Spec::DEFAULT
};

static BOUNCE: Sound = Sound(&[Tone::new(620, 830, 20)]);
/// With more foods than this, their bounces would be a din.
const MOST_HEARD: usize = 3;

/// A food's direction across, and its direction up or down.
type Course = [Dir; 2];

#[derive(Clone)]
struct Drift {
    dice: Dice,
    /// Each food's number and course, in the order of the board's food.
    courses: Vec<(u32, Course)>,
}

/// Moves a food, and gives its course after any bounce.
fn advance(board: &mut Board, cell: Cell, [across, down]: Course) -> Course {
    let (back, up) = (across.opposite(), down.opposite());
    let is_clear = |dir| board.grid.neighbour(cell, dir).is_some_and(|next| board.is_free(next));
    // It bounces off whichever side is in its way.
    let bounces =
        if is_clear(across) { [[across, up], [back, down]] } else { [[back, down], [across, up]] };
    for course @ [x, y] in [[across, down], bounces[0], bounces[1], [back, up]] {
        if try_move(board, cell, (x.offset().0, y.offset().1)) {
            return course;
        }
    }
    // In a corridor it goes straight.
    for (dir, course) in
        [(across, [across, down]), (down, [across, down]), (back, [back, down]), (up, [across, up])]
    {
        if try_move(board, cell, dir.offset()) {
            return course;
        }
    }
    [across, down]
}

impl Twist for Drift {
    fn settle(&mut self, board: &mut Board) {
        // Both lists are in the order of the foods' numbers.
        let mut food = board.food.iter().peekable();
        self.courses.retain(|&(number, _)| food.next_if(|food| food.number == number).is_some());
        let known = self.courses.len();
        for new in food {
            let mut roll = self.dice.roll(new.number);
            let course =
                [[Dir::Left, Dir::Right], [Dir::Up, Dir::Down]].map(|dirs| dirs[roll.below(2)]);
            self.courses.push((new.number, course));
        }
        if board.step.is_multiple_of(2) {
            board.survey();
            board.extra_cost += 2 * known;
            for (index, (_, course)) in self.courses[..known].iter_mut().enumerate() {
                let before = *course;
                *course = advance(board, board.food[index].cell, before);
                if *course != before && known <= MOST_HEARD {
                    board.play(&BOUNCE);
                }
            }
        }
    }

    fn list(&self, board: &Board) -> Option<(&'static str, Vec<(Cell, DirSet)>)> {
        let entry = |&(number, course): &(u32, Course)| {
            Some((board.food_cell(number)?, DirSet::from_iter(course)))
        };
        Some(("drift", self.courses.iter().filter_map(entry).collect()))
    }

    fn note(&self, board: &Board, notes: &mut Notes) {
        notes.number(board.step % 2);
        notes.list(self.courses.iter().flat_map(|&(_, course)| course), |notes, dir| {
            notes.number(dir as u32)
        });
    }
}
