//! The fewest steps that a win could still take: those of the shortest tour of the food that is
//! left, and on to an exit, if nothing but walls were in the way.
//!
//! It is never too high, and falls by at most 1 with a step, so the search that it guides is exact.

use std::collections::VecDeque;

use crate::engine::item::WALL;
use crate::engine::level::Tile;
use crate::engine::{Board, Cell, Dir, Food, Game};

/// The table of tours doubles with each food. Leaving some out only makes a tour shorter.
const MOST_STOPS: usize = 10;
const FAR: u32 = u32::MAX / 2;

#[derive(Default)]
pub(super) struct Estimate {
    /// The foods that must be eaten, each with the steps to it from every cell.
    stops: Vec<(Food, Vec<u32>)>,
    /// The steps to the nearest exit from every cell, if one must be reached.
    to_exit: Option<Vec<u32>>,
    /// For each set of stops, and each stop that is not in it, the steps from there to the end.
    tours: Vec<[u32; MOST_STOPS]>,
}

impl Estimate {
    pub fn new(game: &Game) -> Self {
        let (rules, board) = (game.rules(), game.board());
        let Some(level) = rules.level.as_deref() else { return Self::default() };
        let placed = level.twists_placed();
        if !rules.twists.specs().all(|(id, spec)| spec.keeps_distances || placed.has(id)) {
            return Self::default();
        }
        let sources = sources(board);
        let eats_all = !level.serves_food() && rules.aim().foods >= Some(level.foods());
        // A food with two ends can be eaten at either.
        let foods: Vec<_> =
            board.food.iter().filter(|food| eats_all && board.link(food.cell).is_none()).collect();
        let spread = foods.iter().step_by(foods.len().div_ceil(MOST_STOPS).max(1));
        let mut estimate = Self {
            stops: spread.map(|&&food| (food, steps_to([food.cell], board, &sources))).collect(),
            to_exit: (level.has_exit())
                .then(|| steps_to(level.cells_with(Tile::Exit), board, &sources)),
            tours: Vec::new(),
        };
        // A tour builds on those of smaller sets, which come first.
        for left in 0..1 << estimate.stops.len() {
            let mut tours = [FAR; MOST_STOPS];
            for (tour, (food, _)) in tours.iter_mut().zip(&estimate.stops) {
                *tour = estimate.tour(board.grid.index(food.cell), left);
            }
            estimate.tours.push(tours);
        }
        estimate
    }

    /// At least 1, or none if the game can no longer be won.
    pub fn steps_left(&self, game: &Game) -> Option<u32> {
        let board = game.board();
        let is_left = |(food, _): &(Food, _)| board.food_cell(food.number).is_some();
        let left = self.stops.iter().rfold(0, |set, stop| set << 1 | usize::from(is_left(stop)));
        let steps = self.tour(board.grid.index(board.snakes[0].head()), left);
        (steps < FAR).then_some(steps.max(1))
    }

    /// The steps from the cell at an index, through a set of stops, to the end.
    fn tour(&self, from: usize, left: usize) -> u32 {
        let firsts = self.stops.iter().enumerate().filter(|(stop, _)| left >> stop & 1 == 1);
        let tours =
            firsts.map(|(stop, (_, steps))| steps[from] + self.tours[left ^ 1 << stop][stop]);
        let to_exit = || self.to_exit.as_ref().map_or(0, |steps| steps[from]);
        tours.min().unwrap_or_else(to_exit).min(FAR)
    }
}

/// For each cell, those from which a step could ever end on it.
fn sources(board: &Board) -> Vec<Vec<Cell>> {
    let mut sources = vec![Vec::new(); board.grid.area()];
    for cell in board.grid.cells().filter(|&cell| board.item(cell) != Some(&WALL)) {
        for way in Dir::ALL.map(|dir| board.open_way(cell, dir)) {
            if way.barrier.is_none() {
                sources[board.grid.index(way.landing)].push(cell);
            }
            // A jump that is a food goes when it is eaten.
            if way.entered != way.landing && board.has_food(way.entered) {
                sources[board.grid.index(way.entered)].push(cell);
            }
        }
    }
    sources
}

/// For each cell, the fewest steps from there to one of `ends`.
fn steps_to(
    ends: impl IntoIterator<Item = Cell>,
    board: &Board,
    sources: &[Vec<Cell>],
) -> Vec<u32> {
    let mut steps = vec![FAR; board.grid.area()];
    let mut queue: VecDeque<_> = ends.into_iter().map(|cell| (cell, 0)).collect();
    while let Some((cell, count)) = queue.pop_front() {
        let index = board.grid.index(cell);
        if steps[index] == FAR {
            steps[index] = count;
            queue.extend(sources[index].iter().map(|&from| (from, count + 1)));
        }
    }
    steps
}
