//! What a twist can build on: a rule of movement that everything obeys, marks, items that move.

use super::{play, stage};
use crate::engine::board::way::MovementRule;
use crate::engine::item::{Cause, FOOD, Item, Piece, Role};
use crate::engine::twists::{Spec, TWISTS};
use crate::engine::{Board, Cell, Dice, Dir, Game, Outcome, Way, text};

static TILE: Item = Item { field: "tiles", symbol: '=', role: Role::Harmless, art: &[] };
static SPIKE: Cause = Cause { name: "spike", told: text!("", "") };

/// The head leaps over marked cells.
fn leap(board: &Board, mut way: Way) -> Way {
    while way.barrier.is_none() && board.mark(way.entered).is_some() {
        way = board.way_into(way.from, way.dir, board.grid.neighbour(way.entered, way.dir));
    }
    way
}

/// A board in two halves, with a marked cell in the wall between them.
fn bridged(is_lasting: bool) -> Game {
    let mut game = stage("", &["...#...", "oo>#...", "...#...", "...#..*"]);
    game.board.movement_rules.push(MovementRule { apply: leap, is_lasting });
    game.board.set_mark(Cell::new(3, 1), Some(Piece::of(&TILE)));
    game
}

#[test]
fn the_step_goes_where_a_movement_rule_sends_it() {
    let mut game = bridged(true);
    play(&mut game, "- -");
    assert_eq!(game.board.to_string(), "...#...\n..o#o>.\n...#...\n...#..*\n");
}

#[test]
fn only_a_lasting_rule_opens_up_floor() {
    for is_lasting in [true, false] {
        let board = &mut bridged(is_lasting).board;
        board.survey();
        assert_eq!(board.is_cut_off(Cell::new(5, 2)), !is_lasting);
    }
}

#[test]
fn fairness_follows_a_movement_rule() {
    let board = &bridged(true).board;
    assert!(board.is_near_head(Cell::new(6, 1), 3) && !board.is_near_head(Cell::new(6, 2), 3));
    assert_eq!(
        board.safest(&board.snakes[0], [Dir::Right, Dir::Up, Dir::Down, Dir::Left]),
        Dir::Right
    );
    assert!(!board.can_block(Cell::new(4, 1)), "the far end of the leap must stay open");
}

#[test]
fn a_movement_rule_can_guard_the_sides_of_an_item() {
    let guard = |board: &Board, way: Way| {
        let is_guarded =
            board.piece(way.entered).is_some_and(|piece| piece.dirs.has(way.dir.opposite()));
        Way { barrier: way.barrier.or(is_guarded.then_some(&SPIKE)), ..way }
    };
    for (moves, outcome, score) in [("- -", Some(Outcome::Died(&SPIKE)), 0), ("U R R D", None, 1)] {
        let mut game = stage("", &[".....", "o>.*.", ".....", "....."]);
        game.board.movement_rules.push(MovementRule { apply: guard, is_lasting: false });
        let dirs = [Dir::Left, Dir::Down].into_iter().collect();
        game.board.put_piece(Cell::new(3, 1), Piece { dirs, ..Piece::of(&FOOD) });
        play(&mut game, moves);
        assert_eq!((game.outcome(), game.score()), (outcome, score));
    }
}

#[test]
fn a_mark_outlasts_what_lies_on_it_and_gets_no_new_item() {
    let mut game = stage("", &["o>*.", "....", "....", "...."]);
    let marked = Cell::new(2, 0);
    game.board.set_mark(marked, Some(Piece::of(&TILE)));
    play(&mut game, "- D D D");
    assert_eq!(game.board.mark(marked), Some(Piece::of(&TILE)));
    let mut roll = Dice::new(1, 0).roll(0);
    assert_eq!(game.board.pick(&mut roll, |_, cell| cell == marked), None);
}

#[test]
fn a_food_that_moves_keeps_its_number_and_its_jump() {
    let mut game = stage("twists=portals", &["o>...", "..@..", ".....", ".@..."]);
    let (food, to) = (game.board.food[0], Cell::new(2, 0));
    game.board.move_item(food.cell, to);
    assert_eq!((game.board.food_cell(food.number), game.board.item(food.cell)), (Some(to), None));
    play(&mut game, "-");
    assert_eq!((game.board.snakes[0].head(), game.score()), (Cell::new(1, 3), 1));
}

#[test]
fn ids_run_from_zero_with_no_gap() {
    let mut ids: Vec<_> = TWISTS.iter().map(|spec| spec.id).collect();
    ids.sort();
    assert!(ids.into_iter().eq(0..TWISTS.len() as u32));
}

#[test]
fn two_twists_clash_if_either_names_the_other() {
    static LONER: Spec = Spec { id: 30, excludes: &[TWISTS[0]], ..Spec::DEFAULT };
    assert!(LONER.clashes_with(TWISTS[0]) && TWISTS[0].clashes_with(&LONER));
    assert!(!LONER.clashes_with(TWISTS[1]));
}
