//! Where each snake goes on the next step, and whether it survives. All move at once.

use crate::engine::item::{Cause, OWN_BODY, Role};
use crate::engine::status::SHIELDED;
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
    /// What the next pulse would do, without taking it. A snake that waits for the second pulse of
    /// a step gets the move that it is on its way to making.
    pub fn plan(&self, turns: impl AsRef<[Option<Dir>]>) -> Moves {
        let mut moves = [None; MAX_SNAKES];
        let (turns, count) = (turns.as_ref(), self.board.snakes.len());
        self.plan_into(turns, &mut moves[..count], |snake| self.takes_last_pulse(snake));
        if self.is_before_halfway() {
            let mut early = [None; MAX_SNAKES];
            self.plan_into(turns, &mut early[..count], Snake::is_boosting);
            moves = std::array::from_fn(|index| early[index].or(moves[index]));
        }
        moves
    }

    /// Fills in `moves`, which has an empty entry for each snake, for those that `is_moving` accepts.
    #[inline(always)]
    pub(super) fn plan_into(
        &self,
        turns: &[Option<Dir>],
        moves: &mut [Option<Move>],
        is_moving: impl Fn(&Snake) -> bool,
    ) {
        let snakes = &self.board.snakes[..moves.len()];
        for (index, (planned, snake)) in moves.iter_mut().zip(snakes).enumerate() {
            if is_moving(snake) {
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
            if (!own && theirs.as_ref().is_some_and(meets) && !self.is_shielded_from(other, me))
                || self.stops(other, me, mine, moves)
            {
                return Some(if own { &OWN_BODY } else { other.contact });
            }
        }
        None
    }

    /// The living rival whose body a snake's move runs into. Two heads that meet kill for no one.
    pub(super) fn killer(&self, index: usize, moves: &[Option<Move>]) -> Option<usize> {
        let (snakes, mine) = (&self.board.snakes, moves[index]?);
        let me = &snakes[index];
        let is_killer = |&(other, theirs): &(&Snake, &Option<Move>)| {
            let heading = theirs.map_or(other.heading, |theirs| theirs.dir);
            let is_head_on = other.head() == mine.landing && heading == mine.dir.opposite();
            other.seat != me.seat
                && other.is_alive()
                && mine.crash == Some(other.contact)
                && !is_head_on
                && self.stops(other, me, &mine, moves)
        };
        snakes.iter().zip(moves).find(is_killer).map(|(other, _)| other.seat)
    }

    /// Whether a snake's body stops a move of `mover`, which may be the same snake.
    #[inline(always)]
    fn stops(&self, snake: &Snake, mover: &Snake, step: &Move, moves: &[Option<Move>]) -> bool {
        self.blocks(snake, mover, step.landing, moves)
            || (step.entered != step.landing && self.blocks(snake, mover, step.entered, moves))
    }

    /// Whether two snakes pass through each other, since one has only just come back.
    fn is_shielded_from(&self, a: &Snake, b: &Snake) -> bool {
        a.seat != b.seat && [a, b].iter().any(|snake| self.board.is_under(snake, &SHIELDED))
    }

    /// Whether a snake's body stops the head of `mover` on a cell.
    #[inline(always)]
    fn blocks(&self, snake: &Snake, mover: &Snake, cell: Cell, moves: &[Option<Move>]) -> bool {
        let Some(segment) = snake.index_in_layer(cell, mover.layer) else { return false };
        let is_leaving = segment + 1 == snake.length() && self.tail_makes_way(snake, moves);
        !is_leaving
            && !self.lets_through(cell, std::ptr::eq(snake, mover))
            && !self.is_shielded_from(snake, mover)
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
