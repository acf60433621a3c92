//! The player's own levels, finished or not.

use super::{Entry, Id, Storage, Worth};
use crate::engine::Level;
use crate::engine::code::{CodeError, Kind, Reader, Writer};

#[derive(Debug)]
pub struct Draft {
    /// When it was begun, which keeps the list in order.
    pub begun: u64,
    pub level: Level,
}

impl Draft {
    pub const KIND: Kind = Kind(b'D');

    pub(super) fn read(input: &mut Reader) -> Result<Box<Self>, CodeError> {
        Ok(Box::new(Self { begun: input.number()?, level: Level::read(input)? }))
    }
}

impl Storage {
    /// Newest first.
    pub fn drafts(&self) -> impl Iterator<Item = (Id, &Draft)> {
        self.loaded.iter().filter_map(|(id, entry)| match entry {
            Entry::Draft(draft) => Some((*id, &**draft)),
            _ => None,
        })
    }

    /// Saves a draft in place of its earlier `versions`.
    pub fn save_draft(&mut self, draft: &Draft, versions: &mut Vec<Id>) {
        let mut out = Writer::default();
        out.number(draft.begun);
        draft.level.write(&mut out);
        self.replace(versions, &out.seal(Draft::KIND), Worth::Record);
        self.refresh();
    }
}
