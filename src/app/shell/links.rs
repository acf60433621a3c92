//! Links that the game hands out. One that runs from disk has no address, and so no links.

use maud::html;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Context;
use crate::app::setup::daily;
use crate::app::storage::Marks;
use crate::engine::Replay;
use crate::engine::code::link;

/// The link that opens a run as a challenge.
pub fn to_run(replay: &Replay, cx: &Context) -> Option<String> {
    let mut value = replay.code() + &sender(cx);
    let marks = marks_of(replay, cx);
    if !marks.is_clean() {
        value += &format!("&marks={marks}");
    }
    Some(link(cx.device.site.as_ref()?, "replay", &value))
}

/// Those that the player's own run has, or else those that came in its link.
pub fn marks_of(replay: &Replay, cx: &Context) -> Marks {
    let sent = cx.challenge.as_ref().filter(|it| it.is_run(replay)).map(|it| it.marks);
    cx.storage.marks_of(replay, daily::date_of(replay, cx.today())).or(sent).unwrap_or_default()
}

/// The end of a link that says who sent it. It is empty if the player has given no name.
pub fn sender(cx: &Context) -> String {
    match cx.storage.settings.name() {
        name if name.is_empty() => name,
        name => format!("&by={}", utf8_percent_encode(&name, NON_ALPHANUMERIC)),
    }
}

/// The HTML that shows a link's game in another page.
pub fn iframe(link: &str, title: &str) -> String {
    let frame =
        html! { iframe src={ (link) "&embed=on" } title=(title) width="380" height="320" {} };
    frame.into_string()
}
