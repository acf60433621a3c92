//! Whatever is pasted or opened: a replay, a level, a backup, or a link to a game.

use super::restore;
use crate::app::screen::Outcome;
use crate::app::setup::Setup;
use crate::app::shell::{Context, EditorStart, Next, Notice, Route, address};
use crate::app::storage::Backup;
use crate::engine::code::{Code, CodeError, Kind};
use crate::engine::{Level, Replay, text};

/// Room for the longest replay, wrapped over lines, and for a backup of a full store.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

pub fn import(bytes: &[u8], cx: &mut Context) -> Outcome {
    if bytes.len() > MAX_IMPORT_BYTES {
        let text =
            text!("That is too large to open: the limit is 16 MB.", "内容太大，上限是 16 MB。");
        return Err(text.into());
    }
    let level_error = match Level::parse(bytes) {
        Ok(level) => {
            let mut draft = cx.storage.open_draft(&level);
            if draft.is_new() {
                cx.storage.save_draft(&mut draft);
            }
            return Ok(Next::Open(Route::Editor(EditorStart::Draft(draft.key()))));
        }
        Err(error) => error,
    };
    let text = String::from_utf8_lossy(bytes);
    let found: Vec<_> = Code::find_all(&text).collect();
    // A backup holds replays too, and may have lost its first line.
    if found.iter().flatten().any(|code| !stands_alone(code.kind)) {
        return restore::offer(Backup::read(found), cx);
    }
    let flaw = if let Some(&Err(flaw)) = found.first() { flaw } else { CodeError::Missing };
    if let Some(code) = found.into_iter().flatten().next() {
        return Ok(Next::Open(match code.kind {
            Level::KIND => Route::play(Setup::level(Level::from_code(&code)?)?),
            _ => Route::Replay(Replay::from_code(&code)?.into()),
        }));
    }
    if flaw == CodeError::Missing
        && let Some(link) = link_in(&text)
        && let Some(route @ Route::Play(_)) = address::read(link, cx)?
    {
        return Ok(Next::Open(route));
    }
    // The text was meant as a level if its first line reads as one, or it has lines and no code.
    let blank_lines = bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let is_level = level_error.line > 1 + blank_lines
        || (flaw == CodeError::Missing && bytes.contains(&b'\n'));
    Err(if is_level { Notice::new(|lang| level_error.message(lang)) } else { flaw.into() })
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
