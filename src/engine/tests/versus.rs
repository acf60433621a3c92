//! Rivals on one board. All move at once.

use super::{check, play, stage};
use crate::engine::{Cell, Dir, Game, MAX_SNAKES, Options, Outcome, Snake};

#[test]
fn heads_that_meet_both_die() {
    check("players=2", "--", "draw", "
        o>.<b   oX.Xb
        .....   .....
        .....   .....
        ....*   ....*");
}

#[test]
fn heads_that_swap_both_die() {
    check("players=2", "--", "draw", "
        o><b   oXXb
        ....   ....
        ....   ....
        ...*   ...*");
    check("players=2", "--", "draw", "
        .><.   .XX.
        ....   ....
        ....   ....
        ...*   ...*");
    check("players=2&twists=holes,cross", "--", "draw", "
        o><b   oXXb
        ....   ....
        ....   ....
        ...*   ...*");
}

#[test]
fn contested_food_goes_to_nobody() {
    let game = check("players=2", "--", "draw", "
        o>*<b   oX*Xb
        .....   .....
        .....   .....
        .....   .....");
    assert!(game.board.snakes.iter().all(|snake| snake.score == 0));
}

#[test]
fn two_ends_of_one_portal_feed_both() {
    let game = check("players=2&twists=portals", "--", "", "
        o>@..   oo<..
        .....   .....
        .....   .....
        ..@<b   ..>bb");
    assert!(game.board.snakes.iter().all(|snake| snake.score == 1));
}

#[test]
fn running_into_a_rival_loses_from_either_seat() {
    let game = check("players=2", "--", "won", "
        ..b..   .....
        o>b..   oXb..
        ..v..   ..b..
        ....*   ..v.*");
    assert_eq!(game.outcome(), Some(Outcome::Won { seat: 1 }));
    let game = check("players=2", "--", "won", "
        ..o..   .....
        b>o..   bXo..
        ..v..   ..o..
        ....*   ..v.*");
    assert_eq!(game.outcome(), Some(Outcome::Won { seat: 0 }));
}

#[test]
fn cross_does_not_pass_through_a_rival() {
    check("players=2&twists=cross", "--", "won", "
        ..b..   .....
        o>b..   oXb..
        ..v..   ..b..
        ....*   ..v.*");
}

#[test]
fn a_rivals_tail_makes_way() {
    check("players=2", "--", "", "
        o>b>.   .o>b>
        .....   .....
        .....   .....
        ....*   ....*");
}

#[test]
fn a_rivals_tail_stays_if_it_eats_or_crashes() {
    check("players=2", "--", "won", "
        o>b>*   oXbb>
        .....   .....
        .....   .....
        .....   .....");
    check("players=2", "--", "draw", "
        o>b>   oXbX
        ....   ....
        ....   ....
        ...*   ...*");
}

#[test]
fn a_dead_rival_stays_in_the_way() {
    let game = check("players=3", "--- -U- ---", "won", "
        ..c>#.   ..cX#.
        ......   ...X..
        .b>...   ...b..
        o>....   ...o>.
        .....*   .....*");
    assert_eq!(game.outcome(), Some(Outcome::Won { seat: 0 }));
}

#[test]
fn the_walls_are_announced_and_then_close_a_ring_at_a_time() {
    let mut game = stage("players=2", &["*.......", "........", "..o>....", "........", "........", "....<b..", "........", "........"]);
    let (corner, inner) = (Cell::new(7, 7), Cell::new(1, 1));
    let symbol = |game: &crate::engine::Game, cell| game.board.item(cell).map(|item| item.symbol);
    let mut seen = Vec::new();
    while game.outcome().is_none() {
        // Food would make the snakes too long to circle.
        game.board.servings = 0;
        let word = ["DU", "LR", "UD", "RL"][game.steps() as usize % 4];
        play(&mut game, word);
        let now = [corner, inner].map(|cell| symbol(&game, cell).unwrap_or('.'));
        if seen.last().is_none_or(|&(_, before)| before != now) {
            seen.push((game.steps(), now));
        }
    }
    let expected = [(1, ['.', '.']), (148, ['!', '.']), (160, ['#', '.']), (172, ['#', '!']), (184, ['#', '#'])];
    assert_eq!(seen, expected);
    assert_eq!((game.steps(), game.outcome()), (208, Some(Outcome::Draw)));
}

#[test]
fn twenty_four_snakes_move_and_collide_at_once() {
    let rules = Options::parse("size=5x24&players=2").unwrap().rules().unwrap();
    let mut game = Game::new(&rules, 1);
    let grid = game.board.grid;
    game.board.snakes = (0..MAX_SNAKES).map(|seat| {
        let mut snake = Snake::new(grid, &[1, 0].map(|x| Cell::new(x, seat as u8)), Dir::Right);
        snake.seat = seat;
        snake
    }).collect();
    let mut turns = [None; MAX_SNAKES];
    turns[22] = Some(Dir::Down);
    game.step(turns);
    let crashed = |game: &Game| game.board.snakes.iter().filter(|snake| !snake.is_alive()).count();
    assert_eq!((crashed(&game), game.board.snakes[22].crash.unwrap().cause.name), (1, "rival"));
    assert!(game.board.to_string().ends_with("bX...\n.c>..\n"), "{}", game.board);
    play(&mut game, "- - -");
    assert_eq!((crashed(&game), game.outcome()), (24, Some(Outcome::Draw)));
}
