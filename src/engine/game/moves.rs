//! Where each snake goes on the next step, and whether it survives. All move at once.

use crate::engine::item::{Cause, EDGE, OWN_BODY, Role};
use crate::engine::{Cell, Dir, Game, Snake, Tail};

pub const MAX_SNAKES: usize = 4;

/// What each seat asks for on one step. `None` is straight on.
pub type Turns = [Option<Dir>; MAX_SNAKES];

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub dir: Dir,
    /// The cell next to the head.
    pub entered: Cell,
    /// Where the head ends up: `entered`, unless that is one end of a jump.
    pub landing: Cell,
    pub eats: bool,
    pub crash: Option<&'static Cause>,
}

/// A move for each living snake.
pub type Moves = [Option<Move>; MAX_SNAKES];

impl Game {
    /// What the next step would do, without taking it.
    pub fn plan(&self, turns: Turns) -> Moves {
        self.plan_for(turns)
    }

    /// The same for at most `N` snakes.
    #[inline]
    pub(super) fn plan_for<const N: usize>(&self, turns: Turns) -> [Option<Move>; N] {
        let snakes = &self.board.snakes;
        let mut dirs = [Dir::Up; MAX_SNAKES];
        for ((dir, turn), snake) in dirs[..N].iter_mut().zip(turns).zip(snakes) {
            *dir = turn.filter(|&turn| snake.would_turn(turn)).unwrap_or(snake.heading);
        }
        for twist in &self.twists {
            twist.steer(&self.board, &mut dirs);
        }
        let mut moves = [None; N];
        for ((planned, &dir), snake) in moves.iter_mut().zip(&dirs).zip(snakes) {
            if snake.is_alive() {
                *planned = Some(self.aim(snake, dir));
            }
        }
        // A snake that crashes leaves its tail in place, which may stop one that was following it.
        while self.find_collisions(&mut moves) {}
        moves
    }

    #[inline(always)]
    fn aim(&self, snake: &Snake, dir: Dir) -> Move {
        let head = snake.head();
        let Some(entered) = self.board.grid.neighbour(head, dir) else {
            return Move { dir, entered: head, landing: head, eats: false, crash: Some(&EDGE) };
        };
        let item = self.board.item(entered);
        Move {
            dir,
            entered,
            landing: self.board.link(entered).unwrap_or(entered),
            eats: item.is_some_and(|item| matches!(item.role, Role::Food)),
            crash: item.and_then(|item| item.kills()),
        }
    }

    /// Marks the moves that run into a snake, and says whether there were any.
    /// Each is judged against the same moves, so no seat has an edge.
    #[inline]
    fn find_collisions<const N: usize>(&self, moves: &mut [Option<Move>; N]) -> bool {
        let mut hits = [None; N];
        let mut any = false;
        for (index, hit) in hits.iter_mut().enumerate() {
            *hit = self.collision(index, moves);
            any |= hit.is_some();
        }
        if any {
            for (planned, hit) in moves.iter_mut().zip(hits) {
                if let Some(planned) = planned {
                    planned.crash = planned.crash.or(hit);
                }
            }
        }
        any
    }

    #[inline]
    fn collision<const N: usize>(
        &self,
        index: usize,
        moves: &[Option<Move>; N],
    ) -> Option<&'static Cause> {
        let snakes = &self.board.snakes;
        let mine = moves[index].as_ref().filter(|mine| mine.crash.is_none())?;
        let cell = mine.landing;
        for (other_index, (other, theirs)) in snakes.iter().zip(moves).enumerate() {
            let own = other_index == index;
            let meets = |theirs: &Move| {
                let swaps = theirs.landing == snakes[index].head() && cell == other.head();
                theirs.crash.is_none() && (theirs.landing == cell || swaps)
            };
            let blocks = |cell| {
                other.index_at(cell).is_some_and(|segment| {
                    let is_leaving =
                        segment + 1 == other.length() && self.tail_makes_way(other, moves);
                    !(is_leaving || self.lets_through(cell, own))
                })
            };
            if (!own && theirs.as_ref().is_some_and(meets))
                || blocks(cell)
                || (mine.entered != cell && blocks(mine.entered))
            {
                return Some(if own { &OWN_BODY } else { other.contact });
            }
        }
        None
    }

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
