//! A turn late in a tick puts the head somewhere else at once. This spreads that jump over a few
//! frames, and is the only thing that the picture remembers of the past.

use super::figure::{Figure, Intent, Pose};
use super::point::{Point, ease_out};
use crate::engine::Cell;

const EASING_MS: f32 = 80.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Easing {
    last: Option<Frame>,
    /// The jump that is being hidden, and the time at which it would have come.
    jump: Pose,
    since: f64,
}

/// What one frame showed of a snake, and where it was heading.
#[derive(Clone, Copy)]
struct Frame {
    time: f64,
    step: u32,
    progress: f32,
    head: Cell,
    intent: Intent,
    pose: Pose,
    end_pose: Pose,
}

impl Easing {
    /// Sets the figure's drift, so that it carries on from the last frame.
    pub(super) fn follow(&mut self, figure: &mut Figure, time: f64) {
        let step = figure.game.steps();
        if figure.game.outcome().is_some() || !figure.snake.is_alive() {
            *self = Self::default();
            return;
        }
        match self.last {
            Some(last) if last.step == step && last.intent != figure.intent => {
                self.hide(last.pose.plus(figure.true_pose(last.progress), -1.0), last.time);
            }
            Some(last) if last.step != step => self.cross_step(figure, last),
            _ => {}
        }
        figure.drift = self.drift_at(time);
        self.last = Some(Frame {
            time,
            step,
            progress: figure.progress,
            head: figure.snake.head(),
            intent: figure.intent,
            pose: figure.true_pose(figure.progress),
            end_pose: figure.true_pose(1.0),
        });
    }

    /// A turn can come between the last frame of a tick and its step.
    fn cross_step(&mut self, figure: &Figure, last: Frame) {
        let (snake, grid) = (figure.snake, figure.game.board().grid);
        let walked = figure.game.steps() == last.step + 1
            && grid.neighbour(last.head, snake.heading) == Some(snake.head());
        if !walked {
            self.jump = Pose::default();
        } else if snake.heading != last.intent.dir || last.intent.is_stopped {
            let reached = Pose {
                centre: Point::centre_of(last.head) + snake.heading.into(),
                facing: snake.heading.into(),
                tail: if snake.grew { 0.0 } else { 1.0 },
            };
            self.hide(last.end_pose.plus(reached, -1.0), figure.game.elapsed() as f64);
        }
    }

    fn hide(&mut self, jump: Pose, time: f64) {
        (self.jump, self.since) = (self.drift_at(time).plus(jump, 1.0), time);
    }

    fn drift_at(&self, time: f64) -> Pose {
        let left = 1.0 - ease_out((time - self.since) as f32 / EASING_MS);
        Pose::default().plus(self.jump, left)
    }
}
