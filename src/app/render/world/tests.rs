use std::collections::HashMap;

use super::palette::{Colour, contrast};
use super::sketch::{Mark, Outline};
use super::{Backdrop, World};
use crate::app::render::look::MIN_CONTRAST;
use crate::app::render::point::point;
use crate::app::render::{Layout, Look, Room, Theme, ground};
use crate::engine::Grid;

const PHONE: Room = Room { width: 378.0, height: 770.0, ratio: 2.0 };

fn world_looks() -> impl Iterator<Item = Look> {
    let by_day_and_night =
        |world| [Theme::Light, Theme::Dark].map(|theme| Look { theme, world, ..Look::default() });
    World::ALL.into_iter().flat_map(by_day_and_night)
}

fn all_looks() -> impl Iterator<Item = Look> {
    use Theme::*;
    let plain = [Contrast, Handset, Neon, Grid, Pixel, Gentle, Arcade];
    world_looks().chain(plain.map(|theme| Look { theme, ..Look::default() }))
}

/// The least contrast between a colour and any cell of the floor.
fn on_floor(look: Look, colour: Colour) -> f32 {
    let [even, odd] = look.palette().floor_tones().map(|tone| contrast(colour, tone));
    even.min(odd)
}

/// How far a mark stands out when it is laid on the floor.
fn loudness(look: Look, mark: &Mark) -> f32 {
    let floor = look.floor_colour();
    let laid_on_floor = |colour: &Colour| {
        let (over, under) = (colour.to_be_bytes(), floor.to_be_bytes());
        let through = f32::from(over[0]) / 255.0;
        let blend =
            |at: usize| f32::from(over[at]) * (1.0 - through) + f32::from(under[at]) * through;
        contrast(u32::from_be_bytes([0, blend(1) as u8, blend(2) as u8, blend(3) as u8]), floor)
    };
    mark.paint.clone().colours_mut().iter().map(laid_on_floor).fold(1.0, f32::max)
}

#[test]
fn contrast_is_that_of_wcag() {
    assert!((contrast(0x000000, 0xffffff) - 21.0).abs() < 0.01);
    assert!((contrast(0xffffff, 0x767676) - 4.54).abs() < 0.01);
}

#[test]
fn snakes_items_and_walls_stand_out_in_every_world() {
    for look in world_looks() {
        let (palette, inks) = (look.palette(), look.palette().inks);
        let items = [palette.food, inks.leaf, inks.wall, inks.magic, inks.danger];
        for colour in [palette.head, palette.body].into_iter().chain(palette.rivals).chain(items) {
            assert!(on_floor(look, colour) >= MIN_CONTRAST, "{colour:06x} in {look:?}");
        }
        // Gold and stone are pale, and rely on a dark outline where the floor is pale too.
        for colour in [inks.gold, inks.stone] {
            assert!(on_floor(look, colour).max(on_floor(look, inks.dark)) >= 3.0, "{look:?}");
        }
        let walls = palette.walls.as_ref().unwrap();
        assert!(on_floor(look, walls.top).max(on_floor(look, walls.side)) >= 2.7, "{look:?}");
    }
}

#[test]
fn nothing_on_a_floor_could_be_taken_for_an_item() {
    for look in world_looks() {
        let mut sketch = look.sketch(point(30.0, 30.0));
        (look.scenery().unwrap().wash)(&mut sketch);
        (look.scenery().unwrap().floor)(&mut sketch);
        assert!(!sketch.marks.is_empty());
        for mark in &sketch.marks {
            assert!(loudness(look, mark) < 1.5, "{:?} in {look:?}", mark.paint);
        }
    }
}

