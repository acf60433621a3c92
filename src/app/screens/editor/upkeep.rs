//! Keeps a level's header true to its board as that is edited, and says what this cost.

use crate::app::setup::names::{self, TURN_BY_TURN};
use crate::app::shell::Notice;
use crate::engine::level::Tile;
use crate::engine::options::{Key, OptionError};
use crate::engine::twists::TwistSet;
use crate::engine::{Cell, Grid, Lang, Level, Options, Text, text};

pub const GOAL: Text = text!("Foods to win", "过关食物数");

const EAT_IT_ALL: Text =
    text!("The goal is now to eat all the food you place.", "目标已改为吃光你摆放的食物。");
const STARS_CLEARED: Text =
    text!("The level changed, so its stars are cleared.", "关卡有改动，原来的星级已清除。");
const RULES_DROPPED: Text =
    text!("These no longer fit, and are off: {0}.", "这些不再适用，已关闭：{0}。");
const TILES_DROPPED: Text = text!(
    "Left outside the smaller board: {0}. Undo brings them back.",
    "棋盘变小，有 {0} 格内容被裁掉，撤销即可找回。"
);

/// The level's options, with its size among them.
pub fn options(level: &Level) -> Options {
    let mut options = level.options.clone();
    options.put(Key::Size, Some(Options::size_value(level.grid.width, level.grid.height)));
    options
}

pub fn is_match(level: &Level) -> bool {
    level.options.get(Key::Players) > Some(1)
}

/// Whether food comes by chance only if the header asks for it.
pub fn needs_no_served_food(level: &Level) -> bool {
    let mut level = level.clone();
    level.options.put(Key::Foods, None);
    !level.serves_food()
}

/// Whether the two differ only in their names, author and stars.
pub fn play_alike(a: &Level, b: &Level) -> bool {
    (a.goal, &a.options, a.grid, &a.tiles) == (b.goal, &b.options, b.grid, &b.tiles)
}

/// Completes an edit that has made `level` of `before`.
pub fn follow_edit(before: &Level, level: &mut Level) -> Vec<Notice> {
    let mut remarks = Vec::new();
    if play_alike(before, level) {
        return remarks;
    }
    let starts = level.starts().len();
    if starts != before.starts().len() {
        level.options.put(Key::Players, Some(starts as u32).filter(|&starts| starts > 1));
    }
    let ends_random_food = before.foods() == 0 && level.foods() > 0 && !level.serves_food();
    if ends_random_food && level.goal.take().is_some() {
        remarks.push(EAT_IT_ALL.into());
    }
    remarks.extend(drop_misfits(level));
    if level.stars.take().is_some() {
        remarks.push(STARS_CLEARED.into());
    }
    remarks
}

/// The rule that stands in the way of playing, if one does. The board need not be finished.
pub fn misfit(level: &Level) -> Option<OptionError> {
    let with_board = || level.clone().into_options().rules().err();
    options(level).rules().err().or_else(with_board).filter(|error| error.key().is_some())
}

/// Switches off whatever rules cannot be played on this board, or among this many snakes.
pub fn drop_misfits(level: &mut Level) -> Option<Notice> {
    let before = level.clone();
    if is_match(level) {
        level.goal = None;
    }
    // Each round mends one option, and twists can take two.
    for _ in 0..=Key::ALL.len() {
        let Some(error) = misfit(level) else { break };
        let (key, value) = match error {
            OptionError::TooLong { most } => (Key::Length, Some(most as u32)),
            OptionError::Clash(_) => (Key::Twists, Some(twists(level).without_clashes().bits())),
            OptionError::Conflict(Key::Twists, _) if is_match(level) => {
                (Key::Twists, Some(twists(level).for_versus().bits()))
            }
            _ => (error.key()?, None),
        };
        level.options.put(key, value);
    }
    (*level != before)
        .then(|| Notice::new(|lang| RULES_DROPPED.fill(lang, &[&dropped(&before, level, lang)])))
}

fn twists(level: &Level) -> TwistSet {
    TwistSet::from_bits(level.options.resolved().get(Key::Twists).unwrap_or(0))
}

fn dropped(before: &Level, level: &Level, lang: Lang) -> String {
    let keys =
        Key::ALL.into_iter().filter(|&key| before.options.get(key) != level.options.get(key));
    let goal = (before.goal != level.goal).then_some(Key::Goal);
    let name = |key| match key {
        Key::Twists => {
            names::twists(TwistSet::from_bits(twists(before).bits() & !twists(level).bits()), lang)
        }
        Key::Goal => GOAL.get(lang).to_owned(),
        Key::Pace => TURN_BY_TURN.get(lang).to_owned(),
        _ => key.name().to_owned(),
    };
    keys.chain(goal).map(name).collect::<Vec<_>>().join(" · ")
}

/// Keeps the top left of the board. A start that would be left outside comes in.
pub fn resize(level: &mut Level, grid: Grid) -> Option<Notice> {
    let old = level.clone();
    (level.grid, level.tiles) = (grid, vec![Tile::Floor; grid.area()]);
    let drawn = old.grid.cells().filter(|&cell| old.tile(cell) != Tile::Floor);
    let (inside, outside): (Vec<Cell>, _) =
        drawn.partition(|cell| cell.x < grid.width && cell.y < grid.height);
    for cell in inside {
        level.set_tile(cell, old.tile(cell));
    }
    let mut lost = 0;
    for cell in outside {
        let floor = grid.cells().filter(|&free| level.tile(free) == Tile::Floor);
        let refuge = match old.tile(cell) {
            Tile::Start(_) | Tile::Rival(_) => floor.min_by_key(|&free| grid.distance(free, cell)),
            _ => None,
        };
        match refuge {
            Some(free) => level.set_tile(free, old.tile(cell)),
            None => lost += 1,
        }
    }
    (lost > 0).then(|| Notice::new(|lang| TILES_DROPPED.fill(lang, &[&lost])))
}
