//! Food comes in pairs. A head that eats one comes out at the other, and both are gone.

use super::kit::partners::spare_tag;
use super::kit::placing::pair_tag;
use super::kit::spec::NoHooks;
use super::{Group, Pairing, Placed, Placing, Spec, Thing, Twist};
use crate::engine::item::{Ink, Item, Layer, Role};
use crate::engine::{Board, Cell, Dice, DirSet, text};

pub static SPEC: Spec = Spec {
    id: 5,
    name: "portals",
    group: Group::Moving,
    title: text!("Portals", "传送"),
    blurb: text!(
        "Food comes in pairs. Eat one and come out at the other.",
        "食物成对出现，吃掉一个就从另一个钻出来。"
    ),
    icon: "M4.5 5a2.5 7 0 1 0 .01 0m15 0a2.5 7 0 1 0 .01 0M10 12h4m-2-2.5 2.5 2.5-2.5 2.5",
    items: &[&PORTAL],
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    begin: |board, _, dice| {
        board.cells_per_serving = 2;
        Box::new(Portals { dice })
    },
    ..Spec::DEFAULT
};

static PLACED: Thing = Thing {
    blurb: text!(
        "A food with two ends. Eat one, and come out at the other.",
        "有两端的食物，吃掉一端就从另一端钻出来。"
    ),
    has_food: true,
    pairing: Pairing::Apart,
    ..Thing::plain(&PORTAL, &[('@', DirSet::NONE)])
};

const EDGE_ROOM: u8 = 2;
const SHORTEST_JUMP: u32 = 4;

static PORTAL: Item = Item {
    name: text!("Portal", "传送门"),
    field: "portals",
    symbol: '@',
    role: Role::Food,
    art: &[
        Layer::Fill(Ink::Magic, "M12 .5a11.5 11.5 0 1 0 .01 0"),
        Layer::Line(Ink::Light, "M3.5 12A8.5 8.5 0 0 1 12 3.5m8.5 8.5a8.5 8.5 0 0 1-8.5 8.5"),
        Layer::Fill(Ink::Dark, "M12 5.5a6.5 6.5 0 1 0 .01 0"),
        Layer::Fill(Ink::Food, "M12 7a5 5 0 1 0 .01 0"),
    ],
};

#[derive(Clone)]
struct Portals {
    dice: Dice,
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    let pairs = placed.pairs(&PLACED);
    for (index, &(cell, partner)) in pairs.iter().enumerate() {
        let tag = pair_tag(index, pairs.len());
        board.serve(cell, &PORTAL, tag);
        if let Some(partner) = partner {
            board.serve(partner, &PORTAL, tag);
            board.join(cell, partner);
        }
    }
    Box::new(NoHooks)
}

impl Twist for Portals {
    /// A head should come out with room to turn, whichever way it went in.
    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        (board.grid.wraps || board.grid.depth(cell) >= EDGE_ROOM) && board.suits_obstacle(cell)
    }

    fn served(&mut self, board: &mut Board, cell: Cell) {
        // A numbered food can come up under a body, and then a head would come out into it.
        if board.has_body(cell) {
            return;
        }
        let is_usable =
            |board: &Board, end| board.opposite(end).is_none_or(|far| board.is_free(far));
        let mut roll = self.dice.roll(board.served);
        let partner = board.prefer(&mut roll, |board, end| {
            board.grid.distance(cell, end) >= SHORTEST_JUMP
                && self.suits_food(board, end)
                && is_usable(board, end)
        });
        let Some(partner) = partner.filter(|&end| is_usable(board, end) && is_usable(board, cell))
        else {
            return;
        };
        pair_up(board, cell, partner);
        // A twin needs a pair of its own, to jump with the snake and stay its reflection.
        if let Some((cell, partner)) = board.opposite(cell).zip(board.opposite(partner)) {
            board.serve(cell, &PORTAL, 0);
            pair_up(board, cell, partner);
        }
    }
}

/// Turns the food on `cell` into one end of a portal. Pairs are numbered if there can be several.
fn pair_up(board: &mut Board, cell: Cell, partner: Cell) {
    let taken = board.food.iter().filter_map(|food| Some(board.piece(food.cell)?.tag));
    let is_alone = board.servings == 1 && !board.symmetric;
    let tag = if is_alone { 0 } else { spare_tag(taken) };
    board.put(cell, &PORTAL, tag);
    board.serve(partner, &PORTAL, tag);
    board.join(cell, partner);
}
