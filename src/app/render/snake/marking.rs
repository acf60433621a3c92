//! Markings that bend and swell with the body.
//!
//! A marking's path lies in a box of 100 by 100, with the tail to the left and the head to the
//! right. It uses only whole numbers with spaces between, and the commands `M`, `L`, `Q` and `C`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use crate::app::render::ART_BOX;
use crate::app::render::art::{Dyes, Patch};
use crate::app::render::draw_list::DrawList;
use crate::app::render::point::{Point, point};

const BOX: f32 = 100.0;

thread_local! {
    /// By the address of each path. Reading one takes longer than bending and drawing it.
    static PARSED: RefCell<HashMap<*const str, Vec<Vec<Point>>>> = RefCell::default();
}

/// Draws a marking on the part of a segment that is `shown`, in shares of the segment's length.
/// `onto_body` says where a point of the marking goes, given the room that its line needs.
pub fn draw(
    list: &mut DrawList,
    dyes: &Dyes,
    patches: &[Patch],
    shown: Range<f32>,
    onto_body: impl Fn(Point, f32) -> Point,
) {
    for patch in patches {
        let line = dyes.line_of(patch, 1.0).map(|(colour, width)| (colour, width / ART_BOX));
        let room = line.map_or(0.0, |(_, width)| width / 2.0);
        let mut runs = PARSED.with_borrow_mut(|parsed| {
            parsed.entry(patch.path).or_insert_with(|| runs(patch.path)).clone()
        });
        runs.retain(|run| {
            run.iter().any(|at| at.x > shown.start) && run.iter().any(|at| at.x < shown.end)
        });
        for at in runs.iter_mut().flatten() {
            *at = onto_body(point(at.x.clamp(shown.start, shown.end), at.y - 0.5), room);
        }
        if !runs.is_empty() {
            list.trace(&runs, line, dyes.fill_of(patch));
        }
    }
}

/// Points along each unbroken run of a path, in cells: two for each curve that will be drawn.
fn runs(path: &str) -> Vec<Vec<Point>> {
    let run = |text: &str| {
        let mut commands = text.split(['L', 'Q', 'C']).map(points);
        let mut run = commands.next().unwrap_or_default();
        for mut controls in commands {
            controls.insert(0, run[run.len() - 1]);
            // One curve is too few for a cubic.
            let count = controls.len() / 2 * 2;
            run.extend((1..=count).map(|nth| bezier(&controls, nth as f32 / count as f32)));
        }
        run
    };
    path.split('M').skip(1).map(run).collect()
}

fn points(text: &str) -> Vec<Point> {
    let number = |word: &str| f32::from(word.parse::<i16>().expect("a marking has whole numbers"));
    let mut numbers = text.split(' ').map(|word| number(word) / BOX);
    std::iter::from_fn(|| Some(point(numbers.next()?, numbers.next()?))).collect()
}

fn bezier(controls: &[Point], share: f32) -> Point {
    match controls {
        [only] => *only,
        _ => {
            let (early, late) = (&controls[..controls.len() - 1], &controls[1..]);
            bezier(early, share) * (1.0 - share) + bezier(late, share) * share
        }
    }
}
