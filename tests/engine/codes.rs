//! Replay codes: there and back, in bad repair, and at their limits.

use proptest::prelude::*;
use tanchishe::engine::code::{Code, CodeError, Kind, MAX_BYTES, Reader, Writer, checksum};
use tanchishe::engine::{Dir, MAX_STEPS, Outcome, Playback, Replay, Run};
use tanchishe::pilot::Skill;

use crate::{fly, played_back, rules, seeded};

fn sample() -> Replay {
    fly(&rules(""), 5, &[Skill::Fair], |_, game| game.steps() < 300).replay().clone()
}

/// A code for a snake that cannot die, with these steps and turns.
fn forged(steps: u64, turns: &str) -> String {
    let mut out = Writer::default();
    rules("size=100x100&twists=wrap,cross").write(&mut out);
    [1, 0, steps].into_iter().for_each(|number| out.number(number));
    out.numbers(turns);
    out.seal(Replay::KIND)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn numbers_and_text_come_back(numbers in prop::collection::vec(0..1_u64 << 58, 0..9), text: String) {
        let mut out = Writer::default();
        numbers.iter().for_each(|&number| out.number(number));
        out.text(&text);
        let code = Code::find(&out.seal(Kind(b'T'))).unwrap();
        let mut input = code.open(Kind(b'T')).unwrap();
        for number in numbers {
            prop_assert_eq!(input.number(), Ok(number));
        }
        prop_assert_eq!(input.text(), Ok(text));
        prop_assert!(input.is_done());
    }

    #[test]
    fn any_keys_at_all_replay_exactly(seed: u32, players in 1..=4, helped: bool, keys: Vec<[u8; 4]>) {
        let mut run = Run::new(&rules(&format!("twists=wrap,cross,poison&players={players}")), seed);
        for keys in keys {
            run.step(keys.map(|key| Dir::ALL.get(usize::from(key % 8)).copied()));
        }
        if helped {
            run.mark_helped();
        }
        let replay = Replay::find(&run.replay().code()).unwrap();
        prop_assert_eq!(&replay, run.replay());
        prop_assert_eq!(played_back(&replay).state(), run.game().state());
    }
}

