//! What every screen can see and use.

use super::sound::{MealChain, step_cues};
use super::{Challenge, Cue, Device, Effect, Next, Notice, Now, Warnings};
use crate::app::controls::Hands;
use crate::app::render::{Room, Theme};
use crate::app::setup::{Date, Setup, daily};
use crate::app::storage::{Setting, Storage, Store};
use crate::engine::{Dice, Game, Lang, Preset, Replay, Roll, Stepped, Text};

const ATTENTION_MS: f64 = 60_000.0;

pub struct Context {
    pub storage: Storage,
    pub device: Device,
    /// The room that the page has for the board.
    pub room: Room,
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    /// When the player last did anything.
    pub last_input: f64,
    /// Who holds boost.
    pub boosting: Vec<Hands>,
    /// How many are connected.
    pub gamepads: usize,
    pub effects: Vec<Effect>,
    /// A message that stays until the player does something else.
    pub notice: Option<Notice>,
    pub warnings: Warnings,
    /// What the address asked for. It holds until the player chooses otherwise.
    pub asked_lang: Option<&'static (&'static str, Lang)>,
    pub asked_theme: Option<&'static (&'static str, Theme)>,
    /// What the last link asked the player to beat.
    pub challenge: Option<Challenge>,
    /// In another page, with `embed=on`: the query that opens the same thing in the full game.
    pub embedded: Option<String>,
    /// The runs that have won a try from the editor, until the editor takes them.
    pub trial_wins: Vec<Replay>,
    meals: MealChain,
    dice: Dice,
    serial: u32,
}

impl Context {
    pub fn new(store: Box<dyn Store>, device: Device, now: Now, entropy: u32) -> Self {
        Self {
            storage: Storage::open(store, now.epoch_ms, entropy),
            device,
            room: Room::default(),
            now: now.ms,
            last_input: now.ms,
            boosting: Vec::new(),
            gamepads: 0,
            effects: Vec::new(),
            notice: None,
            warnings: Warnings::default(),
            asked_lang: None,
            asked_theme: None,
            challenge: None,
            embedded: None,
            trial_wins: Vec::new(),
            meals: MealChain::default(),
            dice: Dice::new(entropy, 0),
            serial: 0,
        }
    }

    /// A number that this page has not given before.
    pub fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub fn roll(&mut self) -> Roll {
        let nth = self.serial();
        self.dice.roll(nth)
    }

    pub fn fresh_seed(&mut self) -> u32 {
        daily::seed(&mut self.roll())
    }

    pub fn today(&self) -> Date {
        Date::at(self.storage.now, self.device.utc_offset_minutes)
    }

    pub fn daily_best(&self, day: Date) -> Option<u64> {
        self.storage.best(&Setup::daily(day).rules, Some(day))
    }

    /// Days in a row on which the day's own game was played. It stands until today is over.
    pub fn streak(&self) -> u32 {
        self.storage.streak(self.today())
    }

    /// Whether decoration moves. It rests once nobody seems to be watching, to spare the battery.
    pub fn animates(&self) -> bool {
        !self.device.prefers_stillness && self.now < self.last_input + ATTENTION_MS
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.storage.settings.is_on(setting)
    }

    pub fn lang(&self) -> Lang {
        let browser = if self.device.prefers_chinese { Lang::Zh } else { Lang::En };
        self.asked_lang.or(self.storage.settings.lang()).map_or(browser, |&(_, lang)| lang)
    }

    pub fn restarts_by_itself(&self, preset: Preset) -> bool {
        let chosen = self.storage.settings.get(Setting::AutoRestart);
        chosen.map_or(preset == Preset::Arcade, |value| value == 1)
    }

    /// What to store for a choice under a preset. Going back to the preset's own way stores
    /// nothing, or switching off and on under Arcade would change every other preset.
    pub fn auto_restart(preset: Preset, is_on: bool) -> Option<u32> {
        (is_on != (preset == Preset::Arcade)).then_some(is_on.into())
    }

    pub fn set(&mut self, setting: Setting, value: Option<u32>) {
        match setting {
            Setting::Lang => self.asked_lang = None,
            Setting::Theme => self.asked_theme = None,
            _ => {}
        }
        self.storage.settings.set(setting, value);
        self.storage.save_settings();
    }

    pub fn tell(&mut self, text: Text) {
        self.notice = Some(text.into());
    }

    /// Where something led. If it led nowhere, the player is told why.
    pub fn or_tell(&mut self, outcome: Result<Next, Notice>) -> Next {
        outcome.unwrap_or_else(|problem| {
            self.notice = Some(problem);
            Next::Stay
        })
    }

    pub fn announce(&mut self, words: String) {
        self.effects.push(Effect::Announce(words));
    }

    /// Clears the last announcement. It is out of date, and the same words again would go unsaid.
    pub fn hush(&mut self) {
        self.announce(String::new());
    }

    pub fn sound(&mut self, cue: Cue) {
        if !self.is_on(Setting::Mute) {
            self.effects.push(Effect::Sound(cue));
        }
    }

    pub fn vibrate(&mut self, ms: u32) {
        if self.device.can_vibrate && !self.is_on(Setting::NoVibration) {
            self.effects.push(Effect::Vibrate { ms });
        }
    }

    /// Plays the sounds of the step that a game has just taken: all of them, or one seat's.
    pub fn sound_step(&mut self, game: &Game, stepped: Stepped, seat: Option<usize>) {
        for cue in step_cues(game, stepped, seat, &mut self.meals) {
            self.sound(cue);
        }
    }
}
