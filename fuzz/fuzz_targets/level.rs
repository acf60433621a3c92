//! A level, as a file and as the body of a code.

#![no_main]

use tanchishe::engine::code::Code;
use tanchishe::engine::solver::{Limits, Solver, Verdict};
use tanchishe::engine::{Level, Pace, Rules};
use tanchishe_fuzz::{check_message, check_play, check_replay, sealed};

fn from_code(code: &str) -> Option<Level> {
    Level::from_code(&Code::find(code).ok()?).ok()
}

fn check(level: Level, bytes: &[u8]) {
    assert_eq!(from_code(&level.code()).as_ref(), Some(&level));
    // The editor draws a level even if it cannot be played.
    level.board();
    let reread = Level::parse(level.to_string().as_bytes());
    match level.clone().into_options().rules() {
        Ok(rules) => {
            assert_eq!(reread.expect("a playable level's own text").tiles, level.tiles);
            check_play(&rules, bytes);
            check_goal(&rules);
        }
        Err(error) => check_message(|lang| error.message(lang)),
    }
}

fn check_goal(rules: &Rules) {
    if let Some(hindrance) = rules.hindrance() {
        check_message(|lang| hindrance.message(lang));
    }
    if rules.pace == Pace::Turns
        && let Some(Verdict::Solved(replay)) = Solver::new(rules, 0, Limits::PAGE).work(20_000)
    {
        check_replay(&replay);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Level::parse(bytes) {
        Ok(level) => {
            assert_eq!(Level::parse(level.to_string().as_bytes()).as_ref(), Ok(&level));
            check(level, bytes);
        }
        Err(error) => check_message(|lang| error.message(lang)),
    }
    if let Some(level) = from_code(&sealed(Level::KIND, bytes)) {
        check(level, bytes);
    }
});
