//! Why a goal cannot be met. Bodies are left out, so a goal that passes may still be out of reach:
//! only the solver can tell.

use crate::engine::item::{Role, WALL};
use crate::engine::level::Tile;
use crate::engine::{Board, Cell, Dir, Game, Lang, Level, Rules, SHUT_EXIT, Start, Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hindrance {
    /// The cell at fault, if there is one.
    pub cell: Option<Cell>,
    text: Text,
    /// The numbers in the text.
    values: [u32; 2],
}

impl Hindrance {
    /// The text gets the cell's row as `{0}`, and its column as `{1}`.
    pub(crate) fn at(cell: Cell, text: Text) -> Self {
        Self { cell: Some(cell), text, values: [cell.y, cell.x].map(|n| u32::from(n) + 1) }
    }

    pub fn message(&self, lang: Lang) -> String {
        self.text.fill(lang, &[&self.values[0], &self.values[1]])
    }
}

const FOOD_CUT_OFF: Text = text!(
    "The snake cannot get to the food in row {0}, column {1}.",
    "蛇到不了第 {0} 行第 {1} 列的食物。"
);
const EXIT_CUT_OFF: Text = text!(
    "The snake cannot get to the exit in row {0}, column {1}.",
    "蛇到不了第 {0} 行第 {1} 列的出口。"
);
const TOO_LITTLE_FOOD: Text = text!(
    "The goal is {0}, but the food on the board comes to {1}, and no more is served.",
    "目标是 {0} 个食物，但棋盘上只放了 {1} 个，而且不会再补。"
);
const TOO_LITTLE_FLOOR: Text = text!(
    "The goal is {0}, but the snake fills the floor after {1}.",
    "目标是 {0} 个食物，但吃到 {1} 个时蛇就把空地占满了。"
);

impl Rules {
    /// Why a lone player can never win on this level, if that is plain from its board.
    pub fn hindrance(&self) -> Option<Hindrance> {
        let level = self.level.as_deref().filter(|_| self.players == 1)?;
        let game = Game::new(self, 0);
        let reached = game.reach(level);
        let is_reached = |cell| reached[level.grid.index(cell)];

        if let Some(exit) = level.cells_with(Tile::Exit).next()
            && !level.cells_with(Tile::Exit).any(is_reached)
        {
            return Some(Hindrance::at(exit, EXIT_CUT_OFF));
        }
        let goal = game.aim.foods?;
        let too_much = |text, most| {
            (goal > most).then_some(Hindrance { cell: None, text, values: [goal, most] })
        };
        if level.serves_food() && self.goal().is_some() {
            let floor = reached.iter().filter(|&&is_reached| is_reached).count();
            return too_much(TOO_LITTLE_FLOOR, game.most_meals(level, floor)?);
        }
        let lost = game.lost_food(level, &is_reached);
        // A twist can double the food that a level places.
        let foods = level.foods().max(if game.board.symmetric { game.placed_food } else { 0 });
        let spare = if self.goal().is_some() { foods.saturating_sub(goal) } else { 0 };
        too_much(TOO_LITTLE_FOOD, foods).or_else(|| lost.into_iter().nth(spare as usize))
    }
}

impl Game {
    /// For each cell, whether a head could ever enter it, if all but walls and exits gave way.
    fn reach(&self, level: &Level) -> Vec<bool> {
        let board = &self.board;
        let mut found: Vec<_> = board.snakes.iter().map(|snake| snake.head()).collect();
        if self.rules.start == Start::Random {
            found.extend(level.starts().into_iter().map(|(cell, _)| cell));
        }
        let mut reached = vec![false; board.grid.area()];
        while let Some(cell) = found.pop() {
            let is_new = !std::mem::replace(&mut reached[board.grid.index(cell)], true);
            if is_new && board.item(cell) != Some(&SHUT_EXIT) {
                let ways = Dir::ALL.into_iter().map(|dir| board.open_way(cell, dir));
                let open = ways.filter(|way| way.barrier.is_none() && way.meets != Some(&WALL));
                found.extend(open.flat_map(|way| [way.entered, way.landing]));
            }
        }
        reached
    }

    /// Why each of the placed foods that can never be eaten is lost.
    fn lost_food(&self, level: &Level, is_reached: &impl Fn(Cell) -> bool) -> Vec<Hindrance> {
        let board = &self.board;
        let mut lost: Vec<_> =
            self.twists.iter().flat_map(|twist| twist.withholds(board, is_reached)).collect();
        for (cell, tile) in level.cells() {
            if tile.is_placed()
                && board.has_food(cell)
                && !board.is_second_end(cell)
                && !(is_reached(cell) && has_a_way_in(board, cell, is_reached))
                && lost.iter().all(|known| known.cell != Some(cell))
            {
                lost.push(Hindrance::at(cell, FOOD_CUT_OFF));
            }
        }
        lost
    }

    /// How many foods a snake can eat on this many cells, unless it can pass over itself.
    fn most_meals(&self, level: &Level, floor: usize) -> Option<u32> {
        let length = self.rules.length;
        // A snake that eats on nearly every step need not have grown to its start length first.
        let has_grown = level.foods() == 0 && self.board.food.len() == 1 && floor > 4 * length;
        let most = floor.saturating_sub(if has_grown { length } else { 1 });
        (!self.rules.twists.lets_bodies_cross()).then_some(most as u32)
    }
}

/// Whether a food's open sides, if it has shut ones, include one that a head can come from.
fn has_a_way_in(board: &Board, cell: Cell, is_reached: &impl Fn(Cell) -> bool) -> bool {
    let food = board.piece(cell).filter(|piece| piece.item.role == Role::Food);
    let Some(shut) = food.map(|food| food.dirs).filter(|shut| !shut.is_empty()) else {
        return true;
    };
    let open = Dir::ALL.into_iter().filter(|&side| !shut.has(side));
    let mut beside = open.filter_map(|side| board.grid.neighbour(cell, side));
    beside.any(|near| is_reached(near) || board.mark(near).is_some())
}
