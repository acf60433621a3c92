//! Snakes dressed as other animals.

use super::{Colours, Costume, Eyes, PLAIN};
use crate::app::render::art::Dye::{Edge, Head, Main, Rgb};
use crate::app::render::art::{BLACK, BLUSH, Drawing, GLOSS, GOLD, RED, WHITE, fill, line};

const FEET_EDGE: &str = "M16.4 19.8a1 1 0 0 0 6.7 0 1 1 0 0 0-6.7 0M.8 19.8a1 1 0 0 0 6.7 0 1 1 0 0 0-6.7 0M.8 4.2a1 1 0 0 0 6.7 0 1 1 0 0 0-6.7 0M16.4 4.2a1 1 0 0 0 6.7 0 1 1 0 0 0-6.7 0";
const FEET: &str = "M17.6 19.8a1 1 0 0 0 4.3 0 1 1 0 0 0-4.3 0M2 19.8a1 1 0 0 0 4.3 0 1 1 0 0 0-4.3 0M2 4.2a1 1 0 0 0 4.3 0 1 1 0 0 0-4.3 0M17.6 4.2a1 1 0 0 0 4.3 0 1 1 0 0 0-4.3 0";
const BALL_EDGE: &str = "M.5 12a1 1 0 0 0 23 0 1 1 0 0 0-23 0";
const BALL: &str = "M1.7 12a1 1 0 0 0 20.6 0 1 1 0 0 0-20.6 0";
const BALL_LIGHT: &str = "M2.9 10.8a1 1 0 0 0 16.3 0 1 1 0 0 0-16.3 0";
const BALL_SPOT: &str = "M9.4 12a1 1 0 0 0 5.3 0 1 1 0 0 0-5.3 0";
const BALL_GLOSS: &str = "M5.8 8.3a2.3 1.4 140 0 0 3.7-3.1 2.3 1.4 140 0 0-3.7 3.1";

pub static CATERPILLAR: Costume = Costume {
    colours: Some(Colours { body: 0x7cc433, head: 0xffd84d, edge: 0x3a5c17 }),
    girth: 0.24,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 1.0, white: None, pupil: BLACK },
    head: Drawing {
        size: 2.0,
        patches: &[
            line(Rgb(0x4f9a2a), 0.8, "M9.1 15.6q-1.2 3.4-3.8 3.4M9.1 8.4q-1.2-3.4-3.8-3.4"),
            fill(
                Edge,
                "M3.2 19a1 1 0 0 0 3.6 0 1 1 0 0 0-3.6 0M3.2 5a1 1 0 0 0 3.6 0 1 1 0 0 0-3.6 0",
            ),
            fill(
                Rgb(0xff7aa2),
                "M3.8 19a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0M3.8 5a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0",
            ),
            fill(Edge, "M5 12a1 1 0 0 0 13.9 0 1 1 0 0 0-13.9 0"),
            fill(Head, "M5.6 12a1 1 0 0 0 12.7 0 1 1 0 0 0-12.7 0"),
            fill(
                BLUSH,
                "M13.7 16.2a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0M13.7 7.8a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0",
            ),
            line(Edge, 0.6, "M16.1 10.4q1.5 1.6 0 3.2"),
        ],
    },
    beads: &[
        &[
            fill(Edge, FEET_EDGE),
            fill(Rgb(0xf08a2c), FEET),
            fill(Edge, BALL_EDGE),
            fill(Rgb(0x6ab82e), BALL),
            fill(Rgb(0x86d23c), BALL_LIGHT),
            fill(Rgb(0xfff07a), BALL_SPOT),
            fill(GLOSS, BALL_GLOSS),
        ],
        &[
            fill(Edge, FEET_EDGE),
            fill(Rgb(0xf08a2c), FEET),
            fill(Edge, BALL_EDGE),
            fill(Rgb(0x9fd03a), BALL),
            fill(Rgb(0xbce855), BALL_LIGHT),
            fill(Rgb(0xff9f43), BALL_SPOT),
            fill(GLOSS, BALL_GLOSS),
        ],
    ],
    ..PLAIN
};

