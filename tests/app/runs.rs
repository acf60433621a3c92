//! A run from the start page to its result.

use tanchishe::app::{Cue, Device, Effect, Focus, Gamepad, Input, KeyPress};
use tanchishe::engine::{Cell, Dir};
use tanchishe::engine::{Lang, Serving};

use crate::tab::{Tab, device};

/// The snake is one step from the right edge, and that step is just due.
fn at_the_edge() -> Tab {
    let mut tab = Tab::open("?seed=1&tick=100");
    tab.keys("ArrowRight");
    tab.wait(1300);
    assert_eq!((tab.head(), tab.phase().as_str()), (Cell::new(16, 7), "playing"));
    tab
}

#[test]
fn one_press_leads_to_a_board_with_the_remembered_rules() {
    let mut tab = Tab::open("");
    tab.click("Options > Hard > Small > 3 > Advanced");
    tab.fill("Width", "１２");
    let mut tab = tab.reload("");
    tab.keys("Enter");
    let state = ["phase", "width", "height", "tick"].map(|name| tab.state(name));
    assert_eq!(state, ["ready", "12", "9", "90"]);
    assert_eq!(tab.game().board().food.len(), 3);
}

#[test]
fn a_bad_value_in_the_menu_is_named_and_changes_nothing() {
    let mut tab = Tab::open("");
    tab.click("Options > Advanced");
    tab.fill("Width", "120");
    tab.fill("Height", "30");
    tab.fill("Step time", "5");
    tab.sees("Width must be from 4 to 100.");
    tab.sees("Step time (ms) must be from 25 to 1000.");
    assert!(tab.html().contains(r#"value="120" aria-invalid="true""#));
    tab.click("Play");
    assert_eq!(tab.phase(), "menu");
    tab.fill("Width", "20");
    tab.misses("Width must");
    tab.fill("Start length", "90");
    tab.click("Small");
    tab.sees("too small: it takes a start length of at most 45");
    tab.click("Play");
    assert_eq!(tab.state("tick"), "135");
}

#[test]
fn the_picker_offers_mixes_and_servings_and_names_twists_that_clash() {
    let mut tab = Tab::open("");
    tab.click("Options > Warehouse > Portals");
    tab.sees("These two cannot be mixed: Portals · Crates");
    tab.click("Dice > Play");
    let rules = tab.game().rules();
    assert_eq!(rules.twists.to_string(), "cross, walls, crates");
    assert_eq!(rules.serving, Serving::Dice);
    tab.sees(Serving::Dice.blurb().get(Lang::En));
    tab.click("Back > 3 > Play");
    assert_eq!((tab.game().rules().serving, tab.game().rules().foods), (Serving::Steady, 3));
}

#[test]
fn a_refusal_in_chinese_uses_the_fields_own_label() {
    let mut tab = Tab::open("?lang=zh");
    tab.click("游戏选项 > 高级选项");
    tab.fill("棋盘宽度", "200");
    tab.sees("棋盘宽度要在 4 到 100 之间。");
    tab.misses("size");
}

#[test]
fn the_frame_rate_does_not_change_the_pace() {
    for rate in [30, 60, 120, 144] {
        let mut tab = Tab::open("?twists=wrap,cross&tick=135");
        tab.keys("ArrowUp");
        (0..10 * rate).for_each(|_| tab.frame(1000.0 / f64::from(rate)));
        assert_eq!(tab.game().steps(), 74, "{rate} frames a second");
    }
}

#[test]
fn a_stall_does_not_run_the_snake_into_a_wall() {
    let mut tab = Tab::open("?seed=1");
    tab.keys("ArrowRight");
    tab.frame(5000.0);
    assert_eq!(tab.game().steps(), 1);
}

#[test]
fn leaving_the_tab_pauses_and_keys_in_a_pause_do_nothing() {
    let mut tab = Tab::open("?seed=1");
    tab.keys("ArrowRight");
    tab.step(2);
    tab.send(Input::Away);
    assert!(!tab.app.needs_frames());
    tab.wait(10_000);
    assert_eq!((tab.phase().as_str(), tab.game().steps()), ("paused", 2));
    tab.keys("ArrowUp Space");
    tab.wait(800);
    assert_eq!((tab.phase().as_str(), tab.game().steps()), ("paused", 2));
    tab.wait(200);
    assert_eq!(tab.phase(), "playing");
    tab.step(1);
    assert_eq!(tab.heading(), Dir::Right);
}

#[test]
fn a_fatal_step_waits_briefly_for_a_turn_and_loses_no_time() {
    let mut tab = at_the_edge();
    tab.wait(50);
    tab.keys("ArrowUp");
    tab.wait(50);
    assert_eq!((tab.head(), tab.game().elapsed()), (Cell::new(16, 5), 1400));

    let mut tab = at_the_edge();
    tab.wait(60);
    assert_eq!((tab.state("outcome").as_str(), tab.game().elapsed()), ("edge", 1300));
}

#[test]
fn keys_that_are_still_down_do_not_dismiss_the_result() {
    let mut tab = at_the_edge();
    tab.wait(60);
    tab.keys("ArrowUp Space Escape");
    // A gamepad's A, B and Start.
    let late = Gamepad { number: 0, buttons: 1 | 1 << 1 | 1 << 9, stick: (0.0, 0.0) };
    assert_eq!(tab.send(Input::Gamepad(late)), []);
    for code in ["Enter", "Space", "KeyR"] {
        let held = KeyPress { code, is_repeat: true, focus: Focus::Button, ..KeyPress::default() };
        assert!(tab.send(Input::Key(held)).contains(&Effect::ClaimKey));
    }
    tab.sees("Hit the edge");
    tab.wait(600);
    tab.keys("Escape");
    assert!(!tab.text().contains("Hit the edge") && tab.phase() == "over");
    tab.keys("Enter");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn the_result_is_shown_heard_and_announced() {
    let mut tab = Tab::open("?seed=1");
    tab.score(1);
    tab.misses("New best");
    tab.keys("Enter");
    tab.eat(2);
    assert_eq!(tab.state("best"), "2");
    tab.crash();
    tab.sees("New best!");
    for effect in [
        Effect::Sound(Cue::Eat(2)),
        Effect::Announce("Score 2".into()),
        Effect::Sound(Cue::Crash),
        Effect::Announce("Hit the edge. Score 2. New best!".into()),
    ] {
        assert!(tab.effects.contains(&effect), "{effect:?}");
    }
    tab.keys("KeyM Enter");
    let announced = tab.effects.iter().rfind(|effect| matches!(effect, Effect::Announce(_)));
    assert_eq!(announced, Some(&Effect::Announce(String::new())), "the old result is cleared");
    tab.effects.clear();
    tab.score(2);
    assert!(!tab.text().contains("New best!"));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Sound(_))));
    tab.wait(5000);
    assert!(!tab.app.needs_frames());
}

