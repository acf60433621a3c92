//! The screens, a folder each. None imports another.

mod arena;
mod collection;
mod confirm;
mod daily;
mod editor;
mod home;
mod import;
mod levels;
mod options;
mod picture;
mod play;
mod records;
mod replay;
mod settings;
mod share;
mod versus;

pub use home::splash;
pub use import::{MAX_IMPORT_BYTES, import};

use super::screen::{AnyScreen, mount};
use super::shell::{Context, Route};

/// The screen that a route leads to, unless what it would show is no longer there.
pub fn open(route: Route, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    Some(match route {
        Route::Home => mount(home::Home::new(cx)),
        Route::Options => mount(options::OptionsMenu::new(cx)),
        Route::Versus => mount(versus::Versus::new(cx)),
        Route::Arena => mount(arena::ArenaMenu),
        Route::NewMatch(setup) => mount(confirm::NewMatch(*setup)),
        Route::Daily => mount(daily::Daily::new(cx.today(), cx)),
        Route::Levels => mount(levels::Levels::new(cx)),
        Route::Editor(start) => mount(editor::Editor::open(start, cx)?),
        Route::Play(start) => play::open(*start, cx)?,
        Route::Replay(replay) => mount(replay::Viewer::new(replay, cx)),
        Route::Records => mount(records::RecordList::default()),
        Route::Record(setup) => mount(records::RecordPage(*setup)),
        Route::Collection(shelf) => mount(collection::Collection::new(shelf, cx)),
        Route::Settings => mount(settings::SettingsMenu::new(cx)),
        Route::Keys => mount(settings::KeysMenu::default()),
        Route::Share(shareable) => mount(share::Share::new(shareable, cx)),
        Route::Card(replay) => mount(picture::Picture::card(replay, cx)),
        Route::Clip(replay, last_step, seat) => {
            mount(picture::Picture::clip(replay, last_step, seat, cx))
        }
        Route::Import => mount(import::Import),
        Route::Restore(backup) => mount(import::Restore(*backup)),
        Route::Confirm(deletion) => mount(confirm::Confirm(deletion)),
    })
}
