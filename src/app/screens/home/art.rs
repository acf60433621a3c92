//! The start page's logo, and an emblem for each way to play.

use maud::{Markup, html};

/// Filled SVG paths in a 32 by 32 box, from the bottom up, each with its colour.
pub type Emblem = &'static [(&'static str, &'static str)];

pub const DAILY: Emblem = &[
    ("#f3d9b1", "M3 9h26v17a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4z"),
    ("#e5484d", "M3 12V8a4 4 0 0 1 4-4h18a4 4 0 0 1 4 4v4z"),
    ("#7a2e2e", "M8 3a2 2 0 0 1 4 0v4a2 2 0 0 1-4 0zm12 0a2 2 0 0 1 4 0v4a2 2 0 0 1-4 0z"),
    ("#f08c00", "m16 13.5 2.2 4.6 5 .7-3.6 3.5.8 5-4.4-2.4-4.4 2.4.8-5-3.6-3.5 5-.7z"),
];
pub const LEVELS: Emblem = &[
    ("#2f9e6b", "M13 30q8-19 12-10l6 10z"),
    ("#57c26a", "M1 30q8-17 12-15t11 15z"),
    ("#8a6240", "M11.5 2h2v15h-2z"),
    ("#ffb020", "M13.5 2 26 6.5 13.5 11z"),
];
pub const ARENA: Emblem = &[
    ("#8b5cf6", "M0 30v-8a4.5 4.5 0 1 1 7 3v5z"),
    ("#f58a1f", "M32 30v-8a4.5 4.5 0 1 0-7 3v5z"),
    ("#3fb55a", "M11 30v-4a9 8.5 0 1 1 10 0v4z"),
    ("#ffb020", "M9.5 12.5 7.5 3l5 3.5L16 .5l3.5 6 5-3.5-2 9.5z"),
    (
        "#fff",
        "M12.3 15.2a2.9 2.9 0 1 0 .01 0M19.7 15.2a2.9 2.9 0 1 0 .01 0M4.5 19.2a1.8 1.8 0 1 0 .01 0M27.5 19.2a1.8 1.8 0 1 0 .01 0",
    ),
    (
        "#1c2b30",
        "M12.8 17a1.4 1.4 0 1 0 .01 0M19.2 17a1.4 1.4 0 1 0 .01 0M5 19.9a1 1 0 1 0 .01 0M27 19.9a1 1 0 1 0 .01 0",
    ),
];
pub const VERSUS: Emblem = &[
    ("#f58a1f", "M20 17V11a6 6 0 1 1 11 3v16h-8V19z"),
    ("#1c9fd6", "M2 30V15a8 8 0 1 1 9 7v8z"),
    ("#fff", "M12 10a3 3 0 1 0 .01 0M24.5 7.5a2.5 2.5 0 1 0 .01 0"),
    ("#1c2b30", "M13 11.5a1.5 1.5 0 1 0 .01 0M23.7 8.8a1.3 1.3 0 1 0 .01 0"),
];

pub fn emblem(layers: Emblem) -> Markup {
    html! {
        svg.emblem viewBox="0 0 32 32" aria-hidden="true" {
            @for (colour, outline) in layers { path fill=(colour) d=(outline) {} }
        }
    }
}

pub fn logo() -> Markup {
    html! {
        svg.logo viewBox="0 0 60 40" aria-hidden="true" {
            path d="M6 30c12 6 4-20 16-20s6 20 16 20c7 0 6-14 11-17" {}
            circle cx="50" cy="11" r="8" {}
            circle cx="52" cy="9" r="4" {}
            circle cx="53" cy="9" r="2" {}
        }
    }
}
