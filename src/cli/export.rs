//! `snake export`: writes the game for a static host, or as one file.

use super::{site, stamp};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Nothing larger is an export, so nothing larger need be read to find out.
const LARGEST_EXPORT: u64 = 16 << 20;

/// Write the game as a static site, or as one HTML file
///
/// An earlier export is replaced. Any other file, or an export that has been edited, is never
/// overwritten: the command then stops before it writes anything.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true).args(["dir", "single"]))]
pub struct Args {
    /// The folder for the site, which works from any sub-path of any static host
    dir: Option<PathBuf>,
    /// Write one HTML file that runs from disk with no server
    #[arg(long, value_name = "FILE")]
    single: Option<PathBuf>,
    /// Where the site will be, so that links to it get a preview picture in chat apps
    #[arg(long, value_name = "URL", conflicts_with = "single", value_parser = site_address)]
    address: Option<String>,
}

fn site_address(typed: &str) -> Result<String> {
    let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    ensure!(
        rest.is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/')),
        "it must be a whole address, such as https://example.com/snake/"
    );
    Ok(address.replace(' ', "%20"))
}

pub fn run(args: &Args) -> Result<()> {
    let mut files = Vec::new();
    if let Some(dir) = &args.dir {
        let in_dir = |file: site::File| (dir.join(file.name), file.bytes);
        files.extend(site::files(args.address.as_deref()).into_iter().map(in_dir));
    }
    if let Some(path) = &args.single {
        files.push((path.clone(), site::single_file().into_bytes()));
    }

    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    for (path, bytes) in &files {
        ensure!(
            may_replace(path, bytes).with_context(|| cannot_write(path))?,
            "{} exists and is not an unedited export: move it, or export somewhere else",
            path.display()
        );
    }
    for (path, bytes) in &files {
        replace(path, bytes).with_context(|| cannot_write(path))?;
    }
    for (path, _) in &files {
        writeln!(io::stdout(), "{}", path.display())?;
    }
    Ok(())
}

fn may_replace(path: &Path, new: &[u8]) -> io::Result<bool> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_file() && found.len() <= LARGEST_EXPORT => {
            let old = fs::read(path)?;
            Ok(old == new || stamp::is_intact(&old))
        }
        Ok(_) => Ok(false),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
    }
}

/// Replaces a file whole or not at all, since a host may be serving it.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = File::create_new(&draft)?.write_all(bytes);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
