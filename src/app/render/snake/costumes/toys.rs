//! Snakes out of a toy box and a picture book.

use super::plain::{SKULL, SKULL_EDGE};
use super::{Colours, Costume, Eyes, PLAIN};
use crate::app::render::art::Dye::{Edge, Head, Main, Rgb};
use crate::app::render::art::{BLACK, BLUSH, Drawing, GLOSS, GOLD, RED, WHITE, fill, line};

const WHEELS: &str = "M5.8 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM15.4 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM5.8 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1zM15.4 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1z";
const CARRIAGE_EDGE: &str =
    "M4.6 3.4l14.8 0q4.1 0 4.1 4l0 9.2q0 4-4.1 4l-14.8 0q-4.1 0-4.1-4l0-9.2q0-4 4.1-4";
const CARRIAGE: &str =
    "M4.6 4.6l14.8 0q2.9 0 2.9 2.8l0 9.2q0 2.8-2.9 2.8l-14.8 0q-2.9 0-2.9-2.8l0-9.2q0-2.8 2.9-2.8z";
const STRIPES: &str = "M1.9 16.1l20.2 0l0 1.4l-20.2 0zM1.9 7.9l20.2 0l0-1.4l-20.2 0z";
const PLATE_EDGE: &str = "M6.7 1.7l10.6 0q5 0 5 5l0 10.6q0 5-5 5l-10.6 0q-5 0-5-5l0-10.6q0-5 5-5";
const PLATE: &str = "M6.7 2.9l10.6 0q3.8 0 3.8 3.8l0 10.6q0 3.8-3.8 3.8l-10.6 0q-3.8 0-3.8-3.8l0-10.6q0-3.8 3.8-3.8z";
const PLATE_LIGHT: &str =
    "M6.7 3.1l9.4 0q3.6 0 3.6 3.6l0 8.7q0 3.6-3.6 3.6l-9.4 0q-3.6 0-3.6-3.6l0-8.7q0-3.6 3.6-3.6z";
const LAMP_EDGE: &str = "M7.7 11.5a1 1 0 0 0 8.2 0 1 1 0 0 0-8.2 0";
const LAMP: &str = "M8.9 11.5a1 1 0 0 0 5.8 0 1 1 0 0 0-5.8 0";
const LAMP_GLOSS: &str = "M9.8 10.6a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0";

