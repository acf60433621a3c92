//! What the fuzz targets share. `docs/formats.md` says how to run them.

pub mod app;

use tanchishe::engine::code::{Kind, Writer};
use tanchishe::engine::{Dir, Lang, Playback, Replay, Rules, Run};

/// Keeps one input to a few milliseconds, in the plain steps that `Game::effort` counts.
const EFFORT: usize = 20_000;

/// A code with these bytes for its body. A fuzzer cannot guess a checksum, so without this it
/// would never get past the envelope.
pub fn sealed(kind: Kind, body: &[u8]) -> String {
    let mut out = Writer::default();
    for &byte in body {
        if byte.is_ascii_alphanumeric() {
            out.numbers(char::from(byte).encode_utf8(&mut [0]));
        } else {
            out.number(byte.into());
        }
    }
    out.seal(kind)
}

/// Checks that an error has something to say in both languages, and can be printed safely.
pub fn check_message(message: impl Fn(Lang) -> String) {
    for message in [Lang::En, Lang::Zh].map(message) {
        assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
    }
}

/// Plays rules for a while with turns taken from `bytes`, and checks that the replay is exact.
pub fn check_play(rules: &Rules, bytes: &[u8]) {
    let mut run = Run::new(rules, bytes.len() as u32);
    for &byte in bytes.iter().take(200) {
        run.hold_boost(usize::from(byte) % rules.players, byte % 3 == 0);
        run.step([0, 2, 4, 6].map(|shift| Some(Dir::ALL[usize::from(byte >> shift & 3)])));
    }
    let replay = Replay::find(&run.replay().code()).expect("a run's own code");
    assert_eq!(&replay, run.replay());
    let resumed = Run::resume(replay.clone(), Playback::new(&replay));
    assert_eq!(resumed.game().state(), run.game().state());
}

/// Checks that a replay can be played, and written again.
pub fn check_replay(replay: &Replay) {
    assert_eq!(Replay::find(&replay.code()).as_ref(), Ok(replay));
    let mut playback = Playback::new(replay);
    playback.run_to(replay, replay.steps, EFFORT);
    assert!(playback.game().steps() <= replay.steps);
    // Listing the board must not panic.
    playback.game().state();
}
