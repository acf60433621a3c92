//! Runs that have not ended. A saved run is an unfinished replay.
//!
//! Its turns are sealed into parts of a fixed size, which are written once. A save then writes
//! only a short head, however long the run has grown.

use super::{Entry, Key, Library, Worth};
use crate::app::plan::Plan;
use crate::engine::code::{CodeError, Kind, Reader, Writer};
use crate::engine::{Replay, Run};

pub(super) const PART: Kind = Kind(b'P');
const PART_LETTERS: usize = 4096;

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub when: u64,
    /// Whether the player left it for the menu. If not, it comes back by itself.
    pub is_parked: bool,
    pub score: u64,
    /// Without its ghost, which [`Library::load`] fetches.
    pub plan: Plan,
    /// How many of the parts, at the front, hold a ghost's code and not turns.
    ghost_parts: usize,
    pub(super) parts: Vec<Key>,
    last_turns: String,
    replay_head: String,
}

impl Unfinished {
    pub const KIND: Kind = Kind(b'U');

    pub fn is_race(&self) -> bool {
        self.ghost_parts > 0
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (when, is_parked, score) = (input.number()?, input.flag()?, input.number()?);
        let mut parts = Vec::new();
        for _ in 0..input.number()? {
            parts.push(Key { kind: PART, id: input.number()? });
        }
        let ghost_parts = input.up_to(parts.len().min(1) as u32)? as usize;
        let letters = input.up_to(u32::MAX)? as usize;
        let (last_turns, rest) = input.0.split_at_checked(letters).ok_or(CodeError::Damaged)?;
        let (plan, replay_head) = Plan::read(Reader(rest))?;
        let (last_turns, replay_head) = (last_turns.to_owned(), replay_head.to_owned());
        Ok(Self { when, is_parked, score, plan, ghost_parts, parts, last_turns, replay_head })
    }
}

/// What has been written of one run.
#[derive(Default)]
pub struct Saver {
    heads: Vec<Key>,
    ghost_parts: usize,
    parts: Vec<Key>,
}

impl Library {
    /// Newest first.
    pub fn unfinished(&self) -> Vec<(Key, &Unfinished)> {
        let mut runs: Vec<(Key, &Unfinished)> = Vec::new();
        for (key, entry) in &self.entries {
            if let Entry::Unfinished(run) = entry {
                runs.insert(runs.partition_point(|(_, newer)| newer.when > run.when), (*key, run));
            }
        }
        runs
    }

    /// The run that starting this plan carries on.
    pub fn unfinished_under(&self, plan: &Plan) -> Option<Key> {
        let is_meant = |run: &Unfinished| run.plan.is_same_game(plan) && !run.is_race();
        self.unfinished().into_iter().find(|(_, run)| is_meant(run)).map(|(key, _)| key)
    }

    pub fn save_run(&mut self, saver: &mut Saver, plan: &Plan, run: &Run, is_parked: bool) {
        // Another tab may have taken the run to its end, and cleared its parts away.
        if saver.heads.last().is_some_and(|&head| self.vault.text(head).is_none()) {
            saver.parts.clear();
        }
        if saver.parts.is_empty() {
            saver.ghost_parts = usize::from(plan.ghost.is_some());
            saver.parts.extend(plan.ghost.as_ref().map(|ghost| self.save_part(&ghost.code())));
        }
        let sealed = (saver.parts.len() - saver.ghost_parts) * PART_LETTERS;
        let mut turns = &run.replay().turns()[sealed..];
        while let Some((part, rest)) = turns.split_at_checked(PART_LETTERS) {
            saver.parts.push(self.save_part(part));
            turns = rest;
        }

        let mut out = Writer::default();
        for number in [self.now, is_parked.into(), run.game().score(), saver.parts.len() as u64] {
            out.number(number);
        }
        saver.parts.iter().for_each(|part| out.number(part.id));
        out.number(saver.ghost_parts as u64);
        out.number(turns.len() as u64);
        out.numbers(turns);
        plan.write(run.replay(), &mut out);
        let head = out.seal(Unfinished::KIND);
        // A stored head must never name a part that is only in memory.
        if saver.parts.iter().any(|&part| self.vault.is_held(part)) {
            self.vault.hold(&head);
            self.retire(&mut saver.heads, Key::of(&head), false);
        } else {
            self.replace(&mut saver.heads, &head, Worth::Replay);
        }
    }

    fn save_part(&mut self, letters: &str) -> Key {
        let mut out = Writer::default();
        out.numbers(letters);
        let code = out.seal(PART);
        self.put(&code, Worth::Replay);
        Key::of(&code)
    }

    /// Removes a run that has ended.
    pub fn clear_run(&mut self, saver: &mut Saver) {
        let Saver { heads, parts, .. } = std::mem::take(saver);
        self.delete(&heads);
        self.release(&parts);
    }

    /// A saved run, whole. One that cannot be read is set aside.
    pub fn load(&mut self, key: Key) -> Result<(Plan, Replay, Saver), CodeError> {
        let loaded = self.assemble(key);
        if let Err(error) = loaded {
            self.reject(key, error);
            self.refresh();
        }
        loaded
    }

    fn assemble(&self, key: Key) -> Result<(Plan, Replay, Saver), CodeError> {
        let run = Unfinished::read(&mut self.vault.code(key)?.open(Unfinished::KIND)?)?;
        let Unfinished { mut plan, ghost_parts, parts, mut replay_head, .. } = run;
        for (place, &part) in parts.iter().enumerate() {
            let code = self.vault.code(part).map_err(|_| CodeError::Damaged)?;
            let letters = code.open(PART)?.0;
            if place < ghost_parts {
                plan.ghost = Some(Replay::find(letters)?);
            } else if letters.len() == PART_LETTERS {
                replay_head += letters;
            } else {
                return Err(CodeError::Damaged);
            }
        }
        let replay = Replay::read(Reader(&(replay_head + &run.last_turns)))?;
        Ok((plan, replay, Saver { heads: vec![key], ghost_parts, parts }))
    }
}
