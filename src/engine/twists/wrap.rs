//! The edges join.

use super::{Spec, Twist};
use crate::engine::text;

pub static SPEC: Spec = Spec {
    name: "wrap",
    title: text!("Wrap", "穿边"),
    blurb: text!("Leave by one edge, come back by the other.", "从一边出去，从对面回来。"),
    icon: "M3 4v16M21 4v16M3 12h6m-2-3 3 3-3 3m7-3h7",
    items: &[],
    versus: true,
    has_gaps: false,
    keeps_tours: true,
    begin: |board, _, _| {
        board.grid.wraps = true;
        Box::new(Wrap)
    },
};

#[derive(Clone)]
struct Wrap;

impl Twist for Wrap {}
