//! What an address opens, and in which language.

use tanchishe::app::{Device, Effect, Input};

use crate::tab::{DAY_MS, NOON, Tab, device};

#[test]
fn a_rule_option_skips_the_start_page_and_other_names_are_ignored() {
    assert_eq!(Tab::open("?from=groupmessage&lang=en").phase(), "menu");
    let tab = Tab::open("?SIZE=20%C3%9710&from=timeline#top&isappinstalled=0");
    assert_eq!(["phase", "width", "height"].map(|name| tab.state(name)), ["ready", "20", "10"]);
}

#[test]
fn a_bad_value_gets_a_message_and_the_start_page() {
    for (address, message) in [
        ("?size=3x3", "size cannot be “3x3”"),
        ("?lang=zh&tick=x", "tick 不能是“x”"),
        ("?lang=fr", "zh or en"),
        ("?theme=pink", "light, dark"),
        ("?daily=2027-02-30", "YYYY-MM-DD"),
        ("?lang=end", "zh or en"),
        ("?pilot=maybe", "on or off"),
        ("?replay=", "No Snake code"),
        ("?tick=%3Cimg%20src%3Dx%3E", "&lt;img src=x&gt;"),
    ] {
        let tab = Tab::open(address);
        assert_eq!(tab.phase(), "menu");
        assert!(tab.html().contains(message), "{address}: {}", tab.text());
    }
}

#[test]
fn the_language_is_the_address_then_the_saved_choice_then_the_browser() {
    let mut tab = Tab::open("");
    tab.send(Input::Device(Device { prefers_chinese: true, ..device() }));
    tab.click("English");
    tab.sees("Play");
    tab.click("中文");
    tab.beside("").sees("开始游戏");
    tab.beside("?lang=en-GB").sees("Play");
}

#[test]
fn moving_on_takes_the_game_out_of_the_address() {
    let mut tab = Tab::open("?size=9x9&lang=en");
    tab.keys("KeyR");
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::SetAddress(_))));
    tab.click("Back");
    assert!(tab.effects.contains(&Effect::SetAddress("?lang=en".into())));
}

#[test]
fn everyone_gets_the_same_daily_game() {
    let code = |tab: Tab| tab.state("replay");
    let mut from_menu = Tab::open_with(&Default::default(), "", NOON + 3_600_000);
    from_menu.click("Daily > Play");
    assert_eq!(code(from_menu), code(Tab::open("?daily=today")));
    assert_eq!(code(Tab::open("?daily=2027-01-02")), code(Tab::open("?daily=today")));
    assert_ne!(code(Tab::open("?daily=2027-01-01")), code(Tab::open("?daily=today")));
}

#[test]
fn only_a_game_played_on_its_day_counts_for_the_streak() {
    let store = Default::default();
    let play = |address, day| Tab::open_with(&store, address, NOON + day * DAY_MS).crash();
    let daily_menu = |day| {
        let mut tab = Tab::open_with(&store, "", NOON + day * DAY_MS + 600_000);
        tab.click("Daily");
        tab
    };
    play("?daily=2027-01-01", 0);
    play("?daily=today", 0);
    play("?daily=today", 1);
    let mut tab = daily_menu(1);
    tab.click("Share");
    let result = tab.copy();
    assert!(
        result.contains("2 days in a row") && result.contains("/?daily=2027-01-03&beat="),
        "{result}"
    );
    daily_menu(2).sees("Streak: 2");
    daily_menu(3).sees("Streak: 0");
}

#[test]
fn a_days_link_is_found_in_any_message() {
    let expected = Tab::open("?daily=2027-01-01").state("replay");
    for message in [
        "Can you beat me? https://example.com/?daily=2027-01-01",
        "🍎 5\nhttps://example.com/?daily=2027-01-01\nsee you",
        "来玩https://example.com/?daily=2027-01-01，快来",
        "(https://example.com/?daily=2027-01-01).",
        "https://example.com/?daily=2027/01/01",
        "Snake daily 2027-01-01\n🍎 5\n?daily=2027-01-01",
    ] {
        let mut tab = Tab::open("");
        tab.send(Input::Import(message.as_bytes()));
        assert_eq!(tab.state("replay"), expected, "{message}");
    }
}

#[test]
fn only_the_last_value_of_a_repeated_option_is_read() {
    assert_eq!(Tab::open("?level=nowhere&tick=0&level=first-bite&tick=90").state("tick"), "90");
}
