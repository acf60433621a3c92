//! What version 1.0 stored opens whole, and a tab of it that is still open does no harm.

use std::collections::BTreeMap;

use tanchishe::app::Input;
use tanchishe::app::storage::MemoryStore;

use crate::tab::{NOON, Tab};

const BACKUP: &str = include_str!("../fixtures/1.0-backup.txt");
const MINUTE_MS: u64 = 60_000;

const RECORDS: [(&str, &str); 11] = [
    ("Classic 17×15", "Best 30 Attempts 5"),
    ("Neon", "Best 12 Attempts 1"),
    ("Classic 12×12", "Best 20 Attempts 1"),
    ("Classic 4×4", "Best 13 Attempts 1"),
    ("Classic 10×10", "Best 6 Attempts 1"),
    ("First bite", "To the goal 0:10.800"),
    ("Courtyard", "To the goal 0:14.200"),
    ("Open doors", "To the goal 0:13.000"),
    ("Daily 2026-12-25", "Best 2 Attempts 1"),
    ("Daily 2026-12-31", "Best 3 Attempts 1"),
    ("Daily 2027-01-01", "Best 4 Attempts 1"),
];

/// The player's first visit after the upgrade.
pub fn upgraded() -> Tab {
    let store = MemoryStore::default();
    let texts = serde_json::from_str(include_str!("../fixtures/1.0-store.json"));
    store.0.borrow_mut().texts = texts.unwrap();
    Tab::open_with(&store, "", NOON + 30 * MINUTE_MS)
}

/// The old tab finishes its race on 8, switches the sound on, makes a level and plays on in Grid.
fn let_the_old_tab_go_on(tab: &mut Tab) {
    let changes: BTreeMap<String, Option<String>> =
        serde_json::from_str(include_str!("../fixtures/1.0-later.json")).unwrap();
    for (name, text) in changes {
        let texts = &mut tab.store.0.borrow_mut().texts;
        match text {
            Some(text) => texts.insert(name, text),
            None => texts.remove(&name),
        };
    }
    tab.now.epoch_ms += 120 * MINUTE_MS;
    tab.send(Input::StoreChanged);
}

/// Follows a path from the start page, in a copy of the store.
fn visit(tab: &Tab, path: &str) -> Tab {
    let store = MemoryStore::default();
    store.0.borrow_mut().texts = tab.texts();
    let mut tab = Tab::open_with(&store, "?size=4x5", tab.now.epoch_ms + MINUTE_MS);
    tab.click(&format!("Back > {path}"));
    tab
}

fn assert_whole(tab: &Tab) {
    let keys = visit(tab, "Settings > Keys");
    keys.sees("Full screen G");
    keys.misses("damaged");
    assert_eq!((keys.app.view().theme, keys.app.is_muted()), ("dark", true));
    visit(tab, "Play").sees("Neon");
    visit(tab, "Daily").sees("Streak: 3");
    let levels = visit(tab, "Levels > My levels");
    ["Journey ★ 9/", "Maze 迷宫", "No start"].iter().for_each(|words| levels.sees(words));

    for (name, facts) in RECORDS {
        let mut record = visit(tab, &format!("Records > {name}"));
        record.sees(facts);
        record.click("Watch");
        assert_eq!(record.phase(), "playing", "{name}");
    }
    assert_eq!(visit(tab, "Records > Classic 17×15").count("Watch"), 6);

    let resumed = |name: &str| {
        let mut run = visit(tab, &format!("Records > Resume {name}"));
        run.wait(50);
        assert_eq!(run.phase(), "paused", "{name}");
        run
    };
    assert_eq!(visit(tab, "Records").count("Resume"), 5);
    assert_eq!(
        resumed("Daily").state("replay"),
        "SNKRbKKb19Ja327l2Fdabba39yba20014675sarAheHrKZAGd"
    );
    assert_eq!(
        resumed("Grid").state("replay"),
        "SNKRbOOb19Jc385a3Sfabbacba48894699Ha1aUpkJIf1axBhQTxk"
    );
    let long = resumed("Classic 30×29");
    assert_eq!((long.game().steps(), long.game().score()), (9000, 11));
    assert!(resumed("Versus").html().contains("Player 2: 1 won"));
    let race = resumed("Classic 10×10");
    assert_eq!(race.state("replay"), "SNKRbIIb19Ja192A2Fdabbaaba1215366KarsjkhCOBQyde");
    assert!(race.app.scene().unwrap().ghost.is_some());
}