#[test]
fn only_a_deadly_edge_has_a_solid_rim() {
    for (look, side) in all_looks().flat_map(|look| [(look, 15), (look, 100)]) {
        let loudest_fill = |wraps, counts: fn(&Mark) -> bool| {
            let grid = Grid { wraps, ..Grid::new(side, side) };
            let marks = ground(look, grid, Layout::new(PHONE, grid, look));
            let fills = marks.iter().filter(|mark| mark.line_width.is_none() && counts(mark));
            fills.map(|mark| loudness(look, mark)).fold(1.0, f32::max)
        };
        // Dashes, arrows and the ornaments at the corners bar no way.
        let spans_cells = |mark: &Mark| match mark.outline {
            Outline::Rectangle(size) => size.x.min(size.y) * mark.transform.x.length() > 1.0,
            Outline::Points(_) => true,
            Outline::Path(_) => false,
        };
        assert!(loudest_fill(true, spans_cells) < 1.7, "{side} in {look:?}");
        assert!(loudest_fill(false, |_| true) > 2.2, "{side} in {look:?}");
    }
}

#[test]
fn own_colours_show_on_every_floor_and_change_only_if_they_must() {
    let levels = [0x00, 0x33, 0x66, 0x99, 0xcc, 0xff];
    let cube = (0..216).map(|n| levels[n / 36] << 16 | levels[n / 6 % 6] << 8 | levels[n % 6]);
    for look in all_looks() {
        for own in cube.clone().chain(look.palette().floor_tones()) {
            for shown in (Look { colours: [Some(own); 3], ..look }).colours_in_use() {
                assert!(on_floor(look, shown) >= MIN_CONTRAST, "{own:06x} in {look:?}");
                assert_eq!(shown == own, on_floor(look, own) >= MIN_CONTRAST);
            }
        }
    }
}

#[test]
fn a_tall_board_fills_a_phone() {
    for (look, ratio) in world_looks().flat_map(|look| [1.0, 2.0, 3.0].map(|ratio| (look, ratio))) {
        let layout = Layout::new(Room { ratio, ..PHONE }, Grid::new(13, 22), look);
        assert!(f64::from(22 * layout.cell) / ratio >= 0.7 * 844.0, "{look:?} at {ratio}");
    }
}

#[test]
fn a_backdrop_takes_a_window_of_any_shape() {
    for look in all_looks() {
        for (width, height) in [(1.0, 1.0), (320.0, 568.0), (5000.0, 40.0), (40.0, 5000.0)] {
            let marks = Backdrop::new(look, Room { width, height, ratio: 1.0 }).marks();
            assert!((1..8000).contains(&marks.len()), "{width} by {height} in {look:?}");
            // The canvas throws on a gradient that is not finite.
            let text = format!("{marks:?}");
            assert!(!text.contains("NaN") && !text.contains("inf"), "{look:?}");
        }
    }
}

/// The colours that the style sheet gives the page for a look.
fn page_colours(look: Look) -> HashMap<&'static str, Colour> {
    let theme = if look.theme == Theme::Dark { "dark" } else { "light" };
    let selector = format!(r#"[data-world="{}"][data-theme="{theme}"]"#, look.world.name());
    let (_, rule) = include_str!("../../../../site/worlds.css").split_once(&selector).unwrap();
    let variable = |line: &'static str| {
        let (name, hex) = line.trim().strip_suffix(';')?.split_once(": #")?;
        Some((name, u32::from_str_radix(if hex == "fff" { "ffffff" } else { hex }, 16).unwrap()))
    };
    rule.lines().take_while(|&line| line != "}").filter_map(variable).collect()
}

#[test]
fn the_pages_text_meets_wcag_aa_in_every_world() {
    for look in world_looks().filter(|look| look.world != World::default()) {
        let colours = page_colours(look);
        let texts = ["--ink", "--soft", "--accent", "--danger", "--gold"];
        let pairs = texts.map(|text| ["--page", "--card", "--tint"].map(|paper| (text, paper)));
        for &(text, paper) in pairs.as_flattened().iter().chain(&[("--on-accent", "--accent")]) {
            assert!(contrast(colours[text], colours[paper]) >= 4.5, "{text} on {paper}, {look:?}");
        }
    }
}
