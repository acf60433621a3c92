//! Entries that are found in the store when the page opens.

#![no_main]

use tanchishe::app::storage::{MemoryStore, Store};
use tanchishe_fuzz::app::{presses_and_codes, visit};

/// An entry's name, as `docs/storage.md` gives it.
fn name_of(code: &str) -> String {
    let length = char::from(b'a' + (code.len() % 26) as u8);
    format!("tanchishe:{}{}{length}", &code[3..4], &code[code.len() - 6..])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (presses, codes) = presses_and_codes(bytes);
    let store = MemoryStore::default();
    for code in codes {
        store.set(&name_of(&code), &code).expect("no quota");
    }
    visit(&store, None, presses);
    // If the app named its own entries another way, it would never have read these.
    for (name, text) in &store.0.borrow().texts {
        if text.starts_with("SNK") && !name.starts_with("tanchishe:damaged:") {
            assert_eq!(name, &name_of(text));
        }
    }
});
