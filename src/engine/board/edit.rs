//! The changes that the step and the twists make to a board.

use super::sound::Sound;
use super::{Food, Scrap, Slide};
use crate::engine::item::{Cause, Item, Piece, Role, SCRAP};
use crate::engine::{Board, Cell, Crash, Snake};

/// At most one cell in this many holds a scrap.
const CELLS_PER_SCRAP: usize = 8;

impl Board {
    /// The snakes that answer to the same player as the one at `index`, itself included.
    pub(crate) fn team(&mut self, index: usize) -> impl Iterator<Item = &mut Snake> {
        let seat = self.snakes[index].seat;
        self.snakes.iter_mut().filter(move |snake| snake.seat == seat)
    }

    /// Puts an item on a cell, in place of any other.
    pub(crate) fn put(&mut self, cell: Cell, item: &'static Item, tag: u8) {
        self.put_piece(cell, Piece { tag, ..Piece::of(item) });
    }

    pub(crate) fn put_piece(&mut self, cell: Cell, Piece { item, tag, dirs }: Piece) {
        if !matches!(item.role, Role::Solid(_)) {
            self.clear(cell);
        } else if !self.is_solid(cell) {
            self.note_closing(cell);
        }
        let square = self.square_mut(cell);
        (square.tag, square.dirs) = (tag, dirs);
        self.piece_count += usize::from(square.item.replace(item).is_none());
    }

    /// Takes whatever item there is off a cell.
    pub(crate) fn clear(&mut self, cell: Cell) {
        let was_solid = self.is_solid(cell);
        self.piece_count -= usize::from(self.square_mut(cell).item.take().is_some());
        if was_solid {
            self.note_opening(cell);
        }
    }

    /// Takes `item` off a cell, unless something else has replaced it.
    pub(crate) fn take(&mut self, cell: Cell, item: &'static Item) {
        if self.item(cell) == Some(item) {
            self.clear(cell);
        }
    }

    /// Moves an item to an empty cell. A food is still the same food, and a jump keeps its far end.
    pub(crate) fn move_item(&mut self, from: Cell, to: Cell) {
        let Some(piece) = self.piece(from) else { return };
        self.clear(from);
        self.put_piece(to, piece);
        if let Some(far) = self.square_mut(from).link.take() {
            self.join(to, far);
        }
        if let Some(food) = self.food.iter_mut().find(|food| food.cell == from) {
            food.cell = to;
        }
        let step = self.step;
        let outdated = self.slides.partition_point(|slide| slide.step + 2 <= step);
        self.slides.drain(..outdated);
        self.slides.push(Slide { from, to, step });
    }

    /// Draws a mark on a cell's floor, or wipes the one that is there.
    pub(crate) fn set_mark(&mut self, cell: Cell, mark: Option<Piece>) {
        self.marks.resize(self.grid.area(), None);
        self.marks[self.grid.index(cell)] = mark;
    }

    /// Draws a mark that changes which cells can be reached.
    pub(crate) fn set_lasting_mark(&mut self, cell: Cell, mark: Piece) {
        self.set_mark(cell, Some(mark));
        self.reshaped = true;
    }

    pub(crate) fn play(&mut self, sound: &'static Sound) {
        self.sound = Some(sound);
    }

    /// Puts the next food on a cell, looking like `item`.
    pub(crate) fn serve(&mut self, cell: Cell, item: &'static Item, tag: u8) {
        self.put(cell, item, tag);
        self.food.push(Food { cell, number: self.served });
        self.served += 1;
    }

    /// Leaves a scrap of a seat's snake on a cell, if that is bare. The oldest makes way for it once
    /// there are too many.
    pub(crate) fn drop_scrap(&mut self, cell: Cell, seat: usize) {
        if !self.is_free(cell) || self.mark(cell).is_some() {
            return;
        }
        if self.scraps.len() >= self.grid.area() / CELLS_PER_SCRAP
            && let Some(oldest) = self.scraps.pop_front()
        {
            self.take(oldest.cell, &SCRAP);
        }
        self.put(cell, &SCRAP, 0);
        self.scraps.push_back(Scrap { cell, seat, time: self.elapsed });
    }

    /// Makes two cells the ends of a jump.
    pub(crate) fn join(&mut self, a: Cell, b: Cell) {
        self.square_mut(a).link = Some(b);
        self.square_mut(b).link = Some(a);
    }

    /// Empties a cell, and with it the far end of a jump that starts there.
    pub(crate) fn empty(&mut self, cell: Cell) {
        for cell in [cell, self.link(cell).unwrap_or(cell)] {
            if self.item(cell) == Some(&SCRAP) {
                self.scraps.retain(|scrap| scrap.cell != cell);
            }
            self.clear(cell);
            self.square_mut(cell).link = None;
            self.food.retain(|food| food.cell != cell);
        }
    }

    /// Kills every snake whose head is on `cell`.
    pub(crate) fn strike(&mut self, cell: Cell, cause: &'static Cause) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.head() == cell) {
            snake.crash.get_or_insert(Crash { cause, toward: None, time: self.elapsed, by: None });
        }
    }
}
