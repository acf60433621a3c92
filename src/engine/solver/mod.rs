//! Finds the fewest steps in which a lone player can win, by an A* search through [`Game::step`].
//!
//! A copy of a game is large, so a position is kept only as its key and the move that led to it.
//! Its game is played again from the start when its turn comes.

mod estimate;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use self::estimate::Estimate;
use crate::engine::game::position::Positions;
use crate::engine::{Dir, Game, Outcome, Replay, Rules, Run};

/// What a position takes besides its key: its node, and its share of the tables as they grow.
const BYTES_PER_POSITION: usize = 120;
/// What it costs to copy a game and to key its position, in plain steps, besides its cells.
const COPY_EFFORT: usize = 30;
const KEPT_GAMES: usize = 16;

/// Where the search gives up.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub bytes: usize,
    /// In plain steps, as [`Game::effort`] counts them.
    pub effort: u64,
}

impl Limits {
    /// What a phone can spare.
    pub const PAGE: Self = Self { bytes: 64_000_000, effort: 200_000_000 };
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a search has only one")]
pub enum Verdict {
    /// A winning run than which none is shorter. It is marked as helped.
    Solved(Replay),
    /// No run wins.
    Impossible,
    GaveUp,
}

/// The shortest known way to a position.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    dir: Dir,
    steps: u32,
}

/// A position whose moves have yet to be tried.
struct Open {
    node: u32,
    /// The node's steps when it was queued. If it has fewer now, it has been queued again.
    steps: u32,
    /// Kept only for a position that is about to be taken up.
    game: Option<Box<Game>>,
}

pub struct Solver {
    start: Run,
    limits: Limits,
    estimate: Estimate,
    positions: Positions,
    /// The node of each position's key. The start is node 0.
    known: HashMap<Box<[u8]>, u32>,
    nodes: Vec<Node>,
    /// By the fewest steps that a win through them could take.
    open: Vec<Vec<Open>>,
    bound: usize,
    key_bytes: usize,
    effort: u64,
    verdict: Option<Verdict>,
}

impl Solver {
    /// The rules must be for one player, with no boost: those of `pace=turns` always are.
    pub fn new(rules: &Rules, seed: u32, limits: Limits) -> Self {
        Self::carrying_on(Run::new(rules, seed), limits)
    }

    /// Finds the shortest way to finish a run that is under way.
    pub fn carrying_on(start: Run, limits: Limits) -> Self {
        Self::guided_by(Estimate::new(start.game()), start, limits)
    }

    fn guided_by(estimate: Estimate, start: Run, limits: Limits) -> Self {
        let game = start.game().clone();
        let mut solver = Self {
            positions: Positions::new(&game),
            start,
            limits,
            estimate,
            known: HashMap::new(),
            nodes: Vec::new(),
            open: Vec::new(),
            bound: 0,
            key_bytes: 0,
            effort: 0,
            verdict: None,
        };
        solver.reach(game, Node { parent: 0, dir: Dir::Up, steps: 0 });
        solver
    }

    /// Searches for about this much effort, and gives the verdict if there is one by then.
    pub fn work(&mut self, effort: usize) -> Option<Verdict> {
        let pause = self.effort.saturating_add(effort as u64);
        while self.verdict.is_none() && self.effort < pause {
            self.verdict = match self.next_open() {
                None => Some(Verdict::Impossible),
                Some(_) if self.share_done() == 1000 => Some(Verdict::GaveUp),
                Some(open) => self.expand(open).map(Verdict::Solved),
            };
        }
        self.verdict.clone()
    }

    /// How near the search is to a limit, in thousandths.
    pub fn share_done(&self) -> u32 {
        let bytes = self.nodes.len() * BYTES_PER_POSITION + self.key_bytes + self.positions.bytes();
        let share = |used: u64, limit: u64| (used * 1000 / limit.max(1)).min(1000) as u32;
        share(bytes as u64, self.limits.bytes as u64).max(share(self.effort, self.limits.effort))
    }

    /// How many different positions it has met.
    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// No win takes fewer steps than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// The newest of the most promising positions, since that is likely to be the furthest on.
    fn next_open(&mut self) -> Option<Open> {
        loop {
            match self.open.get_mut(self.bound)?.pop() {
                Some(open) if open.steps == self.nodes[open.node as usize].steps => {
                    return Some(open);
                }
                Some(_) => {}
                None => {
                    self.open[self.bound] = Vec::new();
                    self.bound += 1;
                }
            }
        }
    }

    /// Tries each move from a position. The estimate is never below 1, so a win is a shortest one.
    fn expand(&mut self, Open { node, steps, game }: Open) -> Option<Replay> {
        let game = game.map_or_else(|| self.play_to(node), |game| *game);
        let neck = game.board().snakes[0].neck();
        let survives = |dir| game.plan([Some(dir)])[0].is_some_and(|next| next.crash.is_none());
        let dirs: Vec<_> =
            Dir::ALL.into_iter().filter(|&dir| Some(dir) != neck && survives(dir)).collect();
        for (dir, mut next) in dirs.iter().copied().zip(std::iter::repeat_n(game, dirs.len())) {
            let stepped = next.go(Some(dir));
            self.effort +=
                (next.effort(stepped) + COPY_EFFORT + next.board().grid.area() / 3) as u64;
            match next.outcome() {
                Some(Outcome::Won { .. }) => return Some(self.replay(node, dir)),
                Some(_) => {}
                None => self.reach(next, Node { parent: node, dir, steps: steps + 1 }),
            }
        }
        None
    }

    /// Queues a position, unless it is hopeless or a way to it that is as short is known.
    fn reach(&mut self, game: Game, way: Node) {
        let Some(steps_left) = self.estimate.steps_left(&game) else { return };
        let key = self.positions.key(&game);
        let node = match self.known.get(key) {
            Some(&node) if self.nodes[node as usize].steps <= way.steps => return,
            Some(&node) => {
                self.nodes[node as usize] = way;
                node
            }
            None => {
                let node = self.nodes.len() as u32;
                self.key_bytes += key.len();
                self.known.insert(key.into(), node);
                self.nodes.push(way);
                node
            }
        };
        let total = (way.steps + steps_left) as usize;
        if self.open.len() <= total {
            self.open.resize_with(total + 1, Vec::new);
        }
        let queue = &mut self.open[total];
        // Only the last few of the queue keep their games, so that those take little memory.
        if let Some(earlier) = queue.iter_mut().nth_back(KEPT_GAMES) {
            earlier.game = None;
        }
        let game = (total == self.bound).then(|| Box::new(game));
        queue.push(Open { node, steps: way.steps, game });
    }

    fn moves_to(&self, node: u32) -> Vec<Dir> {
        let parent = |node: &&Node| Some(&self.nodes[node.parent as usize]);
        let back = std::iter::successors(Some(&self.nodes[node as usize]), parent);
        let mut moves: Vec<_> =
            back.take_while(|node| node.steps > 0).map(|node| node.dir).collect();
        moves.reverse();
        moves
    }

    fn play_to(&mut self, node: u32) -> Game {
        let mut game = self.start.game().clone();
        for dir in self.moves_to(node) {
            let stepped = game.go(Some(dir));
            self.effort += game.effort(stepped) as u64;
        }
        game
    }

    fn replay(&self, node: u32, last: Dir) -> Replay {
        let mut run = self.start.clone();
        run.mark_helped();
        for dir in self.moves_to(node).into_iter().chain([last]) {
            run.go(Some(dir));
        }
        run.replay().clone()
    }
}
