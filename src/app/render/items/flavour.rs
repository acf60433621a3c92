//! Foods that do not look like the player's usual one.

use super::FoodStyle;
use crate::app::render::Scene;

/// What an arena serves in turn, beside the player's own food. Each has a colour of its own.
const SIDE_DISHES: [FoodStyle; 6] = {
    use FoodStyle::*;
    [Mandarin, Watermelon, Doughnut, Peach, Egg, Cherries]
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Flavour {
    /// What the snake at a seat has left.
    Scrap(u8),
    /// By its index in the list above.
    SideDish(u8),
}

impl Flavour {
    pub fn style(self) -> Option<FoodStyle> {
        match self {
            Self::SideDish(index) => Some(SIDE_DISHES[usize::from(index)]),
            Self::Scrap(_) => None,
        }
    }
}

/// One for each cell, or none at all if every food looks alike.
pub fn flavours(scene: &Scene) -> Vec<Option<Flavour>> {
    let board = scene.moment.game.board();
    if board.scraps.is_empty() && scene.follows.is_none() {
        return Vec::new();
    }
    let mut flavours = vec![None; board.grid.area()];
    for food in board.food.iter().filter(|food| scene.follows.is_some() && food.number % 3 > 0) {
        let index = (food.number / 3) as usize % SIDE_DISHES.len();
        flavours[board.grid.index(food.cell)] = Some(Flavour::SideDish(index as u8));
    }
    for scrap in &board.scraps {
        flavours[board.grid.index(scrap.cell)] = Some(Flavour::Scrap(scrap.seat as u8));
    }
    flavours
}
