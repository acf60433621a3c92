//! What runs down a body from the head: the bulge of a meal, and the shudder of a crash.
//!
//! Both die away within a few cells, so the rest of a long snake lies still.

use std::ops::Range;

use crate::app::render::point::{arch, share};
use crate::app::render::stage::Stage;
use crate::engine::Snake;
use crate::engine::item::Role;

const BULGE_MS: f32 = 800.0;
/// In cells from the middle of the head.
const BULGE_START: f32 = 0.2;
const BULGE_END: f32 = 12.0;
/// Half its length, in cells.
const BULGE_REACH: f32 = 0.95;
/// How much wider it makes the body at first.
const BULGE_SWELL: f32 = 0.58;

const SHUDDER_MS: f32 = 600.0;
const SHUDDER_CELLS: f32 = 7.0;
/// How far it throws the body to the side, in cells.
const SHUDDER_SWAY: f32 = 0.2;

#[derive(Default)]
pub struct Ripples {
    /// The age of each bulge, as a share of its life.
    bulges: Vec<f32>,
    /// The same for a shudder.
    shudder: Option<f32>,
    /// The segments that they reach at some time in this tick. It changes only with a step.
    pub segments: Range<usize>,
}

impl Ripples {
    pub fn new(stage: &Stage, snake: &Snake, can_shudder: bool) -> Self {
        let mut ripples = Self::default();
        for meal in snake.meals().iter().filter(|meal| meal.role == Role::Food) {
            let ages = stage.ages_this_tick(meal.time);
            if ages.start < BULGE_MS {
                ripples.bulges.push(stage.age(meal.time) / BULGE_MS);
                let [first, last] = [ages.start, ages.end].map(|age| travelled(age / BULGE_MS));
                ripples.include(first - BULGE_REACH..last + BULGE_REACH);
            }
        }
        if let Some(crash) = snake.crash
            && can_shudder
            && stage.ages_this_tick(crash.time).start < SHUDDER_MS
        {
            ripples.shudder = Some(stage.age(crash.time) / SHUDDER_MS);
            ripples.include(0.0..SHUDDER_CELLS);
        }
        ripples
    }

    /// Adds the segments that can lie at these distances behind the head.
    fn include(&mut self, behind: Range<f32>) {
        let (start, end) = ((behind.start - 0.5) as usize, (behind.end + 0.5).ceil() as usize);
        let known = if self.segments.is_empty() { start..end } else { self.segments.clone() };
        self.segments = known.start.min(start)..known.end.max(end);
    }

    /// How many times its usual width the body is, some cells behind the head.
    pub fn swell(&self, behind: f32) -> f32 {
        let height = |&age: &f32| {
            let hump = arch(0.5 + (behind - travelled(age)) / (2.0 * BULGE_REACH));
            hump * hump * share(1.0 - age.powi(3))
        };
        1.0 + BULGE_SWELL * self.bulges.iter().map(height).fold(0.0, f32::max)
    }

    /// How far the body is thrown to its right, some cells behind the head.
    pub fn sway(&self, behind: f32) -> f32 {
        self.shudder.map_or(0.0, |age| {
            let strength = arch(behind / SHUDDER_CELLS) * share(1.0 - age).powi(2);
            SHUDDER_SWAY * strength * (behind * 2.4 - share(age) * 22.0).sin()
        })
    }
}

/// How far behind the head a bulge is, at some share of its life.
fn travelled(age: f32) -> f32 {
    BULGE_START + (BULGE_END - BULGE_START) * share(age)
}
