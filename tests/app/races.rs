//! Racing a run, and how a race ends.

use tanchishe::app::{Effect, Input};

use crate::tab::Tab;

/// A run that scores 8.
const FRIEND: &str = "?replay=SNKRbPPb19Ja192A3Sdabbaababa1iajwxexgBiHefkNetihhtivod";

fn racing(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.click("Race this run");
    tab
}

#[test]
fn a_race_ends_with_its_result_for_eye_and_ear() {
    for (foods, result) in [(1, "You lost, 1 to 8"), (9, "You won, 9 to 8!")] {
        let mut tab = racing(FRIEND);
        tab.sees("To beat 8");
        tab.eat(foods);
        tab.sees("To beat 8");
        tab.crash();
        tab.sees(result);
        tab.misses("ahead");
        tab.misses("New best");
        assert!(tab.announcement().starts_with(result), "{}", tab.announcement());
    }
}

#[test]
fn equal_scores_go_to_the_faster_run() {
    let finish = |tab: &mut Tab, laps: usize| {
        for key in ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"].repeat(laps) {
            tab.keys(key);
            tab.step(1);
        }
        tab.eat(100);
    };
    let mut friend = Tab::open("?level=first-bite");
    finish(&mut friend, 5);
    let link = format!("?replay={}", friend.state("replay"));
    for (laps, result) in [(0, "you won by"), (5, "A dead heat"), (20, "you lost by")] {
        let mut tab = racing(&link);
        finish(&mut tab, laps);
        tab.sees(result);
    }
}

#[test]
fn back_and_reload_return_to_the_friends_run() {
    let code = FRIEND.strip_prefix("?replay=").unwrap();
    let mut tab = racing(FRIEND);
    tab.score(1);
    tab.click("Watch");
    tab.send(Input::Back);
    tab.sees("You lost");
    tab.send(Input::Back);
    assert_eq!(tab.state("replay"), code);

    tab.click("Race this run");
    tab.eat(2);
    let race = tab.state("replay");
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::SetAddress(_))));
    let mut tab = tab.reload(FRIEND);
    assert_eq!((tab.phase(), tab.state("replay")), ("paused".into(), race));
    tab.send(Input::Back);
    assert_eq!(tab.state("replay"), code);
    assert!(tab.send(Input::Back).contains(&Effect::SetAddress(String::new())));
}
