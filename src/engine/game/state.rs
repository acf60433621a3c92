//! The state object: one definition for the commands and for `window.snake.state()`.
//!
//! `docs/commands.md` says what each field means.

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::engine::item::{Item, Piece, WALL, WARNING, WARP};
use crate::engine::status::SHIELDED;
use crate::engine::{Cell, DirSet, Game, Outcome, Serving, Snake, THRESHOLD};

/// A game as a bot sees it. To add fields, `#[serde(flatten)]` it into a struct of your own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    step: u32,
    width: u8,
    height: u8,
    tick: u32,
    snakes: Vec<SnakeState>,
    food: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<Vec<Cell>>,
    #[serde(flatten)]
    lists: Fields<Vec<Entry>>,
    #[serde(flatten)]
    counters: Fields<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eaten: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit_open: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left: Option<u64>,
    outcome: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<usize>,
    rules: Fields<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct SnakeState {
    body: Vec<Cell>,
    heading: &'static str,
    score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'static str>,
    #[serde(flatten)]
    in_match: Option<MatchState>,
}

/// What is added to a snake where snakes boost or come back.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct MatchState {
    rank: usize,
    kills: u32,
    longest: usize,
    boosting: bool,
    shielded: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns_in: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    killed_by: Option<usize>,
}

/// The fields that depend on the rules, in the order in which they are written.
#[derive(Clone, Debug, PartialEq)]
struct Fields<T>(Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for Fields<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// A cell in a list, with any directions after it: `[x, y]`, or `[x, y, "up", "left"]`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry(Cell, DirSet);

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cell, dirs) = self;
        let mut entry = serializer.serialize_seq(None)?;
        entry.serialize_element(&cell.x)?;
        entry.serialize_element(&cell.y)?;
        dirs.iter().try_for_each(|dir| entry.serialize_element(dir.name()))?;
        entry.end()
    }
}

/// A cell is written as `[x, y]`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl Game {
    pub fn state(&self) -> State {
        let board = &self.board;
        let snakes = board.snakes.iter().map(|snake| SnakeState {
            body: snake.cells().take(snake.length_on_board()).collect(),
            heading: snake.heading.name(),
            score: snake.score,
            outcome: snake
                .crash
                .filter(|_| board.snakes.len() > 1 || snake.is_gone())
                .map(|crash| crash.cause.name),
            in_match: self.rules.has_scraps().then(|| self.match_state(snake)),
        });
        State {
            step: board.step,
            width: board.grid.width,
            height: board.grid.height,
            tick: self.tick,
            snakes: snakes.collect(),
            food: self.sight().food().collect(),
            numbers: (self.rules.serving == Serving::Numbers).then(|| self.waiting.clone()),
            lists: Fields(self.lists()),
            counters: Fields(self.twists.iter().filter_map(|twist| twist.counter(board)).collect()),
            goal: self.rules.goal().or(self.aim.foods),
            eaten: (self.rules.goal().map(|_| board.eaten))
                .or_else(|| Some(self.progress()?.eaten)),
            exit_open: self.aim.has_exit.then_some(self.is_exit_open),
            time_left: self.time_left(),
            outcome: self.outcome.map(Outcome::name),
            winner: self.winner(),
            rules: Fields(self.rules.typed()),
        }
    }

    fn match_state(&self, snake: &Snake) -> MatchState {
        MatchState {
            rank: self.standing(snake.seat).rank,
            kills: snake.kills,
            longest: snake.longest,
            boosting: snake.is_boosting(),
            shielded: snake.statuses.steps_left(&SHIELDED, self.board.step),
            returns_in: self.returns_in(snake.seat),
            killed_by: snake.crash.and_then(|crash| crash.by),
        }
    }

    fn lists(&self) -> Vec<(&'static str, Vec<Entry>)> {
        let mut lists = self.item_lists();
        for (field, list) in self.twists.iter().filter_map(|twist| twist.list(&self.board)) {
            lists.push((field, list.into_iter().map(|(cell, dirs)| Entry(cell, dirs)).collect()));
        }
        lists
    }

    /// The cells of each kind of item that these rules can bring, even while there are none.
    fn item_lists(&self) -> Vec<(&'static str, Vec<Entry>)> {
        let board = &self.board;
        let mut kinds: Vec<&Item> = vec![&WALL];
        kinds.extend(self.rules.level.as_ref().map(|_| &WARP));
        kinds
            .extend(self.rules.level.as_ref().filter(|level| level.has_exit()).map(|_| &THRESHOLD));
        kinds.extend((self.rules.players > 1).then_some(&WARNING));
        kinds.extend(self.twists_at_work.specs().flat_map(|(_, spec)| spec.items));

        let mut lists: Vec<(_, Vec<Entry>)> = Vec::new();
        for kind in kinds {
            if lists.iter().all(|&(field, _)| field != kind.field) {
                lists.push((kind.field, Vec::new()));
            }
        }
        // A plain game has only food, so there is no need to go over its board.
        if lists.len() == 1 && !board.is_furnished() {
            return lists;
        }
        for cell in board.grid.cells() {
            // A food's sides are listed by the twist that gives them.
            let item = board.item(cell).map(Piece::of);
            for Piece { item, dirs, .. } in item.into_iter().chain(board.mark(cell)) {
                let Some((_, list)) = lists.iter_mut().find(|(field, _)| *field == item.field)
                else {
                    continue;
                };
                // The two ends of a jump are listed side by side.
                match board
                    .link(cell)
                    .filter(|_| board.item(cell) == Some(item) && item.kills().is_none())
                {
                    Some(far) if list.contains(&Entry(far, dirs)) => {}
                    Some(far) => list.extend([Entry(cell, dirs), Entry(far, dirs)]),
                    None => list.push(Entry(cell, dirs)),
                }
            }
        }
        lists
    }
}
