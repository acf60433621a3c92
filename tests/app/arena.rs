//! One person among the computer's snakes.

use tanchishe::app::storage::Storage;
use tanchishe::app::{Device, Input};
use tanchishe::engine::{Match, Outcome};
use tanchishe::pilot::{Pilot, Skill};

use crate::tab::{ARROWS, Tab, device};

const EASY: &str = "?preset=arena&rivals=easy&seed=1";
const ENDLESS: &str = "?preset=arena&match=endless&seed=1";

/// Steers by key as a good player would, until something is so or the run is over.
fn play_until(tab: &mut Tab, is_done: impl Fn(&Tab) -> bool) {
    let mut pilot = Pilot::new(Skill::Best);
    while !is_done(tab) && tab.game().outcome().is_none() {
        if tab.game().board().snakes[0].is_alive() {
            tab.keys(ARROWS[pilot.choose(&tab.game().sight(), 0) as usize]);
        }
        let (steps, deadline) = (tab.game().steps(), tab.now.ms + 2000.0);
        while tab.game().steps() == steps {
            assert!(tab.now.ms < deadline, "the snakes are not moving");
            tab.frame(75.0);
        }
    }
}

fn play_steps(tab: &mut Tab, count: u32) {
    let target = tab.game().steps() + count;
    play_until(tab, |tab| tab.game().steps() >= target);
}

/// Goes straight on into whatever comes first.
fn crash(tab: &mut Tab) {
    tab.keys("Enter");
    while tab.game().board().snakes[0].is_alive() {
        tab.step(1);
    }
    tab.frame(1.0);
}

fn snakes(tab: &Tab) -> serde_json::Value {
    serde_json::to_value(tab.app.state()).unwrap()["snakes"].take()
}

#[test]
fn one_tap_opens_it_and_the_choices_are_remembered() {
    let mut tab = Tab::open("");
    tab.click("Arena");
    let rules = tab.game().rules().clone();
    assert_eq!((rules.players, rules.match_kind), (20, Match::Timed));
    assert_eq!((rules.rivals, tab.app.scene().unwrap().follows), (Some(Skill::Easy), Some(0)));
    tab.sees("Hold Shift to boost");
    tab.sees("Time left 3:00");
    tab.sees("Longest at the end wins. A crash costs your length.");
    tab.click("Endless > Hard");
    tab.sees("One life.");
    assert_eq!(tab.app.view().back_steps, 1);

    let mut tab = tab.reload("");
    tab.click("Arena");
    let rules = tab.game().rules();
    assert_eq!((rules.match_kind, rules.rivals), (Match::Endless, Some(Skill::Best)));
    tab.keys("ArrowUp");
    tab.frame(160.0);
    assert_eq!(tab.game().steps(), 1, "the first move starts it at once");
}

#[test]
fn an_address_puts_the_computer_in_the_other_seats() {
    for address in
        ["?preset=arena&players=3", "?players=9&size=40x40", "?match=endless&players=2&size=30x30"]
    {
        let mut tab = Tab::open(&format!("{address}&seed=1"));
        play_steps(&mut tab, 60);
        tab.sees("You");
        let rivals = &tab.game().board().snakes[1..];
        assert!(rivals.iter().any(|snake| snake.longest > 3), "{address}: no rival has eaten");
    }
    let mut tab = Tab::open("?preset=arena&pilot=on");
    tab.step(5);
    tab.sees("Autopilot");
}

#[test]
fn a_crash_says_what_happened_and_when_the_snake_is_back() {
    let mut tab = Tab::open(EASY);
    crash(&mut tab);
    tab.sees("Back in ");
    assert_eq!(tab.phase(), "playing");
    assert!(tab.text().contains(tab.announcement()) && !tab.announcement().is_empty());
    let before = tab.game().elapsed();
    tab.keys("ArrowUp ArrowLeft");
    tab.wait(1000);
    assert!(tab.game().elapsed() <= before + 1150, "the others do not hurry");
    while !tab.game().board().snakes[0].is_alive() {
        tab.step(1);
    }
    tab.frame(1.0);
    tab.misses("Back in ");
    let heading = tab.heading();
    tab.step(2);
    assert_eq!(tab.heading(), heading, "turns made while it was gone are dropped");
}

