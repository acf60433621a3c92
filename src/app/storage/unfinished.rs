//! Runs that have not ended. A saved run is an unfinished replay.
//!
//! Its turns are sealed into parts of a fixed size, which are written once. A save then writes
//! only a short head, however long the run has grown.

use super::{Entry, Id, Storage, Worth};
use crate::app::setup::Setup;
use crate::engine::code::{CodeError, Kind, Reader, Writer};
use crate::engine::{Replay, Run};

pub(super) const PART: Kind = Kind(b'P');
const PART_LETTERS: usize = 4096;

#[derive(Debug)]
pub struct Unfinished {
    pub when: u64,
    /// Whether the player left it for the menu. If not, it comes back by itself.
    pub is_parked: bool,
    pub score: u64,
    /// Whether the first part holds a ghost's code and not turns.
    pub is_race: bool,
    /// Without its ghost, which [`Storage::load`] fetches.
    pub plan: Setup,
    pub(super) parts: Vec<Id>,
    /// The numbers of its replay, with a gap at `turns_start` where the parts belong.
    replay: String,
    turns_start: usize,
}

impl Unfinished {
    pub const KIND: Kind = Kind(b'U');

    pub(super) fn read(input: &mut Reader) -> Result<Box<Self>, CodeError> {
        let mut parts = Vec::new();
        for _ in 0..input.up_to(u32::MAX)? {
            parts.push(Id::read_of(PART, input)?);
        }
        let run = Box::new(Self {
            when: input.number()?,
            is_parked: input.flag()?,
            score: input.number()?,
            is_race: input.flag()?,
            plan: Setup::read(input)?,
            turns_start: input.up_to(u32::MAX)? as usize,
            replay: input.0.to_owned(),
            parts,
        });
        if run.turns_start > run.replay.len() { Err(CodeError::Damaged) } else { Ok(run) }
    }
}

/// What has been written of one run.
#[derive(Default)]
pub struct Saver {
    heads: Vec<Id>,
    parts: Vec<Id>,
    /// The [`position`] that was last saved or loaded.
    position: String,
    pub is_parked: bool,
}

/// Tells one moment of a run from another.
fn position(plan: &Setup, replay: &Replay) -> String {
    let mut out = Writer::default();
    plan.write(&mut out);
    replay.write_head(&mut out);
    out.into_text()
}

impl Storage {
    /// Newest first.
    pub fn unfinished(&self) -> impl Iterator<Item = (Id, &Unfinished)> {
        self.loaded.iter().filter_map(|(id, entry)| match entry {
            Entry::Unfinished(run) => Some((*id, &**run)),
            _ => None,
        })
    }

    /// The run that starting this plan carries on.
    pub fn unfinished_under(&self, plan: &Setup) -> Option<Id> {
        Some(self.unfinished().find(|(_, run)| run.plan.is_same_game(plan) && !run.is_race)?.0)
    }

    pub fn save_run(&mut self, saver: &mut Saver, plan: &Setup, run: &Run, is_parked: bool) {
        // Another tab may have taken the run further. A copy that has not moved must not undo that.
        let is_taken = saver.heads.last().is_some_and(|&head| self.entries.text(head).is_none());
        let position = position(plan, run.replay());
        if position == saver.position && (is_taken || is_parked == saver.is_parked) {
            return;
        }
        (saver.position, saver.is_parked) = (position, is_parked);
        if is_taken {
            saver.parts.clear();
        }
        if let Some(ghost) = plan.ghost.as_ref().filter(|_| saver.parts.is_empty()) {
            saver.parts.push(self.save_part(&ghost.code()));
        }
        let sealed = (saver.parts.len() - usize::from(plan.ghost.is_some())) * PART_LETTERS;
        let mut turns = &run.replay().turns()[sealed..];
        while let Some((part, rest)) = turns.split_at_checked(PART_LETTERS) {
            saver.parts.push(self.save_part(part));
            turns = rest;
        }

        let (mut out, mut replay_head) = (Writer::default(), Writer::default());
        out.number(saver.parts.len() as u64);
        saver.parts.iter().for_each(|part| part.write(&mut out));
        out.number(self.now);
        out.flag(is_parked);
        out.number(run.game().score());
        out.flag(plan.ghost.is_some());
        plan.write(&mut out);
        run.replay().write_head(&mut replay_head);
        out.number(replay_head.as_str().len() as u64);
        out.numbers(replay_head.as_str());
        out.numbers(turns);
        let head = out.seal(Unfinished::KIND);
        let is_stored = self.put_head(&head, &saver.parts, Worth::Replay);
        self.retire(&mut saver.heads, Id::of(&head), is_stored);
    }

    /// A stored head must never name a part that is only in memory.
    pub(super) fn put_head(&mut self, head: &str, parts: &[Id], worth: Worth) -> bool {
        if parts.iter().any(|&part| self.entries.is_held(part)) {
            self.entries.hold(head);
            return false;
        }
        self.put(head, worth)
    }

    fn save_part(&mut self, letters: &str) -> Id {
        let mut out = Writer::default();
        out.numbers(letters);
        let code = out.seal(PART);
        self.put(&code, Worth::Replay);
        Id::of(&code)
    }

    /// Removes a run that has ended.
    pub fn clear_run(&mut self, saver: &mut Saver) {
        self.delete(&saver.heads);
        self.release(&saver.parts);
        *saver = Saver::default();
    }

    /// A saved run, whole. One that cannot be read is set aside.
    pub fn load(&mut self, id: Id) -> Option<(Setup, Replay, Saver)> {
        self.assemble(id).inspect_err(|&error| self.give_up_on(id, error)).ok()
    }

    fn part(&self, id: Id) -> Option<String> {
        Some(self.entries.code(id).ok()?.open(PART).ok()?.0.to_owned())
    }

    fn assemble(&self, id: Id) -> Result<(Setup, Replay, Saver), CodeError> {
        let mut run = Unfinished::read(&mut self.entries.code(id)?.open(Unfinished::KIND)?)?;
        let mut numbers = run.replay[..run.turns_start].to_owned();
        if run.is_race && !run.parts.is_empty() {
            // Without its ghost, which another tab may have cleared away, the run is still whole.
            let ghost = self.part(run.parts[0]).and_then(|code| Replay::find(&code).ok());
            run.plan.ghost = ghost.map(Into::into);
            if run.plan.ghost.is_none() {
                run.parts.remove(0);
            }
        }
        for &part in &run.parts[usize::from(run.plan.ghost.is_some())..] {
            let turns = self.part(part).filter(|turns| turns.len() == PART_LETTERS);
            numbers += &turns.ok_or(CodeError::Damaged)?;
        }
        let replay = Replay::read(Reader(&(numbers + &run.replay[run.turns_start..])))?;
        if replay.rules != run.plan.rules {
            return Err(CodeError::Damaged);
        }
        let (position, is_parked) = (position(&run.plan, &replay), run.is_parked);
        Ok((run.plan, replay, Saver { heads: vec![id], parts: run.parts, position, is_parked }))
    }
}
