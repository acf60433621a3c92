//! A backup is a list of codes: one that counts the rest, then every entry as it is stored.

use super::unfinished::PART;
use super::{Draft, Entry, Record, Settings, Storage, Unfinished, Worth};
use crate::engine::Replay;
use crate::engine::code::{Code, CodeError, Kind, Writer};

/// What could be read of a text that holds codes.
pub struct Backup {
    pub codes: Vec<Code>,
    /// Why that is not all of a backup.
    pub flaw: Option<CodeError>,
}

impl Backup {
    pub const KIND: Kind = Kind(b'A');

    pub fn read(text: &str) -> Self {
        let mut backup = Self { codes: Vec::new(), flaw: None };
        let mut promised = u64::MAX;
        for found in Code::find_all(text) {
            let checked = found.and_then(|code| backup.add(code, &mut promised));
            backup.flaw = backup.flaw.or(checked.err());
        }
        if promised > backup.codes.len() as u64 {
            backup.flaw = backup.flaw.or(Some(CodeError::Cut));
        }
        backup
    }

    fn add(&mut self, code: Code, promised: &mut u64) -> Result<(), CodeError> {
        match code.kind {
            Self::KIND => return code.open(Self::KIND)?.number().map(|count| *promised = count),
            Replay::KIND => _ = Replay::from_code(&code)?,
            PART => {}
            _ => _ = Entry::read(&code)?,
        }
        self.codes.push(code);
        Ok(())
    }
}

impl Storage {
    pub fn backup(&mut self) -> String {
        self.refresh();
        let (mut codes, mut count) = (String::new(), 0);
        for id in self.entries.ids() {
            if let Ok(code) = self.entries.code(id) {
                codes = codes + "\n" + code.as_str();
                count += 1;
            }
        }
        let mut head = Writer::default();
        head.number(count);
        head.seal(Backup::KIND) + &codes + "\n"
    }

    /// Adds a backup to what is here. Its settings replace the present ones.
    pub fn restore(&mut self, backup: &Backup) {
        // What matters most goes in first, in case the store fills up, and parts before heads.
        for &kind in &[Record::KIND, Draft::KIND, PART, Unfinished::KIND, Replay::KIND] {
            let is_vital = kind == Record::KIND || kind == Draft::KIND;
            for code in backup.codes.iter().filter(|code| code.kind == kind) {
                let worth = if is_vital { Worth::Record } else { Worth::Spare };
                if kind == Unfinished::KIND
                    && let Ok(Entry::Unfinished(run)) = Entry::read(code)
                {
                    self.put_head(code.as_str(), &run.parts, worth);
                } else {
                    self.put(code.as_str(), worth);
                }
            }
        }
        self.refresh();
        for code in backup.codes.iter().filter(|code| code.kind == Settings::KIND) {
            if let Ok(Entry::Settings(settings)) = Entry::read(code) {
                self.settings = *settings;
                self.save_settings();
            }
        }
    }
}
