//! How one screen asks for another: by a plain value, so that no two import each other.

use std::rc::Rc;

use crate::app::setup::{Date, Setup};
use crate::app::storage::{Backup, Saver};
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
    Arena,
    /// Asks before starting this match again.
    NewMatch(Box<Setup>),
    Daily,
    Levels,
    Editor(EditorStart),
    Play(Box<PlayStart>),
    Replay(Rc<Replay>),
    Records,
    /// The record for this game.
    Record(Box<Setup>),
    Collection(Shelf),
    Settings,
    Keys,
    Share(Shareable),
    /// A picture of the run's end.
    Card(Rc<Replay>),
    /// A moving picture of the seconds that lead up to a step. In an arena it follows a seat.
    Clip(Rc<Replay>, u32, usize),
    Import,
    /// Asks before restoring.
    Restore(Box<Backup>),
    /// Asks before deleting.
    Confirm(Deletion),
}

pub enum PlayStart {
    /// The unfinished run of this game, or else a new one.
    Game(Setup),
    /// A new run of this game, in place of the unfinished one.
    Afresh(Setup),
    Saved(u64),
    /// A saved run that has been played through to where it stopped.
    Loaded(Setup, Box<Run>, Box<Saver>),
}

pub enum EditorStart {
    Blank,
    BlankPuzzle,
    Draft(u64),
    /// The draft that holds this level, or else a copy.
    CopyOf(Box<Level>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Snakes,
    Foods,
    Worlds,
    Achievements,
    Figures,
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
    Run(u64),
    Draft(u64),
    History,
}

impl Route {
    pub fn play(setup: Setup) -> Self {
        Self::Play(Box::new(PlayStart::Game(setup)))
    }

    pub fn resume(key: u64) -> Self {
        Self::Play(Box::new(PlayStart::Saved(key)))
    }
}
