//! Racing a run, and how a race ends.

use tanchishe::app::{Effect, Input};
use tanchishe::engine::Level;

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

fn link_in(message: &str) -> &str {
    &message[message.find("?replay=").expect("no link")..]
}

fn turns(tab: &mut Tab, keys: &str) {
    for key in keys.split(' ') {
        tab.keys(key);
        tab.step(1);
    }
}

const SHORTEST: &str = "ArrowRight ArrowRight ArrowRight";
const DETOUR: &str = "ArrowUp ArrowRight ArrowRight ArrowRight ArrowDown";

/// Ann's message about a puzzle whose shortest solution has three steps.
fn solved_puzzle(keys: &str) -> String {
    let level = Level::parse(b"pace: turns\nstars: 3 5\n\n.....\n>..*.\n.....\n.....\n").unwrap();
    let mut ann = Tab::open(&format!("?level={}", level.code()));
    turns(&mut ann, keys);
    ann.click("Share");
    ann.fill("Your name", "Ann");
    ann.copy()
}

#[test]
fn a_shared_puzzle_opens_unsolved_and_its_solution_is_a_choice_on_the_result() {
    let message = solved_puzzle(SHORTEST);
    assert!(message.contains("Can you match that?"), "{message}");
    let link = link_in(&message);
    let mut pasted = Tab::open("");
    pasted.import(&message);
    for (mut tab, address) in [(Tab::open(link), link), (pasted, "")] {
        tab.wait(1000);
        assert_eq!((tab.phase(), tab.game().steps()), ("ready".into(), 0));
        tab.sees("Ann challenges you Can you match 3 steps?");
        tab.misses("their solution");
        turns(&mut tab, "ArrowRight");

        let mut tab = tab.reload(address);
        tab.sees("To match 3 steps");
        tab.misses("Tied");
        assert!(tab.app.scene().unwrap().ghost.is_none());
        turns(&mut tab, "ArrowRight ArrowRight");
        tab.sees("You matched their 3 steps!");
        tab.click("Watch their solution");
        tab.sees("Ann challenges you");
        tab.sees("3 steps to match");
    }
    assert_eq!(Tab::open(&format!("{link}&embed=on")).phase(), "playing");
}

#[test]
fn a_longer_solution_is_there_to_beat_and_a_slip_loses_nothing() {
    let message = solved_puzzle(DETOUR);
    assert!(message.contains("Can you beat that?"), "{message}");
    let mut tab = Tab::open(link_in(&message));
    tab.sees("Can you beat 5 steps?");
    turns(&mut tab, "ArrowUp ArrowUp");
    tab.misses("You lost");
    tab.click("Retry");
    turns(&mut tab, SHORTEST);
    tab.sees("3 steps, and you won by 2 steps!");
}

#[test]
fn a_rival_that_has_finished_is_no_longer_tied() {
    let level = Level::parse(b"twists: wrap\n\n.....\n>..*.\n.....\n.....\n").unwrap();
    let mut ann = Tab::open(&format!("?level={}", level.code()));
    turns(&mut ann, SHORTEST);
    let mut tab = racing(&format!("?replay={}&marks=paused", ann.state("replay")));
    tab.sees("Was paused Right now Tied");
    tab.keys("ArrowUp");
    tab.step(5);
    tab.sees("Right now Finished");
}

#[test]
fn a_failed_level_is_sent_and_raced_as_not_completed() {
    let mut ann = Tab::open("?level=first-bite");
    ann.score(1);
    ann.click("Share");
    let message = ann.copy();
    assert!(message.starts_with("🐍 Not completed"), "{message}");

    let mut tab = Tab::open(link_in(&message));
    tab.sees("Can you complete it?");
    tab.sees("Not completed");
    tab.click("Race this run");
    tab.sees("The rival did not complete it");
    tab.score(2);
    tab.sees("Neither run completed the level");
    tab.misses("Win a race");
    tab.click("Send answer");
    assert!(tab.copy().contains("I did not complete it"));
}

#[test]
fn a_wide_loss_is_told_in_one_form_of_time() {
    let mut tab = Tab::open("?seed=1&goal=3&beat=3&finish=100&lang=zh");
    tab.eat(3);
    let gap = tab.game().elapsed() - 100;
    tab.sees(&format!("你慢了 0:{:02}.{:03}，输了", gap / 1000, gap % 1000));
}

#[test]
fn a_puzzle_solved_with_a_hint_leads_on_and_its_steps_are_spoken() {
    let mut tab = Tab::open("?level=small-steps");
    turns(&mut tab, "ArrowLeft");
    tab.click("Hint");
    tab.wait(100);
    for dir in "Up Left Up Right Down Right Right Right Up Left Up Left Up".split(' ') {
        turns(&mut tab, &format!("Arrow{dir}"));
    }
    assert!(tab.announcement().contains("14 steps"), "{}", tab.announcement());
    tab.click("Next puzzle");
}
