//! Plays, tests and measures the game, after fetching whatever each of those needs.

mod browsers;
mod shell;
mod toolchain;

use anyhow::{Result, ensure};
use shell::Shell;
use std::env;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask <TASK> [ARGS]

  play    Build the game and open it. ARGS go to `snake play`
  test    Run the formatters, linters, type check, Rust tests and browser tests.
          Unless CI is set, it skips and names those whose browser or server cannot be
          installed. ARGS go to `playwright test`
  bench   Measure the engine and the page. ARGS go to the page benchmark";

const CHECKS: [&str; 7] = [
    "cargo fmt --all --check",
    "cargo fmt --manifest-path fuzz/Cargo.toml --check",
    "npm run --silent check",
    "cargo clippy --locked --workspace --all-targets -- --deny warnings",
    "cargo clippy --locked --lib --no-default-features --features page --target wasm32-unknown-unknown -- --deny warnings",
    "cargo clippy --locked --manifest-path fuzz/Cargo.toml -- --deny warnings",
    "cargo test --locked --workspace --no-fail-fast",
];

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let result = match args.as_slice() {
        ["play", args @ ..] => play(args),
        ["test", args @ ..] => test(args),
        ["bench", args @ ..] => bench(args),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn play(args: &[&str]) -> Result<()> {
    let mut shell = Shell::new();
    toolchain::provide(&mut shell, &[])?;
    shell.hand_over("cargo run --locked -- play", args)
}

fn test(args: &[&str]) -> Result<()> {
    let mut shell = Shell::new();
    toolchain::provide(&mut shell, &["rustfmt", "clippy"])?;
    browsers::provide_chromium(&shell)?;
    let missing = browsers::provide_the_rest(&mut shell);
    let is_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
    ensure!(missing.is_empty() || !is_ci, "CI skips no test, but lacks {}", missing.join("; "));
    // `cargo test` builds the command, and every profile embeds the same game.
    shell.use_snake_from("debug");

    // A failure stops nothing, so that one run shows them all.
    let mut results: Vec<_> = CHECKS.iter().map(|check| shell.run(check, &[])).collect();
    results.push(shell.run("npx playwright test", args));
    let failures: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    failures.iter().for_each(|failure| eprintln!("{failure:#}"));
    missing.iter().for_each(|program| eprintln!("Skipped the tests that need {program}"));
    ensure!(failures.is_empty(), "{} of the checks failed", failures.len());
    eprintln!("All {}checks passed.", if missing.is_empty() { "" } else { "other " });
    Ok(())
}

fn bench(args: &[&str]) -> Result<()> {
    let mut shell = Shell::new();
    toolchain::provide(&mut shell, &[])?;
    browsers::provide_chromium(&shell)?;

    shell.run("cargo bench --locked", &[])?;
    shell.run("cargo build --locked --release", &[])?;
    shell.use_snake_from("release");
    shell.run("node benches/page/run.js", args)
}
