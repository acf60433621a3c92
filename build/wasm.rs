//! Compiles the library a second time, for the browser.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";

/// Returns the path of the compiled module.
pub fn compile(out: &Path) -> Result<PathBuf> {
    ensure!(
        target_is_installed()?,
        "the WebAssembly target is missing: run `rustup target add {TARGET}`, or `cargo xtask play`"
    );
    println!("cargo::rerun-if-env-changed=SNAKE_WASM_DIR");
    let target_dir = env::var_os("SNAKE_WASM_DIR").map_or_else(|| out.join("wasm"), PathBuf::from);
    let status = Command::new(env::var("CARGO")?)
        .args(["rustc", "--lib", "--crate-type", "cdylib"])
        .args(["--no-default-features", "--features", "page", "--profile", "wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&target_dir)
        // The outer build's settings are for the native binary. Its folder is locked, too.
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags()?)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_FEATURE_CLI")
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the WebAssembly build failed");
    Ok(target_dir.join(TARGET).join("wasm/tanchishe.wasm"))
}

fn target_is_installed() -> Result<bool> {
    let libraries = rustc(&["--print", "target-libdir", "--target", TARGET])?;
    Ok(Path::new(&libraries).is_dir())
}

fn flags() -> Result<String> {
    let flags = [
        // Only what Safari 15 has: the default set adds reference types (see `bind.rs`).
        "-Ctarget-cpu=mvp".to_owned(),
        "-Ctarget-feature=+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext".to_owned(),
        // Panic sites name their source files, and must not give away the builder's folders.
        format!("--remap-path-prefix={}=", cargo_home()?.display()),
        format!("--remap-path-prefix={}=", rustc(&["--print", "sysroot"])?),
    ];
    Ok(flags.join("\x1f"))
}

fn cargo_home() -> Result<PathBuf> {
    let default = || Some(env::home_dir()?.join(".cargo"));
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default).context("set CARGO_HOME")
}

fn rustc(args: &[&str]) -> Result<String> {
    let output = Command::new(env::var("RUSTC")?).args(args).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
