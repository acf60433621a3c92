//! Backing up and restoring.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe::app::{Input, MAX_IMPORT_BYTES};

use crate::tab::Tab;

fn backup_of(tab: &Tab) -> String {
    let mut tab = tab.beside("?size=4x4");
    tab.click("Back > Records > Back up");
    tab.copy()
}

/// A player with a setting, a draft, a record and an unfinished run.
fn regular() -> Tab {
    let mut tab = Tab::open("");
    tab.click("Settings > Dark > Back > Levels > New level");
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
    let backup = backup_of(&regular());
    let wrapped: Vec<_> = backup.as_bytes().chunks(60).map(String::from_utf8_lossy).collect();
    for text in [backup.clone(), format!("\u{FEFF}Here it is:\r\n{}\r\nBye!", wrapped.join("\r\n"))]
    {
        let mut tab = Tab::open("");
        tab.send(Input::Import(text.as_bytes()));
        tab.sees("restored");
        let mut tab = tab.reload("");
        assert_eq!(tab.app.view().theme, "dark");
        tab.click("Levels");
        tab.sees("Maze");
        tab.click("Back > Resume");
        assert_eq!(["phase", "score", "best"].map(|name| tab.state(name)), ["paused", "1", "3"]);
        tab.click("Back > Records > Classic > Watch");
        assert_eq!(tab.phase(), "playing");
    }
}

#[test]
fn a_flawed_backup_says_how_and_changes_nothing_unasked() {
    let backup = backup_of(&regular());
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
    let backup = backup_of(&regular());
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
    tab.send(Input::Import(backup_of(&regular()).as_bytes()));
    tab.sees("Keep the backup");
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
        let mut tabs = [Tab::open("?size=8x8"), Tab::open("").beside("?size=8x8")];
        let mut best = 0;
        for (tab, scores) in tabs.iter_mut().zip([&here, &there]) {
            for &score in scores {
                tab.score(score);
                best = best.max(tab.game().score());
                tab.keys("Enter");
            }
        }
        let backups = [&tabs[1], &tabs[0], &tabs[1]].map(backup_of);
        for backup in backups {
            tabs[0].send(Input::Import(backup.as_bytes()));
        }
        tabs[0].click("Classic");
        tabs[0].sees(&format!("Best {best} Attempts {}", here.len() + there.len()));
    }
}
