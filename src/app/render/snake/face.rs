//! A snake's head, with the expression of the moment.

use super::costumes::Costume;
use super::expression::{Expression, Mood};
use super::pose::SnakePose;
use super::ribbon::AWAY_FROM_LIGHT;
use super::skin::Skin;
use crate::app::render::art::Dye::{self, Edge, Head, Rgb};
use crate::app::render::art::{BLACK, Drawing, SHADOW, WHITE, fill, outlined};
use crate::app::render::draw_list::{DrawList, facing, upright};
use crate::app::render::point::{Point, arch, ease_out, point};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::{Colour, mix};
use crate::app::render::{Transform, items};
use crate::engine::Dir;

// The art faces right. These are of both eyes.
const RIMS: &str =
    "M6.1 17.9a1 1 0 0 0 11.9 0 1 1 0 0 0-11.9 0M6.1 6.1a1 1 0 0 0 11.9 0 1 1 0 0 0-11.9 0";
pub const WHITES: &str =
    "M7.1 17.9a1 1 0 0 0 9.7 0 1 1 0 0 0-9.7 0M7.1 6.1a1 1 0 0 0 9.7 0 1 1 0 0 0-9.7 0";
const PUPILS: &str =
    "M8.6 17.9a1 1 0 0 0 6.9 0 1 1 0 0 0-6.9 0M8.6 6.1a1 1 0 0 0 6.9 0 1 1 0 0 0-6.9 0";
pub const PINPRICKS: &str =
    "M10.5 17.9a1 1 0 0 0 3.1 0 1 1 0 0 0-3.1 0M10.5 6.1a1 1 0 0 0 3.1 0 1 1 0 0 0-3.1 0";
const GLINTS: &str =
    "M10.7 17.9a1 1 0 0 0 2.6 0 1 1 0 0 0-2.6 0M10.7 6.1a1 1 0 0 0 2.6 0 1 1 0 0 0-2.6 0";
// These are lines, for one eye.
const SHUT_EYE: &str = "M15 6q-9 6 0 12";
const WINCING_EYE: &str = "m6 17 6-10 6 10";
const CROSSED_EYE: &str = "m7 7 10 10m0-10L7 17";
const DIZZY_EYE: &str = "M12 12a1 1 0 0 1 4 0 1 1 0 0 1-9 0 1 1 0 0 1 13 0";

const TONGUE: &str = "M1 10.3h14.5l5-3.5q3 .2 2 2.7L19 12l3.5 2.5q1 2.5-2 2.7l-5-3.5H1";
const THROAT: Dye = Rgb(0x8d1f3d);
const PINK: Dye = Rgb(0xff6f8e);

/// It slides out from under the head.
static JAW: Drawing = Drawing {
    size: 1.0,
    patches: &[
        fill(Edge, "M12 .3a11.7 11.7 0 1 0 .01 0"),
        fill(Head, "M12 1.5a10.5 10.5 0 1 0 .01 0"),
        fill(THROAT, "M12.3 3.3a8.7 8.7 0 1 0 .01 0"),
        fill(PINK, "M14 7.5a5 4.5 0 1 0 .01 0"),
        fill(WHITE, "m16 4.2 3.3 2.6L15.5 8.5M16 19.8l3.3-2.6-3.8-1.7"),
    ],
};
static LOLLING_TONGUE: Drawing =
    Drawing { size: 0.5, patches: &[outlined(PINK, "M5 7h10a1 1 0 0 1 0 10H5")] };
static SWEAT: Drawing = Drawing {
    size: 0.46,
    patches: &[outlined(Rgb(0xc9f1ff), "M3 12q7-5.5 12-5.5a1 1 0 0 1 0 11Q10 17.5 3 12z")],
};

pub struct Face<'a> {
    stage: &'a Stage<'a>,
    pose: &'a SnakePose<'a>,
    skin: Skin,
    expression: Expression,
    /// The box of the head, which is a cell wide at rest.
    head: Transform,
    /// The way that it faces, if it is neither slanted nor stretched. Then it can be a sprite.
    square: Option<Dir>,
}

