//! Finding again what arrived by link.

use tanchishe::engine::Level;

use crate::tab::Tab;

fn friends_run(seed: u32) -> String {
    let mut friend = Tab::open(&format!("?size=8x8&seed={seed}"));
    friend.score(1);
    friend.state("replay")
}

fn list(tab: &Tab) -> Tab {
    let mut tab = tab.beside("?size=4x5");
    tab.click("Back > Records");
    tab
}

#[test]
fn a_challenge_is_listed_once_with_its_sender_as_text() {
    let code = friends_run(1);
    let tab = Tab::open(&format!("?replay={code}&by=%3Cb%3E%E5%B0%8F%E6%98%8E%26"));
    let mut tab = list(&tab.reload(&format!("?replay={code}")));
    assert_eq!(tab.count("Challenge"), 1);
    assert!(tab.html().contains("<bdi>&lt;b&gt;小明&amp;</bdi>"));

    let mut elsewhere = tab.elsewhere("");
    elsewhere.import(&tab.backup());
    elsewhere.click("Challenge");
    assert_eq!(elsewhere.state("replay"), code);
    tab.click("Delete");
    assert!(tab.stored('F').is_empty());
}

#[test]
fn a_challenge_without_its_run_is_listed_and_opens_as_its_link_did() {
    for (link, shown) in [
        ("?seed=5&beat=2&by=Bob", "Bob scored 2"),
        ("?daily=2027-01-01&beat=7&time=900&by=Bob", "Bob scored 7"),
        (
            "?seed=5&goal=3&beat=3&finish=4500&helped=on&by=Bob&marks=paused",
            "Bob finished in 0:04.500 With help Was paused",
        ),
    ] {
        let mut pasted = Tab::open("");
        pasted.import(&format!("Try this: https://example.com/{link}"));
        for tab in [Tab::open(link).reload(link), pasted] {
            let mut listed = list(&tab);
            assert_eq!(listed.count("From Bob"), 1, "{link}");
            listed.click("Challenge");
            listed.sees(shown);
            assert_eq!(listed.text(), tab.text());
            assert_eq!(listed.state("replay"), tab.state("replay"));
        }
    }
    let tab = Tab::open("?seed=5&beat=2&by=Bob").reload("?seed=5&beat=2&by=Cy");
    assert_eq!(list(&tab).count("Challenge"), 2);
}

#[test]
fn a_level_is_listed_whether_its_link_was_opened_or_pasted() {
    let level = Level::parse(b"name: Maze\ngoal: 1\n......\n>.....\n......\n......").unwrap();
    let link = format!("?level={}&by=Ann", level.code());
    let mut pasted = Tab::open("");
    pasted.import(&format!("Try this: https://example.com/{link}"));
    for tab in [Tab::open(&link), pasted] {
        let mut tab = list(&tab);
        tab.sees("From Ann");
        tab.click("Level · Maze");
        assert_eq!(tab.game().rules().level.as_deref(), Some(&level));
    }
}

#[test]
fn ones_own_run_a_built_in_level_and_an_embedded_board_are_not_listed() {
    let mut tab = Tab::open("?level=first-bite");
    tab.score(1);
    tab.beside(&format!("?replay={}", tab.state("replay")));
    tab.beside(&format!("?replay={}&embed=on", friends_run(1)));
    list(&tab).misses("Sent to you");
}

#[test]
fn only_the_last_thirty_are_kept() {
    let mut tab = Tab::open("");
    for seed in 0..33 {
        tab = tab.reload(&format!("?replay={}", friends_run(seed)));
    }
    assert_eq!(tab.stored('F').len(), 30);
    let mut tab = list(&tab);
    tab.click_nth("Challenge", 0);
    assert_eq!(tab.state("replay"), friends_run(32));
}

#[test]
fn a_resumed_run_finds_its_challenge_again() {
    let race = format!("?replay={}&by=Bob", friends_run(1));
    for link in [&race, "?seed=5&beat=1&by=Bob"] {
        let mut pasted = Tab::open("");
        pasted.import(&format!("Try this: https://example.com/{link}"));
        for (mut tab, address) in [(Tab::open(link), link), (Tab::open(link), ""), (pasted, "")] {
            if link == race {
                tab.click("Race this run");
            }
            tab.eat(1);
            // A later challenge is not the one that this run took up.
            tab.beside(&format!("?replay={}", friends_run(2)));
            let mut tab = tab.reload(address);
            tab.play_on(1);
            tab.crash();
            tab.sees("You won, 2 to 1!");
            tab.sees("Rematch");
            tab.click("Send answer");
            assert!(tab.copy().starts_with("🐍 My answer to your challenge: 2"), "{link}");
        }
    }
}

#[test]
fn a_pasted_arena_challenge_outlives_a_reload() {
    let mut tab = Tab::open("");
    tab.import("https://example.com/?preset=arena&seed=5&beat=77&time=900&by=Bob");
    tab.keys("Enter");
    tab.step(2);
    tab.reload("").sees("Bob's greatest length: 77");
}
