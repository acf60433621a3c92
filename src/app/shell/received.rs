//! Keeping what arrives from other people, and opening it again.

use std::rc::Rc;

use super::{Challenge, Context, Notice, PlayStart, Route, Target, address};
use crate::app::setup::journey::LevelId;
use crate::app::setup::{Setup, daily, is_puzzle};
use crate::app::storage::{Gift, Marks, Received};
use crate::engine::{Replay, Run, query_pairs};

/// Makes a run the challenge, and gives where it opens. Playing a puzzle's run would give its
/// solution away, so that opens on the unsolved board.
pub fn open_run(replay: Replay, link: &str, cx: &mut Context) -> Route {
    let replay = Rc::new(replay);
    cx.challenge = Some(Challenge::new(link, Target::Run(replay.clone())));
    match is_puzzle(&replay.rules) && cx.embedded.is_none() {
        true => Route::play(Setup::race(replay, cx.today())),
        false => Route::Replay(replay),
    }
}

/// The run that a route from [`open_run`] holds.
pub fn run_of(route: &Route) -> Option<&Replay> {
    match route {
        Route::Replay(replay) => Some(replay),
        Route::Play(start) if let PlayStart::Game(setup) = &**start => setup.ghost.as_deref(),
        _ => None,
    }
}

/// Keeps the run, result or level that a link or a pasted code led to, unless it is the player's own.
pub fn keep(route: &Route, link: &str, cx: &mut Context) {
    let pairs = query_pairs(link);
    let value = |name| pairs.iter().rfind(|pair| pair.0 == name).map_or("", |pair| &pair.1);
    let gift = match route {
        _ if let Some(replay) = run_of(route) => {
            let day = daily::date_of(replay, cx.today());
            cx.storage.marks_of(replay, day).is_none().then(|| Gift::Run(replay.clone()))
        }
        Route::Play(start) => match &**start {
            PlayStart::Game(setup) if !value("beat").is_empty() => {
                claim_from_elsewhere(setup, cx).or_else(|| level_from_elsewhere(setup, cx))
            }
            PlayStart::Game(setup) => level_from_elsewhere(setup, cx),
            _ => None,
        },
        _ => None,
    };
    // A board that another page embeds was not sent to anyone.
    if let Some(gift) = gift.filter(|_| value("embed") != "on") {
        cx.storage.keep_received(gift, value("by"), Marks::parse(value("marks")));
    }
}

fn claim_from_elsewhere(setup: &Setup, cx: &Context) -> Option<Gift> {
    let challenge = cx.challenge.as_ref()?;
    let Target::Claim { tally, helped, .. } = challenge.target else { return None };
    let mut game = Run::new(&setup.rules, setup.seed?).replay().clone();
    game.helped = helped;
    let is_own = challenge.by.clone().unwrap_or_default() == cx.storage.settings.name()
        && cx.storage.best(&setup.rules, setup.day) == Some(tally.score);
    (challenge.is_tried_by(&game) && !is_own).then_some(Gift::Claim(game, tally))
}

fn level_from_elsewhere(setup: &Setup, cx: &Context) -> Option<Gift> {
    let level = setup.rules.level.as_deref()?;
    let is_foreign = LevelId::of(&setup.rules).is_none() && cx.storage.open_draft(level).is_new();
    is_foreign.then(|| Setup::level(level.clone()).ok()).flatten().map(|it| Gift::Level(it.rules))
}

/// Brings back the challenge that a saved run had taken up. A reload forgets it, and so does
/// opening another.
pub fn recall(replay: &Replay, ghost: Option<&Replay>, cx: &mut Context) {
    let fits = |challenge: &Challenge| challenge.is_taken_up_by(replay, ghost);
    let kept = cx.storage.received().into_iter().filter_map(Challenge::kept).find(fits);
    if kept.is_some() && !cx.challenge.as_ref().is_some_and(fits) {
        cx.challenge = kept;
    }
}

/// Leads where its link did.
pub fn reopen(received: &Received, cx: &mut Context) -> Result<Option<Route>, Notice> {
    let name = match &received.gift {
        Gift::Run(_) => "replay",
        Gift::Level(_) => "level",
        Gift::Claim(game, _) => {
            cx.challenge = Challenge::kept(received);
            return Ok(Some(Route::play(Setup::same_game(game, cx.today()))));
        }
    };
    let by =
        percent_encoding::utf8_percent_encode(&received.by, percent_encoding::NON_ALPHANUMERIC);
    address::read(&format!("?{name}={}&by={by}&marks={}", received.gift.code(), received.marks), cx)
}
