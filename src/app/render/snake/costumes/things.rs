//! Snakes made of things from a Chinese street or home.

use super::{Colours, Costume, Eyes, PLAIN};
use crate::app::render::art::Dye::{Edge, Head, Main, Rgb};
use crate::app::render::art::{BLACK, BLUSH, Drawing, Dye, GLOSS, GOLD, WHITE, fill, line};

const GLAZE: &str = "M1.4 12a1 1 0 0 0 21.1 0 1 1 0 0 0-21.1 0";
const GLAZE_EDGE: &str = "M.2 12a1 1 0 0 0 23.5 0 1 1 0 0 0-23.5 0";
const HAW: &str = "M2.2 12a1 1 0 0 0 19.7 0 1 1 0 0 0-19.7 0";
const HAW_LIGHT: &str = "M2.9 10.8a1 1 0 0 0 16.3 0 1 1 0 0 0-16.3 0";
const HAW_GLOSS: &str = "M5.5 9a3 1.6 140 0 0 4.8-4 3 1.6 140 0 0-4.8 4";
const NODE_EDGE: &str =
    "M48 12L50 12Q60 12 60 22L60 78Q60 88 50 88L48 88Q38 88 38 78L38 22Q38 12 48 12";
const NODE: &str = "M48 16L50 16Q56 16 56 22L56 78Q56 84 50 84L48 84Q42 84 42 78L42 22Q42 16 48 16";
const HANDLES: &str = "M7.2 20.1a1 1 0 0 0 4 0 1 1 0 0 0-4 0M7.2 3.9a1 1 0 0 0 4 0 1 1 0 0 0-4 0";
const BORDERS: &str = "M0 77L100 77L100 81L0 81M0 23L100 23L100 19L0 19";
const PAPER: Dye = Rgb(0xf6f0df);
const WASH: Dye = Rgb(0x5d616d);
const SEAL: Dye = Rgb(0xd23a2a);

pub static HAWS: Costume = Costume {
    colours: Some(Colours { body: 0xe6be7e, head: 0xe8262d, edge: 0x6b1a12 }),
    girth: 0.06,
    tip: 1.0,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.92, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.25,
        patches: &[
            fill(Edge, "M.5 12a1 1 0 0 0 23 0 1 1 0 0 0-23 0"),
            fill(Rgb(0xffb347), GLAZE),
            fill(Rgb(0xb3121f), "M2.2 12a1 1 0 0 0 19.6 0 1 1 0 0 0-19.6 0"),
            fill(Head, "M3.6 12a1 1 0 0 0 17.7 0 1 1 0 0 0-17.7 0"),
            fill(GLOSS, "M4.5 10.9a2.6 1.3 120 0 0 2.7-4.7 2.6 1.3 120 0 0-2.7 4.7"),
            fill(
                Rgb(0xff9a8a),
                "M15.8 18.1a1 1 0 0 0 3.1 0 1 1 0 0 0-3.1 0M15.8 5.9a1 1 0 0 0 3.1 0 1 1 0 0 0-3.1 0",
            ),
            line(Edge, 1.0, "M18.5 9.9q2.1 2.1 0 4.2"),
        ],
    },
    beads: &[
        &[
            fill(Edge, GLAZE_EDGE),
            fill(Rgb(0xffb347), GLAZE),
            fill(Rgb(0xb3121f), HAW),
            fill(Rgb(0xe8262d), HAW_LIGHT),
            fill(
                Rgb(0xffe9b8),
                "M14.3 14.3a1.1 .6 30 0 0 2.1 1.2 1.1 .6 30 0 0-2.1-1.2M9.5 17.9a1.1 .6 150 0 0 2.1-1.2 1.1 .6 150 0 0-2.1 1.2M17.1 8.9a1.1 .6 80 0 0 .4 2.4 1.1 .6 80 0 0-.4-2.4",
            ),
            fill(WHITE, HAW_GLOSS),
        ],
        &[
            fill(Edge, GLAZE_EDGE),
            fill(Rgb(0xffb347), GLAZE),
            fill(Rgb(0xb3121f), HAW),
            fill(Rgb(0xe8262d), HAW_LIGHT),
            fill(
                Rgb(0xffe9b8),
                "M13.3 17.2a1.1 .6 160 0 0 2.3-.8 1.1 .6 160 0 0-2.3 .8M15.5 11.1a1.1 .6 50 0 0 1.5 1.8 1.1 .6 50 0 0-1.5-1.8",
            ),
            fill(WHITE, HAW_GLOSS),
        ],
    ],
    tail: Drawing {
        size: 1.5,
        patches: &[
            fill(Edge, "M13.8 10.2l-8.9 0l-4.8 1.8l4.8 1.8l8.9 0"),
            fill(Main, "M13 11l-8 0l-3.6 1l3.6 1l8 0"),
        ],
    },
    ..PLAIN
};

