//! Bests, attempts, times and stars.

use tanchishe::app::Input;

use crate::tab::Tab;

#[test]
fn each_set_of_rules_has_its_own_best_whatever_the_seed() {
    let mut tab = Tab::open("?size=10x10&seed=1");
    tab.score(3);
    assert_eq!(tab.beside("?size=10x10&seed=2&tick=135").state("best"), "3");
    assert_eq!(tab.beside("?size=10x10&tick=90").state("best"), "0");
}

#[test]
fn a_restart_keeps_the_record_and_its_replay() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(4);
    let code = tab.state("replay");
    tab.keys("KeyR");
    assert_eq!((tab.phase(), tab.state("best")), ("ready".into(), "4".into()));
    let mut tab = tab.reload("");
    tab.click("Records > Classic > Watch");
    assert_eq!(tab.state("replay"), code);
}

#[test]
fn two_tabs_add_to_each_other() {
    let mut first = Tab::open("?seed=1");
    let mut second = first.beside("?seed=2");
    first.score(5);
    second.score(1);
    first.send(Input::StoreChanged);
    first.keys("Enter");
    first.score(2);
    second.send(Input::StoreChanged);
    assert_eq!(second.state("best"), "5");
    let mut tab = first.reload("");
    tab.click("Records > Classic");
    tab.sees("Best 5 Attempts 3");
}

#[test]
fn entries_that_two_tabs_wrote_at_the_same_instant_are_merged() {
    let (mut first, mut second) = (Tab::open("?seed=1"), Tab::open("").beside("?seed=2"));
    first.score(1);
    second.score(4);
    let written = second.store.0.borrow().texts.clone();
    first.store.0.borrow_mut().texts.extend(written);
    let mut tab = first.reload("?seed=3");
    tab.score(2);
    assert_eq!(tab.stored('C').len(), 1);
    tab.click("Back > Records > Classic");
    tab.sees("Best 4 Attempts 3");
}

#[test]
fn only_the_best_and_the_recent_runs_keep_their_replays() {
    let mut tab = Tab::open("?size=8x8&tick=25");
    tab.score(3);
    for _ in 0..40 {
        tab.keys("Enter");
        tab.crash();
    }
    assert_eq!(tab.stored('R').len(), 31);
    tab.click("Back > Records > Classic");
    tab.sees("Best 3 Attempts 41");
}

#[test]
fn restarts_with_no_score_are_attempts_but_not_history() {
    let mut tab = Tab::open("?seed=1");
    tab.score(2);
    for _ in 0..40 {
        tab.keys("KeyR ArrowUp");
        tab.step(1);
    }
    tab.keys("KeyR");
    assert_eq!(tab.stored('R').len(), 1);
    tab.click("Back > Records > Classic");
    tab.sees("Best 2 Attempts 41");
    tab.misses("Score 0");
}

#[test]
fn the_replay_of_a_best_time_outlasts_the_recent_runs() {
    let mut tab = Tab::open("?size=10x10&tick=25&twists=wrap&seed=1");
    tab.eat(25);
    let fastest = tab.state("replay");
    tab.keys("KeyR ArrowUp");
    tab.step(60);
    tab.eat(30);
    for _ in 0..31 {
        tab.keys("KeyR");
        tab.eat(1);
    }
    tab.keys("KeyR");
    let mut tab = tab.reload("");
    tab.click("Records > Classic");
    tab.click_nth("Watch", 0);
    assert_eq!(tab.state("replay"), fastest);
}

#[test]
fn the_timer_shows_the_best_time_to_the_first_split() {
    let mut tab = Tab::open("");
    tab.click("Settings > Timer");
    let mut tab = tab.reload("?size=10x10&tick=100&seed=1&twists=wrap");
    tab.eat(25);
    let best = tab.game().elapsed();
    tab.keys("KeyR ArrowRight");
    tab.step(1);
    let time = |ms: u64| format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10);
    tab.sees(&format!("Time 0:00.1 best {}", time(best)));
    tab.click("Back > Records > Classic");
    tab.sees(&format!("To 25 foods {}00 Watch Food known To 50 foods –", time(best)));
}

#[test]
fn deleting_asks_first() {
    let mut tab = Tab::open("?size=9x9");
    tab.score(1);
    let mut tab = tab.reload("?preset=neon");
    tab.score(2);
    tab.store.0.borrow_mut().texts.insert("bestScore".into(), "2048".into());
    tab.click("Back > Records > Neon > Delete > Cancel");
    assert_eq!(tab.stored('C').len(), 2);
    tab.click("Delete > Delete");
    assert_eq!((tab.stored('C').len(), tab.stored('R').len()), (1, 1));
    tab.click("Delete all > Delete");
    assert_eq!(tab.store.0.borrow().texts.keys().collect::<Vec<_>>(), ["bestScore"]);
}
