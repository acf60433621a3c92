//! The twists that change where a step leads, or that move things.

use super::{check, play, stage};
use crate::engine::item::{FOOD, Piece};
use crate::engine::twists::{TWISTS, TwistSet};
use crate::engine::{Cell, Dice, Dir, Game, Options, Outcome};

/// Draws a twist's mark on a cell.
fn mark(game: &mut Game, twist: &str, (x, y): (u8, u8), dir: Option<Dir>) {
    let item = TWISTS.iter().find(|spec| spec.name == twist).unwrap().items[0];
    game.board.set_lasting_mark(Cell::new(x, y), Piece { dirs: dir.into_iter().collect(), ..Piece::of(item) });
}

fn head(game: &Game) -> (u8, u8) {
    let Cell { x, y } = game.board.snakes[0].head();
    (x, y)
}

fn outcome(game: &Game) -> &'static str {
    game.outcome().map_or("", Outcome::name)
}

#[test]
fn a_head_leaps_a_row_of_tiles_and_what_lies_on_them() {
    let mut game = stage("twists=bridges", &["...##..", "oo>##..", "...##..", "...##.*"]);
    mark(&mut game, "bridges", (3, 1), None);
    mark(&mut game, "bridges", (4, 1), None);
    game.board.survey();
    assert!(!game.board.is_cut_off(Cell::new(5, 2)), "the far side can be reached");
    assert!(game.board.is_near_head(Cell::new(6, 2), 3) && !game.board.is_near_head(Cell::new(6, 3), 3));
    assert!(!game.board.can_block(Cell::new(5, 1)), "the end of the leap must stay open");
    play(&mut game, "-");
    assert_eq!((head(&game), outcome(&game)), ((5, 1), ""));
}

#[test]
fn a_gate_changes_lanes_only_for_a_head_that_crosses_it() {
    for (moves, end) in [("-", (2, 2)), ("- -", (3, 2)), ("D R", (2, 1)), ("U R D D", (2, 2))] {
        let mut game = stage("twists=gates", &[".....", "o>...", ".....", "....*"]);
        mark(&mut game, "gates", (2, 1), Some(Dir::Down));
        mark(&mut game, "gates", (2, 2), Some(Dir::Up));
        play(&mut game, moves);
        assert_eq!(head(&game), end, "{moves}");
    }
}

#[test]
fn a_turn_leaves_an_arrow_that_steers_once_and_kills_head_on() {
    let turned = |moves: &str| {
        let mut game = Game::new(&Options::parse("twists=arrows&length=2").unwrap().rules().unwrap(), 1);
        play(&mut game, moves);
        game
    };
    let corner = Cell::new(5, 7);
    assert!(turned("- U").board.mark(corner).unwrap().dirs.has(Dir::Up));
    let game = turned("- U - R - D D L L L");
    assert_eq!((head(&game), game.board.mark(corner)), ((5, 6), None));
    assert_eq!(outcome(&turned("- U - R D L D")), "arrow");
}

#[test]
fn a_shield_guards_its_own_side_only() {
    for (moves, end, score) in [("- -", "shield", 0), ("U R R D", "", 1)] {
        let mut game = stage("twists=shields", &[".....", "o>.*.", ".....", "....."]);
        let dirs = [Dir::Left, Dir::Down].into_iter().collect();
        game.board.put_piece(Cell::new(3, 1), Piece { dirs, ..Piece::of(&FOOD) });
        play(&mut game, moves);
        assert_eq!((outcome(&game), game.score()), (end, score));
    }
}

#[test]
fn a_head_passes_through_the_other_layer_but_not_its_own() {
    check("twists=layers", "U L D", "", "
        ...*.   ..oo.
        ooo>.   oovo.
        o....   .....
        o....   .....");
    check("twists=layers", "- - - D L U", "self", "
        ooooo>*..   ....ooooo
        .........   .......Xo
        .........   .........
        .........   .........");
}

#[test]
fn fences_line_the_body_and_never_hinder_a_turn() {
    check("twists=fences", "- - -", "", "
        .......   ...FF..
        oo>....   ...oo>.
        .......   ...FF..
        ......*   ......*");
    for (moves, end) in [("- - - U L", ""), ("- - - U L -", "fence")] {
        let mut game = stage("twists=fences", &["..........", "ooooo>....", "..........", ".........*"]);
        play(&mut game, moves);
        assert_eq!(outcome(&game), end, "{moves}");
    }
}

#[test]
fn a_magnet_draws_food_at_half_speed_until_a_wall_stops_it() {
    check("twists=magnet", "- - - -", "", "
        >......#..*   ....>..#*..
        .......#...   .......#...
        ...........   ...........
        ...........   ...........");
    check("twists=magnet", "- - - - - -", "", "
        >......#.*   ......>#*.
        .......#..   .......#..
        ..........   ..........
        ..........   ..........");
}

#[test]
fn a_mark_outlasts_what_lies_on_it_and_gets_no_new_item() {
    let mut game = stage("", &["o>*.", "....", "....", "...."]);
    let marked = Cell::new(2, 0);
    mark(&mut game, "bridges", (2, 0), None);
    play(&mut game, "- D D D");
    assert!(game.board.mark(marked).is_some());
    let mut roll = Dice::new(1, 0).roll(0);
    assert_eq!(game.board.pick(&mut roll, |_, cell| cell == marked), None);
}

#[test]
fn a_food_that_moves_keeps_its_number_and_its_jump() {
    let mut game = stage("twists=portals", &["o>...", "..@..", ".....", ".@..."]);
    let (food, to) = (game.board.food[0], Cell::new(2, 0));
    game.board.move_item(food.cell, to);
    assert_eq!((game.board.food_cell(food.number), game.board.item(food.cell)), (Some(to), None));
    assert_eq!(game.board.slide_to(to).map(|slide| slide.from), Some(food.cell));
    play(&mut game, "-");
    assert_eq!((head(&game), game.score()), ((1, 3), 1));
}

#[test]
fn ids_run_from_zero_with_no_gap() {
    let mut ids: Vec<_> = TWISTS.iter().map(|spec| spec.id).collect();
    ids.sort();
    assert!(ids.into_iter().eq(0..TWISTS.len() as u32));
}

#[test]
fn few_pairs_clash_and_each_is_refused() {
    let pairs = TWISTS.iter().flat_map(|a| TWISTS.iter().map(move |b| TwistSet::from_bits(1 << a.id | 1 << b.id)));
    let clashing: Vec<_> = pairs.filter(|pair| pair.clash().is_some()).collect();
    assert!((1..10).contains(&(clashing.len() / 2)));
    for pair in clashing {
        let refusal = Options::parse(&format!("twists={pair}")).unwrap().rules().unwrap_err();
        assert!(refusal.to_string().starts_with("twists cannot have both"));
    }
}
