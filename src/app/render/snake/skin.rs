//! How one snake looks on this board: its costume, in the colours and form that the theme allows.

use std::hash::{Hash, Hasher};

use super::SnakeStyle;
use super::costumes::{Colours, Costume, PLAIN, plain};
use super::ribbon::Coat;
use crate::app::render::art::{Dye, Dyes, OUTLINE, SHADOW};
use crate::app::render::draw_list::DrawList;
use crate::app::render::point::Point;
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::{Colour, Form, contrast, is_dark, mix};
use crate::engine::Game;
use crate::engine::status::DAZED;

/// What the first seats of a match wear, in the seats' colours. Later seats wear the collection.
const SEAT_COSTUMES: [&Costume; 4] =
    [&plain::CLASSIC, &plain::SPOTTED, &plain::BANDED, &plain::ZIGZAG];
/// Spots, bands and chevrons, which tell rivals apart where there are no costumes.
const BADGES: [&str; 3] = ["M12 6a6 6 0 1 0 .01 0", "M9 1h6v22H9", "M5 3h6l9 9-9 9H5l9-9"];

/// The girth of the thread that plain beads are strung on.
const THREAD: f32 = 0.07;
/// A band thinner than this is only a string.
const ROUNDED_GIRTH: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Skin {
    pub form: Form,
    pub dyes: Dyes,
    /// None where the snake is flat: a ghost, a theme of beads or blocks, or very small cells.
    pub costume: Option<&'static Costume>,
    pub badge: Option<&'static str>,
    /// Half the width of the band that runs through the body.
    pub girth: f32,
    /// Half the width of a plain bead or block on each cell, if there is one.
    pub bead: Option<f32>,
    /// A bright rim that marks the followed snake out from a crowd.
    pub halo: Option<Colour>,
    pub is_ghost: bool,
}

/// For the keys of sprites. What the look and the layout decide is left out.
impl Hash for Skin {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Dyes { main, head, edge, wash, .. } = self.dyes;
        [main, head, edge, wash.1, self.is_ghost.into()].hash(hasher);
        (self.halo, self.costume.map(std::ptr::from_ref), self.badge.map(str::as_ptr)).hash(hasher);
    }
}

impl Skin {
    pub fn new(stage: &Stage, game: &Game, index: usize, is_ghost: bool) -> Self {
        let (form, seat) = (stage.palette.form, game.board().snakes[index].seat);
        let costume = if is_ghost { &plain::CLASSIC } else { costume(stage, game, seat) };
        let is_dressed = form == Form::Smooth && stage.layout.shows_detail() && !is_ghost;
        let Colours { body, mut head, edge } = colours(stage, costume, seat, is_dressed);
        if game.board().is_under(&game.board().snakes[index], &DAZED) {
            head = mix(head, stage.inks.magic, 13);
        }
        // A ghost lies under everything else, so it need only look see-through. A twin is paler
        // than the snake that the player steers.
        let is_twin = game.board().snakes[..index].iter().any(|other| other.seat == seat);
        let fading = if is_ghost { 10 } else { 5 * u32::from(is_twin) };
        let wash = (stage.palette.floor, fading);

        let bead = match form {
            Form::Smooth => game.rules().twists.has_gaps().then_some(0.4),
            Form::Beads => Some(0.46),
            Form::Blocks if stage.layout.shows_gaps() => Some(0.5 - stage.layout.snap(0.05)),
            Form::Blocks => Some(0.5),
        };
        let girth = if is_dressed { costume.girth } else { PLAIN.girth };
        let number = index.max(seat);
        let has_badge = number > 0 && !is_ghost && (!is_dressed || bead.is_some());
        Self {
            form,
            dyes: Dyes { main: body, head, edge, outline: OUTLINE, wash },
            costume: is_dressed.then_some(costume),
            badge: has_badge.then(|| BADGES[(number - 1) % BADGES.len()]),
            girth: if bead.is_some() { THREAD } else { girth },
            bead,
            halo: (stage.scene.follows == Some(index) && !is_ghost).then(|| halo(stage)),
            is_ghost,
        }
    }

    /// The same in another layer, where it is harmless and lies under everything, like a ghost.
    pub fn faded(self) -> Self {
        let dyes = Dyes { wash: (self.dyes.wash.0, 11), ..self.dyes };
        Self { dyes, is_ghost: true, ..self }
    }

    pub fn colour(&self, dye: Dye) -> Colour {
        self.dyes.colour(dye)
    }

    /// Whether the body is separate pieces on a string.
    pub fn is_strung(&self) -> bool {
        self.girth < ROUNDED_GIRTH
    }

    /// The coats of the band, from the bottom up.
    pub fn coats(&self) -> Vec<Coat> {
        let girth = self.girth;
        let coat = |colour, girth, spread, slip| Coat { girth, spread, slip, colour };
        let flat = coat(self.colour(Dye::Main), girth, 0.0, 0.0);
        let outline = coat(self.colour(Dye::Edge), girth, OUTLINE, 0.0);
        // These two must stay within the cell, like all of a segment that lies still.
        let halo = self.halo.map(|colour| coat(colour, girth, 0.495 - girth, 0.0));
        let shadow = coat(SHADOW, girth, 0.02, (0.475 - girth).min(0.14));
        if self.costume.is_none() {
            halo.into_iter().chain([flat]).collect()
        } else if self.is_strung() || self.is_ghost {
            halo.into_iter().chain([outline, flat]).collect()
        } else {
            vec![
                halo.unwrap_or(shadow),
                outline,
                coat(self.colour(Dye::Deep), girth, 0.0, 0.0),
                coat(self.colour(Dye::Main), girth * 0.8, 0.0, girth * -0.2),
            ]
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

fn halo(stage: &Stage) -> Colour {
    let is_lost = contrast(stage.inks.light, stage.palette.floor) < 1.3;
    if is_lost { stage.inks.gold } else { stage.inks.light }
}

fn costume(stage: &Stage, game: &Game, seat: usize) -> &'static Costume {
    let look = stage.scene.look;
    if stage.scene.follows.is_some() {
        return look.arena_style(seat).costume();
    }
    if game.rules().players == 1 && look.scenery().is_some() {
        return look.snake.costume();
    }
    SEAT_COSTUMES.get(seat).copied().unwrap_or_else(|| SnakeStyle::for_seat(seat).costume())
}

fn colours(stage: &Stage, costume: &Costume, seat: usize, is_dressed: bool) -> Colours {
    let (look, is_night) = (stage.scene.look, is_dark(stage.palette.floor));
    let Some(own) = costume.colours else {
        let rival = match stage.scene.follows {
            Some(_) => look.arena_colour(seat),
            None => look.seat_colour(seat),
        };
        let [head, body, _] = if seat == 0 { stage.colours } else { [rival; 3] };
        let edge_ink = if is_night && is_dark(body) { stage.inks.light } else { stage.inks.dark };
        return Colours { body, head, edge: mix(body, edge_ink, 10) };
    };
    if is_dressed {
        Colours { edge: costume.night_edge.filter(|_| is_night).unwrap_or(own.edge), ..own }
    } else {
        // With no outline, the colour itself must show on the floor.
        let flat = look.visible(own.head);
        Colours { body: flat, head: flat, ..own }
    }
}
