//! A backup is a list of codes: one that counts the rest, then the entries and their attachments.

use std::collections::BTreeSet;

use super::entry::{Entry, is_attachment};
use super::progress::Progress;
use super::stored_settings::StoredSettings;
use super::writing::{Spares, Worth, rank_replays};
use super::{Id, Refusal, Settings, Storage};
use crate::engine::Replay;
use crate::engine::code::{Code, CodeError, Kind, Writer};

/// What could be read of a text that holds codes.
#[derive(Default)]
pub struct Backup {
    entries: Vec<Entry>,
    attachments: Vec<Code>,
    settings: Option<StoredSettings>,
    old_days: Progress,
    /// How many entries could be read.
    pub count: u64,
    /// Why that is not all of a backup.
    pub flaw: Option<CodeError>,
}

impl Backup {
    pub const KIND: Kind = Kind(b'A');

    pub fn read(codes: impl IntoIterator<Item = Result<Code, CodeError>>) -> Self {
        let (mut backup, mut promised) = (Self::default(), u64::MAX);
        for found in codes {
            let checked = found.and_then(|code| match code.kind {
                Self::KIND => code.open(Self::KIND)?.number().map(|count| promised = count),
                _ => backup.add(code),
            });
            backup.flaw = backup.flaw.or(checked.err());
        }
        if !backup.old_days.is_empty() {
            backup.entries.push(Entry::Progress(backup.old_days.clone()));
        }
        if promised > backup.count {
            backup.flaw = backup.flaw.or(Some(CodeError::Cut));
        }
        backup
    }

    fn add(&mut self, code: Code) -> Result<(), CodeError> {
        if code.kind == Replay::KIND {
            Replay::from_code(&code)?;
        }
        if is_attachment(code.kind) {
            self.attachments.push(code);
        } else {
            match Entry::read(&code, &mut self.old_days)? {
                Entry::Settings(settings) => self.settings.get_or_insert_default().merge(&settings),
                entry => self.entries.push(entry),
            }
        }
        self.count += 1;
        Ok(())
    }

    pub fn settings(&self) -> Option<Settings> {
        self.settings.as_ref().map(StoredSettings::settings)
    }
}

impl Storage {
    pub fn backup(&mut self) -> String {
        self.refresh();
        let retired = self.catalog.retired();
        let entries = self.catalog.entries().filter(|(subject, _)| !retired.contains(subject));
        let (mut codes, mut others) = (Vec::new(), BTreeSet::new());
        for (_, entry) in entries {
            codes.push(entry.code());
            others.extend(entry.attachments());
        }
        // What a newer version wrote goes along, with every attachment that it may name.
        if self.has_newer_entries() {
            let unread = |id: &Id| !self.catalog.sources().contains_key(id);
            others.extend(self.entries.stored().filter(unread));
        }
        let others = others.into_iter().filter_map(|id| self.entries.code(id).ok());
        codes.extend(others.map(|code| code.as_str().to_owned()));
        let mut head = Writer::default();
        head.number(codes.len() as u64);
        codes.insert(0, head.seal(Backup::KIND));
        codes.join("\n") + "\n"
    }

    /// Merges a backup into what is here, but for its settings. Says whether all of it fitted.
    pub fn restore(&mut self, backup: &Backup) -> bool {
        self.refresh();
        for entry in &backup.entries {
            // Only what is hard to make again may cost a best's replay.
            let is_vital = matches!(entry, Entry::Record(_) | Entry::Draft(_) | Entry::Progress(_));
            self.stage(
                entry.clone(),
                if is_vital { Worth::AnyReplay } else { Worth::PlainReplays },
            );
        }
        for subject in self.catalog.retired() {
            self.forget_unsaved(&subject);
        }
        let entries = self.catalog.entries().flat_map(|(_, entry)| entry.attachments());
        let wanted: BTreeSet<Id> = entries.collect();
        let mut added = BTreeSet::new();
        for code in &backup.attachments {
            let id = Id::of(code.as_str());
            if wanted.contains(&id) && !self.entries.has(id) {
                added.insert(self.entries.hold(code.as_str().to_owned()));
            }
        }
        let result = self.write_unsaved(usize::MAX, &mut Spares::default());
        if result == Err(Refusal::Full) {
            // They would wait for ever, and take any room that came free. The backup still has them.
            for (needed, id) in rank_replays(&self.catalog) {
                if needed == Worth::PlainReplays && added.contains(&id) {
                    self.entries.stop_holding(id);
                }
            }
        }
        self.note(if self.holds_unsaved() { result } else { Ok(()) });
        result.is_ok()
    }
}
