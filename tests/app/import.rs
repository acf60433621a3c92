//! Text as people paste and save it.

use tanchishe::app::Input;
use tanchishe::engine::Level;

use crate::tab::Tab;

const MAZE: &str = "name: Maze\n\n########\n#      #\n# >  # #\n#      #\n########\n";

fn imported(text: impl AsRef<[u8]>) -> Tab {
    let mut tab = Tab::open("");
    tab.send(Input::Import(text.as_ref()));
    tab
}

/// A text as a mail program quotes it, wrapped at 30 letters.
fn quoted(text: &str) -> String {
    let lines = text.lines().flat_map(|line| line.as_bytes().chunks(30));
    lines.map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap())).collect()
}

#[test]
fn a_pasted_link_means_what_it_means_in_the_address_bar() {
    for query in [
        "?size=20x20&twists=wrap，dark",
        "?twists=wrap, dark&tick=90",
        "?tick=90&twists=wrap, dark、rush cross",
        "?size=20×20",
        "?size=20 x 20",
        "?ｓｉｚｅ＝２０＊１０＆ｔｉｃｋ＝９０",
        "?level=第一口",
        "?level=First Bite",
        "?a=1#tick=90",
        "?tick=90#size=9x9",
        "?size=20x10&amp;tick=90&from=timeline",
    ] {
        let expected = Tab::open(query).game().rules().clone();
        for (before, after) in [
            ("", ""),
            ("Ready? Try https://example.com/", " 5 times, it is fun & fast"),
            ("(https://example.com/", ")."),
            ("来玩https://example.com/", "，快来"),
            ("", "快来"),
            ("https://example.com/", "\nor https://example.com/?size=8x8&tick=500"),
        ] {
            let message = format!("{before}{query}{after}");
            let tab = imported(&message);
            assert_eq!((tab.phase(), tab.game().rules()), ("ready".into(), &expected), "{message}");
        }
    }
}

#[test]
fn a_link_that_mail_has_wrapped_is_read_whole() {
    let query = "?size=20x20&twists=wrap,dark,rush&tick=90&foods=3&points=10";
    for site in 0..30 {
        let message = quoted(&format!("https://{}.com/{query}", "a".repeat(site)));
        assert_eq!(imported(&message).game().rules(), Tab::open(query).game().rules(), "{message}");
    }
}

#[test]
fn a_bad_value_in_a_link_is_named() {
    for (link, value) in [("?twists=wrap, drak", "“wrap, drak”"), ("?size=200×20", "“200×20”")]
    {
        imported(link).sees(value);
    }
}

#[test]
fn a_quoted_replay_or_backup_opens() {
    let mut tab = Tab::open("?seed=1");
    tab.score(3);
    let code = tab.state("replay");
    let message = quoted(&format!("https://example.com/?replay={code}"));
    assert_eq!(imported(message).state("replay"), code);

    let mut tab = tab.beside("?size=4x4");
    tab.click("Back > Records > Back up");
    let backup = tab.copy();
    assert_eq!(imported(quoted(&backup)).text(), imported(&backup).text());
}

#[test]
fn a_level_opens_in_the_editor_and_its_link_on_the_board() {
    let code = Level::parse(MAZE.as_bytes()).unwrap().code();
    let link = format!("https://example.com/?level={code}\n");
    let editor = imported(MAZE).html().to_owned();
    assert!(editor.contains("value=\"Maze\""), "{editor}");
    for text in [
        format!("My maze\n```\n{MAZE}```"),
        format!("{MAZE}\n{link}"),
        MAZE.replace("Maze", "Ma\u{202E}ze"),
    ] {
        assert_eq!(imported(&text).html(), editor, "{text}");
    }
    assert_eq!(imported(&link).phase(), "ready");
    imported(format!("{}\n{link}", MAZE.replace('>', "x"))).sees("Line 5, column 3");
}

#[test]
fn a_refusal_names_the_cause() {
    let unmarked_utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (b"hello there\nhow are you?".to_vec(), "No Snake code, level or link was found"),
        ("all work and no play\n".repeat(9000).into_bytes(), "No Snake code, level or link"),
        (unmarked_utf16(&"SNKAbbbbaBcDeF\n".repeat(9000)), "not UTF-8"),
        (unmarked_utf16(MAZE), "not UTF-8"),
        (
            [b"name-zh: \xC9\xDF\n", MAZE.as_bytes()].concat(),
            "Line 1, column 10: This is not UTF-8",
        ),
        (b"?level=\xB5\xDA\xD2\xBB\xBF\xDA".to_vec(), "not UTF-8"),
        (format!("goal 5\n{MAZE}").into_bytes(), "“goal 5” is not a header line"),
        (MAZE.repeat(2000).into_bytes(), "The level is too large"),
    ] {
        imported(bytes).sees(cause);
    }
}

#[test]
fn a_pasted_link_to_a_level_means_all_that_the_address_does() {
    let code = Level::parse(MAZE.as_bytes()).unwrap().code();
    let query = format!("?tick=90&level={code}&seed=1&beat=2&by=C%2B%2B");
    let opened = Tab::open(&query);
    opened.sees("C++ scored 2");
    let link = format!("Try this https://example.com/{query} if you dare");
    for message in [quoted(&link), link] {
        assert_eq!(imported(message).text(), opened.text());
    }
}
