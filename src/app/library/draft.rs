//! The player's own levels, finished or not.

use super::{Entry, Key, Library, Worth};
use crate::engine::Level;
use crate::engine::code::{Code, CodeError, Kind, Reader, Writer};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// When it was begun, which keeps the list in order.
    pub begun: u64,
    pub level: Level,
}

impl Draft {
    pub const KIND: Kind = Kind(b'D');

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self { begun: input.number()?, level: Level::from_code(&Code::find(input.0)?)? })
    }
}

impl Library {
    /// Newest first.
    pub fn drafts(&self) -> Vec<(Key, &Draft)> {
        let mut drafts: Vec<(Key, &Draft)> = Vec::new();
        for (key, entry) in &self.entries {
            if let Entry::Draft(draft) = entry {
                let place = drafts.partition_point(|(_, newer)| newer.begun > draft.begun);
                drafts.insert(place, (*key, draft));
            }
        }
        drafts
    }

    pub fn draft(&self, key: Key) -> Option<&Draft> {
        self.drafts().into_iter().find(|(stored, _)| *stored == key).map(|(_, draft)| draft)
    }

    /// Saves a draft in place of its earlier `versions`.
    pub fn save_draft(&mut self, draft: &Draft, versions: &mut Vec<Key>) {
        let mut out = Writer::default();
        out.number(draft.begun);
        out.numbers(&draft.level.code());
        self.replace(versions, &out.seal(Draft::KIND), Worth::Record);
        self.refresh();
    }
}
