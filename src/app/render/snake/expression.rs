//! How a snake feels, worked out from the game alone, so that a replay shows it too.

use super::pose::SnakePose;
use crate::app::render::point::{Point, arch, ease_out, share};
use crate::app::render::stage::{Stage, food_nearest};
use crate::engine::item::Role;
use crate::engine::status::DAZED;
use crate::engine::{Board, Dir, Outcome, Snake};

const GULP_MS: f32 = 300.0;
/// How long the jaws take to snap shut.
const SNAP_MS: f32 = 70.0;
const WINCE_MS: f32 = 200.0;
/// How long after a crash the eyes stop spinning.
const REEL_MS: f32 = 780.0;
const BLINK_EVERY_MS: u32 = 3700;
const BLINK_MS: u32 = 130;

/// A turn is an escape only after this many steps straight at the danger.
const RUN_UP: usize = 3;
/// For how many steps an escape shows.
const FRIGHT_STEPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Keen,
    /// Eyes shut: a blink, a good mouthful or a win.
    Content,
    /// About to crash, or just out of danger.
    Alarmed,
    Wincing,
    Dizzy,
    KnockedOut,
}

pub struct Expression {
    pub mood: Mood,
    /// The way that it looks.
    pub gaze: Point,
    /// How wide the mouth is open, from 0 to 1.
    pub gape: f32,
    /// How many times its usual size the head is.
    pub size: f32,
    /// How much shorter and wider than usual the head is.
    pub squash: f32,
    /// How far the head is turned aside, in degrees.
    pub tilt: f32,
    /// After a narrow escape, how far the drops of sweat have flown, from 0 to 1.
    pub sweat: Option<f32>,
}

impl Expression {
    pub fn new(stage: &Stage, pose: &SnakePose) -> Self {
        let (snake, gaze) = (pose.snake, pose.stride.facing);
        let calm = Self {
            mood: Mood::Keen,
            gaze,
            gape: 0.0,
            size: 1.0,
            squash: 0.0,
            tilt: 0.0,
            sweat: None,
        };
        if pose.skin.is_ghost {
            Self { mood: if snake.is_alive() { Mood::Keen } else { Mood::KnockedOut }, ..calm }
        } else if let Some(crash) = snake.crash {
            calm.crashed(stage.age(crash.time))
        } else if pose.game.outcome() == Some(Outcome::Won { seat: snake.seat }) {
            calm.rejoicing(stage.ending())
        } else if pose.game.board().is_under(snake, &DAZED) {
            Self { mood: Mood::Dizzy, tilt: 14.0 * stage.swing(500), ..calm }
        } else {
            calm.hungry(stage, pose).gulping(stage, snake).frightened(stage, pose)
        }
    }

    fn crashed(self, age: f32) -> Self {
        let mood = match age {
            ..WINCE_MS => Mood::Wincing,
            ..REEL_MS => Mood::Dizzy,
            _ => Mood::KnockedOut,
        };
        let reel = share((age - WINCE_MS) / (REEL_MS - WINCE_MS));
        let squash = 0.34 * (1.0 - ease_out(age / (1.5 * WINCE_MS)));
        Self { mood, squash, tilt: 17.0 * arch(reel) * (reel * 13.0).sin(), ..self }
    }

    fn rejoicing(self, ending: f32) -> Self {
        let beat = (ending * 18.0).sin() * (1.0 - ending);
        let size = 1.0 + 0.25 * beat.abs();
        Self { mood: Mood::Content, gape: 0.9, size, tilt: 22.0 * beat, ..self }
    }

    /// Watches the nearest food, and opens wider the nearer and the straighter ahead that is.
    fn hungry(mut self, stage: &Stage, pose: &SnakePose) -> Self {
        if let Some(food) = food_nearest(stage.board, pose.snake.head()) {
            let to_food = stage.centre(food) - pose.centre();
            self.gaze = to_food.unit();
            if stage.board.role(food) == Some(Role::Food) {
                self.gape = share(2.2 - (to_food - pose.stride.facing * 0.9).length() * 1.3);
            }
        }
        // Snakes that share a board blink at different times.
        let start = BLINK_MS + pose.snake.seat as u32 * 700 % (BLINK_EVERY_MS - BLINK_MS);
        if stage.cycle(BLINK_EVERY_MS, start) < BLINK_MS as f32 {
            self.mood = Mood::Content;
        }
        self
    }

    fn gulping(self, stage: &Stage, snake: &Snake) -> Self {
        let meal = snake.meals().last().filter(|meal| meal.role != Role::Trap);
        let Some(age) = meal.map(|meal| stage.age(meal.time)).filter(|&age| age < GULP_MS) else {
            return self;
        };
        let fullness = arch(ease_out(age / GULP_MS));
        Self {
            mood: Mood::Content,
            gape: self.gape.max(1.0 - age / SNAP_MS),
            size: 1.0 + 0.14 * fullness,
            squash: 0.1 * fullness,
            ..self
        }
    }

    fn frightened(self, stage: &Stage, pose: &SnakePose) -> Self {
        let Some(next) = pose.next else { return self };
        if next.crash.is_some() {
            return Self { mood: Mood::Alarmed, gaze: pose.way(next.dir), gape: 0.0, ..self };
        }
        let Some((steps, danger)) = narrow_escape(stage.board, pose.snake, next.dir) else {
            return self;
        };
        let flown = (steps as f32 + pose.progress) / FRIGHT_STEPS as f32;
        let sweat = Some(if stage.scene.reduced_motion { 0.4 } else { flown });
        Self { mood: Mood::Alarmed, gaze: pose.way(danger), sweat, ..self }
    }
}

/// If the snake has turned in the last cell before a crash, or is turning there to go `next`:
/// how many steps ago that was, and which way the danger lay.
fn narrow_escape(board: &Board, snake: &Snake, next: Dir) -> Option<(usize, Dir)> {
    // A body that starts folded has bends that the player never made.
    let recent = FRIGHT_STEPS.min(board.step as usize);
    (0..snake.length().min(recent)).find_map(|index| {
        let corner = snake.segment(index);
        let left_by = if index == 0 { next } else { snake.segment(index - 1).entered };
        let mut run_up = index..snake.length().min(index + RUN_UP);
        let is_swerve = left_by != corner.entered
            && run_up.all(|earlier| snake.segment(earlier).entered == corner.entered);
        // To go up to a wall for a food that lies there is no accident.
        let has_eaten = snake.meals().iter().any(|meal| board.step - meal.step <= index as u32);
        let way = board.way(corner.cell, corner.entered);
        let is_deadly = way.crash().is_some() || board.has_body(way.landing);
        (is_swerve && is_deadly && !has_eaten).then_some((index, corner.entered))
    })
}
