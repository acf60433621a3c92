//! Keys, pointers and gamepads, passed on to the screen that is showing.

use super::controls::Intent;
use super::editor::EditorAction;
use super::input::{Focus, Gamepad, KeyPress, Pointer};
use super::play::Phase;
use super::screen::{Action, Menu, Next, Screen};
use super::storage::Setting;
use super::{App, Effect};

impl App {
    pub(super) fn press(&mut self, press: &KeyPress) {
        if self.rebind(press) || self.undo_by_key(press) {
            return self.cx.effects.push(Effect::ClaimKey);
        }
        let play = match self.screen() {
            Screen::Play(play) => Some(play),
            _ => None,
        };
        let is_shared = play.is_some_and(|play| play.plan.people() > 1);
        let intent = self.cx.storage.settings.keys.intent(press, is_shared);
        let Some(intent) = intent.filter(|_| !press.has_command && !press.has_alt) else { return };
        let is_on_a_board =
            self.screen().shows_a_run() || matches!(self.screen(), Screen::Editor(_));
        let presses_buttons = matches!(press.fixed_intent(), Some(Intent::Confirm | Intent::Pause));

        // A key that is still down from the run must not press what has just appeared.
        let is_left_over = (press.is_repeat && presses_buttons)
            || (matches!(intent, Intent::Pause | Intent::Cancel)
                && play.is_some_and(|play| play.has_just_ended(self.cx.now)));
        // R and F lie beside the second player's keys.
        let is_slip = matches!(intent, Intent::Restart | Intent::FullScreen)
            && is_shared
            && play.is_some_and(|play| play.phase == Phase::Playing);
        let is_the_browsers = match (intent, press.focus) {
            (Intent::Cancel, _) => false,
            (_, Focus::Field) | (Intent::Steer(..), Focus::Slider) => true,
            (_, Focus::Button) if presses_buttons => !is_left_over,
            (Intent::Steer(..) | Intent::Pause | Intent::Restart, _) => !is_on_a_board,
            _ => false,
        };
        if is_the_browsers {
            return;
        }
        let may_repeat = matches!(intent, Intent::Steer(..)) && play.is_none();
        self.cx.effects.push(Effect::ClaimKey);
        if !is_left_over && !is_slip && (may_repeat || !press.is_repeat) {
            self.obey(intent, press.has_shift);
        }
    }

    /// Gives a key to the slot that waits for one, and says whether it was the game's to take.
    fn rebind(&mut self, press: &KeyPress) -> bool {
        let Some(Screen::Menu(Menu::Keys(waiting @ Some(_)))) = self.screens.last_mut() else {
            return false;
        };
        if press.is_repeat || press.has_command || press.has_alt {
            return false;
        }
        let is_tab = press.key == "Tab";
        if let Some(slot) = waiting.take().filter(|_| press.fixed_intent().is_none() && !is_tab) {
            self.cx.storage.settings.keys.bind(slot, press);
            self.cx.storage.save_settings();
        }
        !is_tab
    }

    fn undo_by_key(&mut self, press: &KeyPress) -> bool {
        let is_editing = matches!(self.screen(), Screen::Editor(_)) && press.focus != Focus::Field;
        let action = match press.letter().as_str() {
            _ if !is_editing || !press.has_command => return false,
            "KeyZ" if !press.has_shift => EditorAction::Undo,
            "KeyZ" | "KeyY" => EditorAction::Redo,
            _ => return false,
        };
        self.act(Action::Editor(action), "");
        true
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        match self.screens.last_mut() {
            Some(Screen::Editor(editor)) => editor.draw(pointer, &mut self.cx),
            Some(Screen::Play(_)) => {
                if let Some(intent) = self.swipes.follow(pointer) {
                    self.obey(intent, false);
                }
            }
            _ => {}
        }
    }

    /// A gamepad steers a snake that is ready or moving. Anywhere else it moves the focus.
    pub(super) fn poll(&mut self, pad: Gamepad) {
        for intent in self.gamepads.follow(pad) {
            self.notice_input();
            let (is_steering, has_just_ended) = match self.screen() {
                Screen::Play(play) => (
                    play.phase != Phase::Paused && !play.is_over(),
                    play.has_just_ended(self.cx.now),
                ),
                _ => (false, false),
            };
            match intent {
                _ if has_just_ended && intent != Intent::Restart => {}
                Intent::Steer(_, dir) if !is_steering => {
                    self.cx.effects.push(Effect::MoveFocus(dir))
                }
                Intent::Confirm if !is_steering => self.cx.effects.push(Effect::PressFocused),
                _ => self.obey(intent, false),
            }
        }
    }

    fn obey(&mut self, intent: Intent, has_shift: bool) {
        let cx = &mut self.cx;
        let next = match (intent, self.screens.last_mut()) {
            (Intent::Mute, _) => {
                return cx.set(Setting::Mute, Some((!cx.is_on(Setting::Mute)).into()));
            }
            (Intent::FullScreen, _) => return cx.effects.push(Effect::ToggleFullScreen),
            (_, Some(Screen::Play(play))) => play.obey(intent, cx),
            (_, Some(Screen::Viewer(viewer))) => viewer.obey(intent, cx),
            (_, Some(Screen::Editor(editor))) => editor.obey(intent, has_shift, cx),
            (Intent::Cancel, _) => return self.act(Action::Back, ""),
            (Intent::Confirm, _) => {
                return self.view.main.into_iter().for_each(|action| self.act(action, ""));
            }
            _ => Next::Stay,
        };
        self.go(next);
    }
}
