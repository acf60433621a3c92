//! Keeping what arrives from other people, and opening it again.

use super::{Challenge, Context, Notice, PlayStart, Route, Target, address};
use crate::app::setup::journey::LevelId;
use crate::app::setup::{Setup, daily};
use crate::app::storage::{Gift, Marks, Received};
use crate::engine::{Run, query_pairs};

/// Keeps the run, result or level that a link or a pasted code led to, unless it is the player's own.
pub fn keep(route: &Route, link: &str, cx: &mut Context) {
    let pairs = query_pairs(link);
    let value = |name| pairs.iter().rfind(|pair| pair.0 == name).map_or("", |pair| &pair.1);
    let gift = match route {
        Route::Replay(replay) => {
            let day = daily::date_of(replay, cx.today());
            cx.storage.marks_of(replay, day).is_none().then(|| Gift::Run((**replay).clone()))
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

/// Leads where its link did.
pub fn reopen(received: &Received, cx: &mut Context) -> Result<Option<Route>, Notice> {
    let name = match &received.gift {
        Gift::Run(_) => "replay",
        Gift::Level(_) => "level",
        &Gift::Claim(ref game, tally) => {
            let (rules, seed, helped) = (game.rules.clone().into(), game.seed, game.helped);
            let target = Target::Claim { rules, seed, tally, helped };
            let by = Some(received.by.clone()).filter(|name| !name.is_empty());
            cx.challenge = Some(Challenge { by, marks: received.marks, target });
            return Ok(Some(Route::play(Setup::same_game(game, cx.today()))));
        }
    };
    let by =
        percent_encoding::utf8_percent_encode(&received.by, percent_encoding::NON_ALPHANUMERIC);
    address::read(&format!("?{name}={}&by={by}&marks={}", received.gift.code(), received.marks), cx)
}
