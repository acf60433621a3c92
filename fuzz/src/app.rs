//! Drives the whole app, so that what a decoder accepts is also shown, played and saved.

use tanchishe::app::storage::MemoryStore;
use tanchishe::app::{App, Device, Input, Now};
use tanchishe::engine::code::Kind;

use crate::sealed;

/// Splits an input into a first line of buttons to press, and a code for each further line, whose
/// first byte is its kind.
pub fn presses_and_codes(bytes: &[u8]) -> (&[u8], Vec<String>) {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let presses = lines.next().unwrap_or_default();
    let code = |line: &[u8]| {
        let (&kind, body) = line.split_first().filter(|(kind, _)| kind.is_ascii_alphabetic())?;
        Some(sealed(Kind(kind), body))
    };
    (presses, lines.filter_map(code).collect())
}

/// Opens the app on a store, gives it `first`, and then presses some of its buttons.
pub fn visit(store: &MemoryStore, first: Option<Input>, presses: &[u8]) {
    let mut now = Now { ms: 0.0, epoch_ms: 1_800_000_000_000 };
    let mut app = App::new(Box::new(store.clone()), Device::default(), now, 0);
    let presses = presses.iter().take(8).map(|&press| Input::Control(usize::from(press % 32), ""));
    for input in [Input::Address("")].into_iter().chain(first).chain(presses) {
        for input in [input, Input::Frame] {
            now.ms += 50.0;
            app.handle(input, now);
        }
        std::hint::black_box((app.state(), app.scene()));
    }
}
