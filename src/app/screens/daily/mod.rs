//! The daily game: one day's twists and medals, over a calendar of the rest.

mod calendar;

use maud::{Markup, html};

use crate::app::render::Scene;
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{Date, Setup};
use crate::app::shell::{Context, Next, Route, Shareable};
use crate::app::ui::widgets::{figure, streak};
use crate::app::ui::{Example, Ui, icons, medals, words};
use crate::engine::{Text, text};

const SAME_FOR_ALL: Text =
    text!("The same twists and food for everyone.", "今天所有人的玩法和食物都一样，来比一比。");

pub struct Daily {
    day: Date,
    /// Whether it moves on to the next day at midnight.
    follows_today: bool,
    examples: Vec<Example>,
}

pub enum Action {
    Choose(Date),
    Play,
}

impl Daily {
    pub fn new(day: Date, cx: &mut Context) -> Self {
        let examples = Example::of_each(Setup::daily(day).rules.twists, cx);
        Self { day, follows_today: day == cx.today(), examples }
    }

    fn card(&self, ui: &Ui<Action>) -> Markup {
        let (day, best) = (self.day, ui.cx.daily_best(self.day));
        let is_today = day == ui.cx.today();
        html! {
            div.day.box {
                div.line {
                    h2 { @if is_today { (ui.say(text!("Today", "今天"))) " · " } (day) }
                    (streak(ui.cx.streak(), ui.lang))
                }
                p.soft { (ui.say(if is_today { SAME_FOR_ALL } else { words::NOT_TODAY })) }
                @for (index, example) in self.examples.iter().enumerate() {
                    (example.view(index, ui.lang))
                }
                (medals::marks(day, best.unwrap_or(0), ui.lang))
                @if let Some(best) = best {
                    p.row {
                        @let record = ui.open(Route::Record(Setup::daily(day).into()));
                        (record.around(figure(icons::CUP, ui.say(words::BEST), &best)))
                        (ui.open(Route::Share(Shareable::Day(day))).button(icons::SHARE, words::SHARE))
                    }
                }
            }
        }
    }
}

impl Screen for Daily {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let body = html! { (self.card(ui)) (calendar::month(ui, self.day)) };
        let name = words::play(&Setup::daily(self.day), ui.cx);
        let play = ui.on(Action::Play).primary(icons::PLAY, name);
        ui.page("daily", ui.say(words::DAILY), body, Some(play))
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        self.refresh(cx);
        match action {
            Action::Choose(day) => *self = Self::new(day.min(cx.today()), cx),
            Action::Play => return Ok(Next::Open(Route::play(Setup::daily(self.day)))),
        }
        Ok(Next::Stay)
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.examples.iter_mut().for_each(|example| example.demo.frame(cx));
        None
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        self.examples.iter().map(|example| example.demo.scene(cx)).collect()
    }

    fn refresh(&mut self, cx: &mut Context) {
        if self.follows_today && self.day != cx.today() {
            *self = Self::new(cx.today(), cx);
        }
    }
}
