//! The level's stars and seed, and the evidence for them.

use maud::{Markup, html};

use super::super::fields::Number;
use super::super::proof::Finding;
use super::super::upkeep::is_match;
use super::super::{Action, Editor};
use super::{number_field, rules};
use crate::app::ui::{Ui, icons, words};

use crate::engine::{Pace, Text, text};

const HOW_LIVE: Text = text!(
    "Win the level under Try it, and your run sets the stars and the seed, which fixes where food appears.",
    "在试玩中过关，就会按你的成绩定下星级和随机种子。种子决定食物出现的位置。"
);
const HOW_PUZZLE: Text = text!(
    "Solve finds the fewest steps. That or your best win under Try it sets the stars, unless you have typed your own.",
    "点“求解”可找出最少步数。星级按它或你试玩的最好成绩来定；手动填过的星级不会被覆盖。"
);

pub fn panel(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (document, level) = (&editor.document, editor.level());
    let is_puzzle = level.options.pace() == Pace::Turns;
    let offered = document.proof().map(|proof| proof.applied_to(level)).filter(|it| it != level);
    html! {
        div.fields.stars-and-seed {
            @if !is_match(level) {
                (number_field(ui, editor, Number::ThreeStars))
                (number_field(ui, editor, Number::TwoStars))
            }
            (number_field(ui, editor, Number::Seed))
        }
        div.row {
            @if let Some(search) = &document.search {
                (ui.on(Action::StopSolving).button(icons::CLOSE, text!("Stop", "停止")))
                progress max="100" value=(search.percent_done())
                    aria-label=(ui.say(text!("Solving", "求解中"))) {}
            } @else if is_puzzle {
                (ui.on(Action::Solve).button(icons::BULB, text!("Solve", "求解")))
            }
            @if let Some([three, two]) = offered.and_then(|level| level.stars) {
                (ui.on(Action::UseProof).around(html! {
                    (ui.fill(text!("Use {0} and {1}", "改用 {0} 和 {1}"), &[&three, &two]))
                }))
            }
        }
        @if !is_match(level) { p.soft { (ui.say(if is_puzzle { HOW_PUZZLE } else { HOW_LIVE })) } }
    }
}

/// How the level has been won, and what that says of its stars.
pub fn finding(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (document, level) = (&editor.document, editor.level());
    if is_match(level) {
        return rules::goal(ui, editor);
    }
    let finding = document.finding();
    let steps = finding.and_then(Finding::steps);
    let text = match finding {
        _ if document.search.is_some() => {
            text!("Looking for the fewest steps…", "正在寻找最少步数……")
        }
        Some(Finding::Won(_)) => text!("Won in {0}.", "已用 {0}过关。"),
        Some(Finding::Fewest(_)) => text!("The shortest win takes {0}.", "最少 {0}就能过关。"),
        Some(Finding::Impossible) => text!("There is no way to win.", "这一关无解。"),
        Some(Finding::GaveUp) => {
            text!("The solver gave up: there are too many ways to go.", "走法太多，没能算出结果。")
        }
        None if level.stars.is_none() => {
            text!("No stars are set, so any win earns three.", "还没定星级，过关就得三星。")
        }
        None => text!("Win the level to check these stars.", "过关一次，才能验证这些星级。"),
    };
    let doubt = match (finding, steps.map(|steps| level.stars_for(steps))) {
        (Some(Finding::Fewest(_)), Some(..3)) => {
            Some(text!("Nobody can earn three stars.", "三星无法达成。"))
        }
        (_, Some(..3)) => Some(text!("That does not earn three stars.", "还不够三星。")),
        _ => None,
    };
    html! {
        b.danger[finding == Some(Finding::Impossible)] {
            (ui.fill(text, &[&words::steps(steps.unwrap_or(0), ui.lang)]))
        }
        @if let Some(doubt) = doubt { " " span.danger { (ui.say(doubt)) } }
    }
}
