//! Making, trying and passing on a level.

use tanchishe::app::{Contact, Input, KeyPress, Pointer};
use tanchishe::engine::Level;

use crate::tab::Tab;

/// A 6x4 board with a start at (0, 1).
fn editing() -> Tab {
    let mut tab = Tab::open("");
    tab.send(Input::Import(b"goal: 1\n......\n>.....\n......\n......"));
    tab
}

fn draw(tab: &mut Tab, cells: &[(u8, u8)]) {
    let points: Vec<_> =
        cells.iter().map(|&(x, y)| (f32::from(x) + 0.5, f32::from(y) + 0.5)).collect();
    tab.drag((6.0, 4.0), &points);
}

/// The level's rows, with spaces between.
fn rows(tab: &mut Tab) -> String {
    tab.click("Share");
    let level = Level::from_code(&tanchishe::engine::code::Code::find(&tab.copy()).unwrap());
    tab.click("Back");
    level.unwrap().to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn each_tool_draws_and_each_stroke_is_one_undo() {
    let mut tab = editing();
    draw(&mut tab, &[(0, 3), (5, 3)]);
    draw(&mut tab, &[(2, 3), (3, 3)]);
    tab.click("Start");
    draw(&mut tab, &[(1, 1)]);
    draw(&mut tab, &[(1, 1)]);
    tab.click("Warp");
    draw(&mut tab, &[(3, 0)]);
    tab.sees("exactly two ends");
    draw(&mut tab, &[(4, 2)]);
    tab.click("Rival");
    draw(&mut tab, &[(5, 1)]);
    assert_eq!(rows(&mut tab), "...1.. .v...< ....1. ##..##");
    tab.click("Undo > Undo > Undo > Undo > Undo > Undo > Undo > Undo > Redo");
    assert_eq!(rows(&mut tab), "...... >..... ...... ######");
    tab.click("Advanced");
    tab.fill("Width", "4");
    assert_eq!(rows(&mut tab), ".... >... .... ####");
}

#[test]
fn the_keyboard_draws_too() {
    let mut tab = editing();
    tab.keys("ArrowRight Space");
    for code in ["ArrowRight", "ArrowRight", "ArrowDown"] {
        tab.send(Input::Key(KeyPress { code, has_shift: true, ..KeyPress::default() }));
    }
    tab.send(Input::Key(KeyPress { code: "KeyZ", has_command: true, ..KeyPress::default() }));
    assert_eq!(rows(&mut tab), ".###.. >..... ...... ......");
}

#[test]
fn floor_that_cannot_be_reached_is_pointed_out() {
    let mut tab = editing();
    draw(&mut tab, &[(4, 0), (4, 3)]);
    tab.sees("cannot be reached (×): 4");
}

#[test]
fn a_try_starts_at_once_sets_no_record_and_leads_back() {
    let mut tab = editing();
    draw(&mut tab, &[(3, 3)]);
    tab.click("Try it");
    tab.eat(1);
    assert_eq!(tab.state("outcome"), "won");
    assert!(tab.stored('C').is_empty());
    tab.click("Back > Undo");
    assert_eq!(rows(&mut tab), "...... >..... ...... ......");
}

#[test]
fn a_draft_is_kept_even_while_it_cannot_be_played() {
    let mut tab = editing();
    tab.click("Erase");
    draw(&mut tab, &[(0, 1)]);
    let mut tab = tab.reload("");
    assert_eq!(tab.stored('E').len(), 1);
    tab.click("Levels > Edit > Try it");
    tab.sees("no start");
    tab.click("Back > Delete > Delete");
    assert!(tab.stored('E').is_empty());
}

#[test]
fn a_name_is_only_ever_text_and_travels_in_links_and_replays() {
    let mut tab = editing();
    tab.fill("Name", "<img src=x>\" onclick=\"{0}");
    let escaped = "&lt;img src=x&gt;&quot; onclick=&quot;{0}";
    assert!(tab.html().contains(escaped));
    tab.click("Share");
    let link = tab.copy();
    let mut friend = Tab::open(&link[link.find('?').unwrap()..]);
    friend.eat(1);
    let watcher = Tab::open(&format!("?replay={}", friend.state("replay")));
    for html in [friend.html(), watcher.html()] {
        assert!(html.contains(escaped) && !html.contains("<img"));
    }
}

#[test]
fn a_bad_file_gets_its_line_and_column() {
    let mut tab = Tab::open("");
    tab.send(Input::Import("name: SNK\n>...\n..x.\n....\n....".as_bytes()));
    tab.sees("Line 3, column 3");
}

#[test]
fn a_rivals_start_makes_the_level_a_match() {
    let mut tab = editing();
    tab.click("Rival");
    draw(&mut tab, &[(5, 2)]);
    tab.click("Try it");
    assert_eq!(tab.game().board().snakes.len(), 2);
    tab.click("Back > Erase");
    draw(&mut tab, &[(5, 2)]);
    tab.click("Try it");
    assert_eq!(tab.game().board().snakes.len(), 1);
}

#[test]
fn a_level_that_is_edited_after_a_run_can_be_tried_and_edited_further() {
    let mut tab = Tab::open("?level=first-bite");
    tab.crash();
    tab.click("Edit > Try it > Back");
    tab.sees("Level editor");
}

#[test]
fn a_change_of_size_ends_a_drag() {
    let mut tab = editing();
    tab.click("Advanced");
    let finger = |contact| Pointer { id: 1, contact, at: (0.5, 3.5), surface: (6.0, 4.0) };
    tab.send(Input::Pointer(finger(Contact::Down)));
    tab.fill("Width", "7");
    tab.send(Input::Pointer(finger(Contact::Cancelled)));
    assert_eq!(rows(&mut tab), "....... >...... ....... #......");
}

#[test]
fn the_computer_steers_a_levels_rival_however_the_level_is_opened() {
    let mut tab = editing();
    tab.click("Rival");
    draw(&mut tab, &[(5, 2)]);
    tab.click("Share");
    let link = tab.copy();
    let address = &link[link.find('?').unwrap()..];
    tab.click("Back > Try it");
    let mut pasted = Tab::open("");
    pasted.import(&link);
    let mut kept = Tab::open(address);
    kept.click("Back > Records > Level");
    for tab in [tab, Tab::open(address), pasted, kept] {
        tab.misses("W A S D");
    }
    Tab::open(&address.replace('?', "?players=2&")).sees("W A S D");
}
