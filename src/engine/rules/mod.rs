//! Options that have been completed and found to fit together.

mod check;
mod error;
pub mod options;
pub mod preset;
pub mod serving;

use std::sync::Arc;

use crate::engine::code::{CodeError, Reader, Writer, check_version};
use crate::engine::game::start::StartPose;
use crate::engine::options::{Key, OptionError};
use crate::engine::twists::TwistSet;
use crate::engine::{Grid, Level, Options, Preset, Serving};

/// Goes up if the same options, seed and turns would ever give another run. The rule that changes
/// must then look at [`Rules::version`], and keep its old behaviour for the old numbers.
const NEWEST_VERSION: u64 = 1;
/// Up to this many snakes start in the corners of the board. More are a crowd.
const CORNERS: usize = 4;
/// With `pace=turns` the tick makes no difference, so all such games have this one.
const TICK_OF_A_TURN: u32 = 200;
/// Options that came after the first release, and whose default is their first word.
const LEFT_OUT_AT_DEFAULT: [Key; 4] = [Key::Serving, Key::Pace, Key::Match, Key::Boost];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Fixed,
    Random,
}

/// Whether the head may enter the cell that a tail is leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Free,
    Solid,
}

/// What makes a step happen. The steps themselves are the same at either pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The clock.
    Live,
    /// The player, who may also take a step back.
    Turns,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// A crash is for good, and the last snake alive wins.
    Last,
    /// The clock. Until then, every snake that crashes comes back.
    Timed,
    /// The first seat's crash. The other snakes come back.
    Endless,
}

/// How well the computer plays. Codes store a skill as its index in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Heads straight for the food, and looks one step ahead when it looks at all.
    Easy,
    /// Plans a route that leaves it a way out, and keeps clear of other heads.
    Fair,
    /// Also fights for room, and fills a plain board.
    Best,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Fair, Self::Best];
}

/// Made by [`Options::rules`].
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// The newest for a new run. A replay keeps the version that it was played under.
    pub version: u64,
    pub preset: Preset,
    /// The size alone. Whether the edges join is on the board's own grid.
    pub grid: Grid,
    pub tick: u32,
    pub pace: Pace,
    pub length: usize,
    pub start: Start,
    pub foods: usize,
    pub serving: Serving,
    pub points: u32,
    pub tail: Tail,
    pub twists: TwistSet,
    pub players: usize,
    pub match_kind: Match,
    pub boost: bool,
    /// The computer's skill, in a game where it has every seat but the first. No step depends on
    /// it, but records do.
    pub rivals: Option<Skill>,
    pub level: Option<Arc<Level>>,
    goal: Option<u32>,
    options: Options,
}

impl Options {
    pub fn rules(&self) -> Result<Rules, OptionError> {
        let mut options = self.resolved();
        options.put(Key::Seed, None);
        // What makes no difference is left out, so that rules which play alike are equal, and keep
        // the codes and records that they had before these options existed.
        let level_goal = options.level.as_ref().and_then(|level| level.goal);
        let goal = options.get(Key::Goal).or(level_goal);
        options.put(Key::Goal, goal.filter(|_| goal != level_goal));
        let serving = Serving::ALL[options.get(Key::Serving).unwrap_or_default() as usize];
        if serving != Serving::Steady {
            options.put(Key::Foods, Some(1));
        }
        // A default must still be written where the level or the preset would put another value
        // in its place.
        let preset = options.preset();
        let mut inherited = Self::from_values(&[(Key::Preset, preset as u32)]);
        inherited.level.clone_from(&options.level);
        let inherited = inherited.resolved();
        for key in LEFT_OUT_AT_DEFAULT {
            if options.get(key) == Some(0) && inherited.get(key).unwrap_or(0) == 0 {
                options.put(key, None);
            }
        }
        if options.pace() == Pace::Turns {
            options.put(Key::Tick, Some(TICK_OF_A_TURN));
        }
        let players = options.get(Key::Players).unwrap_or_default() as usize;
        let is_endless = options.get(Key::Match) == Some(Match::Endless as u32);
        let is_one_against_all = players > CORNERS || preset == Preset::Arena || is_endless;
        let rivals = (players > 1 && is_one_against_all).then(|| self.rivals());
        options.put(Key::Rivals, rivals.map(|skill| skill as u32));
        let get = |key| options.get(key).unwrap_or_default();
        let rules = Rules {
            version: NEWEST_VERSION,
            preset,
            grid: options.grid().unwrap_or(Grid::new(0, 0)),
            tick: get(Key::Tick),
            pace: options.pace(),
            length: get(Key::Length) as usize,
            start: [Start::Fixed, Start::Random][get(Key::Start) as usize],
            foods: get(Key::Foods) as usize,
            serving,
            points: get(Key::Points),
            tail: [Tail::Free, Tail::Solid][get(Key::Tail) as usize],
            twists: TwistSet::from_bits(get(Key::Twists)),
            players,
            match_kind: [Match::Last, Match::Timed, Match::Endless][get(Key::Match) as usize],
            boost: get(Key::Boost) == 1,
            rivals,
            level: options.level.clone(),
            goal,
            options,
        };
        rules.check()?;
        Ok(rules)
    }
}

