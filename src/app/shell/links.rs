//! Links that the game hands out. One that runs from disk has no address, and so no links.

use maud::html;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Context;
use crate::app::setup::{Date, daily};
use crate::app::storage::{Gift, Marks, Tally};
use crate::engine::code::link;
use crate::engine::options::Key;
use crate::engine::{Options, Replay, Rules};

/// The link that opens a run as a challenge.
pub fn to_run(replay: &Replay, cx: &Context) -> Option<String> {
    Some(link(cx.device.site.as_ref()?, "replay", &(replay.code() + &credits(replay, cx))))
}

/// The link that opens a day's game with the player's score to beat. From disk it is a bare query.
pub fn to_day(day: Date, score: u64, cx: &Context) -> String {
    let site = cx.device.site.as_deref().unwrap_or_default();
    link(site, "daily", &format!("{day}&beat={score}{}", by(&cx.storage.settings.name())))
}

/// The link that stands in for a run too long to go in one: the same game, and its result to beat.
pub fn to_claim(replay: &Replay, day: Option<Date>, tally: Tally, cx: &Context) -> Option<String> {
    let site = cx.device.site.as_ref()?;
    let game =
        day.map_or_else(|| game_query(&replay.rules, replay.seed), |day| format!("daily={day}"));
    let name = if tally.is_finished { "finish" } else { "time" };
    let time = tally.time.map(|ms| format!("&{name}={ms}")).unwrap_or_default();
    let helped = if replay.helped { "&helped=on" } else { "" };
    Some(format!("{site}?{game}&beat={}{time}{helped}{}", tally.score, credits(replay, cx)))
}

/// Those that the player's own run has, or else those that came in its link.
pub fn marks_of(replay: &Replay, cx: &Context) -> Marks {
    let sent = || Some(sent_with(replay, cx)?.1);
    own_marks(replay, cx).or_else(sent).unwrap_or_default()
}

/// Whether a run came from someone else, and so keeps their name.
pub fn is_foreign(replay: &Replay, cx: &Context) -> bool {
    sent_with(replay, cx).is_some()
}

fn own_marks(replay: &Replay, cx: &Context) -> Option<Marks> {
    cx.storage.marks_of(replay, daily::date_of(replay, cx.today()))
}

/// The name, which may be empty, and the marks that came with someone else's run.
fn sent_with<'a>(replay: &Replay, cx: &'a Context) -> Option<(&'a str, Marks)> {
    let challenge = cx.challenge.as_ref().filter(|it| it.is_run(replay));
    let latest = challenge.map(|it| (it.by.as_deref().unwrap_or_default(), it.marks));
    let earlier = || {
        let mut kept = cx.storage.received().into_iter();
        let received = kept.find(|it| matches!(&it.gift, Gift::Run(run) if run == replay))?;
        Some((received.by.as_str(), received.marks))
    };
    latest.or_else(earlier).filter(|_| own_marks(replay, cx).is_none())
}

/// The end of a link that says who played a run, and how.
fn credits(replay: &Replay, cx: &Context) -> String {
    let own_name = cx.storage.settings.name();
    let by = by(sent_with(replay, cx).map_or(&own_name, |(name, _)| name));
    let marks = marks_of(replay, cx);
    if marks.is_clean() { by } else { format!("{by}&marks={marks}") }
}

fn by(name: &str) -> String {
    match name {
        "" => String::new(),
        name => format!("&by={}", utf8_percent_encode(name, NON_ALPHANUMERIC)),
    }
}

/// The HTML that shows a link's game in another page.
pub fn iframe(link: &str, title: &str) -> String {
    let frame =
        html! { iframe src={ (link) "&embed=on" } title=(title) width="380" height="320" {} };
    frame.into_string()
}

/// The rules and the seed, without what the preset or the level gives anyway.
fn game_query(rules: &Rules, seed: u32) -> String {
    let (options, level) = (rules.options(), rules.level.as_ref());
    let mut base = Options::default();
    base.level.clone_from(&options.level);
    let mut pairs = Vec::from_iter(level.map(|level| format!("level={}", level.code())));
    // The preset comes first, since it decides what the others are compared with.
    for key in [Key::Preset].into_iter().chain(Key::ALL) {
        let value = if key == Key::Seed { Some(seed) } else { options.get(key) };
        if let Some(value) = value.filter(|&value| base.resolved().get(key) != Some(value)) {
            base.put(key, Some(value));
            pairs.push(format!("{}={}", key.name(), key.show(value)));
        }
    }
    pairs.join("&")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_link_gives_the_same_rules_and_seed() {
        for query in [
            "",
            "preset=neon",
            "preset=tall&tick=90&twists=wrap,walls",
            "preset=arcade&size=9x30&foods=4&length=5&points=3",
            "players=3&size=21x17",
            "preset=arena&match=endless&rivals=best",
            "level=courtyard",
            "level=night-raid&tick=100",
        ] {
            let rules = Options::parse(query).unwrap().rules().unwrap();
            let read = Options::parse(&game_query(&rules, 77)).unwrap();
            assert_eq!(read.seed(), Some(77), "{query}");
            assert_eq!(read.rules().unwrap().identity(), rules.identity(), "{query}");
        }
    }
}
