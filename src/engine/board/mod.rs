//! Everything that lies on the board. It knows nothing of the seed or of what comes next.

mod diagram;
mod floor;
pub mod grid;
pub mod item;
pub mod placement;
pub mod snake;

use self::floor::Reach;
use crate::engine::item::{Cause, Item, Piece, Role};
use crate::engine::{Cell, Crash, Dir, Grid, Snake};

#[derive(Clone, Copy, Default)]
pub(crate) struct Square {
    item: Option<&'static Item>,
    tag: u8,
    /// Where a head that enters this cell comes out.
    link: Option<Cell>,
    pub reach: Reach,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Food {
    pub cell: Cell,
    /// How many foods were served before it.
    pub number: u32,
}

#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    /// The first snakes are the players' own, in seat order.
    pub snakes: Vec<Snake>,
    pub food: Vec<Food>,
    pub step: u32,
    /// Foods eaten so far, by everyone.
    pub eaten: u32,
    /// The step on which a food was last eaten.
    pub fed_on: Option<u32>,
    /// How many foods the board should hold.
    pub(crate) servings: usize,
    pub(crate) served: u32,
    /// Whether the snakes must stay opposite each other through the centre.
    pub(crate) symmetric: bool,
    /// Whether each square's reach must be worked out again.
    pub(crate) reshaped: bool,
    /// The work on this step that grew with the board or a body, in plain steps.
    pub(crate) toil: usize,
    pub(crate) squares: Vec<Square>,
    piece_count: usize,
}

impl Board {
    pub(crate) fn new(grid: Grid, servings: usize) -> Self {
        Self {
            grid,
            snakes: Vec::new(),
            food: Vec::new(),
            step: 0,
            eaten: 0,
            fed_on: None,
            servings,
            served: 0,
            symmetric: false,
            reshaped: false,
            toil: 0,
            squares: vec![Square::default(); grid.area()],
            piece_count: 0,
        }
    }

    #[inline]
    pub(crate) fn square(&self, cell: Cell) -> &Square {
        &self.squares[self.grid.index(cell)]
    }

    pub(crate) fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[self.grid.index(cell)]
    }

    #[inline]
    pub fn item(&self, cell: Cell) -> Option<&'static Item> {
        self.square(cell).item
    }

    #[inline]
    pub fn role(&self, cell: Cell) -> Option<Role> {
        self.item(cell).map(|item| item.role)
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let square = self.square(cell);
        square.item.map(|item| Piece { item, tag: square.tag })
    }

    /// Whether anything but food and snakes lies on the board.
    pub fn is_furnished(&self) -> bool {
        self.piece_count > self.food.len()
    }

    #[inline]
    pub fn link(&self, cell: Cell) -> Option<Cell> {
        self.square(cell).link
    }

    /// Where a head on `cell` ends up after a step, if that is on the board.
    pub fn next(&self, cell: Cell, dir: Dir) -> Option<Cell> {
        let entered = self.grid.neighbour(cell, dir)?;
        Some(self.link(entered).unwrap_or(entered))
    }

    /// Where a twin stands while the snake is on `cell`, if there is a twin.
    #[inline]
    pub fn opposite(&self, cell: Cell) -> Option<Cell> {
        self.symmetric.then(|| self.grid.reflect(cell))
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        matches!(self.role(cell), Some(Role::Solid(_)))
    }

    pub fn has_body(&self, cell: Cell) -> bool {
        self.snakes.iter().any(|snake| snake.index_at(cell).is_some())
    }

    pub fn has_food(&self, cell: Cell) -> bool {
        self.food.iter().any(|food| food.cell == cell)
    }

    pub fn living(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// The snakes that answer to the same player as the one at `index`, itself included.
    pub(crate) fn team(&mut self, index: usize) -> impl Iterator<Item = &mut Snake> {
        let seat = self.snakes[index].seat;
        self.snakes.iter_mut().filter(move |snake| snake.seat == seat)
    }

    pub(crate) fn put(&mut self, cell: Cell, item: &'static Item, tag: u8) {
        if !matches!(item.role, Role::Solid(_)) {
            self.clear(cell);
        } else if !self.is_solid(cell) {
            self.note_closing(cell);
        }
        let square = self.square_mut(cell);
        square.tag = tag;
        self.piece_count += usize::from(square.item.replace(item).is_none());
    }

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

    pub(crate) fn serve(&mut self, cell: Cell, item: &'static Item, tag: u8) {
        self.put(cell, item, tag);
        self.food.push(Food { cell, number: self.served });
        self.served += 1;
    }

    pub(crate) fn join(&mut self, a: Cell, b: Cell) {
        self.square_mut(a).link = Some(b);
        self.square_mut(b).link = Some(a);
    }

    /// Empties a cell, and with it the far end of a jump that starts there.
    pub(crate) fn empty(&mut self, cell: Cell) {
        for cell in [cell, self.link(cell).unwrap_or(cell)] {
            self.clear(cell);
            self.square_mut(cell).link = None;
            self.food.retain(|food| food.cell != cell);
        }
    }

    /// Kills every snake whose head is on `cell`.
    pub(crate) fn strike(&mut self, cell: Cell, cause: &'static Cause) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.head() == cell) {
            snake.crash.get_or_insert(Crash { cause, toward: None });
        }
    }
}
