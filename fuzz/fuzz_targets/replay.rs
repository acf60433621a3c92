//! The body of a replay code: rules, a level perhaps, and turns.

#![no_main]

use tanchishe::engine::Replay;
use tanchishe_fuzz::{check_message, check_replay, sealed};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    match Replay::find(&sealed(Replay::KIND, body)) {
        Ok(replay) => check_replay(&replay),
        Err(error) => check_message(|lang| error.message(lang)),
    }
});
