//! How one screen asks for another: by a plain value, so that no two import each other.

use std::rc::Rc;

use crate::app::setup::{Date, Setup};
use crate::app::storage::{Backup, Id, Saver};
use crate::engine::{Level, Replay, Run};

/// Where an action leads.
pub enum Next {
    Stay,
    Back,
    Open(Route),
    /// Opens a screen in place of the present one.
    Replace(Route),
}

pub enum Route {
    Home,
    Options,
    Versus,
    Daily,
    Levels,
    Editor(EditorStart),
    Play(Box<PlayStart>),
    Replay(Rc<Replay>),
    Records,
    /// The record for this game.
    Record(Box<Setup>),
    Settings,
    Keys,
    Share(Shareable),
    Import,
    /// Asks before restoring.
    Restore(Backup),
    /// Asks before deleting.
    Confirm(Deletion),
}

pub enum PlayStart {
    /// The unfinished run of this game, or else a new one.
    Game(Setup),
    Saved(Id),
    /// A saved run that has been played through to where it stopped.
    Loaded(Setup, Box<Run>, Saver),
}

pub enum EditorStart {
    Blank,
    Draft(Id),
    CopyOf(Box<Level>),
}

pub enum Shareable {
    /// With its date and score, if it is a finished daily game.
    Run(Rc<Replay>, Option<(Date, u64)>),
    /// A day's best result.
    Day(Date),
    Level(Box<Level>),
    Backup,
}

pub enum Deletion {
    Record(Box<Setup>),
    Run(Id),
    Draft(Id),
    History,
}

impl Route {
    pub fn play(setup: Setup) -> Self {
        Self::Play(Box::new(PlayStart::Game(setup)))
    }

    pub fn resume(id: Id) -> Self {
        Self::Play(Box::new(PlayStart::Saved(id)))
    }
}
