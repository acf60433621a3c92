use crate::{Ran, snake, snake_with_input, words};
use serde_json::json;
use std::fs;

const CLEAN: &str = "name: Two rooms\ngoal: 12\ntwists: wrap\n\n#....\n.>...\n.....\n....#\n";

fn level(text: impl AsRef<[u8]>) -> Ran {
    snake_with_input(&words("level -"), text)
}

#[test]
fn it_prints_the_level_and_a_link_that_holds_it() {
    let printed = level(CLEAN).success();
    let link = printed.strip_prefix(CLEAN).unwrap().trim();
    assert!(link.starts_with("http://127.0.0.1:17150/?level=SNK"), "{link}");
    assert_eq!(snake(&["level", link]).success(), printed);

    let hosted = snake(&["level", link, "--address", "https://example.com/snake/?lang=zh"]);
    assert!(hosted.success().contains("\nhttps://example.com/snake/?level=SNK"));
}

#[test]
fn json_is_the_first_state_of_a_game_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("two rooms.txt");
    fs::write(&file, CLEAN).unwrap();
    let file = file.to_str().unwrap();
    let first = &snake(&["level", file, "--json"]).states()[0];
    assert_eq!(first["walls"], json!([[0, 0], [4, 3]]));
    assert_eq!(&snake(&["bot", "--level", file, "--seed", "0"]).states()[0], first);
}

#[test]
fn a_file_from_notepad_reads_as_the_clean_one() {
    let typed = "\u{FEFF}Name：Two rooms\r\nGOAL: １２ \r\ntwists: wrap\r\n\r\n\
                 ＃。。。。\r\n 。》...\r\n.....\r\n....#";
    assert_eq!(level(typed).success(), level(CLEAN).success());
}

#[test]
fn its_own_output_reads_back_as_powershell_saves_it() {
    let printed = level(CLEAN.replace("Two rooms", "两间房")).success();
    let saved: Vec<u8> =
        format!("\u{FEFF}{printed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(level(saved).success(), printed);
}

#[test]
fn a_bad_level_is_bad_data() {
    level(CLEAN.replace(".>", "x>")).fails(1, "standard input: Line 6, column 1: “x”");
    level(CLEAN.replace("wrap", "lava")).fails(1, "Line 3");
    level(b"name: \xc9\xdf\n").fails(1, "not UTF-8");
    snake(&words("level lost.txt")).fails(1, "there is no file lost.txt");
    snake_with_input(&words("pilot --level -"), "....\n").fails(1, "from 4x4 to 100x100");
}

#[test]
fn the_limits_hold_to_the_cell_and_the_byte() {
    let board = |side: usize| format!("{}\n", ".".repeat(side)).repeat(side).replacen('.', ">", 1);
    let padded = |bytes: usize| format!("{CLEAN}{}", "\n".repeat(bytes - CLEAN.len()));
    level(board(100)).success();
    level(board(101)).fails(1, "100x100");
    level(padded(64 * 1024)).success();
    level(padded(64 * 1024 + 1)).fails(1, "64 kB");
}

const PUZZLE: &str = "pace: turns\n\n>..*\n....\n.#..\nE...\n";

fn solve(text: &str, options: &str) -> Ran {
    snake_with_input(&words(&format!("level - --solve{options}")), text)
}

#[test]
fn solve_prints_the_fewest_steps_and_a_replay_that_wins_in_them() {
    let solution = &solve(PUZZLE, " --json").states()[0];
    let replay = solution["replay"].as_str().unwrap();
    let last = &snake(&["replay", replay, "--json"]).states()[0];
    assert_eq!(
        [&solution["steps"], &last["step"], &last["outcome"]],
        [&json!(9), &json!(9), &json!("won")]
    );
    let printed = solve(PUZZLE, "").success();
    assert!(printed.starts_with("Steps    9,") && printed.contains(replay), "{printed}");
    assert!(printed.contains("\nMoves    right 3, down "), "{printed}");
}

#[test]
fn solve_says_why_it_has_no_solution() {
    solve(&PUZZLE.replace("pace: turns", ""), "").fails(1, "pace: turns");
    solve(&PUZZLE.replace(".#..", "####"), "").fails(1, "no solution exists. The snake cannot");
    solve("pace: turns\n>...\n....\n.##.\n*##*", "").fails(1, "no solution exists. Every way");
    let endless =
        format!("pace: turns\nlength: 20\n>.......\n{}.######.\n*######*", "........\n".repeat(8));
    solve(&endless, " --max-memory 1").fails(1, "gave up at --max-memory 1,");
    solve(&endless, " --max-seconds 1").fails(1, "gave up at --max-seconds 1,");
    snake(&words("level first-bite --max-seconds 5")).fails(2, "--solve");
}

#[test]
fn a_goal_that_cannot_be_met_gets_a_warning_beside_the_level() {
    let ran = level(CLEAN.replace("12", "200"));
    assert!(ran.stderr.contains("the goal cannot be met. The goal is 200"), "{}", ran.stderr);
    assert!(ran.stdout.contains("?level=SNK"));
}
