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

#[test]
fn rebinding_waits_through_modifiers_and_reserved_keys() {
    let mut tab = Tab::open("");
    tab.click("Settings > Keys > Up W");
    tab.keys("ShiftLeft Tab KeyT");
    tab.click("Up W");
    tab.keys("Space");
    tab.sees("Space and Enter are taken");
    tab.keys("ControlRight BracketLeft");
    tab.click("Up [");
    tab.keys("Escape NumpadAdd");
    tab.click("Up [");
    tab.keys("NumpadAdd");
    tab.sees("Up Num +");
}

#[test]
fn space_pauses_a_moving_run_whatever_has_the_focus() {
    let mut tab = moving(ROOMY);
    let space = KeyPress { code: "Space", focus: Focus::Button, ..KeyPress::default() };
    assert!(is_claimed(&mut tab, space));
    assert_eq!(tab.phase(), "paused");
    assert!(!is_claimed(&mut tab, space), "now it presses the button");
}

#[test]
fn back_pauses_a_moving_run_before_it_leaves() {
    let mut tab = moving(ROOMY);
    for (steps, phase) in [(2, "paused"), (1, "menu")] {
        assert_eq!(tab.app.view().back_steps, steps);
        tab.send(Input::Back);
        assert_eq!(tab.phase(), phase);
    }
}

#[test]
fn moving_through_a_result_stops_its_timer() {
    let tab_key = Input::Key(KeyPress { code: "Tab", key: "Tab", ..KeyPress::default() });
    let cross = Input::Gamepad(Gamepad { buttons: 1 << 13, ..Gamepad::default() });
    for input in [tab_key, cross] {
        let mut tab = Tab::open("?preset=arcade");
        tab.crash();
        tab.wait(1000);
        tab.send(input);
        tab.wait(5000);
        assert_eq!(tab.phase(), "over");
    }
}

#[test]
fn restarting_switched_off_and_on_under_arcade_stays_arcades_own() {
    let mut tab = Tab::open("");
    tab.click("Options > Arcade > Back > Settings > Auto-restart > Auto-restart");
    for (address, phase) in [("?preset=arcade", "ready"), ("?preset=classic", "over")] {
        let mut tab = tab.beside(address);
        tab.crash();
        tab.wait(3000);
        assert_eq!(tab.phase(), phase, "{address}");
    }
}

#[test]
fn a_pad_with_no_mapping_steers_by_whatever_cross_it_has() {
    let cross = |buttons: &[bool], axes: &[f32]| Gamepad::unmapped(0, buttons, axes).buttons >> 12;
    let [up, down, left, right] = [1, 2, 4, 8];
    for (hat, expected) in [
        (-1.0, up),
        (-0.714, up | right),
        (-0.429, right),
        (0.143, down),
        (0.714, left),
        (1.0, up | left),
        (0.0, 0),
        (1.286, 0),
        (3.286, 0),
    ] {
        let axes = [0.0, 0.0, 0.0, -1.0, -1.0, 0.0, 0.0, 0.0, 0.0, hat];
        assert_eq!(cross(&[], &axes), expected, "{hat}");
    }
    assert_eq!(cross(&[false; 11], &[0.0, 0.0, -1.0, 0.0, 0.0, -1.0, 1.0, 0.0]), right);
    let buttons: [bool; 17] = std::array::from_fn(|index| index == 14);
    assert_eq!(cross(&buttons, &[0.0, 0.0, 0.0, 0.0, -1.0, -1.0]), left, "triggers rest at -1");
}

#[test]
fn the_press_that_wakes_a_pad_never_ends_a_run_and_an_idle_pad_leaves_quietly() {
    let mut tab = moving(ROOMY);
    tab.send(Input::Gamepad(Gamepad { buttons: 1 << 3, ..Gamepad::default() }));
    tab.send(Input::GamepadGone(0));
    assert_eq!((tab.phase().as_str(), tab.game().steps()), ("playing", 1));
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut tab = Tab::open("");
    tab.send(Input::Gamepad(Gamepad::default()));
    let mut moves_after = |ms| {
        tab.frame(ms);
        let held = Gamepad { stick: (0.0, 1.0), ..Gamepad::default() };
        tab.send(Input::Gamepad(held)).contains(&Effect::MoveFocus(Down))
    };
    assert_eq!(
        [0.0, 300.0, 100.0, 50.0, 50.0].map(&mut moves_after),
        [true, false, true, false, true]
    );
}
