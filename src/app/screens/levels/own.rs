//! The levels that the player has made, and those that came by link.

use maud::{Markup, html};

use super::Action;
use crate::app::setup::{Setup, names};
use crate::app::shell::{Context, Deletion, EditorStart, Route};
use crate::app::storage::{Gift, Received};
use crate::app::ui::widgets::{preview, stars};
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Level, text};

/// In the order of their pictures.
pub fn levels(cx: &Context) -> Vec<&Level> {
    let made = cx.storage.drafts().into_iter().map(|(draft, _)| &draft.level);
    made.chain(received(cx).into_iter().map(|(_, level)| level)).collect()
}

fn received(cx: &Context) -> Vec<(&Received, &Level)> {
    let levels = cx.storage.received().into_iter().filter(|it| matches!(it.gift, Gift::Level(_)));
    levels.filter_map(|it| Some((it, it.gift.rules().level.as_deref()?))).collect()
}

/// The body and the footer.
pub fn view(ui: &Ui<Action>) -> [Markup; 2] {
    let (drafts, received) = (ui.cx.storage.drafts(), received(ui.cx));
    let invitation = text!(
        "Draw a level of your own, and send it to a friend as a link. Levels that you are sent wait here too.",
        "画一个自己的关卡，发个链接就能让朋友来闯。别人发来的关卡也会收在这里。"
    );
    let edit = |start, name: &str| {
        ui.open(Route::Editor(start)).icon_button_for(icons::PENCIL, words::EDIT, name)
    };
    let name_of = |level: &Level| names::level_title(level.title(ui.lang), ui.lang).to_string();
    let body = html! {
        @if drafts.is_empty() { p.box { (ui.say(invitation)) } }
        div.thumbnails {
            @for (index, &(draft, copy)) in drafts.iter().enumerate() {
                div {
                    @let play = ui.on(Action::PlayOwn(draft.level.clone().into()));
                    (play.around(thumbnail(ui, &draft.level, copy, index)))
                    (edit(EditorStart::Draft(draft.key()), &name_of(&draft.level)))
                    @let delete = ui.open(Route::Confirm(Deletion::Draft(draft.key())));
                    (delete.icon_button_for(icons::BIN, words::DELETE, &name_of(&draft.level)))
                }
            }
        }
        @if !received.is_empty() { h2.box { (ui.say(text!("Sent to you", "收到的关卡"))) } }
        div.thumbnails {
            @for (index, &(gift, level)) in (drafts.len()..).zip(&received) {
                div {
                    (ui.on(Action::Open(gift.clone().into())).around(html! {
                        (thumbnail(ui, level, None, index))
                        @if !gift.by.is_empty() { " " small { (ui.say(words::FROM)) bdi { (gift.by) } } }
                    }))
                    (edit(EditorStart::CopyOf(level.clone().into()), &name_of(level)))
                    // The link still opens it, so there is no need to ask.
                    (ui.on(Action::Forget(gift.key())).icon_button_for(icons::BIN, words::DELETE, &name_of(level)))
                }
            }
        }
    };
    let footer = html! {
        (ui.open(Route::Import).tile(icons::FOLDER, words::IMPORT))
        (ui.open(Route::Editor(EditorStart::BlankPuzzle)).tile(icons::BULB, text!("New puzzle", "新建谜题")))
        (ui.open(Route::Editor(EditorStart::Blank)).primary(icons::PLUS, text!("New level", "新建关卡")))
    };
    [body, footer]
}

/// `copy` tells levels of one name apart, and `index` is that of the picture.
fn thumbnail(ui: &Ui<Action>, level: &Level, copy: Option<usize>, index: usize) -> Markup {
    let won = Setup::level(level.clone()).map_or(0, |setup| ui.cx.storage.stars(&setup.rules));
    html! {
        (preview(index))
        span {
            bdi { (names::level_title(level.title(ui.lang), ui.lang)) }
            @if let Some(number) = copy { " (" (number) ")" }
        }
        " " (stars(won, ui.lang))
    }
}
