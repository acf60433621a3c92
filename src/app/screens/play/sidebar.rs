//! What stands beside the board on a wide screen: the rules in play, and the splits.

use maud::{Markup, html};

use super::{Action, Play, legend, level, speedrun};
use crate::app::setup::names;
use crate::app::ui::Ui;
use crate::app::ui::widgets::icon;

/// More twists than this are named without being explained.
const MOST_EXPLAINED: usize = 5;

pub fn sidebar(ui: &Ui<Action>, play: &Play) -> Markup {
    let (rules, lang) = (&play.setup.rules, ui.lang);
    let has_splits = play.is_live() && (rules.level.is_none() || speedrun::shows_timer(ui, play));
    html! {
        div.sidebar.box #sidebar {
            div {
                h2 { (names::title(rules, play.setup.day, lang)) }
                p.soft { (names::details(rules, lang)) }
            }
            (level::notes(ui, play))
            @if rules.twists.specs().count() <= MOST_EXPLAINED {
                @for (_, spec) in rules.twists.specs() {
                    p.twist { (icon(spec.icon)) (ui.say(spec.blurb)) }
                }
            }
            (legend::lines(rules, lang))
            @if play.counts() && has_splits {
                (speedrun::splits(ui, play))
            }
        }
    }
}
