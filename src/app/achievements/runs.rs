//! What a run adds to the stats as it ends, beyond what its record shows.

use super::records::count_length;
use super::{Stat, Stats};
use crate::app::setup::{ROUNDS_TO_WIN, Setup};
use crate::app::storage::Numbers;
use crate::engine::{Outcome, Run};

/// A run that has ended or been given up.
pub struct Ended<'a> {
    /// With the rounds won before this one.
    pub setup: &'a Setup,
    pub run: &'a Run,
    pub has_won_race: bool,
}

/// What to add to the totals, and the peaks to raise.
pub fn count_run(Ended { setup, run, has_won_race }: Ended) -> (Numbers, Numbers) {
    let (mut totals, mut peaks) = (Stats(Numbers::default()), Stats(Numbers::default()));
    let game = run.game();
    totals.add(Stat::Games, 1);
    // There is no telling how much of a helped run was the player's.
    if run.replay().helped {
        return (totals.0, peaks.0);
    }
    totals.add(Stat::Steps, game.steps().into());
    totals.add(Stat::Milliseconds, game.elapsed());
    totals.add(Stat::RacesWon, has_won_race.into());

    let snakes = || setup.seats_of_people().map(|seat| &game.board().snakes[seat]);
    let points: u64 = snakes().map(|snake| snake.score).sum();
    // The board counts a rival's foods too, and a score counts bonuses.
    totals
        .add(Stat::Foods, (points / u64::from(setup.rules.points)).min(game.board().eaten.into()));
    totals.add(Stat::Crashes, matches!(game.outcome(), Some(Outcome::Died(_))).into());
    if setup.is_versus() {
        let has_computer = setup.people() < setup.rules.players;
        let is_champion =
            |seat: usize| setup.drivers[seat].is_none() && setup.wins[seat] + 1 == ROUNDS_TO_WIN;
        let has_won_match = has_computer && game.winner().is_some_and(is_champion);
        totals.add(Stat::Rounds, game.outcome().is_some().into());
        totals.add(Stat::MatchesWonAgainstComputer, has_won_match.into());
    } else {
        count_length(&setup.rules, game.board().snakes[0].length() as u64, &mut peaks);
    }
    (totals.0, peaks.0)
}
