//! Achievements and lifetime figures.

use tanchishe::app::Input;
use tanchishe::app::achievements::{ALL, Reward, Stat, Stats};
use tanchishe::app::render::{FoodStyle, SnakeStyle, World};
use tanchishe::app::storage::Storage;
use tanchishe::engine::Lang;
use tanchishe::engine::twists::TwistSet;

use crate::tab::{DAY_MS, NOON, Tab};
use crate::upgrade::upgraded;

fn stats(tab: &Tab) -> Stats {
    Stats::of(&Storage::open(Box::new(tab.store.in_new_tab()), tab.now.epoch_ms, 0))
}

fn earned(tab: &Tab) -> Vec<&'static str> {
    let stats = stats(tab);
    ALL.iter().filter(|it| stats.has_earned(it)).map(|it| it.name.get(Lang::En)).collect()
}

#[test]
fn a_reward_is_earned_by_one_achievement_and_the_defaults_are_free() {
    let rewards: Vec<Reward> = ALL.iter().filter_map(|it| it.reward).collect();
    for (index, reward) in rewards.iter().enumerate() {
        assert!(!rewards[..index].contains(reward), "{reward:?}");
    }
    let stats = stats(&Tab::open(""));
    assert!(rewards.iter().all(|&reward| !stats.is_unlocked(reward)));
    assert!(stats.is_unlocked(Reward::Snake(SnakeStyle::default())));
    assert!(stats.is_unlocked(Reward::Food(FoodStyle::default())));
    assert!(stats.is_unlocked(Reward::World(World::default())));
}

#[test]
fn a_newcomer_earns_something_within_three_poor_runs_and_is_shown_the_way() {
    let mut tab = Tab::open("?seed=1");
    tab.score(1);
    let so_far = stats(&tab);
    let next = so_far.next().unwrap();
    assert_eq!((next.name.get(Lang::En), so_far.progress(next)), ("First taste", (1, 3)));
    for foods in [0, 3] {
        tab.keys("Enter");
        tab.score(foods);
    }
    assert_eq!(earned(&tab), ["First taste", "One more go"]);
    let stats = stats(&tab);
    assert_eq!([Stat::Games, Stat::Foods, Stat::Crashes].map(|stat| stats.get(stat)), [3, 4, 3]);
}

#[test]
fn a_helped_run_earns_nothing_that_claims_skill() {
    let mut tab = Tab::open("?size=6x6&tick=25");
    tab.eat(1);
    tab.click("Pause > Hint");
    tab.play_on(100);
    assert_eq!(tab.state("outcome"), "won");
    let mut tab = tab.reload("?level=first-bite&pilot=on");
    tab.step(1000);
    assert_eq!(earned(&tab), [""; 0]);
    let mut tab = tab.reload("?size=6x6&tick=25&pilot=on");
    tab.step(10_000);
    assert_eq!(earned(&tab), ["Back seat"]);
}

#[test]
fn a_long_start_is_not_growth() {
    let mut tab = Tab::open("?length=40&size=30x30");
    tab.score(1);
    assert_eq!([Stat::Length, Stat::GrownLength].map(|stat| stats(&tab).get(stat)), [41, 6]);
}

#[test]
fn presets_twists_and_a_full_board_are_counted() {
    let mut tab = Tab::open("");
    let presets = ["neon", "grid", "pixel", "gentle", "arcade"].map(|it| format!("?preset={it}"));
    for address in presets.iter().map(String::as_str).chain(["?twists=wrap,rush", "?size=4x4"]) {
        tab = tab.reload(address);
        tab.eat(if address == "?size=4x4" { 100 } else { 5 });
        tab.keys("KeyR");
    }
    assert!(earned(&tab).contains(&"The grand tour") && stats(&tab).get(Stat::Twists) >= 3);
    assert_eq!(stats(&tab).get(Stat::FilledBoard), 0);
    let mut tab = tab.reload("?size=6x6&tick=25");
    tab.eat(100);
    assert!(earned(&tab).contains(&"Not a cell to spare"));
}

#[test]
fn a_week_of_daily_games_earns_its_streak_and_medals() {
    let store = Default::default();
    let days = (0..7).map(|day| {
        let mut tab = Tab::open_with(&store, "?daily=today", NOON + day * DAY_MS);
        tab.eat(if day == 1 { 30 } else { 1 });
        tab.keys("KeyR");
        tab
    });
    let tab = days.collect::<Vec<_>>().remove(6);
    let counts = [Stat::Streak, Stat::BronzeMedals, Stat::SilverMedals, Stat::GoldMedals];
    assert_eq!(counts.map(|stat| stats(&tab).get(stat)), [7, 1, 1, 1]);
}

#[test]
fn there_are_twists_enough_for_every_achievement() {
    let mut tab = Tab::open("");
    for (_, spec) in TwistSet::ALL.specs() {
        tab = tab.reload(&format!("?twists={}&tick=25&seed=1", spec.name));
        tab.eat(5);
        tab.keys("KeyR");
    }
    assert!(earned(&tab).contains(&"Old hand"));
}

