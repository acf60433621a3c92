//! A snake's head, and how it feels.

use super::skin::showing_on;
use super::snake_pose::SnakePose;
use crate::app::render::draw_list::DrawList;
use crate::app::render::point::{Point, arch, ease_out, share, spun};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::{Colour, Form};
use crate::engine::Outcome;
use crate::engine::item::Role;

const THROAT: Colour = 0x8d2540;

// The art faces right.
const SKULL: &str = "M23 12q0 7.5-8 8.5C11 23 3 22 3 12S11 1 15 3.5q8 1 8 8.5";
const JAW: &str = "M12 3c15-2 15 20 0 18";
const TONGUE: &str = "M0 10.5h16l6-4 1 2-4 3.5 4 3.5-1 2-6-4H0";
const MOUTH: &str = "M9 2q3 10 0 20c18 0 18-20 0-20";
const FANGS: &str = "m9.5 5 6 2-5 3m0 4 5 3-6 2";
const NOSTRILS: &str = "M12 5a2 2 0 1 0 .01 0M12 15a2 2 0 1 0 .01 0";
const SMILE: &str = "M8 2q18 10 0 20 5-10 0-20";
const SHUT_EYE: &str = "M15 3Q1 12 15 21l3-3q-8-6 0-12";
const CROSSED_EYE: &str = "m7 3 5 5 5-5 4 4-5 5 5 5-4 4-5-5-5 5-4-4 5-5-5-5";
const DIZZY_EYE: &str = "M12 3a9 9 0 1 0 9 9h-4a5 5 0 1 1-5-5m0 2a3 3 0 1 0 .01 0";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Keen,
    Dazed,
    Happy,
    Dead,
}

pub struct Face<'a> {
    stage: &'a Stage<'a>,
    figure: &'a SnakePose<'a>,
    centre: Point,
    facing: Point,
    mood: Mood,
    /// The way to the food that it is watching.
    gaze: Point,
    /// How wide the mouth is open, from 0 to 1.
    gape: f32,
}

impl<'a> Face<'a> {
    pub fn new(stage: &'a Stage, figure: &'a SnakePose) -> Self {
        let (centre, facing, snake) = (figure.centre(), figure.pose.facing, figure.snake);
        let mood = if !snake.is_alive() {
            Mood::Dead
        } else if figure.game.outcome() == Some(Outcome::Won { seat: snake.seat }) {
            Mood::Happy
        } else if figure.game.sight().is_dazed(snake.seat) {
            Mood::Dazed
        } else {
            Mood::Keen
        };
        let (mut gaze, mut gape) = (facing, 0.0);
        if let Some(food) = stage.food_nearest(snake.head()).filter(|_| !figure.skin.is_ghost) {
            gaze = Point::centre_of(food) - centre;
            if stage.board.role(food) == Some(Role::Food) {
                // The nearer the food and the straighter ahead, the wider.
                gape = share(2.2 - (gaze - facing * 0.9).length() * 1.3);
            }
            if snake.grew {
                gape = gape.max(1.0 - ease_out(stage.since_meal()));
            }
        }
        let gape = if mood == Mood::Keen { gape } else { 0.0 };
        Self { stage, figure, centre, facing, mood, gaze: gaze.unit(), gape }
    }

    fn at(&self, ahead: f32, aside: f32) -> Point {
        self.centre + self.facing.offset(ahead, aside)
    }

    /// Art on the line of the nose.
    fn feature(&self, list: &mut DrawList, path: &'static str, ahead: f32, size: f32, ink: Colour) {
        list.fill(path, self.at(ahead, 0.0), self.facing * size, ink);
    }

    fn draw_skull(&self, list: &mut DrawList, size: f32, colour: Colour) {
        self.feature(list, SKULL, 0.0, size, colour);
        if self.gape > 0.0 {
            self.feature(list, JAW, 0.14 * self.gape - 0.06, size, colour);
        }
    }

    /// What the neck must cover: the tongue, and the head's outline.
    pub fn draw_behind(&self, list: &mut DrawList) {
        let skin = &self.figure.skin;
        if self.stage.layout.is_tiny() && !skin.is_ghost {
            // Among tiny cells a head is hard to find.
            skin.lump(list, self.centre, 0.8, showing_on(self.stage, self.stage.palette.floor));
        }
        let Some(edge) = skin.edge else { return };
        // It is out as a run begins, so a snake that waits to start shows it.
        let flick = arch(self.stage.cycle(2900, 200) / 400.0) * (1.0 - self.gape);
        if flick > 0.0 && self.mood == Mood::Keen {
            self.feature(list, TONGUE, 0.2 + 0.45 * flick, 0.5, self.stage.inks.danger);
        }
        self.draw_skull(list, 1.1, edge);
    }

    pub fn draw(&self, list: &mut DrawList) {
        let (skin, inks) = (&self.figure.skin, self.stage.inks);
        if skin.edge.is_some() || (skin.is_ghost && skin.form == Form::Smooth) {
            self.draw_skull(list, 1.0, skin.head);
        } else {
            skin.lump(list, self.centre, 0.5, skin.head);
        }
        if let Some(edge) = skin.edge {
            if self.gape > 0.0 {
                let (ahead, size) = (0.33 - 0.1 * self.gape, 0.72 * self.gape);
                self.feature(list, MOUTH, ahead, size, THROAT);
                self.feature(list, FANGS, ahead, size, inks.light);
            } else if self.mood == Mood::Happy {
                self.feature(list, SMILE, 0.24, 0.42, inks.dark);
            } else {
                self.feature(list, NOSTRILS, 0.3, 0.36, edge);
            }
        }
        self.draw_eye(list, -1.0);
        self.draw_eye(list, 1.0);
    }

    fn draw_eye(&self, list: &mut DrawList, side: f32) {
        let (stage, skin) = (self.stage, &self.figure.skin);
        let (mut eye, mut ink) = (self.at(0.12, side * 0.22), showing_on(stage, skin.head));
        if let Some(edge) = skin.edge {
            (eye, ink) = (self.at(-0.1 - 0.06 * self.gape, side * 0.26), stage.inks.dark);
            list.disc(eye, 0.24, edge);
            list.disc(eye, 0.2, stage.inks.light);
        } else if skin.is_ghost {
            ink = stage.palette.floor;
        }
        let (path, axis) = match self.mood {
            Mood::Dead => (CROSSED_EYE, self.facing),
            Mood::Dazed => (DIZZY_EYE, spun(stage.cycle(400, 0) / 100.0) * (1.15 * side)),
            Mood::Keen if skin.edge.is_none() => return skin.lump(list, eye, 0.11, ink),
            Mood::Keen if stage.cycle(3700, 130) >= 130.0 => {
                return list.disc(eye + self.gaze * 0.07, 0.13, ink);
            }
            Mood::Keen | Mood::Happy => (SHUT_EYE, self.facing),
        };
        list.fill(path, eye, axis * 0.36, ink);
    }
}
