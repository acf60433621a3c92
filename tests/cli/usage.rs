use crate::{finish, snake, start, words};

#[test]
fn every_command_has_help() {
    let overview = snake(&["--help"]).success();
    for command in ["play", "export", "bot", "replay", "level", "pilot"] {
        assert!(overview.contains(&format!("\n  {command} ")), "{overview}");
        assert!(snake(&[command, "--help"]).success().contains(&format!("Usage: snake {command}")));
    }
}

#[test]
fn bad_usage_names_its_cause_and_ends_with_2() {
    for (line, message) in [
        ("slither", "slither"),
        ("play --port 65536", "--port"),
        ("export", "DIR"),
        ("export a --single b", "cannot be used with"),
        ("replay", "CODE|LINK|FILE|-"),
        ("bot --colour red", "--colour"),
        ("bot --size 3x3", "size cannot be “3x3”. It takes WxH, each from 4 to 100"),
        ("bot --size 101x4", "size cannot be"),
        ("bot --tick 24", "from 25 to 1000"),
        ("bot --seed -1", "from 0 to 4294967295"),
        ("bot --seed 4294967296", "seed cannot be"),
        ("bot --size 4x4 --length 9", "which here is 8"),
        ("bot --twists wrap,lava", "twists cannot be"),
        ("bot --level nowhere.txt", "there is no file nowhere.txt"),
        ("pilot --preset retro", "classic, neon"),
        ("pilot --games 0", "--games"),
    ] {
        assert_eq!(snake(&words(line)).fails(2, message), "", "{line}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    // These two would write for ever.
    for line in ["bot --twists wrap,cross", "pilot --size 4x4 --games 4000000000 --json"] {
        let mut child = start(&words(line));
        drop(child.stdout.take());
        assert_eq!(finish(child).success(), "", "{line}");
    }
}
