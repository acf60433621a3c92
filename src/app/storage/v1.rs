//! Reads the entries of version 1.0, which are no longer written.
//!
//! Today's kinds have other letters. A tab of 1.0 that is still open takes them for something
//! newer and leaves them alone, and what it writes is merged in like anything else.

use super::draft::Draft;
use super::id::Id;
use super::marks::Marks;
use super::number_set::{MAX_NUMBER, NumberSet};
use super::progress::Progress;
use super::record::{Attempt, RECENT_RUNS, Record};
use super::section;
use super::settings::{Setting, Settings};
use super::stored_settings::StoredSettings;
use super::times::{Best, FINISH};
use super::unfinished::Unfinished;
use super::version::Version;
use crate::app::setup::{DRIVERS, Date, Setup};
use crate::engine::code::{CodeError, Kind, Reader, Writer, checksum};
use crate::engine::{Level, MILESTONES, Options, Replay, Rules};

pub const SETTINGS: Kind = Kind(b'S');
pub const RECORD: Kind = Kind(b'B');
pub const UNFINISHED: Kind = Kind(b'U');
pub const PART: Kind = Kind(b'P');
pub const DRAFT: Kind = Kind(b'D');

const SEATS: usize = 4;
const KEYS: usize = 20;
/// The twists under which time does not follow from steps, nor foods from a score.
const RUSH_BIT: u32 = 2;
const BONUS_BIT: u32 = 3;

/// The ids that are made up for 1.0's runs and drafts: above its visits, and below any of today's.
const MADE_UP: std::ops::Range<u64> = 1 << 47..1 << 48;

/// Whether an entry stays beside its successor. An open tab of 1.0 counts its attempts on from
/// its record, and would count them again from 0 if that were gone.
pub fn must_stay(kind: Kind) -> bool {
    kind == RECORD
}

pub fn is_made_up(id: u64) -> bool {
    MADE_UP.contains(&id)
}

/// An id that is the same wherever these numbers are read.
fn make_up_id(numbers: &str) -> u64 {
    MADE_UP.start + checksum(numbers).bytes().fold(0, |id, letter| id << 7 | u64::from(letter))
}

/// The sums over the runs that a record of 1.0 still listed, for the lifetime figures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Carried {
    pub foods: u64,
    pub steps: u64,
    pub milliseconds: u64,
}

impl Carried {
    pub(super) fn merge(&mut self, other: &Self) {
        self.foods = self.foods.max(other.foods);
        self.steps = self.steps.max(other.steps);
        self.milliseconds = self.milliseconds.max(other.milliseconds);
    }

    pub(super) fn write(&self, out: &mut Writer) {
        let values = [self.foods, self.steps, self.milliseconds];
        out.optionals(&values.map(|value| Some(value).filter(|&value| value > 0)));
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let mut values = [None; 3];
        input.optionals(&mut values)?;
        let [foods, steps, milliseconds] = values.map(Option::unwrap_or_default);
        Ok(Self { foods, steps, milliseconds })
    }
}

impl Record {
    /// How many of its attempts were counted by 1.0, which had no journal.
    pub fn carried_attempts(&self) -> u64 {
        let old = self.runs.ranges().take_while(|range| range.start < MADE_UP.start);
        old.map(|range| range.end - range.start).sum()
    }
}

pub fn settings(input: &mut Reader) -> Result<StoredSettings, CodeError> {
    use Setting::*;
    let listed = [Lang, Theme, HeadColour, BodyColour, FoodColour, Mute, NoVibration, Pad, Timer];
    let listed = listed.into_iter().chain([AutoRestart, Route]).chain((0..SEATS).map(Seat));
    let (when, mut values, mut settings) = (input.number()?, [None; 15], Settings::default());
    input.optionals(&mut values)?;
    for (setting, value) in listed.zip(values) {
        settings.set(setting, value.map(|value| value as u32));
    }
    (settings.solo, settings.versus) = (Options::read(input)?, Options::read(input)?);
    for key in &mut settings.keys.0[..KEYS] {
        *key = input.text()?;
    }
    Ok(StoredSettings::from_v1(when, &Settings::from_fields(settings.fields())?))
}

