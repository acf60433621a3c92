//! The foods of the collection.

use super::dishes;
use crate::app::render::Colour;
use crate::app::render::art::Patch;
use crate::engine::{Text, text};

/// How one food is drawn.
pub struct Dish {
    /// Its main colour, which is also that of its crumbs, and its outline. None for the food that
    /// takes the player's colour.
    pub colours: Option<(Colour, Colour)>,
    pub patches: &'static [Patch],
}

/// What food looks like. Its index is stored, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FoodStyle {
    #[default]
    Apple,
    Strawberry,
    Watermelon,
    Cherries,
    Mandarin,
    Peach,
    Egg,
    Doughnut,
    Bun,
    Dumpling,
    Zongzi,
    Mooncake,
    Tangyuan,
    BubbleTea,
}

impl FoodStyle {
    pub const ALL: [Self; 14] = [
        Self::Apple,
        Self::Strawberry,
        Self::Watermelon,
        Self::Cherries,
        Self::Mandarin,
        Self::Peach,
        Self::Egg,
        Self::Doughnut,
        Self::Bun,
        Self::Dumpling,
        Self::Zongzi,
        Self::Mooncake,
        Self::Tangyuan,
        Self::BubbleTea,
    ];

    pub fn title(self) -> Text {
        self.entry().0
    }

    pub(super) fn dish(self) -> &'static Dish {
        self.entry().1
    }

    fn entry(self) -> (Text, &'static Dish) {
        match self {
            Self::Apple => (text!("Apple", "苹果"), &dishes::APPLE),
            Self::Strawberry => (text!("Strawberry", "草莓"), &dishes::STRAWBERRY),
            Self::Watermelon => (text!("Watermelon", "西瓜"), &dishes::WATERMELON),
            Self::Cherries => (text!("Cherries", "樱桃"), &dishes::CHERRIES),
            Self::Mandarin => (text!("Mandarin", "橘子"), &dishes::MANDARIN),
            Self::Peach => (text!("Peach", "蟠桃"), &dishes::PEACH),
            Self::Egg => (text!("Fried egg", "荷包蛋"), &dishes::EGG),
            Self::Doughnut => (text!("Doughnut", "甜甜圈"), &dishes::DOUGHNUT),
            Self::Bun => (text!("Steamed bun", "小笼包"), &dishes::BUN),
            Self::Dumpling => (text!("Dumpling", "饺子"), &dishes::DUMPLING),
            Self::Zongzi => (text!("Zongzi", "粽子"), &dishes::ZONGZI),
            Self::Mooncake => (text!("Mooncake", "月饼"), &dishes::MOONCAKE),
            Self::Tangyuan => (text!("Tangyuan", "汤圆"), &dishes::TANGYUAN),
            Self::BubbleTea => (text!("Bubble tea", "珍珠奶茶"), &dishes::BUBBLE_TEA),
        }
    }
}