impl Rules {
    /// Whether there are more than four snakes.
    pub fn is_crowd(&self) -> bool {
        self.players > CORNERS
    }

    /// Whether snakes can turn into food, by boosting or by crashing.
    pub fn has_scraps(&self) -> bool {
        self.boost || self.match_kind != Match::Last
    }

    /// Whether the walls close in, which they do where nothing else is sure to end a round.
    pub fn has_closing_walls(&self) -> bool {
        self.players > 1 && self.match_kind == Match::Last
    }

    /// The options that give these rules again.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Each option with its value as it would be typed. The seed is no part of the rules.
    pub fn typed(&self) -> Vec<(&'static str, String)> {
        let mut options = self.options.clone();
        options.put(
            Key::Goal,
            self.goal.filter(|_| self.players == 1 && self.match_kind != Match::Timed),
        );
        options.put(Key::Serving, Some(self.serving as u32));
        options.put(Key::Pace, Some(self.pace as u32));
        options.put(Key::Match, Some(self.match_kind as u32));
        options.put(Key::Boost, Some(self.boost.into()));
        let typed = |key: Key| Some((key.name(), key.show(options.get(key)?).replace(' ', "")));
        let level = self.level.as_ref().map(|level| ("level", level.code()));
        Key::ALL.into_iter().filter_map(typed).chain(level).collect()
    }

    /// The number of foods that wins, short of a full board.
    #[inline]
    pub fn goal(&self) -> Option<u32> {
        self.goal
    }

    /// The preset's own start, which holds only on its own board and at its own length.
    pub(crate) fn preset_pose(&self) -> Option<StartPose> {
        let own = self.preset.options();
        let unchanged = [Key::Size, Key::Length, Key::Start, Key::Players]
            .iter()
            .all(|&key| own.get(key) == self.options.get(key));
        self.preset.pose().filter(|_| unchanged && self.level.is_none())
    }

    /// Whether the snake starts in the middle column and heads up, on a board of any size.
    pub(crate) fn starts_upwards(&self) -> bool {
        self.preset == Preset::Tall
            && self.start == Start::Fixed
            && self.players == 1
            && self.level.is_none()
    }

    /// Equal for rules that play alike, whatever their look or their level's name. Records are
    /// stored under it, so it must never change for the same rules.
    pub fn identity(&self) -> String {
        let mut options = self.options.clone();
        if self.preset_pose().is_none() && !self.starts_upwards() {
            options.put(Key::Preset, None);
        }
        for key in LEFT_OUT_AT_DEFAULT {
            options.put(key, options.get(key).filter(|&value| value != 0));
        }
        let mut out = Writer::default();
        options.write(&mut out);
        if let Some(level) = &self.level {
            level.write_board(&mut out);
        }
        out.into_text()
    }

    /// Writes every value, so that a code keeps its meaning if a preset's defaults change.
    pub fn write(&self, out: &mut Writer) {
        out.number(self.version);
        self.options.write(out);
        out.flag(self.level.is_some());
        if let Some(level) = &self.level {
            level.write(out);
        }
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        Self::read_up_to(input, NEWEST_VERSION)
    }

    fn read_up_to(input: &mut Reader, newest: u64) -> Result<Self, CodeError> {
        let version = check_version(input.number()?, newest)?;
        let mut options = Options::read(input)?;
        if input.flag()? {
            options.level = Some(Arc::new(Level::read(input)?));
        }
        Ok(Self { version, ..options.rules().map_err(|_| CodeError::Damaged)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(version: u64) -> Writer {
        let mut out = Writer::default();
        Rules { version, ..Options::default().rules().unwrap() }.write(&mut out);
        out
    }

    #[test]
    fn a_later_release_reads_each_earlier_version_and_writes_it_back() {
        let read = |version| Rules::read_up_to(&mut Reader(written(version).as_str()), 3);
        for version in 1..=3 {
            let mut again = Writer::default();
            read(version).unwrap().write(&mut again);
            assert_eq!(again, written(version));
            assert_eq!(read(version).unwrap().identity(), read(3).unwrap().identity());
        }
        assert_eq!([read(0), read(4)], [Err(CodeError::Damaged), Err(CodeError::Newer)]);
    }
}
