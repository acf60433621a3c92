//! An address's query, and the first steps under any rules that it gives.

#![no_main]

use tanchishe::engine::Options;
use tanchishe_fuzz::{check_message, check_play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Options::parse(&String::from_utf8_lossy(bytes)).and_then(|options| options.rules()) {
        Ok(rules) => check_play(&rules, bytes),
        Err(error) => check_message(|lang| error.message(lang)),
    }
});
