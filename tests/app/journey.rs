//! The journey and the puzzles: their screen, their stars and their prizes.

use tanchishe::app::render::{FoodStyle, World};
use tanchishe::app::{Cue, Effect};
use tanchishe::engine::level::{BUILT_IN, BuiltIn, PUZZLES};
use tanchishe::engine::solver::{Limits, Solver, Verdict};
use tanchishe::engine::{Level, Playback, Replay, Run};
use tanchishe::pilot::{Pilot, Skill};

use crate::tab::{ARROWS, Tab};

const THREE_STAR_RUNS: &str = include_str!("../engine/three-stars.txt");

/// One food, three steps away, or five by way of the top row.
const SHORT: &str = "stars: 3, 5\n\n......\n>..*..\n......\n......";

impl Tab {
    fn level_name(&self) -> String {
        self.game().rules().level.as_ref().unwrap().name.clone()
    }

    /// Takes one step for each of the letters U, R, D and L.
    fn walk(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.keys(ARROWS["URDL".find(letter).unwrap()]);
            self.step(1);
        }
    }

    /// Plays the stored three-star run of the journey's level that is open.
    fn complete(&mut self) {
        let mut runs = THREE_STAR_RUNS.lines().map(|line| Replay::find(line).unwrap());
        let replay = runs.find(|run| run.rules.level == self.game().rules().level).unwrap();
        self.copy_turns(&replay);
    }

    /// Plays the shortest solution of the puzzle that is open.
    fn solve(&mut self) {
        let seed = Replay::find(&self.state("replay")).unwrap().seed;
        let mut solver = Solver::new(self.game().rules(), seed, Limits::PAGE);
        let Some(Verdict::Solved(solution)) = solver.work(usize::MAX) else { panic!("unsolved") };
        self.copy_turns(&solution);
    }

    fn copy_turns(&mut self, replay: &Replay) {
        let mut playback = Playback::new(replay);
        while !playback.is_at_end(replay) {
            let dir = playback.next_turns(replay)[0].unwrap_or(self.heading());
            self.keys(ARROWS[dir as usize]);
            self.step(1);
            playback.step(replay);
        }
        self.wait(600);
    }

    fn fanfares(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::Sound(Cue::Fanfare))).count()
    }
}

fn address(level: &str) -> String {
    format!("?level={}", Level::parse(level.as_bytes()).unwrap().code())
}

#[test]
fn the_main_button_leads_through_the_whole_journey_a_world_at_a_time() {
    let mut tab = Tab::open("");
    tab.click("Levels > Play: First bite");
    for (number, built_in) in (1..).zip(BUILT_IN) {
        assert_eq!(tab.level_name(), built_in.level().name);
        assert_eq!(tab.app.scene().unwrap().look.world, World::ALL[(number - 1) / 8]);
        tab.complete();
        let (headline, way_on) = match number {
            40 => ("The journey is complete!".to_owned(), "All levels"),
            _ if number % 8 == 0 => (format!("Chapter {} complete!", number / 8), "Next chapter"),
            _ => ("Level complete!".to_owned(), "Next level"),
        };
        tab.sees(&headline);
        tab.click(way_on);
    }
    tab.sees("Journey ★ 120/120");
    tab.sees("Every star of the journey is yours!");
    tab.click("Back");
    assert_eq!(tab.app.scene().unwrap().look.world, World::Meadow, "a world is only lent");
}

#[test]
fn a_chapter_ends_with_its_last_open_level_and_hands_over_its_prize() {
    let mut tab = Tab::open("");
    tab.click("Levels > 2 Picnic");
    for _ in 2..=8 {
        tab.complete();
        tab.misses("Chapter 1 complete!");
        tab.keys("Enter");
    }
    tab.click("Back");
    tab.sees("Play: Courtyard");
    tab.click("Chapter 1");
    tab.sees("Prize: Honey 7/8");
    tab.click("1 First bite");
    tab.complete();
    tab.sees("Chapter 1 complete!");
    tab.sees("Unlocked: Honey");
    assert!(tab.announcement().contains("Chapter 1 complete!"));
    tab.click("Back > Prize: Honey");
    assert_eq!(tab.app.previews()[0].look.food, FoodStyle::Honey);
}

#[test]
fn the_screen_opens_where_the_player_has_got_to_and_stands_still() {
    let mut tab = Tab::open("?level=clams");
    tab.complete();
    // A look at a later level is no progress.
    let mut tab = tab.reload("?level=dragon-gate");
    tab.walk("RRR");
    tab.click("Restart > Back > Levels");
    tab.sees("Chapter 3 Lotus pond ★ 3/24");
    assert_eq!(tab.app.view().world, "pond");
    assert!(!tab.app.needs_frames());
    tab.keys("Enter");
    tab.walk("UU");
    tab.click("Back");
    tab.sees("Resume: Racetrack");
}

