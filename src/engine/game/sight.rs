//! What a player can see of a game: the board and the rules, but never the seed.

use std::collections::VecDeque;

use crate::engine::status::DAZED;
use crate::engine::twists::PilotHints;
use crate::engine::{Board, Cell, Dir, Game, Grid, Match, Move, Rules, Serving, Snake, Tail};

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub(super) game: &'a Game,
}

impl Game {
    pub fn sight(&self) -> Sight<'_> {
        Sight { game: self }
    }
}

impl<'a> Sight<'a> {
    pub fn rules(&self) -> &'a Rules {
        &self.game.rules
    }

    /// The whole board. In the dark, a fair player looks only at the cells that [`Self::light`] shows.
    pub fn board(&self) -> &'a Board {
        &self.game.board
    }

    pub fn grid(&self) -> Grid {
        self.game.board.grid
    }

    pub fn snakes(&self) -> &'a [Snake] {
        &self.game.board.snakes
    }

    /// Every food, scraps included.
    pub fn food(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let board = self.board();
        board.food.iter().map(|food| food.cell).chain(board.scraps.iter().map(|scrap| scrap.cell))
    }

    pub fn hints(&self) -> PilotHints {
        self.game.hints()
    }

    pub fn tail(&self) -> Tail {
        self.game.rules.tail
    }

    /// Whether this is one snake on a bare board, with no twist that could kill it while it
    /// follows a closed tour.
    pub fn is_plain(&self) -> bool {
        let rules = self.rules();
        rules.players == 1
            && rules.level.is_none()
            // A timed match goes on when the board is full.
            && rules.match_kind != Match::Timed
            && rules.serving != Serving::Numbers
            && rules.twists.hints().keeps_tours
    }

    /// Whether a head may pass over a body on this cell: its `own`, or another snake's.
    pub fn lets_through(&self, cell: Cell, own: bool) -> bool {
        self.game.lets_through(cell, own)
    }

    /// Whether this seat has lost the steering for now.
    pub fn is_dazed(&self, seat: usize) -> bool {
        self.board().is_under(&self.snakes()[seat], &DAZED)
    }

    /// In how many steps a cell turns deadly, if a lit fuse or the closing walls say so.
    pub fn doom(&self, cell: Cell) -> Option<u32> {
        self.game.twists.iter().filter_map(|twist| twist.dooms(self.board(), cell)).min()
    }

    /// The steps that bring food nearer to being served, each as the cell entered and the direction.
    pub fn errands(&self) -> Vec<(Cell, Dir)> {
        self.game.twists.iter().flat_map(|twist| twist.errands(self.board())).collect()
    }

    /// What the next step would do to a snake.
    pub fn try_move(&self, snake: usize, turns: impl AsRef<[Option<Dir>]>) -> Option<Move> {
        self.game.plan(turns)[snake]
    }

    /// How many steps from a head the light reaches, unless it reaches everywhere.
    pub fn light_reach(&self) -> Option<u8> {
        self.game.twists.iter().find_map(|twist| twist.light(self.board()))
    }

    /// Which cells are lit, unless all are.
    pub fn light(&self) -> Option<Light> {
        let board = self.board();
        let reach = self.light_reach()?;
        let mut light =
            Light { grid: board.grid, strength: vec![0; board.grid.area()], cells: Vec::new() };
        let mut lit: VecDeque<_> =
            board.snakes.iter().map(|snake| (snake.head(), reach + 1)).collect();
        while let Some((cell, strength)) = lit.pop_front() {
            if light.strength(cell) >= strength {
                continue;
            }
            if std::mem::replace(&mut light.strength[board.grid.index(cell)], strength) == 0 {
                light.cells.push(cell);
            }
            lit.extend(board.link(cell).map(|far| (far, strength)));
            for dir in Dir::ALL {
                lit.extend(board.grid.neighbour(cell, dir).map(|near| (near, strength - 1)));
                let entered = board.way(cell, dir).entered;
                if board.grid.distance(cell, entered) > 1 {
                    lit.push_back((entered, strength - 1));
                }
            }
        }
        Some(light)
    }
}

pub struct Light {
    grid: Grid,
    strength: Vec<u8>,
    cells: Vec<Cell>,
}

impl Light {
    /// The cells that are lit.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// 0 in the dark, 1 at the rim of the light, and one more for each step towards a head.
    pub fn strength(&self, cell: Cell) -> u8 {
        self.strength[self.grid.index(cell)]
    }
}
