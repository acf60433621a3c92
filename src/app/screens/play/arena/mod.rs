//! A run in the arena. The board fills the screen, and all else lies over it.

pub mod result;

use maud::{Markup, html};

use super::{Action, Ending, Phase, Play, boost, news, ready, rival};
use crate::app::setup::{Arena, names};
use crate::app::shell::{Context, Route};
use crate::app::ui::{Ui, arena, icons, words};
use crate::engine::{Game, Match, Standing, Text, text};

/// The ranking is redrawn only as the top bar's figures change, so that it can be read, agrees
/// with them, and costs the page little.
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
        let shown = self.scoreboard.standings.iter().find(|standing| standing.seat == 0);
        let has_new_length = shown.is_none_or(|it| it.length != game.standing(0).length);
        if is_due || has_new_length || own_news.is_some() {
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
            div.progress { (rival::pill(ui, play)) }
            // The tallest panels would cut through it, and leave it nothing to add.
            @if !matches!(play.phase, Phase::Ready | Phase::Over(Ending { is_shown: true, .. })) {
                (arena::ranking(ui, play.game(), standings, (0, player)))
            }
            div.news { @if play.phase == Phase::Playing { (news::in_the_arena(ui, play.game(), *time)) } }
        }
    }
}

/// The choices stand beside the first move, not before it: a swipe starts the run as it is.
pub fn ready_card(ui: &Ui<Action>, play: &Play) -> Markup {
    let rules = &play.setup.rules;
    html! {
        div.panel.hint #ready {
            // Another choice would be another board, with no friend's length to beat.
            @match Arena::of(rules).filter(|_| play.challenge(ui.cx).is_none()) {
                Some(chosen) => (arena::choices(ui, chosen, Action::ChooseArena)),
                None => p.soft { (names::details(rules, ui.lang)) },
            }
            p { (ui.say(what_decides(rules.match_kind))) }
            p { (ui.say(text!("Cut off the computer's snakes, and eat them!", "拦住电脑蛇，它一撞就变成食物。"))) }
            (boost::hint(ui, &play.setup))
            p.start { (ready::prompt(ui, play)) }
        }
    }
}

fn what_decides(kind: Match) -> Text {
    match kind {
        Match::Timed => {
            text!(
                "Longest at the end wins. A crash costs your length.",
                "最后谁最长谁赢，撞了要从头长起。"
            )
        }
        Match::Endless => text!("One life. Grow as long as you can.", "只有一条命，看你能长多长。"),
        Match::Last => arena::explain(kind),
    }
}

pub fn menu_tile(ui: &Ui<Action>) -> Markup {
    ui.open(Route::Arena).tile(icons::SLIDERS, text!("Modes", "换模式"))
}
