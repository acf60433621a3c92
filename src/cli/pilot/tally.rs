//! The summary of many games, in constant memory.

use super::Played;
use std::collections::BTreeMap;
use std::time::Duration;

/// The sums are whole numbers, so the summary is exact however many games there are.
#[derive(Default)]
pub struct Tally {
    first_seed: u32,
    games: u32,
    /// How many games were not won, by what ended them.
    losses: BTreeMap<&'static str, u32>,
    steps: u128,
    squared_steps: u128,
    fewest_steps: u32,
    most_steps: u32,
    score: u128,
    /// The sum of the ranks, in games that have them.
    ranks: u128,
    time: Duration,
}

impl Tally {
    pub fn new(first_seed: u32) -> Self {
        Self { first_seed, fewest_steps: u32::MAX, ..Self::default() }
    }

    pub fn add(&mut self, game: &Played) {
        self.games += 1;
        let cause = if game.winner.is_some_and(|seat| seat > 0) { "rival" } else { game.outcome };
        if cause != "won" {
            *self.losses.entry(cause).or_default() += 1;
        }
        self.steps += u128::from(game.steps);
        self.squared_steps += u128::from(game.steps).pow(2);
        self.fewest_steps = self.fewest_steps.min(game.steps);
        self.most_steps = self.most_steps.max(game.steps);
        self.score += u128::from(game.score);
        self.ranks += game.standing.as_ref().map_or(0, |standing| standing.rank as u128);
        self.time += game.time;
    }

    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let last_seed = self.first_seed.wrapping_add(self.games - 1);
        let lost: u32 = self.losses.values().sum();
        let causes: Vec<_> = self.losses.iter().map(|(cause, n)| format!("{cause} {n}")).collect();
        let causes = if lost > 0 { format!(" ({})", causes.join(", ")) } else { String::new() };
        let mean = |sum: u128| sum as f64 / f64::from(self.games);
        let steps = format!(
            "mean {:.1}, deviation {:.1}, range {} to {}",
            mean(self.steps),
            self.deviation(),
            self.fewest_steps,
            self.most_steps
        );
        let micros = self.time.as_secs_f64() * 1e6 / self.steps as f64;
        let mut rows = vec![
            ("Games", format!("{}, on seeds {} to {last_seed}", self.games, self.first_seed)),
            ("Wins", (self.games - lost).to_string()),
            ("Losses", format!("{lost}{causes}")),
            ("Steps", steps),
            ("Score", format!("mean {:.1}", mean(self.score))),
        ];
        rows.extend((self.ranks > 0).then(|| ("Rank", format!("mean {:.1}", mean(self.ranks)))));
        rows.push(("Time", format!("{micros:.2} µs a move")));
        rows
    }

    /// The sample standard deviation of the steps.
    fn deviation(&self) -> f64 {
        let games = u128::from(self.games);
        let spread = games * self.squared_steps - self.steps.pow(2);
        (spread as f64 / (games * (games - 1)).max(1) as f64).sqrt()
    }
}