#[test]
fn the_store_opens_whole_on_the_run_that_was_open() {
    let tab = upgraded();
    assert_eq!([tab.phase(), tab.state("score")], ["paused", "2"]);
    assert_whole(&tab);
}

#[test]
fn the_backup_opens_whole_and_can_be_backed_up_again() {
    let mut tab = upgraded().elsewhere("");
    tab.import(BACKUP);
    assert_whole(&tab);
    let mut next = tab.elsewhere("");
    next.import(&upgraded().backup());
    assert_whole(&next);
}

#[test]
fn the_backup_adds_nothing_to_the_store_that_it_came_from() {
    let mut tab = upgraded();
    tab.import(BACKUP);
    assert_whole(&tab);
}

#[test]
fn each_old_run_can_be_played_on_and_then_stays_finished() {
    let mut tab = upgraded();
    tab.click("Back > Records");
    for name in ["Daily", "Grid", "Classic 30×29", "Classic 10×10"] {
        tab.click(&format!("Resume {name}"));
        tab.wait(50);
        tab.play_on(1);
        let code = tab.state("replay");
        tab = tab.reload("");
        tab.wait(50);
        assert_eq!(tab.state("replay"), code);
        tab.click("Restart > Back > Records");
    }
    tab.import(BACKUP);
    assert_eq!(tab.count("Resume"), 1);
    assert!(tab.stored('P').is_empty() && tab.stored('Q').is_empty());
    visit(&tab, "Records > Classic 10×10").sees("Attempts 2");
}

#[test]
fn an_old_level_that_has_been_edited_is_not_brought_back_by_its_backup() {
    let mut tab = upgraded();
    tab.click("Back > Levels > My levels > Edit");
    tab.fill("Name", "Renamed");
    tab.import(BACKUP);
    let levels = visit(&tab, "Levels > My levels");
    assert_eq!((levels.count("Edit"), levels.count("Maze")), (2, 0));
}

#[test]
fn an_old_best_time_keeps_its_replay() {
    let mut tab = upgraded().reload("?preset=classic");
    for _ in 0..31 {
        tab.eat(1);
        tab.keys("KeyR");
    }
    tab.click("Back > Records > Classic 17×15");
    tab.sees("Watch To 50 foods");
}

#[test]
fn what_an_old_tab_goes_on_to_write_is_added_to_the_new() {
    let mut tab = upgraded().beside("?size=10x10");
    tab.score(1);
    tab.click("Back > Settings > Handset");
    let_the_old_tab_go_on(&mut tab);
    assert_eq!((tab.app.view().theme, tab.app.is_muted()), ("handset", false));
    visit(&tab, "Records > Classic 10×10").sees("Best 8 Attempts 3");
    visit(&tab, "Levels > My levels").sees("Later");
    assert_eq!(visit(&tab, "Records > Resume Grid").state("score"), "4");

    // The backup has the Grid run as it was before.
    tab.import(BACKUP);
    tab.click("Keep my settings");
    assert_eq!(tab.count("Resume Grid"), 1);
}

#[test]
fn nothing_new_is_of_a_kind_that_an_old_tab_would_read_and_its_records_stay() {
    let mut tab = upgraded();
    let before = tab.texts();
    tab.play_on(1);
    tab.keys("KeyM KeyR");
    tab.click("Back > Levels > My levels > Edit");
    tab.fill("Name", "Renamed");
    let old_names = ['S', 'B', 'U', 'P', 'D'].map(|kind| tab.stored(kind)).concat();
    assert!(old_names.iter().all(|name| before.contains_key(name)));
    assert_eq!(tab.stored('B').len(), RECORDS.len());
}