pub static BAMBOO: Costume = Costume {
    colours: Some(Colours { body: 0x43b049, head: 0x56c254, edge: 0x174d24 }),
    girth: 0.28,
    tip: 0.8,
    eyes: Eyes { ahead: -0.02, size: 1.0, white: Some(Rgb(0xffe36b)), pupil: BLACK },
    head: Drawing {
        size: 2.1,
        patches: &[
            fill(
                Edge,
                "M10.1 14.7q-5.2-.3-7.4 4.4q5.2 .4 7.4-4.4M10.6 15q-3.8 2.3-2.9 6.6q3.8-2.3 2.9-6.6M10.1 9.3q-5.2 .3-7.4-4.4q5.2-.4 7.4 4.4M10.6 9q-3.8-2.3-2.9-6.6q3.8 2.3 2.9 6.6",
            ),
            fill(
                Rgb(0x9be05a),
                "M9.3 15.2q-4.1-.2-5.8 3.4q4.1 .3 5.8-3.4zM10.2 15.9q-2.7 1.7-2.1 4.8q2.7-1.7 2.1-4.8zM9.3 8.8q-4.1 .2-5.8-3.4q4.1-.3 5.8 3.4zM10.2 8.1q-2.7-1.7-2.1-4.8q2.7 1.7 2.1 4.8z",
            ),
            fill(
                Edge,
                "M19.3 12c0 3.1-1.4 5.3-4.1 6.3c-4.1 1.4-10.1 .4-10.1-6.3c0-6.7 6-7.7 10.1-6.3c2.7 1 4.1 3.2 4.1 6.3",
            ),
            fill(
                Head,
                "M18.7 12c0 3-1.2 4.8-3.7 5.7c-3.9 1.4-9.3 .5-9.3-5.7c0-6.2 5.4-7.1 9.3-5.7c2.5 .9 3.7 2.7 3.7 5.7z",
            ),
            fill(Rgb(0xc8ec8a), "M6.3 12q1.8 1.6 3.6 0q-1.8-1.6-3.6 0z"),
            fill(
                BLUSH,
                "M14.2 16.8a1 .7 140 0 0 1.8-1.5 1 .7 140 0 0-1.8 1.5M14.2 7.2a1 .7 40 0 0 1.8 1.5 1 .7 40 0 0-1.8-1.5",
            ),
            fill(
                Edge,
                "M16.3 13.3a.4 .3 160 0 0 1-.4 .4 .3 160 0 0-1 .4M16.3 10.7a.4 .3 20 0 0 1 .4 .4 .3 20 0 0-1-.4",
            ),
        ],
    },
    markings: &[
        &[fill(Edge, NODE_EDGE), fill(Rgb(0xc8ec8a), NODE)],
        &[
            fill(Edge, NODE_EDGE),
            fill(Rgb(0xc8ec8a), NODE),
            fill(Edge, "M49 51Q11 59 3 97Q41 89 49 51M49 53Q59 89 95 97Q85 61 49 53"),
            fill(Rgb(0x9be05a), "M44 56Q15 63 8 92Q37 85 44 56M54 58Q62 85 90 92Q82 65 54 58"),
        ],
        &[fill(Edge, NODE_EDGE), fill(Rgb(0xc8ec8a), NODE)],
        &[
            fill(Edge, NODE_EDGE),
            fill(Rgb(0xc8ec8a), NODE),
            fill(Edge, "M49 49Q41 11 3 3Q11 41 49 49M49 47Q85 39 95 3Q59 11 49 47"),
            fill(Rgb(0x9be05a), "M44 44Q37 15 8 8Q15 37 44 44M54 42Q82 35 90 8Q62 15 54 42"),
        ],
    ],
    tail: Drawing {
        size: 1.5,
        patches: &[
            fill(
                Edge,
                "M12.1 11.1q-7.2 1.3-9.2 8.2q7.1-1.3 9.2-8.2M12.4 12q-6.2-3.8-12.3 0q6.1 3.8 12.3 0M12.1 12.9q-2.1-6.9-9.2-8.2q2 6.9 9.2 8.2",
            ),
            fill(
                Rgb(0x9be05a),
                "M11 12q-5.5 1.1-7.1 6.4q5.5-1 7.1-6.4zM11 12q-4.8-2.9-9.6 0q4.8 2.9 9.6 0zM11 12q-1.6-5.4-7.1-6.4q1.6 5.3 7.1 6.4z",
            ),
        ],
    },
    ..PLAIN
};

