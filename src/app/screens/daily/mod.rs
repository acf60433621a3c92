//! The daily game: one day's rules, over a calendar of the rest.

mod calendar;

use maud::{Markup, html};

use crate::app::screen::{Outcome, Screen};
use crate::app::setup::{Date, Setup};
use crate::app::shell::{Context, Next, Route, Shareable};
use crate::app::ui::widgets::{figure, icon};
use crate::app::ui::{Ui, icons, words};
use crate::engine::text;

#[derive(Default)]
pub struct Daily {
    /// Nothing for today, whichever day that has become.
    chosen: Option<Date>,
}

pub enum Action {
    Choose(Date),
    Play,
}

impl Daily {
    fn day(&self, cx: &Context) -> Date {
        self.chosen.unwrap_or(cx.today())
    }
}

impl Screen for Daily {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let day = self.day(ui.cx);
        let setup = Setup::daily(day);
        let body = html! {
            div.day {
                h2 { (day) }
                p.soft { (ui.say(text!("The same rules and the same food for everyone.", "所有人的规则和食物都一样。"))) }
                @for (_, spec) in setup.rules.twists.specs() {
                    p.twist { (icon(spec.icon)) span { b { (ui.say(spec.title)) } " " (ui.say(spec.blurb)) } }
                }
                p.row {
                    (icon(icons::CALENDAR)) b { (ui.fill(text!("Streak: {0}", "连续 {0} 天"), &[&ui.cx.streak()])) }
                    @if let Some(best) = ui.cx.daily_best(day) {
                        (ui.open(Route::Record(setup.clone().into())).around(figure(icons::CUP, ui.say(words::BEST), &best)))
                        (ui.open(Route::Share(Shareable::Day(day))).button(icons::SHARE, words::SHARE))
                    }
                }
            }
            (calendar::month(ui, day))
        };
        let play = ui.on(Action::Play).primary(icons::PLAY, words::PLAY);
        ui.page("daily", ui.say(words::DAILY), body, Some(play))
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> Outcome {
        match action {
            Action::Choose(day) => self.chosen = Some(day).filter(|&day| day < cx.today()),
            Action::Play => return Ok(Next::Open(Route::play(Setup::daily(self.day(cx))))),
        }
        Ok(Next::Stay)
    }
}
