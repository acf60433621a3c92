//! The snakes of the collection.

use super::costumes::{Costume, animals, legends, plain, things, toys};
use crate::app::render::Colour;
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
    Brush,
}

impl SnakeStyle {
    pub const ALL: [Self; 21] = [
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
        Self::Brush,
    ];

    pub fn title(self) -> Text {
        self.entry().0
    }

    /// What a seat wears in a match that has more seats than a theme has colours.
    pub fn for_seat(seat: usize) -> Self {
        let dressed = &Self::ALL[1..];
        dressed[seat % dressed.len()]
    }

    /// The one colour that stands for it. None for the snake that takes the player's colours.
    pub fn colour(self) -> Option<Colour> {
        self.costume().colours.map(|colours| colours.head)
    }

    pub(super) fn costume(self) -> &'static Costume {
        self.entry().1
    }

    fn entry(self) -> (Text, &'static Costume) {
        match self {
            Self::Classic => (text!("Classic", "经典小蛇"), &plain::CLASSIC),
            Self::Caterpillar => (text!("Caterpillar", "毛毛虫"), &animals::CATERPILLAR),
            Self::Koi => (text!("Koi", "锦鲤"), &animals::KOI),
            Self::Haws => (text!("Candied haws", "糖葫芦"), &things::HAWS),
            Self::Bamboo => (text!("Bamboo", "竹叶青"), &things::BAMBOO),
            Self::Panda => (text!("Panda", "熊猫"), &animals::PANDA),
            Self::Tiger => (text!("Tiger", "小老虎"), &animals::TIGER),
            Self::Dachshund => (text!("Dachshund", "腊肠狗"), &animals::DACHSHUND),
            Self::Bee => (text!("Bee", "小蜜蜂"), &animals::BEE),
            Self::Train => (text!("Train", "小火车"), &toys::TRAIN),
            Self::Porcelain => (text!("Porcelain", "青花瓷"), &things::PORCELAIN),
            Self::Firecrackers => (text!("Firecrackers", "鞭炮"), &things::FIRECRACKERS),
            Self::Rainbow => (text!("Rainbow", "彩虹"), &toys::RAINBOW),
            Self::Robot => (text!("Robot", "机器蛇"), &toys::ROBOT),
            Self::Bones => (text!("Bones", "白骨精"), &legends::BONES),
            Self::Peacock => (text!("Peacock", "孔雀"), &animals::PEACOCK),
            Self::LadyWhite => (text!("Lady White", "白娘子"), &legends::LADY_WHITE),
            Self::Lion => (text!("Dancing lion", "醒狮"), &legends::LION),
            Self::Galaxy => (text!("Galaxy", "星河"), &toys::GALAXY),
            Self::Dragon => (text!("Dragon", "金龙"), &legends::DRAGON),
            Self::Brush => (text!("Brushstroke", "一笔游龙"), &things::BRUSH),
        }
    }
}
