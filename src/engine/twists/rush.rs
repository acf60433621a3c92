//! Each food shortens the tick, down to a floor.

use super::{Group, PilotHints, Spec, Twist};
use crate::engine::options::Key;
use crate::engine::{Board, text};

pub static SPEC: Spec = Spec {
    id: 2,
    name: "rush",
    group: Group::Moving,
    title: text!("Rush", "加速"),
    blurb: text!("Every food makes you faster.", "每吃一个食物就更快一点。"),
    icon: "M13 2 5 14h6l-1 8 9-12h-6z",
    hints: PilotHints::HARMLESS,
    keeps_distances: true,
    begin: |_, _, _| Box::new(Rush),
    ..Spec::DEFAULT
};

const FOODS_TO_DOUBLE: u32 = 30;
const FOODS_TO_TOP_SPEED: u32 = 40;

#[derive(Clone)]
struct Rush;

impl Twist for Rush {
    fn tick(&self, board: &Board, tick: u32) -> u32 {
        // Each food adds the same speed, which feels more even than taking the same time off.
        let shortened =
            tick * FOODS_TO_DOUBLE / (FOODS_TO_DOUBLE + board.eaten.min(FOODS_TO_TOP_SPEED));
        shortened.max(*Key::Tick.range().start())
    }
}
