//! Whatever is pasted or opened: a replay, a level, a backup, or a link to a game.

use super::{link, restore};
use crate::app::screen::ActionResult;
use crate::app::setup::Setup;
use crate::app::shell::{Context, EditorStart, Next, Notice, Route, address, received};
use crate::app::storage::Backup;
use crate::engine::code::{Code, Kind};
use crate::engine::level::Flaw;
use crate::engine::pasted::{NOT_UTF8, find_garbled};
use crate::engine::{Level, Replay, query_pairs, text};

/// Room for the longest replay, wrapped over lines, and for a backup of a full store.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

pub fn import(bytes: &[u8], cx: &mut Context) -> ActionResult {
    if bytes.len() > MAX_IMPORT_BYTES {
        let text =
            text!("That is too large to open: the limit is 16 MB.", "内容太大，上限是 16 MB。");
        return Err(text.into());
    }
    let text = String::from_utf8_lossy(bytes);
    let level_error = match Level::parse_drawn(&text) {
        Ok(level) => {
            let mut draft = cx.storage.open_draft(&level);
            if draft.is_new() {
                cx.storage.save_draft(&mut draft);
            }
            return Ok(Next::Open(Route::Editor(EditorStart::Draft(draft.key()))));
        }
        Err(error) => Some(error).filter(|error| error.flaw != Flaw::NoBoard),
    };
    let found: Vec<_> = Code::find_all(&text).collect();
    // A backup holds replays too, and may have lost its first line.
    if found.iter().flatten().any(|code| !stands_alone(code.kind)) {
        return restore::offer(Backup::read(found), cx);
    }
    let code = found.iter().flatten().next();
    if let Some(code) = code.filter(|code| code.kind == Replay::KIND) {
        let link = link_ending(&text);
        let route = received::open_run(Replay::from_code(code)?, link, cx);
        return Ok(receive(route, link, cx));
    }
    // A board that has been edited counts for more than the link that was printed under it.
    if let Some(error) = level_error {
        return Err(Notice::new(|lang| error.message(lang)));
    }
    match (code, found.first()) {
        // The rest of a level's link may change its rules, or hold a score to beat.
        (Some(code), _) if is_in_a_link(code, &text) => follow_link(&text, cx),
        (Some(code), _) => {
            let route = Route::play(Setup::level(Level::from_code(code)?)?);
            Ok(receive(route, link_ending(&text), cx))
        }
        (None, Some(&Err(flaw))) => Err(flaw.into()),
        _ => follow_link(&text, cx).map_err(|refusal| match find_garbled(&text) {
            Some(_) => NOT_UTF8.into(),
            None => refusal,
        }),
    }
}

fn receive(route: Route, link: &str, cx: &mut Context) -> Next {
    received::keep(&route, link, cx);
    Next::Open(route)
}

fn is_in_a_link(level: &Code, message: &str) -> bool {
    let pairs = link::readings(message).into_iter().flat_map(|link| query_pairs(&link));
    pairs
        .filter(|(name, _)| name == "level")
        .any(|(_, code)| Code::find(&code).as_ref() == Ok(level))
}

/// What follows the code in a pasted link. Links escape all but ASCII, so that is where it stops.
fn link_ending(message: &str) -> &str {
    let mut endings = message.match_indices('&').map(|(start, _)| &message[start..]);
    let ending = endings.find(|it| it.starts_with("&by=") || it.starts_with("&marks="));
    ending.unwrap_or_default().split(|c: char| !c.is_ascii_graphic()).next().unwrap_or_default()
}

fn stands_alone(kind: Kind) -> bool {
    kind == Replay::KIND || kind == Level::KIND
}

fn follow_link(message: &str, cx: &mut Context) -> ActionResult {
    let mut refusal = text!(
        "No Snake code, level or link was found. A code begins with SNK.",
        "没有找到分享码、关卡或游戏链接。分享码以 SNK 开头。"
    )
    .into();
    for query in link::readings(message) {
        match address::read(&query, cx) {
            Ok(Some(route)) => return Ok(receive(route, &query, cx)),
            Ok(None) => {}
            Err(notice) => refusal = notice,
        }
    }
    Err(refusal)
}
