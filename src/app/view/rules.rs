//! Choosing rules. The versus menu and the editor use these rows too.

use super::html::Rgb;
use super::{View, icons, words};
use crate::app::context::Context;
use crate::app::naming::{self, SPEEDS};
use crate::app::rule_change::RuleChange;
use crate::app::screen::Action;
use crate::engine::options::Key;
use crate::engine::twists::TwistSet;
use crate::engine::{Options, Preset, Text, text};

pub fn show(view: &mut View, cx: &Context) {
    let options = &cx.storage.settings.solo.resolved();
    view.titled_page("rules", text!("Options", "游戏选项"));
    view.group("cards", text!("Preset", "预设"));
    for &preset in &Preset::ALL {
        let look = cx.look(preset);
        let [head, body, food] = look.colours_in_use();
        pick(view, "card", options, Key::Preset, preset as u32).put(
            "<svg class='swatch' viewBox='0 0 12 12' aria-hidden='true' style='background:{0}'>\
             <path d='M3 9V3h3' stroke='{1}'/><path d='M8.9 3H9' stroke='{2}'/>\
             <path d='M8.9 9H9' stroke='{3}'/></svg>",
            &[&Rgb(look.floor_colour()), &Rgb(body), &Rgb(head), &Rgb(food)],
        );
        describe(view, naming::preset(preset), explain(preset));
    }
    view.end();
    speed(view, options);
    size(view, options, [(10, 9), (17, 15), (24, 21)]);
    foods(view, options);
    twists(view, options);
    details(view, options);
    view.footer().primary(Action::Play, icons::PLAY, words::play(&cx.solo(), cx)).end().end();
}

fn explain(preset: Preset) -> Text {
    match preset {
        Preset::Classic => text!("The board and pace that you know.", "熟悉的棋盘，熟悉的节奏。"),
        Preset::Neon => text!("Bright beads on a wide black board.", "黑色宽棋盘上的霓虹珠串。"),
        Preset::Grid => {
            text!("Ruled cells. Only the edges kill.", "方格棋盘，只有撞到边界才会输。")
        }
        Preset::Pixel => text!(
            "Big and quick, 100 points a food. Your tail is solid.",
            "棋盘大、速度快，每个食物 100 分，不能紧跟蛇尾。"
        ),
        Preset::Gentle => {
            text!("Slow and roomy. Only the edges kill.", "速度慢、棋盘大，只有撞到边界才会输。")
        }
        Preset::Arcade => text!(
            "A random start, 10 points a food. Restarts by itself.",
            "随机起点，每个食物 10 分，结束后自动重开。"
        ),
    }
}

/// Opens a button that gives an option one value.
pub fn pick<'a>(
    view: &'a mut View,
    class: &'static str,
    options: &Options,
    key: Key,
    value: u32,
) -> &'a mut View {
    view.choice(class, Action::Rule(RuleChange::To(key, value)), options.get(key) == Some(value))
}

fn describe(view: &mut View, name: Text, line: Text) {
    view.tag("<span><b>").say(name).tag("</b> <small>").say(line).tag("</small></span></button>");
}

fn typed(view: &mut View, label: Text, options: &Options, key: Key) {
    let value = options.get(key).unwrap_or_default();
    view.number_field(label, Action::Rule(RuleChange::Typed(key)), &value);
}

pub fn speed(view: &mut View, options: &Options) {
    view.group("row", text!("Speed", "速度"));
    for &(tick, name) in &SPEEDS {
        pick(view, "", options, Key::Tick, tick).label(icons::NONE, name);
    }
    typed(view, text!("ms a step", "每步毫秒数"), options, Key::Tick);
    view.end();
}

pub fn size(view: &mut View, options: &Options, sizes: [(u8, u8); 3]) {
    view.group("row", text!("Board", "棋盘"));
    for &(width, height) in &sizes {
        pick(view, "", options, Key::Size, Options::size_value(width, height));
        view.put("{0}×{1}</button>", &[&width, &height]);
    }
    if let Some(grid) = options.grid() {
        view.tag("<div class='row'>");
        view.number_field(text!("Width", "宽"), Action::Rule(RuleChange::TypedWidth), &grid.width);
        view.number_field(
            text!("Height", "高"),
            Action::Rule(RuleChange::TypedHeight),
            &grid.height,
        );
        view.end();
    }
    view.end();
}

pub fn foods(view: &mut View, options: &Options) {
    view.group("row", text!("Foods", "食物数量"));
    for &count in &[1, 3, 5] {
        pick(view, "", options, Key::Foods, count).put("{0}</button>", &[&count]);
    }
    typed(view, text!("At once", "同时出现"), options, Key::Foods);
    view.end();
}

pub fn twists(view: &mut View, options: &Options) {
    let chosen = TwistSet::from_bits(options.get(Key::Twists).unwrap_or(0));
    view.group("row", text!("Twists", "趣味玩法"));
    pick(view, "", options, Key::Twists, 0).label(icons::NONE, text!("None", "无"));
    view.button(Action::Rule(RuleChange::Surprise), icons::DICE, text!("Surprise me", "随机搭配"));
    view.end().tag("<div class='cards'>");
    for (place, spec) in TwistSet::ALL.specs() {
        let action = Action::Rule(RuleChange::To(Key::Twists, chosen.bits() ^ 1 << place));
        if spec.versus || options.get(Key::Players) == Some(1) {
            view.choice("card", action, chosen.has(place)).icon(spec.icon);
            describe(view, spec.title, spec.blurb);
        } else {
            view.tag("<button class='card' disabled>").icon(spec.icon);
            describe(view, spec.title, text!("For one player only.", "仅限单人游戏。"));
        }
    }
    view.end();
}

fn details(view: &mut View, options: &Options) {
    view.group("row", text!("Start", "起点"));
    pick(view, "", options, Key::Start, 0).label(icons::NONE, text!("Fixed", "固定"));
    pick(view, "", options, Key::Start, 1).label(icons::NONE, text!("Random", "随机"));
    typed(view, text!("Length", "初始长度"), options, Key::Length);
    view.end().group("row", text!("Chasing your tail", "紧跟蛇尾"));
    pick(view, "", options, Key::Tail, 0).label(icons::NONE, text!("Safe", "允许"));
    pick(view, "", options, Key::Tail, 1).label(icons::NONE, text!("Deadly", "不允许"));
    view.end().group("row", words::SCORE);
    typed(view, text!("Points a food", "每个食物的分数"), options, Key::Points);
    view.end();
}
