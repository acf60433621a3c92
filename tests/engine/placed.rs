//! Levels that place food, an exit and the twists' things.

use serde_json::{Value, json};
use tanchishe::engine::code::{Code, CodeError};
use tanchishe::engine::level::{Flaw, Tile};
use tanchishe::engine::twists::TWISTS;
use tanchishe::engine::{Cell, Dir, Game, Lang, Level, Outcome, Progress, Rules};
use tanchishe::pilot::Skill;

use crate::fly;

/// A level with ` / ` for its line breaks, and with rows of floor under it if it has under four.
pub fn level(text: &str) -> Level {
    let mut lines: Vec<_> = text.split(" / ").map(str::to_owned).collect();
    while lines.iter().filter(|line| !line.contains(':')).count() < 4 {
        lines.push(".".repeat(lines[lines.len() - 1].len()));
    }
    Level::parse(lines.join("\n").as_bytes()).unwrap()
}

pub fn rules(text: &str) -> Rules {
    level(text).into_options().rules().unwrap()
}

/// The game after moves such as `RRDL`.
#[track_caller]
fn played(text: &str, moves: &str) -> Game {
    let mut game = Game::new(&rules(text), 1);
    for letter in moves.chars() {
        assert_eq!(game.outcome(), None, "\n{}", game.board());
        game.go("URDL".find(letter).map(|index| Dir::ALL[index]));
    }
    game
}

#[track_caller]
fn outcome(text: &str, moves: &str) -> &'static str {
    played(text, moves).outcome().map_or("", Outcome::name)
}

fn state(game: &Game) -> Value {
    serde_json::to_value(game.state()).unwrap()
}

const EVERYTHING: &str = "author: 小蛇 / .........E / .>..*.K.L. / .......... / .B.T.@..@. / .......... / .UC.NJ.HZ. / \
     .......... / .WASD.GG.= / .......... / .M..P.R.Q<";

#[test]
fn placed_food_is_all_the_food_and_eating_it_wins() {
    let game = played(">*.*", "R");
    assert_eq!(state(&game)["food"], json!([[3, 0]]));
    assert_eq!(game.progress(), Some(Progress { eaten: 1, goal: 2, exit_open: None }));
    assert_eq!((outcome(">*.*", "RRR"), played(">*.*", "RRR").stars()), ("won", 3));
    assert_eq!(outcome("goal: 1 / >*.*", "R"), "won");
    assert_eq!(outcome("goal: 3 / >*.*", "RRR"), "stuck");
    let fed = played("foods: 2 / >*.*", "RRR");
    assert_eq!((fed.outcome(), fed.board().food.len(), fed.progress()), (None, 2, None));
}

#[test]
fn an_exit_is_solid_until_the_food_is_gone_and_then_wins() {
    assert_eq!(outcome(">E.* / ....", "R"), "exit");
    let (shut, open) = (played(">.*E", "R"), played(">.*E", "RR"));
    for (game, row, is_open) in [(shut, "o>*e", false), (open, "oo>E", true)] {
        assert!(game.board().to_string().starts_with(row), "{}", game.board());
        assert_eq!(state(&game)["exits"], json!([[3, 0]]));
        assert_eq!((&state(&game)["exit_open"], game.outcome()), (&json!(is_open), None));
    }
    assert!(played(">.*E", "R").go(None).sound.is_some());
    assert_eq!(outcome(">.*E", "RRR"), "won");
    assert_eq!(outcome("goal: 1 / >*E*", "RR"), "won");
    assert_eq!(outcome("foods: 1 / >*E.", "RR"), "won");
    assert_eq!((outcome(">..E", "RRR"), played(">..E", "").board().food.len()), ("won", 0));
}

