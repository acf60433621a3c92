//! Goals, splits, and the marks on a run.

use crate::tab::Tab;

/// Nothing kills a short snake that goes straight on here, so a run can dawdle.
const GAME: &str = "?size=12x12&tick=25&twists=wrap,cross&goal=30";

fn time(ms: u64) -> String {
    format!("{}:{:02}.{:03}", ms / 60_000, ms / 1000 % 60, ms % 1000)
}

fn seconds(ms: u64) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

fn dawdle(tab: &mut Tab, steps: u32) {
    tab.keys("ArrowRight");
    tab.step(steps);
}

/// Plays a run with this many idle steps before each segment, and gives its two splits.
fn finish(tab: &mut Tab, idle: [u32; 2]) -> [u64; 2] {
    for (steps, foods) in idle.into_iter().zip([25, 30]) {
        dawdle(tab, steps);
        tab.eat(foods - tab.game().board().eaten);
    }
    assert!(tab.game().met_goal());
    [tab.game().splits()[0].unwrap(), tab.game().elapsed()]
}

fn record(tab: &Tab) -> Tab {
    let mut tab = tab.beside("?size=4x5");
    tab.click("Back > Records > Classic");
    tab
}

#[test]
fn a_goal_and_googles_ticks_are_a_tap_away() {
    let mut tab = Tab::open("");
    tab.click("Options > 50 foods > 89 ms > Play");
    assert_eq!((tab.game().rules().goal(), tab.game().tick()), (Some(50), 89));
    tab.sees("0/50");
    tab.click("Back > Full board > 180 ms > Play");
    assert_eq!((tab.game().rules().goal(), tab.game().tick()), (None, 180));
}

#[test]
fn splits_stand_against_the_best_run_and_segments_against_the_best_of_each() {
    let mut tab = Tab::open(GAME);
    let first = finish(&mut tab, [1, 2000]);
    tab.sees("Goal reached!");
    tab.sees("Attempt 1");
    tab.misses("New best");
    tab.keys("Enter");
    let second = finish(&mut tab, [1000, 1]);
    tab.sees("New best!");
    assert!(tab.announcement().contains(&time(second[1])));
    tab.sees(&format!("25 {} +{}", time(second[0]), seconds(second[0] - first[0])));
    tab.sees(&format!("30 {} −{}", time(second[1]), seconds(first[1] - second[1])));

    tab.keys("Enter ArrowRight");
    let last_segment = second[1] - second[0];
    tab.sees(&format!("Attempt 3 · Sum of best {}", time(first[0] + last_segment)));
    tab.sees(&format!("25 {} best {} best", time(second[0]), time(first[0])));
    tab.sees(&format!("30 {} best {} best", time(second[1]), time(last_segment)));
}

#[test]
fn a_paused_or_known_run_is_marked_and_leaves_a_clean_best_time() {
    let mut tab = Tab::open(GAME);
    let clean = finish(&mut tab, [1000, 1]);
    let best = format!("To the goal {} Watch Sum", time(clean[1]));

    tab.keys("Enter");
    tab.eat(1);
    tab = tab.reload(GAME);
    tab.sees("A paused run does not replace a clean best time.");
    tab.play_on(100);
    tab.sees("Was paused A paused run does not replace a clean best time.");
    tab.misses("New best");
    let paused = tab.game().elapsed();
    tab.click("Race best");
    tab.eat(100);
    tab.sees("Food known A run whose food was known does not replace a clean best time.");
    let mut tab = tab.reload(&format!("{GAME}&seed=1"));
    tab.eat(100);
    assert!(paused.max(tab.game().elapsed()) < clean[1]);

    let record = record(&tab);
    record.sees(&best);
    assert_eq!((record.count("Was paused"), record.count("Food known")), (1, 2));
}

#[test]
fn a_marked_time_stands_only_until_there_is_a_clean_one() {
    let mut tab = Tab::open(&format!("{GAME}&seed=1"));
    let known = finish(&mut tab, [1, 1]);
    record(&tab).sees(&format!("To the goal {} Watch Food known", time(known[1])));
    let mut tab = tab.reload(GAME);
    let clean = finish(&mut tab, [1000, 1]);
    record(&tab).sees(&format!("To the goal {} Watch Sum", time(clean[1])));
}

#[test]
fn a_pause_marks_a_run_only_if_it_goes_on_and_the_mark_outlives_a_reload() {
    let mut tab = Tab::open(GAME);
    tab.eat(1);
    tab.keys("Space KeyR");
    record(&tab).misses("Was paused");
    tab.eat(1);
    tab.keys("Space");
    tab.play_on(1);
    let mut tab = tab.reload(GAME);
    tab.keys("KeyR");
    record(&tab).sees("Was paused");
}

#[test]
fn a_days_or_a_levels_own_food_is_no_mark_and_a_pause_costs_no_star() {
    for address in ["?daily=today", "?level=first-bite"] {
        let mut tab = Tab::open(address);
        tab.score(1);
        tab.click("Back > Records");
        tab.click(if address.contains("daily") { "Daily" } else { "First bite" });
        tab.misses("Food known");
    }
    let mut tab = Tab::open("?level=first-bite");
    tab.keys("ArrowRight");
    tab.step(1);
    tab.keys("Space");
    tab.play_on(100);
    let stars = tab.game().stars();
    tab.click("Back > Levels");
    tab.sees(&format!("Journey ★ {stars}/"));
}

#[test]
fn the_viewer_states_the_whole_rules_the_marks_and_the_splits() {
    let mut tab = Tab::open(&format!("{GAME}&seed=7"));
    let splits = finish(&mut tab, [1, 1]);
    tab.click("Watch > Rules and splits");
    tab.wait(200);
    tab.sees("12×12 · 25 ms · goal 30 · 1 food · length 3 · 1 a food · fixed start · free tail");
    tab.sees("Wrap · Cross · seed 7 Food known");
    tab.sees(&format!("30 {} {}", time(splits[1]), time(splits[1] - splits[0])));
}

#[test]
fn the_last_turns_pressed_can_be_shown() {
    let mut tab = Tab::open("");
    tab.click("Settings > Show the turns > Back > Play");
    let arrows = |tab: &Tab| {
        let pill = tab.html().split("presses").nth(1).unwrap().split("</div>").next().unwrap();
        pill.matches("<svg").count()
    };
    tab.keys("ArrowUp ArrowRight");
    assert_eq!(arrows(&tab), 2);
    tab.keys("ArrowUp ArrowRight ArrowUp ArrowRight ArrowUp");
    assert_eq!(arrows(&tab), 6);
}

#[test]
fn the_timer_shows_the_best_until_there_is_a_gap_and_a_tie_is_no_lead() {
    let mut tab = Tab::open("?seed=1&goal=3");
    tab.eat(3);
    tab.sees("Foods Time 3");
    let best = time(tab.game().elapsed());
    tab.keys("Enter");
    tab.sees(&format!("0:00.0 best {}", &best[..best.len() - 2]));
    tab.misses("−");
    tab.eat(3);
    assert_eq!(tab.count("±0.000"), 2, "on the timer and in the table");
    tab.misses("−");
}

#[test]
fn with_a_goal_the_trophy_shows_the_best_time() {
    let mut tab = Tab::open("");
    tab.click("Options > 25 foods > Play");
    tab.eat(25);
    let best = format!("Best {}", time(tab.game().elapsed()));
    tab.sees(&best);
    tab.reload("").sees(&best);
}
