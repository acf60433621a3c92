//! The built-in levels, and the player's own.

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{Setup, names};
use crate::app::shell::{Context, Deletion, EditorStart, Next, Route};
use crate::app::ui::map::map;
use crate::app::ui::widgets::{group, stars};
use crate::app::ui::{Ui, icons, words};
use crate::engine::level::BUILT_IN;
use crate::engine::{Lang, Level, text};

pub struct Levels;

pub enum Action {
    PlayBuiltIn(usize),
    PlayOwn(Box<Level>),
}

impl Screen for Levels {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let body = html! { (built_in(ui)) (own(ui)) };
        ui.page("levels", ui.say(words::LEVELS), body, None)
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        Ok(Next::Open(Route::play(match action {
            Action::PlayBuiltIn(index) => Setup::built_in(index),
            Action::PlayOwn(level) => cx.own_level(&level)?,
        })))
    }
}

fn built_in(ui: &Ui<Action>) -> Markup {
    let levels: Vec<Level> = BUILT_IN.iter().map(|built_in| built_in.level()).collect();
    let won: Vec<usize> = levels.iter().map(|level| stars_won(level, ui.cx)).collect();
    let (complete, earned) = (won.iter().filter(|&&n| n > 0).count(), won.iter().sum::<usize>());
    let progress = text!("{0} of {1} complete · ★ {2} of {3}", "已通过 {0}/{1} 关 · ★ {2}/{3}");
    let next = won.iter().position(|&stars| stars == 0);
    html! {
        p.soft { (ui.fill(progress, &[&complete, &levels.len(), &earned, &(3 * levels.len())])) }
        div.thumbnails {
            @for (index, level) in levels.iter().enumerate() {
                @let control = ui.on(Action::PlayBuiltIn(index));
                @let control = if Some(index) == next { control.main().class("next") } else { control };
                @let title = format!("{}. {}", index + 1, level.title(ui.lang));
                (control.around(thumbnail(level, &title, won[index], ui.lang)))
            }
        }
    }
}

fn own(ui: &Ui<Action>) -> Markup {
    let ways_in = html! {
        (ui.open(Route::Editor(EditorStart::Blank)).button(icons::PLUS, text!("New level", "新建关卡")))
        (ui.open(Route::Import).button(icons::FOLDER, words::IMPORT))
    };
    html! {
        (group("row", ui.say(text!("Your levels", "我的关卡")), ways_in))
        div.thumbnails {
            @for (draft, number) in ui.cx.storage.drafts() {
                @let title = names::level_title(draft.level.title(ui.lang), ui.lang);
                @let title = number.map_or(title.to_owned(), |number| format!("{title} ({number})"));
                @let picture = thumbnail(&draft.level, &title, stars_won(&draft.level, ui.cx), ui.lang);
                div {
                    (ui.on(Action::PlayOwn(draft.level.clone().into())).around(picture))
                    (ui.open(Route::Editor(EditorStart::Draft(draft.key()))).icon_button(icons::PENCIL, words::EDIT))
                    (ui.open(Route::Confirm(Deletion::Draft(draft.key()))).icon_button(icons::BIN, words::DELETE))
                }
            }
        }
    }
}

fn stars_won(level: &Level, cx: &Context) -> usize {
    let setup = Setup::level(level.clone()).ok();
    let steps = setup.and_then(|setup| cx.storage.record(&setup.rules, None)?.fewest_steps());
    steps.map_or(0, |steps| level.stars_for(steps))
}

fn thumbnail(level: &Level, title: &str, won: usize, lang: Lang) -> Markup {
    html! {
        (map(level, html! {}))
        span { (title) }
        (stars(won, lang))
    }
}
