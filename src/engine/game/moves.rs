//! Where each snake goes on the next step, and whether it survives. All move at once.

use crate::engine::item::{Cause, OWN_BODY, Role};
use crate::engine::{Cell, Dir, Game, Snake, Tail};

/// The most snakes on one board.
pub const MAX_SNAKES: usize = 24;

/// What each seat asks for on one step. `None` is straight on. Wherever turns are taken, a shorter
/// list will do, and the seats that it leaves out go straight on.
pub type Turns = [Option<Dir>; MAX_SNAKES];

/// What one snake does on a step: its [`Way`](crate::engine::Way), with the other snakes allowed for.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub dir: Dir,
    /// The cell that the head goes into.
    pub entered: Cell,
    /// Where the head ends up: `entered`, unless that is one end of a jump.
    pub landing: Cell,
    pub eats: bool,
    /// Whether it takes a prize or a trap.
    pub picks_up: bool,
    /// Whether it pushes the item on `entered` on by a cell.
    pub pushes: bool,
    pub crash: Option<&'static Cause>,
}

/// A move for each living snake.
pub type Moves = [Option<Move>; MAX_SNAKES];

impl Game {
    /// What the next step would do, without taking it.
    pub fn plan(&self, turns: impl AsRef<[Option<Dir>]>) -> Moves {
        let mut moves = [None; MAX_SNAKES];
        self.plan_into(turns.as_ref(), &mut moves[..self.board.snakes.len()]);
        moves
    }

    /// Fills in `moves`, which has an empty entry for each snake.
    #[inline(always)]
    pub(super) fn plan_into(&self, turns: &[Option<Dir>], moves: &mut [Option<Move>]) {
        let snakes = &self.board.snakes[..moves.len()];
        for (index, (planned, snake)) in moves.iter_mut().zip(snakes).enumerate() {
            if snake.is_alive() {
                *planned = Some(self.aim(snake, self.direction(index, turns)));
            }
        }
        // A snake that crashes leaves its tail in place, which may stop one that was following it.
        while self.has_collision(moves) {
            self.mark_collisions(moves);
        }
    }

    /// Where a snake is steered: by its player, unless a twist overrules that.
    #[inline(always)]
    fn direction(&self, index: usize, turns: &[Option<Dir>]) -> Dir {
        let seat = self.board.snakes[index].seat;
        let own = &self.board.snakes[seat];
        let turn = turns.get(seat).copied().flatten().filter(|&turn| own.would_turn(turn));
        let asked = turn.unwrap_or(own.heading);
        self.twists.iter().fold(asked, |dir, twist| twist.steer(&self.board, index, dir))
    }

    #[inline(always)]
    fn aim(&self, snake: &Snake, dir: Dir) -> Move {
        let way = self.board.way(snake.head(), dir);
        let role = way.meets.map(|item| item.role);
        Move {
            dir: way.dir,
            entered: way.entered,
            landing: way.landing,
            eats: matches!(role, Some(Role::Food)),
            picks_up: matches!(role, Some(Role::Prize | Role::Trap)),
            pushes: way.pushes,
            crash: way.crash(),
        }
    }

    #[inline(always)]
    fn has_collision(&self, moves: &[Option<Move>]) -> bool {
        for index in 0..moves.len() {
            if self.collision(index, moves).is_some() {
                return true;
            }
        }
        false
    }

    /// Marks the moves that run into a snake. All are judged first, so that no seat has an edge.
    #[cold]
    fn mark_collisions(&self, moves: &mut [Option<Move>]) {
        let hits: Vec<_> = (0..moves.len()).map(|index| self.collision(index, moves)).collect();
        for (planned, hit) in moves.iter_mut().zip(hits) {
            if let Some(planned) = planned {
                planned.crash = planned.crash.or(hit);
            }
        }
    }

    /// What a snake dies of, if its move runs into a snake and into nothing else.
    #[inline(always)]
    fn collision(&self, index: usize, moves: &[Option<Move>]) -> Option<&'static Cause> {
        let snakes = &self.board.snakes;
        let mine = moves[index].as_ref().filter(|mine| mine.crash.is_none())?;
        let (me, cell) = (&snakes[index], mine.landing);
        for (other_index, (other, theirs)) in snakes.iter().zip(moves).enumerate() {
            let own = other_index == index;
            let meets = |theirs: &Move| {
                let swaps = theirs.landing == me.head() && cell == other.head();
                // Heads in different layers pass each other, but cannot both take one thing.
                let can_touch = other.layer == me.layer || (mine.eats || mine.picks_up) && !swaps;
                theirs.crash.is_none() && (theirs.landing == cell || swaps) && can_touch
            };
            if (!own && theirs.as_ref().is_some_and(meets))
                || self.blocks(other, me, cell, moves)
                || (mine.entered != cell && self.blocks(other, me, mine.entered, moves))
            {
                return Some(if own { &OWN_BODY } else { other.contact });
            }
        }
        None
    }

    /// Whether a snake's body stops the head of `mover`, which may be the same snake, on a cell.
    #[inline(always)]
    fn blocks(&self, snake: &Snake, mover: &Snake, cell: Cell, moves: &[Option<Move>]) -> bool {
        let Some(segment) = snake.index_in_layer(cell, mover.layer) else { return false };
        let is_leaving = segment + 1 == snake.length() && self.tail_makes_way(snake, moves);
        !is_leaving && !self.lets_through(cell, std::ptr::eq(snake, mover))
    }

    /// Whether a snake's tail leaves its cell in time for a head to take it on this step.
    fn tail_makes_way(&self, snake: &Snake, moves: &[Option<Move>]) -> bool {
        let holds_tail = |(mate, planned): (&Snake, &Option<Move>)| {
            mate.seat == snake.seat
                && planned.is_none_or(|planned| planned.eats || planned.crash.is_some())
        };
        self.rules.tail == Tail::Free
            && snake.growth == 0
            && !self.board.snakes.iter().zip(moves).any(holds_tail)
    }

    /// Whether a head may pass over a body on this cell: its `own`, or another snake's.
    pub fn lets_through(&self, cell: Cell, own: bool) -> bool {
        self.twists.iter().any(|twist| twist.lets_through(cell, own))
    }
}
