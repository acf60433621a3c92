//! Pictures to pass on: a run's card, and the frames of its clip. Lengths are in pixels.

use qrcodegen::QrCode;

use super::point::point;
use super::transform::at;
use super::world::palette::{Colour, faint, is_dark, mix};
use super::world::sketch::Sketch;
use super::{Backdrop, Layout, Look, Mark, Point, Purpose, Room, Scene, Viewport};

const CARD_SIZE: [u32; 2] = [1080, 1560];
/// Where the card's panel of words begins.
const PANEL_TOP: f32 = 1070.0;
const QR_SIDE: f32 = 438.0;
/// The blank modules that a reader needs on each side of a code.
const QUIET_ZONE: i32 = 4;
/// The largest code whose modules are 6 pixels wide, so that it still scans at half the size.
pub const MAX_QR_VERSION: u8 = 12;

const CLIP_BOARD: [u32; 2] = [440, 520];
/// Larger cells would only make the file larger.
const CLIP_MAX_CELL: u32 = 34;
const CLIP_MARGIN: u32 = 24;
const CLIP_BAR: u32 = 44;
const CLIP_MIN_WIDTH: u32 = 360;

/// Drawn in this order: backdrop, board, marks, labels.
pub struct Photo<'a> {
    pub size: [u32; 2],
    /// It starts at the top left.
    pub backdrop: Backdrop,
    /// While its `scene_id` stays the same, so do the backdrop and the ground.
    pub scene: Scene<'a>,
    pub fit: Fit,
    /// The top left of the board's border, or of the viewport.
    pub corner: [u32; 2],
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
    /// Whether it is wanted as a PNG, rather than as pixels.
    pub is_still: bool,
}

/// How a board takes its place in a photo.
#[derive(Clone, Copy)]
pub enum Fit {
    Whole(Layout),
    Followed(Viewport),
}

impl Fit {
    /// A camera's view, in which words are `ratio` times their usual size.
    fn followed(size: [u32; 2], ratio: f64, purpose: Purpose) -> Self {
        Self::Followed(Viewport { size, ratio, purpose, map: None })
    }
}

/// A photo, as the page has drawn it.
#[derive(Clone, Debug)]
pub enum Print<'a> {
    /// A `data:` address.
    Png(&'a str),
    /// Red, green, blue and alpha, row by row.
    Pixels(&'a [u8]),
    Failed,
}

/// A line of bold text.
pub struct Label {
    pub text: String,
    /// The left end of its baseline.
    pub start: Point,
    pub height: f32,
    /// It is squeezed if it would be wider.
    pub max_width: f32,
    pub colour: Colour,
}

/// What a card says.
pub struct Caption {
    pub game: String,
    pub headline: String,
    pub title: String,
    pub details: String,
    pub invitation: String,
}

/// The paper, the ink and the softer ink of a panel.
fn panel_colours(look: Look) -> [Colour; 3] {
    let (floor, inks) = (look.floor_colour(), look.palette().inks);
    let (paper, ink) = match is_dark(floor) {
        true => (mix(floor, 0x000000, 5), inks.light),
        false => (mix(floor, 0xffffff, 11), inks.dark),
    };
    [paper, ink, mix(ink, paper, 4)]
}

fn room(width: u32, height: u32) -> Room {
    Room { width: width.into(), height: height.into(), ratio: 1.0 }
}

impl<'a> Photo<'a> {
    /// The board in its scenery, over a panel with the words and the code.
    pub fn card(scene: Scene<'a>, caption: Caption, code: Option<&QrCode>) -> Self {
        let (look, [width, height]) = (scene.look, CARD_SIZE);
        let layout = Layout::new(room(860, 870), scene.orientation().screen_grid(), look);
        let (fit, corner) = match scene.follows {
            Some(_) => (Fit::followed([width, PANEL_TOP as u32 + 56], 2.6, Purpose::Card), [0, 0]),
            None => {
                (Fit::Whole(layout), [(width - layout.width) / 2, 50 + (870 - layout.height) / 2])
            }
        };
        let [paper, ink, soft] = panel_colours(look);
        let sketch = &mut look.sketch(point(width as f32, height as f32));
        for (rise, colour) in [(8.0, faint(0x000000, 0.12)), (0.0, paper)] {
            rounded(sketch, point(0.0, PANEL_TOP - rise), sketch.size, 56.0, colour);
        }
        let mut text_width = width as f32 - 128.0;
        if let Some(code) = code {
            draw_code(sketch, code, point(width as f32 - QR_SIDE - 30.0, PANEL_TOP + 28.0));
            text_width -= QR_SIDE - 10.0;
        }

        let accent = look.visible(look.palette().food);
        let Caption { game, headline, title, details, invitation } = caption;
        let mut labels = Vec::new();
        let mut write = |text: &str, lines, y: f32, height: f32, colour| {
            for (index, text) in wrap(text, text_width / height, lines).into_iter().enumerate() {
                let start = point(64.0, PANEL_TOP + y + index as f32 * height * 1.3);
                labels.push(Label { text, start, height, max_width: text_width, colour });
            }
        };
        write(&game, 1, 78.0, 38.0, soft);
        write(&headline, 1, 222.0, (0.8 * text_width / width_in_ems(&headline)).min(156.0), ink);
        write(&title, 1, 296.0, 44.0, ink);
        write(&details, 2, 344.0, 29.0, soft);
        write(&invitation, 1, 448.0, 38.0, accent);
        Self {
            size: CARD_SIZE,
            backdrop: Backdrop::new(look, room(width, PANEL_TOP as u32 + 56)),
            corner,
            marks: std::mem::take(&mut sketch.marks),
            is_still: true,
            scene,
            fit,
            labels,
        }
    }

    /// The board in a little scenery, under a bar with the score and the game's name.
    pub fn clip_frame(scene: Scene<'a>, score: String, game: String) -> Self {
        let look = scene.look;
        let grid = scene.orientation().screen_grid();
        let side = |most: u32, cells: u8| most.min((u32::from(cells) + 1) * CLIP_MAX_CELL);
        let space = room(side(CLIP_BOARD[0], grid.width), side(CLIP_BOARD[1], grid.height));
        let layout = Layout::new(space, grid, look);
        let width = (layout.width + 2 * CLIP_MARGIN).max(CLIP_MIN_WIDTH);
        let height = layout.height + 2 * CLIP_MARGIN + CLIP_BAR;
        let (fit, corner) = match scene.follows {
            Some(_) => {
                (Fit::followed([width, height - CLIP_BAR], 1.0, Purpose::Clip), [0, CLIP_BAR])
            }
            None => (Fit::Whole(layout), [(width - layout.width) / 2, CLIP_BAR + CLIP_MARGIN]),
        };
        let [paper, ink, soft] = panel_colours(look);
        let mut sketch = look.sketch(point(width as f32, CLIP_BAR as f32));
        sketch.cover(paper);
        let label = |text, x, height, max_width, colour| Label {
            text,
            start: point(x, 22.0 + 0.36 * height),
            height,
            max_width,
            colour,
        };
        let name_start = width as f32 - 134.0;
        Self {
            size: [width, height],
            backdrop: Backdrop::new(look, room(width, height)),
            corner,
            marks: sketch.marks,
            labels: vec![
                label(score, 18.0, 26.0, name_start - 30.0, ink),
                label(game, name_start, 18.0, 118.0, soft),
            ],
            is_still: false,
            scene,
            fit,
        }
    }
}

fn rounded(sketch: &mut Sketch, corner: Point, size: Point, radius: f32, colour: Colour) {
    let mut outline = Vec::new();
    for (quarter, (x, y)) in
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].into_iter().enumerate()
    {
        let inner = size - point(radius, radius) * 2.0;
        let centre = at(radius + inner.x * x, radius + inner.y * y).rotate(90.0 * quarter as f32);
        let arc = (0..=15).map(|step| centre.rotate(6.0 * step as f32).apply(point(-radius, 0.0)));
        outline.extend(arc);
    }
    sketch.fill(outline, at(corner.x, corner.y), colour);
}

