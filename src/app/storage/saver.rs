//! Saving a run as it goes, and loading it again.
//!
//! Two tabs can hold one run. Only a tab in which it moves makes a new version of it, so an idle
//! copy neither rolls it back nor revives it.

use super::entry::Entry;
use super::unfinished::{PART, PART_LETTERS, Unfinished, without_turns};
use super::version::Version;
use super::writing::{Worth, rank_replays};
use super::{Id, Refusal, Storage, Tally};
use crate::app::setup::Setup;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::{Replay, Run};

/// About what a run's first saves take, besides its rules.
const FIRST_SAVE_LETTERS: usize = 200;

/// What a tab knows of the run that it has open.
#[derive(Default)]
pub struct Saver {
    /// As it was last saved or loaded.
    pub(super) saved: Option<Unfinished>,
    pub(super) was_loaded: bool,
    /// Whether it has moved on this page.
    pub(super) has_moved: bool,
    /// Whether it has moved in this tab, perhaps before a reload.
    is_own: bool,
    /// Whether it has been played on after a pause.
    pub was_paused: bool,
}

impl Saver {
    pub fn is_parked(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.is_parked)
    }

    /// For a run that is about to be ended, but may go on if its last step is undone. It then
    /// still counts as one attempt.
    pub fn for_going_on(&mut self) -> Self {
        self.was_loaded = true;
        Self { saved: self.saved.clone(), ..*self }
    }

    /// Forgets the turns of steps that have been undone, since others may take their place.
    pub fn rewind(&mut self, replay: &Replay) {
        if let Some(saved) = &mut self.saved {
            saved.parts.truncate(replay.turns().len() / PART_LETTERS);
        }
    }

    /// The last save, if the run still stands where it did then.
    pub(super) fn unmoved(&self, setup: &Setup, replay: &Replay) -> Option<&Unfinished> {
        self.saved.as_ref().filter(|saved| saved.stands_at(setup, replay))
    }
}

impl Storage {
    /// Refreshes if another tab has moved or ended any version of the open run.
    pub(super) fn catch_up_on_run(&mut self, saver: &Saver) {
        let Some(saved) = &saver.saved else { return };
        let known: Vec<_> = self.catalog.runs(saved.ids()).map(Unfinished::subject).collect();
        if known.is_empty() {
            self.refresh();
        }
        known.iter().for_each(|subject| self.catch_up_on(subject));
    }

    /// Whether this tab's own run was ended by another tab, which had not played this version.
    fn is_cut_short(&self, saver: &Saver, run: &Unfinished) -> bool {
        saver.is_own && self.journal_page(run.id).is_some_and(|it| it.cut_short.contains(run.key()))
    }

    /// Reports a full store before a run begins, since no warning is shown while it moves.
    pub fn check_room_for(&mut self, replay: &Replay) {
        let worth = Worth::of_plain(&replay.rules);
        let can_give_way = |(needed, id)| needed <= worth && self.entries.is_stored(id);
        if self.entries.lacks_room(replay.code().len() + FIRST_SAVE_LETTERS)
            && !rank_replays(&self.catalog).into_iter().any(can_give_way)
        {
            self.troubles.refused(Refusal::Full);
        }
    }

    pub fn save_run(&mut self, saver: &mut Saver, setup: &Setup, run: &Run, is_parked: bool) {
        self.catch_up_on_run(saver);
        let unmoved = saver.unmoved(setup, run.replay());
        let (id, attempt, version) = match unmoved.filter(|it| !self.is_cut_short(saver, it)) {
            Some(saved) if saved.is_parked == is_parked || !self.is_current(saved) => {
                return self.note_own_run(Some(saved).filter(|_| !is_parked));
            }
            // Parking is no new version, or it would part ways with a tab that plays on.
            Some(saved) => (saved.id, saved.attempt, saved.version.clone()),
            None => {
                (saver.has_moved, saver.is_own) = (true, true);
                self.next_version(saver.saved.as_ref())
            }
        };
        let earlier = saver.saved.as_ref();
        let (parts, last_turns) = self.seal_turns(run.replay(), earlier);
        let ghost = earlier.and_then(|it| it.ghost).filter(|&part| self.is_sealed(part));
        let saved = Unfinished {
            id,
            attempt,
            version,
            when: self.now.max(earlier.map_or(0, |earlier| earlier.when + 1)),
            is_parked,
            was_paused: saver.was_paused,
            score: Tally::of(run.game()).score,
            setup: Setup { ghost: None, ..setup.clone() },
            ghost: ghost.or_else(|| Some(self.hold_part(&setup.ghost.as_ref()?.code()))),
            parts,
            head: without_turns(run.replay()),
            last_turns: last_turns.to_owned(),
        };
        let worth =
            if setup.people() > 0 { Worth::of_plain(&setup.rules) } else { Worth::FreeRoom };
        self.note_own_run(Some(&saved).filter(|_| !is_parked));
        self.update(Entry::Run(saved.clone()), worth);
        saver.saved = Some(saved);
    }

