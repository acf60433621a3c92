//! The promises that hold under every mix of twists, worked out afresh from what a player sees.

use tanchishe::engine::item::{Role, SCRAP};
use tanchishe::engine::status::SHIELDED;
use tanchishe::engine::{Board, Cell, Dir, Food, Game, Match, Outcome, Serving, Snake};

/// Checks one step.
pub fn check(before: &Game, game: &Game) {
    let board = game.board();
    let problem = if game.outcome().is_none() {
        surprise(before, game)
            .or_else(|| cut_off(game))
            .or_else(|| dead_end(game))
            .or_else(|| walled_in(game))
            .or_else(|| ambush(before, game))
            .or_else(|| stray_scrap(game))
    } else {
        early_win(before, game)
    };
    if let Some((what, cell)) = problem {
        panic!("{what} at {cell:?} on step {}:\n{}\n{board}", game.steps(), before.board());
    }
    // A head passes over a numbered food, or a hidden one, before it can be eaten.
    let is_buried =
        |food: &Food| board.has_body(food.cell) && board.role(food.cell) != Some(Role::Harmless);
    assert!(
        game.rules().serving == Serving::Numbers || !board.food.iter().any(is_buried),
        "{board}"
    );
    if let (Some(far), [_, twin]) = (board.opposite(board.snakes[0].head()), &*board.snakes) {
        assert_eq!(twin.head(), far, "{board}");
    }
}

