//! Levels: a board with walls, starts, warps and things, a goal, and rule options of its own.

mod built_in;
mod crowded;
mod error;
mod file;
mod header;
mod lines;
mod packing;
mod rows;
mod things;
mod tile;

pub use built_in::{BUILT_IN, BuiltIn, PUZZLES};
pub use error::{Flaw, LevelError};
pub use tile::Tile;

pub use super::twists::Pairing;

use super::code::{Code, CodeError};
use super::options::{Key, OptionError, excerpt};
use super::{Cell, Dir, Grid, Lang, Options, plain, query_pairs};

/// The most starts that a level can have.
pub const MAX_STARTS: usize = 4;

/// The largest level file that is read, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// A level, perhaps unfinished: [`Level::check`] says whether it can be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    /// The name for readers of Chinese, if it has one of its own.
    pub name_zh: String,
    pub author: String,
    /// The number of foods that completes it. Without one, that is all the food that it places,
    /// or else a full board.
    pub goal: Option<u32>,
    /// The most steps that earn three stars, and two.
    pub stars: Option<[u32; 2]>,
    pub options: Options,
    pub grid: Grid,
    /// In reading order.
    pub tiles: Vec<Tile>,
}

impl Level {
    pub fn blank(grid: Grid) -> Self {
        Self {
            name: String::new(),
            name_zh: String::new(),
            author: String::new(),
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

    /// Each start with its heading: a lone player's first, and then the others in reading order.
    pub fn starts(&self) -> Vec<(Cell, Dir)> {
        let mut starts: Vec<_> =
            self.cells().filter_map(|(cell, tile)| Some((cell, tile.heading()?))).collect();
        if let Some(up_to_own) = starts.get_mut(..=self.own_start()) {
            up_to_own.rotate_right(1);
        }
        starts
    }

    /// How many starts come before a lone player's in reading order: all, if that is missing.
    fn own_start(&self) -> usize {
        let before = self.tiles.iter().take_while(|tile| !matches!(tile, Tile::Start(_)));
        before.filter(|tile| tile.heading().is_some()).count()
    }

    /// Makes one of the starts of a level that has just been read a lone player's, if it is there.
    fn set_own_start(&mut self, index: usize) -> bool {
        let mut starts = self.tiles.iter_mut().filter_map(|tile| Some((tile.heading()?, tile)));
        starts.nth(index).map(|(dir, tile)| *tile = Tile::Start(dir)).is_some()
    }

    /// Its `goal`, unless one among its options overrides that.
    pub fn goal_in_force(&self) -> Option<u32> {
        self.options.get(Key::Goal).or(self.goal)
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
        let mut counts = [0; 16];
        for tile in &self.tiles {
            counts[usize::from(tile.ground())] += 1;
        }
        for (index, &tile) in self.tiles.iter().enumerate().rev() {
            if matches!(tile, Tile::Warp(_)) && counts[usize::from(tile.ground())] != 2 {
                return at(self.grid.cell(index), Flaw::UnpairedWarp(tile.symbol()));
            }
        }
        if let Some((cell, tile)) = self.unpaired() {
            return at(cell, Flaw::Unpaired(tile));
        }
        match self.starts().as_slice() {
            [] => at(Cell::default(), Flaw::NoStart),
            starts if starts.len() == self.own_start() => at(starts[0].0, Flaw::NoOwnStart),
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
    if let Some(found) = BUILT_IN.iter().chain(PUZZLES).find(is_asked) {
        return Ok(found.level());
    }
    Code::find(value).and_then(|code| Level::from_code(&code)).map_err(|error| match error {
        CodeError::Missing => OptionError::NoSuchLevel(excerpt(value)),
        error => OptionError::LevelCode(error),
    })
}
