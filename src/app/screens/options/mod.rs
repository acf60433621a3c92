//! Choosing the rules of the game that Play starts.

use maud::{Markup, html};

use crate::app::screen::{Outcome, Screen};
use crate::app::setup::{RuleChange, names};
use crate::app::shell::{Context, Next, Route};
use crate::app::ui::rule_rows::RuleRows;
use crate::app::ui::widgets::{css, group};
use crate::app::ui::{Ui, icons, words};
use crate::engine::options::Key;
use crate::engine::{Preset, Text, text};

pub struct OptionsMenu;

impl Screen for OptionsMenu {
    type Action = RuleChange;

    fn view(&self, ui: &Ui<RuleChange>) -> Markup {
        let (rows, solo) = (RuleRows::new(ui, &ui.cx.storage.settings.solo), ui.cx.solo());
        let presets = html! {
            @for preset in Preset::ALL {
                @let look = ui.cx.look(preset);
                @let [head, body, food] = look.colours_in_use().map(css);
                (rows.pick(Key::Preset, preset as u32).class("card").around(html! {
                    svg.swatch viewBox="0 0 12 12" aria-hidden="true" style={ "background:" (css(look.floor_colour())) } {
                        path d="M3 9V3h3" stroke=(body) {}
                        path d="M8.9 3H9" stroke=(head) {}
                        path d="M8.9 9H9" stroke=(food) {}
                    }
                    (rows.describe(names::preset(preset), explain(preset)))
                }))
            }
        };
        let body = html! {
            (group("cards", ui.say(text!("Preset", "预设")), presets))
            (rows.common([(10, 9), (17, 15), (24, 21)]))
            (rows.row(text!("Start", "起点"), html! {
                (rows.pick(Key::Start, 0).text(text!("Fixed", "固定")))
                (rows.pick(Key::Start, 1).text(text!("Random", "随机")))
                (rows.field(Key::Length, text!("Length", "初始长度")))
            }))
            (rows.row(text!("Chasing your tail", "紧跟蛇尾"), html! {
                (rows.pick(Key::Tail, 0).text(text!("Safe", "允许")))
                (rows.pick(Key::Tail, 1).text(text!("Deadly", "不允许")))
            }))
            (rows.row(words::SCORE, rows.field(Key::Points, text!("Points a food", "每个食物的分数"))))
        };
        let name = words::play(&solo, ui.cx);
        let play = ui.open(Route::play(solo)).primary(icons::PLAY, name);
        ui.page("rules", ui.say(text!("Options", "游戏选项")), body, Some(play))
    }

    fn update(&mut self, change: RuleChange, typed: &str, cx: &mut Context) -> Outcome {
        let roll = cx.roll();
        cx.storage.settings.solo = change.apply(&cx.storage.settings.solo, typed, roll)?;
        cx.storage.save_settings();
        Ok(Next::Stay)
    }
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
        Preset::Tall => text!("Made for a phone held upright.", "为竖屏手机量身打造。"),
        Preset::Arcade => text!(
            "A random start, 10 points a food. Restarts by itself.",
            "随机起点，每个食物 10 分，结束后自动重开。"
        ),
    }
}
