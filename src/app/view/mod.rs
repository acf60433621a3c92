//! Each screen as HTML. A view is made afresh from the state, and changes nothing.

mod board;
mod daily;
mod editor;
mod home;
mod html;
mod icons;
mod levels;
mod map;
mod panels;
mod play;
mod records;
mod rules;
mod settings;
mod transfer;
mod versus;
mod viewer;
mod words;

pub use home::splash;
pub use html::View;
pub use records::RECORDS_A_PAGE;

use super::App;
use super::screen::{Action, Menu, Message, Screen};
use super::storage::{THEMES, Trouble};
use crate::engine::{Text, text};

impl App {
    pub(super) fn render(&self) -> View {
        let (cx, mut view) = (&self.cx, View::new(self.cx.lang()));
        let look = match self.scene() {
            Some(scene) => scene.look,
            None => cx.look(cx.solo().rules.preset),
        };
        view.theme = THEMES.iter().find(|(_, theme)| *theme == look.theme).map_or("", |it| it.0);
        view.can_go_back = self.screens.len() > 1;

        let page = &mut view;
        message(
            page,
            Message::Warning,
            self.warning.map(|trouble| warning(trouble).get(cx.lang())),
        );
        match self.screen() {
            Screen::Home(demo) => home::show(page, demo.run.game().rules(), cx),
            Screen::Menu(Menu::Rules) => rules::show(page, cx),
            Screen::Menu(Menu::Versus) => versus::show(page, cx),
            Screen::Menu(Menu::Levels) => levels::show(page, cx),
            Screen::Menu(Menu::Daily(day)) => daily::show(page, *day, cx),
            Screen::Menu(Menu::Records(count)) => records::list(page, *count, cx),
            Screen::Menu(Menu::Import) => transfer::import(page),
            Screen::Menu(Menu::Settings) => settings::show(page, look, cx),
            Screen::Menu(Menu::Keys(waiting)) => settings::keys(page, *waiting, cx),
            Screen::Record(plan) => records::one(page, &plan.rules, plan.day, cx),
            Screen::Share(share) => transfer::share(page, share, cx),
            Screen::Confirm(question) => transfer::confirm(page, question),
            Screen::Editor(editor) => editor::show(page, editor),
            Screen::Loading(loading) => viewer::loading(page, loading.percent()),
            Screen::Play(play) => play::show(page, play, cx),
            Screen::Viewer(viewer) => viewer::show(page, viewer, cx),
        }
        message(page, Message::Notice, cx.notice.as_ref().map(|notice| notice.get(cx.lang())));
        view
    }
}

/// Its frame is always there, since screen readers announce only what changes inside one.
fn message(view: &mut View, kind: Message, words: Option<&str>) {
    let id = if kind == Message::Warning { "warning" } else { "notice" };
    view.put("<div id='{0}' role='alert'>", &[&id]);
    if let Some(words) = words {
        view.put("<p>{0}</p>", &[&words]).icon_button(
            Action::Dismiss(kind),
            icons::CLOSE,
            words::CLOSE,
        );
    }
    view.end();
}

fn warning(trouble: Trouble) -> Text {
    match trouble {
        Trouble::Blocked => text!(
            "The game cannot save: this browser blocks storage.",
            "无法保存：浏览器禁用了本地存储。"
        ),
        Trouble::Full => text!(
            "The game cannot save: storage is full. Back up under Records.",
            "无法保存：存储空间已满。请在“记录”中备份。"
        ),
        Trouble::DroppedReplays => text!(
            "Storage is full, so old replays were removed. Your records are safe.",
            "存储空间已满，已清理旧回放，成绩不受影响。"
        ),
        Trouble::SetAside => text!(
            "A saved entry was damaged and has been set aside. The rest are safe.",
            "有一条存档已损坏，已单独留存，其余不受影响。"
        ),
    }
}