/// Black on white in whole pixels, whatever the look: readers expect nothing else.
fn draw_code(sketch: &mut Sketch, code: &QrCode, corner: Point) {
    rounded(sketch, corner, point(QR_SIDE, QR_SIDE), 30.0, 0xffffff);
    let module = (QR_SIDE / (code.size() + 2 * QUIET_ZONE) as f32).floor();
    let inset = ((QR_SIDE - module * code.size() as f32) / 2.0).floor();
    let origin = at(corner.x + inset, corner.y + inset).scale(module);
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            sketch.rect(origin.shift(x as f32, y as f32), 1.0, 1.0, 0x000000);
        }
    }
}

/// An estimate, since only the browser knows its fonts.
pub(super) fn width_in_ems(text: &str) -> f32 {
    text.chars().map(|letter| if letter < '\u{2e80}' { 0.56 } else { 1.0 }).sum()
}

/// Breaks a list at its dots into lines about `ems` wide, and cuts short what does not fit.
fn wrap(text: &str, ems: f32, most_lines: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in text.split(" · ") {
        let is_last = lines.len() == most_lines;
        match lines.last_mut() {
            Some(line) if is_last || width_in_ems(line) + width_in_ems(part) + 1.0 <= ems => {
                *line = format!("{line} · {part}");
            }
            _ => lines.push(part.to_owned()),
        }
    }
    // One part alone under a long line looks left over, so it takes its neighbour along.
    if let [.., above, last] = &mut lines[..]
        && !last.contains(" · ")
        && let Some((kept, moved)) = above.rsplit_once(" · ")
        && kept.contains(" · ")
        && width_in_ems(moved) + width_in_ems(last) + 1.0 <= ems
    {
        (*above, *last) = (kept.to_owned(), format!("{moved} · {last}"));
    }
    // A line can be squeezed by a fifth before it looks wrong.
    for line in lines.iter_mut().filter(|line| width_in_ems(line) > ems * 1.2) {
        while width_in_ems(line) > ems && line.pop().is_some() {}
        line.push('…');
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn long_texts_are_wrapped_and_then_cut_short() {
        assert_eq!(wrap("17×15 · Normal", 20.0, 2), ["17×15 · Normal"]);
        assert_eq!(wrap("穿墙 · 加速 · 砌墙", 6.0, 2), ["穿墙 · 加速", "砌墙"]);
        assert_eq!(wrap("穿墙 · 加速 · 砌墙 · 地雷", 10.0, 2), ["穿墙 · 加速", "砌墙 · 地雷"]);
        assert_eq!(wrap("一二三四五六七八九十", 4.0, 1), ["一二三四…"]);
    }
}
