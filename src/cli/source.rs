//! An argument that may name a file, or standard input as `-`.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The bytes, or `None` if there is no such file. Reading stops one byte past `limit`, which is
/// enough to refuse an endless input.
pub fn read(source: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    let read = |input: &mut dyn Read| {
        let mut bytes = Vec::new();
        input.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| Some(bytes))
    };
    let bytes = if is_stdin(source) {
        read(&mut io::stdin())
    } else if source.exists() {
        File::open(source).and_then(|mut file| read(&mut file))
    } else {
        Ok(None)
    };
    bytes.with_context(|| format!("cannot read {}", name(source)))
}

/// What a message calls it.
pub fn name(source: &Path) -> String {
    if is_stdin(source) { "standard input".to_owned() } else { source.display().to_string() }
}

fn is_stdin(source: &Path) -> bool {
    source == Path::new("-")
}
