//! A backup is a list of codes: one that counts the rest, then every entry as it is stored.

use super::unfinished::PART;
use super::{Entry, Library, Worth};
use crate::engine::code::{Code, CodeError, Kind, Writer};
use crate::engine::{Level, Replay};

/// What could be read of a backup.
pub struct Backup {
    pub codes: Vec<Code>,
    /// Why that is not all of it.
    pub flaw: Option<CodeError>,
}

impl Backup {
    pub const KIND: Kind = Kind(b'A');

    /// Whether a text has any code that only a backup has, however little of it is left.
    pub fn is_in(text: &str) -> bool {
        Code::find_all(text).flatten().any(|code| ![Replay::KIND, Level::KIND].contains(&code.kind))
    }

    pub fn read(text: &str) -> Self {
        let mut backup = Self { codes: Vec::new(), flaw: None };
        let mut promised = None;
        for found in Code::find_all(text) {
            let checked = found.and_then(|code| {
                match code.kind {
                    Self::KIND => {
                        return code.open(Self::KIND)?.number().map(|n| promised = Some(n));
                    }
                    Replay::KIND => _ = Replay::from_code(&code)?,
                    PART => {}
                    _ => _ = Entry::read(&code)?,
                }
                backup.codes.push(code);
                Ok(())
            });
            backup.flaw = backup.flaw.or(checked.err());
        }
        if promised.is_none_or(|count| count > backup.codes.len() as u64) {
            backup.flaw = backup.flaw.or(Some(CodeError::Cut));
        }
        backup
    }
}

impl Library {
    pub fn backup(&mut self) -> String {
        self.refresh();
        let (mut codes, mut count) = (String::new(), 0);
        for &key in &self.keys {
            if let Ok(code) = self.vault.code(key) {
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
        for kinds in [&b"BD"[..], b"P", b"U", b"R"] {
            for code in backup.codes.iter().filter(|code| kinds.contains(&code.kind.0)) {
                self.put(code.as_str(), if kinds.len() > 1 { Worth::Record } else { Worth::Spare });
            }
        }
        self.refresh();
        for code in &backup.codes {
            if let Ok(Entry::Settings(settings)) = Entry::read(code) {
                self.settings = *settings;
                self.save_settings();
            }
        }
    }
}
