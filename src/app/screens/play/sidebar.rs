//! What stands beside the board on a wide screen: the rules in play, and the splits.

use maud::{Markup, html};

use super::{Action, Play};
use crate::app::setup::names;
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, verdict};
use crate::engine::{MILESTONES, text};

/// More twists than this are named without being explained.
const MOST_EXPLAINED: usize = 5;

pub fn sidebar(ui: &Ui<Action>, play: &Play) -> Markup {
    let (rules, lang) = (&play.setup.rules, ui.lang);
    html! {
        div.sidebar.box #sidebar {
            div {
                h2 { (names::title(rules, play.setup.day, lang)) }
                p.soft { (names::details(rules, lang)) }
            }
            @if rules.twists.specs().count() <= MOST_EXPLAINED {
                @for (_, spec) in rules.twists.specs() {
                    p.twist { (icon(spec.icon)) (ui.say(spec.blurb)) }
                }
            }
            @if play.counts() && rules.goal().is_none() { (splits(ui, play)) }
        }
    }
}

fn splits(ui: &Ui<Action>, play: &Play) -> Markup {
    let time = |ms: Option<u64>| ms.map_or_else(|| "–".to_owned(), verdict::time);
    html! {
        table {
            tr {
                @for name in [text!("Foods", "吃到"), text!("This run", "本局"), text!("Best time", "最快")] {
                    th { (ui.say(name)) }
                }
            }
            @for (index, foods) in MILESTONES.into_iter().enumerate() {
                tr {
                    td { (foods) }
                    td { b { (time(play.game().splits()[index])) } }
                    td { (time(play.times_to_beat[index])) }
                }
            }
        }
    }
}
