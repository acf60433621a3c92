//! A level as the numbers of a code. `docs/formats.md` is the specification.

use super::{Level, Tile};
use crate::engine::code::{Code, CodeError, Kind, Reader, Writer};
use crate::engine::options::{Key, excerpt};
use crate::engine::{MAX_STEPS, Options};

/// Stands before the options of a level that has an author or things. A reader that knows of
/// neither takes it for an unknown option, and so says that the code is from a newer version.
const EXTENDED: u64 = 1 << 30;

impl Level {
    pub const KIND: Kind = Kind(b'L');

    pub fn code(&self) -> String {
        let mut out = Writer::default();
        self.write(&mut out);
        out.seal(Self::KIND)
    }

    pub fn from_code(code: &Code) -> Result<Self, CodeError> {
        Self::read(&mut code.open(Self::KIND)?)
    }

    pub fn write(&self, out: &mut Writer) {
        let is_extended = !self.author.is_empty() || !self.is_only_ground();
        out.text(&self.name);
        out.text(&self.name_zh);
        for steps in self.stars.unwrap_or_default() {
            out.number(steps.into());
        }
        if is_extended {
            out.number(EXTENDED);
            out.text(&self.author);
        }
        self.options.write(out);
        self.write_ground(out);
        if is_extended {
            self.write_things(out);
        }
    }

    /// Writes all that decides how the level plays, but for its options.
    pub(crate) fn write_board(&self, out: &mut Writer) {
        self.write_ground(out);
        if !self.is_only_ground() {
            self.write_things(out);
            out.flag(self.serves_food());
        }
    }

    /// Whether it places nothing, and a lone player has its first start.
    fn is_only_ground(&self) -> bool {
        self.own_start() == 0 && !self.tiles.iter().any(|tile| tile.is_placed())
    }

    fn write_ground(&self, out: &mut Writer) {
        out.number(self.goal.unwrap_or(0).into());
        out.number(self.size_value().into());
        for run in self.tiles.chunk_by(|a, b| a.ground() == b.ground()) {
            out.number((run.len() as u64 - 1) * 16 + u64::from(run[0].ground()));
        }
    }

    fn write_things(&self, out: &mut Writer) {
        out.number(self.own_start() as u64);
        out.number(self.tiles.iter().filter(|tile| tile.is_placed()).count() as u64);
        for run in self.tiles.split_inclusive(|tile| tile.is_placed()) {
            if let Some(tile) = run.last().filter(|tile| tile.is_placed()) {
                out.number(run.len() as u64 - 1);
                out.number(tile.symbol().into());
            }
        }
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (name, name_zh) = (excerpt(&input.text()?), excerpt(&input.text()?));
        let limits = [input.up_to(MAX_STEPS)?, input.up_to(MAX_STEPS)?];
        if limits[0] > limits[1] {
            return Err(CodeError::Damaged);
        }
        let stars = Some(limits).filter(|limits| limits[0] > 0);
        let mut ahead = *input;
        let is_extended = ahead.number()? == EXTENDED;
        let mut author = String::new();
        if is_extended {
            author = excerpt(&ahead.text()?);
            *input = ahead;
        }
        let options = Options::read(input)?;
        let goal = Some(input.up_to(MAX_STEPS)?).filter(|&goal| goal > 0);
        let grid = Options::from_values(&[(Key::Size, input.up_to(u32::MAX)?)])
            .grid()
            .ok_or(CodeError::Damaged)?;
        let mut tiles = Vec::new();
        while tiles.len() < grid.area() {
            let run = input.up_to((grid.area() - tiles.len()) as u32 * 16 - 1)? as usize;
            tiles.resize(tiles.len() + run / 16 + 1, Tile::from_ground(run % 16));
        }
        let mut level = Self { name, name_zh, author, goal, stars, options, grid, tiles };
        if is_extended {
            level.read_things(input)?;
        } else {
            level.set_own_start(0);
        }
        Ok(level)
    }

    fn read_things(&mut self, input: &mut Reader) -> Result<(), CodeError> {
        let area = self.tiles.len() as u32;
        self.set_own_start(input.up_to(self.starts().len() as u32)? as usize);
        let count = input.up_to(area)?;
        let mut tiles = self.tiles.iter_mut();
        for _ in 0..count {
            let tile = tiles.nth(input.up_to(area)? as usize).filter(|tile| **tile == Tile::Floor);
            let thing = char::from_u32(input.up_to(u32::MAX)?).and_then(Tile::from_symbol);
            *tile.ok_or(CodeError::Damaged)? =
                thing.filter(|thing| thing.is_placed()).ok_or(CodeError::Newer)?;
        }
        Ok(())
    }
}
