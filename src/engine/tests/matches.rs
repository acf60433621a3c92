//! Boost, and matches in which snakes come back.

use super::{check, play, stage};
use crate::engine::status::SHIELDED;
use crate::engine::{Cell, Game, Kill, Outcome};

const TIMED: &str = "players=2&match=timed";
const RACE: &str = "players=2&boost=on&length=2";

fn kills(game: &Game) -> Vec<u32> {
    game.board.snakes.iter().map(|snake| snake.kills).collect()
}

#[test]
fn boost_takes_two_cells_and_eats_on_both() {
    let game = check("boost=on&length=4", "+-", "", "
        o>**..   ooo>..
        ......   ......
        ......   ......
        .....*   .....*");
    assert_eq!((game.steps(), game.score(), game.elapsed()), (1, 2, 135));
}

#[test]
fn boost_does_nothing_unless_it_is_on() {
    check("", "+-", "", "
        o>..   .o>.
        ....   ....
        ....   ....
        ...*   ...*");
}

#[test]
fn boost_sheds_on_every_third_step_down_to_the_start_length() {
    check("boost=on&length=3", "+- +- +- +- +- +- +-", "", "
        oooo>...............   ..*......*......oo>.
        ....................   ....................
        ....................   ....................
        ...................*   ...................*");
}

#[test]
fn shedding_and_eating_the_scrap_gains_nothing() {
    let mut game = stage("boost=on&length=1&twists=wrap,holes", &["o>*.....", "........", "........", ".......*"]);
    play(&mut game, "- -");
    let worth = |game: &Game| (game.score(), game.board.eaten, game.board.snakes[0].length());
    let before = worth(&game);
    play(&mut game, "+-");
    assert_eq!((game.board.scraps.len(), game.score()), (1, 0));
    play(&mut game, "- - - - -");
    assert_eq!((game.board.scraps.len(), worth(&game)), (0, before));
}

#[test]
fn boost_skips_no_cell() {
    check("boost=on", "+-", "wall", "
        o>#.   oX#.
        ....   ....
        ....   ....
        ...*   ...*");
    check("boost=on", "+-", "wall", "
        o>.#   .oX#
        ....   ....
        ....   ....
        ...*   ...*");
    check("boost=on", "+-", "", "
        o>%.   ..%.
        ....   ....
        %...   o>..
        ...*   ...*");
}

#[test]
fn a_snake_that_boosts_gets_to_a_cell_first() {
    let game = check(RACE, "+--", "won", "
        ..b..   ..b..
        ..v..   ..X..
        o>...   ..o>.
        ....*   ....*");
    assert_eq!(kills(&game), [1, 0]);
    assert_eq!(game.kills(), [Kill { by: 0, victim: 1, cell: Cell::new(2, 1), time: 135 }]);
}

#[test]
fn boost_wins_no_head_on_crash() {
    for row in ["o><b...", "o>.<b..", "o>..<b."] {
        for moves in ["+--", "-+-", "+-+-"] {
            let mut game = stage(RACE, &[row, ".......", ".......", "......*"]);
            play(&mut game, moves);
            assert_eq!((game.outcome(), kills(&game)), (Some(Outcome::Draw), vec![0, 0]), "{row} {moves}");
        }
    }
}

#[test]
fn two_snakes_can_kill_each_other() {
    let game = check("players=2", "DU", "draw", "
        oo>.   ooX.
        .<bb   .Xbb
        ....   ....
        ...*   ...*");
    assert_eq!(kills(&game), [1, 1]);
}

#[test]
fn a_crash_turns_every_other_cell_into_food() {
    let game = check(TIMED, "--", "", "
        .....b   ......
        oooo>b   *.*.*b
        .....v   .....b
        *.....   *....v");
    assert_eq!((kills(&game), game.returns_in(0)), (vec![0, 1], Some(15)));
    let ranking: Vec<_> = game.ranking().iter().map(|own| (own.seat, own.rank, own.length)).collect();
    assert_eq!(ranking, [(1, 1, 3), (0, 2, 0)]);
    assert_eq!(game.board.snakes[0].longest, 5);
}

#[test]
fn shielded_snakes_and_the_others_pass_through_each_other() {
    for seat in 0..2 {
        let mut game = stage(TIMED, &["..b...", "..b...", "o>b...", "..v...", "......", ".....*"]);
        game.board.snakes[seat].statuses.set(&SHIELDED, 1);
        play(&mut game, "--");
        assert_eq!(game.board.living().count(), 2);
    }
}

#[test]
fn endless_play_ends_with_the_first_seat_alone() {
    let options = "players=2&match=endless";
    check(options, "--", "", "
        o>..   .o>.
        ....   ....
        ..b>   ...*
        ...*   ...*");
    let game = check(options, "--", "edge", "
        .oo>   .ooX
        ....   ....
        b>..   .b>.
        ...*   ...*");
    assert_eq!((game.standing(0).rank, game.standing(0).length), (1, 3));
}

#[test]
fn when_time_is_up_length_decides_and_then_kills() {
    for (first, kills, outcome) in [
        ("oo>...", 1, Outcome::Won { seat: 0 }),
        (".o>...", 1, Outcome::Won { seat: 1 }),
        (".o>...", 0, Outcome::Draw),
        ("..ooo>", 0, Outcome::Won { seat: 1 }),
    ] {
        let mut game = stage(TIMED, &[first, "......", "b>....", ".....*"]);
        (game.board.elapsed, game.board.snakes[1].kills) = (179_800, kills);
        play(&mut game, "-- --");
        assert_eq!((game.outcome(), game.time_left()), (Some(outcome), Some(0)), "{first}");
    }
}
