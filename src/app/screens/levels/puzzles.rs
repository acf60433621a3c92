//! The puzzles, each with its fewest steps.

use maud::{Markup, html};

use super::{Action, way_on};
use crate::app::setup::journey::{LevelId, Series};
use crate::app::ui::Ui;
use crate::app::ui::widgets::{preview, stars};
use crate::engine::text;

/// The body and the footer.
pub fn view(ui: &Ui<Action>) -> [Markup; 2] {
    let next = ui.cx.storage.level_to_play(Series::Puzzles);
    let lead = text!(
        "No clock, and any step can be undone. Find the fewest steps for ★★★.",
        "不限时间，走错随时撤销。用最少的步数解开，就能得 ★★★"
    );
    let body = html! {
        p.box { (ui.say(lead)) }
        div.thumbnails {
            @for (index, id) in Series::Puzzles.levels().enumerate() {
                @let control = ui.on(Action::Play(id)).class(if next == Some(id) { "next" } else { "" });
                (control.around(html! {
                    (preview(index))
                    span { (id.number()) ". " (id.level().title(ui.lang)) } " "
                    (stars(ui.cx.storage.stars(id.rules()), ui.lang)) " "
                    small { (steps(ui, id)) }
                }))
            }
        }
    };
    [body, way_on(ui, Series::Puzzles)]
}

/// The fewest that there can be, and the player's own if those were more.
fn steps(ui: &Ui<Action>, id: LevelId) -> String {
    let [fewest, _] = id.level().stars.unwrap_or_default();
    match ui.cx.storage.fewest_steps(id.rules()).filter(|&own| own > fewest) {
        Some(own) => {
            ui.fill(text!("Fewest {0}, yours {1}", "最少 {0} 步，你 {1} 步"), &[&fewest, &own])
        }
        None => ui.fill(text!("Fewest {0}", "最少 {0} 步"), &[&fewest]),
    }
}