pub fn record(input: &mut Reader, days: &mut Progress) -> Result<Record, CodeError> {
    let (rules, day) = (Rules::read(input)?, Date::read(input)?);
    let mut record = Record::new(rules, day, Attempt::read_without_run(input)?);
    read_on_time(day, input, days)?;
    let mut bests = [None; 5];
    input.optionals(&mut bests)?;
    for _ in 0..input.up_to(RECENT_RUNS as u32)? {
        record.recent.push(Attempt::read_without_run(input)?);
    }
    record.runs = tallies(input)?;
    record.played = record.recent.first().unwrap_or(&record.best).when;

    // It counted a snake with no cell left to move to as a winner, even short of the goal.
    let points = u64::from(record.rules.points);
    if record.rules.goal().is_some_and(|goal| record.best.score < u64::from(goal) * points) {
        bests[FINISH..].fill(None);
    }
    let best = |value| Best { value, marks: Marks::default(), replay: None };
    let [fastest @ .., fewest_steps] = bests.map(|value| value.map(best));
    (record.times.fastest, record.times.fewest_steps) = (fastest, fewest_steps);
    carry_over(&mut record);
    Ok(record)
}

fn read_on_time(
    day: Option<Date>,
    input: &mut Reader,
    days: &mut Progress,
) -> Result<(), CodeError> {
    if let (true, Some(day)) = (input.flag()?, day) {
        days.mark_day(day);
    }
    Ok(())
}

/// It counted each visit's attempts. They are taken as the ids that follow the visit's own.
fn tallies(input: &mut Reader) -> Result<NumberSet, CodeError> {
    let mut runs = NumberSet::default();
    while !input.is_done() {
        let (visit, count) = (input.number()?, input.up_to(u32::MAX)?);
        runs.insert_range(visit..MAX_NUMBER.min(visit + u64::from(count)));
    }
    Ok(runs)
}

/// It kept only scores and steps, so these are the least foods and time that they can stand for.
fn carry_over(record: &mut Record) {
    // Five foods bring a bonus that is worth up to nine more.
    let per_five =
        u64::from(record.rules.points) * if record.rules.twists.has(BONUS_BIT) { 14 } else { 5 };
    let foods = |run: &Attempt| run.score * 5 / per_five;
    let reached = MILESTONES.iter().zip(record.times.fastest).filter(|(_, time)| time.is_some());
    let milestone = reached.map(|(&foods, _)| u64::from(foods)).max().unwrap_or(0);
    record.most_foods = milestone.max(foods(&record.best));
    let older_best = Some(&record.best).filter(|best| !record.recent.contains(best));
    for run in record.recent.iter().chain(older_best) {
        let carried = &mut record.carried;
        carried.foods = MAX_NUMBER.min(carried.foods + foods(run));
        carried.steps = MAX_NUMBER.min(carried.steps + run.steps);
    }
    // At its fastest, a rushing snake's tick is three sevenths of the first.
    let tick = u64::from(record.rules.tick);
    let shortest = if record.rules.twists.has(RUSH_BIT) { tick * 3 / 7 } else { tick };
    record.carried.milliseconds = MAX_NUMBER.min(record.carried.steps.saturating_mul(shortest));
}

pub fn draft(input: &mut Reader) -> Result<Draft, CodeError> {
    let version = Version::after(None, make_up_id(input.0));
    let begun = input.number()?;
    Ok(Draft { level: Level::read(input)?, begun, edited: begun, version })
}

pub fn unfinished(input: &mut Reader, days: &mut Progress) -> Result<Unfinished, CodeError> {
    let count = input.number()?;
    let mut parts = (0..count).map(|_| Id::read(&[PART], input)).collect::<Result<Vec<_>, _>>()?;
    let (when, is_parked, score) = (input.number()?, input.flag()?, input.number()?);
    let ghost = (input.flag()? && !parts.is_empty()).then(|| parts.remove(0));

    let position = input.0;
    let mut setup = Setup::with_rules(Rules::read(input)?, None);
    setup.seed = input.number()?.checked_sub(1).map(|seed| seed as u32);
    setup.day = Date::read(input)?;
    for seat in 0..setup.rules.players {
        setup.drivers[seat] = DRIVERS[input.up_to(3)? as usize];
    }
    read_on_time(setup.day, input, days)?;
    for wins in &mut setup.wins[..SEATS] {
        *wins = input.up_to(2)?;
    }
    let head = Replay::read(section::read(input)?)?;
    if head.rules != setup.rules {
        return Err(CodeError::Damaged);
    }

    // A seed that was drawn for one run names that run. Runs on a fixed seed cannot be told apart.
    let version = Version::after(None, make_up_id(position));
    let id = match setup.seed {
        None => make_up_id(&format!("{}{}", head.seed, setup.rules.identity())),
        Some(_) => version.id,
    };
    let last_turns = input.0.to_owned();
    Ok(Unfinished {
        id,
        attempt: id,
        version,
        when,
        is_parked,
        was_paused: false,
        score,
        setup,
        ghost,
        parts,
        head,
        last_turns,
    })
}
