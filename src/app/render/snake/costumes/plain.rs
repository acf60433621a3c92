//! The classic snake, and the rivals that differ from it by more than colour.

use super::{Costume, PLAIN};
use crate::app::render::art::Dye::{Edge, Head, Pale, Rgb};
use crate::app::render::art::{BLUSH, Drawing, GOLD, WHITE, fill, outlined};

pub static CLASSIC: Costume = Costume {
    head: Drawing {
        size: 1.3,
        patches: &[
            outlined(
                Head,
                "M22.7 12c0 4.4-2.6 7-6.3 8.5c-5.9 2.6-14.4 .7-14.4-8.5c0-9.2 8.5-11.1 14.4-8.5c3.7 1.5 6.3 4.1 6.3 8.5z",
            ),
            fill(
                BLUSH,
                "M15.4 19a1.7 1.2 152 0 0 3.3-1.7 1.7 1.2 152 0 0-3.3 1.7M15.4 5a1.7 1.2 28 0 0 3.3 1.7 1.7 1.2 28 0 0-3.3-1.7",
            ),
            fill(
                Edge,
                "M19.3 13.8a.1 .1 0 0 0 1.3 0 .1 .1 0 0 0-1.3 0M19.3 10.2a.1 .1 0 0 0 1.3 0 .1 .1 0 0 0-1.3 0",
            ),
        ],
    },
    markings: &[
        &[fill(Pale, "M16 50Q34 58 50 71Q66 58 84 50Q66 42 50 29Q34 42 16 50")],
        &[fill(Pale, "M39 50C39 65 61 65 61 50C61 35 39 35 39 50")],
    ],
    ..PLAIN
};

pub static BANDED: Costume = Costume {
    head: Drawing {
        size: 1.95,
        patches: &[
            outlined(
                Rgb(0xfff3d6),
                "M9.8 17.2q-2 3.2-5.9 2.4q1.9-1.4 2.7-4.4zM9.8 6.8q-2-3.2-5.9-2.4q1.9 1.4 2.7 4.4z",
            ),
            outlined(
                Head,
                "M19.1 12c0 3-1.7 4.7-4.1 5.7c-4 1.7-9.6 .5-9.6-5.7c0-6.2 5.6-7.4 9.6-5.7c2.4 1 4.1 2.7 4.1 5.7z",
            ),
            fill(
                BLUSH,
                "M14.2 16.6a1.1 .8 152 0 0 2.2-1.2 1.1 .8 152 0 0-2.2 1.2M14.2 7.4a1.1 .8 28 0 0 2.2 1.2 1.1 .8 28 0 0-2.2-1.2",
            ),
            fill(
                Edge,
                "M16.8 13.2a.1 .1 0 0 0 .9 0 .1 .1 0 0 0-.9 0M16.8 10.8a.1 .1 0 0 0 .9 0 .1 .1 0 0 0-.9 0",
            ),
        ],
    },
    markings: &[&[fill(
        Edge,
        "M46 50Q46 70 34 86L58 86Q70 70 70 50Q70 30 58 14L34 14Q46 30 46 50",
    )]],
    ..PLAIN
};

pub static SPOTTED: Costume = Costume {
    head: Drawing {
        size: 1.6,
        patches: &[
            outlined(
                Head,
                "M20.7 12c0 3.6-2.1 5.7-5.1 6.9c-4.8 2.1-11.7 .6-11.7-6.9c0-7.5 6.9-9 11.7-6.9c3 1.2 5.1 3.3 5.1 6.9z",
            ),
            fill(
                BLUSH,
                "M14.7 17.7a1.4 1 152 0 0 2.6-1.4 1.4 1 152 0 0-2.6 1.4M14.7 6.3a1.4 1 28 0 0 2.6 1.4 1.4 1 28 0 0-2.6-1.4",
            ),
            fill(
                Edge,
                "M17.9 13.5a.1 .1 0 0 0 1.1 0 .1 .1 0 0 0-1.1 0M17.9 10.5a.1 .1 0 0 0 1.1 0 .1 .1 0 0 0-1.1 0",
            ),
            outlined(WHITE, "M4.8 12l1.8 4.5q-2.7 1.8-4.8-.6zM4.8 12l1.8-4.5q-2.7-1.8-4.8 .6z"),
            outlined(WHITE, "M3.3 12a1 1 0 0 0 2.4 0 1 1 0 0 0-2.4 0"),
        ],
    },
    markings: &[&[fill(
        WHITE,
        "M16 63C16 79 40 79 40 63C40 47 16 47 16 63M62 37C62 53 86 53 86 37C86 21 62 21 62 37",
    )]],
    ..PLAIN
};

pub static ZIGZAG: Costume = Costume {
    head: Drawing {
        size: 1.75,
        patches: &[
            outlined(
                GOLD,
                "M.8 12l3.6-2.3l-1.3-4l4.2 .6l1.6-4l2.9 3.2l3.8-2.1l.1 4.4l4.2 .8l-2.7 3.4l2.7 3.4l-4.2 .8l-.1 4.4l-3.8-2.1l-2.9 3.2l-1.6-4l-4.2 .6l1.3-4l-3.6-2.3z",
            ),
            outlined(
                Head,
                "M20 12c0 3.3-2 5.2-4.7 6.3c-4.4 1.9-10.7 .6-10.7-6.3c0-6.9 6.3-8.2 10.7-6.3c2.7 1.1 4.7 3 4.7 6.3z",
            ),
            fill(
                BLUSH,
                "M14.5 17.2a1.3 .9 152 0 0 2.4-1.3 1.3 .9 152 0 0-2.4 1.3M14.5 6.8a1.3 .9 28 0 0 2.4 1.3 1.3 .9 28 0 0-2.4-1.3",
            ),
            fill(
                Edge,
                "M17.4 13.4a.1 .1 0 0 0 1 0 .1 .1 0 0 0-1 0M17.4 10.6a.1 .1 0 0 0 1 0 .1 .1 0 0 0-1 0",
            ),
        ],
    },
    markings: &[&[fill(GOLD, "M0 41L25 23L75 59L100 41L100 59L75 77L25 41L0 59")]],
    ..PLAIN
};
