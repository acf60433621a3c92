//! Levels: a board with walls, starts and warps, a goal, and rule options of its own.

mod built_in;
mod error;
mod file;
mod header;
mod lines;
mod rows;

pub use built_in::{BUILT_IN, BuiltIn, PUZZLES};
pub use error::{Flaw, LevelError};

use super::code::{Code, CodeError, Kind, Reader, Writer};
use super::options::{Key, OptionError, excerpt};
use super::text::typed::narrow;
use super::{Cell, Dir, Grid, Lang, MAX_STEPS, Options, plain, query_pairs};

/// The most starts that a level can have.
pub const MAX_STARTS: usize = 4;

/// The largest level file that is read, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Start(Dir),
    /// One of the two ends that share this digit.
    Warp(u8),
}

impl Tile {
    /// Codes store a tile as the index of its character here.
    const SYMBOLS: &[u8; 16] = b".#^>v<0123456789";

    fn number(self) -> u8 {
        match self {
            Self::Floor => 0,
            Self::Wall => 1,
            Self::Start(dir) => 2 + dir as u8,
            Self::Warp(digit) => 6 + digit,
        }
    }

    fn from_number(number: usize) -> Self {
        match number {
            0 => Self::Floor,
            1 => Self::Wall,
            2..6 => Self::Start(Dir::ALL[number - 2]),
            _ => Self::Warp(number as u8 - 6),
        }
    }

    /// The tile that a typed character stands for.
    fn from_symbol(typed: char) -> Option<Self> {
        let symbol = narrow(typed).to_ascii_lowercase();
        Self::SYMBOLS.iter().position(|&known| char::from(known) == symbol).map(Self::from_number)
    }

    pub fn symbol(self) -> char {
        char::from(Self::SYMBOLS[usize::from(self.number())])
    }
}

/// A level, perhaps unfinished: [`Level::check`] says whether it can be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    /// The name for readers of Chinese, if it has one of its own.
    pub name_zh: String,
    /// The number of foods that completes it. Without one, the goal is a full board.
    pub goal: Option<u32>,
    /// The most steps that earn three stars, and two.
    pub stars: Option<[u32; 2]>,
    pub options: Options,
    pub grid: Grid,
    /// In reading order.
    pub tiles: Vec<Tile>,
}

impl Level {
    pub const KIND: Kind = Kind(b'L');

    pub fn blank(grid: Grid) -> Self {
        Self {
            name: String::new(),
            name_zh: String::new(),
            goal: None,
            stars: None,
            options: Options::default(),
            grid,
            tiles: vec![Tile::Floor; grid.area()],
        }
    }

    /// Sets the name, cut to a length that fits a screen and made safe to show.
    pub fn rename(&mut self, name: &str) {
        self.name = excerpt(name);
    }

    pub fn title(&self, lang: Lang) -> &str {
        if lang == Lang::Zh && !self.name_zh.is_empty() { &self.name_zh } else { &self.name }
    }

    pub(crate) fn size_value(&self) -> u32 {
        Options::size_value(self.grid.width, self.grid.height)
    }

    pub fn starts(&self) -> Vec<(Cell, Dir)> {
        let mut starts = Vec::new();
        for (index, &tile) in self.tiles.iter().enumerate() {
            if let Tile::Start(dir) = tile {
                starts.push((self.grid.cell(index), dir));
            }
        }
        starts
    }

    pub fn has_warps(&self) -> bool {
        self.tiles.iter().any(|tile| matches!(tile, Tile::Warp(_)))
    }

    /// One to three stars for completing the level in this many steps.
    pub fn stars_for(&self, steps: u32) -> usize {
        self.stars.map_or(3, |limits| 1 + limits.iter().filter(|&&limit| steps <= limit).count())
    }

