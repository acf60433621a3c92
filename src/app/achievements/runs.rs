//! What a run adds to the stats as it ends, beyond what its record shows.

use super::records::{count_length, is_plain};
use super::{Stat, Stats};
use crate::app::setup::{Arena, Setup};
use crate::app::storage::{Numbers, Placing, Tally};
use crate::engine::{Game, Outcome, Run};
use crate::pilot::Skill;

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
    totals.add(Stat::Milliseconds, game.elapsed());
    if let Some(placing) = Placing::of(game) {
        count_arena(game, placing.kills, &mut totals, &mut peaks);
        return (totals.0, peaks.0);
    }
    totals.add(Stat::Steps, game.steps().into());
    totals.add(Stat::RacesWon, has_won_race.into());

    let snakes = || setup.seats_of_people().map(|seat| &game.board().snakes[seat]);
    let points: u64 = snakes().map(|snake| snake.score).sum();
    // The board counts a rival's foods too, and a score counts bonuses.
    let foods = (points / u64::from(setup.rules.points)).min(game.board().eaten.into());
    totals.add(Stat::Foods, if is_plain(&setup.rules) { foods } else { 0 });
    totals.add(Stat::Crashes, matches!(game.outcome(), Some(Outcome::Died(_))).into());
    if setup.is_versus() {
        let has_computer = setup.people() < setup.rules.players;
        let is_champion = |seat: usize| {
            setup.drivers[seat].is_none() && setup.wins[seat] + 1 == setup.rounds_to_win()
        };
        let has_won_match = has_computer && game.winner().is_some_and(is_champion);
        totals.add(Stat::Rounds, game.outcome().is_some().into());
        totals.add(Stat::MatchesWonAgainstComputer, has_won_match.into());
    } else if is_plain(&setup.rules) {
        count_length(&setup.rules, game.board().snakes[0].length() as u64, &mut peaks);
    }
    (totals.0, peaks.0)
}

fn count_arena(game: &Game, kills: u64, totals: &mut Stats, peaks: &mut Stats) {
    totals.add(Stat::ArenaRuns, game.outcome().is_some().into());
    totals.add(Stat::ArenaKills, kills);
    // An address can ask for an arena that is won by standing by.
    if let Some(arena) = Arena::of(game.rules()) {
        let has_won = game.winner() == Some(0);
        totals.add(Stat::ArenaWins, has_won.into());
        totals.add(Stat::HardArenaWins, (has_won && arena.rivals == Skill::Best).into());
        peaks.raise(Stat::ArenaLength, Tally::of(game).score);
        peaks.raise(Stat::MostArenaKills, kills);
    }
}
