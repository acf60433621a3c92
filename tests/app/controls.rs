//! Keys, swipes and gamepads.

use tanchishe::app::{Effect, Focus, Gamepad, Input, KeyPress};
use tanchishe::engine::Cell;
use tanchishe::engine::Dir::{self, Down, Left, Right, Up};

use crate::tab::Tab;

const ROOMY: &str = "?size=40x40&seed=1";

fn moving(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.keys("ArrowRight");
    tab.step(1);
    tab
}

fn next_headings<const N: usize>(tab: &mut Tab) -> [Dir; N] {
    [(); N].map(|()| {
        tab.step(1);
        tab.heading()
    })
}

fn is_claimed(tab: &mut Tab, press: KeyPress) -> bool {
    tab.send(Input::Key(press)).contains(&Effect::ClaimKey)
}

#[test]
fn turns_within_one_tick_queue_in_order() {
    for (keys, headings) in [
        ("ArrowLeft", [Right, Right, Right, Right]),
        ("ArrowUp ArrowLeft", [Up, Left, Left, Left]),
        ("ArrowUp ArrowRight", [Up, Right, Right, Right]),
        ("ArrowUp ArrowDown ArrowUp", [Up, Up, Up, Up]),
        ("KeyW KeyD KeyS KeyD KeyW KeyD KeyS KeyD KeyW KeyD", [Up, Right, Down, Down]),
        ("KeyK KeyH KeyJ", [Up, Left, Down, Down]),
    ] {
        let mut tab = moving(ROOMY);
        tab.keys(keys);
        assert_eq!(next_headings(&mut tab), headings, "{keys}");
        assert_eq!(tab.phase(), "playing", "{keys}");
    }
}

#[test]
fn a_held_key_is_not_queued() {
    let mut tab = moving(ROOMY);
    let held = KeyPress { code: "ArrowRight", is_repeat: true, ..KeyPress::default() };
    tab.send(Input::Key(held));
    tab.keys("ArrowUp");
    tab.send(Input::Key(held));
    assert_eq!(next_headings(&mut tab), [Up, Up]);
}

#[test]
fn a_turn_is_in_the_picture_before_its_step() {
    let mut tab = moving(ROOMY);
    tab.keys("ArrowUp");
    assert_eq!(tab.app.scene().unwrap().moment.next[0].unwrap().dir, Up);
}

#[test]
fn the_first_key_starts_straight_on_if_it_points_at_the_neck() {
    for (address, key, heading) in [
        (ROOMY, "ArrowLeft", Right),
        ("?preset=pixel", "ArrowDown", Right),
        ("?preset=pixel", "ArrowLeft", Left),
        ("?length=1", "ArrowLeft", Left),
    ] {
        let mut tab = Tab::open(address);
        tab.wait(1000);
        assert_eq!((tab.phase().as_str(), tab.game().steps()), ("ready", 0));
        tab.keys(key);
        assert_eq!(next_headings(&mut tab), [heading], "{address} {key}");
    }
}

#[test]
fn keys_work_on_any_layout() {
    for (code, key) in [("KeyW", "z"), ("KeyW", "Process"), ("", "w"), ("", "ArrowUp")] {
        let mut tab = moving(ROOMY);
        tab.send(Input::Key(KeyPress { code, key, ..KeyPress::default() }));
        assert_eq!(next_headings(&mut tab), [Up], "{code} {key}");
    }
    let mut tab = moving(ROOMY);
    tab.send(Input::Key(KeyPress { code: "KeyR", key: "p", ..KeyPress::default() }));
    assert_eq!(tab.phase(), "paused", "Dvorak's P");
}

#[test]
fn the_browser_keeps_its_own_keys() {
    let mut tab = moving(ROOMY);
    let press = |code| KeyPress { code, ..KeyPress::default() };
    assert!(!is_claimed(&mut tab, press("Tab")));
    assert!(!is_claimed(&mut tab, KeyPress { has_command: true, ..press("KeyR") }));
    assert!(!is_claimed(&mut tab, KeyPress { has_alt: true, ..press("ArrowLeft") }));
    assert!(!is_claimed(&mut tab, KeyPress { focus: Focus::Button, ..press("Enter") }));
    assert_eq!(tab.phase(), "playing");
    assert!(is_claimed(&mut tab, press("ArrowDown")));
    assert!(is_claimed(&mut tab, press("Space")));
    tab.click("Settings");
    assert!(!is_claimed(&mut tab, press("ArrowDown")));
    assert!(!is_claimed(&mut tab, KeyPress { focus: Focus::Field, ..press("KeyM") }));
}

#[test]
fn a_key_can_be_rebound_and_swaps_with_the_one_it_had() {
    let mut tab = Tab::open("");
    tab.click("Settings > Keys > Up W");
    tab.keys("KeyT");
    tab.click("Down S");
    tab.keys("KeyP");
    let mut tab = tab.reload(ROOMY);
    tab.keys("KeyW");
    assert_eq!(tab.phase(), "ready");
    tab.keys("KeyT KeyD KeyP");
    assert_eq!(next_headings(&mut tab), [Up, Right, Down]);
    tab.keys("KeyS");
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn one_drag_makes_many_turns_but_a_slanting_one_makes_one() {
    let phone = (390.0, 844.0);
    let mut tab = moving(ROOMY);
    tab.drag(
        phone,
        &[(200.0, 500.0), (202.0, 470.0), (203.0, 440.0), (170.0, 438.0), (168.0, 470.0)],
    );
    assert_eq!(next_headings(&mut tab), [Up, Left, Down]);

    let mut tab = moving(ROOMY);
    tab.drag(phone, &[(100.0, 500.0), (118.0, 480.0), (138.0, 462.0), (156.0, 442.0)]);
    tab.drag(phone, &[(100.0, 500.0), (108.0, 503.0)]);
    assert_eq!(next_headings(&mut tab), [Up, Up, Up]);
}

#[test]
fn a_gamepad_steers_a_run_and_moves_through_menus() {
    let pad = |buttons, stick| Input::Gamepad(Gamepad { number: 0, buttons, stick });
    let mut tab = moving(ROOMY);
    for input in [pad(1 << 12, (0.0, 0.0)), pad(1 << 12, (-1.0, 0.1)), pad(1 << 12, (0.1, 0.9))] {
        tab.send(input);
    }
    assert_eq!(next_headings(&mut tab), [Up, Left, Down]);
    tab.send(pad(1 << 9, (0.0, 0.0)));
    assert_eq!(tab.phase(), "paused");
    assert_eq!(tab.send(pad(1 << 13, (0.0, 0.0))), [Effect::MoveFocus(Down)]);
    assert_eq!(tab.send(pad(1, (0.0, 0.0))), [Effect::PressFocused]);
}

#[test]
fn the_pad_on_the_screen_steers() {
    let mut tab = Tab::open("");
    tab.click("Settings > On-screen pad > Back > Play > Up");
    tab.step(1);
    assert_eq!(tab.head(), Cell::new(4, 6));
}
