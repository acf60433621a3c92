//! No run is lost.

use tanchishe::app::Input;

use crate::tab::Tab;

/// Turns on every step of a board where nothing kills.
fn zigzag(tab: &mut Tab, steps: u32) {
    for step in 0..steps {
        tab.keys(if step % 2 == 0 { "ArrowUp" } else { "ArrowRight" });
        tab.step(1);
    }
}

const PEACEFUL: &str = "?size=30x29&twists=wrap,cross&tick=25&seed=1";

#[test]
fn a_reload_comes_back_paused_at_the_same_step() {
    for address in ["", "?size=12x12&twists=mines,portals", "?daily=today", "?level=first-bite"] {
        let mut tab = Tab::open(address);
        tab.keys("Enter Enter");
        tab.step(3);
        let code = tab.state("replay");
        let tab = tab.reload(address);
        assert_eq!((tab.phase(), tab.state("replay")), ("paused".into(), code), "{address}");
    }
}

#[test]
fn a_killed_browser_loses_only_the_steps_since_the_last_food() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(3);
    let code = tab.state("replay");
    tab.step(1);
    assert_eq!(tab.beside("").state("replay"), code);
}

#[test]
fn an_ended_run_does_not_come_back() {
    let mut tab = Tab::open("?seed=1");
    tab.score(2);
    assert!(tab.stored('V').is_empty());
    assert_eq!(tab.reload("").phase(), "menu");
}

#[test]
fn a_run_left_for_the_menu_waits_there() {
    let mut tab = Tab::open("");
    tab.click("Play");
    tab.eat(2);
    let code = tab.state("replay");
    tab.click("Back");
    let mut tab = tab.reload("");
    tab.click("Options > Neon > Play");
    tab.eat(1);
    tab.click("Back > Back > Records > Resume Classic");
    assert_eq!(tab.state("replay"), code);
    assert_eq!(tab.stored('V').len(), 2);
}

#[test]
fn a_long_run_is_saved_in_small_pieces() {
    let mut tab = Tab::open(PEACEFUL);
    zigzag(&mut tab, 9000);
    let code = tab.state("replay");
    let tab = tab.reload(PEACEFUL);
    assert_eq!(tab.state("replay"), code);
    assert_eq!(tab.stored('Q').len(), 2);
    assert!(tab.store.0.borrow().texts.values().all(|text| text.len() < 4300));
}

#[test]
fn a_run_survives_another_tab_finishing_its_copy() {
    let mut first = Tab::open(PEACEFUL);
    zigzag(&mut first, 5000);
    first.send(Input::Away);
    let mut second = first.beside("");
    second.keys("KeyR");
    assert!(second.stored('Q').is_empty());
    first.keys("Space");
    first.step(10);
    let code = first.state("replay");
    assert_eq!(first.reload("").state("replay"), code);
}

#[test]
fn two_tabs_keep_their_own_runs() {
    let mut first = Tab::open("?size=10x10");
    let mut second = first.beside("?size=10x10");
    first.eat(2);
    second.score(1);
    assert_eq!(second.beside("?size=10x10").state("replay"), first.state("replay"));
}

#[test]
fn a_race_comes_back_with_its_ghost() {
    let mut tab = Tab::open("?seed=1");
    tab.score(3);
    tab.click("Race best");
    tab.eat(2);
    let tab = tab.reload("");
    assert_eq!(tab.app.scene().unwrap().ghost.unwrap().game.steps(), tab.game().steps());
}

#[test]
fn an_idle_copy_in_another_tab_neither_rolls_a_run_back_nor_revives_it() {
    let mut playing = Tab::open(PEACEFUL);
    zigzag(&mut playing, 8);
    playing.send(Input::Away);
    let mut idle = playing.beside("");
    assert_eq!(idle.game().steps(), 8);
    playing.keys("Space");
    zigzag(&mut playing, 5);
    playing.send(Input::Away);
    idle.send(Input::Away);
    assert_eq!(idle.beside("").game().steps(), 13);

    playing.keys("KeyR");
    idle.click("Back");
    assert!(idle.stored('V').is_empty());
}

#[test]
fn a_race_that_has_lost_its_ghost_still_comes_back() {
    let mut tab = Tab::open("?seed=1");
    tab.score(1);
    tab.click("Race best");
    tab.eat(2);
    let (code, ghost) = (tab.state("replay"), tab.stored('Q').remove(0));
    tab.store.0.borrow_mut().texts.remove(&ghost);
    assert_eq!(tab.beside("").state("replay"), code);
}
