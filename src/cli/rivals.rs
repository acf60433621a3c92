//! The computer's snakes in a run with `--players`.

use clap::ValueEnum;
use tanchishe::engine::{Game, MAX_SNAKES, Turns};
use tanchishe::pilot::{Pilot, Skill};

#[derive(Clone, Copy, ValueEnum)]
enum Strength {
    Easy,
    Fair,
    Best,
}

#[derive(Clone, Copy, clap::Args)]
pub struct RivalArgs {
    /// How well the other snakes play, with --players 2 or more
    #[arg(long, value_name = "SKILL", default_value = "fair", ignore_case = true)]
    rivals: Strength,
}

/// A pilot for every seat but the first.
pub struct Rivals(Vec<Pilot>);

impl Rivals {
    pub fn new(args: RivalArgs, players: usize) -> Self {
        let skill = match args.rivals {
            Strength::Easy => Skill::Easy,
            Strength::Fair => Skill::Fair,
            Strength::Best => Skill::Best,
        };
        Self((1..players).map(|_| Pilot::new(skill)).collect())
    }

    /// Their next turns, with the first seat's left empty.
    pub fn turns(&mut self, game: &Game) -> Turns {
        let mut turns = [None; MAX_SNAKES];
        for (seat, pilot) in (1..).zip(&mut self.0) {
            if game.board().snakes[seat].is_alive() {
                turns[seat] = Some(pilot.choose(&game.sight(), seat));
            }
        }
        turns
    }
}
