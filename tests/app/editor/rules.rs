//! The header, and how it follows the board.

use tanchishe::app::storage::MemoryStore;
use tanchishe::engine::twists::TwistSet;

use super::{draw, editing, editor_of, rows, stored, tap};
use crate::tab::{NOON, Tab};

#[test]
fn a_rivals_start_makes_the_level_a_match_that_asks_for_no_goal_or_stars() {
    let mut tab = editing();
    tap(&mut tab, "Rival", &[(5, 2)]);
    tab.sees("are off: Foods to win");
    for panel in ["Rules", "Stars"] {
        tab.click(panel);
        tab.sees("last snake alive wins");
        tab.misses("Foods to win");
        tab.misses("star steps");
    }
    tab.click("Try it");
    assert_eq!(tab.game().board().snakes.len(), 2);
    tab.click("Back > Draw");
    tap(&mut tab, "Erase", &[(5, 2)]);
    tab.click("Try it");
    assert_eq!(tab.game().board().snakes.len(), 1);
}

#[test]
fn the_computer_steers_a_levels_rival_however_the_level_is_opened() {
    let mut tab = editing();
    tap(&mut tab, "Rival", &[(5, 2)]);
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

#[test]
fn a_rival_switches_off_each_rule_that_is_for_one_player_and_says_so() {
    let solo = TwistSet::from_bits(!TwistSet::ALL.for_versus().bits());
    let twists = solo.specs().map(|(_, spec)| format!("twists: wrap, {}", spec.name));
    for header in twists.chain(["twists: wrap\npace: turns".to_owned()]) {
        let mut tab = editor_of(&header, "...... >..... ...... ......");
        let before = stored(&tab);
        tap(&mut tab, "Rival", &[(5, 2)]);
        tab.sees("no longer fit");
        tab.click("Try it");
        assert_eq!(tab.game().rules().twists.to_string(), "wrap");
        assert_eq!(tab.game().rules().players, 2);
        tab.click("Back > Undo");
        assert_eq!(stored(&tab), before);
    }
}

#[test]
fn a_draft_of_the_last_release_opens_whole_and_its_clashing_rules_can_be_mended() {
    let (name, code) =
        ("tanchishe:DBUlpTeg", "SNKDbTT34597889851dd1B2e1WauE14O19Lce115yrWd1Chqh1CfBUlpTe");
    let store = MemoryStore::default();
    store.0.borrow_mut().texts.insert(name.into(), code.into());
    let mut tab = Tab::open_with(&store, "", NOON);
    tab.click("Levels > My levels > Edit");
    tab.sees("Mend it under Rules");
    let level = stored(&tab);
    assert_eq!((level.name.as_str(), level.goal, level.stars), ("Old", Some(4), Some([20, 30])));
    assert_eq!(rows(&tab), "##.... >..... .1..1. .....<");
    tab.click("Rules > Switch off what does not fit > Try it");
    assert_eq!(tab.game().rules().twists.to_string(), "wrap");
    assert_eq!(tab.game().board().snakes.len(), 2);
}

#[test]
fn a_smaller_board_says_what_it_dropped_and_keeps_the_start() {
    let before = "#....# .....> ....*. .....#";
    let mut tab = editor_of("", before);
    tab.click("Rules");
    tab.fill("Height", "5");
    tab.misses("Undo brings");
    tab.fill("Width", "4");
    tab.sees("smaller board: 3. Undo brings them back");
    assert_eq!(rows(&tab), "#... ...> .... .... ....");
    tab.click("Undo > Undo");
    assert_eq!(rows(&tab), before);
}

#[test]
fn placed_food_becomes_the_goal_and_a_goal_that_cannot_be_met_is_pointed_out() {
    let mut tab = editor_of("goal: 5", "...... >..... ...... ......");
    tap(&mut tab, "Food", &[(2, 1), (5, 3)]);
    tab.click("Rules");
    tab.sees("To win: eat 2.");
    tab.fill("Foods to win", "3");
    tab.sees("no more is served");
    tab.click("More food appears");
    tab.sees("To win: eat 3.");
    tab.click("Undo > Undo > Draw > Wall");
    draw(&mut tab, &[(4, 0), (4, 3)]);
    tab.sees("cannot get to the food in row 4, column 6");
}