type Problem = Option<(&'static str, Cell)>;

fn is_deadly(board: &Board, cell: Cell) -> bool {
    // A shield kills from one side, which is enough.
    board.piece(cell).is_some_and(|piece| piece.item.kills().is_some() || !piece.dirs.is_empty())
}

fn is_fence(board: &Board, cell: Cell) -> bool {
    board.item(cell).is_some_and(|item| item.field == "fences")
}

/// A food with shields on every side that can be reached, or a fence where a head could turn.
fn walled_in(game: &Game) -> Problem {
    let board = game.board();
    let has_no_way_in = |&cell: &Cell| {
        let shields = board.piece(cell).map(|piece| piece.dirs).unwrap_or_default();
        let is_way_in = |side| {
            !shields.has(side)
                && board.grid.neighbour(cell, side).is_some_and(|near| !is_shut(board, near))
        };
        !shields.is_empty() && !is_closing(game) && !Dir::ALL.into_iter().any(is_way_in)
    };
    let mut turns = board.living().flat_map(|snake| {
        let sides = [snake.heading.clockwise(), snake.heading.clockwise().opposite()];
        sides.into_iter().filter_map(|side| board.next(snake.head(), side))
    });
    let shielded = game.sight().food().find(has_no_way_in).map(|cell| ("no way in", cell));
    shielded.or_else(|| {
        turns.find(|&cell| is_fence(board, cell)).map(|cell| ("a fence in a turn", cell))
    })
}

/// Whether a head cannot stand on a cell, for its own sake or its twin's.
fn is_shut(board: &Board, cell: Cell) -> bool {
    board.is_solid(cell)
        || board.opposite(cell).is_some_and(|far| far == cell || board.is_solid(far))
}

/// The cells that a living head can get to.
fn reachable(board: &Board, can_enter: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut cells: Vec<_> = board.living().map(|snake| snake.head()).collect();
    let mut is_known = vec![false; board.grid.area()];
    let mut done = 0;
    while let Some(&cell) = cells.get(done) {
        done += 1;
        let beside = Dir::ALL.into_iter().filter_map(|dir| board.grid.neighbour(cell, dir));
        // A portal is no lasting way from one place to another, but a warp is.
        let warp = board.link(cell).filter(|_| !board.has_food(cell));
        for next in beside.chain(warp).filter(|&next| can_enter(next)) {
            if !std::mem::replace(&mut is_known[board.grid.index(next)], true) {
                cells.push(next);
            }
        }
    }
    cells
}

fn is_within(board: &Board, steps: u32, from: Cell, to: Cell) -> bool {
    let leads_there = |dir| {
        board.way(from, dir).entered == to
            || board.next(from, dir).is_some_and(|next| is_within(board, steps - 1, next, to))
    };
    from == to || (steps > 0 && Dir::ALL.into_iter().any(leads_there))
}

/// Something deadly that appeared near a head, neither announced nor under a body.
fn surprise(before: &Game, game: &Game) -> Problem {
    let (old, board) = (before.board(), game.board());
    let is_burning = |cell| matches!(old.role(cell), Some(Role::Hazard(_)));
    let has_just_left = |snake: &&Snake| snake.is_gone() && old.snakes[snake.seat].is_alive();
    let was_under_a_body = |cell| {
        let mut left = board.snakes.iter().filter(has_just_left).flat_map(Snake::cells);
        board.has_body(cell) || left.any(|own| own == cell)
    };
    let is_surprise = |&cell: &Cell| {
        // A fire spreads to a cell within its blast once the food on that cell is gone.
        let was_announced = || {
            before.sight().doom(cell) == Some(1)
                || old.grid.ring(cell).into_iter().flatten().any(is_burning)
        };
        is_deadly(board, cell)
            && !is_deadly(old, cell)
            && !was_under_a_body(cell)
            && !was_announced()
            // A fence follows a body, which all can see coming. It must still leave time to turn.
            && board.living().any(|snake| is_within(board, if is_fence(board, cell) { 1 } else { 3 }, snake.head(), cell))
    };
    board.grid.cells().find(is_surprise).map(|cell| ("a surprise", cell))
}

/// A snake that has come back near another head, on a body, or with no shield.
fn ambush(before: &Game, game: &Game) -> Problem {
    let board = game.board();
    let mut returned = board.living().filter(|snake| !before.board().snakes[snake.seat].is_alive());
    returned.find_map(|snake| {
        let is_too_near = |cell, other: &Snake| {
            // Two that come back together are shielded for just as long as each other.
            let was_there = before.board().snakes[other.seat].is_alive();
            (other.seat != snake.seat && other.index_at(cell).is_some())
                || (was_there && is_within(board, 3, other.head(), cell))
        };
        let is_unfair = |&cell: &Cell| {
            !board.is_under(snake, &SHIELDED)
                || is_deadly(board, cell)
                || board.living().any(|other| is_too_near(cell, other))
        };
        snake.cells().find(is_unfair).map(|cell| ("an ambush", cell))
    })
}

/// A scrap that is under a body, missing from the list of food, or one too many.
fn stray_scrap(game: &Game) -> Problem {
    let board = game.board();
    let listed: Vec<_> = board.scraps.iter().map(|scrap| scrap.cell).collect();
    let is_stray = |&cell: &Cell| {
        let is_scrap = board.item(cell) == Some(&SCRAP);
        is_scrap != listed.contains(&cell)
            || (is_scrap && (board.has_body(cell) || listed.len() * 8 > board.grid.area()))
    };
    board.grid.cells().find(is_stray).map(|cell| ("a stray scrap", cell))
}

/// Food or a prize that fixed obstacles keep from every head. The closing walls may do that.
fn cut_off(game: &Game) -> Problem {
    let board = game.board();
    let is_locked =
        |cell| board.has_food(cell) || board.opposite(cell).is_some_and(|far| board.has_food(far));
    let reached = reachable(board, |cell| !is_shut(board, cell) || is_locked(cell));
    let is_wanted = |&cell: &Cell| board.has_food(cell) || board.role(cell) == Some(Role::Prize);
    let is_lost =
        |cell: &Cell| !reached.contains(cell) || (is_shut(board, *cell) && !board.is_solid(*cell));
    let lost = board.grid.cells().filter(is_wanted).find(is_lost)?;
    (!is_closing(game) && !reached.is_empty()).then_some(("something cut off", lost))
}

fn is_closing(game: &Game) -> bool {
    let grid = game.board().grid;
    let is_round = game.rules().players > 1 && game.rules().match_kind == Match::Last;
    is_round && game.steps() >= 10 * u32::from(grid.width + grid.height)
}

/// Food in a cell with one way out, on a board that had no such cells at the start.
fn dead_end(game: &Game) -> Problem {
    let board = game.board();
    let exits = |cell| {
        Dir::ALL
            .into_iter()
            .filter_map(|dir| board.grid.neighbour(cell, dir))
            .filter(|&near| !is_shut(board, near))
            .count()
    };
    // A statue that crumbles can leave a hollow in a newer one.
    let has_statues = game.rules().twists.specs().any(|(_, spec)| spec.name == "statues");
    let cell = board.grid.cells().find(|&cell| !is_shut(board, cell) && exits(cell) < 2)?;
    (!is_closing(game) && !has_statues && game.rules().level.is_none())
        .then_some(("a dead end", cell))
}

/// A cell that could have taken food when the board was called full.
fn early_win(before: &Game, game: &Game) -> Problem {
    let board = game.board();
    let is_full = game.outcome() == Some(Outcome::Won { seat: 0 })
        && game.rules().players == 1
        && game.time_left().is_none();
    let is_tile = |cell| board.mark(cell).is_some_and(|mark| mark.item.field == "bridges");
    let is_bare = |board: &Board, cell| board.item(cell).is_none() && !is_tile(cell);
    let is_free = |&cell: &Cell| {
        is_bare(before.board(), cell) && is_bare(board, cell) && !board.has_body(cell)
    };
    let free = reachable(board, |cell| !is_shut(board, cell)).into_iter().find(is_free)?;
    (is_full && game.rules().goal().is_none()).then_some(("a free cell", free))
}
