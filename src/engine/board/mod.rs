//! Everything that lies on the board. It knows nothing of the seed or of what comes next.

mod diagram;
mod edit;
mod floor;
pub mod grid;
pub mod item;
pub mod notes;
pub mod placement;
pub mod snake;
pub mod sound;
pub mod status;
pub mod way;

use std::collections::VecDeque;

use self::floor::Access;
use self::sound::Sound;
use self::status::Status;
use self::way::MovementRule;
use crate::engine::item::{Item, Piece, Role};
use crate::engine::{Cell, DirSet, Grid, Snake};

/// What is known of one cell.
#[derive(Clone, Copy, Default)]
struct Square {
    item: Option<&'static Item>,
    tag: u8,
    dirs: DirSet,
    /// Where a head that enters this cell comes out.
    link: Option<Cell>,
    access: Access,
}

impl Square {
    fn piece(&self) -> Option<Piece> {
        self.item.map(|item| Piece { item, tag: self.tag, dirs: self.dirs })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Food {
    pub cell: Cell,
    /// How many foods were served before it. A food keeps its number when it moves.
    pub number: u32,
}

/// A food that was part of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrap {
    pub cell: Cell,
    /// Whose snake left it.
    pub seat: usize,
    /// The game's time when it was left, in milliseconds.
    pub time: u64,
}

/// An item's move from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
    pub step: u32,
}

#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    /// The first snakes are the players' own, in seat order.
    pub snakes: Vec<Snake>,
    /// The food that was served, in the order of its numbers.
    pub food: Vec<Food>,
    /// Oldest first. No twist acts on them, and none is replaced.
    pub scraps: VecDeque<Scrap>,
    pub step: u32,
    /// The sum of the ticks so far, in milliseconds.
    pub elapsed: u64,
    /// Foods eaten so far, by everyone.
    pub eaten: u32,
    /// The step on which a food was last eaten.
    pub fed_on: Option<u32>,
    /// How many foods the board should hold.
    pub(crate) servings: usize,
    /// How many entries in `food` make one serving.
    pub(crate) cells_per_serving: usize,
    pub(crate) served: u32,
    /// How many of the first foods a level placed as a twist's thing. Other twists leave them be.
    pub(crate) ready_made: u32,
    /// Whether the snakes must stay opposite each other through the centre.
    pub(crate) symmetric: bool,
    /// Whether the floor has changed since it was last surveyed.
    pub(crate) reshaped: bool,
    /// Whether moves are only being tried out, so that nothing new may be placed.
    pub(crate) is_rehearsal: bool,
    /// The work on this step that grew with the board or a body, in plain steps.
    pub(crate) extra_cost: usize,
    /// The last sound that a twist made on this step.
    pub(crate) sound: Option<&'static Sound>,
    movement_rules: Vec<MovementRule>,
    /// The latest moves of items, oldest first.
    slides: Vec<Slide>,
    squares: Vec<Square>,
    /// For each cell, what is drawn on its floor. It is empty until the first mark is made.
    marks: Vec<Option<Piece>>,
    piece_count: usize,
}

impl Board {
    pub(crate) fn new(grid: Grid, servings: usize) -> Self {
        Self {
            grid,
            snakes: Vec::new(),
            food: Vec::new(),
            scraps: VecDeque::new(),
            step: 0,
            elapsed: 0,
            eaten: 0,
            fed_on: None,
            servings,
            cells_per_serving: 1,
            served: 0,
            ready_made: 0,
            symmetric: false,
            reshaped: false,
            is_rehearsal: false,
            extra_cost: 0,
            sound: None,
            movement_rules: Vec::new(),
            slides: Vec::new(),
            squares: vec![Square::default(); grid.area()],
            marks: Vec::new(),
            piece_count: 0,
        }
    }

    #[inline]
    fn square(&self, cell: Cell) -> &Square {
        &self.squares[self.grid.index(cell)]
    }

    fn square_mut(&mut self, cell: Cell) -> &mut Square {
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
        self.square(cell).piece()
    }

    /// What is drawn on a cell's floor. Items and snakes lie on top of it, and leave it in place.
    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<Piece> {
        *self.marks.get(self.grid.index(cell))?
    }

    /// How the item on a cell came there, if it moved on this step or the one before.
    pub fn slide_to(&self, cell: Cell) -> Option<Slide> {
        self.slides.iter().rfind(|slide| slide.to == cell && slide.step + 2 > self.step).copied()
    }

    /// Whether anything but food and snakes lies on the board.
    pub fn is_furnished(&self) -> bool {
        self.piece_count > self.food.len() + self.scraps.len() || !self.marks.is_empty()
    }

    /// The far end of the jump that starts on a cell.
    #[inline]
    pub fn link(&self, cell: Cell) -> Option<Cell> {
        self.square(cell).link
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

    /// Whether a cell is the end of a jump that comes later in reading order. Where the two ends
    /// are one food, the first stands for both.
    pub(crate) fn is_second_end(&self, cell: Cell) -> bool {
        self.link(cell).is_some_and(|far| self.grid.index(far) < self.grid.index(cell))
    }

    /// Whether there is nothing to eat.
    pub(crate) fn is_bare(&self) -> bool {
        self.food.is_empty() && self.scraps.is_empty()
    }

    /// Where the food with this number is, unless it has gone.
    pub fn food_cell(&self, number: u32) -> Option<Cell> {
        let index = self.food.binary_search_by_key(&number, |food| food.number).ok()?;
        Some(self.food[index].cell)
    }

    /// The foods that came after `served` had been, less those that are ready made.
    pub(crate) fn plain_food_since(&self, served: u32) -> Vec<Food> {
        let first = served.max(self.ready_made);
        self.food[self.food.partition_point(|food| food.number < first)..].to_vec()
    }

    /// How many entries `food` should have.
    pub(crate) fn food_wanted(&self) -> usize {
        self.servings * self.cells_per_serving
    }

    /// Whether an effect is on a snake now.
    pub fn is_under(&self, snake: &Snake, status: &Status) -> bool {
        snake.statuses.steps_left(status, self.step) > 0
    }

    pub fn living(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }
}
