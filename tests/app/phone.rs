//! What a player on a phone meets: a board that fills it, and a lesson in swiping.

use tanchishe::app::render::{Layout, Room};
use tanchishe::app::{Device, Input};
use tanchishe::engine::Dir;

use crate::tab::{Tab, device};

/// What is left of 390x844 under the bar.
const UPRIGHT: Room = Room { width: 382.0, height: 774.0, ratio: 2.0 };

fn on_a_phone(mut tab: Tab) -> Tab {
    tab.send(Input::Device(Device { has_touch: true, is_upright_phone: true, ..device() }));
    tab.send(Input::Room(UPRIGHT));
    tab
}

fn size(tab: &Tab) -> [String; 2] {
    ["width", "height"].map(|name| tab.state(name))
}

#[test]
fn a_newcomer_gets_the_tall_board_and_keeps_it() {
    let mut tab = on_a_phone(Tab::open(""));
    tab.click("Play");
    assert_eq!(size(&tab), ["13", "22"]);
    let scene = tab.app.scene().unwrap();
    let layout = Layout::new(UPRIGHT, tab.game().board().grid, scene.look);
    assert!(f64::from(layout.height) / UPRIGHT.ratio >= 0.7 * 844.0);
    tab.score(1);
    assert_eq!(size(&tab.reload("")), ["13", "22"]);
}

#[test]
fn a_player_with_a_record_or_a_choice_keeps_their_board() {
    let mut with_record = Tab::open("?seed=1");
    with_record.score(1);
    let mut with_choice = Tab::open("");
    with_choice.click("Options > Classic");
    for tab in [with_record, with_choice] {
        assert_eq!(size(&on_a_phone(tab.beside(""))), ["17", "15"]);
    }
}

#[test]
fn a_wide_board_is_turned_and_steers_as_it_is_seen() {
    let mut turned = on_a_phone(Tab::open("?preset=neon&seed=1"));
    assert!(turned.app.scene().unwrap().is_turned);
    turned.keys("ArrowRight");
    turned.step(2);
    let view = turned.app.scene().unwrap().orientation();
    assert_eq!(view.screen_dir(turned.heading()), Dir::Right);

    let mut upright = Tab::open("?preset=neon&seed=1");
    upright.keys("ArrowDown");
    upright.step(2);
    assert_eq!(turned.state("replay"), upright.state("replay"));
}

#[test]
fn a_run_pauses_when_its_board_turns_but_the_autopilot_plays_on() {
    for (address, phase) in [("?preset=neon", "paused"), ("?preset=neon&pilot=on", "playing")] {
        let mut tab = on_a_phone(Tab::open(address));
        tab.keys("Enter");
        tab.send(Input::Room(Room { height: 700.0, ..UPRIGHT }));
        assert_eq!(tab.phase(), "playing");
        tab.send(Input::Room(Room { width: 560.0, height: 378.0, ..UPRIGHT }));
        assert_eq!(tab.phase(), phase);
    }
}

#[test]
fn a_level_is_never_turned() {
    let mut tab = Tab::open("?level=first-bite");
    for (width, height) in [(100.0, 900.0), (900.0, 100.0)] {
        tab.send(Input::Room(Room { width, height, ratio: 1.0 }));
        assert!(!tab.app.scene().unwrap().is_turned);
    }
}

#[test]
fn the_swipe_is_shown_until_it_has_been_learnt() {
    let mut tab = on_a_phone(Tab::open(""));
    tab.click("Play");
    tab.sees("follows your finger");
    let first_swipe = tab.html().to_owned();
    tab.wait(900);
    assert_ne!(tab.html(), first_swipe);
    assert_eq!((tab.phase().as_str(), tab.app.previews().len()), ("ready", 1));
    tab.score(3);
    tab.click("Play again");
    tab.misses("follows your finger");
    assert!(!tab.app.needs_frames());
}

#[test]
fn a_swipe_towards_the_neck_says_why_it_does_not_start_the_run() {
    for address in ["?preset=tall", "?preset=neon", "?preset=arena", "?preset=tall&pace=turns"] {
        let mut tab = on_a_phone(Tab::open(address));
        let ahead = tab.app.scene().unwrap().orientation().screen_dir(tab.heading());
        let swipe = |tab: &mut Tab, dir: Dir| {
            let (dx, dy) = dir.offset();
            let end = (200.0 + 40.0 * dx as f32, 400.0 + 40.0 * dy as f32);
            tab.drag((390.0, 844.0), &[(200.0, 400.0), end]);
        };
        swipe(&mut tab, ahead.opposite());
        assert_eq!(tab.phase(), "ready", "{address}");
        tab.sees("Try another way!");
        swipe(&mut tab, ahead);
        assert_eq!(tab.phase(), "playing", "{address}");
    }
}

#[test]
fn the_start_page_shows_a_board_the_way_round_that_its_size_is_written() {
    let mut tab = on_a_phone(Tab::open(""));
    tab.send(Input::Room(Room { width: 280.0, height: 150.0, ..UPRIGHT }));
    tab.sees("13×22");
    assert!(!tab.app.scene().unwrap().is_turned);
}
