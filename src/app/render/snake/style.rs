//! The snakes of the collection.

use crate::engine::{Text, text};

/// What the player's snake looks like. Its index is stored, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SnakeStyle {
    #[default]
    Classic,
    Caterpillar,
    Koi,
    Haws,
    Bamboo,
    Panda,
    Tiger,
    Dachshund,
    Bee,
    Train,
    Porcelain,
    Firecrackers,
    Rainbow,
    Robot,
    Bones,
    Peacock,
    LadyWhite,
    Lion,
    Galaxy,
    Dragon,
}

impl SnakeStyle {
    pub const ALL: [Self; 20] = [
        Self::Classic,
        Self::Caterpillar,
        Self::Koi,
        Self::Haws,
        Self::Bamboo,
        Self::Panda,
        Self::Tiger,
        Self::Dachshund,
        Self::Bee,
        Self::Train,
        Self::Porcelain,
        Self::Firecrackers,
        Self::Rainbow,
        Self::Robot,
        Self::Bones,
        Self::Peacock,
        Self::LadyWhite,
        Self::Lion,
        Self::Galaxy,
        Self::Dragon,
    ];

    pub fn title(self) -> Text {
        match self {
            Self::Classic => text!("Classic", "经典小蛇"),
            Self::Caterpillar => text!("Caterpillar", "毛毛虫"),
            Self::Koi => text!("Koi", "锦鲤"),
            Self::Haws => text!("Candied haws", "糖葫芦"),
            Self::Bamboo => text!("Bamboo", "竹叶青"),
            Self::Panda => text!("Panda", "熊猫"),
            Self::Tiger => text!("Tiger", "小老虎"),
            Self::Dachshund => text!("Dachshund", "腊肠狗"),
            Self::Bee => text!("Bee", "小蜜蜂"),
            Self::Train => text!("Train", "小火车"),
            Self::Porcelain => text!("Porcelain", "青花瓷"),
            Self::Firecrackers => text!("Firecrackers", "鞭炮"),
            Self::Rainbow => text!("Rainbow", "彩虹"),
            Self::Robot => text!("Robot", "机器蛇"),
            Self::Bones => text!("Bones", "白骨精"),
            Self::Peacock => text!("Peacock", "孔雀"),
            Self::LadyWhite => text!("Lady White", "白娘子"),
            Self::Lion => text!("Dancing lion", "醒狮"),
            Self::Galaxy => text!("Galaxy", "星河"),
            Self::Dragon => text!("Dragon", "金龙"),
        }
    }
}