pub static KOI: Costume = Costume {
    colours: Some(Colours { body: 0xfffaf0, head: 0xfffaf0, edge: 0x8f3a24 }),
    girth: 0.37,
    tip: 0.4,
    has_tongue: false,
    eyes: Eyes { ahead: 0.22, size: 0.95, white: None, pupil: BLACK },
    head: Drawing {
        size: 2.1,
        patches: &[
            fill(
                Edge,
                "M11.3 16.1q-.9 4.9-6.5 5.1q.7-1.5-.6-2.3q1.5-1.2 .9-3.9M11.3 7.9q-.9-4.9-6.5-5.1q.7 1.5-.6 2.3q1.5 1.2 .9 3.9",
            ),
            fill(
                Rgb(0xffb27a),
                "M10.6 16.6q-.7 3.9-5 4.1q.7-1.2-.5-1.8q1.2-1 .7-3.2zM10.6 7.4q-.7-3.9-5-4.1q.7 1.2-.5 1.8q1.2 1 .7 3.2z",
            ),
            line(
                Rgb(0xf0622d),
                0.3,
                "M9 17.5l-2.3 2.3M7.9 17l-1.6 1.4M9 6.5l-2.3-2.3M7.9 7l-1.6-1.4",
            ),
            line(Edge, 0.5, "M17.5 13.8q1.6 1.6 .4 3.5M17.5 10.2q1.6-1.6 .4-3.5"),
            fill(Edge, "M16.6 12a1.5 2.1 0 0 0 3.2 0 1.5 2.1 0 0 0-3.2 0"),
            fill(Rgb(0xffb27a), "M17.1 12a.9 1.5 0 0 0 2.1 0 .9 1.5 0 0 0-2.1 0"),
            fill(
                Edge,
                "M19 12c0 3.3-3.8 6.1-8.1 6.1c-3.7 0-5.9-2.5-5.9-6.1c0-3.6 2.2-6.1 5.9-6.1c4.3 0 8.1 2.8 8.1 6.1",
            ),
            fill(
                Head,
                "M18.4 12c0 3-3.4 5.5-7.5 5.5c-3.5 0-5.3-2.1-5.3-5.5c0-3.4 1.8-5.5 5.3-5.5c4.1 0 7.5 2.5 7.5 5.5z",
            ),
            fill(
                Rgb(0xf0452a),
                "M12.5 12.2c0 2.3-2.1 3.2-4.2 2.8c-2.2-.5-2.5-4.8-.4-6c2.3-.9 4.6 .7 4.6 3.2",
            ),
            fill(
                BLUSH,
                "M10.7 16.3a.9 .6 0 0 0 2.1 0 .9 .6 0 0 0-2.1 0M10.7 7.7a.9 .6 0 0 0 2.1 0 .9 .6 0 0 0-2.1 0",
            ),
        ],
    },
    markings: &[
        &[
            fill(Rgb(0xf0452a), "M6 13Q0 44 22 58Q40 80 66 68Q98 64 94 13"),
            line(Rgb(0x60ffd9b0), 0.8, "M44 24Q30 34 44 44M66 36Q52 46 66 56"),
        ],
        &[fill(
            Rgb(0x2b2b36),
            "M20 59C15 73 43 83 48 69C53 55 25 45 20 59M56 36C56 45 72 45 72 36C72 27 56 27 56 36",
        )],
        &[
            fill(Rgb(0xff8a2b), "M4 87Q6 54 30 44Q48 22 72 32Q100 46 94 87"),
            line(Rgb(0x60ffe9c8), 0.8, "M44 76Q30 66 44 56M70 64Q56 54 70 44"),
        ],
        &[fill(Rgb(0xf0452a), "M23 51C30 77 84 63 77 37C70 11 16 25 23 51")],
    ],
    tail: Drawing {
        size: 1.65,
        patches: &[
            fill(
                Edge,
                "M15.9 12l-.3 2.1q-3.8 6.2-13.2 4.9q2.8-2.2 1.2-4.5q3.5-.8 4.1-2.5q-.6-1.7-4.1-2.5q1.6-2.3-1.2-4.5q9.4-1.3 13.2 4.9",
            ),
            fill(
                Rgb(0xff8a4a),
                "M15.2 12l-.3 1.9q-3.5 5.7-11.3 4.8q2.6-1.8 1.1-3.8q2.9-.6 3.8-2.9q-.9-2.3-3.8-2.9q1.5-2-1.1-3.8q7.8-.9 11.3 4.8l.3 1.9z",
            ),
            fill(
                Rgb(0xffd2a8),
                "M3.6 18.7q2.6-1.8 1.1-3.8q2.9-.6 3.8-2.9l1.8 0q-.6 3.8-2.7 6.4q-2 .6-4 .3M3.6 5.3q2.6 1.8 1.1 3.8q2.9 .6 3.8 2.9l1.8 0q-.6-3.8-2.7-6.4q-2-.6-4-.3",
            ),
            line(
                Rgb(0xe0452a),
                0.4,
                "M13.5 12.9q-3 3.2-6.4 4.3M12.6 12.4l-4.7 2.2M13.5 11.1q-3-3.2-6.4-4.3M12.6 11.6l-4.7-2.2",
            ),
        ],
    },
    ..PLAIN
};

