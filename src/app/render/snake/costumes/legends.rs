//! Snakes out of Chinese stories and festivals.

use super::{Colours, Costume, Eyes, PLAIN};
use crate::app::render::art::Dye::{Edge, Head, Main, Rgb};
use crate::app::render::art::{BLACK, BLUSH, Drawing, GOLD, RED, WHITE, fill, line, outlined};

/// The white snake of the West Lake, with her hair in two loops.
pub static LADY_WHITE: Costume = Costume {
    colours: Some(Colours { body: 0xfdfbff, head: 0xfff8f6, edge: 0x6b5c9e }),
    night_edge: Some(0x9c8fd0),
    girth: 0.34,
    tip: 0.35,
    eyes: Eyes { ahead: 0.12, size: 0.92, white: None, pupil: Rgb(0x2d2a45) },
    head: Drawing {
        size: 1.9,
        patches: &[
            line(
                Edge,
                2.5,
                "M2.7 15.9a2 1.5 155 0 0 3.9-1.8 2 1.5 155 0 0-3.9 1.8M2.7 8.1a2 1.5 25 0 0 3.9 1.8 2 1.5 25 0 0-3.9-1.8",
            ),
            line(
                Rgb(0x2d2a45),
                1.5,
                "M2.7 15.9a2 1.5 155 0 0 3.9-1.8 2 1.5 155 0 0-3.9 1.8M2.7 8.1a2 1.5 25 0 0 3.9 1.8 2 1.5 25 0 0-3.9-1.8",
            ),
            line(GOLD, 0.6, "M7.2 8.2l-1.5-4"),
            outlined(Rgb(0x5fd6c0), "M4.8 3.9a.1 .1 0 0 0 1.5 0 .1 .1 0 0 0-1.5 0"),
            outlined(
                Head,
                "M19.5 12c0 3.3-1.4 5.3-4.2 6.3c-4.3 1.5-10.2 .5-10.2-6.3c0-6.8 5.9-7.8 10.2-6.3c2.8 1 4.2 3 4.2 6.3z",
            ),
            fill(
                Rgb(0x2d2a45),
                "M9.5 12q.5 4.5 3 6.4c-3.8 .7-7.3-1.3-7.3-6.4c0-5.1 3.5-7.1 7.3-6.4q-2.5 1.9-3 6.4z",
            ),
            fill(
                Rgb(0xff8fb5),
                "M8.3 15.5c2.2-.1 .1 2.7-.4 .6c.8 2-2.5 .9-.7-.2c-1.6 1.4-1.6-2.1 0-.7c-1.8-1.2 1.5-2.2 .7-.3c.5-2.1 2.6 .8 .4 .6z",
            ),
            fill(
                GOLD,
                "M7.1 15.5a.1 .1 0 0 0 1.1 0 .1 .1 0 0 0-1.1 0M6.8 9.2a.1 .1 0 0 0 1.3 0 .1 .1 0 0 0-1.3 0M7.7 7.7a.1 .1 0 0 0 1 0 .1 .1 0 0 0-1 0",
            ),
            fill(RED, "M10 12q1 1 2 0q-1-1-2 0z"),
            fill(
                BLUSH,
                "M14.4 16.6a1.2 .8 152 0 0 2.2-1.2 1.2 .8 152 0 0-2.2 1.2M14.4 7.4a1.2 .8 28 0 0 2.2 1.2 1.2 .8 28 0 0-2.2-1.2",
            ),
            line(RED, 0.6, "M16.9 11q1 1 0 2"),
        ],
    },
    markings: &[
        &[line(Rgb(0xcdbff2), 1.0, "M36 28Q18 39 36 50Q18 61 36 72M78 39Q60 50 78 61")],
        &[
            fill(
                Rgb(0xff9fc0),
                "M56 50C81 48 58 80 52 56C61 79 24 67 45 54C26 70 26 30 45 46C24 33 61 21 52 44C58 20 81 52 56 50",
            ),
            fill(GOLD, "M45 50C45 57 55 57 55 50C55 43 45 43 45 50"),
        ],
    ],
    tail: Drawing {
        size: 1.2,
        patches: &[
            outlined(
                Rgb(0xd9ccff),
                "M13.2 12q-3.2 7.2-10.4 5.2q3.2-1.6 2-4q4 1.2 8.4-1.2zM13.2 12q-3.2-7.2-10.4-5.2q3.2 1.6 2 4q4-1.2 8.4 1.2z",
            ),
            outlined(Rgb(0xff8fb5), "M11 12a1 1 0 0 0 3.6 0 1 1 0 0 0-3.6 0"),
        ],
    },
    ..PLAIN
};

