//! Replays that must end the same way for good. Each file holds a code, then the state at its end.
//!
//! Never write one again to make it pass: players have such codes too.

use std::fs;

use tanchishe::engine::Replay;
use tanchishe::engine::twists::TwistSet;

use crate::played_back;

/// A state may gain fields, so it is compared one field at a time.
fn fields(state: &str) -> impl Iterator<Item = &str> {
    state.split(",\"").map(|field| field.trim_end_matches(['}', ']']))
}

#[test]
fn every_golden_replay_ends_as_it_always_has() {
    let mut twists_seen = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden")).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let (code, end) = text.split_once('\n').unwrap();
        let replay = Replay::find(code).unwrap();
        assert_eq!(replay.code(), code.trim(), "{path:?}");
        let state = serde_json::to_string(&played_back(&replay).state()).unwrap();
        let mut actual = fields(&state);
        for field in fields(end.trim()) {
            assert!(actual.any(|other| other == field), "{path:?} should have {field} in {state}");
        }
        twists_seen |= replay.rules.twists.bits();
    }
    assert_eq!(twists_seen, TwistSet::ALL.bits(), "every twist needs a golden replay");
}
