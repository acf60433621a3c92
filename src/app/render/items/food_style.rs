//! The foods of the collection.

use maud::{Markup, html};

use super::dishes;
use crate::app::render::Colour;
use crate::app::render::art::{Dyes, Patch};
use crate::app::render::world::palette::{DAY, mix};
use crate::engine::{Text, text};

/// How far a food's outline stands out, in cells.
const OUTLINE: f32 = 0.04;

/// How one food is drawn.
pub struct Dish {
    /// The colours of its crumbs, which `Dye::Main` stands for, and of its outline. None for the
    /// food that takes the player's colour.
    pub colours: Option<(Colour, Colour)>,
    pub patches: &'static [Patch],
}

impl Dish {
    /// `own` is the player's colour for food.
    pub fn dyes(&self, own: Colour) -> Dyes {
        let (main, edge) = self.colours.unwrap_or((own, mix(own, 0x200008, 9)));
        Dyes { main, head: main, edge, outline: OUTLINE, wash: (0, 0) }
    }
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
    Honey,
    Persimmon,
    LotusPod,
    Candyfloss,
    Cheese,
    Walnut,
    CandiedHaws,
    Fish,
    Drumstick,
}

impl FoodStyle {
    pub const ALL: [Self; 23] = [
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
        Self::Honey,
        Self::Persimmon,
        Self::LotusPod,
        Self::Candyfloss,
        Self::Cheese,
        Self::Walnut,
        Self::CandiedHaws,
        Self::Fish,
        Self::Drumstick,
    ];

    pub fn title(self) -> Text {
        self.entry().0
    }

    /// The food as an SVG with no size of its own, for use away from the board.
    pub fn picture(self) -> Markup {
        let dish = self.dish();
        html! {
            svg.food viewBox="0 0 24 24" aria-hidden="true" { (dish.dyes(DAY.food).svg(dish.patches)) }
        }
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
            Self::Honey => (text!("Honey", "蜂蜜"), &dishes::HONEY),
            Self::Persimmon => (text!("Persimmon", "柿子"), &dishes::PERSIMMON),
            Self::LotusPod => (text!("Lotus pod", "莲蓬"), &dishes::LOTUS_POD),
            Self::Candyfloss => (text!("Candyfloss", "棉花糖"), &dishes::CANDYFLOSS),
            Self::Cheese => (text!("Cheese", "奶酪"), &dishes::CHEESE),
            Self::Walnut => (text!("Walnut", "核桃"), &dishes::WALNUT),
            Self::CandiedHaws => (text!("Candied haws", "糖葫芦"), &dishes::CANDIED_HAWS),
            Self::Fish => (text!("Grilled fish", "烤鱼"), &dishes::FISH),
            Self::Drumstick => (text!("Drumstick", "大鸡腿"), &dishes::DRUMSTICK),
        }
    }
}
