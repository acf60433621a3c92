//! Runs programs from the project's root, with the fetched tools ahead of the system's.

use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Shell {
    pub root: PathBuf,
    target: PathBuf,
    path: Vec<PathBuf>,
    snake: Option<PathBuf>,
}

impl Shell {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
        let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        Self {
            target: root.join(target),
            root,
            path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
            snake: None,
        }
    }

    /// As on a system with no programs at all.
    #[cfg(test)]
    pub fn bare() -> Self {
        Self { path: Vec::new(), ..Self::new() }
    }

    pub fn has(&self, program: &str) -> bool {
        self.find(program).is_ok()
    }

    /// Runs the words of `line`, then `args`, which may hold spaces.
    pub fn run(&self, line: &str, args: &[&str]) -> Result<()> {
        eprintln!("$ {line} {}", args.join(" "));
        let status = self.command(line)?.args(args).status()?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    /// Becomes the program where the system can, so that stopping this process stops that one.
    pub fn hand_over(&self, line: &str, args: &[&str]) -> Result<()> {
        cfg_select! {
            unix => {
                use std::os::unix::process::CommandExt;
                Err(self.command(line)?.args(args).exec().into())
            }
            _ => self.run(line, args),
        }
    }

    /// What the program prints, if it succeeds.
    pub fn read(&self, line: &str) -> Option<String> {
        let output = self.command(line).ok()?.output().ok()?;
        let text = String::from_utf8(output.stdout).ok()?;
        output.status.success().then(|| text.trim().to_owned())
    }

    /// Tells the browser tests and benchmarks which build to drive.
    pub fn use_snake_from(&mut self, profile_folder: &str) {
        let binary = self.target.join(profile_folder).join("snake");
        self.snake = Some(binary.with_extension(env::consts::EXE_EXTENSION));
    }

    /// Where `tool` is installed when the system lacks it. From now on, it is looked for there.
    pub fn folder_for(&mut self, tool: &str) -> String {
        let folder = self.target.join("tools").join(tool);
        let programs = ["bin", "Library/bin"].map(|name| folder.join(name));
        self.path.splice(0..0, programs);
        folder.display().to_string()
    }

    pub fn install_from_conda_forge(&self, folder: &str, packages: &[&str]) -> Result<()> {
        let mut clients = ["micromamba", "mamba", "conda"].into_iter();
        let client = clients.find(|client| self.has(client));
        let client = client.context("none of micromamba, mamba and conda is installed")?;
        let create = "create --yes --quiet --override-channels --channel conda-forge --prefix";
        self.run(&format!("{client} {create}"), &[&[folder], packages].concat())
    }

    fn command(&self, line: &str) -> Result<Command> {
        let mut words = line.split(' ');
        let mut command = Command::new(self.find(words.next().unwrap_or_default())?);
        command.args(words).current_dir(&self.root);
        command.env("PATH", self.joined_path()?);
        command.envs(self.snake.iter().map(|snake| ("SNAKE", snake)));
        // Names the cargo that started this task, which may be of another toolchain.
        command.env_remove("CARGO");
        Ok(command)
    }

    fn find(&self, program: &str) -> Result<PathBuf> {
        which::which_in(program, Some(self.joined_path()?), &self.root)
            .with_context(|| format!("`{program}` is not installed"))
    }

    fn joined_path(&self) -> Result<OsString> {
        Ok(env::join_paths(&self.path)?)
    }
}
