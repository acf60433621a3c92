//! Whether options fit together, and with their level.

use crate::engine::game::plots::Plots;
use crate::engine::options::{Key, OptionError};
use crate::engine::{Match, Pace, Rules, text};

impl Rules {
    pub(super) fn check(&self) -> Result<(), OptionError> {
        let conflict = |key, text| Err(OptionError::Conflict(key, text));
        if let Some(level) = &self.level {
            level.check().map_err(|error| OptionError::Level(Box::new(error)))?;
            if level.grid != self.grid {
                return conflict(
                    Key::Size,
                    text!(
                        "size must be that of the level's board.",
                        "size 必须与关卡的棋盘大小一致。"
                    ),
                );
            }
            if level.starts().len() < self.players {
                return conflict(
                    Key::Players,
                    text!(
                        "The level needs a start for each player.",
                        "关卡需要为每位玩家各设一个起点。"
                    ),
                );
            }
        }
        if self.players > 1 && self.twists != self.twists.for_versus() {
            return conflict(
                Key::Twists,
                text!(
                    "One of these twists is for one player only.",
                    "所选玩法中有的只适用于单人游戏。"
                ),
            );
        }
        if self.players > 1 && self.options.get(Key::Goal).is_some() {
            return conflict(
                Key::Goal,
                text!("goal is for one player only.", "goal 只适用于单人游戏。"),
            );
        }
        if self.players > 1 && self.pace == Pace::Turns {
            return conflict(
                Key::Pace,
                text!("pace=turns is for one player only.", "pace=turns 只适用于单人游戏。"),
            );
        }
        self.check_match()?;
        if let Some(pair) = self.twists.clash() {
            return Err(OptionError::Clash(pair.map(|spec| spec.name)));
        }
        let most = self.grid.area() / 2;
        if self.length > most { Err(OptionError::TooLong { most }) } else { Ok(()) }
    }

    fn check_match(&self) -> Result<(), OptionError> {
        let conflict = |key, text| Err(OptionError::Conflict(key, text));
        if self.is_crowd() && self.level.is_none() && Plots::new(self.grid, self.players).is_none()
        {
            return conflict(
                Key::Players,
                text!(
                    "The board is too small for so many players. Each needs 5 cells of a row to start in.",
                    "棋盘太小，放不下这么多条蛇。每条蛇的起点需要横向 5 格。"
                ),
            );
        }
        if self.match_kind == Match::Timed && self.options.get(Key::Goal).is_some() {
            return conflict(
                Key::Goal,
                text!(
                    "goal cannot be used with match=timed.",
                    "goal 不能与 match=timed 同时使用。"
                ),
            );
        }
        if !self.has_scraps() {
            return Ok(());
        }
        if self.pace == Pace::Turns {
            return conflict(
                Key::Pace,
                text!(
                    "pace=turns needs match=last and boost=off.",
                    "pace=turns 只适用于 match=last 且 boost=off 的游戏。"
                ),
            );
        }
        let unfit = self.twists.specs().find(|(_, spec)| !spec.allows_scraps);
        unfit.map_or(Ok(()), |(_, spec)| Err(OptionError::NotInMatch(spec.name)))
    }
}
