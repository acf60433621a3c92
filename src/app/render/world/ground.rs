//! The floor of a board and the rim round it.

use super::Scenery;
use super::palette::{Colour, Palette, Pattern, contrast, faint, is_dark, mix};
use super::sketch::{Mark, Sketch, fade, spaced};
use crate::app::render::look::MIN_CONTRAST;
use crate::app::render::point::{Point, point};
use crate::app::render::transform::{Transform, at};
use crate::app::render::{Layout, Look};
use crate::engine::Grid;

/// How thick a world's rim is, in cells. Its outer part lies beyond the board's own border.
pub const RIM: f32 = 0.46;
const CHEVRON: &str = "M-.13-.13 0-.26.13-.13";

/// All that lies under the snakes and items, in cells. It is opaque as far out as the layout's
/// border, and keeps within its margin.
pub fn ground(look: Look, grid: Grid, layout: Layout) -> Vec<Mark> {
    let sketch = &mut look.sketch(point(grid.width.into(), grid.height.into()));
    match look.scenery() {
        Some(scenery) if !layout.is_tiny() => {
            base(sketch, grid, layout.border_width());
            pattern(sketch, layout);
            (scenery.wash)(sketch);
            furnish(sketch, scenery, grid);
        }
        _ => {
            plain_border(sketch, grid, layout.border_width());
            pattern(sketch, layout);
        }
    }
    std::mem::take(&mut sketch.marks)
}

/// The ground that an arena's tiles are cut from. The layout's border is the land beyond the rim.
pub fn arena_ground(look: Look, grid: Grid, layout: Layout) -> Vec<Mark> {
    let sketch = &mut look.sketch(point(grid.width.into(), grid.height.into()));
    outland(sketch, layout.border_width());
    match look.scenery() {
        Some(_) => slab(sketch, at(0.0, 0.0), RIM, slab_colour(sketch.palette, grid)),
        None => plain_border(sketch, grid, layout.snap(RIM)),
    }
    pattern(sketch, layout);
    if !grid.wraps {
        let danger = sketch.palette.inks.danger;
        for (side, length) in sides(sketch.size) {
            sketch.rect(side, length, 1.0, fade(0.0, faint(danger, 0.5), 1.0, faint(danger, 0.0)));
        }
    }
    if let Some(scenery) = look.scenery() {
        furnish(sketch, scenery, grid);
    }
    std::mem::take(&mut sketch.marks)
}

fn furnish(sketch: &mut Sketch, scenery: &Scenery, grid: Grid) {
    (scenery.floor)(sketch);
    if grid.wraps {
        open_rim(sketch);
    } else {
        shade_under_rim(sketch);
        (scenery.rim)(sketch);
    }
    (scenery.corners)(sketch);
}

/// Dark, slanting stripes, two cells apart, out to `width` from the floor.
fn outland(sketch: &mut Sketch, width: f32) {
    let (size, palette) = (sketch.size, sketch.palette);
    let dark = mix(palette.border, 0x000000, if is_dark(palette.floor) { 12 } else { 6 });
    fill_to(sketch, width, dark);
    let (top, height) = (-width, size.y + 2.0 * width);
    for stripe in 0..(size.x + 2.0 * width + height) as u32 / 2 + 1 {
        let slant = Transform { y: point(-1.0, 1.0), ..at(2.0 * stripe as f32 - width, top) };
        sketch.rect(slant, 1.0, height, mix(dark, palette.border, 3));
    }
}

/// The slab that the board is made of, and its shadow.
fn base(sketch: &mut Sketch, grid: Grid, border: f32) {
    let thickness = RIM.max(border * 1.2);
    for spread in spaced(0.32, 0.04) {
        slab(sketch, at(0.0, 0.14), thickness + spread, faint(0x000000, 0.03));
    }
    let colour = slab_colour(sketch.palette, grid);
    slab(sketch, at(0.0, 0.0), thickness, colour);
    // Cells are wiped by copying, so the round corners must leave no clear pixel in the border.
    fill_to(sketch, border, colour);
}

fn slab_colour(palette: &Palette, grid: Grid) -> Colour {
    if grid.wraps { mix(palette.floor, palette.border, 2) } else { palette.border }
}

/// Fills the floor, and all that is up to `beyond` from it.
fn fill_to(sketch: &mut Sketch, beyond: f32, colour: Colour) {
    let size = sketch.size;
    sketch.rect(at(-beyond, -beyond), size.x + 2.0 * beyond, size.y + 2.0 * beyond, colour);
}

