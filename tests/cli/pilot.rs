use crate::{snake, snake_with_input, words};
use serde_json::json;

#[test]
fn games_come_in_the_order_of_their_seeds_and_replay() {
    let games = snake(&words("pilot --size 6x6 --seed 4294967290 --games 40 --json")).states();
    let seeds: Vec<_> = games.iter().map(|game| game["seed"].as_u64().unwrap()).collect();
    assert_eq!(seeds, (4_294_967_290..=4_294_967_295).chain(0..34).collect::<Vec<_>>());
    for game in &games[..3] {
        let end = &snake(&["replay", game["replay"].as_str().unwrap(), "--json"]).states()[0];
        assert_eq!(
            json!([end["outcome"], end["step"], end["snakes"][0]["score"]]),
            json!([game["outcome"], game["steps"], game["score"]])
        );
    }
}

#[test]
fn the_summary_agrees_with_the_games() {
    let line = "pilot --size 8x8 --players 2 --rivals best --seed 5 --games 30";
    let games = snake(&words(&format!("{line} --json"))).states();
    let steps: Vec<_> = games.iter().map(|game| game["steps"].as_u64().unwrap()).collect();
    let mean = steps.iter().sum::<u64>() as f64 / 30.0;
    let squares: f64 = steps.iter().map(|&steps| (steps as f64 - mean).powi(2)).sum();
    let (fewest, most) = (steps.iter().min().unwrap(), steps.iter().max().unwrap());
    let wins = games.iter().filter(|game| game["winner"] == 0).count();

    let summary = snake(&words(line)).success();
    for row in [
        "Games    30, on seeds 5 to 34\n".to_owned(),
        format!("Wins     {wins}\nLosses   {}", 30 - wins),
        format!(
            "mean {mean:.1}, deviation {:.1}, range {fewest} to {most}",
            (squares / 29.0).sqrt()
        ),
        "µs a move".to_owned(),
    ] {
        assert!(summary.contains(&row), "{row:?} is not in {summary}");
    }
}

#[test]
fn a_game_that_gets_nowhere_is_cut_off() {
    let game = &snake(&words("pilot --twists cross,flip,statues --seed 9 --json")).states()[0];
    assert_eq!(game["outcome"], "limit");
    assert!(game["steps"].as_u64().unwrap() < 30_000, "{}", game["steps"]);
}

#[test]
fn a_goal_that_is_out_of_reach_is_no_win() {
    let level = "goal: 10\nlength: 1\n####\n#>.#\n####\n....";
    let pilot = |line| snake_with_input(&words(line), level).success();
    assert!(pilot("pilot --level -").contains("Wins     0\nLosses   1 (stuck 1)"));
    assert!(
        snake(&["replay", &pilot("pilot --level - --json")]).success().contains("Outcome  stuck")
    );
}

#[test]
fn its_replays_are_marked_as_helped() {
    let game = snake(&words("pilot --size 4x4 --json")).success();
    assert!(snake(&["replay", &game]).success().contains("the autopilot steered"));
}

#[test]
fn max_steps_ends_a_game_of_the_pilot_or_of_a_bot() {
    let game = &snake(&words("pilot --max-steps 40 --json")).states()[0];
    assert_eq!(json!([game["outcome"], game["steps"]]), json!(["limit", 40]));
    let states = snake_with_input(&words("bot --max-steps 2"), "\n\n\n\n").states();
    assert_eq!(json!([states.len(), states[2]["outcome"]]), json!([3, "limit"]));
    snake(&words("pilot --max-steps 0")).fails(2, "--max-steps");
}

#[test]
fn a_replay_states_its_goal_and_splits() {
    let game = snake(&words("pilot --goal 30 --seed 1 --json")).success();
    let summary = snake(&["replay", &game]).success();
    for row in ["Outcome  won", "Score    30", "&goal=30&serving=steady", "Splits   25 at "] {
        assert!(summary.contains(row), "{row:?} is not in {summary}");
    }
}