#[test]
fn a_code_is_letters_and_digits_at_about_a_byte_a_turn() {
    let replay = sample();
    assert!(replay.code().bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let turns = replay.turns().bytes().filter(u8::is_ascii_alphabetic).count();
    assert!(turns > 30 && replay.turns().len() * 10 < turns * 12, "{}", replay.turns());
}

#[test]
fn a_resumed_run_goes_on_as_if_it_had_never_stopped() {
    let mut run = fly(&rules("twists=wrap,cross"), 5, &[Skill::Fair], |_, game| game.steps() < 99);
    let saved = Replay::find(&run.replay().code()).unwrap();
    let mut resumed = Run::resume(saved.clone(), Playback::new(&saved));
    for turn in [None, Some(Dir::Up), Some(Dir::Left), None, Some(Dir::Down)] {
        run.go(turn);
        resumed.go(turn);
    }
    assert_eq!(resumed.replay().code(), run.replay().code());
}

#[test]
fn a_code_is_found_whatever_a_chat_app_does_to_its_link() {
    let (replay, code) = (sample(), sample().code());
    let (front, back) = code.split_at(40);
    let wide: String = code.chars().filter_map(|c| char::from_u32(c as u32 + 0xFEE0)).collect();
    for text in [
        format!("https://example.org/snake/?replay={code}&from=singlemessage&isappinstalled=0"),
        format!("https://example.org/#replay={code}&share_source=copy"),
        format!("https://example.org/go?to=https%3A%2F%2Fexample.org%2F%3Freplay%3D{code}%26x%3D1"),
        format!("来挑战我！{code}。复制打开"),
        format!("[my run](https://example.org/?replay={code})."),
        format!("My SNK code, from SNKR: \"{code}\"beat it"),
        format!("{code}please"),
        format!("\u{FEFF}{front}\r\n  {back}\r\n"),
        format!("{front}\u{200B}\u{AD}{back}"),
        format!("{front}… no, this one: {code}"),
        wide,
    ] {
        assert_eq!(Replay::find(&text).as_ref(), Ok(&replay), "{text}");
    }
}

#[test]
fn a_code_is_found_however_its_lines_were_broken() {
    let (replay, link) = (sample(), format!("https://example.org/?replay={}", sample().code()));
    let lines: Vec<_> =
        link.as_bytes().chunks(29).map(|line| str::from_utf8(line).unwrap()).collect();
    for joint in [
        "\n> ",
        "\r\n>> ",
        "\n> > ",
        "%0A",
        "%0d%0a",
        "%20",
        "%0A%3E%20",
        "<br>",
        "<BR />\n",
        "%3Cbr%3E",
        "</div><div>",
        "<br>&gt;&nbsp;",
        "=\r\n",
        "\\n",
    ] {
        let text = lines.join(joint);
        assert_eq!(Replay::find(&text).as_ref(), Ok(&replay), "{text}");
        assert_eq!(Replay::find(&text[..text.len() - 1]), Err(CodeError::Cut), "{text}");
    }
}

#[test]
fn every_cut_is_called_a_cut() {
    let code = sample().code();
    for end in 3..code.len() {
        for after in ["", "…", "&from=timeline", &" and some more words".repeat(20)] {
            let error = Replay::find(&format!("{}{after}", &code[..end])).unwrap_err();
            // Words that follow half a header can pass for the rest of one.
            assert!(error == CodeError::Cut || (end < 9 && after.len() > 20), "{end}: {error}");
        }
    }
}

#[test]
fn every_changed_character_is_called_damage() {
    let code = sample().code();
    for place in 3..code.len() {
        for other in ["a", "Q", "7"].into_iter().filter(|&other| other != &code[place..=place]) {
            let damaged = format!("{}{other}{}", &code[..place], &code[place + 1..]);
            assert_eq!(Replay::find(&damaged), Err(CodeError::Damaged), "{damaged}");
        }
    }
}

#[test]
fn what_a_later_version_could_write_is_called_newer() {
    let sealed = |numbers: &[u64]| {
        let mut out = Writer::default();
        numbers.iter().for_each(|&number| out.number(number));
        out.seal(Replay::KIND)
    };
    let envelope = format!("SNKRcaa{}", checksum("SNKRcaa"));
    let [rules, option, twist, preset] =
        [&[2][..], &[1, 1 << 30, 0], &[1, 1 << 8, 1 << 30], &[1, 1, 50]].map(sealed);
    for code in [envelope, rules, option, twist, preset] {
        assert_eq!(Replay::find(&code), Err(CodeError::Newer), "{code}");
    }
}

#[test]
fn other_things_are_not_replays() {
    assert_eq!(Replay::find("hello"), Err(CodeError::Missing));
    let level = rules("level=first-bite").level.unwrap().code();
    assert_eq!(Replay::find(&level), Err(CodeError::WrongKind));
    assert_eq!(Reader(&"9".repeat(40)).number(), Err(CodeError::Damaged));
}

#[test]
fn turns_must_come_in_order_and_before_the_end() {
    assert!(Replay::find(&forged(2, "ah")).is_ok());
    assert_eq!(Replay::find(&forged(1, "ah")), Err(CodeError::Damaged));
    assert_eq!(Replay::find(&forged(2, "ad")), Err(CodeError::Damaged));
}

#[test]
fn ten_million_steps_are_the_limit() {
    let replay = Replay::find(&forged(MAX_STEPS.into(), "")).unwrap();
    assert_eq!(played_back(&replay).outcome(), Some(Outcome::Limit));
    assert_eq!(Replay::find(&forged(u64::from(MAX_STEPS) + 1, "")), Err(CodeError::TooManySteps));
}

#[test]
fn eight_megabytes_are_the_limit() {
    let of_length = |length| {
        let overhead = forged(MAX_STEPS.into(), &"e".repeat(7_000_000)).len() - 7_000_000;
        forged(MAX_STEPS.into(), &"e".repeat(length - overhead))
    };
    assert_eq!(of_length(MAX_BYTES).len(), MAX_BYTES);
    assert!(Replay::find(&of_length(MAX_BYTES)).is_ok());
    assert_eq!(Replay::find(&of_length(MAX_BYTES + 1)).err(), Some(CodeError::TooLarge));
}

#[test]
fn a_run_ends_before_its_replay_is_too_large_to_open() {
    let mut run = Run::new(&rules("size=100x100&twists=wrap,cross"), 1);
    while run.game().outcome().is_none() {
        run.go(Some(run.game().board().snakes[0].heading.clockwise()));
    }
    assert_eq!((run.game().outcome(), run.game().steps()), (Some(Outcome::Limit), 7_000_000));
    assert!(Replay::find(&run.replay().code()).is_ok_and(|replay| replay == *run.replay()));
}

#[test]
fn playing_stops_when_its_effort_is_spent() {
    let replay = Replay::find(&forged(MAX_STEPS.into(), "")).unwrap();
    let mut playback = Playback::new(&replay);
    assert_eq!(playback.run_to(&replay, MAX_STEPS, 1000), 0);
    assert!((1..=1000).contains(&playback.game().steps()));
}

#[test]
fn a_text_of_false_starts_is_given_up_on() {
    let header = &forged(9, &"e".repeat(500_000))[..12];
    assert!(Code::find_all(&header.repeat(100_000)).count() < 20);
}
