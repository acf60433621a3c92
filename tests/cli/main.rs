//! The `snake` command, run as its users run it.

mod bot;
mod export;
mod level;
mod pilot;
mod play;
mod replay;
mod usage;

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

/// What a command left behind.
struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn snake(args: &[&str]) -> Ran {
    snake_with_input(args, "")
}

fn snake_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A command may rightly stop reading.
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

impl Ran {
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    fn states(self) -> Vec<Value> {
        json_lines(&self.success())
    }

    #[track_caller]
    fn fails(self, status: i32, message: &str) -> String {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(self.stderr.contains(message), "{message:?} is not in {:?}", self.stderr);
        self.stdout
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Takes the replay code out of a last state.
#[track_caller]
fn take_replay(state: &mut Value) -> String {
    let code = state.as_object_mut().unwrap().remove("replay").expect("the state has a replay");
    code.as_str().unwrap().to_owned()
}