#[test]
fn each_thing_works_with_no_twist_named() {
    for (board, moves, expected) in [
        (">B.T", "RRR", "won"),
        (">B*T", "R", "crate"),
        (">B.. / ...T", "RRR", "crate"),
        (">KL.", "RR", "won"),
        (">LK.", "R", "lock"),
        (">KLL", "RRR", "won"),
        (">KLL / K...", "RRR", "lock"),
        (">J..", "R", "won"),
        (">C..", "R", "shield"),
        (">ZH.", "RR", "shield"),
        (">S.. / .*..", "RR", "won"),
        (">A.*", "R", "arrow"),
        (">==*", "R", "won"),
        (">G.. / .G*.", "RR", "won"),
        (">@#. / .... / @*..", "RR", "won"),
        (">M.*", "R", "mine"),
        (">*Q*", "RRR", "won"),
        (">**R*", "RRR", "statue"),
        (">***R*", "RRRRR", "won"),
        (">P.. / ...*", "RDDD", "won"),
    ] {
        assert_eq!(outcome(board, moves), expected, "{board}");
    }
}

#[test]
fn placed_things_leave_nothing_to_chance_even_if_their_twists_are_named() {
    for header in ["", "twists: shields, keys, portals, mines, poison, gates, bridges / "] {
        let rules = rules(&format!("{header}{EVERYTHING}"));
        let runs = [1, 2, 3].map(|seed| fly(&rules, seed, &[Skill::Best], |_, _| true));
        assert!(runs[0].game().board().eaten > 5, "\n{}", runs[0].game().board());
        assert!(runs.iter().all(|run| run.game().state() == runs[0].game().state()));
    }
}

#[test]
fn a_twist_with_nothing_of_its_own_placed_acts_on_plain_food_only() {
    let board =
        "twists: keys / >........ / ......... / ......... / ...*...U. / ......... / .........";
    assert_eq!(state(&played(board, ""))["locks"], json!([[3, 3]]));
}

#[test]
fn the_autopilot_wins_with_things_and_finds_the_exit() {
    for board in [
        ">..... / ..*... / ...... / .*...E",
        ">..... / .####. / .#E... / .#####",
        ">..... / ...... / ..B.T. / ...... / E.....",
        ">....K / ...... / ..L.U. / ...... / E.....",
        ">..#... / ...Q.*. / .*.#..E / ...#...",
        ">..#... / ...=.*. / .*.=..E / ...#...",
        "twists: dark / >......... / .......... / .*........ / .........E",
    ] {
        let run = fly(&rules(board), 1, &[Skill::Best], |_, _| true);
        assert!(run.game().met_goal(), "{board}\n{}", run.game().board());
    }
}

#[test]
fn a_level_with_things_can_be_played_under_every_twist() {
    for spec in TWISTS {
        let rules = rules(&format!("twists: {} / {EVERYTHING}", spec.name));
        let run = fly(&rules, 1, &[Skill::Fair], |_, _| true);
        assert_eq!(crate::played_back(run.replay()).state(), run.game().state());
    }
    let ringed = rules("twists: wrap, dark / ===== / >..*.");
    assert!(fly(&ringed, 1, &[Skill::Best], |_, _| true).game().met_goal());
}

#[test]
fn the_palette_has_every_character_once() {
    let mut symbols = Vec::new();
    for tile in Tile::palette() {
        assert!(!tile.name().zh.is_empty() && !tile.blurb().zh.is_empty());
        let forms = std::iter::successors(Some(tile), |form| {
            Some(form.turned()).filter(|&next| next != tile)
        });
        symbols.extend(forms.filter(|form| form.is_placed()).map(Tile::symbol));
    }
    symbols.sort_unstable();
    assert_eq!(String::from_iter(symbols), "*=@ABCDEGHJKLMNPQRSTUWZ");
}

#[test]
fn a_tile_is_reflected_with_its_directions() {
    let tiles = level(">DCH").tiles;
    let reflected = |across, down| -> String {
        tiles[..4].iter().map(|tile| tile.reflected(across, down).symbol()).collect()
    };
    assert_eq!([reflected(true, false), reflected(false, true)], ["<AJH", ">DCH"]);
}