pub static TRAIN: Costume = Costume {
    colours: Some(Colours { body: 0x8a93a6, head: 0xe5402f, edge: 0x23252d }),
    girth: 0.07,
    tip: 1.0,
    has_tongue: false,
    turns_beads: true,
    eyes: Eyes { ahead: 0.18, size: 0.85, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.55,
        patches: &[
            fill(
                Rgb(0x30333d),
                "M5.2 17.6l4.6 0l0 2.8l-4.6 0zM12 17.3l4 0l0 2.4l-4 0zM5.2 6.4l4.6 0l0-2.8l-4.6 0zM12 6.7l4 0l0-2.4l-4 0z",
            ),
            fill(Edge, "M17.7 4.9l5.3 4.9l0 4.4l-5.3 4.9"),
            fill(GOLD, "M18.2 6.1l4 4l0 3.8l-4 4z"),
            line(Edge, 0.5, "M19.4 12l2.8 0M19.1 14.8l2.5-.9M19.1 9.2l2.5 .9"),
            fill(
                Edge,
                "M9.2 4.9l6.8 0q4.2 0 4.2 4.2l0 5.8q0 4.2-4.2 4.2l-6.8 0q-4.2 0-4.2-4.2l0-5.8q0-4.2 4.2-4.2",
            ),
            fill(
                Head,
                "M9.2 5.7l6.8 0q3.4 0 3.4 3.4l0 5.8q0 3.4-3.4 3.4l-6.8 0q-3.4 0-3.4-3.4l0-5.8q0-3.4 3.4-3.4z",
            ),
            fill(
                Edge,
                "M4.4 4.1l2.8 0q2.2 0 2.2 2.2l0 11.4q0 2.2-2.2 2.2l-2.8 0q-2.2 0-2.2-2.2l0-11.4q0-2.2 2.2-2.2",
            ),
            fill(
                Rgb(0x2f6fd6),
                "M4.4 4.9l2.8 0q1.4 0 1.4 1.4l0 11.4q0 1.4-1.4 1.4l-2.8 0q-1.4 0-1.4-1.4l0-11.4q0-1.4 1.4-1.4z",
            ),
            fill(Edge, "M5.8 12a1 1 0 0 0 5.6 0 1 1 0 0 0-5.6 0"),
            fill(GOLD, "M6.6 12a1 1 0 0 0 4 0 1 1 0 0 0-4 0"),
            fill(BLACK, "M7.4 12a1 1 0 0 0 2.5 0 1 1 0 0 0-2.5 0"),
        ],
    },
    beads: &[
        &[
            fill(Rgb(0x30333d), WHEELS),
            fill(Edge, CARRIAGE_EDGE),
            fill(Rgb(0x2c9a58), CARRIAGE),
            fill(GOLD, STRIPES),
            fill(Rgb(0xd8f3ff), "M5.8 9.6l4.8 0l0 4.8l-4.8 0zM13.4 9.6l4.8 0l0 4.8l-4.8 0z"),
        ],
        &[
            fill(Rgb(0x30333d), WHEELS),
            fill(Edge, CARRIAGE_EDGE),
            fill(Rgb(0xffb92e), CARRIAGE),
            fill(Rgb(0x8c4a20), "M4.3 6.5l15.4 0l0 11l-15.4 0z"),
            line(Rgb(0xdca062), 2.4, "M6.2 8.6l11.6 0M6.2 12l11.6 0M6.2 15.4l11.6 0"),
        ],
        &[
            fill(Rgb(0x30333d), WHEELS),
            fill(Edge, CARRIAGE_EDGE),
            fill(Rgb(0x2f8fe6), CARRIAGE),
            fill(WHITE, STRIPES),
            fill(Edge, "M8.4 12a1 1 0 0 0 7.2 0 1 1 0 0 0-7.2 0"),
            fill(Rgb(0xd8f3ff), "M9.6 12a1 1 0 0 0 4.8 0 1 1 0 0 0-4.8 0"),
        ],
    ],
    tail: Drawing {
        size: 1.05,
        patches: &[
            line(Main, 1.8, "M12 12l-6.9 0"),
            fill(Edge, "M.3 12a1 1 0 0 0 6.9 0 1 1 0 0 0-6.9 0"),
            fill(RED, "M1.5 12a1 1 0 0 0 4.6 0 1 1 0 0 0-4.6 0"),
        ],
    },
    ..PLAIN
};

pub static RAINBOW: Costume = Costume {
    colours: Some(Colours { body: 0xffe04a, head: 0xffffff, edge: 0x5a56a8 }),
    girth: 0.38,
    tip: 0.7,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.95, white: None, pupil: Rgb(0x3b3780) },
    head: Drawing {
        size: 1.35,
        patches: &[
            fill(
                Edge,
                "M20.9 15.7q1.5 6.7-5.2 5.2q-3.7 5.8-7.4 0q-6.7 1.5-5.2-5.2q-5.8-3.7 0-7.4q-1.5-6.7 5.2-5.2q3.7-5.8 7.4 0q6.7-1.5 5.2 5.2q5.8 3.7 0 7.4",
            ),
            fill(
                Head,
                "M19.9 15.3q1.4 6-4.6 4.6q-3.3 5.3-6.6 0q-6 1.4-4.6-4.6q-5.3-3.3 0-6.6q-1.4-6 4.6-4.6q3.3-5.3 6.6 0q6-1.4 4.6 4.6q5.3 3.3 0 6.6z",
            ),
            fill(
                Rgb(0xdde6ff),
                "M2 12q0 2.5 2.2 3.2q-1.1 5 3.9 4.6q-3.6-2.5-2.5-7.8q-1.1-5.3 2.5-7.8q-5-.4-3.9 4.6q-2.2 .7-2.2 3.2z",
            ),
            fill(
                BLUSH,
                "M14.1 17.9a1 1 0 0 0 3.6 0 1 1 0 0 0-3.6 0M14.1 6.1a1 1 0 0 0 3.6 0 1 1 0 0 0-3.6 0",
            ),
            line(Edge, 0.8, "M17.3 10.2q2.2 1.8 0 3.6"),
        ],
    },
    markings: &[&[
        fill(Rgb(0xff5a5f), "M0 12L100 12L100 28L0 28"),
        fill(Rgb(0xffa23a), "M0 27L100 27L100 42L0 42"),
        fill(Rgb(0x4fd37a), "M0 58L100 58L100 73L0 73"),
        fill(Rgb(0x4aa3ff), "M0 72L100 72L100 88L0 88"),
    ]],
    tail: Drawing {
        size: 0.95,
        patches: &[
            fill(
                Edge,
                "M19.2 13.4q2.7 7.8-5.4 6.4q-5.3 6.3-8.1-1.4q-8.1-1.5-2.9-7.8q-2.7-7.8 5.4-6.4q5.3-6.3 8.1 1.4q8.1 1.5 2.9 7.8",
            ),
            fill(
                WHITE,
                "M17.7 13.2q2.6 6.6-4.4 5.2q-4.4 5.5-6.7-1.2q-7-1.1-2.3-6.4q-2.6-6.6 4.4-5.2q4.4-5.5 6.7 1.2q7 1.1 2.3 6.4z",
            ),
        ],
    },
    ..PLAIN
};

