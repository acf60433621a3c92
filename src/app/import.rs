//! Whatever is pasted or opened: a replay, a level, a backup, or a link to a game.

use super::context::Context;
use super::editor::Editor;
use super::notice::Notice;
use super::plan::Plan;
use super::screen::{Menu, Next, Question, Screen};
use super::storage::Backup;
use super::view::RECORDS_A_PAGE;
use super::viewer::Viewer;
use super::{Effect, address};
use crate::engine::code::{Code, CodeError, Kind};
use crate::engine::{Level, Replay, text};

/// Room for the longest replay, wrapped over lines, and for a backup of a full store.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

pub fn open(bytes: &[u8], cx: &mut Context) -> Result<Next, Notice> {
    if bytes.len() > MAX_IMPORT_BYTES {
        let text =
            text!("That is too large to open: the limit is 16 MB.", "内容太大，上限是 16 MB。");
        return Err(text.into());
    }
    let level_error = match Level::parse(bytes) {
        Ok(level) => {
            let mut editor = Editor::copy_of(&level, cx);
            editor.save(cx);
            return Ok(Next::Open(Screen::Editor(editor)));
        }
        Err(error) => error,
    };
    let text = String::from_utf8_lossy(bytes);
    let mut found = Code::find_all(&text).peekable();
    let flaw = if let Some(&Err(flaw)) = found.peek() { flaw } else { CodeError::Missing };
    let mut codes = found.flatten();
    if let Some(code) = codes.next() {
        // A backup holds replays too, and may have lost its first line.
        if !stands_alone(code.kind) || codes.any(|code| !stands_alone(code.kind)) {
            return restore(Box::new(Backup::read(&text)), cx);
        }
        return match code.kind {
            Level::KIND => Plan::level(Level::from_code(&code)?).map(Next::Start),
            _ => Ok(Viewer::open(Replay::from_code(&code)?, cx)),
        };
    }
    if flaw == CodeError::Missing
        && let Some(link) = link_in(&text)
        && let next @ Next::Start(_) = address::open(link, cx)?
    {
        return Ok(next);
    }
    // The text was meant as a level if its first line reads as one, or it has lines and no code.
    let blank_lines = bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let is_level = level_error.line > 1 + blank_lines
        || (flaw == CodeError::Missing && bytes.contains(&b'\n'));
    Err(if is_level { Notice::new(&|lang| level_error.message(lang)) } else { flaw.into() })
}

fn stands_alone(kind: Kind) -> bool {
    kind == Replay::KIND || kind == Level::KIND
}

/// The first link in a message, without the words and punctuation around it.
fn link_in(message: &str) -> Option<&str> {
    let mut words = message.as_bytes().split(|byte| !byte.is_ascii_graphic());
    let link = words.find(|word| word.contains(&b'?') && word.contains(&b'='))?;
    let end = link.iter().rposition(u8::is_ascii_alphanumeric)?;
    str::from_utf8(&link[..=end]).ok()
}

/// A flawed backup changes nothing unless the player asks for what is left of it.
fn restore(backup: Box<Backup>, cx: &mut Context) -> Result<Next, Notice> {
    match backup.flaw {
        None => Ok(restore_anyway(&backup, cx)),
        Some(flaw) if backup.codes.is_empty() => Err(flaw.into()),
        Some(_) => Ok(Next::Open(Screen::Confirm(Question::Restore(backup)))),
    }
}

pub fn restore_anyway(backup: &Backup, cx: &mut Context) -> Next {
    cx.storage.restore(backup);
    cx.effects.push(Effect::Persist);
    cx.tell(match cx.storage.holds_unsaved() {
        false => text!("The backup has been restored.", "备份已恢复。"),
        true => text!(
            "Restored, but not all of it could be saved. Keep the backup.",
            "已恢复，但部分内容无法保存，请保留这份备份。"
        ),
    });
    Next::Open(Screen::Menu(Menu::Records(RECORDS_A_PAGE)))
}
