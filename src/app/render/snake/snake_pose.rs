//! One snake at one moment: where its head and tail have got to.

use super::skin::Skin;
use crate::app::render::Moment;
use crate::app::render::point::{Point, arch, ease_out, share};
use crate::app::render::stage::Stage;
use crate::engine::{Dir, Game, Snake};

/// How far a head gets into a move that will kill it.
const BUMP: f32 = 0.14;

/// What a snake is about to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Intent {
    pub dir: Dir,
    pub is_stopped: bool,
    pub holds_tail: bool,
    pub jumps: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// From the middle of the head's cell to the middle of the head.
    pub lead: Point,
    pub facing: Point,
    /// How far the tail has moved on from where it lay, in cells.
    pub tail: f32,
}

impl Pose {
    /// This pose with another added, `times` over.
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
    pub skin: Skin,
    pub intent: Intent,
    pub progress: f32,
    /// Where it is drawn.
    pub pose: Pose,
    /// How much of that is left over from a late turn.
    pub drift: Pose,
}

impl<'a> SnakePose<'a> {
    pub fn new(stage: &Stage, moment: &Moment<'a>, index: usize, is_ghost: bool) -> Self {
        let game = moment.game;
        let snakes = &game.board().snakes;
        let snake = &snakes[index];
        let mut intent =
            Intent { dir: snake.heading, is_stopped: true, holds_tail: true, jumps: false };
        let mut progress = 0.0;
        if let Some(planned) = &moment.next[index]
            && game.outcome().is_none()
        {
            // A player's snakes grow together, and stop together.
            let (mut is_stopped, mut eats) = (false, false);
            for (mate, planned) in snakes.iter().zip(&moment.next) {
                if let Some(planned) = planned
                    && mate.seat == snake.seat
                {
                    is_stopped |= planned.crash.is_some();
                    eats |= planned.eats;
                }
            }
            intent = Intent {
                dir: planned.dir,
                is_stopped,
                holds_tail: is_stopped || eats || snake.growth > 0,
                jumps: planned.landing != planned.entered,
            };
            progress = moment.progress;
        } else if !is_ghost && snake.crash.is_some_and(|crash| crash.toward.is_some()) {
            // The head bounces back off what it hit.
            progress = 1.0 - ease_out(stage.ending() * 4.0);
        }
        let skin = Skin::new(stage, game, index, is_ghost);
        let (pose, drift) = Default::default();
        let mut figure = Self { game, snake, skin, intent, progress, pose, drift };
        figure.pose = figure.true_pose(progress);
        figure
    }

    /// How far the head has left its cell, at some point of the tick.
    pub fn advance(&self, progress: f32) -> f32 {
        if self.intent.is_stopped { BUMP * ease_out(ease_out(progress)) } else { progress }
    }

    /// Where the rules put the snake at some point of the tick.
    pub fn true_pose(&self, progress: f32) -> Pose {
        let (heading, dir) = (Point::from(self.snake.heading), Point::from(self.intent.dir));
        let advance = self.advance(progress);
        // A head swings a little wide in a turn, as the body behind it will.
        let is_bend = self.intent.dir != self.snake.heading && !self.intent.is_stopped;
        let swing = if is_bend { 0.06 * arch(advance) } else { 0.0 };
        let reverses = self.intent.dir == self.snake.heading.opposite();
        Pose {
            lead: dir * advance + heading * swing,
            facing: if reverses { dir } else { heading.turned(dir, share(progress * 1.5)) },
            tail: if self.intent.holds_tail { 0.0 } else { progress },
        }
    }

    /// The middle of the head.
    pub fn centre(&self) -> Point {
        Point::centre_of(self.snake.head()) + self.pose.lead
    }
}
