//! What is wrong with a level, in the editor's words.

use super::upkeep::{is_match, misfit};
use crate::app::setup::Setup;
use crate::app::shell::Notice;
use crate::engine::level::{Flaw, LevelError};
use crate::engine::{Aim, Cell, Game, Level, Text, text};

const NO_START: Text = text!("The level has no start yet.", "还没有起点，请先放一个。");
const IDLE_EXIT: Text = text!("With rivals, the exit never opens.", "有对手时，出口不会打开。");
const MEND_RULES: Text = text!("{0} Mend it under Rules.", "{0}请到“规则”里修正。");

#[derive(Default)]
pub struct Review {
    /// Why the level cannot be played, or else why it cannot be won as it seems to ask.
    pub problem: Option<Notice>,
    pub at_fault: Option<Cell>,
    /// The floor that no snake can reach.
    pub cut_off: Vec<Cell>,
    /// None while it cannot be played.
    pub aim: Option<Aim>,
}

impl Review {
    pub fn of(level: &Level) -> Self {
        if let Err(error) = level.check() {
            return Self::of_flaw(error);
        }
        let Ok(Setup { rules, seed, .. }) = Setup::level(level.clone()) else {
            let problem = misfit(level)
                .map(|error| Notice::new(|lang| MEND_RULES.fill(lang, &[&error.message(lang)])));
            return Self { problem, ..Self::default() };
        };
        let (game, hindrance) = (Game::new(&rules, seed.unwrap_or(0)), rules.hindrance());
        let idle_exit = (is_match(level) && level.has_exit()).then(|| IDLE_EXIT.into());
        Self {
            problem: hindrance
                .as_ref()
                .map(|it| Notice::new(|lang| it.message(lang)))
                .or(idle_exit),
            at_fault: hindrance.and_then(|it| it.cell),
            cut_off: level.grid.cells().filter(|&cell| game.board().is_cut_off(cell)).collect(),
            aim: Some(rules.aim()),
        }
    }

    fn of_flaw(LevelError { line, column, flaw }: LevelError) -> Self {
        if flaw == Flaw::NoStart {
            return Self { problem: Some(NO_START.into()), ..Self::default() };
        }
        Self {
            problem: Some(Notice::new(|lang| flaw.message(lang))),
            at_fault: Some(Cell::new(column as u8 - 1, line as u8 - 1)),
            ..Self::default()
        }
    }
}
