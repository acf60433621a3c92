//! The `name: value` lines above a level's board.

use super::{Flaw, Level};
use crate::engine::options::{Key, excerpt};
use crate::engine::text::typed::{is_blank, narrow, plain_list};
use crate::engine::{Grid, MAX_STEPS, plain};

/// What the lines above a board say.
pub(super) struct Header {
    /// With no board yet.
    pub level: Level,
    /// The index of a lone player's start, in reading order.
    pub own_start: usize,
}

impl Header {
    pub fn new() -> Self {
        Self { level: Level::blank(Grid::new(0, 0)), own_start: 0 }
    }
}

/// The names that a mistyped header may be meant for. `author` is not one: "Author Jo" is a note,
/// and no harm is done if it is passed over.
fn names() -> impl Iterator<Item = &'static str> {
    ["name", "name-zh", "stars", "own-start"].into_iter().chain(Key::ALL.map(Key::name))
}

/// A line's name, as typed, and its value.
pub(super) fn parts(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    Some((name, value.trim_matches(is_blank)))
}

/// Whether a line is a header with a known name.
pub(super) fn is_known(line: &str) -> bool {
    let is_known = |name: String| name == "author" || names().any(|known| known == name);
    parts(line).map(|(name, _)| plain(name)).is_some_and(is_known)
}

/// Reads a header line. One with no value counts as left out.
pub(super) fn read(line: &str, header: &mut Header) -> Result<(), Flaw> {
    match parts(line) {
        None => Err(Flaw::NotAHeader(excerpt(line))),
        Some((name, _)) if !is_known(line) => Err(Flaw::UnknownHeader(excerpt(name))),
        Some((name, value)) => set(header, &plain(name), value),
    }
}

fn set(header: &mut Header, name: &str, value: &str) -> Result<(), Flaw> {
    let level = &mut header.level;
    let title = || excerpt(value).trim_matches(is_blank).to_owned();
    let count =
        |text: &str| plain(text).parse().ok().filter(|count| (1..=MAX_STEPS).contains(count));
    // A comment may follow any value but a name, of which `#` can be part.
    let value = value.split(['#', '＃']).next().unwrap_or_default().trim_matches(is_blank);
    match name {
        "name" => level.name = title(),
        "name-zh" => level.name_zh = title(),
        "author" => level.author = title(),
        _ if value.is_empty() => {}
        "own-start" => header.own_start = count(value).ok_or(Flaw::BadOwnStart)? as usize - 1,
        "goal" => level.goal = Some(count(value).ok_or(Flaw::BadGoal)?),
        "stars" => {
            let list = plain_list(value);
            let limits =
                list.split_once(',').and_then(|(three, two)| Some([count(three)?, count(two)?]));
            level.stars = Some(limits.filter(|[three, two]| three <= two).ok_or(Flaw::BadStars)?);
        }
        _ => _ = level.options.set(name, value).map_err(Flaw::BadOption)?,
    }
    Ok(())
}

/// Whether a line can only be a title or a note. One that might be a mistyped header must not be
/// passed over, or the level would play differently with no word of why.
pub(super) fn is_title(line: &str) -> bool {
    if let Some((name, value)) = parts(line) {
        // "Here is my level:" and "Level 2: the maze".
        let name = plain(name);
        let reads_as_title = value.is_empty() || name.contains(|c: char| c.is_ascii_digit());
        return reads_as_title && !names().any(|known| is_near(&name, known));
    }
    let word_end = line.find(|c| !narrow(c).is_ascii_alphabetic()).unwrap_or(line.len());
    let (word, rest) = (plain(&line[..word_end]), &line[word_end..]);
    let value = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
    let could_be = |known: &str| {
        let takes_value = || !value.is_empty() && set(&mut Header::new(), known, value).is_ok();
        // Any words are a valid name, so there the value is no evidence: "Maze of doom".
        word == known || (known != "name" && is_near(&word, known) && takes_value())
    };
    let is_assignment = !word.is_empty() && plain(rest).starts_with('=');
    !is_assignment && !names().any(could_be)
}

/// Whether a word is a name but for one letter, or with its letters in another order.
fn is_near(word: &str, name: &str) -> bool {
    let mut missing: Vec<char> = name.chars().collect();
    let mut extra = 0;
    for c in word.chars() {
        match missing.iter().position(|&letter| letter == c) {
            Some(index) => _ = missing.remove(index),
            None => extra += 1,
        }
    }
    missing.len() <= 1 && extra <= 1
}