impl<'a> Face<'a> {
    pub fn new(stage: &'a Stage, pose: &'a SnakePose) -> Self {
        let expression = Expression::new(stage, pose);
        let height = if pose.course.leap > 0 { arch(pose.progress) } else { 0.0 };
        let centre = pose.centre() - AWAY_FROM_LIGHT * (0.3 * height);
        let mut head = facing(centre, pose.stride.facing * (1.0 + 0.35 * height));
        if pose.skin.costume.is_some() {
            let Expression { size, squash, tilt, gape, .. } = expression;
            // The head rears back to open the mouth, and is squashed against its nose.
            head = head.shift(0.3 * squash - 0.16 * gape, 0.0).rotate(tilt).scale(size);
            head = head.stretch(1.0 - squash, 1.0 + 0.6 * squash);
        }
        let square = Dir::ALL.into_iter().find(|&dir| facing(head.origin, dir.into()) == head);
        if square.is_some() && pose.skin.costume.is_some() {
            head.origin = stage.layout.on_pixel(head.origin);
        }
        Self { stage, pose, skin: pose.skin_at(0), expression, head, square }
    }

    pub fn draw_under_neck(&self, list: &mut DrawList) {
        let (stage, skin) = (self.stage, &self.skin);
        if self.pose.course.leap > 0 {
            let fall = AWAY_FROM_LIGHT * (0.3 * arch(self.pose.progress));
            skin.lump(list, self.pose.centre() + fall, 0.48, SHADOW);
        }
        if let Some(halo) = skin.halo {
            skin.lump(list, self.head.origin, 0.76, halo);
        }
        if stage.layout.is_tiny() && !skin.is_ghost {
            // Among tiny cells a head is hard to find.
            skin.lump(list, self.head.origin, 0.8, stage.ink_on(stage.palette.floor));
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        let skin = &self.skin;
        let Some(costume) = skin.costume else {
            self.draw_mouthful(list);
            return self.draw_flat(list);
        };
        self.draw_mouth(list, costume);
        self.draw_mouthful(list);
        let draw_skull = |list: &mut DrawList| {
            costume.head.draw(list, &skin.dyes, self.head);
            self.draw_whites(list, costume);
        };
        match self.square.filter(|_| self.expression.mood != Mood::Alarmed) {
            Some(dir) => {
                let eyes = 0.5 * costume.eyes.size + costume.eyes.ahead.abs();
                let reach = eyes.max(0.5 * costume.head.size);
                list.sprite((skin, dir as u8), self.head.origin, point(reach, reach), draw_skull);
            }
            None => draw_skull(list),
        }
        self.draw_pupils(list, costume);
        if let Some(flown) = self.expression.sweat {
            for angle in [-125.0, 125.0] {
                let way = self.pose.stride.facing.rotated(angle);
                let at = self.head.origin + way * (0.72 + 0.35 * ease_out(flown));
                SWEAT.draw(list, &skin.dyes, facing(at, way * ease_out(3.0 - 3.0 * flown)));
            }
        }
    }

    fn draw_mouth(&self, list: &mut DrawList, costume: &Costume) {
        let (dyes, Expression { mood, gape, .. }) = (&self.skin.dyes, &self.expression);
        // The tongue is out as a run begins, so a snake that waits to start shows it.
        let flick = arch(self.stage.cycle(2900, 200) / 400.0);
        if *gape > 0.0 {
            JAW.draw(list, dyes, self.head.shift(0.56 * gape, 0.0).scale(0.74 + 0.32 * gape));
        } else if matches!(mood, Mood::Dizzy | Mood::KnockedOut) {
            LOLLING_TONGUE.draw(list, dyes, self.head.shift(0.42, 0.36).rotate(50.0));
        } else if costume.has_tongue && *mood == Mood::Keen && flick > 0.0 {
            let place = self.head.shift(0.25 + 0.45 * flick, 0.0).scale(0.55);
            list.art(TONGUE, place, None, dyes.colour(Rgb(0xf0405a)));
        }
    }

    /// The food that is being eaten, which lies between the jaws and shrinks.
    fn draw_mouthful(&self, list: &mut DrawList) {
        let pose = self.pose;
        if let Some(next) = pose.next.filter(|next| items::is_eaten_by(next) && !pose.skin.is_ghost)
            && let Some(piece) = self.stage.board.piece(next.entered)
        {
            let ahead = pose.cell_centre(0) + pose.true_stride(1.0).lead;
            let size = 1.0 - 0.5 * pose.progress;
            items::draw_piece(self.stage, list, piece, next.entered, upright(ahead, size));
        }
    }

    /// The box of both eyes, and the dyes of their whites and pupils.
    fn eyes(&self, costume: &Costume) -> (Transform, Option<Dye>, Dye) {
        let (eyes, is_alarmed) = (&costume.eyes, self.expression.mood == Mood::Alarmed);
        let size = eyes.size * if is_alarmed { 1.18 } else { 1.0 };
        let pair = self.head.shift(eyes.ahead, 0.0).scale(size);
        match eyes.white {
            // Even beady eyes show their whites in a fright.
            None if is_alarmed => (pair, Some(WHITE), BLACK),
            white => (pair, white, eyes.pupil),
        }
    }

    fn draw_whites(&self, list: &mut DrawList, costume: &Costume) {
        if let (pair, Some(white), _) = self.eyes(costume) {
            // The outline may be pale for a dark floor, and eyes need a dark one.
            let rim = Rgb(mix(self.skin.dyes.head, 0x15151f, 14));
            list.art(RIMS, pair, None, self.skin.colour(rim));
            list.art(WHITES, pair, None, self.skin.colour(white));
        }
    }

    fn draw_pupils(&self, list: &mut DrawList, costume: &Costume) {
        let (pair, white, pupil) = self.eyes(costume);
        let mut draw = |path, offset: Point, dye| {
            let place = Transform { origin: pair.origin + offset * pair.x.length(), ..pair };
            list.art(path, place, None, self.skin.colour(dye));
        };
        let gaze = self.expression.gaze * if white.is_some() { 0.055 } else { 0.035 };
        match self.expression.mood {
            Mood::Keen => {
                draw(PUPILS, gaze, pupil);
                draw(GLINTS, gaze - AWAY_FROM_LIGHT * 0.058, WHITE);
            }
            Mood::Alarmed => draw(PINPRICKS, gaze, pupil),
            _ => self.draw_eye_lines(list, pair, 0.25, self.skin.colour(pupil)),
        }
    }

    /// Eyes that are shut, spinning or crossed, each `aside` from the middle of their `pair`.
    fn draw_eye_lines(&self, list: &mut DrawList, pair: Transform, aside: f32, colour: Colour) {
        for side in [-1.0, 1.0] {
            let mut eye = pair.shift(0.0, side * aside).stretch(0.44, 0.44 * side);
            let (path, width) = match self.expression.mood {
                Mood::Wincing => (WINCING_EYE, 4.0),
                Mood::KnockedOut => (CROSSED_EYE, 4.0),
                Mood::Dizzy => {
                    eye = eye.rotate(self.stage.spin(360));
                    (DIZZY_EYE, 2.6)
                }
                _ => (SHUT_EYE, 4.0),
            };
            list.art(path, eye, Some(width), colour);
        }
    }

    /// The head of a snake that has no costume.
    fn draw_flat(&self, list: &mut DrawList) {
        let (stage, skin) = (self.stage, &self.skin);
        let colour = skin.colour(Head);
        let reach = 0.5 * self.expression.size * self.head.x.length();
        skin.lump(list, self.head.origin, reach, colour);
        let ink = if skin.is_ghost { stage.palette.floor } else { stage.ink_on(colour) };
        let (pair, aside) = (self.head.shift(0.12, 0.0), 0.22);
        let reach = match self.expression.mood {
            Mood::Keen => 0.11,
            Mood::Alarmed => 0.16,
            _ => return self.draw_eye_lines(list, pair, aside, ink),
        };
        for side in [-aside, aside] {
            skin.lump(list, pair.shift(0.0, side).origin, reach, ink);
        }
    }
}
