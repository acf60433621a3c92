//! The goals and ticks that speedrunners compete at.

use maud::{Markup, html};

use crate::app::setup::RuleChange;
use crate::app::ui::widgets::group;
use crate::app::ui::{Pick, RuleRows, Ui};
use crate::engine::options::Key;
use crate::engine::{MILESTONES, Pace, Rules, text};

/// Those of Google's Snake, so that times can be compared.
const TICKS: [u32; 3] = [180, 135, 89];

pub fn rows(ui: &Ui<Pick>, rows: &RuleRows<Pick>, rules: &Rules) -> Markup {
    let no_goal = ui.on(Pick::Change(RuleChange::Clear(Key::Goal))).pressed(rules.goal().is_none());
    let goals = html! {
        @for goal in MILESTONES {
            @let name = ui.fill(text!("{0} foods", "{0} 个"), &[&goal]);
            (rows.pick(Key::Goal, goal).around(html! { (name) }))
        }
        (no_goal.text(text!("Full board", "填满")))
    };
    let ticks = html! {
        @for tick in TICKS {
            @let name = ui.fill(text!("{0} ms", "{0} 毫秒"), &[&tick]);
            (rows.pick(Key::Tick, tick).around(html! { (name) }))
        }
    };
    html! {
        @if rules.pace == Pace::Live {
            (group("segments", ui.say(text!("Speedrun goal", "竞速目标")), goals))
            (group("segments", ui.say(text!("Speedrun pace", "竞速节奏")), ticks))
        } @else {
            (group("segments", ui.say(text!("Goal", "目标")), goals))
        }
    }
}
