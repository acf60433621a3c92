//! A turn late in a tick puts the head somewhere else at once. This spreads that jump over a few
//! frames, and is the only thing that the picture remembers of the past.

use super::snake_pose::{Intent, Pose, SnakePose};
use crate::app::render::point::{Point, ease_out};
use crate::engine::Cell;

const EASING_MS: f32 = 80.0;

/// What the last frame showed of a snake.
#[derive(Clone, Copy)]
pub struct Easing {
    time: f64,
    step: u32,
    progress: f32,
    head: Cell,
    intent: Intent,
    pose: Pose,
    /// The jump that is being hidden, and the time at which it would have come.
    jump: Pose,
    since: f64,
}

impl Easing {
    /// Sets the figure's pose, so that it carries on from the last frame.
    pub fn follow(last: &mut Option<Self>, figure: &mut SnakePose, time: f64) {
        let (mut jump, mut since) = (Pose::default(), time);
        if let Some(last) = last.as_mut().filter(|last| last.leads_to(figure)) {
            if last.catch_up(figure) {
                last.jump = last.pose.plus(figure.true_pose(last.progress), -1.0);
                last.since = last.time;
            }
            (jump, since) = (last.jump, last.since);
        }
        figure.drift =
            Pose::default().plus(jump, 1.0 - ease_out((time - since) as f32 / EASING_MS));
        figure.pose = figure.pose.plus(figure.drift, 1.0);
        figure.pose.facing = figure.pose.facing.unit();
        *last = Some(Self {
            time,
            step: figure.game.steps(),
            progress: figure.progress,
            head: figure.snake.head(),
            intent: figure.intent,
            pose: figure.pose,
            jump,
            since,
        });
    }

    /// Whether the snake is where it was, or has walked one cell on.
    fn leads_to(&self, figure: &SnakePose) -> bool {
        let (game, snake) = (figure.game, figure.snake);
        let has_walked = game.steps() == self.step + 1
            && game.board().grid.neighbour(self.head, snake.heading) == Some(snake.head());
        game.outcome().is_none() && (game.steps() == self.step || has_walked)
    }

    /// Moves on to the figure's step, and says whether the snake has changed its mind. It can do
    /// that between the last frame of a tick and the step.
    fn catch_up(&mut self, figure: &SnakePose) -> bool {
        let snake = figure.snake;
        if figure.game.steps() == self.step {
            return self.intent != figure.intent;
        }
        self.progress = 0.0;
        self.pose.lead = self.pose.lead - Point::from(snake.heading);
        self.pose.tail -= if snake.grew { 0.0 } else { 1.0 };
        self.intent.dir != snake.heading || self.intent.is_stopped
    }
}
