//! Where a twist can act on a game. To change where a step leads, it adds a movement rule to the
//! board instead.

use crate::engine::board::notes::Notes;
use crate::engine::item::Piece;
use crate::engine::{Board, Cell, Dir, DirSet, Hindrance, Move};

/// A prize or a trap that a snake has just taken off a cell.
#[derive(Clone, Copy)]
pub(crate) struct Pickup {
    pub snake: usize,
    pub cell: Cell,
    pub piece: Piece,
}

/// A twist in one game. Its hooks are in the order in which a step reaches them.
#[expect(unused_variables, reason = "the names document the hooks")]
pub(crate) trait Twist: BoxedClone + Send + Sync {
    /// Where a snake goes next, given where its player and the twists before this one send it.
    fn steer(&self, board: &Board, snake: usize, dir: Dir) -> Dir {
        dir
    }

    /// Whether a head may pass over a body on this cell: its `own`, or another snake's.
    fn lets_through(&self, cell: Cell, own: bool) -> bool {
        false
    }

    /// The snakes have moved, and nothing has been eaten yet. One that crashed has no move.
    fn moved(&mut self, board: &mut Board, moves: &[Option<Move>]) {}

    /// A snake ate a food, which has not been replaced yet.
    fn ate(&mut self, board: &mut Board, snake: usize) {}

    /// A head took a prize or a trap, perhaps another twist's.
    fn picked_up(&mut self, board: &mut Board, pickup: Pickup) {}

    /// Whether new food should go here. On a crowded board it may go here anyway.
    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        true
    }

    /// A new food has been put on this cell.
    fn served(&mut self, board: &mut Board, cell: Cell) {}

    /// Runs between the two pulses of a step, when snakes that boost have taken their first cell.
    fn halfway(&mut self, board: &mut Board) {}

    /// Runs last on every step, when all food is in place, and once before the first.
    fn settle(&mut self, board: &mut Board) {}

    /// The length of the next step, given what it would otherwise be.
    fn tick(&self, board: &Board, tick: u32) -> u32 {
        tick
    }

    /// In how many steps a cell turns deadly, if that has been announced.
    fn dooms(&self, board: &Board, cell: Cell) -> Option<u32> {
        None
    }

    /// How many steps from a head the light reaches, if it does not reach everywhere.
    fn light(&self, board: &Board) -> Option<u8> {
        None
    }

    /// The steps that bring food nearer to being served, each as the cell entered and the direction.
    fn errands(&self, board: &Board) -> Vec<(Cell, Dir)> {
        Vec::new()
    }

    /// Each placed food that it will never give up, given the cells that a head can get to.
    fn withholds(&self, board: &Board, is_reached: &dyn Fn(Cell) -> bool) -> Vec<Hindrance> {
        Vec::new()
    }

    /// Writes down whatever bears on later steps and does not follow from the board, for the solver
    /// to tell positions apart. The board's clock is not noted, so give times from now.
    fn note(&self, board: &Board, notes: &mut Notes) {}

    /// A list for the state object, besides those of its items.
    fn list(&self, board: &Board) -> Option<(&'static str, Vec<(Cell, DirSet)>)> {
        None
    }

    /// A number for the state object.
    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        None
    }
}

/// Lets a game be cloned, twists and all.
pub(crate) trait BoxedClone {
    fn boxed_clone(&self) -> Box<dyn Twist>;
}

impl<T: Twist + Clone + 'static> BoxedClone for T {
    fn boxed_clone(&self) -> Box<dyn Twist> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Twist> {
    fn clone(&self) -> Self {
        self.as_ref().boxed_clone()
    }
}
