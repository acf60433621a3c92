//! A snake may pass over itself.

use super::{Group, PilotHints, Spec, Twist};
use crate::engine::{Cell, text};

pub static SPEC: Spec = Spec {
    id: 1,
    name: "cross",
    group: Group::Body,
    title: text!("Cross", "穿身"),
    blurb: text!("Pass over your own body unharmed.", "可以从自己身上穿过去。"),
    icon: "M3 15h13a5 5 0 1 0-5-5v2m0 6v3",
    hints: PilotHints { crosses_itself: true, ..PilotHints::HARMLESS },
    lets_bodies_cross: true,
    keeps_distances: true,
    begin: |_, _, _| Box::new(Cross),
    ..Spec::DEFAULT
};

#[derive(Clone)]
struct Cross;

impl Twist for Cross {
    fn lets_through(&self, _: Cell, own: bool) -> bool {
        own
    }
}
