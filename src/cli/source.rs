//! An argument that may name a file, or standard input as `-`.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The text, or `None` if there is no such file. It may be UTF-8, or UTF-16 with a byte-order mark.
/// Reading stops once the text must be longer than `limit` bytes, so an endless input is refused too.
pub fn read(source: &Path, limit: usize) -> Result<Option<String>> {
    let read = |input: &mut dyn Read| {
        let mut bytes = Vec::new();
        // A letter takes two bytes in UTF-16, as does the mark.
        input.take(2 * (limit as u64 + 2)).read_to_end(&mut bytes)?;
        io::Result::Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    };
    let text = if is_stdin(source) {
        read(&mut io::stdin())
    } else if source.exists() {
        File::open(source).and_then(|mut file| read(&mut file))
    } else {
        Ok(None)
    };
    text.with_context(|| format!("cannot read {}", name(source)))
}

/// What a message calls it.
pub fn name(source: &Path) -> String {
    if is_stdin(source) { "standard input".to_owned() } else { source.display().to_string() }
}

fn is_stdin(source: &Path) -> bool {
    source == Path::new("-")
}
