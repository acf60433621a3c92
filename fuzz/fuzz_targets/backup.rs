//! A backup that is restored, and then a visit to what it left in the store.

#![no_main]

use tanchishe::app::Input;
use tanchishe::app::storage::MemoryStore;
use tanchishe_fuzz::app::{presses_and_codes, visit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (presses, codes) = presses_and_codes(bytes);
    let store = MemoryStore::default();
    visit(&store, Some(Input::Import(codes.join("\n").as_bytes())), presses);
    visit(&store, None, presses);
});
