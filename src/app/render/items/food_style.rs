//! The foods of the collection.

use crate::engine::{Text, text};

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
        match self {
            Self::Apple => text!("Apple", "苹果"),
            Self::Strawberry => text!("Strawberry", "草莓"),
            Self::Watermelon => text!("Watermelon", "西瓜"),
            Self::Cherries => text!("Cherries", "樱桃"),
            Self::Mandarin => text!("Mandarin", "橘子"),
            Self::Peach => text!("Peach", "蟠桃"),
            Self::Egg => text!("Fried egg", "荷包蛋"),
            Self::Doughnut => text!("Doughnut", "甜甜圈"),
            Self::Bun => text!("Steamed bun", "小笼包"),
            Self::Dumpling => text!("Dumpling", "饺子"),
            Self::Zongzi => text!("Zongzi", "粽子"),
            Self::Mooncake => text!("Mooncake", "月饼"),
            Self::Tangyuan => text!("Tangyuan", "汤圆"),
            Self::BubbleTea => text!("Bubble tea", "珍珠奶茶"),
        }
    }
}