pub static PANDA: Costume = Costume {
    colours: Some(Colours { body: 0xffffff, head: 0xffffff, edge: 0x23252d }),
    night_edge: Some(0x8d95a8),
    girth: 0.38,
    tip: 0.85,
    has_tongue: false,
    eyes: Eyes { ahead: 0.04, size: 0.76, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.65,
        patches: &[
            fill(Edge, "M3.3 18.3a1 1 0 0 0 7 0 1 1 0 0 0-7 0M3.3 5.7a1 1 0 0 0 7 0 1 1 0 0 0-7 0"),
            fill(
                Rgb(0x30333d),
                "M4 18.3a1 1 0 0 0 5.5 0 1 1 0 0 0-5.5 0M4 5.7a1 1 0 0 0 5.5 0 1 1 0 0 0-5.5 0",
            ),
            fill(Edge, "M3.7 12a8.2 8.6 0 0 0 16.6 0 8.2 8.6 0 0 0-16.6 0"),
            fill(Head, "M4.4 12a7.5 7.9 0 0 0 15.1 0 7.5 7.9 0 0 0-15.1 0"),
            fill(
                Rgb(0x30333d),
                "M10.6 12.6a3.7 2.7 50 0 0 4.9 5.8 3.7 2.7 50 0 0-4.9-5.8M10.6 11.4a3.7 2.7 130 0 0 4.9-5.8 3.7 2.7 130 0 0-4.9 5.8M15.8 12a.6 1 0 0 0 1.5 0 .6 1 0 0 0-1.5 0",
            ),
            fill(
                BLUSH,
                "M15.9 17.4a1.1 .8 140 0 0 1.8-1.5 1.1 .8 140 0 0-1.8 1.5M15.9 6.6a1.1 .8 40 0 0 1.8 1.5 1.1 .8 40 0 0-1.8-1.5",
            ),
            line(Edge, 0.4, "M16.9 12q1.8 .6 1.1 1.7M16.9 12q1.8-.6 1.1-1.7"),
        ],
    },
    markings: &[
        &[fill(Rgb(0x30333d), "M14 50Q14 74 4 88L76 88Q86 74 86 50Q86 26 76 12L4 12Q14 26 14 50")],
        &[],
    ],
    tail: Drawing {
        size: 1.05,
        patches: &[
            fill(Edge, "M.3 12a1 1 0 0 0 9.6 0 1 1 0 0 0-9.6 0"),
            fill(Rgb(0x30333d), "M1.5 12a1 1 0 0 0 7.3 0 1 1 0 0 0-7.3 0"),
        ],
    },
    ..PLAIN
};

