//! Snakes made of things.

use super::{Colours, Costume, Eyes, PLAIN};
use crate::app::render::art::Dye::{Edge, Head, Main, Rgb};
use crate::app::render::art::{
    BLACK, BLUSH, Drawing, GLOSS, GOLD, RED, WHITE, fill, line, outlined,
};

pub static HAWS: Costume = Costume {
    colours: Some(Colours { body: 0xe6be7e, head: 0xe8262d, edge: 0x6b1a12 }),
    girth: 0.06,
    tip: 1.0,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.92, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.25,
        patches: &[
            outlined(Rgb(0xffb347), "M1.4 12a1 1 0 0 0 21.1 0 1 1 0 0 0-21.1 0"),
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
            outlined(Rgb(0xffb347), "M1.4 12a1 1 0 0 0 21.1 0 1 1 0 0 0-21.1 0"),
            fill(Rgb(0xb3121f), "M2.2 12a1 1 0 0 0 19.7 0 1 1 0 0 0-19.7 0"),
            fill(Rgb(0xe8262d), "M2.9 10.8a1 1 0 0 0 16.3 0 1 1 0 0 0-16.3 0"),
            fill(
                Rgb(0xffe9b8),
                "M14.3 14.3a1.1 .6 30 0 0 2.1 1.2 1.1 .6 30 0 0-2.1-1.2M9.5 17.9a1.1 .6 150 0 0 2.1-1.2 1.1 .6 150 0 0-2.1 1.2M17.1 8.9a1.1 .6 80 0 0 .4 2.4 1.1 .6 80 0 0-.4-2.4",
            ),
            fill(WHITE, "M5.5 9a3 1.6 140 0 0 4.8-4 3 1.6 140 0 0-4.8 4"),
        ],
        &[
            outlined(Rgb(0xffb347), "M1.4 12a1 1 0 0 0 21.1 0 1 1 0 0 0-21.1 0"),
            fill(Rgb(0xb3121f), "M2.2 12a1 1 0 0 0 19.7 0 1 1 0 0 0-19.7 0"),
            fill(Rgb(0xe8262d), "M2.9 10.8a1 1 0 0 0 16.3 0 1 1 0 0 0-16.3 0"),
            fill(
                Rgb(0xffe9b8),
                "M13.3 17.2a1.1 .6 160 0 0 2.3-.8 1.1 .6 160 0 0-2.3 .8M15.5 11.1a1.1 .6 50 0 0 1.5 1.8 1.1 .6 50 0 0-1.5-1.8",
            ),
            fill(WHITE, "M5.5 9a3 1.6 140 0 0 4.8-4 3 1.6 140 0 0-4.8 4"),
        ],
    ],
    tail: Drawing { size: 1.45, patches: &[outlined(Main, "M13 11l-8.3 0l-3.6 1l3.6 1l8.3 0")] },
    ..PLAIN
};

