//! Stand-ins for people. They share no code with the computer's snakes.
//!
//! A stand-in knows where its own head is, but sees all else as it was a step ago. A move lands at
//! the end of its step, so at the arena's tick of 150 ms it answers what happened 300 ms before:
//! the first whole number of steps that is 250 ms or more.

use tanchishe::engine::item::{Role, SCRAP};
use tanchishe::engine::{Board, Cell, Dice, Dir, Snake};

/// The cells in view to each side of the head, across and down: a little less than a phone shows.
const VIEW: (u8, u8) = (8, 14);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StandIn {
    /// Goes for the nearest food, and dodges only what lies on the very next cell. It never boosts,
    /// and misses one turn in five, though not at the edge.
    Beginner,
    /// Keeps out of the way of other heads and of pockets, prefers scraps, and boosts to them.
    Good,
}

pub fn is_in_view(head: Cell, cell: Cell) -> bool {
    head.x.abs_diff(cell.x) <= VIEW.0 && head.y.abs_diff(cell.y) <= VIEW.1
}

impl StandIn {
    /// The first seat's direction and boost.
    pub fn choose(self, now: &Board, seen: &Board, dice: Dice) -> (Dir, bool) {
        let (me, grid) = (&now.snakes[0], now.grid);
        let head = me.head();
        let is_good = self == Self::Good;
        if !is_good && dice.roll(now.step).below(5) == 0 && now.next(head, me.heading).is_some() {
            return (me.heading, false);
        }

        let is_scrap = |cell| seen.item(cell) == Some(&SCRAP);
        let food = seen.food.iter().map(|food| food.cell);
        let goal = (food.chain(seen.scraps.iter().map(|scrap| scrap.cell)))
            .filter(|&cell| is_in_view(head, cell) && me.index_at(cell).is_none())
            .filter(|&cell| seen.role(cell) == Some(Role::Food))
            .min_by_key(|&cell| {
                grid.distance(head, cell) * if is_good && is_scrap(cell) { 1 } else { 2 }
            })
            .unwrap_or(Cell::new(grid.width / 2, grid.height / 2));

        let danger = |cell: Option<Cell>| match cell {
            Some(cell) if !has_rival(seen, cell) => {
                u32::from(is_good) * foreseen_danger(seen, cell)
            }
            _ => 1000,
        };
        let cost = |dir| {
            let next = grid.neighbour(head, dir);
            (danger(next), next.map(|next| grid.distance(next, goal)))
        };
        let dirs = [me.heading, me.heading.clockwise(), me.heading.clockwise().opposite()];
        let dir = dirs.into_iter().min_by_key(|&dir| cost(dir)).unwrap_or(me.heading);

        let (dx, dy) = dir.offset();
        let second = grid.shift(head, (2 * dx, 2 * dy));
        let is_on_the_way = |cell| grid.distance(cell, goal) + 2 == grid.distance(head, goal);
        let is_worth_it = is_scrap(goal) && grid.distance(head, goal) > 4;
        let is_clear = cost(dir).0 + danger(second) == 0;
        (dir, is_good && is_worth_it && is_clear && second.is_some_and(is_on_the_way))
    }
}

fn rivals(board: &Board) -> impl Iterator<Item = &Snake> {
    board.living().filter(|snake| snake.seat > 0)
}

fn has_rival(board: &Board, cell: Cell) -> bool {
    rivals(board).any(|snake| snake.index_at(cell).is_some())
}

/// How likely a cell is to be taken by a head in the two steps to come, or to lead nowhere.
fn foreseen_danger(seen: &Board, cell: Cell) -> u32 {
    let grid = seen.grid;
    let threat = |snake: &Snake| {
        let reach = 2 + 2 * i32::from(snake.is_boosting());
        let (dx, dy) = snake.heading.offset();
        let is_ahead =
            (1..=reach).any(|n| grid.shift(snake.head(), (n * dx, n * dy)) == Some(cell));
        if is_ahead { 10 } else { u32::from(grid.distance(snake.head(), cell) <= reach as u32) }
    };
    let mut room = vec![cell];
    for index in 0..12 {
        let Some(&from) = room.get(index) else { return 100 };
        for next in grid.neighbours(from) {
            if !has_rival(seen, next) && !room.contains(&next) {
                room.push(next);
            }
        }
    }
    rivals(seen).map(threat).sum()
}
