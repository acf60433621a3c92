//! Passes keys, pointers and gamepads to a screen, or leaves them to the browser.

use super::controls::{
    BoostHolds, Focus, Gamepad, Gamepads, Hands, Intent, KeyPress, Pointer, Swipes,
};
use super::screen::{AnyScreen, InputMode, RunState};
use super::shell::{Context, Effect, Next};
use crate::engine::text;

#[derive(Default)]
pub struct Dispatcher {
    swipes: Swipes,
    pub boosts: BoostHolds,
    pub gamepads: Gamepads,
}

impl Dispatcher {
    pub fn key(&mut self, press: &KeyPress, screen: &mut dyn AnyScreen, cx: &mut Context) -> Next {
        if let Some(next) = screen.on_key(press, cx) {
            // Tab always moves the focus, so that the keyboard is never trapped.
            if press.key != "Tab" {
                cx.effects.push(Effect::ClaimKey);
            }
            return next;
        }
        let mode = screen.screen().input_mode(cx);
        let state = match mode {
            InputMode::Run { state, .. } => Some(state),
            InputMode::Menu | InputMode::Cursor => None,
        };
        // A Mac reports no release of a key while Meta is down.
        if press.has_command || press.has_alt {
            self.boosts.release_keys();
        } else if mode.is_steering()
            && let Some(hands) = cx.storage.settings.keys.booster(press, mode.is_shared())
        {
            self.boosts.press_key(press.position(), hands);
            cx.effects.push(Effect::ClaimKey);
            return Next::Stay;
        }
        // Someone who is finding their way through a result must not have it taken away.
        if press.key == "Tab" && matches!(state, Some(RunState::JustEnded | RunState::Stopped)) {
            screen.screen_mut().pause(cx);
        }
        let intent = cx.storage.settings.keys.intent(press, mode.is_shared());
        let Some(intent) = intent.filter(|_| !press.has_command && !press.has_alt) else {
            return Next::Stay;
        };
        let presses_buttons = matches!(press.fixed_intent(), Some(Intent::Confirm | Intent::Pause));

        // A key that is still down from the run must not press what has just appeared.
        let is_left_over = (press.is_repeat && presses_buttons)
            || (matches!(intent, Intent::Pause | Intent::Cancel)
                && state == Some(RunState::JustEnded));
        let is_the_browsers = match (intent, press.focus) {
            (Intent::Cancel, _) => false,
            (_, Focus::Field) | (Intent::Steer(..), Focus::Slider) => true,
            (Intent::Pause, Focus::Button) if mode.is_moving() => false,
            (_, Focus::Button) if presses_buttons => !is_left_over,
            (Intent::Steer(..) | Intent::Pause | Intent::Restart, _) => mode == InputMode::Menu,
            _ => false,
        };
        if is_the_browsers {
            return Next::Stay;
        }
        cx.effects.push(Effect::ClaimKey);
        let may_repeat = matches!(intent, Intent::Steer(..)) && mode == InputMode::Cursor;
        if is_left_over || is_slip(intent, mode) || (press.is_repeat && !may_repeat) {
            return Next::Stay;
        }
        screen.on_intent(intent, cx)
    }

    pub fn key_up(&mut self, press: &KeyPress) {
        self.boosts.release_key(&press.position());
        if !press.has_shift {
            self.boosts.release_shifts();
        }
    }

    /// Who holds boost. Keys and fingers are forgotten whenever the snakes stop, since their
    /// release may then go unheard.
    pub fn boosting(&mut self, mode: InputMode) -> Vec<Hands> {
        if !mode.is_steering() {
            self.boosts = BoostHolds::default();
            return Vec::new();
        }
        self.boosts.hands().chain(self.gamepads.boosting()).collect()
    }

    pub fn pointer(
        &mut self,
        pointer: Pointer,
        screen: &mut dyn AnyScreen,
        cx: &mut Context,
    ) -> Next {
        screen.screen_mut().on_pointer(pointer, cx);
        let InputMode::Run { people, .. } = screen.screen().input_mode(cx) else {
            return Next::Stay;
        };
        self.boosts.follow(pointer, people);
        match self.swipes.follow(pointer, people) {
            Some(intent) => screen.on_intent(intent, cx),
            None => Next::Stay,
        }
    }

    /// What has been pressed since the pad was last read.
    pub fn read_gamepad(&mut self, pad: Gamepad, mode: InputMode, now: f64) -> Vec<Intent> {
        self.gamepads.follow(pad, now, run_state(mode) == RunState::Stopped)
    }

    /// A gamepad steers a snake that is ready or moving. Anywhere else it moves the focus.
    pub fn gamepad(intent: Intent, screen: &mut dyn AnyScreen, cx: &mut Context) -> Next {
        if let Some(next) = screen.on_gamepad(intent, cx) {
            return next;
        }
        let mode = screen.screen().input_mode(cx);
        match (intent, run_state(mode)) {
            _ if is_slip(intent, mode) => {}
            (Intent::Restart | Intent::Undo, _) => return screen.on_intent(intent, cx),
            (_, RunState::JustEnded) => {}
            (Intent::Steer(_, dir), RunState::Stopped) => {
                if matches!(mode, InputMode::Run { .. }) {
                    screen.screen_mut().pause(cx);
                }
                cx.effects.push(Effect::MoveFocus(dir));
            }
            (Intent::Confirm, RunState::Stopped) => cx.effects.push(Effect::PressFocused),
            _ => return screen.on_intent(intent, cx),
        }
        Next::Stay
    }

    /// A snake must not run on with nobody to steer it.
    pub fn lose_gamepad(&mut self, number: usize, screen: &mut dyn AnyScreen, cx: &mut Context) {
        if self.gamepads.disconnect(number) && screen.screen().input_mode(cx).is_moving() {
            screen.screen_mut().pause(cx);
            cx.tell(text!("A gamepad was disconnected.", "手柄已断开。"));
        }
    }
}

/// A screen without a run counts as one that has stopped.
fn run_state(mode: InputMode) -> RunState {
    match mode {
        InputMode::Run { state, .. } => state,
        InputMode::Menu | InputMode::Cursor => RunState::Stopped,
    }
}

/// One person must not end a round for all. R and F lie beside the second player's keys.
fn is_slip(intent: Intent, mode: InputMode) -> bool {
    matches!(intent, Intent::Restart | Intent::FullScreen) && mode.is_moving() && mode.is_shared()
}
