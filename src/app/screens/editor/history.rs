//! The level that is being edited, with its undo and redo. Each change is saved as a draft.

use std::mem::replace;

use crate::app::shell::{Context, Effect};
use crate::app::storage::Draft;
use crate::engine::Level;

const MOST_UNDOS: usize = 200;

pub struct History {
    draft: Draft,
    earlier: Vec<Level>,
    later: Vec<Level>,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        Self { draft, earlier: Vec::new(), later: Vec::new() }
    }

    pub fn level(&self) -> &Level {
        &self.draft.level
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Makes a change that can be undone.
    pub fn push(&mut self, level: Level, cx: &mut Context) {
        if level == self.draft.level {
            return;
        }
        if self.draft.is_new() {
            cx.effects.push(Effect::Persist);
        }
        let before = self.save(level, cx);
        self.remember(before);
    }

    /// Makes a change that is undone together with the last one.
    pub fn amend(&mut self, level: Level, cx: &mut Context) {
        self.save(level, cx);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(level) = self.earlier.pop() {
            let undone = self.save(level, cx);
            self.later.push(undone);
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if let Some(level) = self.later.pop() {
            let before = self.save(level, cx);
            self.earlier.push(before);
        }
    }

    /// Follows what another tab has made of the level, so that the two do not part ways. Says
    /// whether there was anything to follow.
    pub fn catch_up(&mut self, cx: &Context) -> bool {
        let stored = cx.storage.draft(self.draft.key());
        let Some(newer) = stored.filter(|stored| stored.key() != self.draft.key()) else {
            return false;
        };
        let before = replace(&mut self.draft, newer.clone());
        self.remember(before.level);
        true
    }

    fn remember(&mut self, before: Level) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
    }

    /// Gives the level that was there before.
    fn save(&mut self, level: Level, cx: &mut Context) -> Level {
        let before = replace(&mut self.draft.level, level);
        cx.storage.save_draft(&mut self.draft);
        before
    }
}
