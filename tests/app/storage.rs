//! A store that is blocked, full, damaged or from the future.

use tanchishe::app::Input;
use tanchishe::app::storage::MemoryStore;
use tanchishe::engine::code::{Kind, Writer};

use crate::tab::{NOON, Tab};

#[test]
fn with_storage_blocked_the_game_plays_and_says_so() {
    let store = MemoryStore::default();
    store.0.borrow_mut().is_blocked = true;
    let mut tab = Tab::open_with(&store, "?seed=1", NOON);
    tab.sees("cannot save");
    tab.score(2);
    tab.keys("Enter");
    assert_eq!(tab.state("best"), "2");
    tab.click("Back > Records > Back up");
    let mut elsewhere = Tab::open("");
    elsewhere.click("Settings > Import");
    elsewhere.fill("Open", &tab.copy());
    assert_eq!(elsewhere.beside("?seed=5").state("best"), "2");
}

#[test]
fn old_replays_go_before_any_record_and_the_player_is_told() {
    let mut tab = Tab::open("?size=10x10");
    tab.score(6);
    for _ in 0..12 {
        tab.keys("Enter");
        tab.score(1);
    }
    tab.leave_room(0);
    let mut tab = tab.reload("?preset=neon");
    tab.score(2);
    tab.sees("old replays were removed");
    assert!(tab.stored('R').len() < 14);
    assert_eq!(tab.beside("?preset=neon").state("best"), "2");
    let mut tab = tab.beside("?size=10x10");
    tab.crash();
    tab.click("Race best");
    assert_eq!(tab.state("best"), "6");
}

#[test]
fn with_no_room_at_all_the_old_record_stays_and_the_new_one_waits() {
    let mut tab = Tab::open("?seed=1");
    tab.score(1);
    tab.store.0.borrow_mut().quota = Some(0);
    tab.keys("Enter");
    tab.score(3);
    tab.sees("cannot save");
    assert_eq!((tab.state("best"), tab.beside("?seed=2").state("best")), ("3".into(), "1".into()));
    tab.store.0.borrow_mut().quota = None;
    tab.click("Back");
    assert_eq!(tab.beside("?seed=2").state("best"), "3");
}

#[test]
fn a_setting_never_costs_a_replay() {
    let mut tab = Tab::open("?seed=1");
    tab.score(2);
    tab.keys("Enter");
    tab.score(1);
    tab.leave_room(0);
    let before = tab.texts();
    tab.keys("KeyM");
    tab.sees("cannot save");
    assert_eq!(tab.reload("").texts(), before);
}

#[test]
fn a_setting_can_take_the_room_of_the_one_before() {
    let mut tab = Tab::open("?seed=1");
    tab.keys("KeyM");
    tab.leave_room(0);
    tab.keys("KeyM");
    tab.misses("cannot save");
    assert!(!tab.reload("").app.is_muted());
}