pub static ROBOT: Costume = Costume {
    colours: Some(Colours { body: 0x59657a, head: 0xdfe7f0, edge: 0x252c3b }),
    girth: 0.2,
    tip: 0.8,
    has_tongue: false,
    eyes: Eyes { ahead: 0.04, size: 0.9, white: None, pupil: Rgb(0x4deaff) },
    head: Drawing {
        size: 1.7,
        patches: &[
            line(Rgb(0x8794a8), 0.8, "M5.8 12l-3.4 0"),
            fill(Edge, "M.3 12a1 1 0 0 0 3.7 0 1 1 0 0 0-3.7 0"),
            fill(RED, "M1 12a1 1 0 0 0 2.3 0 1 1 0 0 0-2.3 0"),
            fill(
                Edge,
                "M9.7 16.9l3.4 0q1.6 0 1.6 1.6l0 1.1q0 1.6-1.6 1.6l-3.4 0q-1.5 0-1.5-1.6l0-1.1q0-1.6 1.5-1.6M9.7 7.1l3.4 0q1.6 0 1.6-1.6l0-1.1q0-1.6-1.6-1.6l-3.4 0q-1.5 0-1.5 1.6l0 1.1q0 1.6 1.5 1.6",
            ),
            fill(
                Rgb(0xff9d26),
                "M9.7 17.6l3.4 0q.9 0 .9 .9l0 1.1q0 .9-.9 .9l-3.4 0q-.8 0-.8-.9l0-1.1q0-.9 .8-.9zM9.7 6.4l3.4 0q.9 0 .9-.9l0-1.1q0-.9-.9-.9l-3.4 0q-.8 0-.8 .9l0 1.1q0 .9 .8 .9z",
            ),
            fill(
                Edge,
                "M8.3 4.5l7.9 0q3.8 0 3.8 3.8l0 7.4q0 3.8-3.8 3.8l-7.9 0q-3.8 0-3.8-3.8l0-7.4q0-3.8 3.8-3.8",
            ),
            fill(
                Head,
                "M8.3 5.2l7.9 0q3.1 0 3.1 3.1l0 7.4q0 3.1-3.1 3.1l-7.9 0q-3.1 0-3.1-3.1l0-7.4q0-3.1 3.1-3.1z",
            ),
            fill(
                Rgb(0x1b2438),
                "M11.4 6.2l2.3 0q2.3 0 2.3 2.3l0 7q0 2.3-2.3 2.3l-2.3 0q-2.2 0-2.2-2.3l0-7q0-2.3 2.2-2.3z",
            ),
            line(Rgb(0x8794a8), 0.6, "M17.2 10l1 0M17.2 12l1 0M17.2 14l1 0M7.2 9.5l0 5"),
        ],
    },
    beads: &[
        &[
            fill(Edge, PLATE_EDGE),
            fill(Rgb(0xa9b7c9), PLATE),
            fill(Rgb(0xeef4fa), PLATE_LIGHT),
            fill(Edge, LAMP_EDGE),
            fill(Rgb(0x35d6ff), LAMP),
            fill(GLOSS, LAMP_GLOSS),
        ],
        &[
            fill(Edge, PLATE_EDGE),
            fill(Rgb(0xa9b7c9), PLATE),
            fill(Rgb(0xeef4fa), PLATE_LIGHT),
            fill(Edge, LAMP_EDGE),
            fill(Rgb(0xff9d26), LAMP),
            fill(GLOSS, LAMP_GLOSS),
        ],
    ],
    tail: Drawing {
        size: 1.4,
        patches: &[
            fill(Edge, "M.9 12.3l5.8 0l0 2.8l-5.8 0M.9 11.7l5.8 0l0-2.8l-5.8 0"),
            fill(GOLD, "M1.7 13.2l4.1 0l0 1l-4.1 0zM1.7 10.8l4.1 0l0-1l-4.1 0z"),
            fill(Edge, "M12.9 12q0 4.6-4.7 4.6l-3.6 0l0-9.2l3.6 0q4.7 0 4.7 4.6"),
            fill(Rgb(0xc3cfdc), "M12 12q0 3.8-3.8 3.8l-2.7 0l0-7.6l2.7 0q3.8 0 3.8 3.8z"),
        ],
    },
    ..PLAIN
};