pub static PORCELAIN: Costume = Costume {
    colours: Some(Colours { body: 0xf8fbff, head: 0xf8fbff, edge: 0x16307d }),
    night_edge: Some(0x5f8cf0),
    girth: 0.37,
    tip: 0.45,
    has_tongue: false,
    eyes: Eyes { ahead: 0.1, size: 0.95, white: None, pupil: Rgb(0x16307d) },
    head: Drawing {
        size: 1.55,
        patches: &[
            line(Edge, 2.3, HANDLES),
            line(Head, 0.9, HANDLES),
            fill(
                Edge,
                "M21.9 12c0 4.3-2 7.1-5.6 8.5c-5.5 1.9-13.6 .5-13.6-8.5c0-9 8.1-10.4 13.6-8.5c3.6 1.4 5.6 4.2 5.6 8.5",
            ),
            fill(
                Head,
                "M21.1 12c0 4-1.7 6.5-5.1 7.7c-5.2 1.9-12.5 .7-12.5-7.7c0-8.4 7.3-9.6 12.5-7.7c3.4 1.2 5.1 3.7 5.1 7.7z",
            ),
            fill(
                Rgb(0x7fa6f0),
                "M4.3 12q3.1-2.1 2.3-5.7q-3.2 2-2.3 5.7zM4.3 12q-.9 3.7 2.3 5.7q.8-3.6-2.3-5.7z",
            ),
            fill(
                Rgb(0x1f4bb8),
                "M3.9 12q4 0 5.4-3.6q-3.9 0-5.4 3.6zM3.9 12q3.3 2.2 6.6 0q-3.3-2.2-6.6 0zM3.9 12q1.5 3.6 5.4 3.6q-1.4-3.6-5.4-3.6z",
            ),
            fill(
                Rgb(0xa9c4f7),
                "M15.1 17.6a1.3 .9 152 0 0 2.5-1.3 1.3 .9 152 0 0-2.5 1.3M15.1 6.4a1.3 .9 28 0 0 2.5 1.3 1.3 .9 28 0 0-2.5-1.3",
            ),
            line(Rgb(0x1f4bb8), 0.6, "M18.2 10.3q1.5 1.7 0 3.4"),
        ],
    },
    markings: &[
        &[
            fill(Rgb(0x1f4bb8), BORDERS),
            fill(
                Rgb(0x1f4bb8),
                "M58 50C79 48 63 76 54 57C66 74 34 74 46 57C37 76 21 48 42 50C21 52 37 24 46 43C34 26 66 26 54 43C63 24 79 52 58 50",
            ),
            fill(WHITE, "M44 50C44 58 56 58 56 50C56 42 44 42 44 50"),
            fill(Rgb(0x7fa6f0), "M2 50Q13 62 24 50Q13 38 2 50M76 50Q87 62 98 50Q87 38 76 50"),
        ],
        &[
            fill(Rgb(0x1f4bb8), BORDERS),
            line(
                Rgb(0x1f4bb8),
                1.2,
                "M4 50C20 80 52 66 40 50C34 44 26 50 30 55M96 50C80 20 48 34 60 50C66 56 74 50 70 45",
            ),
        ],
    ],
    tail: Drawing {
        size: 1.05,
        patches: &[
            fill(
                Edge,
                "M15 12q.5 8.2-6.4 7.1q-5-1.3-4.1-3.5q-1.9-.3-3.9-3.6q2-3.3 3.9-3.6q-.9-2.2 4.1-3.5q6.9-1.1 6.4 7.1",
            ),
            fill(
                Rgb(0x1f4bb8),
                "M13.8 12q.5 6.9-5 5.9q-3.7-.9-2.7-3.2q-2.8-.4-4.2-2.7q1.4-2.3 4.2-2.7q-1-2.3 2.7-3.2q5.5-1 5 5.9z",
            ),
            fill(WHITE, "M7.2 12a1 1 0 0 0 3.2 0 1 1 0 0 0-3.2 0"),
        ],
    },
    ..PLAIN
};

