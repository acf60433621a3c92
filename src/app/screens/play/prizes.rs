//! What a run has just earned, as its result shows it.

use maud::{Markup, html};

use super::{Action, Play};
use crate::app::achievements::Achievement;
use crate::app::render::Scene;
use crate::app::shell::{Context, Route, Shelf};
use crate::app::ui::{Ui, rewards};
use crate::engine::text;

/// More would push the board off a small screen. The last row then counts the rest.
const MOST_ROWS: usize = 2;

fn shown(play: &Play) -> &[&'static Achievement] {
    &play.earned[..play.earned.len().min(MOST_ROWS)]
}

pub fn previews<'a>(play: &'a Play, cx: &Context) -> Vec<Scene<'a>> {
    let Some(catwalk) = &play.catwalk else { return Vec::new() };
    shown(play).iter().map(|achievement| catwalk.scene(achievement.reward, cx)).collect()
}

pub fn rows(ui: &Ui<Action>, play: &Play) -> Markup {
    let more = play.earned.len() - shown(play).len();
    html! {
        @for (index, achievement) in shown(play).iter().enumerate() { (row(ui, achievement, index)) }
        @if more > 0 {
            p.soft { (ui.fill(text!("More achievements in your collection: {0}", "还达成了 {0} 个成就，去图鉴看看吧。"), &[&more])) }
        }
    }
}

fn row(ui: &Ui<Action>, achievement: &Achievement, index: usize) -> Markup {
    let (control, prize) = match achievement.reward {
        Some(reward) => (ui.on(Action::Wear(reward)).pressed(ui.cx.wears(reward)), reward.title()),
        None => (ui.open(Route::Collection(Shelf::Achievements)), achievement.name),
    };
    control.class("card earned").around(html! {
        (rewards::picture(achievement.reward, index))
        span {
            b { (ui.fill(text!("Unlocked: {0}", "解锁「{0}」"), &[&ui.say(prize)])) } " "
            small { (ui.say(achievement.goal)) }
        }
        @if let Some(reward) = achievement.reward {
            " " (ui.say(rewards::use_label(reward, ui.cx)))
        }
    })
}
