//! Sharing, watching and racing a run.

use tanchishe::app::{Device, Input};
use tanchishe::engine::{Options, Replay, Run};

use crate::tab::{Tab, device};

fn finished() -> Tab {
    let mut tab = Tab::open("?size=10x10&seed=7&twists=rush");
    tab.score(4);
    tab
}

/// A run with no turns, on a board where nothing kills.
fn straight_on(steps: u32) -> Replay {
    let rules = Options::parse("twists=wrap,cross").unwrap().rules().unwrap();
    let mut replay = Run::new(&rules, 1).replay().clone();
    replay.steps = steps;
    replay
}

#[test]
fn a_link_opens_playing_and_ends_as_the_run_did() {
    let mut tab = finished();
    let end = tab.game().state();
    tab.click("Share");
    let link = tab.copy();
    let code = link.split_once("\nhttps://example.com/snake/?replay=").unwrap().1;
    for address in [format!("?replay={code}&from=timeline"), format!("#replay={code}&x=1")] {
        let mut friend = Tab::open(&address);
        assert_eq!(friend.phase(), "playing");
        friend.step(1000);
        assert_eq!((friend.phase(), friend.game().state()), ("over".into(), end.clone()));
        assert!(friend.stored('C').is_empty(), "watching sets no record");
    }
}

#[test]
fn from_disk_the_bare_code_is_shared_and_can_be_pasted() {
    let mut tab = finished();
    let code = tab.state("replay");
    tab.send(Input::Device(Device { site: None, ..device() }));
    tab.click("Share");
    assert_eq!(tab.copy().lines().last(), Some(code.as_str()));
    for pasted in
        [code.clone(), format!("看看我的：https://example.com/?a=1#replay={code}。快来！")]
    {
        let mut friend = Tab::open("");
        friend.click("Settings > Import");
        friend.fill("Open", &pasted);
        assert_eq!(friend.state("replay"), code);
    }
}

#[test]
fn a_flawed_code_says_how() {
    let code = finished().state("replay");
    let damaged = format!("{}00{}", &code[..25], &code[27..]);
    for (text, flaw) in
        [(&code[..code.len() - 3], "cut short"), (&damaged, "damaged"), ("hi", "No Snake code")]
    {
        let mut tab = Tab::open("");
        tab.send(Input::Import(text.as_bytes()));
        tab.sees(flaw);
        assert_eq!(tab.phase(), "menu");
    }
}

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed() {
    let mut tab = Tab::open(&format!("?replay={}", straight_on(50_000).code()));
    tab.fill("Step", "49000");
    tab.keys("ArrowRight ArrowRight ArrowLeft");
    tab.wait(1000);
    assert_eq!((tab.phase().as_str(), tab.game().steps()), ("paused", 49_001));
    tab.fill("Step", "10");
    tab.click("Faster > Faster > Play");
    tab.wait(1350);
    assert_eq!(tab.game().steps(), 50);
}

#[test]
fn a_short_code_that_claims_millions_of_steps_is_worked_through_a_frame_at_a_time() {
    let mut tab = Tab::open(&format!("?replay={}", straight_on(10_000_000).code()));
    tab.keys("Space");
    tab.fill("Step", "1000000");
    assert!(tab.game().steps() < 200_000);
    while tab.game().steps() < 1_000_000 {
        tab.frame(16.0);
    }
    assert_eq!(tab.game().steps(), 1_000_000);
    Tab::open(&format!("?replay={}", straight_on(10_000_001).code())).sees("10 million steps");
}

#[test]
fn a_race_has_the_same_food_and_shows_the_lead() {
    let original = finished();
    let mut tab = Tab::open(&format!("?replay={}", original.state("replay")));
    tab.click("Race this run");
    tab.eat(2);
    let ghost = tab.app.scene().unwrap().ghost.unwrap().game;
    assert_eq!(ghost.state(), tab.game().state());
    tab.sees("Tied");

    tab.keys("KeyR");
    for key in ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"].into_iter().cycle().take(200) {
        tab.keys(key);
        tab.step(1);
    }
    tab.sees("4 behind");
}

#[test]
fn a_very_long_link_is_shown_when_it_is_asked_for() {
    let mut run = Run::new(&Options::parse("twists=wrap,cross").unwrap().rules().unwrap(), 1);
    for _ in 0..250_000 {
        run.go(Some(run.game().board().snakes[0].heading.clockwise()));
    }
    let code = run.replay().code();
    let mut tab = Tab::open(&format!("#replay={code}"));
    tab.click("Share");
    assert!(!tab.html().contains(&code));
    tab.click("Show the text");
    assert!(tab.html().contains(&code));
}