    /// The id, attempt and version of a run that has moved on from its last save.
    fn next_version(&mut self, last: Option<&Unfinished>) -> (u64, u64, Version) {
        let mut version = Version::after(last.map(|last| &last.version), self.new_version_id());
        let Some(last) = last else {
            let id = self.new_run_id();
            return (id, id, version);
        };
        self.twins(last).iter().for_each(|twin| version.absorb(&twin.version));
        // An id that has ended elsewhere would hide this save.
        let id = if self.has_ended(last) { self.new_run_id() } else { last.id };
        (id, last.attempt, version)
    }

    /// Whether a part can be named again. Another tab may have cleared it away, and a tab of
    /// version 1.0 would clear one of its own kind.
    fn is_sealed(&self, part: Id) -> bool {
        part.kind() == PART && self.entries.has(part)
    }

    /// A replay's turns as parts, and those that are left over.
    fn seal_turns<'a>(
        &mut self,
        replay: &'a Replay,
        last: Option<&Unfinished>,
    ) -> (Vec<Id>, &'a str) {
        let known = last.into_iter().flat_map(|last| last.parts.iter().copied());
        let mut parts: Vec<Id> = known.take_while(|&part| self.is_sealed(part)).collect();
        let mut turns = &replay.turns()[parts.len() * PART_LETTERS..];
        while let Some((part, rest)) = turns.split_at_checked(PART_LETTERS) {
            parts.push(self.hold_part(part));
            turns = rest;
        }
        (parts, turns)
    }

    fn hold_part(&mut self, letters: &str) -> Id {
        let mut out = Writer::default();
        out.numbers(letters);
        self.entries.hold(out.seal(PART))
    }

    /// A saved run, whole. One that cannot be read is set aside.
    pub fn load(&mut self, key: u64) -> Option<(Setup, Replay, Saver)> {
        self.catch_up_on(&self.find_run(key)?.subject());
        let saved = self.find_run(key)?.clone();
        let replay = self.assemble(&saved).inspect_err(|_| self.set_run_aside(&saved)).ok()?;
        // Without its ghost, the run is still whole.
        let setup = Setup { ghost: self.ghost_of(&saved).map(Into::into), ..saved.setup.clone() };
        let is_own = self.own_run().is_some_and(|own| own.key() == saved.key());
        self.note_own_run(Some(&saved));
        let was_paused = saved.was_paused;
        let saver =
            Saver { saved: Some(saved), was_loaded: true, has_moved: false, is_own, was_paused };
        Some((setup, replay, saver))
    }

    /// The run that a saved race is against.
    pub fn ghost_of(&self, run: &Unfinished) -> Option<Replay> {
        Replay::find(&self.part(run.ghost?).ok()?).ok()
    }

    fn set_run_aside(&mut self, run: &Unfinished) {
        let subject = run.subject();
        self.unsaved.remove(&subject);
        for id in self.catalog.remove(&subject).into_iter().flat_map(|bundle| bundle.sources) {
            self.reject(id, CodeError::Damaged);
        }
    }

    fn part(&self, id: Id) -> Result<String, CodeError> {
        Ok(self.entries.code(id)?.open(id.kind())?.0.to_owned())
    }

    fn assemble(&self, run: &Unfinished) -> Result<Replay, CodeError> {
        let mut numbers = Writer::default();
        run.head.write_head(&mut numbers);
        for &part in &run.parts {
            let turns = self.part(part)?;
            if turns.len() != PART_LETTERS {
                return Err(CodeError::Damaged);
            }
            numbers.numbers(&turns);
        }
        numbers.numbers(&run.last_turns);
        Replay::read(Reader(numbers.as_str()))
    }
}
