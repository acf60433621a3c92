//! Drawing without a pointer, and without seeing the board.

use tanchishe::app::{Effect, Gamepad, Input, KeyPress};
use tanchishe::engine::{Cell, Dir};

use super::{editing, editor_of, rows};
use crate::tab::Tab;

fn with_shift(tab: &mut Tab, codes: &str) {
    for code in codes.split(' ') {
        tab.send(Input::Key(KeyPress { code, has_shift: true, ..KeyPress::default() }));
    }
}

#[test]
fn the_keyboard_draws_and_a_drag_of_the_cursor_is_one_undo() {
    let mut tab = editing();
    tab.keys("ArrowRight Space");
    with_shift(&mut tab, "ArrowRight ArrowRight ArrowDown");
    assert_eq!(rows(&tab), ".###.. >..#.. ...... ......");
    tab.send(Input::Key(KeyPress { code: "KeyZ", has_command: true, ..KeyPress::default() }));
    assert_eq!(rows(&tab), ".#.... >..... ...... ......");
    tab.click("Line");
    with_shift(&mut tab, "ArrowRight ArrowDown ArrowRight ArrowDown");
    tab.keys("Delete ArrowUp ArrowLeft BracketRight Space");
    assert_eq!(rows(&tab), ".#.... >..### ...#*# ...##.");
}

#[test]
fn the_cursor_shows_and_says_where_it_is_and_what_is_there() {
    let mut tab = editor_of("", ".>1W ..1U ..KL KL..");
    assert!(!tab.html().contains("keyed"));
    for (key, words) in [
        ("ArrowRight", "Your start (Right). Row 1, column 2."),
        ("ArrowRight", "Warp 1. Row 1, column 3."),
        ("ArrowRight", "Arrow (Up). Row 1, column 4."),
        ("ArrowDown", "Shielded food (shields: Right Down Left). Row 2, column 4."),
        ("ArrowDown", "Lock 1. Row 3, column 4."),
        ("ArrowDown", "Floor. Row 4, column 4."),
        ("Space", "Wall. Row 4, column 4."),
    ] {
        tab.keys(key);
        assert_eq!(tab.announcement(), words);
    }
    assert!(tab.html().contains("keyed"));
}

#[test]
fn a_zoomed_view_follows_the_cursor() {
    let mut tab = editor_of(
        "",
        &format!(">{} {}", ".".repeat(29), format!("{}# ", ".".repeat(29)).repeat(3)),
    );
    tab.keys("KeyV KeyV ArrowDown");
    assert!(!tab.game().board().is_solid(Cell::new(9, 1)));
    (0..29).for_each(|_| tab.keys("ArrowRight"));
    assert!(tab.game().board().is_solid(Cell::new(9, 1)));
}

#[test]
fn start_takes_a_gamepad_to_the_board_and_b_takes_it_back() {
    let (a, b, y, start, right) = (0, 1, 3, 9, 15);
    let mut tab = editing();
    for button in [start, right, a, right, y, a, b, right] {
        for buttons in [0, 1 << button] {
            tab.send(Input::Gamepad(Gamepad { buttons, ..Gamepad::default() }));
        }
    }
    assert_eq!(rows(&tab), ".#*... >..... ...... ......");
    let moves = tab.effects.iter().filter(|&effect| *effect == Effect::MoveFocus(Dir::Right));
    assert_eq!(moves.count(), 1);
}
