//! Whatever is pasted or opened: a replay, a level, a backup, or a link to a game.

use super::address;
use super::context::Context;
use super::editor::Editor;
use super::library::Backup;
use super::plan::Plan;
use super::screen::{Menu, Next, Question, Screen};
use super::view::RECORDS_A_PAGE;
use super::viewer::Viewer;
use crate::engine::code::{Code, CodeError};
use crate::engine::{Level, Replay, text};

/// Room for the longest replay, wrapped over lines, and for a backup of a full store.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

pub fn follow(bytes: &[u8], cx: &mut Context) -> Result<Next, String> {
    let lang = cx.lang();
    if bytes.len() > MAX_IMPORT_BYTES {
        let text =
            text!("That is too large to open: the limit is 16 MB.", "内容太大，上限是 16 MB。");
        return Err(text.get(lang).to_owned());
    }
    let level_error = match Level::parse(bytes) {
        Ok(level) => {
            let mut editor = Editor::copy_of(&level, cx);
            editor.save(cx);
            return Ok(Next::open(Screen::Editor(editor)));
        }
        Err(error) => error,
    };
    let text = String::from_utf8_lossy(bytes);
    match Code::find(&text) {
        Ok(code) if code.kind == Replay::KIND && !Backup::is_in(&text) => {
            let replay = Replay::from_code(&code).map_err(|error| error.message(lang))?;
            Ok(Next::open(Screen::Viewer(Viewer::new(replay, cx))))
        }
        Ok(code) if code.kind == Level::KIND => {
            let level = Level::from_code(&code).map_err(|error| error.message(lang))?;
            Plan::new(&level.into_options()).map(Next::start).map_err(|error| error.message(lang))
        }
        Ok(_) => restore(Backup::read(&text), cx),
        Err(CodeError::Missing) => match text.split_once('?').filter(|_| text.contains("://")) {
            Some((_, query)) => {
                match address::follow(query.split_whitespace().next().unwrap_or_default(), cx)? {
                    Next::Stay => Err(CodeError::Missing.message(lang)),
                    next => Ok(next),
                }
            }
            None if text.trim().contains(['\n', '\r']) => Err(level_error.message(lang)),
            None => Err(CodeError::Missing.message(lang)),
        },
        // A level may be named SNK. No message that holds a code reads as a level for a whole line.
        Err(_)
            if text.lines().take(level_error.line).filter(|line| !line.is_empty()).count() > 1 =>
        {
            Err(level_error.message(lang))
        }
        Err(error) => Err(error.message(lang)),
    }
}

/// A flawed backup changes nothing unless the player asks for what is left of it.
fn restore(backup: Backup, cx: &mut Context) -> Result<Next, String> {
    match backup.flaw {
        None => Ok(restore_anyway(&backup, cx)),
        Some(flaw) if backup.codes.is_empty() => Err(flaw.message(cx.lang())),
        Some(_) => Ok(Next::open(Screen::Confirm(Question::Restore(backup)))),
    }
}

pub fn restore_anyway(backup: &Backup, cx: &mut Context) -> Next {
    cx.library.restore(backup);
    cx.tell(text!("The backup has been restored.", "备份已恢复。"));
    Next::open(Screen::Menu(Menu::Records(RECORDS_A_PAGE)))
}
