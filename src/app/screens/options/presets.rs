//! The presets, as one row of small games.

use maud::{Markup, html};

use crate::app::game_loop::Demo;
use crate::app::setup::{Setup, names};
use crate::app::shell::Context;
use crate::app::ui::widgets::{group, preview};
use crate::app::ui::{Pick, RuleRows, Ui};
use crate::engine::options::Key;
use crate::engine::{Grid, Options, Preset, Text, text};

/// Ours first, then the five tutorial games.
const SHOWN: [Preset; 7] = [
    Preset::Classic,
    Preset::Tall,
    Preset::Neon,
    Preset::Grid,
    Preset::Pixel,
    Preset::Gentle,
    Preset::Arcade,
];

/// Each preset on a board of the same shape, with few enough cells to be made out.
pub fn miniatures(cx: &mut Context) -> Vec<Demo> {
    let mut miniature = |preset: Preset| {
        let mut options = preset.options();
        let Grid { width, height, .. } = Setup::known(&options).rules.grid;
        let longest = u32::from(width.max(height));
        let shrink = |side: u8| (u32::from(side) * (longest / 8 + 5) / longest).max(4) as u8;
        options.put(Key::Size, Some(Options::size_value(shrink(width), shrink(height))));
        Demo::miniature(&Setup::known(&options).rules, cx)
    };
    SHOWN.map(&mut miniature).into()
}

pub fn row(ui: &Ui<Pick>, rows: &RuleRows<Pick>, chosen: Preset) -> Markup {
    let choices = html! {
        @for (index, preset) in (1..).zip(SHOWN) {
            (rows.pick(Key::Preset, preset as u32).pictured(preview(index), names::preset(preset)))
        }
    };
    html! {
        (group("strip", ui.say(text!("Game", "模式")), choices))
        p.soft.two-lines { (ui.say(explain(chosen))) }
    }
}

/// The small, medium and large boards that suit a preset's shape.
pub fn sizes(preset: Preset) -> [(u8, u8); 3] {
    match preset {
        Preset::Tall => [(9, 15), (13, 22), (17, 29)],
        _ => [(10, 9), (17, 15), (24, 21)],
    }
}

fn explain(preset: Preset) -> Text {
    match preset {
        Preset::Classic => text!("The Snake that you know.", "熟悉的棋盘，熟悉的节奏。"),
        Preset::Tall => text!("Fills a phone held upright.", "铺满手机屏幕，单手就能玩。"),
        Preset::Arena => text!("Twenty snakes, three minutes.", "二十条蛇，三分钟见分晓。"),
        Preset::Neon => text!("Bright beads on a wide black board.", "黑色宽棋盘上的霓虹珠串。"),
        Preset::Grid => text!("Ruled cells. Only the edges kill.", "方格棋盘，只有撞到边才会输。"),
        Preset::Pixel => text!(
            "Big and quick, 100 points a food. Your tail is solid.",
            "棋盘大、速度快，一口 100 分，别贴着尾巴走。"
        ),
        Preset::Gentle => {
            text!("Slow and roomy. Only the edges kill.", "慢悠悠的大棋盘，只有撞到边才会输。")
        }
        Preset::Arcade => text!(
            "A random start, 10 points a food. Restarts by itself.",
            "随机出生，一口 10 分，输了自动重开。"
        ),
    }
}
