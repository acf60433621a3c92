//! A twist's description: all that the rest of the game knows about it.

use super::hooks::Twist;
use super::placing::{Placing, Thing};
use crate::engine::item::Item;
use crate::engine::{Board, Dice, Rules, Text, text};

pub struct Spec {
    /// Its bit in codes, which also sets its dice apart. A new twist takes the next number.
    pub id: u32,
    /// What the `twists` option calls it.
    pub name: &'static str,
    pub group: Group,
    pub title: Text,
    pub blurb: Text,
    /// An SVG path, stroked, in a 24 by 24 box.
    pub icon: &'static str,
    /// The items and marks that it can put on the board. Each gets a list in the state object.
    pub items: &'static [&'static Item],
    /// What a level may place of it.
    pub placing: Option<&'static Placing>,
    /// Whether it makes sense with rivals.
    pub versus: bool,
    /// Whether it works where snakes turn into food: by boosting, or by crashing and coming back.
    pub allows_scraps: bool,
    /// The twists that it cannot be mixed with. Only one of the two need name the other.
    pub excludes: &'static [&'static Spec],
    /// Whether bodies have gaps that any head may cross, and so are drawn as beads.
    pub has_gaps: bool,
    /// Whether a snake can lie over itself, and so grow longer than the floor.
    pub lets_bodies_cross: bool,
    /// Whether it never brings a head nearer to a food than a plain step would. The solver is much
    /// quicker if it can count on that.
    pub keeps_distances: bool,
    pub hints: PilotHints,
    /// Sets the twist up on a board that has its snakes, but no food yet.
    pub(in crate::engine) begin: fn(&mut Board, &Rules, Dice) -> Box<dyn Twist>,
}

impl Spec {
    /// For the fields that a twist leaves out.
    pub(in crate::engine) const DEFAULT: Self = Self {
        id: 0,
        name: "",
        group: Group::Moving,
        title: text!("", ""),
        blurb: text!("", ""),
        icon: "",
        items: &[],
        placing: None,
        versus: true,
        allows_scraps: true,
        excludes: &[],
        has_gaps: false,
        lets_bodies_cross: false,
        keeps_distances: false,
        hints: PilotHints::NONE,
        begin: |_, _, _| Box::new(NoHooks),
    };

    pub fn things(&self) -> &'static [&'static Thing] {
        self.placing.map_or(&[], |placing| placing.things)
    }

    pub fn clashes_with(&self, other: &Self) -> bool {
        let names = |a: &Self, b: &Self| a.excludes.iter().any(|spec| spec.id == b.id);
        names(self, other) || names(other, self)
    }
}

/// The heading under which a twist is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Moving,
    Body,
    Food,
    Hazards,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Moving, Self::Body, Self::Food, Self::Hazards];

    pub fn title(self) -> Text {
        match self {
            Self::Moving => text!("Moving", "移动"),
            Self::Body => text!("Your body", "身体"),
            Self::Food => text!("Food", "食物"),
            Self::Hazards => text!("Hazards", "危险"),
        }
    }
}

/// For a twist that has done all its work once it has set the board up.
#[derive(Clone)]
pub struct NoHooks;

impl Twist for NoHooks {}

/// What the pilot needs to know of a twist that it cannot see on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PilotHints {
    /// A snake that follows a closed tour is still sure to fill the board.
    pub keeps_tours: bool,
    /// A head passes over its own body anywhere.
    pub crosses_itself: bool,
    /// The cells that a food adds besides the usual one.
    pub extra_growth: u32,
    /// A food swaps head and tail.
    pub food_reverses: bool,
    /// After a food, the cells under the body stay deadly when the tail has left them.
    pub food_hardens_body: bool,
    /// The most steps for which one of its hazards lasts.
    pub hazard_steps: u32,
}

impl PilotHints {
    pub const NONE: Self = Self {
        keeps_tours: false,
        crosses_itself: false,
        extra_growth: 0,
        food_reverses: false,
        food_hardens_body: false,
        hazard_steps: 0,
    };

    /// The hints of a game with no twist, or of a twist that cannot trip a snake up.
    pub const HARMLESS: Self = Self { keeps_tours: true, ..Self::NONE };

    /// The hints for two twists together.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            keeps_tours: self.keeps_tours && other.keeps_tours,
            crosses_itself: self.crosses_itself || other.crosses_itself,
            extra_growth: self.extra_growth + other.extra_growth,
            food_reverses: self.food_reverses || other.food_reverses,
            food_hardens_body: self.food_hardens_body || other.food_hardens_body,
            hazard_steps: self.hazard_steps.max(other.hazard_steps),
        }
    }
}