pub static TIGER: Costume = Costume {
    colours: Some(Colours { body: 0xff9d26, head: 0xffa733, edge: 0x5c2c0c }),
    girth: 0.37,
    tip: 0.5,
    has_tongue: false,
    eyes: Eyes { ahead: 0.04, size: 0.95, white: None, pupil: BLACK },
    head: Drawing {
        size: 1.6,
        patches: &[
            fill(
                Edge,
                "M3.2 18.4a1 1 0 0 0 6.9 0 1 1 0 0 0-6.9 0M3.2 5.6a1 1 0 0 0 6.9 0 1 1 0 0 0-6.9 0",
            ),
            fill(
                Head,
                "M3.9 18.4a1 1 0 0 0 5.4 0 1 1 0 0 0-5.4 0M3.9 5.6a1 1 0 0 0 5.4 0 1 1 0 0 0-5.4 0",
            ),
            fill(
                Rgb(0xffd9c2),
                "M4.8 18.9a1 1 0 0 0 3 0 1 1 0 0 0-3 0M4.8 5.1a1 1 0 0 0 3 0 1 1 0 0 0-3 0",
            ),
            fill(Edge, "M3.3 12a8.6 8.7 0 0 0 17.4 0 8.6 8.7 0 0 0-17.4 0"),
            fill(Head, "M4 12a7.9 8 0 0 0 15.9 0 7.9 8 0 0 0-15.9 0"),
            fill(
                WHITE,
                "M14.8 14.1a2.3 2.6 0 0 0 4.8 0 2.3 2.6 0 0 0-4.8 0M14.8 9.9a2.3 2.6 0 0 0 4.8 0 2.3 2.6 0 0 0-4.8 0",
            ),
            fill(
                Rgb(0x3d1f0e),
                "M10.2 20l.6-2.6l1.2 2.7M12.6 20.1l1.2-2.3l.6 2M10.2 4l.6 2.6l1.2-2.7M12.6 3.9l1.2 2.3l.6-2",
            ),
            line(Rgb(0x3d1f0e), 0.7, "M5.7 10.2l0 3.6M7.4 10.6l0 2.8M9 10.2l0 3.6M5.7 12l3.3 0"),
            fill(Rgb(0xe8506a), "M15.9 10.6q-.3 1.4 0 2.8l1.8-1.4z"),
            line(
                Edge,
                0.4,
                "M17.7 15.6l1.2 3.6M18.4 14.8l2.3 2.6M17.7 8.4l1.2-3.6M18.4 9.2l2.3-2.6",
            ),
        ],
    },
    markings: &[&[fill(
        Rgb(0x3d1f0e),
        "M14 13Q16 40 34 60Q30 36 38 13M60 87Q62 60 80 40Q76 64 84 87",
    )]],
    tail: Drawing {
        size: 0.55,
        patches: &[fill(
            Rgb(0x3d1f0e),
            "M3.3 12q0 8.3 9.6 8.3l6.1 .4q-3.5-4.3 0-8.7q-3.5-4.4 0-8.7l-6.1 .4q-9.6 0-9.6 8.3z",
        )],
    },
    ..PLAIN
};

