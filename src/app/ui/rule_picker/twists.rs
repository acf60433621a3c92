//! The picker's twists: an example, some ready-made mixes, and a row for each group.

use maud::{Markup, html};

use super::{Pick, RuleRows};
use crate::app::setup::{RuleChange, names, offered_twists};
use crate::app::ui::{icons, words};
use crate::engine::options::Key;
use crate::engine::text;
use crate::engine::twists::{Group, MIXES, TwistSet};

pub fn section<A: From<Pick>>(rows: &RuleRows<A>) -> Markup {
    let ui = rows.ui;
    let is_solo = rows.options.get(Key::Players) == Some(1);
    let offered = offered_twists(&rows.options);
    let withheld = TwistSet::from_bits(!offered.bits());
    let mixes = MIXES.iter().filter(|mix| mix.twists().bits() & withheld.bits() == 0);
    html! {
        h2 { (ui.say(words::TWISTS)) }
        div.twist-picker {
            div.box.snug role="status" { (rows.picker.example.view(0, ui.lang)) }
            div.strip.mixes role="group" aria-label=(ui.say(text!("Mixes", "推荐搭配"))) {
                (rows.pick(Key::Twists, 0).button(icons::NO_TWIST, text!("None", "无")))
                (rows.change(RuleChange::Surprise).button(icons::DICE, text!("Surprise", "随机")))
                @for mix in mixes { (rows.pick(Key::Twists, mix.twists().bits()).text(mix.title)) }
            }
            @for group in Group::ALL { (row(rows, group, offered)) }
        }
        @if !is_solo {
            @let text = match offered == TwistSet::ALL.for_versus() {
                true => text!("For one player only: {0}", "只能单人玩：{0}"),
                false => text!("Not in this kind of match: {0}", "这种赛制不能用：{0}"),
            };
            p.soft { (ui.fill(text, &[&names::twists(withheld, ui.lang)])) }
        }
    }
}

/// A twist that cannot join those chosen is crossed out, and says why when it is pressed.
fn row<A: From<Pick>>(rows: &RuleRows<A>, group: Group, offered: TwistSet) -> Markup {
    let chosen = TwistSet::from_bits(rows.options.get(Key::Twists).unwrap_or(0));
    let name = rows.ui.say(group.title());
    html! {
        div.twists role="group" aria-label=(name) {
            small aria-hidden="true" { (name) }
            @for (id, spec) in offered.specs().filter(|(_, spec)| spec.group == group) {
                @let class = if chosen.clash_with(spec).is_some() { "clashes" } else { "" };
                @let toggle = rows.change(RuleChange::Toggle(spec)).pressed(chosen.has(id));
                (toggle.class(class).tile(spec.icon, spec.title))
            }
        }
    }
}
