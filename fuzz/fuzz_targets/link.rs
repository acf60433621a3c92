//! Pasted text: the search for codes in it, alone and with a whole code in its midst.

#![no_main]

use tanchishe::engine::code::Code;
use tanchishe::engine::{Replay, query_pairs};
use tanchishe_fuzz::{check_message, sealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for found in Code::find_all(&text) {
        match found {
            Ok(code) => assert_eq!(Code::find(code.as_str()), Ok(code)),
            Err(error) => check_message(|lang| error.message(lang)),
        }
    }
    assert!(query_pairs(&text).len() <= text.len());

    // A text that is nothing but false starts is given up on, by design.
    let code = sealed(Replay::KIND, &bytes[..bytes.len() / 4]);
    let (before, after) = text.split_at(text.floor_char_boundary(text.len() / 2));
    if Code::find_all(before).count() < 4 {
        let message = format!("{before}{code}{after}");
        // Not always that code: given time, a fuzzer forges the checksum of one that holds it.
        assert!(Code::find(&message).is_ok());
    }
});
