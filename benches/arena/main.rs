//! How people would fare in the arena, how much there is to see there, and what a step costs.

mod stand_in;

use std::time::{Duration, Instant};

use stand_in::{StandIn, is_in_view};
use tanchishe::engine::item::SCRAP;
use tanchishe::engine::{Board, Dice, Dir, Game, MAX_SNAKES, Options, Rules, Run, Snake};
use tanchishe::pilot::{Character, Pilot, Skill};

/// The seeds below this were used for tuning.
const FIRST_SEED: u32 = 2_000_000;
const MATCHES: u32 = 200;
/// A match is cut into spans of this many milliseconds, to count those with something to see.
const SPAN_MS: u64 = 5000;

fn rules(query: &str) -> Rules {
    Options::parse(query).and_then(|options| options.rules()).expect("valid options")
}

/// Plays a match. `first` may take the first seat over before each step, and `skills` go round.
fn play(
    rules: &Rules,
    seed: u32,
    skills: &[Skill],
    mut first: impl FnMut(&mut Run) -> Option<Dir>,
) -> Run {
    let mut run = Run::new(rules, seed);
    let mut pilots: Vec<_> =
        skills.iter().cycle().take(rules.players).map(|&skill| Pilot::new(skill)).collect();
    while run.game().outcome().is_none() {
        let mut turns = [None; MAX_SNAKES];
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            turns[seat] = if seat == 0 { first(&mut run) } else { None }
                .or_else(|| pilot.drive(&mut run, seat));
        }
        run.step(turns);
    }
    run
}

/// What the first seat had in view in a number of matches.
#[derive(Default)]
struct Spectacle {
    own_crashes: u32,
    crashes: u32,
    /// For each span, whether it had a crash, a rival that boosted, or a scrap being eaten.
    spans: Vec<bool>,
}

impl Spectacle {
    fn watch(&mut self, before: &Board, now: &Board) {
        let near = |snake: &&Snake| is_in_view(now.snakes[0].head(), snake.head());
        let has_crashed =
            |snake: &Snake| snake.crash.is_some_and(|crash| crash.time > before.elapsed);
        let is_feasting = |snake: &Snake| {
            let meal = snake.meals().last().filter(|meal| meal.time > before.elapsed);
            meal.is_some_and(|meal| before.item(meal.cell) == Some(&SCRAP))
        };
        if now.step == 0 || now.elapsed / SPAN_MS > before.elapsed / SPAN_MS {
            self.spans.push(false);
        }
        self.own_crashes += u32::from(has_crashed(&now.snakes[0]));
        for snake in now.snakes.iter().filter(near) {
            self.crashes += u32::from(has_crashed(snake));
            if has_crashed(snake) || is_feasting(snake) || (snake.seat > 0 && snake.is_boosting()) {
                *self.spans.last_mut().expect("a match begins with a span") = true;
            }
        }
    }
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn stand_in_against(stand_in: StandIn, skill: Skill) {
    let (rules, mut spectacle) = (rules("preset=arena"), Spectacle::default());
    let play_match = |seed| {
        let mut seen = Game::new(&rules, seed).board().clone();
        let run = play(&rules, seed, &[skill], |run| {
            let now = run.game().board().clone();
            spectacle.watch(&seen, &now);
            let (dir, boosts) = stand_in.choose(&now, &seen, Dice::new(seed, 0));
            run.hold_boost(0, boosts);
            seen = now;
            Some(dir)
        });
        (run.game().ranking(), run.game().standing(0), run.replay().code().len())
    };
    let matches: Vec<_> = (FIRST_SEED..FIRST_SEED + MATCHES).map(play_match).collect();

    let percent = |count: usize, of: usize| 100 * count / of;
    let within = |rank| {
        percent(matches.iter().filter(|(_, own, _)| own.rank <= rank).count(), matches.len())
    };
    let Spectacle { own_crashes, crashes, spans } = spectacle;
    println!(
        "{stand_in:?} against {skill:?}: wins {}%, top half {}%, median rank {}, crashes {:.1} times; \
         a crash in view every {:.1} s, something to see in {}% of spans; \
         the winner's median length is {}, and the replay's {}",
        within(1),
        within(rules.players / 2),
        median(matches.iter().map(|(_, own, _)| own.rank)),
        f64::from(own_crashes) / f64::from(MATCHES),
        f64::from(180 * MATCHES) / f64::from(crashes),
        percent(spans.iter().filter(|&&is_lively| is_lively).count(), spans.len()),
        median(matches.iter().map(|(ranking, ..)| ranking[0].length)),
        median(matches.iter().map(|&(.., letters)| letters)),
    );
    for character in [Character::Grazer, Character::Hunter, Character::Scavenger, Character::Giant]
    {
        let all = matches.iter().flat_map(|(ranking, ..)| ranking);
        let own =
            all.filter(|standing| standing.seat > 0 && Character::of(standing.seat) == character);
        let (length, kills) =
            (own.clone().map(|own| own.length), own.map(|own| own.kills as usize));
        print!("    {character:?}: length {}, kills {}", median(length), median(kills));
    }
    println!();
}

fn duel(query: &str, skills: [Skill; 2]) {
    let rules = rules(&format!("size=21x17&players=2&foods=3&{query}"));
    let seeds = FIRST_SEED..FIRST_SEED + MATCHES;
    let winners: Vec<_> =
        seeds.map(|seed| play(&rules, seed, &skills, |_| None).game().winner()).collect();
    let wins = [0, 1].map(|seat| winners.iter().filter(|&&winner| winner == Some(seat)).count());
    println!("{query}, {skills:?}: wins {wins:?} of {MATCHES}");
}

/// Other work on the machine only ever adds time, so each step counts at its quickest of five.
fn cost(query: &str) {
    let rules = rules(&format!("preset=arena&{query}"));
    let mut steps: Vec<Duration> = Vec::new();
    for _ in 0..5 {
        let mut times = Vec::new();
        play(&rules, FIRST_SEED, &[Skill::Best], |_| {
            times.push(Instant::now());
            None
        });
        steps.resize(times.len() - 1, Duration::MAX);
        for (step, pair) in steps.iter_mut().zip(times.windows(2)) {
            *step = (pair[1] - pair[0]).min(*step);
        }
    }
    let mean = steps.iter().sum::<Duration>() / steps.len() as u32;
    let longest = steps.iter().max().expect("a match has steps");
    println!("{query}: {mean:.0?} a step with every snake's thinking, and at most {longest:.0?}");
}

fn main() {
    for query in
        ["players=20", "players=10", "players=5", "size=50x50&foods=59", "size=100x100&foods=234"]
    {
        cost(query);
    }
    for skill in Skill::ALL {
        stand_in_against(StandIn::Beginner, skill);
        stand_in_against(StandIn::Good, skill);
    }
    for query in ["match=timed&boost=on", "match=last&boost=on"] {
        duel(query, [Skill::Fair, Skill::Easy]);
        duel(query, [Skill::Best, Skill::Fair]);
    }
}
