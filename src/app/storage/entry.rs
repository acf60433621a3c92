//! The kinds of entry that are kept in memory.
//!
//! Replays and the parts of unfinished runs are not among them. They are *attachments*: read only
//! when needed, and kept for as long as an entry names them.

use super::draft::Draft;
use super::id::Id;
use super::journal::Journal;
use super::progress::Progress;
use super::received::Received;
use super::record::Record;
use super::stored_settings::StoredSettings;
use super::unfinished::{PART, Unfinished};
use super::v1;
use crate::engine::Replay;
use crate::engine::code::{Code, CodeError, Kind};

pub fn is_attachment(kind: Kind) -> bool {
    [Replay::KIND, PART, v1::PART].contains(&kind)
}

/// What an entry is about. Entries with one subject are merged.
///
/// What waits for room is written in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Record(String),
    /// One version of a draft.
    Draft(u64),
    Progress,
    /// An unfinished run, and one version of it.
    Run(u64, u64),
    /// One page.
    Journal(u64),
    Settings,
    /// The id that its replay or level would have.
    Received(Id),
}

#[derive(Clone)]
pub enum Entry {
    Record(Record),
    Draft(Draft),
    Progress(Progress),
    Run(Unfinished),
    Journal(Journal),
    Settings(StoredSettings),
    Received(Received),
}

impl Entry {
    /// Version 1.0 marked the days of the streak in its records and runs. They go to `old_days`.
    pub fn read(code: &Code, old_days: &mut Progress) -> Result<Self, CodeError> {
        let input = &mut code.open(code.kind)?;
        Ok(match code.kind {
            Record::KIND => Self::Record(Record::read(input)?),
            Draft::KIND => Self::Draft(Draft::read(input)?),
            Progress::KIND => Self::Progress(Progress::read(input)?),
            Unfinished::KIND => Self::Run(Unfinished::read(input)?),
            Journal::KIND => Self::Journal(Journal::read(input)?),
            StoredSettings::KIND => Self::Settings(StoredSettings::read(input)?),
            Received::KIND => Self::Received(Received::read(input)?),
            v1::RECORD => Self::Record(v1::record(input, old_days)?),
            v1::DRAFT => Self::Draft(v1::draft(input)?),
            v1::UNFINISHED => Self::Run(v1::unfinished(input, old_days)?),
            v1::SETTINGS => Self::Settings(v1::settings(input)?),
            _ => return Err(CodeError::Newer),
        })
    }

    pub fn code(&self) -> String {
        match self {
            Self::Record(record) => record.code(),
            Self::Draft(draft) => draft.code(),
            Self::Progress(progress) => progress.code(),
            Self::Run(run) => run.code(),
            Self::Journal(journal) => journal.code(),
            Self::Settings(settings) => settings.code(),
            Self::Received(received) => received.code(),
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Record(record) => Record::subject(&record.rules, record.day),
            Self::Draft(draft) => Subject::Draft(draft.version.id),
            Self::Progress(_) => Subject::Progress,
            Self::Run(run) => run.subject(),
            Self::Journal(journal) => Subject::Journal(journal.page),
            Self::Settings(_) => Subject::Settings,
            Self::Received(received) => Subject::Received(received.key()),
        }
    }

    /// Takes in an entry with the same subject. Neither order nor repeats change the result.
    pub fn merge(&mut self, other: &Self) {
        match (self, other) {
            (Self::Record(mine), Self::Record(other)) => mine.merge(other),
            (Self::Progress(mine), Self::Progress(other)) => mine.merge(other),
            (Self::Run(mine), Self::Run(other)) => mine.merge(other),
            (Self::Journal(mine), Self::Journal(other)) => mine.merge(other),
            (Self::Settings(mine), Self::Settings(other)) => mine.merge(other),
            (Self::Received(mine), Self::Received(other)) => mine.merge(other),
            // A version of a draft never changes.
            _ => {}
        }
    }

    pub fn attachments(&self) -> Vec<Id> {
        match self {
            Self::Record(record) => record.replays().map(|(replay, _)| replay).collect(),
            Self::Run(run) => run.ghost.iter().chain(&run.parts).copied().collect(),
            _ => Vec::new(),
        }
    }
}
