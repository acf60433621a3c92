//! Holding boost, and letting go of it.

use tanchishe::app::{Contact, Gamepad, Input, KeyPress, Pointer};
use tanchishe::engine::Dir;

use crate::tab::Tab;

const ALONE: &str = "?boost=on&size=100x100&length=20&seed=1";

fn moving() -> Tab {
    let mut tab = Tab::open(ALONE);
    tab.keys("Enter");
    tab
}

fn key_up(tab: &mut Tab, code: &str) {
    tab.send(Input::KeyUp(KeyPress { code, key: code, ..KeyPress::default() }));
}

fn finger(tab: &mut Tab, id: i32, contact: Contact, at: (f32, f32)) {
    tab.send(Input::Pointer(Pointer { id, contact, at, surface: (800.0, 400.0) }));
}

/// The cells that each snake takes in the next whole step.
fn speeds(tab: &mut Tab) -> Vec<u32> {
    let heads = |tab: &Tab| Vec::from_iter(tab.game().board().snakes.iter().map(|it| it.head()));
    tab.step(1);
    let before = heads(tab);
    tab.step(1);
    let grid = tab.game().board().grid;
    before.into_iter().zip(heads(tab)).map(|(from, to)| grid.distance(from, to)).collect()
}

#[test]
fn a_key_a_button_and_a_trigger_boost_while_they_are_held() {
    let pad = |buttons| Input::Gamepad(Gamepad { buttons, ..Gamepad::default() });
    let key = |code| KeyPress { code, ..KeyPress::default() };
    let lift = |contact| Pointer { id: 7, contact, at: (0.0, 0.0), surface: (1.0, 1.0) };
    for (press, release) in [
        (Input::Key(key("ShiftLeft")), Input::KeyUp(key("ShiftLeft"))),
        (Input::Key(key("ShiftRight")), Input::KeyUp(key("ShiftLeft"))),
        (Input::Key(key("Slash")), Input::KeyUp(key("Slash"))),
        (Input::Key(key("Slash")), Input::Key(KeyPress { has_command: true, ..key("MetaLeft") })),
        (Input::BoostButton(7), Input::Pointer(lift(Contact::Up))),
        (Input::BoostButton(7), Input::Pointer(lift(Contact::Cancelled))),
        (Input::BoostButton(7), Input::FingersGone),
        (pad(1 << 7), pad(0)),
    ] {
        let mut tab = moving();
        tab.send(press.clone());
        assert_eq!(speeds(&mut tab), [2], "{press:?}");
        tab.send(release.clone());
        assert_eq!(speeds(&mut tab), [1], "{release:?}");
    }
}

#[test]
fn a_second_finger_boosts_between_the_swipes_of_the_first() {
    let mut tab = moving();
    finger(&mut tab, 1, Contact::Down, (100.0, 300.0));
    assert_eq!(speeds(&mut tab), [1]);
    finger(&mut tab, 2, Contact::Down, (700.0, 300.0));
    assert_eq!(speeds(&mut tab), [2]);
    finger(&mut tab, 1, Contact::Up, (100.0, 250.0));
    assert_eq!((speeds(&mut tab), tab.heading()), (vec![2], Dir::Up));
    finger(&mut tab, 2, Contact::Moved, (760.0, 300.0));
    assert_eq!(speeds(&mut tab), [1], "a lone finger that steers is no second finger");
}

#[test]
fn it_never_sticks_after_a_pause_or_a_lost_focus() {
    for stop in [Input::Away, Input::Back] {
        let mut tab = moving();
        tab.keys("ShiftLeft");
        finger(&mut tab, 1, Contact::Down, (100.0, 300.0));
        finger(&mut tab, 2, Contact::Down, (700.0, 300.0));
        tab.step(2);
        tab.send(stop);
        assert!(!tab.game().board().snakes[0].is_boosting());
        tab.keys("Space");
        assert_eq!(speeds(&mut tab), [1]);
    }
}

#[test]
fn a_brief_tap_counts_and_a_boosting_snake_turns_on_each_cell() {
    let mut tab = moving();
    tab.keys("ShiftLeft");
    tab.frame(16.0);
    key_up(&mut tab, "ShiftLeft");
    tab.step(1);
    let before = tab.head();
    tab.keys("ArrowUp ArrowLeft");
    assert_eq!(tab.app.scene().unwrap().moment.next[0].unwrap().dir, Dir::Up);
    tab.step(1);
    assert_eq!((tab.head().x + 1, tab.head().y + 1), (before.x, before.y));
}

#[test]
fn each_of_four_people_has_a_key_and_a_second_finger() {
    let address = "?players=4&boost=on&size=100x100";
    for (seat, key) in [(0, "Slash"), (1, "ShiftLeft"), (2, "KeyU"), (3, "KeyC"), (3, "Numpad0")] {
        let mut tab = Tab::open(address);
        tab.keys(&format!("Enter {key}"));
        assert_eq!(speeds(&mut tab), [0, 1, 2, 3].map(|it| 1 + u32::from(it == seat)), "{key}");
    }
    let mut tab = Tab::open(address);
    tab.keys("Enter");
    for (id, at) in (0..).zip([(100.0, 300.0), (100.0, 100.0), (700.0, 100.0), (600.0, 100.0)]) {
        finger(&mut tab, id, Contact::Down, at);
    }
    assert_eq!(speeds(&mut tab), [1, 1, 2, 1]);
}

#[test]
fn the_key_can_be_rebound_even_to_shift() {
    let mut tab = Tab::open("");
    tab.click("Settings > Keys > Boost Shift");
    tab.keys("KeyQ");
    tab.click("Boost /");
    tab.keys("ShiftRight");
    tab.sees("Boost RShift");
    let mut tab = tab.reload(ALONE);
    tab.sees("Hold Q to boost");
    tab.keys("KeyQ Enter");
    assert_eq!(speeds(&mut tab), [2]);
}
