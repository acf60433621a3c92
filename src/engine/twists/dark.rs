//! Only the cells near a head are lit. Eating widens the light for a while.

use super::{Group, Spec, Twist};
use crate::engine::board::placement::SAFE_STEPS;
use crate::engine::{Board, text};

pub static SPEC: Spec = Spec {
    id: 13,
    name: "dark",
    group: Group::Hazards,
    title: text!("Dark", "黑夜"),
    blurb: text!(
        "You see only what is near. Eating brightens the light.",
        "只能看清身边，吃到食物后视野会暂时变大。"
    ),
    icon: "M20 14A8 8 0 1 1 10 4a6 6 0 0 0 10 10",
    keeps_distances: true,
    begin: |_, _, _| Box::new(Dark),
    ..Spec::DEFAULT
};

const BRIGHTEST: u32 = 7;
const STEPS_PER_RING: u32 = 3;

#[derive(Clone)]
struct Dark;

impl Twist for Dark {
    fn light(&self, board: &Board) -> Option<u8> {
        let faded = (board.step - board.fed_on.unwrap_or(0)) / STEPS_PER_RING;
        Some(BRIGHTEST.saturating_sub(faded).max(SAFE_STEPS) as u8)
    }

    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        Some(("light", self.light(board)?.into()))
    }
}