    /// Checks the board. An error's line and column are those of a cell, counted from 1.
    pub fn check(&self) -> Result<(), LevelError> {
        let at = |cell: Cell, flaw| {
            Err(LevelError { line: usize::from(cell.y) + 1, column: usize::from(cell.x) + 1, flaw })
        };
        let mut counts = [0; Tile::SYMBOLS.len()];
        for tile in &self.tiles {
            counts[usize::from(tile.number())] += 1;
        }
        for (index, &tile) in self.tiles.iter().enumerate().rev() {
            if matches!(tile, Tile::Warp(_)) && counts[usize::from(tile.number())] != 2 {
                return at(self.grid.cell(index), Flaw::UnpairedWarp(tile.symbol()));
            }
        }
        match self.starts().as_slice() {
            [] => at(Cell::default(), Flaw::NoStart),
            starts => {
                starts.get(MAX_STARTS).map_or(Ok(()), |&(cell, _)| at(cell, Flaw::TooManyStarts))
            }
        }
    }

    /// The options that play this level as its header says.
    pub fn into_options(self) -> Options {
        let mut options = Options::default();
        options.level = Some(self.into());
        options
    }

    pub fn code(&self) -> String {
        let mut out = Writer::default();
        self.write(&mut out);
        out.seal(Self::KIND)
    }

    pub fn from_code(code: &Code) -> Result<Self, CodeError> {
        Self::read(&mut code.open(Self::KIND)?)
    }

    pub fn write(&self, out: &mut Writer) {
        out.text(&self.name);
        out.text(&self.name_zh);
        for steps in self.stars.unwrap_or_default() {
            out.number(steps.into());
        }
        self.options.write(out);
        self.write_board(out);
    }

    /// Writes all that decides how the level plays, but for its options.
    pub(crate) fn write_board(&self, out: &mut Writer) {
        out.number(self.goal.unwrap_or(0).into());
        out.number(self.size_value().into());
        for run in self.tiles.chunk_by(|a, b| a == b) {
            out.number((run.len() as u64 - 1) * 16 + u64::from(run[0].number()));
        }
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (name, name_zh) = (excerpt(&input.text()?), excerpt(&input.text()?));
        let limits = [input.up_to(MAX_STEPS)?, input.up_to(MAX_STEPS)?];
        if limits[0] > limits[1] {
            return Err(CodeError::Damaged);
        }
        let stars = Some(limits).filter(|limits| limits[0] > 0);
        let options = Options::read(input)?;
        let goal = Some(input.up_to(MAX_STEPS)?).filter(|&goal| goal > 0);
        let grid = Options::from_values(&[(Key::Size, input.up_to(u32::MAX)?)])
            .grid()
            .ok_or(CodeError::Damaged)?;
        let mut tiles = Vec::new();
        while tiles.len() < grid.area() {
            let run = input.up_to((grid.area() - tiles.len()) as u32 * 16 - 1)? as usize;
            tiles.resize(tiles.len() + run / 16 + 1, Tile::from_number(run % 16));
        }
        Ok(Self { name, name_zh, goal, stars, options, grid, tiles })
    }
}

/// What the `level` option takes: a built-in level's name in either language, or a level's
/// code, alone or in a link.
pub(crate) fn by_name_or_code(value: &str) -> Result<Level, OptionError> {
    let letters = |name: &str| {
        let mut letters = plain(name);
        letters.retain(|c| c != '-' && c != '_');
        letters
    };
    let in_link = query_pairs(value).into_iter().rfind(|(name, _)| name == "level");
    let asked = letters(in_link.as_ref().map_or(value, |(_, name)| name));
    let is_asked = |built_in: &&BuiltIn| {
        letters(built_in.name) == asked || (!asked.is_ascii() && built_in.level().name_zh == asked)
    };
    if let Some(found) = BUILT_IN.iter().find(is_asked) {
        return Ok(found.level());
    }
    Code::find(value).and_then(|code| Level::from_code(&code)).map_err(|error| match error {
        CodeError::Missing => OptionError::NoSuchLevel(excerpt(value)),
        error => OptionError::LevelCode(error),
    })
}