pub static LION: Costume = Costume {
    colours: Some(Colours { body: 0xe5342a, head: 0xffc42e, edge: 0x6e1410 }),
    girth: 0.36,
    tip: 0.7,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.9, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 1.55,
        patches: &[
            outlined(
                WHITE,
                "M2.4 12q-2.9-3.5 1.4-4.9q-.5-4.5 3.8-3.3q2-4.1 5.1-.7q3.8-2.4 4.6 2.1q4.5 .1 2.7 4.3q3.8 2.5 0 5q1.8 4.2-2.7 4.3q-.8 4.5-4.6 2.1q-3.1 3.4-5.1-.7q-4.3 1.2-3.8-3.3q-4.3-1.4-1.4-4.9z",
            ),
            outlined(RED, "M3.9 12a1 1 0 0 0 15.5 0 1 1 0 0 0-15.5 0"),
            fill(Head, "M6 12a6.6 6.9 0 0 0 13.3 0 6.6 6.9 0 0 0-13.3 0"),
            fill(
                WHITE,
                "M15.3 16q1.1 2.3-1.4 2.8q-1 2.4-3 .7q-2.5 .6-2.4-1.9q-2.1-1.6 0-3.1q-.1-2.6 2.4-1.9q2-1.7 3 .6q2.5 .5 1.4 2.8zM15.3 8q1.1-2.3-1.4-2.8q-1-2.4-3-.7q-2.5-.6-2.4 1.9q-2.1 1.6 0 3.1q-.1 2.6 2.4 1.9q2 1.7 3-.6q2.5-.5 1.4-2.8z",
            ),
            fill(
                Rgb(0x18a27a),
                "M8.9 15.9a1 1 0 0 0 6.8 0 1 1 0 0 0-6.8 0M8.9 8.1a1 1 0 0 0 6.8 0 1 1 0 0 0-6.8 0",
            ),
            outlined(Rgb(0xbfeaff), "M5 12a1 1 0 0 0 2.8 0 1 1 0 0 0-2.8 0"),
            outlined(RED, "M16.6 12a1.1 1.5 0 0 0 2.5 0 1.1 1.5 0 0 0-2.5 0"),
            outlined(
                Rgb(0xff7a2e),
                "M17.4 17.3a1 1 0 0 0 2.8 0 1 1 0 0 0-2.8 0M17.4 6.7a1 1 0 0 0 2.8 0 1 1 0 0 0-2.8 0",
            ),
        ],
    },
    markings: &[&[
        fill(GOLD, "M34 50Q34 72 60 86L84 86Q58 72 58 50Q58 28 84 14L60 14Q34 28 34 50"),
        fill(
            Rgb(0xfffaf0),
            "M52 7Q30 4 30 22Q10 24 16 40Q2 50 16 60Q10 76 30 78Q30 96 52 93Q66 90 56 78Q36 50 56 22Q66 10 52 7",
        ),
        fill(GOLD, "M75 50C75 59 89 59 89 50C89 41 75 41 75 50"),
    ]],
    tail: Drawing {
        size: 1.15,
        patches: &[
            outlined(
                WHITE,
                "M12 12q2.6 3.4-1.7 3.6q-1.1 4.1-3.9 .9q-3.9 1.7-3.1-2.5q-3.8-2 0-4q-.8-4.2 3.1-2.5q2.8-3.2 3.9 .9q4.3 .2 1.7 3.6z",
            ),
            fill(GOLD, "M5.1 12a1 1 0 0 0 4.6 0 1 1 0 0 0-4.6 0"),
        ],
    },
    ..PLAIN
};

