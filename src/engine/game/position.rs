//! Keys for the positions of one solo game. Where two have the same key, the same moves lead to
//! the same end, however many steps each took to come about.

use std::collections::HashMap;

use crate::engine::board::notes::Notes;
use crate::engine::status::DAZED;
use crate::engine::{Board, Game, Snake};

/// What an entry in `boards` takes besides its key.
const BYTES_PER_BOARD: usize = 90;

pub struct Positions {
    /// The board as the game began. Only what differs from it is noted.
    first_board: Board,
    /// A number for each state of all but the snakes. It seldom changes, so a key holds only that.
    boards: HashMap<Box<[u8]>, u32>,
    bytes: usize,
    notes: Notes,
}

impl Positions {
    pub fn new(start: &Game) -> Self {
        let first_board = start.board.clone();
        Self { first_board, boards: HashMap::new(), bytes: 0, notes: Notes::default() }
    }

    pub fn key(&mut self, game: &Game) -> &[u8] {
        let board = self.board_number(game);
        self.notes.clear();
        self.notes.number(board);
        game.board.snakes.iter().for_each(|snake| note_snake(&game.board, snake, &mut self.notes));
        self.notes.bytes()
    }

    /// The memory that it has grown by.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    fn board_number(&mut self, game: &Game) -> u32 {
        self.notes.clear();
        game.board.note_changes(&self.first_board, &mut self.notes);
        game.twists.iter().for_each(|twist| twist.note(&game.board, &mut self.notes));
        let key = self.notes.bytes();
        self.boards.get(key).copied().unwrap_or_else(|| {
            let number = self.boards.len() as u32;
            self.bytes += key.len() + BYTES_PER_BOARD;
            self.boards.insert(key.into(), number);
            number
        })
    }
}

fn note_snake(board: &Board, snake: &Snake, notes: &mut Notes) {
    notes.number(snake.length() as u32);
    notes.number(snake.growth);
    notes.number(snake.statuses.steps_left(&DAZED, board.step) << 2 | snake.heading as u32);
    // A segment's cell follows from the one before it, unless a jump lies between them.
    let mut expected = None;
    for segment in (0..snake.length()).map(|index| snake.segment(index)) {
        let has_jumped = expected != Some(segment.cell);
        notes.number(
            u32::from(segment.layer) << 3 | u32::from(has_jumped) << 2 | segment.entered as u32,
        );
        if has_jumped {
            notes.cell(segment.cell);
        }
        expected = board.grid.neighbour(segment.cell, segment.entered.opposite());
    }
}
