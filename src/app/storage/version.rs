//! Which of two copies of a draft or a run is the newer. Clocks cannot say, but histories can.

use super::number_set::NumberSet;
use crate::engine::code::{CodeError, Reader, Writer};

/// Of two versions where neither follows the other, both are kept: they were changed apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Version {
    pub id: u64,
    /// Every version that led to this one.
    earlier: NumberSet,
}

impl Version {
    /// The version that comes of changing `parent`, or the first of all.
    pub fn after(parent: Option<&Self>, id: u64) -> Self {
        let mut version = Self { id, earlier: NumberSet::default() };
        parent.into_iter().for_each(|parent| version.absorb(parent));
        version
    }

    /// Makes this version follow another, and all that led to it.
    pub fn absorb(&mut self, other: &Self) {
        self.earlier.merge(&other.earlier);
        self.earlier.insert(other.id);
    }

    pub fn follows(&self, id: u64) -> bool {
        self.earlier.contains(id)
    }

    pub fn earlier(&self) -> &NumberSet {
        &self.earlier
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.id);
        self.earlier.write(out);
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let version = Self { id: input.number()?, earlier: NumberSet::read(input)? };
        if version.follows(version.id) { Err(CodeError::Damaged) } else { Ok(version) }
    }
}
