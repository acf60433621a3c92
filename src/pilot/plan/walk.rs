//! Moves that have been made on a copy of the game, and survived.

use crate::engine::item::Role;
use crate::engine::{Cell, Dir, Rehearsal, Roll, Sight, Snake};

// What `wander` weighs. Cells with few exits come first, so that the body coils and wastes no room.
const EXIT: usize = 10;
const DEAD_END: usize = 100;
/// For a food, a push, a turn that leaves a mark, or a cell that is doomed or shunned.
const UNWELCOME: usize = 30;
const TRAP: usize = 200;
/// The most that chance adds, so that no two walks are alike.
const WHIM: usize = 16;

/// The effort of choosing one move, in plain steps.
const CHOICE_EFFORT: usize = 8;

#[derive(Clone, Copy)]
pub(in crate::pilot) struct Step {
    pub dir: Dir,
    /// Where the head is afterwards.
    pub head: Cell,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// It crashed, lost the steering or broke its fast.
    Lost,
    /// It can repeat this many of its last moves for ever. With none, it has won or gone far enough.
    Safe { lap: usize },
}

#[derive(Clone)]
pub(super) struct Walk {
    game: Rehearsal,
    pub moves: Vec<Step>,
    /// For each thing that it ate, picked up or pushed, the number of moves by then.
    pub changes: Vec<usize>,
    /// For each cell, the number of moves when the head was last there.
    visits: Vec<usize>,
    end: Option<End>,
    /// Whether a move has been seen to leave a mark on the floor, which later ones must reckon with.
    litters: bool,
    /// Whether it ends, as if it had crashed, on eating a food.
    pub fasts: bool,
    /// What it has cost since it was forked, in plain steps.
    pub effort: usize,
}

impl Walk {
    pub(super) fn new(game: Rehearsal) -> Self {
        let visits = vec![0; game.sight().grid().area()];
        Self {
            game,
            moves: Vec::new(),
            changes: Vec::new(),
            visits,
            end: None,
            litters: false,
            fasts: false,
            effort: 0,
        }
    }

    /// A copy that has also made these moves, as far as it could.
    pub(super) fn fork(&self, moves: &[Step]) -> Self {
        let mut fork = Self { effort: self.visits.len() / 8, ..self.clone() };
        for step in moves {
            fork.go(step.dir);
        }
        fork
    }

    pub(super) fn sight(&self) -> Sight<'_> {
        self.game.sight()
    }

    pub(super) fn snake(&self) -> &Snake {
        &self.sight().snakes()[0]
    }

    pub(super) fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    pub(super) fn is_safe(&self) -> bool {
        matches!(self.end, Some(End::Safe { .. }))
    }

    pub(super) fn has_won(&self) -> bool {
        self.game.is_won()
    }

    /// Whether the head has been on a cell since it made this many moves.
    pub(super) fn has_visited(&self, cell: Cell, since: usize) -> bool {
        self.visits[self.sight().grid().index(cell)] > since
    }

    /// The moves with a second lap, so that they still hold a whole one when the first few are made.
    pub(super) fn into_moves(mut self) -> Vec<Step> {
        if let Some(End::Safe { lap }) = self.end {
            self.moves.extend_from_within(self.moves.len() - lap..);
        }
        self.moves
    }

    /// Makes a move, unless the walk has ended.
    pub(super) fn go(&mut self, dir: Dir) {
        if self.end.is_some() {
            return;
        }
        let (board, from) = (self.sight().board(), self.snake().head());
        let (pushes, was_bare) = (board.way(from, dir).pushes, board.mark(from).is_none());
        let stepped = self.game.go(dir);
        self.effort += self.game.effort(stepped);
        let sight = self.game.sight();
        if (self.fasts && stepped.ate)
            || sight.is_dazed(0)
            || !sight.snakes().iter().all(Snake::is_alive)
        {
            self.end = Some(End::Lost);
            return;
        }
        let (head, length) = (self.snake().head(), self.snake().length());
        self.moves.push(Step { dir, head });
        self.litters |= was_bare && sight.board().mark(from).is_some();
        let now = self.moves.len();
        if stepped.ate || stepped.picked_up.is_some() || pushes {
            self.changes.push(now);
        }
        let before = std::mem::replace(&mut self.visits[sight.grid().index(head)], now);
        let changed = self.changes.last().copied().unwrap_or(0);
        if before > changed && now - before >= length && self.moves[before - 1].dir == dir {
            self.end = Some(End::Safe { lap: now - before });
        } else if now - changed > 3 * length + 30 || (changed == now && self.has_won()) {
            // Open floor need never bring a walk back to its own track.
            self.end = Some(End::Safe { lap: 0 });
        }
    }

    /// Goes on with no aim but to stay alive, until it ends or has made `limit` moves.
    pub(super) fn wander(&mut self, limit: usize, shuns: impl Fn(Cell) -> bool, roll: &mut Roll) {
        while self.end.is_none() && self.moves.len() < limit {
            self.effort += CHOICE_EFFORT;
            let dirs = Dir::ALL.into_iter().filter(|&dir| Some(dir) != self.snake().neck());
            let costs =
                dirs.filter_map(|dir| Some((dir, self.cost(dir, &shuns)? + roll.below(WHIM))));
            match costs.min_by_key(|&(_, cost)| cost) {
                Some((dir, _)) => self.go(dir),
                None => self.end = Some(End::Lost),
            }
        }
    }

    /// How bad a move looks, unless it is deadly.
    fn cost(&self, dir: Dir, shuns: impl Fn(Cell) -> bool) -> Option<usize> {
        let (sight, board) = (self.sight(), self.sight().board());
        let next = sight
            .try_move(0, [Some(dir)])
            .filter(|next| next.crash.is_none() && !(self.fasts && next.eats))?;
        let is_exit = |&onward: &Dir| {
            let way = board.way(next.landing, onward);
            onward != next.dir.opposite()
                && way.crash().is_none()
                && self.will_be_clear(way.entered)
        };
        let mut cost = match Dir::ALL.into_iter().filter(is_exit).count() {
            0 => DEAD_END,
            exits => EXIT * exits,
        };
        if next.eats || next.pushes || shuns(next.landing) || sight.doom(next.landing).is_some() {
            cost += UNWELCOME;
        }
        if self.litters && next.dir != self.snake().heading {
            cost += UNWELCOME;
        }
        if next.picks_up && board.role(next.entered) == Some(Role::Trap) {
            cost += TRAP;
        }
        Some(cost)
    }

    /// Whether no body will stop the head on a cell, two steps from now.
    fn will_be_clear(&self, cell: Cell) -> bool {
        let sight = self.sight();
        sight.snakes().iter().enumerate().all(|(number, snake)| {
            let has_left = |index| index + 2 >= snake.length() + snake.growth as usize;
            snake.index_in_layer(cell, self.snake().layer).is_none_or(has_left)
                || sight.lets_through(cell, number == 0)
        })
    }
}
