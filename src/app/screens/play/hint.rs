//! A hint: the autopilot's route or, in a puzzle, the solver's next few steps.

use super::Play;
use crate::app::game_loop::{Source, WAITING_EFFORT};
use crate::app::setup::is_puzzle;
use crate::app::shell::Context;
use crate::app::ui::words;
use crate::engine::solver::{Limits, Solver, Verdict};
use crate::engine::{Cell, Dir, Playback, Replay, Text, text};
use crate::pilot::{Pilot, Skill};

/// More would give the puzzle away.
const STEPS_SHOWN: usize = 4;

const DEAD_END: Text =
    text!("There is no way to win from here. Undo some steps.", "从这里已经走不通了，撤销几步吧。");

#[derive(Default)]
pub struct Hint {
    /// From the cell after the head.
    pub route: Vec<Cell>,
    search: Option<Box<Solver>>,
}

impl Hint {
    pub fn is_on_its_way(&self) -> bool {
        self.search.is_some()
    }

    /// Keeps what is left of the route, if the head has followed it.
    pub fn follow(&mut self, head: Cell) {
        let rest = self.route.strip_prefix(&[head]).unwrap_or_default();
        *self = Self { route: rest.to_vec(), search: None };
    }
}

impl Play {
    /// Whether it takes thought that the autopilot lacks.
    pub fn is_puzzle(&self) -> bool {
        self.is_turn_based() && is_puzzle(&self.setup.rules)
    }

    pub fn give_hint(&mut self, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        self.player.source.run.mark_helped();
        self.save(cx);
        if self.is_puzzle() {
            let search = Solver::carrying_on(self.run().clone(), Limits::PAGE);
            self.hint = Hint { route: Vec::new(), search: Some(Box::new(search)) };
        } else {
            self.ask_the_pilot(cx);
        }
    }

    /// Does a frame's share of the search, and says whether that was the last.
    pub fn search_for_hint(&mut self, cx: &mut Context) -> bool {
        let Some(verdict) = self.hint.search.as_mut().and_then(|it| it.work(WAITING_EFFORT)) else {
            return false;
        };
        self.hint.search = None;
        match verdict {
            Verdict::Solved(win) => self.show_the_way(&win, cx),
            Verdict::Impossible => cx.tell(DEAD_END),
            Verdict::GaveUp => self.ask_the_pilot(cx),
        }
        true
    }

    fn show_the_way(&mut self, win: &Replay, cx: &mut Context) {
        let (mut playback, mut dirs) = (Playback::new(win), Vec::new());
        playback.run_to(win, self.game().steps(), usize::MAX);
        while dirs.len() < STEPS_SHOWN && !playback.is_at_end(win) {
            let heading = playback.game().board().snakes[0].heading;
            dirs.push(playback.next_turns(win)[0].unwrap_or(heading));
            playback.step(win);
            self.hint.route.push(playback.game().board().snakes[0].head());
        }
        self.say_hint(&dirs, cx);
    }

    fn ask_the_pilot(&mut self, cx: &mut Context) {
        let (mut pilot, game) = (Pilot::new(Skill::Best), self.player.source.game());
        let dir = pilot.choose(&game.sight(), 0);
        self.hint.route = pilot.route().to_vec();
        if self.hint.route.is_empty() {
            self.hint.route.extend(game.board().next(game.board().snakes[0].head(), dir));
        }
        self.say_hint(&[dir], cx);
    }

    fn say_hint(&self, dirs: &[Dir], cx: &mut Context) {
        let (view, lang) = (self.player.main_scene(cx).orientation(), cx.lang());
        let name = |&dir| words::DIRECTIONS[view.screen_dir(dir) as usize].get(lang);
        let names = dirs.iter().map(name).collect::<Vec<_>>().join(text!(", ", "、").get(lang));
        cx.announce(text!("Hint: {0}", "提示：{0}").fill(lang, &[&names]));
    }
}
