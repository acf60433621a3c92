//! What lies over the board before a run and in a pause.

use maud::{Markup, html};

use super::{Action, Play};
use crate::app::setup::names;
use crate::app::shell::Route;
use crate::app::ui::widgets::{badge, icon};
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Game, Text, text};

/// More twists than this are named without being explained.
const MOST_EXPLAINED: u32 = 3;

pub const HELPED: Text =
    text!("A run with help sets no record.", "用了提示或自动驾驶的对局不计成绩。");

/// The classes that put a panel on the side away from the head that matters.
fn side(game: &Game) -> String {
    let board = game.board();
    let snake = board.snakes.iter().find(|snake| !snake.is_alive()).unwrap_or(&board.snakes[0]);
    let (head, far) = (snake.head(), board.grid.reflect(snake.head()));
    // On a tall screen, this much of the board lies above a panel at the bottom.
    let is_clear = u32::from(head.y) * 8 < u32::from(board.grid.width) * 7;
    let classes = [
        if head.y > far.y { "top" } else { "bottom" },
        if head.x > far.x { "left" } else { "right" },
        if is_clear { "clear" } else { "" },
    ];
    classes.join(" ")
}

/// A panel that takes the focus, and can be acted on.
pub fn dialog(game: &Game, id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog open class={ "panel " (side(game)) } id=(id) tabindex="-1" data-focus=(id) aria-label=(title) {
            h2 { (title) }
            (content)
        }
    }
}

pub fn ready(ui: &Ui<Action>, play: &Play) -> Markup {
    let (setup, rules, has_touch) = (&play.setup, &play.setup.rules, ui.cx.device.has_touch);
    let has_title = rules.level.is_some() || setup.day.is_some();
    let class = match has_title || rules.twists.bits() != 0 {
        true => "panel hint ",
        false if setup.is_versus() => "panel hint brief middle ",
        false => "panel hint brief ",
    };
    let how = match (has_touch, setup.people()) {
        (true, 2..) => text!("Swipe on your half of the screen", "在自己那半边屏幕滑动即可开始"),
        (true, _) => text!("Swipe to start", "滑动屏幕开始"),
        (false, 2..) => text!("Steer to start", "按方向键开始"),
        (false, _) => text!("Press an arrow key to start", "按方向键开始"),
    };
    html! {
        div class={ (class) (side(play.game())) } {
            @if has_title { h2 { (names::title(rules, setup.day, ui.lang)) } }
            @if let Some(level) = rules.level.as_ref().filter(|_| !setup.is_versus()) {
                p {
                    @match level.goal {
                        Some(goal) => (ui.fill(text!("Eat {0} to win.", "吃到 {0} 个食物即可过关。"), &[&goal])),
                        None => (ui.say(text!("Fill the board.", "填满整个棋盘。"))),
                    }
                    @if let Some([steps, _]) = level.stars {
                        br; (ui.fill(text!("★★★ within {0} steps.", "{0} 步内过关可得 ★★★"), &[&steps]))
                    }
                }
            }
            @if rules.twists.bits() == 0 && rules.level.as_ref().is_some_and(|level| level.has_warps()) {
                p.twist { (icon(icons::WARP)) (ui.say(text!("A warp leads to the one with the same number.", "钻进通道，会从同号的另一端出来。"))) }
            }
            @if rules.twists.bits().count_ones() > MOST_EXPLAINED {
                p.soft { (names::twists(rules, ui.lang)) }
            } @else {
                @for (_, spec) in rules.twists.specs() { p.twist { (icon(spec.icon)) (ui.say(spec.blurb)) } }
            }
            @if has_touch && setup.people() > 1 { (halves(ui, play)) }
            p { b { (ui.say(how)) } }
        }
    }
}

/// Whose half of a touch screen is whose. It stays the same while the snakes change corners.
fn halves(ui: &Ui<Action>, play: &Play) -> Markup {
    let names = [
        (text!("Left", "左半屏"), text!("Bottom", "下半屏")),
        (text!("Right", "右半屏"), text!("Top", "上半屏")),
    ];
    html! {
        p.progress {
            @for (seat, (wide, tall)) in play.setup.seats_of_people().zip(names) {
                span {
                    (badge(seat, ui.cx.look(play.setup.rules.preset)))
                    span.wide { (ui.say(wide)) }
                    span.tall { (ui.say(tall)) }
                }
            }
        }
    }
}

pub fn paused(ui: &Ui<Action>, play: &Play) -> Markup {
    let offers_help = !play.setup.is_versus() && !play.run().replay().helped;
    let content = html! {
        (ui.on(Action::Toggle).primary(icons::PLAY, words::RESUME))
        div.tiles {
            @if offers_help { (help(ui)) }
            (ui.on(Action::Share).tile(icons::SHARE, words::SHARE))
            (ui.open(Route::Settings).tile(icons::GEAR, words::SETTINGS))
        }
        @if offers_help { p.soft { (ui.say(HELPED)) } }
    };
    // A new dialog after a hint, or the focus would stay on the button that takes Hint's place.
    let id = if offers_help { "unaided" } else { "paused" };
    dialog(play.game(), id, ui.say(text!("Paused", "已暂停")), content)
}

pub fn help(ui: &Ui<Action>) -> Markup {
    html! {
        (ui.on(Action::Hint).tile(icons::BULB, text!("Hint", "提示")))
        (ui.on(Action::TogglePilot).tile(icons::ROBOT, words::AUTOPILOT))
    }
}
