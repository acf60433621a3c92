//! Whatever is pasted or opened: a replay, a level, a backup, or a link to a game.

use super::address;
use super::context::Context;
use super::editor::Editor;
use super::library::Backup;
use super::notice::Notice;
use super::plan::Plan;
use super::screen::{Menu, Next, Question, Screen};
use super::view::RECORDS_A_PAGE;
use super::viewer::Viewer;
use crate::engine::code::{Code, CodeError};
use crate::engine::{Level, Replay, text};

/// Room for the longest replay, wrapped over lines, and for a backup of a full store.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

pub fn follow(bytes: &[u8], cx: &mut Context) -> Result<Next, Notice> {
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
    let flaw = match Code::find(&text) {
        Ok(code) if code.kind == Replay::KIND => {
            return Ok(Viewer::open(Replay::from_code(&code)?, cx));
        }
        Ok(code) if code.kind == Level::KIND => {
            return Plan::level(Level::from_code(&code)?).map(Next::Start);
        }
        Ok(_) => return restore(Box::new(Backup::read(&text)), cx),
        Err(flaw) => flaw,
    };
    if flaw == CodeError::Missing
        && let Some((_, query)) = text.split_once('?')
        && let query = query.split_once(' ').map_or(query, |(query, _words_after)| query)
        && let next @ Next::Start(_) = address::follow(query, cx)?
    {
        return Ok(next);
    }
    // A level may be named SNK, but no message reads as a level for a whole line.
    let blank_lines = bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let is_level = level_error.line > 1 + blank_lines
        || (flaw == CodeError::Missing && bytes.contains(&b'\n'));
    Err(if is_level { Notice::new(&|lang| level_error.message(lang)) } else { flaw.into() })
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
    cx.library.restore(backup);
    cx.tell(text!("The backup has been restored.", "备份已恢复。"));
    Next::Open(Screen::Menu(Menu::Records(RECORDS_A_PAGE)))
}