pub static BAMBOO: Costume = Costume {
    colours: Some(Colours { body: 0x43b049, head: 0x56c254, edge: 0x174d24 }),
    girth: 0.28,
    tip: 0.8,
    eyes: Eyes { ahead: -0.02, size: 1.0, white: Some(Rgb(0xffe36b)), pupil: BLACK },
    head: Drawing {
        size: 2.0,
        patches: &[
            outlined(
                Rgb(0x9be05a),
                "M9.1 15.4q-4.2-.3-6 3.6q4.3 .2 6-3.6zM10.1 16.1q-2.9 1.7-2.2 5q2.9-1.7 2.2-5zM9.1 8.6q-4.2 .3-6-3.6q4.3-.2 6 3.6zM10.1 7.9q-2.9-1.7-2.2-5q2.9 1.7 2.2 5z",
            ),
            outlined(
                Head,
                "M19.1 12c0 3.1-1.3 5-4 6c-4.1 1.4-9.7 .5-9.7-6c0-6.5 5.6-7.4 9.7-6c2.7 1 4 2.9 4 6z",
            ),
            fill(Rgb(0xc8ec8a), "M6 12q1.9 1.7 3.8 0q-1.9-1.7-3.8 0z"),
            fill(
                BLUSH,
                "M14.3 17.1a1.1 .8 140 0 0 1.8-1.5 1.1 .8 140 0 0-1.8 1.5M14.3 6.9a1.1 .8 40 0 0 1.8 1.5 1.1 .8 40 0 0-1.8-1.5",
            ),
            fill(
                Edge,
                "M16.5 13.4a.5 .4 160 0 0 1-.4 .5 .4 160 0 0-1 .4M16.5 10.6a.5 .4 20 0 0 1 .4 .5 .4 20 0 0-1-.4",
            ),
        ],
    },
    markings: &[
        &[outlined(
            Rgb(0xc8ec8a),
            "M48 16L50 16Q56 16 56 22L56 78Q56 84 50 84L48 84Q42 84 42 78L42 22Q42 16 48 16",
        )],
        &[
            outlined(
                Rgb(0xc8ec8a),
                "M48 16L50 16Q56 16 56 22L56 78Q56 84 50 84L48 84Q42 84 42 78L42 22Q42 16 48 16",
            ),
            outlined(Rgb(0x9be05a), "M44 56Q15 63 8 92Q37 85 44 56M54 58Q62 85 90 92Q82 65 54 58"),
        ],
        &[outlined(
            Rgb(0xc8ec8a),
            "M48 16L50 16Q56 16 56 22L56 78Q56 84 50 84L48 84Q42 84 42 78L42 22Q42 16 48 16",
        )],
        &[
            outlined(
                Rgb(0xc8ec8a),
                "M48 16L50 16Q56 16 56 22L56 78Q56 84 50 84L48 84Q42 84 42 78L42 22Q42 16 48 16",
            ),
            outlined(Rgb(0x9be05a), "M44 44Q37 15 8 8Q15 37 44 44M54 42Q82 35 90 8Q62 15 54 42"),
        ],
    ],
    tail: Drawing {
        size: 1.45,
        patches: &[outlined(
            Rgb(0x9be05a),
            "M11 12q-5.7 1.1-7.4 6.6q5.7-1.1 7.4-6.6zM11 12q-5-3-9.9 0q4.9 3 9.9 0zM11 12q-1.7-5.5-7.4-6.6q1.7 5.5 7.4 6.6z",
        )],
    },
    ..PLAIN
};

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
            outlined(GOLD, "M18.2 6.1l4 4l0 3.8l-4 4z"),
            line(Edge, 0.5, "M19.4 12l2.8 0M19.1 14.8l2.5-.9M19.1 9.2l2.5 .9"),
            outlined(
                Head,
                "M9.2 5.7l6.8 0q3.4 0 3.4 3.4l0 5.8q0 3.4-3.4 3.4l-6.8 0q-3.4 0-3.4-3.4l0-5.8q0-3.4 3.4-3.4z",
            ),
            outlined(
                Rgb(0x2f6fd6),
                "M4.4 4.9l2.8 0q1.4 0 1.4 1.4l0 11.4q0 1.4-1.4 1.4l-2.8 0q-1.4 0-1.4-1.4l0-11.4q0-1.4 1.4-1.4z",
            ),
            outlined(GOLD, "M6.6 12a1 1 0 0 0 4 0 1 1 0 0 0-4 0"),
            fill(BLACK, "M7.4 12a1 1 0 0 0 2.5 0 1 1 0 0 0-2.5 0"),
        ],
    },
    beads: &[
        &[
            fill(
                Rgb(0x30333d),
                "M5.8 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM15.4 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM5.8 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1zM15.4 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1z",
            ),
            outlined(
                Rgb(0x2c9a58),
                "M4.6 4.6l14.8 0q2.9 0 2.9 2.8l0 9.2q0 2.8-2.9 2.8l-14.8 0q-2.9 0-2.9-2.8l0-9.2q0-2.8 2.9-2.8z",
            ),
            fill(GOLD, "M1.9 16.1l20.2 0l0 1.4l-20.2 0zM1.9 7.9l20.2 0l0-1.4l-20.2 0z"),
            fill(Rgb(0xd8f3ff), "M5.8 9.6l4.8 0l0 4.8l-4.8 0zM13.4 9.6l4.8 0l0 4.8l-4.8 0z"),
        ],
        &[
            fill(
                Rgb(0x30333d),
                "M5.8 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM15.4 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM5.8 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1zM15.4 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1z",
            ),
            outlined(
                Rgb(0xffb92e),
                "M4.6 4.6l14.8 0q2.9 0 2.9 2.8l0 9.2q0 2.8-2.9 2.8l-14.8 0q-2.9 0-2.9-2.8l0-9.2q0-2.8 2.9-2.8z",
            ),
            fill(Rgb(0x8c4a20), "M4.3 6.5l15.4 0l0 11l-15.4 0z"),
            line(Rgb(0xdca062), 2.4, "M6.2 8.6l11.6 0M6.2 12l11.6 0M6.2 15.4l11.6 0"),
        ],
        &[
            fill(
                Rgb(0x30333d),
                "M5.8 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM15.4 18.2l2.8 0q1 0 1 1l0 1.9q0 1-1 1l-2.8 0q-1 0-1-1l0-1.9q0-1 1-1zM5.8 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1zM15.4 5.8l2.8 0q1 0 1-1l0-1.9q0-1-1-1l-2.8 0q-1 0-1 1l0 1.9q0 1 1 1z",
            ),
            outlined(
                Rgb(0x2f8fe6),
                "M4.6 4.6l14.8 0q2.9 0 2.9 2.8l0 9.2q0 2.8-2.9 2.8l-14.8 0q-2.9 0-2.9-2.8l0-9.2q0-2.8 2.9-2.8z",
            ),
            fill(WHITE, "M1.9 16.1l20.2 0l0 1.4l-20.2 0zM1.9 7.9l20.2 0l0-1.4l-20.2 0z"),
            outlined(Rgb(0xd8f3ff), "M9.6 12a1 1 0 0 0 4.8 0 1 1 0 0 0-4.8 0"),
        ],
    ],
    tail: Drawing {
        size: 1.05,
        patches: &[
            line(Main, 1.8, "M12 12l-6.9 0"),
            outlined(RED, "M1.5 12a1 1 0 0 0 4.6 0 1 1 0 0 0-4.6 0"),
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
            line(
                Edge,
                2.3,
                "M7.2 20.1a1 1 0 0 0 4 0 1 1 0 0 0-4 0M7.2 3.9a1 1 0 0 0 4 0 1 1 0 0 0-4 0",
            ),
            line(
                Head,
                0.9,
                "M7.2 20.1a1 1 0 0 0 4 0 1 1 0 0 0-4 0M7.2 3.9a1 1 0 0 0 4 0 1 1 0 0 0-4 0",
            ),
            outlined(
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
            fill(Rgb(0x1f4bb8), "M0 77L100 77L100 81L0 81M0 23L100 23L100 19L0 19"),
            fill(
                Rgb(0x1f4bb8),
                "M58 50C79 48 63 76 54 57C66 74 34 74 46 57C37 76 21 48 42 50C21 52 37 24 46 43C34 26 66 26 54 43C63 24 79 52 58 50",
            ),
            fill(WHITE, "M44 50C44 58 56 58 56 50C56 42 44 42 44 50"),
            fill(Rgb(0x7fa6f0), "M2 50Q13 62 24 50Q13 38 2 50M76 50Q87 62 98 50Q87 38 76 50"),
        ],
        &[
            fill(Rgb(0x1f4bb8), "M0 77L100 77L100 81L0 81M0 23L100 23L100 19L0 19"),
            line(
                Rgb(0x1f4bb8),
                1.2,
                "M4 50C20 80 52 66 40 50C34 44 26 50 30 55M96 50C80 20 48 34 60 50C66 56 74 50 70 45",
            ),
        ],
    ],
    tail: Drawing {
        size: 1.0,
        patches: &[
            outlined(
                Rgb(0x1f4bb8),
                "M13.9 12q.5 7.2-5.3 6.2q-3.8-.9-2.8-3.3q-2.9-.5-4.4-2.9q1.5-2.4 4.4-2.9q-1-2.4 2.8-3.3q5.8-1 5.3 6.2z",
            ),
            fill(WHITE, "M7 12a1 1 0 0 0 3.4 0 1 1 0 0 0-3.4 0"),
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
            outlined(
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
        outlined(
            Rgb(0xe5342a),
            "M20 56L44 59L32 94L7 90L20 56M20 44L44 41L32 6L7 10L20 44M68 56L93 59L81 94L56 90L68 56M68 44L93 41L81 6L56 10L68 44",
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

pub static RAINBOW: Costume = Costume {
    colours: Some(Colours { body: 0xffe04a, head: 0xffffff, edge: 0x5a56a8 }),
    girth: 0.38,
    tip: 0.7,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.95, white: None, pupil: Rgb(0x3b3780) },
    head: Drawing {
        size: 1.3,
        patches: &[
            outlined(
                Head,
                "M20.2 15.4q1.5 6.3-4.8 4.8q-3.4 5.5-6.8 0q-6.3 1.5-4.8-4.8q-5.5-3.4 0-6.8q-1.5-6.3 4.8-4.8q3.4-5.5 6.8 0q6.3-1.5 4.8 4.8q5.5 3.4 0 6.8z",
            ),
            fill(
                Rgb(0xdde6ff),
                "M1.7 12q0 2.6 2.2 3.3q-1.1 5.2 4 4.8q-3.7-2.6-2.5-8.1q-1.2-5.5 2.5-8.1q-5.1-.4-4 4.8q-2.2 .7-2.2 3.3z",
            ),
            fill(
                BLUSH,
                "M14.2 18.1a1 1 0 0 0 3.7 0 1 1 0 0 0-3.7 0M14.2 5.9a1 1 0 0 0 3.7 0 1 1 0 0 0-3.7 0",
            ),
            line(Edge, 0.8, "M17.5 10.2q2.3 1.8 0 3.6"),
        ],
    },
    markings: &[&[
        fill(Rgb(0xff5a5f), "M0 12L100 12L100 28L0 28"),
        fill(Rgb(0xffa23a), "M0 27L100 27L100 42L0 42"),
        fill(Rgb(0x4fd37a), "M0 58L100 58L100 73L0 73"),
        fill(Rgb(0x4aa3ff), "M0 72L100 72L100 88L0 88"),
    ]],
    tail: Drawing {
        size: 0.9,
        patches: &[outlined(
            WHITE,
            "M18 13.3q2.7 6.9-4.6 5.5q-4.7 5.8-7.1-1.3q-7.4-1.1-2.5-6.8q-2.7-6.9 4.7-5.5q4.7-5.8 7.1 1.3q7.4 1.1 2.4 6.8z",
        )],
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
            outlined(RED, "M1 12a1 1 0 0 0 2.3 0 1 1 0 0 0-2.3 0"),
            outlined(
                Rgb(0xff9d26),
                "M9.7 17.6l3.4 0q.9 0 .9 .9l0 1.1q0 .9-.9 .9l-3.4 0q-.8 0-.8-.9l0-1.1q0-.9 .8-.9zM9.7 6.4l3.4 0q.9 0 .9-.9l0-1.1q0-.9-.9-.9l-3.4 0q-.8 0-.8 .9l0 1.1q0 .9 .8 .9z",
            ),
            outlined(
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
            outlined(
                Rgb(0xa9b7c9),
                "M6.7 2.9l10.6 0q3.8 0 3.8 3.8l0 10.6q0 3.8-3.8 3.8l-10.6 0q-3.8 0-3.8-3.8l0-10.6q0-3.8 3.8-3.8z",
            ),
            fill(
                Rgb(0xeef4fa),
                "M6.7 3.1l9.4 0q3.6 0 3.6 3.6l0 8.7q0 3.6-3.6 3.6l-9.4 0q-3.6 0-3.6-3.6l0-8.7q0-3.6 3.6-3.6z",
            ),
            outlined(Rgb(0x35d6ff), "M8.9 11.5a1 1 0 0 0 5.8 0 1 1 0 0 0-5.8 0"),
            fill(GLOSS, "M9.8 10.6a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0"),
        ],
        &[
            outlined(
                Rgb(0xa9b7c9),
                "M6.7 2.9l10.6 0q3.8 0 3.8 3.8l0 10.6q0 3.8-3.8 3.8l-10.6 0q-3.8 0-3.8-3.8l0-10.6q0-3.8 3.8-3.8z",
            ),
            fill(
                Rgb(0xeef4fa),
                "M6.7 3.1l9.4 0q3.6 0 3.6 3.6l0 8.7q0 3.6-3.6 3.6l-9.4 0q-3.6 0-3.6-3.6l0-8.7q0-3.6 3.6-3.6z",
            ),
            outlined(Rgb(0xff9d26), "M8.9 11.5a1 1 0 0 0 5.8 0 1 1 0 0 0-5.8 0"),
            fill(GLOSS, "M9.8 10.6a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0"),
        ],
    ],
    tail: Drawing {
        size: 1.35,
        patches: &[
            outlined(GOLD, "M1.3 13.2l4.3 0l0 1.1l-4.3 0zM1.3 10.8l4.3 0l0-1.1l-4.3 0z"),
            outlined(Rgb(0xc3cfdc), "M12 12q0 3.9-3.9 3.9l-2.9 0l0-7.8l2.9 0q3.9 0 3.9 3.9z"),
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
            outlined(
                Head,
                "M22.5 12c0 4.6-2 7.5-5.9 8.9c-6 2.1-14.4 .7-14.4-8.9c0-9.6 8.4-11 14.4-8.9c3.9 1.4 5.9 4.3 5.9 8.9z",
            ),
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
        size: 0.95,
        patches: &[outlined(
            Rgb(0xffe27a),
            "M1.4 12l4.5-2.2l.7-5l3.5 3.6l5-.9l-2.3 4.5l2.3 4.5l-5-.9l-3.5 3.6l-.7-5l-4.5-2.2z",
        )],
    },
    ..PLAIN
};
