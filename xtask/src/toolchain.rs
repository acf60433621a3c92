//! Provides a Rust toolchain that can build for the browser.

use crate::shell::Shell;
use anyhow::{Context, Result, ensure};
use std::path::Path;

const TARGET: &str = "wasm32-unknown-unknown";
/// A target works only with the compiler that built it, so conda-forge supplies both.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// Completes the installed toolchain by rustup, or else puts a second one under `target/tools`.
pub fn provide(shell: &mut Shell, components: &[&str]) -> Result<()> {
    if is_complete(shell, components) {
        return Ok(());
    }
    let folder = shell.folder_for("rust");
    if is_complete(shell, components) {
        return Ok(());
    }
    add_by_rustup(shell, components).or_else(|error| {
        eprintln!("{error:#}: trying conda-forge");
        let installed = shell.install_from_conda_forge(&folder, &CONDA_PACKAGES);
        installed.with_context(|| format!("neither rustup nor conda-forge could supply {TARGET}"))
    })
}

fn is_complete(shell: &Shell, components: &[&str]) -> bool {
    let libraries = shell.read(&format!("rustc --print target-libdir --target {TARGET}"));
    let works = |component: &&str| {
        let command = component.trim_start_matches("rust");
        shell.read(&format!("cargo {command} --version")).is_some()
    };
    libraries.is_some_and(|folder| Path::new(&folder).is_dir()) && components.iter().all(works)
}

fn add_by_rustup(shell: &Shell, components: &[&str]) -> Result<()> {
    shell.run("rustup target add", &[TARGET])?;
    for component in components {
        shell.run("rustup component add", &[component])?;
    }
    // A rustc that rustup does not manage may come first on the path.
    ensure!(is_complete(shell, components), "rustc is not rustup's");
    Ok(())
}
