//! A turn late in a tick puts the head somewhere else at once. This spreads that jump over a few
//! frames, and is the only thing that the picture remembers of the past.

use super::pose::{Course, SnakePose, Stride};
use crate::app::render::point::ease_out;
use crate::engine::{Cell, Snake};

const EASING_MS: f32 = 80.0;

/// What the last frame showed of a snake.
#[derive(Clone, Copy)]
pub struct Easing {
    time: f64,
    /// The serial number of the head.
    serial: u32,
    progress: f32,
    head: Cell,
    course: Course,
    stride: Stride,
    /// The jump that is being hidden, and the time at which it would have come.
    jump: Stride,
    since: f64,
}

impl Easing {
    /// Sets the pose's stride, so that it carries on from the last frame.
    pub fn follow(last: &mut Option<Self>, pose: &mut SnakePose, time: f64) {
        let (mut jump, mut since) = (Stride::default(), time);
        if let Some(last) = last.as_mut().filter(|last| last.leads_to(pose)) {
            if last.catch_up(pose) {
                last.jump = last.stride.plus(pose.true_stride(last.progress), -1.0);
                last.since = last.time;
            }
            (jump, since) = (last.jump, last.since);
        }
        pose.drift =
            Stride::default().plus(jump, 1.0 - ease_out((time - since) as f32 / EASING_MS));
        pose.stride = pose.stride.plus(pose.drift, 1.0);
        pose.stride.facing = pose.stride.facing.unit();
        *last = Some(Self {
            time,
            serial: pose.snake.serial(0),
            progress: pose.progress,
            head: pose.snake.head(),
            course: pose.course,
            stride: pose.stride,
            jump,
            since,
        });
    }

    /// Whether the snake is where it was, or has walked one cell on.
    fn leads_to(&self, pose: &SnakePose) -> bool {
        let (game, snake) = (pose.game, pose.snake);
        let has_walked = snake.serial(0) == self.serial + 1
            && game.board().grid.neighbour(self.head, snake.heading) == Some(snake.head());
        game.outcome().is_none() && (self.has_stayed(snake) || has_walked)
    }

    fn has_stayed(&self, snake: &Snake) -> bool {
        (snake.serial(0), snake.head()) == (self.serial, self.head)
    }

    /// Moves on to the pose's step, and says whether the snake has changed its mind. It can do
    /// that between the last frame of a tick and the step.
    fn catch_up(&mut self, pose: &SnakePose) -> bool {
        let snake = pose.snake;
        if self.has_stayed(snake) {
            return self.course != pose.course;
        }
        self.progress = 0.0;
        self.stride.lead = self.stride.lead - pose.way(snake.heading);
        self.stride.tail -= if snake.grew { 0.0 } else { 1.0 };
        self.course.dir != snake.heading || self.course.is_stopped
    }
}
