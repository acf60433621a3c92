//! The screens, and what their controls ask for.

use super::date::Date;
use super::demo::Demo;
use super::editor::{Editor, EditorAction};
use super::loading::Loading;
use super::plan::Plan;
use super::play::{Play, PlayAction};
use super::rule_change::RuleChange;
use super::share::Share;
use super::storage::{Backup, Id, Setting};
use super::viewer::{Viewer, ViewerAction};

pub enum Screen {
    Home(Box<Demo>),
    Menu(Menu),
    /// The record for this plan's game.
    Record(Box<Plan>),
    Share(Box<Share>),
    Confirm(Question),
    Editor(Box<Editor>),
    Loading(Box<Loading>),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
}

/// A screen that holds next to nothing of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Rules,
    Versus,
    Levels,
    /// With the chosen day.
    Daily(Date),
    /// With how many are listed.
    Records(usize),
    Import,
    Settings,
    /// With the slot that waits for a key.
    Keys(Option<usize>),
}

/// What cannot be undone, and so is asked first.
pub enum Question {
    /// The one whose screen lies beneath.
    DeleteRecord,
    DeleteRun(Id),
    DeleteDraft(Id),
    DeleteHistory,
    /// Only some of it can be read.
    Restore(Box<Backup>),
}

impl Screen {
    /// Whether opening this screen closes `other`, with all that was opened from it. That keeps
    /// the way back short, and one run open at most.
    pub fn replaces(&self, other: &Self) -> bool {
        use std::mem::discriminant;
        match (self, other) {
            (Self::Menu(menu), Self::Menu(other)) => discriminant(menu) == discriminant(other),
            // Trying the level would otherwise close this run, and the editor above it.
            (Self::Editor(_), other) if other.shows_a_run() => true,
            _ => discriminant(self) == discriminant(other),
        }
    }

    pub fn shows_a_run(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Loading(_) | Self::Viewer(_))
    }
}

/// Where a screen leads.
pub enum Next {
    Stay,
    Back,
    Open(Screen),
    /// To a run: the unfinished one under this plan, or else a new one.
    Start(Box<Plan>),
    Resume(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// About storage. It stays until it is dismissed.
    Warning,
    /// About the last action. Any other action clears it.
    Notice,
}

/// What a control does. A field's value arrives beside its action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Back,
    Open(Menu),
    Dismiss(Message),
    FullScreen,

    Play,
    WatchPilot,
    PlayVersus,
    PlayDaily(Date),
    ChooseDay(Date),
    ShareDay(Date),
    PlayLevel(usize),
    PlayDraft(Id),
    Resume(Id),

    Rule(RuleChange),
    Set(Setting, Option<u32>),
    SetColour(Setting),
    ResetColours,
    Rebind(usize),
    ResetKeys,

    /// By its place in the list of records.
    OpenRecord(usize),
    MoreRecords,
    WatchReplay(Id),
    RaceReplay(Id),
    NewDraft,
    EditDraft(Id),

    DeleteRecord,
    DeleteRun(Id),
    DeleteDraft(Id),
    DeleteHistory,
    Confirm,

    Backup,
    Import,
    /// By its place among the texts that are shared.
    Copy(usize),
    ShowLongTexts,
    Send,
    Download,

    Run(PlayAction),
    Viewer(ViewerAction),
    Editor(EditorAction),
}
