//! Plays, tests and measures the game, after fetching whatever each of those needs.

mod browsers;
mod shell;
mod toolchain;

use anyhow::Result;
use shell::Shell;
use std::env;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask <TASK> [ARGS]

  play    Build the game and open it. ARGS go to `snake play`
  test    Run the formatters, linters, type check, Rust tests and browser tests.
          ARGS go to `playwright test`
  bench   Measure the engine and the page. ARGS go to the page benchmark";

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
    browsers::provide_firefox_and_webkit(&mut shell)?;

    shell.run("cargo fmt --all --check", &[])?;
    shell.run("npm run --silent check", &[])?;
    let deny = ["--", "--deny", "warnings"];
    shell.run("cargo clippy --locked --workspace --all-targets", &deny)?;
    let for_browser = "--lib --no-default-features --target wasm32-unknown-unknown";
    shell.run(&format!("cargo clippy --locked {for_browser}"), &deny)?;
    shell.run("cargo test --locked", &[])?;
    // `cargo test` has built the command, and every profile embeds the same game.
    shell.use_snake_from("debug");
    shell.run("npx playwright test", args)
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
