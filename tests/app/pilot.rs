//! The autopilot in the game.

use tanchishe::app::{Device, Input};
use tanchishe::engine::Replay;

use crate::tab::{Tab, device};

fn is_marked(tab: &Tab) -> bool {
    Replay::find(&tab.state("replay")).unwrap().helped
}

#[test]
fn it_plays_behind_the_start_page_and_knows_when_to_rest() {
    let mut tab = Tab::open("");
    (0..590).for_each(|_| tab.frame(100.0));
    assert!(tab.game().score() > 0 && tab.app.needs_frames());
    tab.wait(1100);
    assert!(!tab.app.needs_frames());
    tab.keys("Tab");
    assert!(tab.app.needs_frames());
    tab.send(Input::Device(Device { prefers_stillness: true, ..device() }));
    assert!(!tab.app.needs_frames() && tab.store.0.borrow().texts.is_empty());
}

#[test]
fn watch_mode_reaches_hundreds_of_steps_a_frame_and_sets_no_record() {
    let mut tab = Tab::open("?pilot=on&seed=1");
    assert_eq!(tab.phase(), "playing");
    tab.click("Route");
    assert!(!tab.app.scene().unwrap().route.is_empty());
    (0..12).for_each(|_| tab.click("Faster"));
    (0..10).for_each(|_| tab.frame(16.0));
    assert!(tab.game().steps() > 2000, "{} steps", tab.game().steps());
    tab.step(100_000);
    assert_eq!((tab.state("outcome"), tab.state("best")), ("won".into(), "0".into()));
    assert!(is_marked(&tab) && ['C', 'R', 'V'].iter().all(|&kind| tab.stored(kind).is_empty()));
}

#[test]
fn the_player_takes_over_and_hands_back() {
    let mut tab = Tab::open("?pilot=on&seed=1");
    tab.step(5);
    tab.eat(2);
    tab.click("Autopilot");
    tab.step(300);
    assert_eq!(tab.phase(), "playing");
    tab.click("Take over");
    tab.step(300);
    assert_eq!((tab.phase(), tab.state("best")), ("over".into(), "0".into()));
}

#[test]
fn a_hint_shows_the_way_and_marks_only_that_run() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(1);
    tab.keys("Space");
    assert!(!is_marked(&tab));
    tab.click("Hint");
    let food = tab.game().board().food[0].cell;
    assert_eq!(tab.app.scene().unwrap().route.last(), Some(&food));
    assert!(is_marked(&tab.beside("")), "a reload does not wash the mark off");
    tab.keys("KeyR");
    assert!(!is_marked(&tab) && tab.state("best") == "0");
}

#[test]
fn a_run_that_was_lent_to_the_autopilot_waits_for_its_player() {
    let mut tab = Tab::open("");
    tab.click("Play");
    tab.eat(2);
    tab.click("Pause > Autopilot");
    tab.step(3);
    let code = tab.state("replay");
    let mut tab = tab.reload("");
    tab.click("Back > Resume");
    assert_eq!(tab.state("replay"), code);
}

#[test]
fn a_run_that_was_only_watched_does_not_replace_the_start_page() {
    let mut tab = Tab::open("");
    tab.click("Options > Autopilot");
    tab.step(20);
    let mut tab = tab.reload("");
    assert_eq!(tab.phase(), "menu");
    tab.click("Options > Autopilot");
    assert_eq!(tab.game().steps(), 20);
    tab.click("Back");
    assert!(tab.stored('V').is_empty());
}

#[test]
fn the_run_after_one_that_was_lent_to_the_autopilot_is_the_players_own() {
    for is_finished in [false, true] {
        let mut tab = Tab::open("?size=4x4");
        tab.eat(1);
        tab.click("Pause > Autopilot");
        tab.step(if is_finished { 1000 } else { 1 });
        if is_finished {
            tab.click("Play again")
        } else {
            tab.keys("KeyR")
        }
        tab.wait(1000);
        assert_eq!(tab.phase(), "ready");
        assert!(!is_marked(&tab));
    }
}
