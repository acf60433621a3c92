//! Provides the npm packages, browsers and drivers. `e2e/support/programs.js` finds them again.

use crate::shell::Shell;
use anyhow::{Context, Result, ensure};
use std::{env, fs};

pub fn provide_chromium(shell: &Shell) -> Result<()> {
    provide_npm_packages(shell)?;
    let names = ["chromium", "chromium-browser", "google-chrome"];
    if env::var_os("CHROMIUM").is_some() || names.iter().any(|name| shell.has(name)) {
        return Ok(());
    }
    install_from_debian(shell, &["chromium", "fonts-noto-cjk"])
        .or_else(|_| shell.run("npx playwright install chromium", &[]))
        .context("cannot get Chromium: install it, or set CHROMIUM to its path")
}

/// The tests drive WebKitGTK, so they run these two engines on Linux only.
pub fn provide_firefox_and_webkit(shell: &mut Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let needs = [
        ("firefox-esr", shell.has("firefox-esr") || shell.has("firefox")),
        ("webkit2gtk-driver", shell.has("WebKitWebDriver")),
        ("xvfb", shell.has("Xvfb")),
    ];
    let missing = needs.iter().filter(|(_, present)| !present);
    let missing: Vec<&str> = missing.map(|(package, _)| *package).collect();
    if !missing.is_empty() {
        install_from_debian(shell, &missing)
            .with_context(|| format!("cannot get {}: install them", missing.join(", ")))?;
    }

    let folder = shell.folder_for("geckodriver");
    if shell.has("geckodriver") {
        return Ok(());
    }
    shell
        .install_from_conda_forge(&folder, &["geckodriver"])
        .or_else(|_| shell.run("cargo install --locked geckodriver --root", &[&folder]))
}

fn provide_npm_packages(shell: &Shell) -> Result<()> {
    ensure!(shell.has("npm"), "this needs Node.js 20 or later, with npm");
    let modified = |file| fs::metadata(shell.root.join(file)).and_then(|file| file.modified());
    let installed = modified("node_modules/.package-lock.json").ok();
    if installed < Some(modified("package-lock.json")?) {
        shell.run("npm ci --no-audit --no-fund", &[])?;
    }
    Ok(())
}

fn install_from_debian(shell: &Shell, packages: &[&str]) -> Result<()> {
    ensure!(shell.has("apt-get"), "this system has no apt-get");
    let is_root = shell.read("id -u").is_some_and(|id| id == "0");
    let sudo = if is_root { "" } else { "sudo " };
    let apt = format!("{sudo}env DEBIAN_FRONTEND=noninteractive apt-get --quiet");
    // One unreachable source fails the update, but seldom the install.
    if let Err(error) = shell.run(&format!("{apt} update"), &[]) {
        eprintln!("{error:#}");
    }
    let install = format!("{apt} install --yes --no-install-recommends");
    shell.run(&install, packages)
}
