//! A map as tables, which is how the searches read it.

use super::street_map::StreetMap;
use crate::engine::{Cell, Dir};

/// A cell, as its index in reading order.
pub type Spot = u16;

/// One step along a street.
#[derive(Clone, Copy, Default)]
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

/// A cell has one or two ways out, and as many ways in. The spare has none.
#[derive(Clone, Copy, Default)]
struct Node {
    exits: [Link; 2],
    entries: [Spot; 2],
    exit_count: u8,
    entry_count: u8,
    posts: [u16; 2],
}

#[derive(Clone)]
pub struct Streets {
    pub map: StreetMap,
    nodes: Vec<Node>,
}

impl Streets {
    pub fn new(map: StreetMap) -> Self {
        let grid = map.grid;
        // Posts are numbered after the cells, so that one table can hold a time for each.
        let posts = |cell| map.posts(cell).map(|post| (grid.area() + post) as u16);
        let mut nodes: Vec<_> =
            grid.cells().map(|cell| Node { posts: posts(cell), ..Node::default() }).collect();
        for (from, cell) in grid.cells().enumerate() {
            let mut ways = Vec::new();
            for dir in Dir::ALL {
                let next = grid.neighbour(cell, dir).filter(|&next| map.leads(cell, next));
                ways.extend(next.map(|next| grid.index(next)));
            }
            for (which, &to) in ways.iter().enumerate() {
                let (old, new) = (nodes[from].posts, nodes[to].posts);
                let post = new[usize::from(old[0] == new[0])];
                let fork = ways.get(1 - which).map(|&other| Fork { post, other: other as Spot });
                nodes[from].exits[which] = Link { to: to as Spot, fork };
                nodes[from].exit_count += 1;
                let next = &mut nodes[to];
                next.entries[usize::from(next.entry_count)] = from as Spot;
                next.entry_count += 1;
            }
        }
        Self { map, nodes }
    }

    pub fn area(&self) -> usize {
        self.nodes.len()
    }

    /// How many cells and posts there are together, at most.
    pub fn landmarks(&self) -> usize {
        self.area() + self.area() / 2 + 1
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.map.grid.index(self.map.on_streets(cell)) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.map.grid.cell(usize::from(spot))
    }

    #[inline]
    pub fn exits(&self, spot: Spot) -> &[Link] {
        let node = &self.nodes[usize::from(spot)];
        &node.exits[..usize::from(node.exit_count)]
    }

    pub fn link(&self, from: Spot, to: Spot) -> Option<&Link> {
        self.exits(from).iter().find(|link| link.to == to)
    }

    #[inline]
    pub fn entries(&self, spot: Spot) -> &[Spot] {
        let node = &self.nodes[usize::from(spot)];
        &node.entries[..usize::from(node.entry_count)]
    }

    /// The cell, and the two posts that it lies between.
    #[inline]
    pub fn landmarks_at(&self, spot: Spot) -> [u16; 3] {
        let [block, meeting] = self.nodes[usize::from(spot)].posts;
        [spot, block, meeting]
    }

    /// The post that stands for the whole rim of the board.
    pub fn rim(&self) -> u16 {
        self.area() as u16
    }
}
