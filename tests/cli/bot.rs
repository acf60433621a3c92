use crate::{finish, json_lines, snake, snake_with_input, start, take_replay, words};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

fn bot(options: &str, moves: &str) -> Vec<Value> {
    snake_with_input(&words(&format!("bot {options}")), moves).states()
}

#[test]
fn each_state_comes_before_its_move_is_read() {
    let mut child = start(&words("bot --seed 1"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut stdin = child.stdin.take().unwrap();
    for (head, answer) in [([4, 7], "up"), ([4, 6], ""), ([4, 5], "down"), ([4, 4], "left")] {
        let state = &json_lines(&lines.next().unwrap().unwrap())[0];
        assert_eq!(state["snakes"][0]["body"][0], json!(head));
        writeln!(stdin, "{answer}").unwrap();
    }
    drop(stdin);
    assert_eq!(lines.count(), 2);
    finish(child).success();
}

#[test]
fn only_the_line_that_ends_the_run_has_the_replay() {
    let mut states = bot("--seed 1", &"up\n".repeat(50));
    let mut last = states.pop().unwrap();
    let code = take_replay(&mut last);
    assert_eq!((&last["step"], &last["outcome"]), (&json!(8), &json!("edge")));
    assert_eq!(states.len(), 8);
    assert!(states.iter().all(|state| state["outcome"].is_null() && state.get("replay").is_none()));
    assert_eq!(snake(&["replay", &code, "--json"]).states(), [last]);
}

#[test]
fn the_end_of_input_repeats_the_state_with_the_replay() {
    let mut states = bot("--seed 1", "up\nleft");
    take_replay(&mut states[3]);
    assert_eq!(states[2], states[3]);
    assert_eq!(states[3]["snakes"][0]["heading"], "left");
}

#[test]
fn moves_and_options_are_read_as_meant() {
    let clean = bot("--preset neon --size 20x12 --twists wrap,cross --seed 7", "up\n\nleft\n");
    let typed = "--seed ７ --twists Cross，WRAP --size 9x9 --size 20×12 --preset Neon";
    assert_eq!(bot(typed, "\u{FEFF}UP\r\n \r\n ｌｅｆｔ \r\n"), clean);
}

#[test]
fn a_bad_line_is_named_and_the_run_is_kept() {
    let endless = [b"up\n".to_vec(), vec![b' '; 1 << 20]].concat();
    for (input, message) in [
        (b"up\nnorth\nleft\n".as_slice(), "line 2: \"north\" is no move"),
        (b"up\n\xff\n", "line 2: it is not UTF-8"),
        (&endless, "line 2: it is over 1024 bytes"),
    ] {
        let stdout = snake_with_input(&words("bot --seed 1"), input).fails(1, message);
        assert_eq!(json_lines(&stdout), bot("--seed 1", "up\n"));
    }
}

#[test]
fn without_a_seed_each_run_has_its_own() {
    assert_ne!(bot("--foods 25", ""), bot("--foods 25", ""));
}

#[test]
fn rivals_take_the_other_seats() {
    let last = bot("--players 2 --rivals best --seed 1", &"\n".repeat(100)).pop().unwrap();
    assert_eq!((&last["outcome"], &last["winner"]), (&json!("won"), &json!(1)));
}

#[test]
fn a_line_of_1024_bytes_is_the_limit() {
    let line = |bytes: usize| format!("{:1$}\n", "up", bytes - 1);
    assert_eq!(bot("--seed 1", &line(1024)), bot("--seed 1", "up\n"));
    snake_with_input(&words("bot"), line(1025)).fails(1, "over 1024 bytes");
}

#[test]
fn boost_takes_two_cells_on_the_step_of_its_line() {
    let states = bot("--boost on --seed 1", "boost\nUp  Boost\n\nright\n");
    let heads: Vec<_> = states.iter().map(|state| &state["snakes"][0]["body"][0]).collect();
    assert_eq!(json!(heads[..5]), json!([[4, 7], [6, 7], [6, 5], [6, 4], [7, 4]]));
    snake_with_input(&words("bot"), "boost\n").fails(1, "line 1: boost needs --boost on");
}

#[test]
fn a_bot_plays_the_arena_and_is_told_of_its_crashes_and_the_clock() {
    let mut states = bot("--preset arena --rivals easy --seed 1", &"up\n".repeat(1300));
    assert_eq!((states.len(), &states[0]["time_left"]), (1201, &json!(180_000)));
    let crashed = states.iter().position(|state| state["snakes"][0]["body"] == json!([])).unwrap();
    assert_eq!(states[crashed]["snakes"][0]["returns_in"], 14);
    assert_eq!(states[crashed + 14]["snakes"][0]["shielded"], 20);

    let mut last = states.pop().unwrap();
    let code = take_replay(&mut last);
    assert_eq!(last["rules"]["rivals"], "easy");
    assert_eq!(last["snakes"][last["winner"].as_u64().unwrap() as usize]["rank"], 1);
    assert_eq!(snake(&["replay", &code, "--json"]).states(), [last]);
}
