//! What stands around a board, whether it is played or watched.

use maud::{Markup, html};

use super::widgets::{icon, unseen};
use super::{Command, Ui, icons, words};
use crate::app::game_loop::Speed;
use crate::app::setup::is_arena;
use crate::app::storage::Setting;
use crate::engine::{Game, Lang, Rules, Text, text};

/// A screen with a board. `figures` and `buttons` go in its top bar.
pub fn screen<A>(
    ui: &Ui<A>,
    id: &str,
    title: &str,
    rules: &Rules,
    [figures, buttons]: [Markup; 2],
    rest: Markup,
) -> Markup {
    let (picture, name) = match ui.cx.is_on(Setting::Mute) {
        true => (icons::MUTED, text!("Unmute", "开启声音")),
        false => (icons::SOUND, words::MUTE),
    };
    html! {
        div.game.surface.arena[is_arena(rules)].embedded[ui.cx.embedded.is_some()] id=(id) {
            h1.sr-only { (title) }
            div.bar {
                (way_out(ui))
                div.figures.pill { (figures) }
                div.buttons {
                    (ui.toggle(Setting::Mute).class("roomy").icon_button(picture, name))
                    @if ui.cx.device.can_fill_screen {
                        @let control = ui.command(Command::FullScreen).class("roomy");
                        (control.icon_button(icons::EXPAND, words::FULL_SCREEN))
                    }
                    (buttons)
                }
            }
            (rest)
        }
    }
}

/// Back, or in another page a small mark that opens the full game.
fn way_out<A>(ui: &Ui<A>) -> Markup {
    let Some(query) = &ui.cx.embedded else { return ui.back_button() };
    let name = ui.say(text!("Open the full game", "打开完整游戏"));
    html! {
        @if let Some(site) = &ui.cx.device.site {
            a.button href={ (site) (query) } target="_blank" rel="noopener" title=(name) {
                (icon(icons::EXPAND)) (unseen(name))
            }
        }
    }
}

/// The score, beside the food that the player has chosen.
pub fn score<A>(ui: &Ui<A>, game: &Game) -> Markup {
    beside_food(ui, game, words::SCORE, game.score(), html! {})
}

/// The same for the foods eaten, out of those that a level asks for.
pub fn foods_eaten<A>(ui: &Ui<A>, game: &Game, eaten: u32, goal: u32) -> Markup {
    beside_food(
        ui,
        game,
        text!("Eaten", "已吃到"),
        eaten.into(),
        html! { span.goal { "/" (goal) } },
    )
}

fn beside_food<A>(ui: &Ui<A>, game: &Game, name: Text, count: u64, after: Markup) -> Markup {
    html! {
        span.score title=(ui.say(name)) {
            (ui.cx.look(game.rules().preset).food.picture()) (unseen(ui.say(name)))
            // A new id makes a new element, which the style sheet greets with a bump.
            b id={ "score-" (count) } { (count) }
            (after)
        }
    }
}

/// A panel that takes the focus, and can be acted on.
pub fn dialog(id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog.panel open id=(id) tabindex="-1" data-focus=(id) aria-label=(title) {
            h2 { (title) }
            (content)
        }
    }
}

/// `change` makes the action that halves the speed for -1, and doubles it for 1.
pub fn speed<A>(ui: &Ui<A>, speed: Speed, change: fn(i8) -> A) -> Markup {
    html! {
        span.speeds {
            (ui.on(change(-1)).icon_button(icons::MINUS, text!("Slower", "减速")))
            b.speed { (speed.label()) }
            (ui.on(change(1)).icon_button(icons::PLUS, text!("Faster", "加速")))
        }
    }
}

/// Where the page puts the canvas. It takes the focus whenever `focus` changes.
pub fn canvas(game: &Game, focus: Option<u32>, lang: Lang) -> Markup {
    let grid = game.board().grid;
    let name =
        text!("Board, {0} by {1}", "棋盘，{0} 乘 {1}").fill(lang, &[&grid.width, &grid.height]);
    html! { div #canvas role="img" tabindex="-1" data-focus=[focus] aria-label=(name) {} }
}
