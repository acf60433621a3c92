//! Joins a screen to the commands behind its view, and hides its type from the stack.

use maud::Markup;

use super::Screen;
use crate::app::controls::{Intent, KeyPress};
use crate::app::shell::{Context, Effect, Next};
use crate::app::storage::Setting;
use crate::app::ui::{Command, Commands, Ui};

/// An open screen of any kind, with the commands behind its last view.
pub trait AnyScreen {
    fn screen(&self) -> &dyn Screen;
    fn screen_mut(&mut self) -> &mut dyn Screen;
    fn render(&mut self, cx: &Context) -> Markup;
    fn on_control(&mut self, number: usize, value: &str, cx: &mut Context) -> Next;
    fn on_intent(&mut self, intent: Intent, cx: &mut Context) -> Next;
    /// Gives nothing unless the screen takes the key as it is.
    fn on_key(&mut self, press: &KeyPress, cx: &mut Context) -> Option<Next>;
    /// Likewise for a gamepad.
    fn on_gamepad(&mut self, intent: Intent, cx: &mut Context) -> Option<Next>;
}

struct Mounted<S: Screen> {
    screen: S,
    commands: Commands<S::Action>,
}

pub fn mount(screen: impl Screen + 'static) -> Box<dyn AnyScreen> {
    Box::new(Mounted { screen, commands: Commands::none() })
}

impl<S: Screen> Mounted<S> {
    /// Clicks, keys, swipes and gamepads all end here.
    fn run(&mut self, command: Option<Command<S::Action>>, value: &str, cx: &mut Context) -> Next {
        let Some(command) = command else { return Next::Stay };
        cx.notice = None;
        match command {
            Command::Act(action) => {
                let outcome = self.screen.update(action, value, cx);
                return cx.or_tell(outcome);
            }
            Command::Main => {
                let main = self.commands.take_main();
                return self.run(main, value, cx);
            }
            Command::Open(route) => return Next::Open(route),
            Command::Back => return Next::Back,
            Command::Set(setting, value) => cx.set(setting, value),
            Command::FullScreen => cx.effects.push(Effect::ToggleFullScreen),
            Command::DismissWarning => cx.warnings.dismiss(&mut cx.storage),
            Command::DismissNotice => {}
        }
        Next::Stay
    }
}

impl<S: Screen> AnyScreen for Mounted<S> {
    fn screen(&self) -> &dyn Screen {
        &self.screen
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn render(&mut self, cx: &Context) -> Markup {
        let ui = Ui::new(cx);
        let markup = ui.with_messages(self.screen.view(&ui));
        self.commands = ui.finish();
        markup
    }

    fn on_control(&mut self, number: usize, value: &str, cx: &mut Context) -> Next {
        let command = self.commands.take(number);
        self.run(command, value, cx)
    }

    fn on_intent(&mut self, intent: Intent, cx: &mut Context) -> Next {
        let command = match intent {
            Intent::Mute => {
                Some(Command::Set(Setting::Mute, Some((!cx.is_on(Setting::Mute)).into())))
            }
            Intent::FullScreen => cx.device.can_fill_screen.then_some(Command::FullScreen),
            _ => self.screen.on_intent(intent),
        };
        self.run(command, "", cx)
    }

    fn on_key(&mut self, press: &KeyPress, cx: &mut Context) -> Option<Next> {
        let action = self.screen.on_key(press, cx)?;
        Some(self.run(Some(Command::Act(action)), "", cx))
    }

    fn on_gamepad(&mut self, intent: Intent, cx: &mut Context) -> Option<Next> {
        let action = self.screen.on_gamepad(intent)?;
        Some(self.run(Some(Command::Act(action)), "", cx))
    }
}