#[test]
fn each_special_serving_counts_once() {
    let mut tab = Tab::open("");
    for (serving, count) in [("steady", 0), ("dice", 1), ("dice", 1), ("feast", 2), ("numbers", 3)]
    {
        tab = tab.reload(&format!("?serving={serving}&tick=25"));
        tab.eat(5);
        tab.keys("KeyR");
        assert_eq!(stats(&tab).get(Stat::Servings), count);
    }
}

#[test]
fn only_a_clean_speedrun_counts() {
    for (seed, is_earned) in [("&seed=1", false), ("", true)] {
        let mut tab = Tab::open(&format!("?size=10x10&tick=25&goal=25{seed}"));
        tab.eat(25);
        assert_eq!(earned(&tab).contains(&"Against the clock"), is_earned);
    }
}

#[test]
fn a_match_counts_only_when_a_person_wins_it_against_the_computer() {
    let (mut person_won, mut computer_won) = (false, false);
    for (index, tries) in [true, false].into_iter().cycle().take(6).enumerate() {
        let mut tab = Tab::open_with(&Default::default(), "", NOON + index as u64 * 1000);
        tab.click("Versus");
        tab.click_nth("Easy", 1);
        tab.click("Play");
        let mut rounds = 0;
        while !tab.text().contains("wins the match") {
            tab.wait(600);
            tab.keys("Enter");
            if tries {
                tab.eat(10_000)
            } else {
                tab.crash()
            }
            rounds += 1;
        }
        let has_won = tab.text().contains("Player 1 wins");
        (person_won, computer_won) = (person_won || has_won, computer_won || !has_won);
        let counts = [Stat::Rounds, Stat::MatchesWonAgainstComputer];
        assert_eq!(counts.map(|stat| stats(&tab).get(stat)), [rounds, has_won.into()]);
    }
    assert!(person_won && computer_won);
}

#[test]
fn only_a_race_that_is_won_counts() {
    let mut tab = Tab::open("?seed=1");
    tab.score(2);
    for (foods, won) in [(1, 0), (3, 1)] {
        tab.click("Race best");
        tab.score(foods);
        assert_eq!(stats(&tab).get(Stat::RacesWon), won);
    }
}

#[test]
fn a_level_of_ones_own_counts_when_it_is_tried_or_played() {
    for way in ["Try it", "Back > Levels > My levels > Mine"] {
        let mut tab = Tab::open("");
        tab.import("name: Mine\ngoal: 1\n......\n>.....\n......\n......");
        tab.click(way);
        tab.eat(1);
        assert_eq!(earned(&tab), ["Home-made"]);
    }
}

#[test]
fn deleting_a_record_takes_nothing_back_but_deleting_all_does() {
    let mut tab = Tab::open("?level=first-bite");
    tab.eat(100);
    let before = (earned(&tab), stats(&tab).figures());
    assert!(before.0.contains(&"First steps"));
    tab.click("Back > Records > First bite > Delete > Delete");
    assert_eq!((earned(&tab), stats(&tab).figures()), before);
    tab.click("Delete all > Delete");
    assert_eq!(stats(&tab).figures(), stats(&Tab::open("")).figures());
}

#[test]
fn figures_add_up_across_tabs_and_devices_in_any_order() {
    let mut first = Tab::open("?seed=1");
    let (mut second, mut away) = (first.beside("?seed=2"), first.elsewhere("?seed=3"));
    first.score(1);
    let early = first.backup();
    second.score(2);
    away.score(4);
    first.keys("Enter");
    first.score(8);
    let backups = [early, first.backup(), away.backup()];
    for order in [[0, 1, 2, 1], [2, 1, 0, 2], [1, 0, 2, 0]] {
        let mut tab = away.elsewhere("");
        order.iter().for_each(|&index| tab.import(&backups[index]));
        assert_eq!([Stat::Games, Stat::Foods].map(|stat| stats(&tab).get(stat)), [4, 15]);
    }
}

#[test]
fn a_run_that_is_finished_on_two_devices_adds_to_the_figures_once() {
    let mut first = Tab::open("?seed=1");
    first.eat(2);
    first.click("Back > Records");
    let mut second = first.elsewhere("");
    second.import(&first.backup());
    for (tab, foods) in [(&mut first, 1), (&mut second, 3)] {
        tab.click("Resume");
        tab.play_on(foods);
        tab.crash();
    }
    first.import(&second.backup());
    assert_eq!([Stat::Games, Stat::Foods].map(|stat| stats(&first).get(stat)), [1, 5]);
}

#[test]
fn players_of_the_first_version_have_what_their_records_earned() {
    let mut tab = upgraded();
    let expected = [
        "First taste",
        "One more go",
        "Growing up",
        "First steps",
        "Dish of the day",
        "With a twist",
        "Change of scene",
        "Big appetite",
        "Long dog",
        "On the podium",
        "Three in a row",
    ];
    assert_eq!(earned(&tab), expected);
    assert_eq!([Stat::Games, Stat::JourneyStars].map(|stat| stats(&tab).get(stat)), [15, 9]);
    tab.send(Input::Away);
    tab.click("Restart");
    assert_eq!(stats(&tab).get(Stat::Games), 16);
}
