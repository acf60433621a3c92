//! Choosing which key does what.

use maud::{Markup, html};

use crate::app::controls::{Bindings, COMMAND_SLOTS, Intent, KEY_SETS, KeyPress};
use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::{Context, Next};
use crate::app::ui::widgets::badge;
use crate::app::ui::{Ui, arena, icons, words};
use crate::engine::{Dir, Preset, Text, text};

const COMMANDS: [Text; 4] = [words::PAUSE, words::RESTART, words::MUTE, words::FULL_SCREEN];
const HOW: Text = text!(
    "Choose an action, then press its new key. On your own, sets 1 and 2 both steer, and so does HJKL, and either Shift boosts. Player 4 has two sets. Space and Esc always pause.",
    "先选一个操作，再按下新的按键。单人游戏时，第 1、2 组和 HJKL 都能转向，左右 Shift 都能冲刺。玩家 4 有两组按键。空格和 Esc 始终用于暂停。"
);
const RESERVED: Text = text!(
    "Space and Enter are taken. Press another key, or Esc to cancel.",
    "空格和回车已有用途。请换一个键，或按 Esc 取消。"
);

#[derive(Default)]
pub struct KeysMenu {
    /// The slot that waits for a key.
    waiting: Option<usize>,
}

pub enum Action {
    Wait(Option<usize>),
    Bind(Box<Bindings>),
    /// The key has a use that cannot be changed.
    Refuse,
}

impl Screen for KeysMenu {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let body = html! {
            p.soft { (ui.say(HOW)) }
            @for set in &KEY_SETS {
                div.row.seats role="group" aria-label=(ui.fill(words::PLAYER, &[&(set.seat + 1)])) {
                    (badge(set.seat, ui.cx.look(Preset::Classic)))
                    @for dir in Dir::ALL {
                        (self.slot(ui, set.slot(dir), words::DIRECTIONS[dir as usize]))
                    }
                    (self.slot(ui, set.boost, arena::BOOST))
                }
            }
            div.row.seats role="group" aria-label=(ui.say(text!("Commands", "功能键"))) {
                @for (slot, name) in COMMAND_SLOTS.zip(COMMANDS) { (self.slot(ui, slot, name)) }
            }
        };
        let reset = ui.on(Action::Bind(Box::default())).button(icons::RESTART, words::RESET);
        ui.page("keys", ui.say(words::KEYS), body, Some(reset))
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::Refuse => cx.tell(RESERVED),
            Action::Wait(slot) => self.waiting = slot,
            Action::Bind(keys) => {
                self.waiting = None;
                cx.storage.settings.keys = *keys;
                cx.storage.save_settings();
            }
        }
        Ok(Next::Stay)
    }

    fn on_key(&self, press: &KeyPress, cx: &Context) -> Option<Action> {
        let slot = self.waiting?;
        let is_boost = KEY_SETS.iter().any(|set| set.boost == slot);
        let is_bindable = !press.is_modifier() || (is_boost && press.is_shift());
        if press.is_repeat || press.has_command || press.has_alt || !is_bindable {
            return None;
        }
        if press.key == "Tab" || press.fixed_intent() == Some(Intent::Cancel) {
            return Some(Action::Wait(None));
        }
        if press.fixed_intent().is_some() {
            return Some(Action::Refuse);
        }
        let mut keys = cx.storage.settings.keys.clone();
        keys.bind(slot, press);
        Some(Action::Bind(keys.into()))
    }
}

impl KeysMenu {
    fn slot(&self, ui: &Ui<Action>, slot: usize, name: Text) -> Markup {
        let is_waiting = self.waiting == Some(slot);
        let key = if is_waiting { "…" } else { ui.cx.storage.settings.keys.label(slot) };
        ui.on(Action::Wait(Some(slot))).pressed(is_waiting).around(html! {
            small { (ui.say(name)) } " " b { (key.replace("Numpad", "Num ")) }
        })
    }
}
