//! What can be wrong with a level, in words that say where and how to mend it.

use std::fmt;

use super::{Pairing, Tile};
use crate::engine::options::OptionError;
use crate::engine::pasted::NOT_UTF8;
use crate::engine::{Lang, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    /// From 1, or 0 when the whole file is at fault.
    pub line: usize,
    pub column: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    FileTooLarge,
    NotUtf8,
    /// The text is not a level at all.
    NoBoard,
    NotAHeader(String),
    UnknownHeader(String),
    RepeatedHeader(String),
    LateHeader,
    BadGoal,
    BadStars,
    BadOption(OptionError),
    UnknownCharacter(char),
    BlankInRow,
    Ragged {
        cells: usize,
        expected: usize,
    },
    BadSize,
    NoStart,
    /// There are only rivals' starts.
    NoOwnStart,
    BadOwnStart,
    TooManyStarts,
    UnpairedWarp(char),
    /// A thing that comes in pairs is alone.
    Unpaired(Tile),
}

impl Flaw {
    pub fn message(&self, lang: Lang) -> String {
        let (text, values): (_, &[&dyn fmt::Display]) = match self {
            Self::BadOption(error) => return error.message(lang),
            Self::FileTooLarge => (
                text!(
                    "The level is too large: the limit is 64 kB.",
                    "关卡文件太大，上限是 64 kB。"
                ),
                &[],
            ),
            Self::NotUtf8 => (NOT_UTF8, &[]),
            Self::NoBoard => (
                text!(
                    "No board was found. A board is rows of . # and one of > < ^ v, from 4x4 to 100x100.",
                    "没有找到棋盘。棋盘由 . 和 # 以及一个起点（> < ^ v）组成，大小在 4x4 到 100x100 之间。"
                ),
                &[],
            ),
            Self::NotAHeader(line) => (
                text!(
                    "“{0}” is not a header line, such as goal: 10. Begin a comment with #.",
                    "“{0}”不是设置行，设置行应写成 goal: 10 这样。注释请以 # 开头。"
                ),
                &[line],
            ),
            Self::UnknownHeader(name) => (
                text!(
                    "“{0}” is not name, author, goal, stars or a rule option.",
                    "“{0}”不是 name、author、goal、stars 或规则选项。"
                ),
                &[name],
            ),
            Self::RepeatedHeader(name) => {
                (text!("“{0}” is given twice.", "“{0}”出现了两次。"), &[name])
            }
            Self::LateHeader => {
                (text!("Header lines go above the board.", "设置行要写在棋盘上方。"), &[])
            }
            Self::BadGoal => (
                text!(
                    "goal takes a number of foods, from 1 to 10000000.",
                    "goal 应为食物数量，1 到 10000000。"
                ),
                &[],
            ),
            Self::BadStars => (
                text!(
                    "stars takes the most steps for three stars, then for two, such as 120, 160.",
                    "stars 应依次为三星和两星的步数上限，例如 120, 160。"
                ),
                &[],
            ),
            Self::UnknownCharacter(c) => (
                text!(
                    "“{0}” is not a board character. Use . # * > < ^ v, a digit, or the letter of a thing, such as E for an exit.",
                    "棋盘里不能用“{0}”，请用 . # * > < ^ v、数字或物品的字母（例如 E 是出口）。"
                ),
                &[c],
            ),
            Self::BlankInRow => (
                text!(
                    "A row cannot hold a tab or a hidden character. Use . for floor.",
                    "棋盘的行里不能有制表符或不可见字符，空地请用 . 表示。"
                ),
                &[],
            ),
            Self::Ragged { cells, expected } => (
                text!(
                    "This row has {0} cells, but the first has {1}.",
                    "这一行有 {0} 格，而第一行有 {1} 格。"
                ),
                &[cells, expected],
            ),
            Self::BadSize => (
                text!("A board is from 4x4 to 100x100.", "棋盘大小应在 4x4 到 100x100 之间。"),
                &[],
            ),
            Self::NoStart => (
                text!(
                    "The board has no start. Add one of > < ^ v.",
                    "棋盘上没有起点，请加上 > < ^ v 之一。"
                ),
                &[],
            ),
            Self::NoOwnStart => (
                text!(
                    "The board has only rivals' starts. Add yours.",
                    "棋盘上只有对手的起点，请加上自己的起点。"
                ),
                &[],
            ),
            Self::BadOwnStart => (
                text!(
                    "own-start takes the number of one of the board's starts, counted from 1 in reading order.",
                    "own-start 应为棋盘上某个起点的序号，从 1 起，按从左到右、从上到下的顺序数。"
                ),
                &[],
            ),
            Self::Unpaired(tile) => {
                let text = match tile.pairing() {
                    Pairing::SideBySide => text!(
                        "{0} ({1}) takes two cells side by side, and this one is alone.",
                        "{0}（{1}）要占并排的两格，这一格落单了。"
                    ),
                    _ => text!(
                        "{0} ({1}) comes in pairs, and this one is alone.",
                        "{0}（{1}）要成对放置，这一个落单了。"
                    ),
                };
                return text.fill(lang, &[&tile.name().get(lang), &tile.symbol()]);
            }
            Self::TooManyStarts => {
                (text!("A board has at most four starts.", "棋盘上最多只能有四个起点。"), &[])
            }
            Self::UnpairedWarp(digit) => {
                (text!("Warp {0} needs exactly two ends.", "{0} 号通道必须正好有两端。"), &[digit])
            }
        };
        text.fill(lang, values)
    }

    pub(super) fn at(self, line: usize, column: usize) -> LevelError {
        LevelError { line, column, flaw: self }
    }
}

impl LevelError {
    pub fn message(&self, lang: Lang) -> String {
        let cause = self.flaw.message(lang);
        if self.line == 0 {
            return cause;
        }
        text!("Line {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}")
            .fill(lang, &[&self.line, &self.column, &cause])
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for LevelError {}