pub static GALAXY: Costume = Costume {
    colours: Some(Colours { body: 0x3b2f9e, head: 0x4a3ac0, edge: 0x191347 }),
    night_edge: Some(0xa592ff),
    girth: 0.37,
    tip: 0.35,
    eyes: Eyes { ahead: 0.0, size: 0.98, white: Some(WHITE), pupil: Rgb(0x191347) },
    head: Drawing {
        size: 1.35,
        patches: &[
            fill(Edge, SKULL_EDGE),
            fill(Head, SKULL),
            fill(Rgb(0x80e05ad8), "M3.5 12a4.5 6.9 0 0 0 9.2 0 4.5 6.9 0 0 0-9.2 0"),
            fill(Rgb(0xffe27a), "M7.8 13.9c1-4.8-5.5-4.8-4.9-.4c1.3-1.8 3.8-1.9 4.9 .4z"),
            fill(
                WHITE,
                "M18.8 5.8q-1.7 .1-1.8 1.8q-.1-1.7-1.8-1.8q1.7-.1 1.8-1.8q.1 1.7 1.8 1.8zM18.8 18.2q-1.7 .1-1.8 1.8q-.1-1.7-1.8-1.8q1.7-.1 1.8-1.8q.1 1.7 1.8 1.8z",
            ),
            line(Rgb(0xffe27a), 0.8, "M18.4 9.9q2.3 2.1 0 4.2"),
        ],
    },
    markings: &[
        &[
            fill(Rgb(0x80e05ad8), "M5 69C12 95 101 73 95 47C88 21 -1 43 5 69"),
            fill(Rgb(0xfff3b0), "M62 46Q42 48 40 68Q38 48 18 46Q38 44 40 24Q42 44 62 46"),
            fill(
                WHITE,
                "M76 66C76 71 84 71 84 66C84 61 76 61 76 66M73 30C73 34 79 34 79 30C79 26 73 26 73 30",
            ),
        ],
        &[
            fill(Rgb(0x9030c8ff), "M5 34C-1 61 89 80 95 54C101 27 11 8 5 34"),
            fill(
                WHITE,
                "M14 66C14 71 22 71 22 66C22 61 14 61 14 66M42 34C42 40 50 40 50 34C50 28 42 28 42 34M85 60Q73 61 72 73Q71 61 59 60Q71 59 72 47Q73 59 85 60",
            ),
        ],
        &[
            fill(Rgb(0xffa25e), "M36 50C36 69 64 69 64 50C64 31 36 31 36 50"),
            line(Rgb(0xffe9c2), 1.0, "M36 46C10 66 40 68 56 56C76 44 84 30 62 38"),
            fill(
                WHITE,
                "M11 32C11 36 17 36 17 32C17 28 11 28 11 32M82 68C82 73 90 73 90 68C90 63 82 63 82 68",
            ),
        ],
    ],
    tail: Drawing {
        size: 1.05,
        patches: &[
            fill(
                Edge,
                "M.5 12l4.9-2.8l1.1-5.6l4.2 3.9l5.7-.7l-2.4 5.2l2.4 5.2l-5.7-.7l-4.2 3.9l-1.1-5.6",
            ),
            fill(
                Rgb(0xffe27a),
                "M2.4 12l4.1-2l.6-4.5l3.2 3.2l4.5-.7l-2.1 4l2.1 4l-4.5-.7l-3.2 3.2l-.6-4.5l-4.1-2z",
            ),
        ],
    },
    ..PLAIN
};
