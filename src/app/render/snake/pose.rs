//! One snake at one moment: where its head and tail have got to.

use super::easing::Easing;
use super::leap::cells_under;
use super::ripples::Ripples;
use super::skin::Skin;
use super::strand::Strand;
use crate::app::render::point::{Point, arch, ease_out, share};
use crate::app::render::stage::Stage;
use crate::app::render::{Moment, Orientation, Scene};
use crate::engine::{Cell, Dir, Game, Move, Snake};

/// How far a head gets into a move that will kill it.
const BUMP: f32 = 0.1;
/// How long it takes to bounce back.
const REBOUND_MS: f32 = 220.0;

/// What a snake is about to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Course {
    pub dir: Dir,
    pub is_stopped: bool,
    pub holds_tail: bool,
    pub jumps: bool,
    /// How many cells it will fly over.
    pub leap: usize,
    /// The side that it will come out on, if it changes lane.
    pub lane: Option<Dir>,
}

/// How far the two ends of a snake have moved since the last step.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    /// From the middle of the head's cell to the middle of the head.
    pub lead: Point,
    pub facing: Point,
    /// How far the tail has moved on from where it lay, in cells.
    pub tail: f32,
}

impl Stride {
    /// This stride with another added, `times` over.
    pub fn plus(self, other: Self, times: f32) -> Self {
        Self {
            lead: self.lead + other.lead * times,
            facing: self.facing + other.facing * times,
            tail: self.tail + other.tail * times,
        }
    }
}

pub struct SnakePose<'a> {
    pub game: &'a Game,
    pub snake: &'a Snake,
    /// It tells the snakes of a scene apart, the ghost's among them.
    pub number: usize,
    pub skin: Skin,
    pub ripples: Ripples,
    /// None once it has crashed, or the game is over.
    pub next: Option<Move>,
    pub course: Course,
    pub progress: f32,
    /// Where it is drawn.
    pub stride: Stride,
    /// How much of that is left over from a late turn.
    pub drift: Stride,
    orientation: Orientation,
}

impl<'a> SnakePose<'a> {
    /// The snakes of the game, each carrying on from the last frame, and then those of its ghost.
    pub fn all(stage: &Stage<'a>, easings: &mut Vec<Option<Easing>>) -> Vec<Self> {
        let Scene { moment, ghost, .. } = stage.scene;
        let mut poses = Vec::new();
        easings.resize(stage.board.snakes.len(), None);
        for (index, easing) in easings.iter_mut().enumerate() {
            let mut pose = Self::new(stage, moment, index, false);
            Easing::follow(easing, &mut pose, moment.time());
            poses.push(pose);
        }
        if let Some(ghost) = ghost {
            let indices = 0..ghost.game.board().snakes.len();
            poses.extend(indices.map(|index| Self::new(stage, ghost, index, true)));
        }
        poses
    }

    fn new(stage: &Stage, moment: &Moment<'a>, index: usize, is_ghost: bool) -> Self {
        let (game, orientation) = (moment.game, stage.orientation);
        let snake = &game.board().snakes[index];
        let next = moment.next[index].filter(|_| game.outcome().is_none());
        let progress = match snake.crash {
            _ if next.is_some() => moment.progress_of(snake),
            Some(crash) if crash.toward.is_some() && !is_ghost => {
                1.0 - ease_out(stage.age(crash.time) / REBOUND_MS)
            }
            _ => 0.0,
        };
        let skin = Skin::new(stage, game, index, is_ghost);
        // In an arena snakes eat all the time, and bulges would leave no segment still.
        let ripples = match is_ghost
            || (stage.scene.follows.is_some() && snake.is_alive())
            || snake.is_gone()
        {
            true => Ripples::default(),
            false => Ripples::new(stage, snake, skin.bead.is_none()),
        };
        let (course, (stride, drift)) = (course(moment, snake, next), Default::default());
        let number = index + if is_ghost { stage.board.snakes.len() } else { 0 };
        let mut pose = Self {
            game,
            snake,
            number,
            skin,
            ripples,
            next,
            course,
            progress,
            stride,
            drift,
            orientation,
        };
        pose.stride = pose.true_stride(progress);
        pose
    }

    /// Which way a direction of the board is drawn.
    pub fn way(&self, dir: Dir) -> Point {
        self.orientation.screen_dir(dir).into()
    }