/// A rectangle with round corners that reaches `beyond` the floor on every side.
fn slab(sketch: &mut Sketch, place: Transform, beyond: f32, colour: Colour) {
    let radius = beyond * 0.55;
    let mut outline = Vec::new();
    for (side, _) in sides(sketch.size) {
        let centre = side.shift(radius - beyond, radius - beyond);
        let arc = (0..=6).map(|step| centre.rotate(15.0 * step as f32).apply(point(-radius, 0.0)));
        outline.extend(arc);
    }
    sketch.fill(outline, place, colour);
}

fn pattern(sketch: &mut Sketch, layout: Layout) {
    let (size, palette) = (sketch.size, sketch.palette);
    sketch.cover(palette.floor);
    match palette.pattern {
        Pattern::Chequered(other) => {
            for (cell, _) in cells(size).filter(|&(_, is_odd)| is_odd) {
                sketch.rect(cell.shift(-0.5, -0.5), 1.0, 1.0, other);
            }
        }
        Pattern::Ruled(rule) if layout.shows_gaps() => {
            let width = layout.snap(0.025);
            for x in spaced(size.x, 1.0) {
                sketch.rect(at(x + 0.5 - width, 0.0), width, size.y, rule);
            }
            for y in spaced(size.y, 1.0) {
                sketch.rect(at(0.0, y + 0.5 - width), size.x, width, rule);
            }
        }
        Pattern::Ruled(_) | Pattern::Plain => {}
    }
}

/// A deadly edge is a solid line, and a joined one is faint and broken.
fn plain_border(sketch: &mut Sketch, grid: Grid, width: f32) {
    let (size, palette) = (sketch.size, sketch.palette);
    // By night a world's border can be mere shade under its rim. Then its walls give the colour.
    let is_lost = contrast(palette.border, palette.floor) < MIN_CONTRAST;
    let solid =
        palette.walls.as_ref().filter(|_| is_lost).map_or(palette.border, |walls| walls.top);
    let colour = if grid.wraps { mix(palette.floor, solid, 3) } else { solid };
    fill_to(sketch, width, colour);
    if grid.wraps {
        let dash = mix(palette.floor, solid, 7);
        for place in along_rim(size, 1.0).step_by(2) {
            sketch.rect(place.shift(-0.5, -width), 1.0, width, dash);
        }
    }
}

/// Where the edges join, arrows lead off the floor and nothing stands in the way.
fn open_rim(sketch: &mut Sketch) {
    let colour =
        mix(sketch.palette.floor, sketch.pick(sketch.palette.border, 0xffffff), sketch.pick(11, 6));
    for place in along_rim(sketch.size, 1.0) {
        sketch.line(CHEVRON, place.shift(0.0, -0.03), 0.065, colour);
    }
}

/// The rim stands above the floor, and the light comes from the top of the screen.
fn shade_under_rim(sketch: &mut Sketch) {
    for ((side, length), depth) in sides(sketch.size).into_iter().zip([0.4, 0.16, 0.1, 0.16]) {
        let shade = fade(0.0, faint(0x000000, 0.14), depth, faint(0x000000, 0.0));
        sketch.rect(side, length, depth, shade);
    }
}

/// The middle of each cell, and whether it is an odd square of the chequer.
pub fn cells(size: Point) -> impl Iterator<Item = (Transform, bool)> {
    spaced(size.y, 1.0)
        .flat_map(move |y| spaced(size.x, 1.0).map(move |x| (at(x, y), (x + y) % 2.0 < 0.5)))
}

/// The floor's sides and their lengths, clockwise from the top. Each starts at a corner, with x
/// along the side and y towards the floor.
pub fn sides(size: Point) -> [(Transform, f32); 4] {
    [
        (at(0.0, 0.0), size.x),
        (at(size.x, 0.0).rotate(90.0), size.y),
        (at(size.x, size.y).rotate(180.0), size.x),
        (at(0.0, size.y).rotate(270.0), size.y),
    ]
}

/// Places about `gap` apart all round the floor's edge, turned as their sides are.
pub fn along_rim(size: Point, gap: f32) -> impl Iterator<Item = Transform> + Clone {
    sides(size)
        .into_iter()
        .flat_map(move |(side, length)| spaced(length, gap).map(move |x| side.shift(x, 0.0)))
}

/// The middle of the rim at each corner, turned as the side that starts there is.
pub fn rim_corners(size: Point) -> [Transform; 4] {
    sides(size).map(|(side, _)| side.shift(-RIM / 2.0, -RIM / 2.0))
}
