//! A run's splits, and the best of them in a record.

use std::cmp::Reverse;

use super::id::Id;
use super::marks::Marks;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::{Game, MILESTONES, Replay, Rules};

/// The index of the split at the goal. Those of the [`MILESTONES`] come before it.
pub const FINISH: usize = MILESTONES.len();
const SPLITS: usize = FINISH + 1;

/// The milliseconds at which a run reached each milestone, and its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Splits(pub [Option<u64>; SPLITS]);

impl Splits {
    pub fn of(game: &Game) -> Self {
        let mut splits = [game.met_goal().then_some(game.elapsed()); SPLITS];
        splits[..FINISH].copy_from_slice(&game.splits());
        Self(splits)
    }

    /// The indices of the splits that these rules have: the milestones short of the goal, and that.
    pub fn indices(rules: &Rules) -> impl Iterator<Item = usize> + use<> {
        let foods = rules.aim().foods.unwrap_or((rules.grid.area() - rules.length) as u32);
        (0..FINISH).filter(move |&index| MILESTONES[index] < foods).chain([FINISH])
    }

    /// The time from each split's predecessor to it.
    pub fn segments(self, rules: &Rules) -> Self {
        let (mut segments, mut start) = (Self::default(), 0);
        for index in Self::indices(rules) {
            let Some(end) = self.0[index] else { continue };
            (segments.0[index], start) = (Some(end - start), end);
        }
        segments
    }

    /// The run that got further is the better, and then the quicker.
    fn merit(self) -> impl Ord {
        let last = self.0.iter().rposition(Option::is_some);
        (last, Reverse(last.map(|index| self.0[index])), Reverse(self))
    }
}

/// The lowest value so far, and the run that set it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub value: u64,
    pub marks: Marks,
    /// Not kept for a segment, nor by version 1.0.
    pub replay: Option<Id>,
}

impl Best {
    pub fn beats(self, other: Self) -> bool {
        let merit = |best: Self| (best.marks.is_clean(), Reverse(best.value));
        merit(self) > merit(other)
    }

    fn better(mine: Option<Self>, other: Option<Self>) -> Option<Self> {
        let both = mine.into_iter().chain(other);
        both.max_by_key(|best| {
            (best.marks.is_clean(), Reverse(best.value), best.replay, best.marks)
        })
    }

    fn write(best: Option<Self>, out: &mut Writer) {
        out.optionals(&[best.map(|best| best.value), best.and_then(|best| best.marks.to_number())]);
        if let Some(best) = best {
            out.flag(best.replay.is_some());
            best.replay.iter().for_each(|replay| replay.write(out));
        }
    }

    fn read(input: &mut Reader) -> Result<Option<Self>, CodeError> {
        let mut values = [None; 2];
        input.optionals(&mut values)?;
        let [Some(value), marks] = values else { return Ok(None) };
        let replay = input.flag()?.then(|| Id::read(&[Replay::KIND], input)).transpose()?;
        Ok(Some(Self { value, marks: Marks::from_number(marks), replay }))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Times {
    /// The best time to each split, from any run.
    pub fastest: [Option<Best>; SPLITS],
    pub segments: [Option<Best>; SPLITS],
    /// To the goal. Stars go by steps, which no mark affects.
    pub fewest_steps: Option<Best>,
    best_run: Option<(Splits, Marks)>,
}

impl Times {
    pub(super) fn of_run(game: &Game, marks: Marks, replay: Id) -> Self {
        let splits = Splits::of(game);
        let bests = |splits: Splits, replay| {
            splits.0.map(|time| time.map(|value| Best { value, marks, replay }))
        };
        let steps =
            Best { value: game.steps().into(), marks: Marks::default(), replay: Some(replay) };
        Self {
            fastest: bests(splits, Some(replay)),
            segments: bests(splits.segments(game.rules()), None),
            fewest_steps: game.met_goal().then_some(steps),
            best_run: (splits != Splits::default()).then_some((splits, marks)),
        }
    }

    /// The splits of the one best run. Where that is not known, the fastest time stands in.
    pub fn to_beat(&self) -> Splits {
        let best_run = self.best_run.unwrap_or_default().0;
        Splits(std::array::from_fn(|index| {
            best_run.0[index].or(self.fastest[index].map(|best| best.value))
        }))
    }

    /// Those that keep a replay.
    pub(super) fn bests(&self) -> impl Iterator<Item = &Best> {
        self.fastest.iter().chain([&self.fewest_steps]).flatten()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for index in 0..SPLITS {
            self.fastest[index] = Best::better(self.fastest[index], other.fastest[index]);
            self.segments[index] = Best::better(self.segments[index], other.segments[index]);
        }
        self.fewest_steps = Best::better(self.fewest_steps, other.fewest_steps);
        let both = self.best_run.into_iter().chain(other.best_run);
        self.best_run =
            both.max_by_key(|&(splits, marks)| (marks.is_clean(), splits.merit(), marks));
    }

    pub(super) fn write(&self, out: &mut Writer) {
        for &best in self.fastest.iter().chain(&self.segments).chain([&self.fewest_steps]) {
            Best::write(best, out);
        }
        let (splits, marks) = self.best_run.unwrap_or_default();
        out.optionals(&splits.0);
        out.optionals(&[marks.to_number()]);
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let mut times = Self::default();
        let Self { fastest, segments, fewest_steps, .. } = &mut times;
        for best in fastest.iter_mut().chain(segments).chain([fewest_steps]) {
            *best = Best::read(input)?;
        }
        let (mut splits, mut marks) = (Splits::default(), [None]);
        input.optionals(&mut splits.0)?;
        input.optionals(&mut marks)?;
        times.best_run =
            (splits != Splits::default()).then(|| (splits, Marks::from_number(marks[0])));
        Ok(times)
    }
}
