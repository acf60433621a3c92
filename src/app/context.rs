//! What every screen can see and use.

use super::date::Date;
use super::notice::Notice;
use super::plan::{DRIVERS, Plan};
use super::render::{Look, Moment, Scene, Theme};
use super::sound::Cue;
use super::storage::{Setting, Storage, Store};
use super::{Device, Effect, Now, daily};
use crate::engine::item::Role;
use crate::engine::{Dice, Game, Lang, Outcome, Preset, Roll, Stepped, Text};

pub struct Context {
    pub storage: Storage,
    pub device: Device,
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    pub effects: Vec<Effect>,
    /// A message that stays until the player does something else.
    pub notice: Option<Notice>,
    /// What the address asked for. It holds until the player chooses otherwise.
    pub asked_lang: Option<&'static (&'static str, Lang)>,
    pub asked_theme: Option<&'static (&'static str, Theme)>,
    dice: Dice,
    serial: u32,
}

impl Context {
    pub fn new(store: Box<dyn Store>, device: Device, now: Now, entropy: u32) -> Self {
        let visit = now.epoch_ms / 1000 * 0x1_0000 + u64::from(entropy & 0xFFFF);
        Self {
            storage: Storage::open(store, now.epoch_ms, visit),
            device,
            now: now.ms,
            effects: Vec::new(),
            notice: None,
            asked_lang: None,
            asked_theme: None,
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

    /// The game that the Play button starts.
    pub fn solo(&self) -> Box<Plan> {
        Plan::known(&self.storage.settings.solo)
    }

    /// The match that the versus menu starts.
    pub fn versus(&self) -> Box<Plan> {
        self.seated(Plan::known(&self.storage.settings.versus))
    }

    /// Gives a match the people and computers that were chosen in the versus menu.
    pub fn seated(&self, mut plan: Box<Plan>) -> Box<Plan> {
        if plan.is_versus() {
            for (seat, driver) in plan.drivers.iter_mut().enumerate() {
                *driver = DRIVERS[self.storage.settings.driver(seat)];
            }
        }
        plan
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.storage.settings.is_on(setting)
    }

    pub fn lang(&self) -> Lang {
        let browser = if self.device.prefers_chinese { Lang::Zh } else { Lang::En };
        self.asked_lang.or(self.storage.settings.lang()).map_or(browser, |&(_, lang)| lang)
    }

    pub fn chosen_theme(&self) -> Option<Theme> {
        self.asked_theme.or(self.storage.settings.theme()).map(|&(_, theme)| theme)
    }

    /// A preset brings its look unless the player has chosen a theme.
    pub fn look(&self, preset: Preset) -> Look {
        let theme = self.chosen_theme().unwrap_or(match preset {
            Preset::Classic if self.device.prefers_contrast => Theme::Contrast,
            Preset::Classic if self.device.prefers_dark => Theme::Dark,
            Preset::Classic => Theme::Light,
            Preset::Neon => Theme::Neon,
            Preset::Grid => Theme::Grid,
            Preset::Pixel => Theme::Pixel,
            Preset::Gentle => Theme::Gentle,
            Preset::Arcade => Theme::Arcade,
        });
        let colour = |place: usize| self.storage.settings.get(Setting::COLOURS[place]);
        Look { theme, colours: [colour(0), colour(1), colour(2)], ..Look::default() }
    }

    /// A moment of a game, with nothing else on its board.
    pub fn scene<'a>(&self, moment: Moment<'a>, take: u32) -> Scene<'a> {
        Scene {
            moment,
            ghost: None,
            route: &[],
            since_end: 0.0,
            look: self.look(moment.game.rules().preset),
            reduced_motion: self.device.prefers_stillness,
            is_turned: false,
            scene_id: take,
        }
    }

    pub fn restarts_by_itself(&self, preset: Preset) -> bool {
        let chosen = self.storage.settings.get(Setting::AutoRestart);
        chosen.map_or(preset == Preset::Arcade, |value| value == 1)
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

    /// Plays the sound of the step that a game has just taken, if it has one.
    pub fn sound_step(&mut self, game: &Game, stepped: Stepped) {
        self.sound(match (game.outcome(), stepped.picked_up) {
            (Some(Outcome::Won { .. }), _) => Cue::Win,
            (Some(_), _) => Cue::Crash,
            _ if stepped.ate => Cue::Eat(game.board().eaten),
            (_, Some(Role::Trap)) => Cue::Trap,
            (_, Some(_)) => Cue::Prize,
            _ => return,
        });
    }
}
