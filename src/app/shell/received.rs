//! Keeping what arrives from other people, and opening it again.

use super::{Context, Notice, PlayStart, Route, address};
use crate::app::setup::{Setup, daily};
use crate::app::storage::{Gift, Marks, Received};
use crate::engine::query_pairs;

/// Keeps the run or level that a link or a pasted code led to, unless it is the player's own.
pub fn keep(route: &Route, link: &str, cx: &mut Context) {
    let gift = match route {
        Route::Replay(replay) => {
            let day = daily::date_of(replay, cx.today());
            cx.storage.marks_of(replay, day).is_none().then(|| Gift::Run((**replay).clone()))
        }
        Route::Play(start) => match &**start {
            PlayStart::Game(setup) => level_from_elsewhere(setup, cx),
            _ => None,
        },
        _ => None,
    };
    let pairs = query_pairs(link);
    let value = |name| pairs.iter().rfind(|pair| pair.0 == name).map_or("", |pair| &pair.1);
    // A board that another page embeds was not sent to anyone.
    if let Some(gift) = gift.filter(|_| value("embed") != "on") {
        cx.storage.keep_received(gift, value("by"), Marks::parse(value("marks")));
    }
}

fn level_from_elsewhere(setup: &Setup, cx: &Context) -> Option<Gift> {
    let level = setup.rules.level.as_deref()?;
    let is_foreign = setup.built_in_level().is_none() && cx.storage.open_draft(level).is_new();
    is_foreign.then(|| Setup::level(level.clone()).ok()).flatten().map(|it| Gift::Level(it.rules))
}

/// Leads where its link did.
pub fn reopen(received: &Received, cx: &mut Context) -> Result<Option<Route>, Notice> {
    let name = if matches!(received.gift, Gift::Run(_)) { "replay" } else { "level" };
    let by =
        percent_encoding::utf8_percent_encode(&received.by, percent_encoding::NON_ALPHANUMERIC);
    address::read(&format!("?{name}={}&by={by}&marks={}", received.gift.code(), received.marks), cx)
}