#[test]
fn each_picture_on_each_tab_has_its_scene() {
    let mut tab = Tab::open(&address(SHORT));
    tab.click("Back > Levels");
    for name in ["Journey", "Chapter 5", "Puzzles", "My levels"] {
        tab.click(name);
        let boxes = tab.html().split("data-preview=\"").skip(1);
        let last = boxes.map(|it| it.split('"').next().unwrap().parse::<usize>().unwrap()).max();
        assert!(last.unwrap() < tab.app.previews().len(), "{name}");
    }
    assert_eq!(tab.app.previews()[0].moment.game.board().grid.width, 6);
}

#[test]
fn a_level_that_was_sent_keeps_its_stars_under_my_levels() {
    let level = format!("name: Gift\nauthor: <b>Me</b>\n{SHORT}");
    let mut tab = Tab::open(&format!("{}&by=Friend", address(&level)));
    tab.sees("By &lt;b&gt;Me&lt;/b&gt;");
    tab.walk("URRRD");
    tab.click("Back > Levels > My levels");
    tab.sees("Sent to you Gift ★★☆ From Friend");
    tab.click("Gift");
    assert_eq!(tab.level_name(), "Gift");
    tab.click("Back");
    assert!(tab.html().contains("aria-label=\"Delete Gift\""));
    tab.click("Delete");
    tab.sees("My levels 0");
}

#[test]
fn puzzles_follow_their_own_order_and_three_of_them_earn_a_prize() {
    let mut tab = Tab::open("");
    tab.click("Levels > Puzzles");
    let first = PUZZLES[0].level();
    tab.sees(&format!("1. {} ☆☆☆ Fewest {}", first.name, first.stars.unwrap()[0]));
    tab.keys("Enter");
    for (number, puzzle) in (1..=3).zip(PUZZLES) {
        assert_eq!(tab.level_name(), puzzle.level().name);
        tab.solve();
        tab.sees("No solution is shorter.");
        assert_eq!(tab.count("Unlocked: Cheese"), usize::from(number == 3));
        tab.click("Next puzzle");
    }
    tab.click("Back");
    tab.sees("Journey ★ 0/120 Puzzles ★ 9/72");
    tab.sees(&format!("Play: {}", PUZZLES[3].level().name));
}

#[test]
fn a_puzzle_that_was_solved_the_long_way_shows_both_counts() {
    let long_way = |puzzle: &'static BuiltIn| {
        let options = puzzle.level().into_options();
        let mut run = Run::new(&options.rules().unwrap(), options.seed().unwrap_or(0));
        let mut pilot = Pilot::new(Skill::Best);
        while run.game().outcome().is_none() && run.game().steps() < 200 {
            run.go(Some(pilot.choose(&run.game().sight(), 0)));
        }
        (1..3).contains(&run.game().stars()).then_some((puzzle, run))
    };
    let (puzzle, run) = PUZZLES.iter().find_map(long_way).unwrap();
    let mut tab = Tab::open(&format!("?level={}", puzzle.name));
    tab.copy_turns(run.replay());
    tab.sees("Finish within");
    tab.misses("No solution is shorter.");
    tab.click("Back > Levels > Puzzles");
    tab.sees(&format!("Fewest {}, yours {}", puzzle.level().stars.unwrap()[0], run.game().steps()));
}

#[test]
fn the_goal_shows_once_and_a_star_goes_as_soon_as_it_is_out_of_reach() {
    let mut tab = Tab::open(&address(SHORT));
    assert_eq!(tab.count("Eaten 0 /1"), 1);
    tab.misses("Score");
    tab.sees("0 steps · up to 3 for ★★★");
    tab.walk("UR");
    tab.sees("2 steps · up to 3 for ★★★");
    tab.walk("R");
    tab.sees("3 steps · up to 5 for ★★☆");
    tab.walk("RR");
    tab.sees("5 steps ★☆☆");
}

#[test]
fn the_result_says_what_the_next_star_needs() {
    let mut tab = Tab::open(&address(SHORT));
    for (walk, advice) in [
        ("URRRRDL", "★☆☆ 7 steps Finish within 5 steps for ★★."),
        ("URRRD", "★★☆ 5 steps Finish within 3 steps for ★★★."),
        ("URRRRDL", "7 steps Your best is 5 steps, for ★★. Finish within 3 steps for ★★★."),
    ] {
        tab.walk(walk);
        tab.sees(advice);
        tab.click("Restart");
    }
    assert_eq!(tab.fanfares(), 0);
    tab.walk("RRR");
    tab.misses("Finish within");
    assert!(tab.announcement().contains("3 of 3 stars"));
    assert_eq!(tab.fanfares(), 1);
}

#[test]
fn an_exit_is_explained_and_then_pointed_to() {
    let mut tab = Tab::open(&address("......\n>.*..E\n......\n......"));
    tab.sees("Eat the food, then take the exit");
    tab.walk("R");
    tab.misses("To the exit!");
    tab.walk("R");
    tab.sees("To the exit!");
    tab.walk("RRR");
    tab.misses("To the exit!");
    tab.click("Back > Records > Untitled");
    tab.sees("To the goal");
}

