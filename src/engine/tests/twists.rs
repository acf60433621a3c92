//! What each twist does to a position. Where twists put things is in `tests/engine`.

use super::{check, play, stage};
use crate::engine::Cell;

#[test]
fn wrap_joins_the_edges() {
    check("twists=wrap", "- U U", "", "
        ....   o...
        .oo>   o...
        ....   ....
        ....   ^...");
}

#[test]
fn wrap_does_not_save_a_snake_from_itself() {
    check("twists=wrap", "-", "self", "
        ....   ....
        ooo>   oooX
        o...   o...
        ....   ....");
}

#[test]
fn cross_lets_the_head_over_the_body() {
    check("twists=cross", "U L D D", "", "
        ......   ....oo
        ooooo>   ....oo
        ......   ....v.
        ......   ......");
}

#[test]
fn cross_still_ignores_a_turn_into_the_neck_and_dies_at_the_edge() {
    check("twists=cross", "L L", "edge", "
        ....   ....
        oo>.   .ooX
        ....   ....
        ....   ....");
}

#[test]
fn rush_shortens_the_tick_down_to_a_floor() {
    for (tick, eaten, expected) in [(135, 0, 130), (135, 29, 67), (135, 39, 57), (135, 900, 57), (30, 39, 25)] {
        let mut game = stage(&format!("twists=rush&tick={tick}"), &["o>*.", "....", "....", "...."]);
        game.board.eaten = eaten;
        play(&mut game, "-");
        assert_eq!((game.tick(), game.elapsed()), (expected, tick));
    }
}

#[test]
fn portals_carry_the_head_to_the_other_food() {
    let game = check("twists=portals", "-", "", "
        oo>@..   ooo...
        ......   ......
        ......   ......
        .@....   .>....");
    assert_eq!((game.score(), game.board.link(Cell::new(1, 3))), (1, None));
}

#[test]
fn holes_open_every_other_cell_of_the_body() {
    check("twists=holes", "U L D D", "", "
        .......   .....oo
        oooooo>   ....ooo
        .......   .....v.
        .......   .......");
    check("twists=holes", "U L D", "self", "
        ......   ....Xo
        ooooo>   ..oooo
        ......   ......
        ......   ......");
}

#[test]
fn holes_grow_the_snake_by_two() {
    check("twists=holes", "- - -", "", "
        o>*...   .ooo>.
        ......   ......
        ......   ......
        ......   ......");
}

#[test]
fn flip_swaps_the_ends_and_holds() {
    let game = check("twists=flip&tick=100", "-", "", "
        ......   ......
        .oo>*.   .<ooo.
        ......   ......
        ......   ......");
    assert_eq!(game.tick(), 550);
}

#[test]
fn a_flipped_head_faces_a_safe_way() {
    let game = check("twists=flip", "- -", "", "
        ......   ^.....
        oo>*..   ooo...
        ......   ......
        ......   ......");
    assert_eq!(game.tick(), 135);
}

#[test]
fn a_flipped_head_never_faces_its_neck() {
    check("twists=flip&tail=solid", "L -", "", "
        .....   ..^..
        .*>..   ..o..
        .....   .....
        .....   .....");
}

#[test]
fn the_twin_mirrors_every_turn_and_either_eats() {
    let game = check("twists=mirror", "D D", "", "
        o>....   .o....
        ......   .o....
        ......   .v....
        ....*.   ....^.
        ......   ....b.
        ....<b   ....b.");
    assert_eq!(game.score(), 1);
}

#[test]
fn touching_the_twin_kills() {
    check("twists=mirror", "D R", "mirror", "
        .....   .....
        o>...   .o...
        .....   .X.X.
        ...<b   ...b.
        .....   .....");
    check("twists=mirror,cross", "D", "mirror", "
        ......   ......
        ooo>..   oooX..
        ..<bbb   ..Xbbb
        ......   ......");
}

#[test]
fn what_kills_the_twin_ends_the_run() {
    check("twists=mirror", "-", "wall", "
        o>...   o>...
        .....   .....
        .....   .....
        ..#<b   ..#Xb");
}

#[test]
fn the_centre_need_not_be_filled() {
    check("twists=mirror", "-", "won", "
        ooo>*   oooo>
        ooooo   ooooo
        oo.bb   oo.bb
        bbbbb   bbbbb
        .<bbb   <bbbb");
}

#[test]
fn a_lock_kills() {
    check("twists=keys", "-", "lock", "
        o>L.   oXL.
        ....   ....
        ....   ....
        ...*   ...*");
}

#[test]
fn a_mine_kills() {
    check("twists=mines", "-", "mine", "
        o>M..   oXM..
        .....   .....
        .....   .....
        ....*   ....*");
}

#[test]
fn there_is_time_to_run_straight_past_a_mine() {
    check("twists=mines", "- -", "", "
        o>.......   ..o>!....
        ...M.....   ..!M!....
        .........   ..!!!....
        ........*   ........*");
    check("twists=mines", "- - - - -", "", "
        o>.......   ..&&&o>..
        ...M.....   ..&&&....
        .........   ..&&&....
        ........*   ........*");
    check("twists=mines", "- - - - - - - D D L", "", "
        o>.......   .........
        ...M.....   .........
        .........   .......<o
        ........*   ........*");
}

#[test]
fn a_blast_kills_a_head_but_not_a_tail() {
    check("twists=mines", "- - - D D", "blast", "
        o>....   ..&&&.
        ...M..   ..&&o.
        ......   ..&&X.
        .....*   .....*");
    check("twists=mines", "- - - - -", "", "
        ooo>.....   ....&ooo>
        .....M...   ....&&&..
        .........   ....&&&..
        ........*   ........*");
}

#[test]
fn flames_kill_until_they_go_out() {
    check("twists=mines", "- - - - D L", "blast", "
        o>.....   ..&&&o.
        ...M...   ..&&&X.
        .......   ..&&&..
        ......*   ......*");
}

#[test]
fn a_lit_fuse_counts_down_to_the_blast() {
    let mut game = stage("twists=mines", &["o>.......", "...M.....", ".........", "........*"]);
    for steps in [Some(4), Some(3), Some(2), Some(1), None] {
        play(&mut game, "-");
        assert_eq!(game.sight().doom(Cell::new(4, 2)), steps);
        assert_eq!(game.sight().doom(Cell::new(5, 2)), None);
    }
}

#[test]
fn a_statue_stays_where_the_body_lay() {
    check("twists=statues", "- - - U", "", "
        ..........   ..........
        ..........   ..........
        ..........   ........^.
        ..ooo>*...   ..SSSoooo.
        ..........   ..........
        ..........   ..........");
}

#[test]
fn a_statue_cracks_and_crumbles() {
    let game = check("twists=statues&foods=4", "- - -", "", "
        .........   .........
        .........   .........
        ..o>****.   ..oooo>*.
        .........   .........
        .........   .........");
    assert_eq!(game.board.item(Cell::new(2, 2)).map(|item| item.symbol), Some('S'));
}

#[test]
fn the_light_fades_to_three_steps_and_a_meal_widens_it() {
    let mut game = stage("twists=dark,wrap", &["o>..............", "................", ".*..............", "................"]);
    let reach = |game: &crate::engine::Game| {
        let (light, head) = (game.sight().light().unwrap(), game.board.snakes[0].head());
        light.cells().iter().map(|&cell| game.board.grid.distance(head, cell)).max()
    };
    assert_eq!(reach(&game), Some(7));
    play(&mut game, &"- ".repeat(32));
    assert_eq!(reach(&game), Some(3));
    play(&mut game, "D D");
    assert_eq!(reach(&game), Some(7));
}

#[test]
fn the_light_shines_through_a_warp() {
    let game = stage("twists=dark", &["o>%.................", "....................", "....................", "*.................%."]);
    let light = game.sight().light().unwrap();
    assert!(light.strength(Cell::new(19, 3)) > 0 && light.strength(Cell::new(10, 0)) == 0);
}