pub static DACHSHUND: Costume = Costume {
    colours: Some(Colours { body: 0xc9793a, head: 0xd48846, edge: 0x4e2811 }),
    girth: 0.34,
    tip: 0.95,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.88, white: None, pupil: BLACK },
    head: Drawing {
        size: 1.85,
        patches: &[
            fill(Edge, "M3.6 12a3.1 5.3 0 0 0 6.5 0 3.1 5.3 0 0 0-6.5 0"),
            fill(RED, "M4.2 12a2.5 4.8 0 0 0 5.2 0 2.5 4.8 0 0 0-5.2 0"),
            fill(Edge, "M17.4 12a2 1.8 0 0 0 4.2 0 2 1.8 0 0 0-4.2 0"),
            fill(Rgb(0xff7a96), "M18.1 12a1.3 1.1 0 0 0 2.9 0 1.3 1.1 0 0 0-2.9 0"),
            fill(
                Edge,
                "M19.9 12c.3 3.5-2 4.5-3.7 5c-2.9 2.9-10.8 2.6-10.8-5c0-7.6 7.9-7.9 10.8-5c1.7 .5 4 1.5 3.7 5",
            ),
            fill(
                Head,
                "M19.3 12c.2 3.1-1.6 3.9-3.4 4.4c-2.9 2.9-9.9 2.6-9.9-4.4c0-7 7-7.3 9.9-4.4c1.8 .5 3.6 1.3 3.4 4.4z",
            ),
            fill(
                Rgb(0xf7d3a1),
                "M19.1 12c.3 3-1.4 3.8-2.9 4q-1.6-1.1-2.1-4q.5-2.9 2.1-4c1.5 .2 3.2 1 2.9 4zM8.8 14.3a.5 .7 0 0 0 1.3 0 .5 .7 0 0 0-1.3 0M8.8 9.7a.5 .7 0 0 0 1.3 0 .5 .7 0 0 0-1.3 0",
            ),
            fill(
                Edge,
                "M11.5 16.4c1.6 4.5-3.4 6.7-6.9 4.7c-2.1-2.1 1.4-5.9 4.2-5.6M11.5 7.6c1.6-4.5-3.4-6.7-6.9-4.7c-2.1 2.1 1.4 5.9 4.2 5.6",
            ),
            fill(
                Rgb(0x7a3e1b),
                "M11 16.9c1.3 3.7-2.9 5.5-6 3.7c-1.6-1.6 1.3-4.7 3.6-4.4zM11 7.1c1.3-3.7-2.9-5.5-6-3.7c-1.6 1.6 1.3 4.7 3.6 4.4z",
            ),
            fill(BLACK, "M15 12a.8 1.3 0 0 0 1.8 0 .8 1.3 0 0 0-1.8 0"),
            line(Edge, 0.5, "M16.7 12q2 .8 .7 2.2M16.7 12q2-.8 .7-2.2"),
        ],
    },
    markings: &[
        &[fill(Rgb(0x8c4a20), "M19 39C14 61 65 72 69 49C74 27 23 16 19 39")],
        &[fill(
            Rgb(0xf7d3a1),
            "M21 62C21 74 39 74 39 62C39 50 21 50 21 62M49 42C49 55 75 55 75 42C75 29 49 29 49 42",
        )],
        &[fill(Rgb(0x8c4a20), "M40 66C46 82 78 70 72 54C66 38 34 50 40 66")],
    ],
    tail: Drawing {
        size: 1.5,
        patches: &[
            fill(
                Edge,
                "M17.8 16.8q-1.3 5.3-5.9 5.3q-3.8-1.6-.7-3.8l0-1.5M17.8 7.2q-1.3-5.3-5.9-5.3q-3.8 1.6-.7 3.8l0 1.5",
            ),
            fill(
                Main,
                "M16.8 17.6q-1 3.7-4.8 3.7q-2.6-1 0-2.6l0-1.1M16.8 6.4q-1-3.7-4.8-3.7q-2.6 1 0 2.6l0 1.1",
            ),
            fill(Main, "M12.3 16.2l4.2 0l0 1.7l-4.2 0zM12.3 7.8l4.2 0l0-1.7l-4.2 0z"),
            fill(
                Rgb(0xf7d3a1),
                "M11 20.3a1 .7 0 0 0 2.2 0 1 .7 0 0 0-2.2 0M11 3.7a1 .7 0 0 0 2.2 0 1 .7 0 0 0-2.2 0",
            ),
            fill(Edge, "M9.3 10q-5.4-.4-8.5 5.5q4.3-1.7 8.5-1.1"),
            fill(Rgb(0x7a3e1b), "M8.5 10.7q-4.2-.3-6.7 3.9q3.2-1.6 6.7-1.2z"),
        ],
    },
    ..PLAIN
};

