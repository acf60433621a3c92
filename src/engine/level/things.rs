//! What a level places on its board.

use super::{Level, Tile};
use crate::engine::item::{FOOD, Piece};
use crate::engine::options::Key;
use crate::engine::twists::{Pairing, Placed, Spec, Twist, TwistSet};
use crate::engine::{Board, Cell, SHUT_EXIT, THRESHOLD};

impl Level {
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid.index(cell)]
    }

    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.grid.index(cell)] = tile;
    }

    /// Each cell with its tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.grid.cells().zip(self.tiles.iter().copied())
    }

    /// The cells that hold this very tile.
    pub(crate) fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&(_, other)| other == tile).map(|(cell, _)| cell)
    }

    pub fn has_exit(&self) -> bool {
        self.tiles.contains(&Tile::Exit)
    }

    /// One of each kind of tile in it that a player may need to be told about.
    pub fn things(&self) -> Vec<Tile> {
        let mut kinds = Tile::palette();
        kinds.retain(|kind| matches!(kind, Tile::Exit | Tile::Warp(_) | Tile::Thing(..)));
        kinds.retain(|kind| self.tiles.iter().any(|tile| tile.is_like(*kind)));
        kinds
    }

    /// How many foods it places.
    pub fn foods(&self) -> u32 {
        let halves = self.tiles.iter().map(|tile| match tile {
            Tile::Food => 2,
            Tile::Thing(thing, _) if thing.has_food && thing.pairing == Pairing::Single => 2,
            Tile::Thing(thing, _) if thing.has_food => 1,
            _ => 0,
        });
        halves.sum::<u32>() / 2
    }

    /// Whether food comes by chance, as in an ordinary game.
    pub fn serves_food(&self) -> bool {
        let is_maze = self.has_exit() && self.goal_in_force().is_none();
        self.options.get(Key::Foods).is_some() || (self.foods() == 0 && !is_maze)
    }

    /// The twists whose things it places.
    pub fn twists_placed(&self) -> TwistSet {
        let twists = self.tiles.iter().filter_map(|tile| tile.twist());
        TwistSet::from_bits(twists.fold(0, |bits, spec| bits | 1 << spec.id))
    }

    fn placed(&self, spec: &Spec, is_named: bool) -> Placed {
        let piece = |(cell, tile)| match tile {
            Tile::Thing(thing, form) if spec.things().contains(&thing) => {
                Some((cell, thing.piece(form)))
            }
            _ => None,
        };
        Placed { grid: self.grid, pieces: self.cells().filter_map(piece).collect(), is_named }
    }

    /// The first cell whose thing needs a partner and has none.
    pub(super) fn unpaired(&self) -> Option<(Cell, Tile)> {
        self.twists_placed().specs().find_map(|(_, spec)| {
            let placed = self.placed(spec, false);
            let paired = spec.things().iter().filter(|thing| thing.pairing != Pairing::Single);
            let (cell, _) =
                paired.flat_map(|thing| placed.pairs(thing)).find(|pair| pair.1.is_none())?;
            Some((cell, self.tile(cell)))
        })
    }

    /// Puts its walls, warps and exits on a board.
    pub(crate) fn build(&self, board: &mut Board) {
        let mut warps = [None; 10];
        board.reshaped = true;
        for (cell, tile) in self.cells() {
            if let (Tile::Wall | Tile::Warp(_), Some(piece)) = (tile, tile.piece()) {
                board.put_piece(cell, piece);
            }
            if let Tile::Warp(digit) = tile
                && let Some(other) = warps[usize::from(digit)].replace(cell)
            {
                board.join(cell, other);
            }
            if tile == Tile::Exit {
                board.put(cell, &SHUT_EXIT, 0);
                board.set_mark(cell, Some(Piece::of(&THRESHOLD)));
            }
        }
    }

    /// Puts a twist's things on a board and gives the twist that plays them, if there are any.
    pub(crate) fn place(
        &self,
        board: &mut Board,
        spec: &Spec,
        is_named: bool,
    ) -> Option<Box<dyn Twist>> {
        let (placing, placed) = (spec.placing?, self.placed(spec, is_named));
        (!placed.pieces.is_empty()).then(|| (placing.begin)(board, &placed))
    }

    /// All that it holds but the snakes, to be looked at. The level may be unfinished.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.grid, 0);
        self.build(&mut board);
        for (_, spec) in self.twists_placed().specs() {
            self.place(&mut board, spec, false);
        }
        self.cells_with(Tile::Food).for_each(|cell| board.serve(cell, &FOOD, 0));
        board
    }
}
