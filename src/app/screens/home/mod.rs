//! The start page: one big button, over a board that plays itself.

use std::convert::Infallible;

use maud::{Markup, html};

use crate::app::game_loop::Demo;
use crate::app::render::Scene;
use crate::app::screen::{Outcome, Screen, Status};
use crate::app::setup::names;
use crate::app::shell::{Context, Next, Route};
use crate::app::storage::Setting;
use crate::app::ui::widgets::{icon, unseen};
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Lang, Text, text};
use crate::pilot::Skill;

const NAME: Text = text!("Snake", "贪吃蛇");

pub struct Home {
    demo: Demo,
}

impl Home {
    pub fn new(cx: &mut Context) -> Self {
        Self { demo: Demo::new(&cx.solo().rules, cx) }
    }
}

impl Screen for Home {
    type Action = Infallible;

    fn view(&self, ui: &Ui<Infallible>) -> Markup {
        let (cx, lang, solo) = (ui.cx, ui.lang, ui.cx.solo());
        let mut piloted = solo.clone();
        piloted.drivers[0] = Some(Skill::Best);
        let chosen = html! {
            (icon(icons::SLIDERS))
            span {
                b { (unseen(ui.say(text!("Options:", "游戏选项：")))) (names::title(&solo.rules, None, lang)) }
                " " small { (names::details(&solo.rules, lang)) }
            }
            @if let Some(best) = cx.storage.best(&solo.rules, None) {
                (icon(icons::CUP)) (unseen(ui.say(words::BEST))) b { (best) }
            }
        };
        let (tag, other_language) =
            if lang == Lang::En { ("zh-CN", "中文") } else { ("en", "English") };
        html! {
            div #home {
                div.stage { div #canvas aria-hidden="true" {} }
                div.menu {
                    h1 tabindex="-1" data-focus="home" { (logo()) (ui.say(NAME)) }
                    (ui.open(Route::play(solo.clone())).class("play").primary(icons::PLAY, words::play(&solo, cx)))
                    (ui.open(Route::Options).class("chosen").around(chosen))
                    div.modes {
                        (ui.open(Route::Daily).tile(icons::CALENDAR, words::DAILY))
                        (ui.open(Route::Levels).tile(icons::FLAG, words::LEVELS))
                        (ui.open(Route::Versus).tile(icons::PEOPLE, words::VERSUS))
                        (ui.open(Route::play(piloted)).tile(icons::ROBOT, words::AUTOPILOT))
                        (ui.open(Route::Records).tile(icons::CUP, words::RECORDS))
                        (ui.open(Route::Import).tile(icons::FOLDER, words::IMPORT))
                    }
                }
                div.corner {
                    button data-do=(ui.set(Setting::Lang, Some((lang == Lang::En).into()))) lang=(tag) { (other_language) }
                    (ui.open(Route::Settings).icon_button(icons::GEAR, words::SETTINGS))
                }
            }
        }
    }

    fn update(&mut self, action: Infallible, _: &str, _: &mut Context) -> Outcome {
        match action {}
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.animates() {
            self.demo.frame(cx);
        }
        None
    }

    fn scene(&self, cx: &Context) -> Option<Scene<'_>> {
        Some(self.demo.scene(cx))
    }

    fn status(&self, cx: &Context) -> Option<Status<'_>> {
        let (run, best) = (self.demo.run(), cx.storage.best(self.demo.rules(), None));
        Some(Status {
            game: run.game(),
            replay: run.replay(),
            phase: "menu",
            best: best.unwrap_or(0),
        })
    }

    fn refresh(&mut self, cx: &mut Context) {
        if *self.demo.rules() != cx.solo().rules {
            *self = Self::new(cx);
        }
    }
}

/// The start page as it shows before the game has loaded, in both languages.
pub fn splash() -> String {
    let both =
        |text: Text| html! { span.en { (text.get(Lang::En)) } span.zh { (text.get(Lang::Zh)) } };
    let page = html! {
        div #home {
            div.stage {}
            div.menu {
                h1 { (logo()) (both(NAME)) }
                button.primary.play { (icon(icons::PLAY)) (both(words::PLAY)) }
                div.chosen {}
                div.modes {}
            }
        }
    };
    page.into_string()
}

fn logo() -> Markup {
    html! {
        svg.logo viewBox="0 0 60 40" aria-hidden="true" {
            path d="M6 30c12 6 4-20 16-20s6 20 16 20c7 0 6-14 11-17" {}
            circle cx="50" cy="11" r="8" {}
            circle cx="52" cy="9" r="4" {}
            circle cx="53" cy="9" r="2" {}
        }
    }
}
