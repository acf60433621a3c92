//! In a timed or endless match, a snake that crashes turns into scraps, and comes back elsewhere.

use std::iter::successors;

use super::start::StartPose;
use crate::engine::item::Role;
use crate::engine::status::SHIELDED;
use crate::engine::{Board, Cell, Dir, Game, Match, Roll, SAFE_STEPS};

/// How long a snake is gone.
const GONE_MS: u32 = 2000;
/// How long it is shielded once it is back.
const SHIELD_MS: u32 = 3000;
/// The places that are tried for each [`Berth`] on one step.
const TRIES: usize = 32;

/// The room that a snake asks for when it comes back.
struct Berth {
    /// The most cells that are laid at once. A longer snake grows out of them.
    body: usize,
    /// The clear cells in front of its head.
    ahead: usize,
    /// The least distance from its body to another head.
    gap: u32,
}

/// From the best to the least that will do. With none of them, the snake waits another step.
const BERTHS: [Berth; 3] = [
    Berth { body: 5, ahead: 12, gap: 10 },
    Berth { body: 3, ahead: 5, gap: 6 },
    Berth { body: 1, ahead: 2, gap: SAFE_STEPS + 1 },
];

impl Game {
    /// The steps until a seat's snake is due back, while it is gone. On a crowded board it may be late.
    pub fn returns_in(&self, seat: usize) -> Option<u32> {
        Some(self.board.snakes[seat].due_back?.saturating_sub(self.board.step).max(1))
    }

    /// Turns every other cell of each snake that has crashed into a scrap.
    pub(super) fn clear_away(&mut self) {
        let first_seat = match self.rules.match_kind {
            Match::Last => return,
            Match::Timed => 0,
            Match::Endless => 1,
        };
        let due_back = self.step_after(GONE_MS);
        let mut scraps = Vec::new();
        for snake in &mut self.board.snakes[first_seat..] {
            if !snake.is_alive() && !snake.is_gone() {
                snake.leave(due_back);
                scraps.extend(snake.cells().step_by(2).map(|cell| (cell, snake.seat)));
            }
        }
        self.board.extra_cost += 2 * scraps.len();
        for (cell, seat) in scraps {
            self.board.drop_scrap(cell, seat);
        }
    }

    /// Puts the snakes that are due back on the board.
    pub(super) fn bring_back(&mut self) {
        let (players, step) = (self.rules.players, self.board.step);
        for seat in 0..players {
            if self.board.snakes[seat].due_back.is_none_or(|due| due > step)
                || self.board.is_rehearsal
            {
                continue;
            }
            self.board.survey();
            self.board.extra_cost += TRIES * players;
            let mut roll = self.comeback_dice.roll(step * players as u32 + seat as u32);
            let find = |berth: &Berth| berth.find(&self.board, self.rules.length, &mut roll);
            if let Some(pose) = BERTHS.iter().find_map(find) {
                self.put_back(seat, &pose);
            }
        }
    }

    fn put_back(&mut self, seat: usize, (cells, heading): &StartPose) {
        let shield_ends = self.step_after(SHIELD_MS);
        cells.iter().for_each(|&cell| self.board.empty(cell));
        let snake = &mut self.board.snakes[seat];
        snake.lie_on(cells, *heading);
        snake.growth = (self.rules.length - cells.len()) as u32;
        snake.born = self.board.elapsed;
        snake.statuses.set(&SHIELDED, shield_ends);
        self.serve_food();
    }

    /// In a crowd the first life is shielded too, since a player must first find the others.
    pub(super) fn shield_starts(&mut self) {
        if self.rules.is_crowd() && self.rules.match_kind != Match::Last {
            let ends = self.step_after(SHIELD_MS);
            self.board.snakes.iter_mut().for_each(|snake| snake.statuses.set(&SHIELDED, ends));
        }
    }

    /// The first step by which this much more time will have passed, at the present tick.
    fn step_after(&self, ms: u32) -> u32 {
        self.board.step + ms.div_ceil(self.tick)
    }
}

impl Berth {
    fn find(&self, board: &Board, length: usize, roll: &mut Roll) -> Option<StartPose> {
        let length = length.min(self.body);
        (0..TRIES).find_map(|_| {
            let head = board.grid.cell(roll.below(board.grid.area()));
            let heading = Dir::ALL[roll.below(4)];
            // Where the edges join, a row can be shorter than the body.
            let behind = |&cell: &Cell| {
                board.grid.neighbour(cell, heading.opposite()).filter(|&next| next != head)
            };
            let cells: Vec<_> = successors(Some(head), behind).take(length).collect();
            let fits = cells.len() == length
                && cells.iter().all(|&cell| self.suits_body(board, cell))
                && self.is_clear_ahead(board, head, heading);
            fits.then_some((cells, heading))
        })
    }

    /// Plain food gives way, or a board that is full of it would have no room.
    fn suits_body(&self, board: &Board, cell: Cell) -> bool {
        let is_fiery = |near| matches!(board.role(near), Some(Role::Hazard(_) | Role::Warning));
        board.living().all(|snake| board.grid.distance(snake.head(), cell) >= self.gap)
            && matches!(board.role(cell), None | Some(Role::Food))
            && board.is_open(cell)
            && !board.may_divert(cell)
            && !board.has_body(cell)
            && !board.grid.ring(cell).into_iter().flatten().any(is_fiery)
            && !board.is_near_head(cell, SAFE_STEPS)
    }

    fn is_clear_ahead(&self, board: &Board, head: Cell, heading: Dir) -> bool {
        let onward = |&cell: &Cell| {
            let way = board.way(cell, heading);
            let is_safe = way.crash().is_none()
                && board.role(way.entered) != Some(Role::Warning)
                && !board.has_body(way.landing);
            is_safe.then_some(way.landing)
        };
        successors(Some(head), onward).nth(self.ahead).is_some()
    }
}