pub static BEE: Costume = Costume {
    colours: Some(Colours { body: 0xffd02e, head: 0xffd84a, edge: 0x3a2a12 }),
    night_edge: Some(0xb08a2a),
    girth: 0.37,
    tip: 0.6,
    has_tongue: false,
    eyes: Eyes { ahead: 0.06, size: 0.95, white: None, pupil: BLACK },
    head: Drawing {
        size: 2.2,
        patches: &[
            fill(
                Edge,
                "M7.9 14.5a3.6 2.3 115 0 0-3.1 6.7 3.6 2.3 115 0 0 3.1-6.7M7.9 9.5a3.6 2.3 65 0 0-3.1-6.7 3.6 2.3 65 0 0 3.1 6.7",
            ),
            fill(
                Rgb(0xe4f6ff),
                "M7.7 15a3.1 1.8 115 0 0-2.7 5.7 3.1 1.8 115 0 0 2.7-5.7M7.7 9a3.1 1.8 65 0 0-2.7-5.7 3.1 1.8 65 0 0 2.7 5.7",
            ),
            line(Rgb(0x9fd0ee), 0.3, "M7.2 16.1l-1.5 3.1M7.2 7.9l-1.5-3.1"),
            fill(Edge, "M5.9 12a1 1 0 0 0 12.2 0 1 1 0 0 0-12.2 0"),
            fill(Head, "M6.4 12a1 1 0 0 0 11.1 0 1 1 0 0 0-11.1 0"),
            fill(
                Rgb(0x3a2a12),
                "M6.4 12q0 3.1 2.5 4.7q-.8-3 .9-4.7q-1.7-1.7-.9-4.7q-2.5 1.6-2.5 4.7z",
            ),
            line(Rgb(0x3a2a12), 0.5, "M8.3 12.9q-2.4-.2-3.5 1.1M8.3 11.1q-2.4 .2-3.5-1.1"),
            fill(
                Edge,
                "M3.4 14.2a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0M3.4 9.8a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0",
            ),
            fill(
                Rgb(0xff9f43),
                "M3.9 14.2a.1 .1 0 0 0 1.3 0 .1 .1 0 0 0-1.3 0M3.9 9.8a.1 .1 0 0 0 1.3 0 .1 .1 0 0 0-1.3 0",
            ),
            fill(
                BLUSH,
                "M13.9 15.6a1 1 0 0 0 2 0 1 1 0 0 0-2 0M13.9 8.4a1 1 0 0 0 2 0 1 1 0 0 0-2 0",
            ),
            line(Edge, 0.5, "M15.7 10.9q1.1 1.1 0 2.2"),
        ],
    },
    markings: &[&[fill(
        Rgb(0x3a2a12),
        "M20 50Q20 72 30 87L72 87Q62 72 62 50Q62 28 72 13L30 13Q20 28 20 50",
    )]],
    tail: Drawing {
        size: 1.3,
        patches: &[
            fill(Edge, "M9.6 9.2l-9.1 2.8l9.1 2.8"),
            fill(Rgb(0xfff3d6), "M8.7 10.3l-6.7 1.7l6.7 1.7z"),
        ],
    },
    ..PLAIN
};

