//! How one snake is coloured and marked.

use crate::app::render::draw_list::{Coat, DrawList, Station};
use crate::app::render::point::Point;
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::{Colour, Form, is_dark, mix};
use crate::engine::{Cell, Game};

/// Spots, bands and chevrons, so that snakes differ by more than colour. The first has none.
const MARKINGS: [&str; 3] = ["M12 6a6 6 0 1 0 .01 0", "M9 1h6v22H9", "M5 3h6l9 9-9 9H5l9-9"];

const GIRTH: f32 = 0.335;
/// The girth of the thread that beads are strung on.
const THREAD: f32 = 0.07;

pub const SHADOW: Colour = 0xdc000000;
/// How far the outline stands out from the body.
pub const OUTLINE: f32 = 0.045;

/// The shadow, the outline, the body itself and the shine along its back.
static COATS: [Coat; 4] = [
    Coat { scale: 1.0, spread: 0.03, drop: 0.115 },
    Coat { scale: 1.0, spread: OUTLINE, drop: 0.01 },
    Coat { scale: 1.0, spread: 0.0, drop: 0.0 },
    Coat { scale: 0.3, spread: 0.0, drop: -0.1 },
];

pub struct Skin {
    pub form: Form,
    pub head: Colour,
    pub body: Colour,
    /// The outline, where there is room for one.
    pub edge: Option<Colour>,
    pub marking: Option<&'static str>,
    /// Half the width of the band that runs through the body.
    pub girth: f32,
    /// Half the width of a bead or block on each cell, if there is one.
    pub bead: Option<f32>,
    pub is_ghost: bool,
}

impl Skin {
    pub fn new(stage: &Stage, game: &Game, index: usize, is_ghost: bool) -> Self {
        let (look, inks, floor) = (stage.scene.look, stage.inks, stage.palette.floor);
        let seat = game.board().snakes[index].seat;
        let mut body = look.seat_colour(seat);
        let mut head = if seat == 0 { look.colours_in_use()[0] } else { body };
        if game.sight().is_dazed(seat) {
            head = mix(head, inks.magic, 13);
        }
        // A ghost lies under everything else, so it need only look see-through.
        let fading = if is_ghost { 10 } else { 5 * u32::from(index != seat) };
        (head, body) = (mix(head, floor, fading), mix(body, floor, fading));

        let form = stage.palette.form;
        let has_gaps =
            game.lets_through(Cell::new(0, 0), false) || game.lets_through(Cell::new(1, 0), false);
        let bead = match form {
            Form::Smooth => has_gaps.then_some(0.4),
            Form::Beads => Some(0.46),
            Form::Blocks if stage.layout.shows_gaps() => Some(0.5 - stage.layout.snap(0.05)),
            Form::Blocks => Some(0.5),
        };
        let is_shaded = form == Form::Smooth && stage.layout.shows_detail() && !is_ghost;
        let edge_ink = if is_dark(body) && is_dark(floor) { inks.light } else { inks.dark };
        let marking = index.checked_sub(1).map(|rival| MARKINGS[rival]).filter(|_| !is_ghost);
        Self {
            form,
            head,
            body,
            edge: is_shaded.then_some(mix(body, edge_ink, 8)),
            marking,
            girth: if bead.is_some() { THREAD } else { GIRTH },
            bead,
            is_ghost,
        }
    }

    pub fn band(&self, list: &mut DrawList, stations: &[Station], has_tip: bool) {
        let colours = [SHADOW, self.edge.unwrap_or(0), self.body, mix(self.body, 0xffffff, 4)];
        let coats = match self.edge {
            None => 2..3,
            Some(_) if self.bead.is_some() => 1..3,
            Some(_) if self.marking.is_some() => 0..3,
            Some(_) => 0..4,
        };
        for coat in coats {
            list.ribbon(stations, has_tip, &COATS[coat], colours[coat]);
        }
    }

    /// A bead or a block, by the theme's form.
    pub fn lump(&self, list: &mut DrawList, centre: Point, reach: f32, colour: Colour) {
        if self.form == Form::Blocks {
            list.square(centre, reach, colour);
        } else {
            list.disc(centre, reach, colour);
        }
    }
}

/// A colour that shows up on another.
pub fn showing_on(stage: &Stage, colour: Colour) -> Colour {
    if is_dark(colour) { stage.inks.light } else { stage.inks.dark }
}
