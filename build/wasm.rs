//! Compiles the library a second time, for the browser.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use sysinfo::{Pid, Process, ProcessRefreshKind, RefreshKind, System, UpdateKind};

const TARGET: &str = "wasm32-unknown-unknown";

/// Returns the path of the compiled module.
pub fn compile(out: &Path) -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed=SNAKE_WASM_DIR");
    let target_dir = env::var_os("SNAKE_WASM_DIR").map_or_else(|| out.join("wasm"), PathBuf::from);
    let status = Command::new(env::var("CARGO")?)
        .args(["rustc", "--lib", "--crate-type", "cdylib"])
        .args(["--no-default-features", "--features", "page", "--profile", "wasm"])
        // The outer build has already brought the lock file up to date, if it was allowed to.
        .arg(if is_offline() { "--frozen" } else { "--locked" })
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

pub fn target_is_installed() -> Result<bool> {
    let libraries = rustc(&["--print", "target-libdir", "--target", TARGET])?;
    println!("cargo::rerun-if-changed={libraries}");
    Ok(Path::new(&libraries).is_dir())
}

/// Cargo does not tell a build script of `--offline`, so this reads its command line.
fn is_offline() -> bool {
    let commands = ProcessRefreshKind::nothing().with_cmd(UpdateKind::Always);
    let wanted = RefreshKind::nothing().with_processes(commands);
    let Ok(system) = System::new_with_specifics(wanted) else { return false };
    let this = system.process(Pid::from_u32(std::process::id()));
    let cargo = this.and_then(|this| system.process(this.parent()?));
    let args = cargo.map(Process::cmd).unwrap_or_default();
    args.iter().take_while(|arg| *arg != "--").any(|arg| arg == "--offline" || arg == "--frozen")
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
