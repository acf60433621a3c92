//! A choice of twists.

use std::fmt;

use super::spec::{PilotHints, Spec};
use crate::engine::twists::TWISTS;

/// A bit for each twist's [`Spec::id`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TwistSet(u32);

impl TwistSet {
    pub const ALL: Self = Self((1 << TWISTS.len()) - 1);

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Reads `none`, or names with commas between.
    pub fn named(names: &str) -> Option<Self> {
        if names == "none" {
            return Some(Self(0));
        }
        let mut bits = 0;
        for name in names.split(',') {
            bits |= 1 << TWISTS.iter().find(|spec| spec.name == name)?.id;
        }
        Some(Self(bits))
    }

    pub const fn has(self, id: u32) -> bool {
        self.0 >> id & 1 == 1
    }

    /// Each twist in the set with its id, in the order in which their hooks run.
    pub fn specs(self) -> impl Iterator<Item = (u32, &'static Spec)> {
        TWISTS.iter().map(|&spec| (spec.id, spec)).filter(move |&(id, _)| self.has(id))
    }

    /// A twist in the set that `spec` cannot be mixed with.
    pub fn clash_with(self, spec: &Spec) -> Option<&'static Spec> {
        self.specs().map(|(_, other)| other).find(|other| other.clashes_with(spec))
    }

    /// Two twists in the set that cannot be mixed.
    pub fn clash(self) -> Option<[&'static Spec; 2]> {
        self.specs().find_map(|(_, spec)| Some([spec, self.clash_with(spec)?]))
    }

    /// These twists, less each that cannot be mixed with one before it.
    pub fn without_clashes(self) -> Self {
        self.specs().fold(Self(0), |kept, (id, spec)| match kept.clash_with(spec) {
            Some(_) => kept,
            None => Self(kept.0 | 1 << id),
        })
    }

    pub fn hints(self) -> PilotHints {
        self.specs().fold(PilotHints::HARMLESS, |hints, (_, spec)| hints.and(spec.hints))
    }

    /// Whether bodies have gaps that any head may cross.
    pub fn has_gaps(self) -> bool {
        self.specs().any(|(_, spec)| spec.has_gaps)
    }

    pub fn lets_bodies_cross(self) -> bool {
        self.specs().any(|(_, spec)| spec.lets_bodies_cross)
    }

    /// Those of these twists that make sense with rivals.
    pub fn for_versus(self) -> Self {
        self.filter(|spec| spec.versus)
    }

    /// Those of these twists that work where snakes boost, or come back after a crash.
    pub fn for_scraps(self) -> Self {
        self.filter(|spec| spec.allows_scraps)
    }

    fn filter(self, keeps: impl Fn(&Spec) -> bool) -> Self {
        Self(self.specs().fold(0, |bits, (id, spec)| bits | u32::from(keeps(spec)) << id))
    }
}

/// The set as the `twists` option takes it.
impl fmt::Display for TwistSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.specs().map(|(_, spec)| spec.name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(", ")) }
    }
}