pub static PEACOCK: Costume = Costume {
    colours: Some(Colours { body: 0x14a8a0, head: 0x2a7bf0, edge: 0x0c3a5c }),
    girth: 0.36,
    tip: 0.5,
    has_tongue: false,
    eyes: Eyes { ahead: 0.1, size: 0.88, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.7,
        patches: &[
            fill(Edge, "M16.7 8.6q4.1 1.4 6.2 3.4q-2.1 2-6.2 3.4"),
            fill(Rgb(0xffb52e), "M17.4 9.6q3.1 1 4.5 2.4q-1.4 1.4-4.5 2.4z"),
            fill(Edge, "M4.2 12a1 1 0 0 0 15 0 1 1 0 0 0-15 0"),
            fill(Head, "M4.9 12a1 1 0 0 0 13.6 0 1 1 0 0 0-13.6 0"),
            line(GOLD, 0.6, "M8.3 14.1l-4.4 2.6M7.8 12l-5.1 0M8.3 9.9l-4.4-2.6"),
            fill(
                Edge,
                "M1.5 16.9a1 1 0 0 0 4 0 1 1 0 0 0-4 0M.1 12a1 1 0 0 0 4 0 1 1 0 0 0-4 0M1.5 7.1a1 1 0 0 0 4 0 1 1 0 0 0-4 0",
            ),
            fill(
                Rgb(0x3fe0c0),
                "M2.2 16.9a1 1 0 0 0 2.5 0 1 1 0 0 0-2.5 0M.8 12a1 1 0 0 0 2.5 0 1 1 0 0 0-2.5 0M2.2 7.1a1 1 0 0 0 2.5 0 1 1 0 0 0-2.5 0",
            ),
        ],
    },
    markings: &[&[
        fill(Rgb(0x7be08a), "M96 50Q66 84 30 77Q6 70 6 50Q6 30 30 23Q66 16 96 50"),
        fill(GOLD, "M16 50C16 74 60 74 60 50C60 26 16 26 16 50"),
        fill(Rgb(0x1b3fb5), "M23 50C23 66 49 66 49 50C49 34 23 34 23 50"),
    ]],
    tail: Drawing {
        size: 1.5,
        patches: &[
            fill(
                Edge,
                "M15.2 10.9q-8.3 3.3-7.1 12.2q8.3-3.4 7.1-12.2M15.7 11.3q-8.9-1.2-12.2 7.1q8.8 1.2 12.2-7.1M15.9 12q-7.1-5.5-14.2 0q7.1 5.5 14.2 0M15.7 12.7q-3.4-8.3-12.2-7.1q3.3 8.3 12.2 7.1M15.2 13.1q1.2-8.8-7.1-12.2q-1.2 8.9 7.1 12.2",
            ),
            fill(
                Rgb(0x2fb866),
                "M14.6 12q-6.8 2.7-5.8 10q6.8-2.8 5.8-10zM14.6 12q-7.3-1-10 5.8q7.2 1 10-5.8zM14.6 12q-5.8-4.5-11.6 0q5.8 4.5 11.6 0zM14.6 12q-2.8-6.8-10-5.8q2.7 6.8 10 5.8zM14.6 12q1-7.2-5.8-10q-1 7.3 5.8 10z",
            ),
            fill(
                GOLD,
                "M11.6 17.1a1.7 1.4 120 0 0-1.8 3 1.7 1.4 120 0 0 1.8-3M9.4 15a1.7 1.4 150 0 0-3 1.8 1.7 1.4 150 0 0 3-1.8M8.6 12a1.7 1.4 0 0 0-3.5 0 1.7 1.4 0 0 0 3.5 0M9.4 9a1.7 1.4 30 0 0-3-1.8 1.7 1.4 30 0 0 3 1.8M11.6 6.9a1.7 1.4 60 0 0-1.8-3 1.7 1.4 60 0 0 1.8 3",
            ),
            fill(
                Rgb(0x1b3fb5),
                "M9.7 18.8a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0M6.8 15.9a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0M5.8 12a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0M6.8 8.1a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0M9.7 5.2a.1 .1 0 0 0 1.9 0 .1 .1 0 0 0-1.9 0",
            ),
        ],
    },
    ..PLAIN
};
