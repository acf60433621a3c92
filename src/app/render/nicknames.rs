//! What the computer's snakes are called in the arena.

use super::{Look, SnakeStyle};
use crate::engine::{Text, text};

/// Each suits the snake at the same index in `SnakeStyle::ALL`.
const BY_STYLE: [Text; SnakeStyle::ALL.len()] = [
    text!("Noodle", "贪吃小面条"),
    text!("Wiggles", "扭扭虫"),
    text!("Lucky Fin", "摸鱼高手"),
    text!("Toffee", "酸甜一串"),
    text!("Sprout", "节节高"),
    text!("Roly-Poly", "圆滚滚"),
    text!("Stripes", "虎头虎脑"),
    text!("Sausage", "小短腿"),
    text!("Buzz", "嗡嗡嗡"),
    text!("Choo-Choo", "况且况且"),
    text!("Teacup", "别碰瓷"),
    text!("Pop-Pop", "噼里啪啦"),
    text!("Jellybean", "彩虹软糖"),
    text!("Beep Boop", "电量不足"),
    text!("Rattles", "瘦成排骨"),
    text!("Show-Off", "臭美大王"),
    text!("Snowdrop", "糯米团子"),
    text!("Big Drum", "咚咚锵"),
    text!("Stardust", "一闪一闪"),
    text!("Goldie", "干饭小龙"),
    text!("Inky", "小墨"),
];

/// For the seats that wear the same as an earlier one, where there are more seats than snakes.
const SPARE: [Text; 4] = [
    text!("Bubbles", "吐泡泡"),
    text!("Nibbles", "再来一口"),
    text!("Nap Time", "还没睡醒"),
    text!("Pretzel", "小麻花"),
];

impl Look {
    /// No two of the computer's seats have the same.
    pub fn nickname(self, seat: usize) -> Text {
        let style = self.arena_style(seat);
        match (1..seat).any(|earlier| self.arena_style(earlier) == style) {
            true => SPARE[seat % SPARE.len()],
            false => BY_STYLE[style as usize],
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::app::render::SnakeStyle;
    use crate::engine::{Lang, MAX_SNAKES};

    #[test]
    fn every_rival_has_its_own_name_whatever_the_player_wears() {
        for (snake, lang) in SnakeStyle::ALL.iter().flat_map(|&it| [(it, Lang::En), (it, Lang::Zh)])
        {
            let look = Look { snake, ..Look::default() };
            let names: HashSet<_> = (1..MAX_SNAKES).map(|it| look.nickname(it).get(lang)).collect();
            assert_eq!(names.len(), MAX_SNAKES - 1, "{snake:?}");
        }
    }
}
