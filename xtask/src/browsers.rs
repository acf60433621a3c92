//! Provides the npm packages, browsers and servers. `e2e/support/programs.js` finds them again.

use crate::shell::Shell;
use anyhow::{Context, Result, ensure};
use std::{env, fs};

/// A Debian package, and the names under which its program may be there already.
type Package = (&'static str, &'static [&'static str]);

const FIREFOX: [Package; 1] = [("firefox-esr", &["firefox-esr", "firefox"])];
const WEBKIT: [Package; 3] =
    [("webkit2gtk-driver", &["WebKitWebDriver"]), ("xvfb", &["xvfb-run"]), ("xauth", &["xauth"])];
const NGINX: [Package; 1] = [("nginx", &["nginx", "/usr/sbin/nginx"])];
const PYTHON: [Package; 1] = [("python3", &["python3"])];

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

/// Provides what only a few tests need. Returns each that it could not, with the reason.
pub fn provide_the_rest(shell: &mut Shell) -> Vec<String> {
    let attempts = [
        ("Firefox", provide(shell, &FIREFOX).and_then(|()| provide_geckodriver(shell))),
        ("WebKit", provide(shell, &WEBKIT)),
        ("nginx", provide(shell, &NGINX)),
        ("Python", provide(shell, &PYTHON)),
    ];
    let failure = |(name, result): (_, Result<()>)| Some(format!("{name} ({:#})", result.err()?));
    attempts.into_iter().filter_map(failure).collect()
}

fn provide(shell: &Shell, packages: &[Package]) -> Result<()> {
    let is_missing = |programs: &[&str]| !programs.iter().any(|program| shell.has(program));
    let missing = packages.iter().filter(|(_, programs)| is_missing(programs));
    let missing: Vec<&str> = missing.map(|(package, _)| *package).collect();
    if missing.is_empty() {
        return Ok(());
    }
    install_from_debian(shell, &missing)
        .with_context(|| format!("cannot install {}", missing.join(", ")))
}

fn provide_geckodriver(shell: &mut Shell) -> Result<()> {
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

#[test]
fn what_cannot_be_installed_is_named_with_the_reason() {
    let missing = provide_the_rest(&mut Shell::bare());
    assert_eq!(missing[0], "Firefox (cannot install firefox-esr: this system has no apt-get)");
    assert!(missing[1].starts_with("WebKit (cannot install webkit2gtk-driver, xvfb, xauth"));
}
