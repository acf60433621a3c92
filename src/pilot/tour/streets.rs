//! A layout as tables, which is how the searches read it.

use super::layout::Layout;
use crate::engine::{Cell, Dir};

/// A cell, as its place in reading order.
pub type Spot = u16;

/// One step along a street.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: Spot,
    /// Unless this is the only way on: the post that it comes to, and the other way on.
    pub fork: Option<Fork>,
}

#[derive(Clone, Copy)]
pub struct Fork {
    pub post: u16,
    pub other: Spot,
}

/// The links out of a cell, or into it. There are never more than two.
#[derive(Clone, Copy)]
struct Links {
    links: [Link; 2],
    count: u8,
}

impl Links {
    const NONE: Self = Self { links: [Link { to: 0, fork: None }; 2], count: 0 };

    fn push(&mut self, link: Link) {
        self.links[usize::from(self.count)] = link;
        self.count += 1;
    }

    #[inline]
    fn as_slice(&self) -> &[Link] {
        &self.links[..usize::from(self.count)]
    }
}

#[derive(Clone, Copy)]
struct Place {
    exits: Links,
    posts: [u16; 2],
}

#[derive(Clone)]
pub struct Streets {
    pub layout: Layout,
    places: Vec<Place>,
}

impl Streets {
    pub fn new(layout: Layout) -> Self {
        let grid = layout.grid;
        let mut places = Vec::new();
        for cell in grid.cells() {
            // Posts are numbered after the cells, so that one table can hold a time for each.
            let posts = layout.posts(cell).map(|post| (grid.area() + post) as u16);
            places.push(Place { exits: Links::NONE, posts });
        }
        for (from, cell) in grid.cells().enumerate() {
            let mut ways = Vec::new();
            for dir in Dir::ALL {
                let next = grid.neighbour(cell, dir).filter(|&next| layout.leads(cell, next));
                ways.extend(next.map(|next| grid.index(next)));
            }
            for (which, &to) in ways.iter().enumerate() {
                let (old, new) = (places[from].posts, places[to].posts);
                let post = new[usize::from(old[0] == new[0])];
                let fork = ways.get(1 - which).map(|&other| Fork { post, other: other as Spot });
                let link = Link { to: to as Spot, fork };
                places[from].exits.push(link);
            }
        }
        Self { layout, places }
    }

    pub fn area(&self) -> usize {
        self.places.len()
    }

    /// How many cells and posts there are together, at most.
    pub fn landmarks(&self) -> usize {
        self.area() + self.area() / 2
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.layout.grid.index(self.layout.on_streets(cell)) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.layout.grid.cell(usize::from(spot))
    }

    #[inline]
    pub fn exits(&self, spot: Spot) -> &[Link] {
        self.places[usize::from(spot)].exits.as_slice()
    }

    #[inline]
    pub fn posts(&self, spot: Spot) -> [u16; 2] {
        self.places[usize::from(spot)].posts
    }
}
