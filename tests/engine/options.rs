//! Options as people type them.

use tanchishe::engine::options::Key;
use tanchishe::engine::{Lang, Level, Options, Replay, Run};

use crate::rules;

fn refusal(query: &str, lang: Lang) -> String {
    Options::parse(query).and_then(|options| options.rules()).unwrap_err().message(lang)
}

#[test]
fn what_is_meant_is_read() {
    for (typed, clean) in [
        ("SIZE=20X10", "size=20x10"),
        ("size=20×10", "size=20x10"),
        ("size=20*10", "size=20x10"),
        ("size=20%20x%2010", "size=20x10"),
        (" size = 20+x+10 ", "size=20x10"),
        ("ｓｉｚｅ＝２０＊１０＆ｔｉｃｋ＝９０", "size=20x10&tick=90"),
        ("size=%EF%BC%92%EF%BC%90%C3%9710", "size=20x10"),
        ("preset=Neon\u{200B}", "preset=neon"),
        ("twists=Cross，wrap、 dark,", "twists=wrap,cross,dark"),
        ("twists=wrap+cross", "twists=wrap,cross"),
        ("twists=wrap,wrap", "twists=wrap"),
        ("twists= None", ""),
        ("?tick=90&from=timeline&isappinstalled=0#rd", "tick=90"),
        ("tick=90?from=groupmessage", "tick=90"),
        ("size=20x10&amp;tick=90", "size=20x10&tick=90"),
        ("tick=90&preset=pixel", "preset=pixel&tick=90"),
        ("level=First Bite", "level=first-bite"),
        ("level=第一口", "level=first-bite"),
    ] {
        assert_eq!(rules(typed), rules(clean), "{typed}");
    }
}

#[test]
fn an_option_overrides_the_level_and_the_level_the_preset() {
    assert_eq!(rules("tick=90&preset=pixel").tick, 90);
    assert_eq!(rules("preset=grid&twists=none").twists.bits(), 0);
    assert_eq!(rules("preset=pixel&level=first-bite").grid, rules("level=first-bite").grid);
    assert_eq!(Options::parse("level=first-bite&seed=99").unwrap().seed(), Some(99));
}

#[test]
fn a_default_that_overrides_the_level_holds_in_the_replay_too() {
    let level = |header: &str| {
        let text = format!("{header}\n\n.....\n.>...\n.....\n.....");
        Level::parse(text.as_bytes()).unwrap().code()
    };
    for (header, default) in [
        ("serving: feast", "serving=steady"),
        ("pace: turns", "pace=live"),
        ("match: timed", "match=last"),
        ("boost: on", "boost=off"),
    ] {
        let played = rules(&format!("level={}&{default}", level(header)));
        let read = Replay::find(&Run::new(&played, 1).replay().code()).unwrap();
        assert_eq!(read.rules, played, "{default}");
        assert_eq!(played.identity(), rules(&format!("level={}", level(""))).identity());
    }
}

#[test]
fn each_range_holds_to_its_ends() {
    for (name, inside, outside) in [
        ("size", ["4x4", "100x100"], ["3x4", "4x101"]),
        ("tick", ["25", "1000"], ["24", "1001"]),
        ("length", ["1", "127"], ["0", "128"]),
        ("foods", ["1", "500"], ["0", "501"]),
        ("points", ["1", "1000"], ["0", "1001"]),
        ("players", ["1", "24"], ["0", "25"]),
        ("seed", ["0", "4294967295"], ["-1", "4294967296"]),
    ] {
        for value in inside {
            let options = Options::parse(&format!("{name}={value}")).unwrap();
            let key = Key::named(name).unwrap();
            assert_eq!(key.show(options.get(key).unwrap()), value);
            assert!(options.rules().is_ok());
        }
        for value in outside.into_iter().chain(["", "many", "1.5", "99999999999999999999999"]) {
            for lang in [Lang::En, Lang::Zh] {
                assert!(refusal(&format!("{name}={value}"), lang).starts_with(name));
            }
        }
    }
}

#[test]
fn a_refusal_says_what_the_option_takes() {
    for (query, expected) in [
        ("tick=5", "tick cannot be “5”. It takes a whole number from 25 to 1000."),
        ("tail=lose", "tail cannot be “lose”. It takes one of free, solid."),
        ("size=20", "such as 20x20"),
        ("twists=wrap,warp", "wrap, cross, rush"),
        ("twists=,", "wrap, cross, rush"),
        ("size=4x5&length=11", "which here is 10"),
        ("level=nowhere", "first-bite"),
        ("level=first-bite&size=30x30", "size must be"),
        ("level=first-bite&players=2", "a start for each player"),
        ("twists=mirror&players=2", "one player only"),
    ] {
        let message = refusal(query, Lang::En);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_refusal_gives_a_form_its_field_and_range() {
    for (query, key, range) in [
        ("size=200x15", Some(Key::Size), Some(4..=100)),
        ("tick=5", Some(Key::Tick), Some(25..=1000)),
        ("size=4x5&length=11", Some(Key::Length), Some(1..=10)),
        ("tail=lose", Some(Key::Tail), None),
        ("twists=mirror&players=2", Some(Key::Twists), None),
        ("level=nowhere", None, None),
    ] {
        let error = Options::parse(query).and_then(|options| options.rules()).unwrap_err();
        assert_eq!((error.key(), error.range()), (key, range), "{query}");
    }
}

#[test]
fn a_refusal_is_short_and_safe_to_print() {
    let message = refusal(&format!("tick=%1B[2J{}", "{0}".repeat(100_000)), Lang::En);
    assert!(message.len() < 200 && !message.contains('\u{1B}'), "{message}");
}

#[test]
fn rules_that_play_alike_share_a_best_score() {
    let identity = |query| rules(query).identity();
    assert_eq!(identity("seed=1"), identity("size=17x15&tick=135"));
    assert_eq!(identity("preset=neon&size=17x15&tick=135"), identity(""));
    assert_ne!(identity("preset=neon"), identity("size=28x17&tick=200"), "the starts differ");
    assert_ne!(identity("foods=2"), identity(""));
}
