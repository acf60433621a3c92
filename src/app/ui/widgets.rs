//! Small pieces of a view that do nothing when pressed.

use std::fmt::Display;

use maud::{Markup, html};

use super::icons::{FLAME, Icon};
use super::words;
use crate::app::render::{Look, css_colour};
use crate::engine::{Lang, text};

pub fn icon(path: Icon) -> Markup {
    html! { svg.i viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// Words that only a screen reader gets.
pub fn unseen(words: &str) -> Markup {
    html! { span.sr-only { (words) " " } }
}

/// A value that its icon explains to the eye, and its name to the ear.
pub fn figure(picture: Icon, name: &str, value: &dyn Display) -> Markup {
    html! { span title=(name) { (icon(picture)) (unseen(name)) b { (value) } } }
}

/// A named set of choices under its heading.
pub fn group(class: &str, name: &str, choices: Markup) -> Markup {
    html! {
        h2 { (name) }
        div role="group" class=(class) aria-label=(name) { (choices) }
    }
}

/// A seat's number, in its snake's colour.
pub fn badge(seat: usize, look: Look) -> Markup {
    html! { b.badge style={ "border-color:" (css_colour(look.seat_colour(seat))) } { (seat + 1) } }
}

pub fn stars(count: usize, lang: Lang) -> Markup {
    let name = words::stars(count, lang);
    html! {
        span.stars role="img" aria-label=(name) { ("★".repeat(count)) ("☆".repeat(3 - count)) }
    }
}

/// A box that the page fills with the screen's preview of this index.
pub fn preview(index: usize) -> Markup {
    html! { div.preview data-preview=(index) {} }
}

/// The same, so close that the floor fills it.
pub fn close_preview(index: usize) -> Markup {
    html! { div.preview data-preview=(index) data-framing="close" {} }
}

/// The same, with its world around the board.
pub fn preview_in_scenery(index: usize) -> Markup {
    html! { div.preview data-preview=(index) data-framing="scenery" {} }
}

/// The world of that preview, with no board.
pub fn backdrop(index: usize) -> Markup {
    html! { div.preview data-preview=(index) data-framing="backdrop" {} }
}

/// Days in a row of the daily game.
pub fn streak(days: u32, lang: Lang) -> Markup {
    let name = text!("Streak: {0}", "连续 {0} 天").fill(lang, &[&days]);
    html! {
        b.streak title=(name) { (icon(FLAME)) (unseen(&name)) span aria-hidden="true" { (days) } }
    }
}
