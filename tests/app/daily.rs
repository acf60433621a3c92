//! The daily game: its date, its link and its streak.

use tanchishe::app::Input;

use crate::tab::{DAY_MS, NOON, Tab, device};

fn game_of(date: &str) -> String {
    Tab::open(&format!("?daily={date}")).state("replay")
}

#[test]
fn a_page_left_open_over_midnight_plays_the_new_days_game() {
    for (before, after) in [("Settings > Back", "Daily > Play"), ("Daily", "Play")] {
        let mut tab = Tab::open("");
        tab.click(before);
        tab.now.epoch_ms += DAY_MS;
        tab.click(after);
        assert_eq!(tab.state("replay"), game_of("2027-01-03"));
    }
}

#[test]
fn a_board_that_waits_over_midnight_gets_the_new_days_game() {
    let mut tab = Tab::open("?daily=today");
    tab.now.epoch_ms += DAY_MS;
    tab.keys("ArrowUp");
    assert_eq!((tab.phase(), tab.state("replay")), ("ready".into(), game_of("2027-01-03")));

    tab.crash();
    tab.now.epoch_ms += DAY_MS;
    tab.send(Input::Device(device()));
    assert_eq!(tab.phase(), "over");
    tab.click("Play again");
    assert_eq!(tab.state("replay"), game_of("2027-01-04"));
}

#[test]
fn a_dailys_link_keeps_its_date_and_a_race_scores_for_that_day() {
    let mut friend = Tab::open("?daily=2027-01-01");
    friend.score(1);
    let mut tab = Tab::open(&format!("?replay={}", friend.state("replay")));
    tab.sees("Daily 2027-01-01");
    tab.click("Race this run");
    tab.score(2);
    assert_eq!(tab.beside("?daily=2027-01-01").state("best"), tab.state("score"));
}

#[test]
fn only_todays_result_claims_the_streak() {
    let store = Default::default();
    Tab::open_with(&store, "?daily=today", NOON).crash();
    for (day, claims) in [("today", true), ("2027-01-01", false)] {
        let mut tab = Tab::open_with(&store, &format!("?daily={day}"), NOON + DAY_MS);
        tab.crash();
        tab.click("Share");
        assert_eq!(tab.copy().contains("2 days in a row"), claims);
    }
}

#[test]
fn a_day_counts_once_its_game_is_begun_whatever_becomes_of_the_run() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.click("Back"),
        |tab| tab.click("Pause > Hint > Restart"),
        |tab| tab.click("Back > Records > Delete > Delete"),
        |tab| {
            tab.crash();
            tab.click("Back > Records > Daily > Delete > Delete");
        },
    ];
    for leave in ways {
        let mut tab = Tab::open("?daily=today");
        tab.eat(2);
        leave(&mut tab);
        let mut tab = Tab::open_with(&tab.store.in_new_tab(), "", NOON + DAY_MS);
        tab.click("Daily");
        tab.sees("Streak: 1");
    }
}

#[test]
fn a_day_that_is_only_opened_watched_or_played_late_does_not_count() {
    let store = Default::default();
    Tab::open_with(&store, "?daily=today", NOON).send(Input::Away);
    Tab::open_with(&store, "?daily=today&pilot=on", NOON + 5000).step(5);
    let mut tab = Tab::open_with(&store, "?daily=2027-01-02", NOON + DAY_MS);
    tab.crash();
    tab.click("Back > Daily");
    tab.sees("Streak: 0");
}

#[test]
fn days_played_on_two_devices_make_one_streak() {
    let [even, odd] = [0, 1].map(|first| {
        let store = Default::default();
        Tab::open_with(&store, "?daily=today", NOON + first * DAY_MS).crash();
        let mut tab = Tab::open_with(&store, "?daily=today", NOON + (first + 2) * DAY_MS);
        tab.crash();
        tab
    });
    let mut tab = odd.reload("");
    tab.import(&even.backup());
    tab.click("Back > Daily");
    tab.sees("Streak: 4");
}

#[test]
fn another_days_game_says_so_before_it_starts() {
    for (day, is_another) in [("2027-01-01", true), ("today", false), ("2027-01-03", true)] {
        let tab = Tab::open(&format!("?daily={day}"));
        assert_eq!(tab.text().contains("not today's game"), is_another, "{day}");
    }
}

#[test]
fn medals_show_before_during_and_after_a_run_and_the_calendar_marks_the_days_that_counted() {
    let mut yesterday = Tab::open("?daily=2027-01-01");
    yesterday.crash();
    let mut tab = yesterday.beside("");
    tab.sees("Daily New today");
    tab.click("Daily");
    tab.sees("Bronze at");
    tab.click("Play");
    tab.sees("Bronze at");
    while !tab.text().contains("Bronze won") {
        assert!(tab.game().outcome().is_none());
        tab.eat(1);
    }
    tab.sees("Silver at");
    tab.crash();
    assert_eq!(tab.text().matches("Bronze won").count(), 2, "over the board, and in the result");
    tab.click("Back");
    tab.sees("1 Best 0 2 Counted for the streak Bronze won 3");
    tab.click("Back");
    tab.sees("Daily ✓ Bronze Streak: 1");
}