#[test]
fn the_lone_player_may_start_below_a_rival() {
    let (first, second) = (level("..<. / .>.*"), level("own-start: 2 / ..<. / .>.*"));
    assert_eq!(first.starts(), [(Cell::new(2, 0), Dir::Left), (Cell::new(1, 1), Dir::Right)]);
    assert_eq!(second.starts(), [first.starts()[1], first.starts()[0]]);
    assert_eq!(outcome("own-start: 2 / ..<. / .>.*", "RR"), "won");
    let error = Level::parse(second.to_string().replace('2', "3").as_bytes()).unwrap_err();
    assert_eq!((error.line, error.flaw), (1, Flaw::BadOwnStart));
}

#[test]
fn things_come_back_from_text_and_code_even_in_an_unfinished_level() {
    let from_code = |code: &str| Level::from_code(&Code::find(code).unwrap());
    let mut level = level(&format!("own-start: 2 / {EVERYTHING}"));
    assert_eq!(Level::parse(level.to_string().as_bytes()).as_ref(), Ok(&level));
    assert_eq!(from_code(&level.code()).as_ref(), Ok(&level));
    level.tiles[99] = Tile::Floor;
    assert_eq!(level.check().unwrap_err().flaw, Flaw::NoOwnStart);
    assert_eq!(from_code(&level.code()).as_ref(), Ok(&level));

    let mut later = tanchishe::engine::code::Writer::default();
    for number in [0, 0, 0, 0, 1 << 30, 0, 0, 0, 4004, 3, 14 * 16, 0, 1, 5, u64::from('?')] {
        later.number(number);
    }
    assert_eq!(from_code(&later.seal(Level::KIND)), Err(CodeError::Newer));
}

#[test]
fn a_record_follows_the_things_but_not_the_author() {
    let identity = |text| rules(text).identity();
    assert_eq!(identity("author: Me / >..."), identity(">..."));
    let others = [">...", ">*..", ">.*.", ">J..", "foods: 1 / >*..", "><..", "own-start: 2 / ><.."];
    let distinct: std::collections::HashSet<_> = others.map(identity).into();
    assert_eq!(distinct.len(), others.len());
}

#[test]
fn half_a_pair_is_refused_where_it_lies() {
    for (row, expected) in [
        (">@.@@", "Line 1, column 5: Portal (@) comes in pairs"),
        (">GG.G", "Line 1, column 5: Gate (G) takes two cells"),
    ] {
        let error = Level::parse(format!("{row}\n.....\n.....\n.....").as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}

#[test]
fn a_goal_that_cannot_be_met_is_explained() {
    for (board, expected) in [
        (">.#* / ...#", "The snake cannot get to the food in row 1, column 4."),
        (">.E* / ...#", "The snake cannot get to the food in row 1, column 4."),
        (">.C# / ....", "The snake cannot get to the food in row 1, column 3."),
        (">*#E / ...#", "The snake cannot get to the exit in row 1, column 4."),
        ("goal: 3 / >*.*", "The goal is 3, but the food on the board comes to 2"),
        ("goal: 14 / >...", "The goal is 14, but the snake fills the floor after 13."),
        (">.L.", "The lock in row 1, column 3 has no key"),
        (">L#K / ...#", "The lock in row 1, column 2 has no key"),
        (">..B / .T..", "The crate mark in row 2, column 2 has no crate"),
    ] {
        let hindrance = rules(board).hindrance().expect(board);
        assert!(hindrance.message(Lang::En).starts_with(expected), "{hindrance:?}");
        assert!(!hindrance.message(Lang::Zh).is_ascii());
    }
    for board in [
        EVERYTHING,
        "goal: 13 / >...",
        "goal: 99 / twists: cross / >...",
        "goal: 1 / >*#* / ...#",
        "twists: wrap / >.#* / ...#",
        ">1#* / ..#1 / ...#",
        ">*Q* / ...#",
        ">@#@ / ...#",
    ] {
        assert_eq!(rules(board).hindrance(), None, "{board}");
    }
}
