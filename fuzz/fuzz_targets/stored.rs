//! Entries that are found in the store when the page opens.

#![no_main]

use tanchishe::app::library::{Key, MemoryStore, Store};
use tanchishe_fuzz::app::{presses_and_codes, visit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (presses, codes) = presses_and_codes(bytes);
    let store = MemoryStore::default();
    for code in codes {
        let Key { kind, id } = Key::of(&code);
        store.set(&format!("tanchishe:{}{id}", char::from(kind.0)), &code).expect("no quota");
    }
    visit(&store, None, presses);
});