#[test]
fn a_run_that_ends_in_a_full_store_is_kept_as_a_record_or_as_it_was() {
    let mut outcomes = Vec::new();
    for room in (0..400).step_by(20) {
        let mut tab = Tab::open("?seed=1");
        tab.eat(3);
        tab.keys("Space");
        tab.leave_room(room);
        tab.play_on(2);
        tab.crash();
        let is_warned = tab.text().contains("cannot save");
        let tab = tab.reload("?seed=1");
        let is_filed = tab.phase() == "ready";
        if is_filed {
            assert_eq!(tab.state("best"), "5");
        } else {
            assert!(is_warned && tab.game().score() >= 3 && tab.stored('C').is_empty());
        }
        outcomes.push(is_warned);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn nothing_is_removed_for_a_write_that_cannot_fit() {
    let mut tab = Tab::open("?seed=1");
    tab.score(1);
    tab.leave_room(0);
    let before = tab.texts();
    tab.import(&format!(">{}\n{}", ".".repeat(59), format!("{}\n", "#.".repeat(30)).repeat(40)));
    tab.sees("cannot save");
    assert_eq!(tab.texts(), before);
}

#[test]
fn a_plain_run_never_costs_a_bests_replay() {
    let mut tab = Tab::open("?size=10x10");
    tab.score(4);
    let best = tab.stored('R');
    tab.leave_room(0);
    for _ in 0..3 {
        tab.keys("Enter");
        tab.score(1);
    }
    assert_eq!(tab.stored('R'), best);
}

#[test]
fn the_warning_returns_with_each_loss_and_goes_when_saving_works() {
    let mut tab = Tab::open("?seed=1");
    tab.leave_room(0);
    tab.keys("KeyM");
    tab.click("Close");
    tab.send(Input::Away);
    tab.misses("cannot save");
    tab.eat(1);
    tab.keys("Space");
    tab.sees("cannot save");
    tab.play_on(1);
    tab.keys("Space");

    tab.store.0.borrow_mut().quota = None;
    tab.send(Input::Away);
    tab.misses("cannot save");
    tab.play_on(1);
    tab.click("Back");
    let mut tab = tab.reload("");
    assert!(tab.app.is_muted());
    tab.click("Records");
    assert_eq!(tab.count("Resume"), 1);
}

#[test]
fn replays_that_were_removed_are_owned_up_to_at_once_even_if_more_is_unsaved() {
    let mut tab = Tab::open("?seed=1");
    for foods in [3, 1, 5] {
        if foods == 5 {
            tab.leave_room(0);
        }
        tab.score(foods);
        tab.keys("KeyR");
    }
    tab.leave_room(0);
    tab.keys("KeyM");
    tab.sees("cannot save");
    tab.sees("old replays were removed");
    tab.store.0.borrow_mut().quota = None;
    tab.send(Input::StoreChanged);
    tab.misses("cannot save");
    tab.sees("old replays were removed");
}

#[test]
fn a_run_whose_last_save_found_no_room_comes_back_as_it_was_before() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(2);
    tab.store.0.borrow_mut().quota = Some(0);
    tab.eat(1);
    tab.keys("Space");
    tab.sees("cannot save");
    assert_eq!(tab.reload("").state("score"), "2");
}

#[test]
fn delete_all_takes_damaged_entries_too() {
    for room in [0, 1000] {
        let mut tab = Tab::open("?seed=1");
        tab.score(1);
        let name = tab.stored('C').remove(0);
        tab.store.0.borrow_mut().texts.get_mut(&name).unwrap().replace_range(20..21, "Z");
        tab.leave_room(room);
        let mut tab = tab.reload("");
        tab.click("Records > Delete all > Delete");
        assert_eq!(tab.texts(), Default::default());
        tab.misses("damaged");
    }
}

#[test]
fn a_damaged_entry_is_set_aside_and_costs_nothing_else() {
    let mut tab = Tab::open("?preset=neon");
    tab.score(1);
    let name = tab.stored('C').remove(0);
    let mut tab = tab.reload("?seed=1");
    tab.score(2);
    tab.store.0.borrow_mut().texts.get_mut(&name).unwrap().replace_range(20..21, "Z");
    let damaged = tab.store.0.borrow().texts[&name].clone();
    let mut tab = tab.reload("?preset=neon");
    tab.sees("set aside");
    tab.score(1);
    assert_eq!(tab.beside("?seed=1").state("best"), "2");
    assert!(tab.store.0.borrow().texts.values().any(|text| *text == damaged));
}

#[test]
fn a_damaged_run_gives_way_to_a_fresh_one() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(1);
    let name = tab.stored('V').remove(0);
    tab.store.0.borrow_mut().texts.insert(name, "{}".into());
    assert_eq!(tab.beside("?seed=1").phase(), "ready");
}

#[test]
fn what_a_newer_version_wrote_is_left_untouched() {
    let mut later_rules = Writer::default();
    later_rules.number(2);
    let newer = [
        ("tanchishe:Baaaaaaa".to_owned(), later_rules.seal(Kind(b'B'))),
        ("tanchishe:Zaaaaaaa".to_owned(), later_rules.seal(Kind(b'Z'))),
        // The newer record may name this replay.
        ("tanchishe:Raaaaaaa".to_owned(), later_rules.seal(Kind(b'R'))),
        ("tanchishe:something-new".to_owned(), "?".to_owned()),
    ];
    let store = MemoryStore::default();
    store.0.borrow_mut().texts.extend(newer.clone());
    let mut tab = Tab::open_with(&store, "?seed=1", NOON);
    tab.score(1);
    tab.click("Back > Records > Delete all > Delete");
    assert_eq!(store.0.borrow().texts, newer.into());
    assert!(!tab.text().contains("damaged"));
}

#[test]
fn the_ready_board_warns_when_its_run_could_not_be_saved() {
    let mut tab = Tab::open("");
    tab.leave_room(0);
    let before = tab.texts();
    tab.click("Play");
    assert_eq!((tab.phase(), tab.texts()), ("ready".into(), before));
    tab.sees("storage is full");

    tab.store.0.borrow_mut().quota = None;
    tab.eat(1);
    tab.keys("Space");
    tab.misses("cannot save");
    assert!(!tab.beside("?seed=1").texts().keys().any(|name| name.contains("room")));
}

#[test]
fn the_ready_board_does_not_warn_while_old_replays_can_make_room() {
    let mut tab = Tab::open("?size=10x10");
    for foods in [3, 1, 1] {
        tab.score(foods);
        tab.keys("Enter");
    }
    tab.leave_room(0);
    tab.reload("?size=10x10").misses("cannot save");
}
