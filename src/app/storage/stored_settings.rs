//! The settings' entry. Of two, the later holds.
//!
//! A tab of version 1.0 sees none of these, so all that it writes is out of date but for the one
//! thing that the player changed there. Only that is taken from it.

use super::entry::{Entry, Subject};
use super::settings::{Fields, Setting, Settings};
use super::writing::Worth;
use super::{Storage, section};
use crate::app::render::World;
use crate::engine::code::{CodeError, Kind, Reader, Writer};

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Snapshot {
    when: u64,
    fields: Fields,
}

#[derive(Clone, Default)]
pub struct StoredSettings {
    chosen: Snapshot,
    /// What version 1.0's entry said when `chosen` was made.
    old_then: Fields,
    /// What it says now.
    old_now: Snapshot,
}

impl StoredSettings {
    pub const KIND: Kind = Kind(b'T');

    pub fn from_v1(when: u64, settings: &Settings) -> Self {
        Self { old_now: Snapshot { when, fields: settings.fields() }, ..Self::default() }
    }

    fn when(&self) -> u64 {
        self.chosen.when.max(self.old_now.when)
    }

    fn old(&self) -> &Fields {
        if self.old_now.when > self.chosen.when { &self.old_now.fields } else { &self.old_then }
    }

    fn fields(&self) -> Fields {
        let (mut fields, then, now) = (self.chosen.fields.clone(), &self.old_then, self.old());
        for field in then.keys().chain(now.keys()).filter(|&it| then.get(it) != now.get(it)) {
            match now.get(field) {
                Some(value) => fields.insert(*field, value.clone()),
                None => fields.remove(field),
            };
        }
        fields
    }

    pub fn settings(&self) -> Settings {
        Settings::from_fields(self.fields()).expect("each field was checked as it was read")
    }

    pub fn merge(&mut self, other: &Self) {
        if other.chosen > self.chosen {
            (self.chosen, self.old_then) = (other.chosen.clone(), other.old_then.clone());
        }
        if other.old_now > self.old_now {
            self.old_now = other.old_now.clone();
        }
    }

    pub fn code(&self) -> String {
        let mut out = Writer::default();
        out.number(self.when());
        for fields in [&self.fields(), self.old()] {
            out.number(fields.len() as u64);
            for (&field, value) in fields {
                out.number(field.into());
                section::write(value, &mut out);
            }
        }
        out.seal(Self::KIND)
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let chosen = Snapshot { when: input.number()?, fields: read_fields(input)? };
        Settings::from_fields(chosen.fields.clone())?;
        Ok(Self { chosen, old_then: read_fields(input)?, old_now: Snapshot::default() })
    }
}

fn read_fields(input: &mut Reader) -> Result<Fields, CodeError> {
    let count = input.number()?;
    (0..count).map(|_| Ok((input.up_to(u32::MAX)?, section::read(input)?.0.to_owned()))).collect()
}

impl Storage {
    fn stored_settings(&self) -> Option<&StoredSettings> {
        match self.catalog.get(&Subject::Settings)? {
            Entry::Settings(stored) => Some(stored),
            _ => None,
        }
    }

    /// Takes up the stored settings, if another tab or an earlier visit has chosen later.
    pub(super) fn read_settings(&mut self) {
        if let Some(stored) = self.stored_settings().filter(|it| it.when() > self.settings_time) {
            (self.settings, self.settings_time) = (stored.settings(), stored.when());
        }
    }

    /// Saves a change that has been made to [`Self::settings`].
    pub fn save_settings(&mut self) {
        // The clock may have gone back.
        self.settings_time = self.now.max(self.settings_time + 1);
        let stored = StoredSettings {
            chosen: Snapshot { when: self.settings_time, fields: self.settings.fields() },
            old_then: self.stored_settings().map(|it| it.old().clone()).unwrap_or_default(),
            old_now: Snapshot::default(),
        };
        self.update(Entry::Settings(stored), Worth::FreeRoom);
    }

    /// Copies three settings for the page's boot script, once they have been saved.
    pub(super) fn leave_hints(&self) {
        self.entries.leave_hint("lang", self.settings.lang().map(|&(name, _)| name));
        let world = self.settings.get(Setting::World).and_then(|it| World::ALL.get(it as usize));
        self.entries.leave_hint("world", world.map(|world| world.name()));
        self.entries.leave_hint("theme", self.settings.theme().map(|&(name, _)| name));
    }
}
