//! The code on a card, which opens the challenge.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use crate::app::render::MAX_QR_VERSION;
use crate::app::setup::Date;
use crate::app::shell::{Context, links};
use crate::app::storage::Tally;
use crate::engine::options::Key;
use crate::engine::{Options, Replay, Rules};

/// It holds the fullest link that scans. A game that runs from disk has no address to give.
pub fn code(replay: &Replay, day: Option<Date>, tally: Tally, cx: &Context) -> Option<QrCode> {
    let site = cx.device.site.as_deref()?;
    let game =
        day.map_or_else(|| game_query(&replay.rules, replay.seed), |day| format!("daily={day}"));
    let whole_run = links::to_run(replay, cx)?;
    [whole_run, format!("{site}?{game}{}", links::claim(replay, tally, cx)), site.to_owned()]
        .iter()
        .find_map(|link| encode(link))
}

fn encode(link: &str) -> Option<QrCode> {
    // No code holds more, and a long run's link would be slow to find too long.
    let segment = QrSegment::make_bytes(Some(link.as_bytes()).filter(|link| link.len() < 3000)?);
    let largest = Version::new(MAX_QR_VERSION);
    // It raises the error correction as far as the size that it needs allows.
    QrCode::encode_segments_advanced(&[segment], QrCodeEcc::Low, Version::MIN, largest, None, true)
        .ok()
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