#[test]
fn a_full_board_is_a_win_with_the_score_saved() {
    let mut tab = Tab::open("?size=4x4&seed=1");
    tab.eat(13);
    tab.sees("You filled the board!");
    assert_eq!(tab.beside("?size=4x4").state("best"), "13");
}

#[test]
fn arcade_restarts_by_itself_unless_that_is_turned_off() {
    let mut tab = Tab::open("?preset=arcade");
    tab.crash();
    tab.wait(1500);
    assert_eq!(tab.phase(), "over");
    tab.wait(1500);
    assert_eq!(tab.phase(), "ready");
    tab.crash();
    tab.click("Auto-restart");
    tab.wait(5000);
    assert_eq!(tab.phase(), "over");

    let mut tab = Tab::open("");
    tab.click("Settings > Auto-restart > Back > Play");
    tab.crash();
    tab.wait(3000);
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn a_preset_brings_its_look_unless_a_theme_is_chosen() {
    let mut tab = Tab::open("");
    tab.send(Input::Device(Device { prefers_dark: true, ..device() }));
    assert_eq!(tab.app.view().theme, "dark");
    assert_eq!(tab.beside("?preset=neon").app.view().theme, "neon");
    tab.click("Settings > Handset");
    tab.fill("Head", "#123456");
    let tab = tab.reload("?preset=neon");
    assert_eq!(tab.app.view().theme, "handset");
    assert_eq!(tab.app.scene().unwrap().look.colours[0], Some(0x12_3456));
}

#[test]
fn a_new_version_waits_for_the_run_to_be_left() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(1);
    tab.send(Input::UpdateReady);
    tab.keys("Space");
    assert!(!tab.effects.contains(&Effect::Update));
    tab.click("Back");
    assert!(tab.effects.contains(&Effect::Update));
}