#[test]
fn a_whole_run_gives_a_rank_a_record_a_message_and_a_replay() {
    let mut tab = Tab::open(EASY);
    play_until(&mut tab, |tab| tab.game().board().snakes[0].kills > 0);
    tab.frame(1.0);
    tab.sees("Got one! ");
    play_until(&mut tab, |_| false);
    let (own, longest) = (tab.game().standing(0), tab.game().board().snakes[0].longest);
    tab.sees(&format!("Rank {} /20 Greatest length {longest} Kills {}", own.rank, own.kills));
    tab.sees("Unlocked: ");
    assert!(!tab.html().contains("class=\"ranking"), "the result would cut through it");
    let end = snakes(&tab);

    tab.click("Share");
    tab.sees("Getting your message ready");
    assert!(tab.controls().iter().all(|(name, _)| name != "Copy message"));
    tab.wait(200);
    let message = tab.copy();
    assert!(message.contains(&format!("of 20, greatest length {longest}, {} kill", own.kills)));
    assert!(message.len() < 300, "{message}");
    let friend = tab.elsewhere(&message[message.rfind('?').unwrap()..]);
    friend.sees(&format!("Greatest length to beat: {longest}"));
    friend.misses("Hard");
    assert_eq!(friend.game().rules().rivals, Some(Skill::Easy));

    tab.click("Save picture");
    while tab.app.photo().is_none() {
        tab.frame(16.0);
    }
    assert_eq!(tab.app.photo().unwrap().scene.moment.game.standing(0).length, longest);

    tab.click("Back > Back > Watch > Next");
    assert_eq!(tab.app.scene().unwrap().follows, Some(1));
    tab.click("Prev > Prev");
    assert_eq!(tab.app.scene().unwrap().follows, Some(19));
    (0..6).for_each(|_| tab.click("Faster"));
    while tab.phase() != "over" {
        tab.frame(50.0);
    }
    assert_eq!(snakes(&tab), end);
    tab.click("Leader");
    assert_eq!(tab.app.scene().unwrap().follows, Some(tab.game().ranking()[0].seat));

    let mut tab = tab.reload("");
    tab.sees(&format!("Arena Best {longest}"));
    tab.click("Records > Arena 3 minutes · Easy");
    tab.sees(&format!("Most kills {}", own.kills));
    tab.click("Back > Back > Collection > Stats");
    for figure in
        ["Outside the arena Foods eaten 0", "Longest snake 0", "Versus rounds 0", "Arena runs 1"]
    {
        tab.sees(figure);
    }
    tab.sees(&format!("Longest in the arena {longest}"));
    tab.click("Goals");
    tab.sees("Grow to a length of 15, outside the arena");
    tab.sees("Reward: Candied haws Get a kill in the arena Done");
}

#[test]
fn endless_ends_with_the_players_crash_and_each_arena_has_its_own_record() {
    let mut tab = Tab::open(ENDLESS);
    play_steps(&mut tab, 60);
    crash(&mut tab);
    assert!(matches!(tab.game().outcome(), Some(Outcome::Died(_))));
    let longest = tab.game().board().snakes[0].longest;
    tab.click("Modes");
    tab.sees("Endless · Easy –");
    tab.sees(&format!("Endless · Normal Greatest length {longest}"));
    tab.click("3 minutes > Play");
    assert_eq!((tab.phase().as_str(), tab.game().time_left()), ("ready", Some(180_000)));
}

#[test]
fn a_lead_at_the_end_of_an_endless_run_is_never_shown_as_a_win() {
    let mut tab = Tab::open(ENDLESS);
    play_until(&mut tab, |tab| tab.game().steps() > 20 && tab.game().standing(0).rank == 1);
    crash(&mut tab);
    let (longest, seconds) = (tab.game().board().snakes[0].longest, tab.game().elapsed() / 1000);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    tab.sees(&format!("Greatest length {longest} Survived {time} Kills"));
    tab.sees(&format!("You were {}", tab.game().standing(0).rank));
    tab.misses("Rank");
    assert!(!tab.html().contains("confetti"));

    tab.click("Share");
    tab.wait(200);
    assert!(tab.copy().contains(&format!("): greatest length {longest}, survived {time}, ")));
    tab.click("Save picture");
    let words = &crate::pictures::develop(&mut tab)[0].1;
    assert!(words.contains(&format!("\nLength {longest}\n")) && words.contains(&time), "{words}");

    let mut tab = tab.reload("");
    tab.click("Records > Arena Endless");
    tab.misses("Best rank");
    tab.click("Back > Back > Collection > Stats");
    tab.sees("Arena runs 1 Three-minute wins 0");
}

