//! The rules, told as boards before and after some moves.

// Left to rustfmt, each board would lie under a column of arguments.
#[rustfmt::skip]
mod core;
#[rustfmt::skip]
mod matches;
#[rustfmt::skip]
mod movement;
#[rustfmt::skip]
mod twists;
#[rustfmt::skip]
mod versus;

use super::item::{FOOD, WALL, WARP};
use super::twists::TWISTS;
use super::{Cell, Dir, Game, Grid, Options, Outcome, Snake};

const BODIES: [char; 4] = ['o', 'b', 'c', 'd'];
const HEADS: [char; 4] = ['^', '>', 'v', '<'];

/// Sets up the left board, plays `moves`, and expects the right board and `outcome` (`""` while the
/// game goes on). A move is a word with one of `URDL-` for each seat, after a `+` if it boosts.
/// Food that is served along the way is left out of the right board.
#[track_caller]
fn check(options: &str, moves: &str, outcome: &str, boards: &str) -> Game {
    let column = |side| -> Vec<&str> {
        boards.lines().filter_map(|line| line.split_whitespace().nth(side)).collect()
    };
    let mut game = stage(options, &column(0));
    let staged = game.board.served;
    play(&mut game, moves);
    let mut shown = game.board.clone();
    game.board
        .food
        .iter()
        .filter(|food| food.number >= staged)
        .for_each(|food| shown.clear(food.cell));
    assert!(shown.to_string().lines().eq(column(1)), "the board is\n{shown}");
    assert_eq!(game.outcome().map_or("", Outcome::name), outcome);
    game
}

fn play(game: &mut Game, moves: &str) {
    for word in moves.split_whitespace() {
        assert_eq!(game.outcome(), None, "the game ended early:\n{}", game.board);
        let mut turns = Vec::new();
        for (seat, own) in word.split_inclusive(|c| c != '+').enumerate() {
            game.hold_boost(seat, own.starts_with('+'));
            turns.push("URDL".find(own.trim_start_matches('+')).map(|index| Dir::ALL[index]));
        }
        game.step(turns);
    }
}

/// A game in the position that `rows` show. Two `%` are a warp, and two `@` a portal.
fn stage(options: &str, rows: &[&str]) -> Game {
    let size = format!("size={}x{}", rows[0].len(), rows.len());
    let rules = Options::parse(&format!("{size}&{options}")).unwrap().rules().unwrap();
    let mut game = Game::new(&rules, 1);
    let board = &mut game.board;
    let grid = board.grid;
    let symbols: Vec<char> = rows.concat().chars().collect();
    let cells_with = |symbol| -> Vec<Cell> {
        grid.cells().filter(|&cell| symbols[grid.index(cell)] == symbol).collect()
    };

    grid.cells().for_each(|cell| board.empty(cell));
    for &item in [&FOOD, &WALL, &WARP].iter().chain(TWISTS.iter().flat_map(|spec| spec.items)) {
        let cells = cells_with(item.symbol);
        for &cell in &cells {
            if "*@".contains(item.symbol) {
                board.serve(cell, item, 0)
            } else {
                board.put(cell, item, 0)
            }
        }
        if let ('%' | '@', &[a, b]) = (item.symbol, cells.as_slice()) {
            board.join(a, b);
        }
    }

    let mut necks_missing = 0;
    for (heading, arrow) in Dir::ALL.into_iter().zip(HEADS) {
        for head in cells_with(arrow) {
            let neck = grid.neighbour(head, heading.opposite());
            let owner = BODIES
                .iter()
                .position(|&body| neck.is_some_and(|neck| cells_with(body).contains(&neck)));
            let mut cells = vec![head];
            if let Some(owner) = owner {
                cells.extend(neck);
                assert!(trace(grid, &mut cells, &cells_with(BODIES[owner])), "a broken body");
            }
            let old = &mut board.snakes[owner.unwrap_or(necks_missing)];
            necks_missing += usize::from(owner.is_none());
            let (seat, contact) = (old.seat, old.contact);
            *old = Snake::new(grid, &cells, heading);
            (old.seat, old.contact) = (seat, contact);
        }
    }
    board.reshaped = true;
    game
}

/// Extends a snake over all of `body`, and says whether that can be done.
fn trace(grid: Grid, snake: &mut Vec<Cell>, body: &[Cell]) -> bool {
    let last = snake[snake.len() - 1];
    for next in Dir::ALL.into_iter().filter_map(|dir| grid.neighbour(last, dir)) {
        if body.contains(&next) && !snake.contains(&next) {
            snake.push(next);
            if trace(grid, snake, body) {
                return true;
            }
            snake.pop();
        }
    }
    snake.len() == body.len() + 1
}
