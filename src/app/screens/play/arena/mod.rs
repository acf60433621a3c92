//! A run in the arena. The board fills the screen, and all else lies over it.

mod news;
pub mod result;

use maud::{Markup, html};

use super::{Action, Phase, Play, boost, progress, ready};
use crate::app::setup::{Arena, names};
use crate::app::shell::{Context, Route};
use crate::app::ui::{Ui, arena, icons, words};
use crate::engine::{Game, Standing, text};

/// The ranking is redrawn as the clock changes, so that it can be read and costs the page little.
const RANKING_MS: u64 = 1000;

/// The ranking as it is on show.
#[derive(Default)]
pub struct Scoreboard {
    standings: Vec<Standing>,
    /// The run's time when it was taken.
    time: u64,
}

impl Scoreboard {
    pub fn of(game: &Game) -> Self {
        Self { standings: game.ranking(), time: game.elapsed() }
    }
}

impl Play {
    pub fn after_arena_step(&mut self, cx: &mut Context) {
        let game = self.player.source.run.game();
        let own_news = news::own(game, cx).filter(|news| news.time == game.elapsed());
        let is_due = game.elapsed() / RANKING_MS != self.scoreboard.time / RANKING_MS;
        if is_due || own_news.is_some() {
            self.scoreboard = Scoreboard::of(game);
        }
        if let Some(news) = own_news.filter(|_| !self.is_piloted()) {
            cx.vibrate(if news.is_crash { 90 } else { 25 });
            cx.announce(format!("{} {}", news.headline, news.detail.unwrap_or_default()));
        }
    }
}

pub fn figures(ui: &Ui<Action>, play: &Play) -> Markup {
    arena::figures(ui, play.game(), 0)
}

/// All that lies over the board, but for the panels and the controls.
pub fn overlay(ui: &Ui<Action>, play: &Play) -> Markup {
    let player = if play.is_piloted() { words::AUTOPILOT } else { text!("You", "我") };
    let last = play.is_over().then(|| Scoreboard::of(play.game()));
    let Scoreboard { standings, time } = last.as_ref().unwrap_or(&play.scoreboard);
    html! {
        div.overlay {
            div #map {}
            div.progress { (progress::claim(ui, play)) }
            (arena::ranking(ui, play.game(), standings, (0, player)))
            div.news { @if play.phase == Phase::Playing { (news::view(ui, play.game(), *time)) } }
        }
    }
}

/// The choices stand beside the first move, not before it: a swipe starts the run as it is.
pub fn ready_card(ui: &Ui<Action>, play: &Play) -> Markup {
    let rules = &play.setup.rules;
    html! {
        div.panel.hint #ready {
            @match Arena::of(rules) {
                Some(chosen) => (arena::choices(ui, chosen, Action::ChooseArena)),
                None => p.soft { (names::details(rules, ui.lang)) },
            }
            p { (ui.say(text!(
                "Cut off the computer's snakes, and eat them!",
                "让电脑蛇一头撞上你，再把它吃光！"
            ))) }
            (boost::hint(ui, &play.setup))
            p.start { (ready::prompt(ui, play)) }
        }
    }
}

pub fn menu_tile(ui: &Ui<Action>) -> Markup {
    ui.open(Route::Arena).tile(icons::SLIDERS, text!("Modes", "换模式"))
}
