//! What stands around a board, whether it is played or watched.

use super::html::Rgb;
use super::icons::{self, Icon};
use super::{View, words};
use crate::app::clock::Speed;
use crate::app::context::Context;
use crate::app::render::Look;
use crate::app::screen::Action;
use crate::app::storage::Setting;
use crate::engine::{Game, Text, text};

/// Opens a screen with a board, and its top bar.
pub fn open(view: &mut View, id: &'static str, title: &str) {
    view.put("<div id='{0}' class='game surface'><h1 class='sr-only'>{1}</h1>", &[&id, &title]);
    view.tag("<div class='bar'>").icon_button(Action::Back, icons::BACK, words::BACK);
}

pub fn figure(view: &mut View, icon: Icon, name: Text, value: &dyn std::fmt::Display) {
    view.tag("<span title='").say(name).tag("'>").icon(icon).unseen(name);
    view.put("<b>{0}</b></span>", &[value]);
}

/// A seat's number, in its snake's colour.
pub fn badge(view: &mut View, seat: usize, look: Look) {
    let colour = Rgb(look.seat_colour(seat));
    view.put("<b class='badge' style='border-color:{0}'>{1}</b>", &[&colour, &(seat + 1)]);
}

pub fn stars(view: &mut View, count: usize) {
    view.tag("<span class='stars' role='img' aria-label='");
    view.fill(text!("{0} of 3 stars", "{0} 颗星（共 3 颗）"), &[&count]).tag("'>");
    (0..3).for_each(|star| _ = view.tag(if star < count { "★" } else { "☆" }));
    view.tag("</span>");
}

pub fn sound_and_full_screen(view: &mut View, cx: &Context) {
    let (class, is_muted) = ("icon roomy", cx.is_on(Setting::Mute));
    let (icon, name) = match is_muted {
        true => (icons::MUTED, text!("Unmute", "开启声音")),
        false => (icons::SOUND, text!("Mute", "静音")),
    };
    view.styled(class, Action::Set(Setting::Mute, Some((!is_muted).into())), icon, name);
    if cx.device.can_fill_screen {
        view.styled(class, Action::FullScreen, icons::EXPAND, words::FULL_SCREEN);
    }
}

pub fn speed(view: &mut View, speed: Speed, slower: Action, faster: Action) {
    view.icon_button(slower, icons::MINUS, text!("Slower", "减速"));
    view.put("<b class='speed'>{0}</b>", &[&speed.label()]);
    view.icon_button(faster, icons::PLUS, text!("Faster", "加速"));
}

/// Opens the room for the canvas, and the frame that hugs it. The board takes the focus whenever
/// `focus` changes.
pub fn stage(view: &mut View, game: &Game, focus: Option<u32>) {
    view.tag("<div class='stage'><div class='frame'><div id='canvas' role='img' tabindex='-1'");
    if let Some(focus) = focus {
        view.put(" data-focus='{0}'", &[&focus]);
    }
    let grid = game.board().grid;
    view.tag(" aria-label='");
    view.fill(text!("Board, {0} by {1}", "棋盘，{0} 乘 {1}"), &[&grid.width, &grid.height]);
    view.tag("'></div>");
}

/// Opens a panel over the stage, on the side away from the head that matters.
pub fn panel(view: &mut View, game: &Game, tag: &'static str) {
    let board = game.board();
    let snake = board.snakes.iter().find(|snake| !snake.is_alive()).unwrap_or(&board.snakes[0]);
    let (head, far) = (snake.head(), board.grid.reflect(snake.head()));
    view.tag(tag).tag(if head.y > far.y { " top" } else { " bottom" });
    // On a tall screen, this much of the board lies above a panel at the bottom.
    if u32::from(head.y) * 8 < u32::from(board.grid.width) * 7 {
        view.tag(" clear");
    }
    view.tag(if head.x > far.x { " left'" } else { " right'" });
}

/// A panel that takes the focus, and can be acted on.
pub fn dialog(view: &mut View, game: &Game, id: &'static str, title: &str) {
    panel(view, game, "<dialog open class='panel");
    view.put(" id='{0}' tabindex='-1' data-focus='{0}' aria-label='{1}'>", &[&id, &title]);
    view.put("<h2>{0}</h2>", &[&title]);
}
