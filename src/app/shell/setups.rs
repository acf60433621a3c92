//! The games that the player's choices and device make.

use super::{Context, Notice};
use crate::app::setup::{Arena, DRIVERS, Setup};
use crate::app::storage::Setting;
use crate::engine::options::Key;
use crate::engine::{Level, Match, Options, Preset};
use crate::pilot::Skill;

impl Context {
    /// The game that the Play button starts.
    pub fn solo(&self) -> Setup {
        Setup::known(&self.storage.settings.solo)
    }

    /// Gives a newcomer on an upright phone the board that fills it. That is then their choice,
    /// so it stays when they have a record or turn the phone.
    pub fn suit_newcomer(&mut self) {
        let is_new =
            self.storage.settings.solo == Options::default() && !self.storage.has_history();
        if is_new && self.device.is_upright_phone {
            self.storage.settings.solo =
                Options::from_values(&[(Key::Preset, Preset::Tall as u32)]);
            self.storage.save_settings();
        }
    }

    /// The match that the versus menu starts, with the people and computers that were chosen there.
    pub fn versus(&self) -> Setup {
        let mut setup = Setup::known(&self.storage.settings.versus);
        if setup.is_versus() {
            for (seat, driver) in setup.drivers.iter_mut().enumerate() {
                *driver = DRIVERS[self.storage.settings.driver(seat)];
            }
        }
        self.fit_to_device(setup)
    }

    /// How many people the device has controls for.
    pub fn most_people(&self) -> usize {
        if self.device.is_phone { self.gamepads.clamp(2, 4) } else { 4 }
    }

    /// Gives the computer the seats that there are no controls for.
    pub fn fit_to_device(&self, mut setup: Setup) -> Setup {
        let spare: Vec<_> = setup.seats_of_people().skip(self.most_people()).collect();
        spare.into_iter().for_each(|seat| setup.drivers[seat] = Some(Skill::Fair));
        setup
    }

    /// The arena that the start page opens: the last chosen, or else the gentlest.
    pub fn arena(&self) -> Arena {
        let kind = if self.is_on(Setting::EndlessArena) { Match::Endless } else { Match::Timed };
        let index = self.storage.settings.get(Setting::ArenaRivals).unwrap_or(0) as usize;
        Arena { kind, rivals: Skill::ALL[index % Skill::ALL.len()] }
    }

    pub fn choose_arena(&mut self, arena: Arena) {
        self.storage.settings.set(Setting::ArenaRivals, Some(arena.rivals as u32));
        self.set(Setting::EndlessArena, Some((arena.kind == Match::Endless).into()));
    }

    /// The game that one of the player's own levels makes, or why it makes none. Its rivals are the
    /// computer, but for the seats that have been chosen in the versus menu.
    pub fn own_level(&self, level: &Level) -> Result<Setup, Notice> {
        level.check().map_err(|error| Notice::new(|lang| error.flaw.message(lang)))?;
        let mut setup = Setup::level(level.clone())?;
        let settings = &self.storage.settings;
        if setup.is_versus() {
            for (seat, driver) in setup.drivers.iter_mut().enumerate() {
                if settings.get(Setting::Seat(seat)).is_some() {
                    *driver = DRIVERS[settings.driver(seat)];
                }
            }
        }
        Ok(setup)
    }
}
