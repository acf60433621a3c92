//! One snake under the plain rules.

use super::{check, play, stage};
use crate::engine::{Cell, Dir, Game, Options};

#[test]
fn a_turn_into_the_neck_is_ignored() {
    check("", "L", "", "
        .....   .....
        oo>..   .oo>.
        .....   .....
        .....   .....");
}

#[test]
fn two_quick_turns_make_a_u_turn() {
    check("", "U L", "", "
        .....   .<o..
        oo>..   ..o..
        .....   .....
        .....   .....");
}

#[test]
fn a_snake_of_one_cell_may_turn_round() {
    check("", "L", "", "
        .....   .....
        ..>..   .<...
        .....   .....
        .....   .....");
}

#[test]
fn every_edge_kills_and_leaves_the_body_whole() {
    let game = check("", "U U", "edge", "
        ....   ..X.
        oo>.   .oo.
        ....   ....
        ....   ....");
    assert_eq!(game.steps(), 2, "the fatal step is counted");
    assert_eq!(game.board.snakes[0].crash.unwrap().toward, Some(Dir::Up));
    check("", "- -", "edge", "
        ....   ....
        oo>.   .ooX
        ....   ....
        ....   ....");
    check("", "D - -", "edge", "
        ....   ....
        oo>.   ..o.
        ....   ..o.
        ....   ..X.");
    check("", "D L - -", "edge", "
        *...   *...
        oo>.   ....
        ....   Xoo.
        ....   ....");
}

#[test]
fn a_wall_kills() {
    check("", "-", "wall", "
        ....   ....
        oo>#   ooX#
        ....   ....
        ....   ....");
}

#[test]
fn five_cells_die_on_the_third_turn() {
    check("", "U L D", "self", "
        ......   ...Xo.
        oooo>.   ..ooo.
        ......   ......
        ......   ......");
}

#[test]
fn four_cells_can_circle_a_square() {
    check("", "U L D R U L D R", "", "
        ....   ..oo
        ooo>   ..o>
        ....   ....
        ....   ....");
}

#[test]
fn a_solid_tail_kills() {
    check("tail=solid", "U L D", "self", "
        ....   ..Xo
        ooo>   ..oo
        ....   ....
        ....   ....");
}

#[test]
fn eating_scores_and_holds_the_tail() {
    let game = check("points=7", "-", "", "
        .....   .....
        oo>*.   ooo>.
        .....   .....
        .....   .....");
    assert_eq!((game.score(), game.board.food.len()), (7, 1));
}

#[test]
fn the_last_free_cell_gets_the_food() {
    let game = check("", "-", "", "
        o>*.   oo>.
        oooo   oooo
        oooo   oooo
        oooo   oooo");
    assert_eq!(game.board.food[0].cell, Cell::new(3, 0));
}

#[test]
fn eating_the_last_free_cell_wins() {
    let game = check("", "-", "won", "
        oo>*   ooo>
        oooo   oooo
        oooo   oooo
        oooo   oooo");
    assert_eq!(game.score(), 1);
}

#[test]
fn the_game_goes_on_while_any_food_is_left() {
    check("foods=2", "-", "", "
        o>**   oo>*
        oooo   oooo
        oooo   oooo
        oooo   oooo");
}

#[test]
fn floor_that_is_cut_off_need_not_be_filled() {
    check("", "-", "won", "
        o>*#   oo>#
        oo##   oo##
        ###.   ###.
        ....   ....");
}

#[test]
fn a_warp_carries_the_head_on_in_the_same_direction() {
    check("", "- -", "", "
        oo>%.   ..o%.
        .....   .....
        .%...   .o>..
        .....   .....");
}

#[test]
fn a_body_on_either_end_of_a_warp_blocks_it() {
    check("", "- - U L D", "self", "
        oooo>%   ....o%
        ......   .Xo...
        .%....   .oo...
        .....*   .....*");
    check("", "- U U", "self", "
        oooo>%   ..ooo%
        ......   .....X
        .....%   .....o
        ......   ......");
}

#[test]
fn food_keeps_out_of_dead_ends_while_it_can() {
    let mut game = stage("foods=25", &[".....#.", ".>*..#.", ".......", ".....#."]);
    game.board.servings = 19;
    play(&mut game, "-");
    assert_eq!(game.sight().food().filter(|food| food.x < 5).count(), 18);
}

#[test]
fn time_is_the_sum_of_the_ticks_and_stops_at_the_end() {
    let mut game = stage("tick=90", &["o>...", ".....", ".....", "...*."]);
    (0..9).for_each(|_| _ = game.go(None));
    assert_eq!((game.steps(), game.elapsed()), (4, 360));
}

#[test]
fn food_is_spread_evenly_over_the_free_cells() {
    // Fourteen cells of body leave so few free that the fallback draw is tried as well.
    for (rows, free) in [(["o>*.", "....", "....", "...."], 13), (["o>*.", "ooo.", "oooo", "oooo"], 2)] {
        let rules = Options::parse("size=4x4").unwrap().rules().unwrap();
        let staged = stage("", &rows).board;
        let mut counts = [0_u32; 16];
        for seed in 0..1000 * free {
            let mut game = Game::new(&rules, seed);
            game.board = staged.clone();
            game.go(None);
            counts[game.board.grid.index(game.board.food[0].cell)] += 1;
        }
        let counts: Vec<_> = counts.into_iter().filter(|&count| count > 0).collect();
        assert_eq!(counts.len(), free as usize);
        assert!(counts.iter().all(|count| count.abs_diff(1000) < 120), "{counts:?}");
    }
}

#[test]
fn a_snake_remembers_its_last_three_meals() {
    let mut game = stage("points=10&tick=100", &[">****.", "......", "......", "......"]);
    play(&mut game, "- - - -");
    let meals = game.board().snakes[0].meals().iter().map(|meal| (meal.step, meal.time, meal.cell.x, meal.points));
    assert!(meals.eq([(2, 200, 2, 10), (3, 300, 3, 10), (4, 400, 4, 10)]));
}