    /// How far the head has left its cell, at some point of the tick.
    pub fn advance(&self, progress: f32) -> f32 {
        let Course { is_stopped, leap, .. } = self.course;
        if is_stopped { BUMP * ease_out(ease_out(progress)) } else { progress * (1 + leap) as f32 }
    }

    /// Where the rules put the snake at some point of the tick.
    pub fn true_stride(&self, progress: f32) -> Stride {
        let (heading, dir) = (self.way(self.snake.heading), self.way(self.course.dir));
        let advance = self.advance(progress);
        // A head swings a little wide in a turn, as the body behind it will.
        let is_bend = self.course.dir != self.snake.heading && !self.course.is_stopped;
        let swing = if is_bend { 0.06 * arch(progress) } else { 0.0 };
        let reverses = self.course.dir == self.snake.heading.opposite();
        let lane = self.course.lane.map_or(Point::default(), |side| self.way(side));
        Stride {
            lead: dir * advance + heading * swing + lane * share(progress * 2.5 - 0.75),
            facing: if reverses { dir } else { heading.turned(dir, share(progress * 1.5)) },
            tail: if self.course.holds_tail { 0.0 } else { progress },
        }
    }

    /// The middle of the head.
    pub fn centre(&self) -> Point {
        self.cell_centre(0) + self.stride.lead
    }

    pub fn cell_centre(&self, index: usize) -> Point {
        Point::centre_of(self.screen_cell(index))
    }

    pub fn screen_cell(&self, index: usize) -> Cell {
        self.orientation.screen_cell(self.snake.segment(index).cell)
    }

    /// Whether a segment lies in another layer than the player's head.
    pub fn is_faded(&self, index: usize) -> bool {
        self.snake.segment(index).layer != self.game.board().snakes[0].layer
    }

    pub fn skin_at(&self, index: usize) -> Skin {
        if self.is_faded(index) { self.skin.faded() } else { self.skin }
    }

    /// The cells that the head flew over on its way to a segment.
    pub fn leapt_over(&self, index: usize) -> Vec<Cell> {
        if index + 1 >= self.snake.length() {
            return Vec::new();
        }
        let (segment, before) = (self.snake.segment(index), self.snake.segment(index + 1));
        cells_under(self.game.board(), before.cell, segment.entered, segment.cell)
    }

    pub fn strand(&self, index: usize) -> Strand {
        let (snake, grid) = (self.snake, self.game.board().grid);
        let jumped_to = |index: usize| {
            let segment = snake.segment(index);
            index + 1 < snake.length()
                && grid.neighbour(snake.segment(index + 1).cell, segment.entered)
                    != Some(segment.cell)
                && self.leapt_over(index).is_empty()
        };
        let from = if snake.length() == 1 { self.course.dir } else { snake.segment(index).entered };
        let (to, leaves_by_jump) = match index {
            0 if self.course.is_stopped => (from, false),
            0 => (self.course.dir, self.course.jumps),
            _ => (snake.segment(index - 1).entered, jumped_to(index - 1)),
        };
        let [from, to] = [from, to].map(|dir| self.orientation.screen_dir(dir));
        Strand { from, to, arrives_by_jump: jumped_to(index), leaves_by_jump }
    }
}

fn course(moment: &Moment, snake: &Snake, next: Option<Move>) -> Course {
    let Some(next) = next else {
        let (dir, leap, lane) = (snake.heading, 0, None);
        return Course { dir, is_stopped: true, holds_tail: true, jumps: false, leap, lane };
    };
    // A player's snakes grow together, and stop together.
    let team = || {
        let all = moment.game.board().snakes.iter().zip(&moment.next);
        all.filter(|(mate, _)| mate.seat == snake.seat).filter_map(|(_, next)| *next)
    };
    let is_stopped = team().any(|next| next.crash.is_some());
    let board = moment.game.board();
    let ahead = board.grid.neighbour(snake.head(), next.dir);
    let leap = cells_under(board, snake.head(), next.dir, next.entered).len();
    let leads_in = |&side: &Dir| {
        ahead.and_then(|ahead| board.grid.neighbour(ahead, side)) == Some(next.entered)
    };
    let sides = [next.dir.clockwise(), next.dir.clockwise().opposite()];
    Course {
        dir: next.dir,
        is_stopped,
        holds_tail: is_stopped || team().any(|next| next.eats) || snake.growth > 0,
        jumps: leap == 0 && ahead != Some(next.landing),
        leap: if is_stopped { 0 } else { leap },
        lane: sides.into_iter().find(leads_in).filter(|_| !is_stopped && leap == 0),
    }
}
