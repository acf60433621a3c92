//! Boost: who holds it, its button, and the line that tells of it.

use maud::{Markup, html};

use super::{Action, Phase, Play};
use crate::app::controls::KEY_SETS;
use crate::app::setup::Setup;
use crate::app::shell::{Context, Cue};
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, arena, icons};
use crate::engine::text;

impl Play {
    /// Passes on who holds boost at this moment.
    pub fn hold_boosts(&mut self, cx: &mut Context) {
        if !self.setup.rules.boost {
            return;
        }
        let held: Vec<usize> =
            cx.boosting.iter().filter_map(|&hands| self.seat_of(hands)).collect();
        if self.player.source.hold_boosts(&held) {
            cx.sound(Cue::Boost);
        }
    }
}

/// For one person on a touch screen. The page reports its press, since it is held and not clicked.
pub fn button(ui: &Ui<Action>, play: &Play) -> Markup {
    let is_offered = play.setup.rules.boost && ui.cx.device.has_touch && play.setup.people() == 1;
    html! {
        @if is_offered && matches!(play.phase, Phase::Playing | Phase::Resuming(_)) {
            button #boost .held[!ui.cx.boosting.is_empty()] tabindex="-1" {
                (icon(icons::BOLT)) span { (ui.say(arena::BOOST)) }
            }
        }
    }
}

pub fn hint(ui: &Ui<Action>, setup: &Setup) -> Markup {
    let text = match (ui.cx.device.has_touch, setup.people()) {
        _ if ui.cx.gamepads > 0 => text!("Hold a trigger to boost.", "按住扳机键冲刺。"),
        (true, _) => text!("Hold a second finger down to boost.", "另一根手指按住屏幕，就能冲刺。"),
        (false, 1) => text!("Hold {0} to boost.", "按住 {0} 冲刺。"),
        (false, _) => text!("Hold the key beside your bolt to boost.", "按住闪电旁的那个键冲刺。"),
    };
    // The second set's key suits either hand.
    let key = ui.cx.storage.settings.keys.label(KEY_SETS[1].boost);
    html! { @if setup.rules.boost { p.boost-hint { (icon(icons::BOLT)) (ui.fill(text, &[&key])) } } }
}