#[test]
fn each_level_explains_the_twists_that_it_is_the_first_to_use() {
    let mut taught = 0;
    for built_in in BUILT_IN {
        let tab = Tab::open(&format!("?level={}", built_in.name));
        let rules = tab.game().rules();
        for (_, spec) in rules.twists_at_work().specs().filter(|it| taught & 1 << it.1.id == 0) {
            let lines = spec.things().iter().map(|thing| thing.blurb).chain([spec.blurb]);
            let mut lines = lines.map(|line| line.get(tab.app.view().lang));
            assert!(lines.any(|line| tab.text().contains(line)), "{}", built_in.name);
        }
        taught |= rules.twists_at_work().bits();
    }
}

#[test]
fn the_stars_that_a_result_shows_are_those_that_are_kept() {
    const OTHER_RULES: &str = "These are not the level's own rules";
    let changes =
        ["tick=150", "pace=turns", "goal=2", "twists=wrap", "length=5", "foods=3", "points=2"];
    let kept = ["seed=99", "tick=200", "goal=5", "theme=neon"].map(|query| (query, None));
    let unkept = changes.map(|query| (query, Some(OTHER_RULES)));
    let helped = [("pilot=on", Some("Stars are for runs without help."))];
    for (query, reason) in kept.into_iter().chain(unkept).chain(helped) {
        let mut tab = Tab::open(&format!("?level=first-bite&{query}"));
        assert_eq!(tab.count(OTHER_RULES), usize::from(reason == Some(OTHER_RULES)), "{query}");
        if query == "pilot=on" {
            tab.step(1000)
        } else {
            tab.eat(100)
        }
        tab.sees("Level complete!");
        let stars = if reason.is_some() { 0 } else { tab.game().stars() };
        match reason {
            Some(reason) => {
                tab.sees(reason);
                tab.misses("★");
                tab.misses("Next level");
            }
            None => tab.sees(&format!("{}{}", "★".repeat(stars), "☆".repeat(3 - stars))),
        }
        tab.click("Back > Levels");
        tab.sees(&format!("Journey ★ {stars}/"));
    }
}

#[test]
fn a_hint_takes_the_stars_away_at_once() {
    let mut tab = Tab::open("?level=first-bite");
    tab.eat(1);
    tab.click("Pause > Hint");
    tab.sees("No stars");
    tab.play_on(100);
    tab.sees("Stars are for runs without help.");
    tab.misses("★");
}

#[test]
fn a_long_snake_is_announced_while_it_is_still_one_cell() {
    Tab::open("?level=knot").sees("Your snake grows to 20 cells");
    Tab::open("?level=first-bite").misses("Your snake grows");
}

#[test]
fn the_ready_card_says_once_what_wins_the_level() {
    for (level, aim) in [
        (">.*.*.", "Eat 2 foods to win"),
        (">.*.*E", "Eat 2 foods, then take the exit"),
        (">....E", "Find your way to the exit"),
    ] {
        let tab = Tab::open(&address(&format!("......\n{level}\n......\n......")));
        tab.sees(aim);
        assert_eq!(tab.text().to_lowercase().matches("exit").count(), aim.matches("exit").count());
    }
}

#[test]
fn a_failed_level_says_how_far_it_got_and_offers_a_retry() {
    for (walk, news) in [
        ("UU", "0 /2 2 more foods to go Retry"),
        ("RRUU", "1 /2 Just 1 more food to go"),
        ("RRRRUU", "2 /2 Only the exit was left"),
    ] {
        let mut tab = Tab::open(&address("......\n>.*.*E\n......\n......"));
        tab.walk(walk);
        tab.wait(600);
        tab.sees(news);
        tab.click("Retry");
        assert_eq!(tab.phase(), "ready");
    }
}

#[test]
fn puzzles_count_among_the_stars_and_levels_opens_on_what_was_played_last() {
    let mut tab = Tab::open("");
    tab.click("Levels and puzzles > Puzzles > Play:");
    tab.solve();
    tab.click("Back > Back");
    tab.sees("Levels ★ 3");
    tab.click("Collection > Stats");
    tab.sees("Stars 3");
    tab.click("Back > Levels");
    tab.sees("Fewest");

    tab.click("Journey > Play:");
    tab.wait(2000);
    tab.walk("R");
    tab.click("Back > Back > Levels");
    tab.sees("Resume: First");
}

#[test]
fn every_built_in_level_explains_all_its_things() {
    for built_in in BUILT_IN.iter().chain(PUZZLES) {
        let level = built_in.level();
        let tab = Tab::open(&format!("?level={}", level.code()));
        assert!(!tab.html().contains("legend names"), "{}", level.name);
    }
}

#[test]
fn a_new_puzzle_is_played_turn_by_turn() {
    let mut tab = Tab::open("");
    tab.click("Levels > My levels > New puzzle > Rules");
    let html = tab.html();
    let button = &html[html[..html.rfind("Turn by turn").unwrap()].rfind("<button").unwrap()..];
    assert!(button[..button.find('>').unwrap()].contains("aria-pressed=\"true\""));
}
