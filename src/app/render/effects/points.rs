//! A number in round, outlined figures. They are drawn as lines, so they need no font.

use crate::app::render::draw_list::DrawList;
use crate::app::render::point::{Point, point};
use crate::app::render::{Colour, Transform};

const PLUS: &str = "M8.5 12.5h7M12 9v7";
pub const DIGITS: [&str; 10] = [
    "M12 6c-5.5 0-5.5 12 0 12s5.5-12 0-12",
    "m9 8.5 4-2.5v12",
    "M8.2 9c.5-4.5 9-4 7.3 1.2Q14.5 13 8.2 18H16",
    "M8.5 7.3c4-3.5 10 3 3 4.4 8 .6 3 9.5-3.3 5",
    "M14 18V6l-6.5 8.5h9",
    "M15.3 6h-6l-.5 5.2c9-2.5 9.5 10.5-.5 6",
    "M14.5 6Q8 6.5 8 14a1 1 0 0 0 8 0 1 1 0 0 0-8 0",
    "M8 6h8q-4 5-5 12",
    "M12 11.5c-4.5-1-4-5.5 0-5.5s4.5 4.5 0 5.5c-5.5 1-5 6.5 0 6.5s5.5-5.5 0-6.5",
    "M9.5 18q6.5-.5 6.5-8a1 1 0 0 0-8 0 1 1 0 0 0 8 0",
];
/// From one figure to the next, as a share of its box.
const SPACING: f32 = 0.55;

/// Half the width and height of a text, where a figure's box is one cell.
pub fn reach(text: &str) -> Point {
    point(text.len() as f32 * SPACING / 2.0 + 0.1, 0.42)
}

/// Draws digits and plus signs. `place` is the box of a figure in the middle of the text.
pub fn draw(list: &mut DrawList, text: &str, place: Transform, colour: Colour, outline: Colour) {
    let middle = (text.len() - 1) as f32 / 2.0;
    for (width, colour) in [(7.0, outline), (3.4, colour)] {
        for (index, figure) in text.chars().enumerate() {
            let path = figure.to_digit(10).map_or(PLUS, |digit| DIGITS[digit as usize]);
            let place = place.shift((index as f32 - middle) * SPACING, 0.0);
            list.art(path, place, Some(width), colour);
        }
    }
}
