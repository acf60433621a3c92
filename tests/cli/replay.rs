use crate::{snake, snake_with_input, take_replay, words};
use std::fs;

fn code() -> String {
    let options = "bot --size 6x4 --seed 3 --points 10";
    take_replay(snake_with_input(&words(options), "up\n\n\n").states().last_mut().unwrap())
}

#[test]
fn it_draws_the_end_and_sums_it_up() {
    let printed = snake(&["replay", &code()]).success();
    let (picture, summary) = printed.split_once("\n\n").unwrap();
    assert_eq!(picture.replace('*', "."), "..X...\n..o...\n..o...\n......");
    for row in
        ["Outcome  crashed (edge)", "Steps    3", "Time     0:00.405", "size=6x4", "Seed     3"]
    {
        assert!(summary.contains(row), "{row:?} is not in {summary}");
    }
}

#[test]
fn a_code_is_found_in_a_link_a_message_a_file_and_standard_input() {
    let code = code();
    let end = snake(&["replay", &code, "--json"]).success();
    let (front, back) = code.split_at(20);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("回放.txt");
    for text in [
        format!("https://example.com/snake/?replay={code}&from=timeline"),
        format!("https://example.com/#replay={code}"),
        format!("看我的：{code}。厉害吧"),
        format!("\u{FEFF}{front}\r\n{back}\r\n"),
    ] {
        fs::write(&file, &text).unwrap();
        assert_eq!(snake(&["replay", &text, "--json"]).success(), end);
        assert_eq!(snake(&["replay", file.to_str().unwrap(), "--json"]).success(), end);
        assert_eq!(snake_with_input(&words("replay - --json"), &text).success(), end);
    }
}

#[test]
fn utf16_with_its_mark_is_read() {
    let (code, line) = (code(), words("replay - --json"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = format!("\u{FEFF}{code}\r\n").encode_utf16().flat_map(order).collect();
        assert_eq!(
            snake_with_input(&line, file).success(),
            snake_with_input(&line, &code).success()
        );
    }
}

#[test]
fn a_bad_code_says_what_is_wrong_with_it() {
    let code = code();
    let mut damaged = code.clone().into_bytes();
    *damaged.last_mut().unwrap() ^= b'a' ^ b'A';
    let utf16 = code.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, message) in [
        (code.as_bytes()[..code.len() - 3].to_vec(), "cut short"),
        (damaged, "damaged"),
        (Vec::new(), "No Snake code"),
        (utf16, "Save the file as UTF-8"),
        (snake(&words("level first-bite")).success().into_bytes(), "for something else"),
    ] {
        assert_eq!(snake_with_input(&words("replay -"), input).fails(1, message), "");
    }
    snake(&words("replay lost.txt")).fails(1, "there is no file lost.txt");
    snake(&words("replay src")).fails(1, "cannot read src");
}

#[test]
fn sixteen_megabytes_of_text_are_the_limit() {
    let code = code();
    let padded = |bytes: usize| " ".repeat(bytes - code.len()) + &code;
    let replay = |text| snake_with_input(&words("replay - --json"), text);
    assert_eq!(replay(padded(16_000_000)).states()[0]["step"], 3);
    replay(padded(16_000_001)).fails(1, "16 MB of text");
}