#[test]
fn a_long_match_restarts_only_from_a_pause() {
    for address in [EASY, ENDLESS, "?match=timed&size=30x30", "?match=timed&players=2"] {
        let mut tab = Tab::open(address);
        tab.keys("Enter");
        while tab.game().steps() == 0 {
            tab.frame(50.0);
        }
        tab.keys("KeyR");
        tab.misses("Restart");
        assert_eq!(tab.phase(), "playing", "{address}");
        tab.click("Pause > Restart");
        assert_eq!(tab.game().steps(), 0, "{address}");
    }
}

#[test]
fn the_top_bar_and_the_ranking_agree_on_the_players_length() {
    let mut tab = Tab::open("?preset=arena&pilot=on&seed=1");
    let after =
        |text: &str, word| text.split_once(word).unwrap().1.split(' ').next().map(str::to_owned);
    for _ in 0..600 {
        tab.frame(40.0);
        let text = tab.text();
        assert_eq!(after(&text, "Length "), after(&text, "Autopilot "), "{text}");
    }
    assert!(tab.game().board().snakes[0].longest > 10);
}

#[test]
fn a_timed_match_for_one_also_says_when_the_snake_is_back() {
    let mut tab = Tab::open("?match=timed&seed=1");
    crash(&mut tab);
    tab.sees("Back in ");
    while !tab.game().board().snakes[0].is_alive() {
        tab.step(1);
    }
    tab.misses("Back in ");
}

#[test]
fn a_run_survives_a_reload_at_any_moment_of_a_step() {
    let mut tab = Tab::open(EASY);
    for ms in [0.0, 40.0, 80.0, 120.0] {
        play_steps(&mut tab, 50);
        tab.frame(ms);
        tab.send(Input::Away);
        let before = snakes(&tab);
        tab = tab.reload(EASY);
        while tab.app.scene().is_none() {
            tab.frame(16.0);
        }
        assert_eq!((tab.phase().as_str(), snakes(&tab)), ("paused", before), "{ms}");
        tab.keys("Space");
        tab.wait(900);
    }
}

#[test]
fn the_view_and_the_store_change_far_less_often_than_the_picture() {
    let mut tab = Tab::open("?preset=arena&pilot=on&seed=1");
    let (mut views, mut saves) = (0, 0);
    for _ in 0..1250 {
        let before = (tab.html().to_owned(), tab.stored('V'));
        tab.frame(16.0);
        views += usize::from(tab.html() != before.0);
        saves += usize::from(tab.stored('V') != before.1);
    }
    assert!((20..100).contains(&views), "{views} views in 20 s");
    assert!((5..=10).contains(&saves), "{saves} saves in 20 s");
}

#[test]
fn its_replays_are_few_and_give_way_to_the_others() {
    let mut tab = Tab::open("?seed=1");
    tab.score(2);
    tab.click("Play again");
    tab.score(1);
    let plain = tab.stored('R');
    let mut tab = tab.reload(ENDLESS);
    let play = |tab: &mut Tab, steps| {
        play_steps(tab, steps);
        crash(tab);
        tab.click("Play again");
    };
    for steps in [150, 10, 20, 30, 40, 50] {
        play(&mut tab, steps);
    }
    assert!(tab.stored('R').len() <= plain.len() + 4, "the best and the last three");

    tab.leave_room(100);
    play(&mut tab, 400);
    assert!(plain.iter().all(|name| tab.stored('R').contains(name)));
    let storage = Storage::open(Box::new(tab.store.clone()), 0, 0);
    assert_eq!(storage.records()[0].attempts(), 7);
}

#[test]
fn a_phone_shows_fewer_leaders_and_always_the_player() {
    let mut tab = Tab::open("?preset=arena&seed=1&lang=zh");
    tab.send(Input::Device(Device { has_touch: true, is_phone: true, ..device() }));
    crash(&mut tab);
    assert_eq!(tab.html().matches("<li").count(), 4);
    tab.sees(&format!("{} 我 0", tab.game().standing(0).rank));
    tab.sees("冲刺");
}