pub static DRAGON: Costume = Costume {
    colours: Some(Colours { body: 0xffc226, head: 0xffcb33, edge: 0x7a2c0a }),
    girth: 0.35,
    tip: 0.4,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.95, white: Some(WHITE), pupil: BLACK },
    head: Drawing {
        size: 2.0,
        patches: &[
            outlined(
                Rgb(0xe8382a),
                "M1.7 12q1.9 .7 2.6 1.9l-1.7 1.9q2.2-.2 3.4 .5l-.7 2.9q2.1-1 3.6-.7l.9 1.9q1.7-1.7 4.1-3.1l0-10.6q-2.4-1.4-4.1-3.1l-.9 1.9q-1.5 .3-3.6-.7l.7 2.9q-1.2 .7-3.4 .5l1.7 1.9q-.7 1.2-2.6 1.9z",
            ),
            line(
                Edge,
                1.8,
                "M8.9 14.4q-2.9 1.2-5.8 3.8M5.8 16l.4 3M8.9 9.6q-2.9-1.2-5.8-3.8M5.8 8l.4-3",
            ),
            outlined(
                Head,
                "M19.4 12q.5 4.1-2.4 3.8q-.9 0-1.6 .8c-2.9 2.4-9.2 1.6-9.2-4.6c0-6.2 6.3-7 9.2-4.6q.7 .8 1.6 .8q2.9-.3 2.4 3.8z",
            ),
            line(
                Rgb(0xfff3d6),
                0.9,
                "M8.4 14.6q-2.4 1-5.3 3.6M5.8 16l.4 3M8.4 9.4q-2.4-1-5.3-3.6M5.8 8l.4-3",
            ),
            fill(Rgb(0xffe88f), "M15.8 12a1.6 3 0 0 0 3.4 0 1.6 3 0 0 0-3.4 0"),
            fill(
                Edge,
                "M17.5 13.7a.1 .1 0 0 0 1.1 0 .1 .1 0 0 0-1.1 0M17.5 10.3a.1 .1 0 0 0 1.1 0 .1 .1 0 0 0-1.1 0",
            ),
            line(
                Rgb(0xe8382a),
                0.5,
                "M17.5 15.6q1 3.1-1.4 3.6q-1.7 .2-1.5 1.7M17.5 8.4q1-3.1-1.4-3.6q-1.7-.2-1.5-1.7",
            ),
            fill(Rgb(0xe8382a), "M6.5 12q1.9 1.7 3.8 0q-1.9-1.7-3.8 0z"),
        ],
    },
    markings: &[&[
        fill(Rgb(0xe8382a), "M88 85Q60 102 30 99Q44 94 44 85M88 15Q60 -2 30 1Q44 6 44 15"),
        line(
            Rgb(0xe08a10),
            1.0,
            "M30 80Q12 70 30 60M80 80Q62 70 80 60M30 20Q12 30 30 40M80 20Q62 30 80 40",
        ),
        fill(
            Rgb(0xe8382a),
            "M100 50Q84 64 48 61Q56 56 50 53Q30 64 0 59Q8 54 0 50Q8 46 0 41Q30 36 50 47Q56 44 48 39Q84 36 100 50",
        ),
    ]],
    tail: Drawing {
        size: 1.45,
        patches: &[
            outlined(
                Rgb(0xe8382a),
                "M15.3 12q-1.6 5.6-8.3 6.3q1.7-1.7 1-3q-2.3 .7-4.3-.7q1.7-.9-2.6-2.6q4.3-1.7 2.6-2.6q2-1.4 4.3-.7q.7-1.3-1-3q6.7 .7 8.3 6.3z",
            ),
            fill(Rgb(0xffa126), "M15 12q-2 3.3-5.6 3q.6-1.7-3.7-3q4.3-1.3 3.7-3q3.6-.3 5.6 3z"),
        ],
    },
    ..PLAIN
};

/// The White Bone Spirit, who wears a flower.
pub static BONES: Costume = Costume {
    colours: Some(Colours { body: 0xf6f0de, head: 0xfaf5e6, edge: 0x3c3548 }),
    girth: 0.07,
    tip: 1.0,
    has_tongue: false,
    eyes: Eyes { ahead: 0.02, size: 0.92, white: None, pupil: Rgb(0x6dffc4) },
    head: Drawing {
        size: 1.5,
        patches: &[
            outlined(
                Head,
                "M21.3 12l0 2.9q-.3 1.6-3.9 1.6c-1.9 5.4-13.7 5.4-13.7-4.5c0-9.9 11.8-9.9 13.7-4.5q3.6 0 3.9 1.6l0 2.9z",
            ),
            fill(
                Edge,
                "M9.3 15.7a2.9 2.6 0 0 0 6.1 0 2.9 2.6 0 0 0-6.1 0M9.3 8.3a2.9 2.6 0 0 0 6.1 0 2.9 2.6 0 0 0-6.1 0M17.4 10.9l-1.9 1.1l1.9 1.1z",
            ),
            line(Edge, 0.5, "M19.4 12l1.9 0M19.4 14.1l1.9 0M19.4 9.9l1.9 0"),
            outlined(
                Rgb(0xff6f9c),
                "M7.4 6.2c3.2-.2-.1 4.2-.8 1.1c1.2 3-4 1.3-1.3-.4c-2.4 2.1-2.4-3.4 0-1.3c-2.7-1.7 2.5-3.4 1.3-.4c.7-3.1 4 1.3 .8 1z",
            ),
            fill(GOLD, "M5.4 6.2a.1 .1 0 0 0 1.6 0 .1 .1 0 0 0-1.6 0"),
        ],
    },
    markings: &[&[
        line(Edge, 4.8, "M14 14Q34 22 34 50Q34 78 14 86M62 14Q82 22 82 50Q82 78 62 86"),
        line(Main, 2.6, "M14 14Q34 22 34 50Q34 78 14 86M62 14Q82 22 82 50Q82 78 62 86"),
        fill(Main, "M0 43L100 43L100 57L0 57"),
    ]],
    tail: Drawing {
        size: 0.85,
        patches: &[outlined(Main, "M14.3 12l1.7 5.6q-8-1.1-14.2-5.6q6.2-4.5 14.2-5.6z")],
    },
    ..PLAIN
};
