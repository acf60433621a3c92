//! The edges join.

use super::kit::spec::NoHooks;
use super::{Group, PilotHints, Spec};
use crate::engine::text;

pub static SPEC: Spec = Spec {
    id: 0,
    name: "wrap",
    group: Group::Moving,
    title: text!("Wrap", "穿边"),
    blurb: text!("Leave by one edge, come back by the other.", "从一边出去，从对面回来。"),
    icon: "M3 4v16M21 4v16M3 12h6m-2-3 3 3-3 3m7-3h7",
    hints: PilotHints::HARMLESS,
    keeps_distances: true,
    begin: |board, _, _| {
        board.grid.wraps = true;
        Box::new(NoHooks)
    },
    ..Spec::DEFAULT
};
