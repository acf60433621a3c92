//! A part of a game written as bytes, so that it can be compared with the same part of another.

use crate::engine::item::Piece;
use crate::engine::{Board, Cell};

/// Each thing that is written shows where it ends, so different things never give the same bytes.
#[derive(Default)]
pub struct Notes(Vec<u8>);

impl Notes {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A small number takes one byte.
    pub fn number(&mut self, number: u32) {
        match u8::try_from(number) {
            Ok(small) if small < u8::MAX => self.0.push(small),
            _ => self.0.extend([u8::MAX].into_iter().chain(number.to_le_bytes())),
        }
    }

    pub fn cell(&mut self, cell: Cell) {
        self.0.extend([cell.x, cell.y]);
    }

    pub fn piece(&mut self, Piece { item, tag, dirs }: Piece) {
        self.number(item.symbol.into());
        self.number(tag.into());
        self.list(dirs.iter(), |notes, dir| notes.number(dir as u32));
    }

    /// An `Option` will do for a list.
    pub fn list<T>(&mut self, list: impl IntoIterator<Item = T>, note: impl Fn(&mut Self, T)) {
        for entry in list {
            self.0.push(1);
            note(self, entry);
        }
        self.0.push(0);
    }
}

impl Board {
    /// Notes all but the snakes and the clock. Cells that are as on an `earlier` board are left out.
    pub(crate) fn note_changes(&self, earlier: &Self, notes: &mut Notes) {
        for number in [self.eaten, self.served, self.servings as u32, self.reshaped.into()] {
            notes.number(number);
        }
        notes.list(&self.food, |notes, food| {
            notes.cell(food.cell);
            notes.number(food.number);
        });
        let differs = |&index: &usize| {
            let mark = |board: &Self| board.marks.get(index).copied().flatten();
            let square = |board: &Self| {
                let square = board.squares[index];
                (square.piece(), square.link, square.access)
            };
            square(self) != square(earlier) || mark(self) != mark(earlier)
        };
        notes.list((0..self.grid.area()).filter(differs), |notes, index| {
            let cell = self.grid.cell(index);
            notes.cell(cell);
            notes.number(self.square(cell).access as u32);
            notes.list(self.piece(cell), Notes::piece);
            notes.list(self.mark(cell), Notes::piece);
            notes.list(self.link(cell), Notes::cell);
        });
    }
}
