//! Sending something out of the game: a replay, a level, a daily result or a backup.

mod parcel;
mod view;

use maud::Markup;

use crate::app::achievements::{self, Stat};
use crate::app::game_loop::{FRAME_EFFORT, Recorded, Source};
use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::{Context, Effect, Next, Shareable};
use crate::app::ui::Ui;
use crate::engine::{Game, Text, text};
use parcel::Parcel;

/// A web view ignores a download without a sign, so there is no knowing whether it worked.
const MAY_NOT_SAVE: Text = text!(
    "Look for the file in your downloads. If it is not there, copy the text and paste it somewhere safe.",
    "请到下载列表中查看文件。如果没有，请复制文字，再粘贴到别处保存。"
);

pub struct Share {
    shareable: Shareable,
    /// Plays a run through to learn its result, which takes a very long one some frames.
    scout: Option<Recorded>,
    parcel: Parcel,
    shows_long_texts: bool,
    shows_iframe: bool,
}

pub enum Action {
    /// By its index among the parcel's texts.
    Copy(usize),
    CopyIframe,
    Send,
    Download,
    Name,
    ShowLongTexts,
    ToggleIframe,
}

impl Share {
    pub fn new(shareable: Shareable, cx: &mut Context) -> Self {
        let mut scout = match &shareable {
            Shareable::Run(replay, _) => Some(Recorded::new(replay.clone())),
            Shareable::Day(_) | Shareable::Level(_) | Shareable::Backup => None,
        };
        let parcel = Parcel::new(&shareable, scout.as_mut().and_then(seek_end), cx);
        Self { shareable, scout, parcel, shows_long_texts: false, shows_iframe: false }
    }

    fn repack(&mut self, cx: &mut Context) {
        self.parcel = Parcel::new(&self.shareable, self.scout.as_mut().and_then(seek_end), cx);
    }

    /// Whether the message still lacks the run's result. One that is too long to send need not wait.
    fn is_preparing(&self) -> bool {
        self.is_scouting() && !self.parcel.is_too_long_to_send()
    }

    fn is_scouting(&self) -> bool {
        self.scout.as_ref().is_some_and(|scout| !scout.is_at_end())
    }

    fn send_out(&self, effect: Effect, cx: &mut Context) {
        if !matches!(self.shareable, Shareable::Backup) {
            achievements::note(&mut cx.storage, Stat::Shared);
        }
        cx.effects.push(effect);
    }
}

/// Does a frame's work towards the end of a run, and gives its game once it is there.
fn seek_end(scout: &mut Recorded) -> Option<&Game> {
    scout.run_to(u32::MAX, FRAME_EFFORT);
    scout.is_at_end().then(|| scout.game())
}

impl Screen for Share {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        view::page(ui, self)
    }

    fn update(&mut self, action: Action, typed: &str, cx: &mut Context) -> ActionResult {
        let Parcel { texts, file_name, iframe, .. } = &self.parcel;
        match action {
            Action::Copy(index) => self.send_out(Effect::Copy(texts[index].1.clone()), cx),
            Action::CopyIframe => {
                self.send_out(Effect::Copy(iframe.clone().unwrap_or_default()), cx)
            }
            Action::Send => self.send_out(Effect::Share(texts[0].1.clone()), cx),
            Action::Download => {
                let text = texts[texts.len() - 1].1.clone();
                self.send_out(Effect::Download { name: file_name, text }, cx);
                cx.tell(MAY_NOT_SAVE);
            }
            Action::Name => {
                cx.storage.settings.set_name(typed);
                cx.storage.save_settings();
                self.repack(cx);
            }
            Action::ShowLongTexts => self.shows_long_texts = true,
            Action::ToggleIframe => self.shows_iframe = !self.shows_iframe,
        }
        Ok(Next::Stay)
    }

    fn needs_frames(&self, _: &Context) -> bool {
        self.is_scouting()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        seek_end(self.scout.as_mut().filter(|scout| !scout.is_at_end())?)?;
        self.repack(cx);
        Some(Next::Stay)
    }
}