pub static FIRECRACKERS: Costume = Costume {
    colours: Some(Colours { body: 0xd9a441, head: 0xe5342a, edge: 0x611410 }),
    girth: 0.05,
    tip: 1.0,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.92, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.35,
        patches: &[
            fill(
                Edge,
                "M22.7 16.5l-3.1 3.1l-3.1 3.1l-4.5 0l-4.5 0l-3.1-3.1l-3.1-3.1l0-4.5l0-4.5l3.1-3.1l3.1-3.1l4.5 0l4.5 0l3.1 3.1l3.1 3.1l0 4.5",
            ),
            fill(
                GOLD,
                "M21.9 16.1l-2.9 2.9l-2.9 2.9l-4.1-.1l-4.1 .1l-2.9-2.9l-2.9-2.9l.1-4.1l-.1-4.1l2.9-2.9l2.9-2.9l4.1 .1l4.1-.1l2.9 2.9l2.9 2.9l-.1 4.1l.1 4.1z",
            ),
            fill(
                Head,
                "M20.4 15.5l-2.5 2.4l-2.4 2.5l-3.5 0l-3.5 0l-2.4-2.5l-2.5-2.4l0-3.5l0-3.5l2.5-2.4l2.4-2.5l3.5 0l3.5 0l2.4 2.5l2.5 2.4l0 3.5l0 3.5z",
            ),
            fill(
                GOLD,
                "M8.3 12l-1.2 1.1l-1.1 1.2l-1.2-1.2l-1.2-1.1l1.2-1.1l1.2-1.2l1.1 1.2l1.2 1.1z",
            ),
            line(GOLD, 0.9, "M17.7 9.9q2.1 2.1 0 4.2"),
        ],
    },
    markings: &[&[
        fill(
            Edge,
            "M17 52L49 56L35 98L2 93M17 48L49 44L35 2L2 7M65 52L98 56L84 98L51 93M65 48L98 44L84 2L51 7",
        ),
        fill(
            Rgb(0xe5342a),
            "M20 56L44 59L32 94L7 90M20 44L44 41L32 6L7 10M68 56L93 59L81 94L56 90M68 44L93 41L81 6L56 10",
        ),
        fill(
            GOLD,
            "M10 80L35 84L32 94L7 90M59 80L84 84L81 94L56 90M10 20L35 16L32 6L7 10M59 20L84 16L81 6L56 10",
        ),
    ]],
    tail: Drawing {
        size: 1.25,
        patches: &[
            line(Main, 1.3, "M12.8 12q-3.1-1.5-5.8 0"),
            fill(
                Rgb(0xff7a1f),
                "M12 12l-3.5 1l1.8 3.1l-3.1-1.8l-1 3.5l-.9-3.5l-3.1 1.8l1.7-3.1l-3.4-1l3.4-1l-1.7-3.1l3.1 1.8l.9-3.5l1 3.5l3.1-1.8l-1.8 3.1l3.5 1z",
            ),
            fill(
                Rgb(0xfff07a),
                "M9.3 13.2l-2-.1l.2 1.9l-1.2-1.5l-1.3 1.5l.2-1.9l-2 .2l1.5-1.3l-1.5-1.2l1.9 .1l-.1-1.9l1.2 1.5l1.3-1.5l-.2 1.9l1.9-.2l-1.4 1.3l1.5 1.2z",
            ),
        ],
    },
    ..PLAIN
};

/// One stroke of ink, with streaks where the brush ran dry and a painter's red seal.
pub static BRUSH: Costume = Costume {
    colours: Some(Colours { body: 0x2b2d35, head: 0x2b2d35, edge: 0x111217 }),
    night_edge: Some(0xe9e2cf),
    girth: 0.38,
    tip: 0.12,
    eyes: Eyes { ahead: 0.02, size: 0.95, white: Some(PAPER), pupil: BLACK },
    head: Drawing {
        size: 1.9,
        patches: &[
            line(Edge, 0.8, "M17 15q2 5-4 6.5t-6-1M17 9q2-5-4-6.5t-6 1"),
            fill(
                Edge,
                "M20.2 12c0 3.4-1.6 5.7-4.5 6.8c-4.4 1.5-11 .4-11-6.8c0-7.2 6.6-8.3 11-6.8c2.9 1.1 4.5 3.4 4.5 6.8",
            ),
            fill(
                Head,
                "M19.5 12c0 3.2-1.4 5.2-4 6.1c-4.2 1.5-10.1 .6-10.1-6.1c0-6.7 5.9-7.6 10.1-6.1c2.6 .9 4 2.9 4 6.1z",
            ),
            fill(SEAL, "M6.2 12l1.7 1.7l1.7-1.7l-1.7-1.7z"),
        ],
    },
    markings: &[
        &[fill(PAPER, "M0 34Q50 26 100 33Q50 32 0 34M20 62Q60 70 100 66Q60 65 20 62")],
        &[fill(WASH, "M0 50Q50 30 100 48Q50 62 0 50"), fill(PAPER, "M0 68Q40 76 85 70Q40 71 0 68")],
        &[fill(PAPER, "M10 42Q55 34 100 38Q55 40 10 42M0 58Q45 66 90 60Q45 61 0 58")],
        &[
            fill(SEAL, "M28 28L72 28L72 72L28 72"),
            fill(PAPER, "M36 36L64 36L64 64L44 64L44 58L58 58L58 42L42 42L42 50L36 50"),
        ],
        &[
            fill(WASH, "M0 52Q50 70 100 50Q50 40 0 52"),
            fill(PAPER, "M15 30Q60 24 100 32Q60 29 15 30"),
        ],
    ],
    ..PLAIN
};
