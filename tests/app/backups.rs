//! Backing up and restoring.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe::app::{Input, MAX_IMPORT_BYTES};

use crate::tab::Tab;

/// A player with a setting, a draft, a record and an unfinished run.
fn regular() -> Tab {
    let mut tab = Tab::open("");
    tab.click("Settings > Dark > Back > Levels > My levels > New level");
    tab.fill("Name", "Maze");
    tab.click("Back > Back > Play");
    tab.score(3);
    tab.keys("Enter");
    tab.eat(1);
    tab.click("Back");
    tab
}

#[test]
fn a_backup_carries_everything_however_it_was_passed_on() {
    let backup = regular().backup();
    let wrapped: Vec<_> = backup.as_bytes().chunks(60).map(String::from_utf8_lossy).collect();
    for text in [backup.clone(), format!("\u{FEFF}Here it is:\r\n{}\r\nBye!", wrapped.join("\r\n"))]
    {
        let mut tab = Tab::open("");
        tab.send(Input::Import(text.as_bytes()));
        tab.sees("restored");
        let mut tab = tab.reload("");
        assert_eq!(tab.app.view().theme, "dark");
        tab.click("Levels > My levels");
        tab.sees("Maze");
        tab.click("Back > Resume");
        assert_eq!(["phase", "score", "best"].map(|name| tab.state(name)), ["paused", "1", "3"]);
        tab.click("Back > Records > Classic > Watch");
        assert_eq!(tab.phase(), "playing");
    }
}

#[test]
fn a_flawed_backup_says_how_and_changes_nothing_unasked() {
    let backup = regular().backup();
    let last_line = backup.trim_end().rfind('\n').unwrap();
    let mut damaged = backup.clone();
    damaged.replace_range(last_line + 20..last_line + 22, "00");
    for (text, flaw) in [
        (&backup[..backup.len() - 9], "cut short"),
        (&backup[..last_line], "cut short"),
        (&damaged, "damaged"),
    ] {
        let mut tab = Tab::open("");
        tab.send(Input::Import(text.as_bytes()));
        tab.sees(flaw);
        assert!(tab.store.0.borrow().texts.is_empty());
        tab.click("Restore those");
        assert_eq!(tab.stored('C').len(), 1);
    }
}

#[test]
fn a_backup_without_its_first_line_is_still_a_backup() {
    let backup = regular().backup();
    let (replays, rest): (Vec<_>, Vec<_>) =
        backup.lines().skip(1).partition(|line| line.starts_with("SNKR"));
    let mut tab = Tab::open("");
    tab.send(Input::Import([replays, rest].concat().join("\n").as_bytes()));
    tab.click("Restore those");
    assert_eq!(tab.stored('C').len(), 1);
}

#[test]
fn a_restore_that_does_not_fit_says_so() {
    let mut tab = Tab::open("");
    tab.store.0.borrow_mut().quota = Some(0);
    tab.send(Input::Import(regular().backup().as_bytes()));
    tab.sees("Keep the backup");
}

#[test]
fn a_backup_asks_before_it_replaces_settings() {
    let backup = regular().backup();
    let mut tab = Tab::open("");
    tab.click("Settings > Handset");
    let before = tab.texts();
    tab.import(&backup);
    tab.sees("Its settings differ");
    tab.click("Cancel");
    assert_eq!(tab.texts(), before);
    for (answer, theme) in [("Keep my settings", "handset"), ("Use the backup's", "dark")] {
        tab.import(&backup);
        tab.click(answer);
        tab.sees("restored");
        assert_eq!(tab.beside("").app.view().theme, theme);
        assert_eq!(tab.beside("?seed=1").state("best"), "3");
    }
    tab.import(&backup);
    tab.sees("restored");
}

/// A player with a best and three plain runs under each of several rules.
fn collector(mut tab: Tab, ticks: std::ops::Range<u32>) -> Tab {
    for tick in ticks {
        tab = tab.reload(&format!("?size=8x8&tick={tick}"));
        for foods in [1, 3, 1, 0] {
            tab.score(foods);
            tab.keys("Enter");
        }
    }
    tab
}

#[test]
fn a_restore_into_a_full_store_keeps_every_bests_replay() {
    let mut tab = collector(Tab::open(""), 30..40);
    let backup = collector(tab.elsewhere(""), 40..50).backup();
    tab.leave_room(1500);
    tab.import(&backup);
    tab.sees("Keep the backup");
    tab.misses("cannot save");
    assert!(tab.stored('R').len() < 40);
    for tick in 30..50 {
        let mut tab = tab.beside("");
        tab.click(&format!("Records > Classic 8×8 · {tick} ms"));
        tab.sees("Attempts 4");
        tab.sees("Race best");
    }
}

#[test]
fn restoring_what_is_already_here_changes_nothing() {
    let mut tab = regular();
    let before = tab.texts();
    tab.import(&tab.backup());
    assert_eq!(tab.texts(), before);
}

#[test]
fn a_backup_brings_back_what_was_deleted() {
    let mut tab = regular();
    let backup = tab.backup();
    tab.click("Levels > My levels > Delete > Delete > Back > Records > Delete all > Delete");
    tab.import(&backup);
    assert_eq!(tab.backup(), backup);
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let mut tab = Tab::open("");
    tab.send(Input::Import(&vec![b' '; MAX_IMPORT_BYTES + 1]));
    tab.sees("16 MB");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn restoring_merges_and_never_lowers_or_doubles(
        here in prop::collection::vec(0..5u32, 1..4),
        there in prop::collection::vec(0..5u32, 1..4),
    ) {
        let mut tabs = [Tab::open("?size=8x8"), Tab::open("").elsewhere("?size=8x8")];
        let mut best = 0;
        for (tab, scores) in tabs.iter_mut().zip([&here, &there]) {
            for &score in scores {
                tab.score(score);
                best = best.max(tab.game().score());
                tab.keys("Enter");
            }
        }
        let backups = [&tabs[1], &tabs[0], &tabs[1]].map(Tab::backup);
        for backup in backups {
            tabs[0].send(Input::Import(backup.as_bytes()));
        }
        tabs[0].click("Classic");
        tabs[0].sees(&format!("Best {best} Attempts {}", here.len() + there.len()));
    }
}
