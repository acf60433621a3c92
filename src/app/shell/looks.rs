//! How a game looks: from its preset, the system's wishes and the player's choices.

use super::Context;
use crate::app::achievements::Reward;
use crate::app::render::{FoodStyle, Look, SnakeStyle, Theme, World};
use crate::app::setup::journey::{Chapter, LevelId};
use crate::app::storage::Setting;
use crate::engine::{Preset, Rules};

impl Context {
    pub fn chosen_theme(&self) -> Option<Theme> {
        self.asked_theme.or(self.storage.settings.theme()).map(|&(_, theme)| theme)
    }

    /// The theme of a preset when none has been chosen.
    pub fn own_theme(&self, preset: Preset) -> Theme {
        match preset {
            Preset::Classic | Preset::Tall | Preset::Arena if self.device.prefers_contrast => {
                Theme::Contrast
            }
            Preset::Classic | Preset::Tall | Preset::Arena => self.day_or_night(),
            Preset::Neon => Theme::Neon,
            Preset::Grid => Theme::Grid,
            Preset::Pixel => Theme::Pixel,
            Preset::Gentle => Theme::Gentle,
            Preset::Arcade => Theme::Arcade,
        }
    }

    pub fn look(&self, preset: Preset) -> Look {
        Look {
            theme: self.chosen_theme().unwrap_or(self.own_theme(preset)),
            world: self.chosen(Setting::World, &World::ALL),
            snake: self.chosen(Setting::SnakeStyle, &SnakeStyle::ALL),
            food: self.chosen(Setting::FoodStyle, &FoodStyle::ALL),
            colours: Setting::COLOURS.map(|colour| self.storage.settings.get(colour)),
        }
    }

    /// A level of the journey lies in its chapter's world, whether or not that has been earned.
    pub fn look_under(&self, rules: &Rules) -> Look {
        let look = self.look(rules.preset);
        let chapter = LevelId::of(rules).and_then(LevelId::chapter);
        Look { world: chapter.map_or(look.world, Chapter::world), ..look }
    }

    /// Whether a preset's games are drawn with the collection's snakes, foods and worlds.
    pub fn shows_collection(&self, preset: Preset) -> bool {
        matches!(self.look(preset).theme, Theme::Light | Theme::Dark)
    }

    /// What the player wears, with a reward tried on, in a theme that can show it.
    pub fn look_with(&self, reward: Option<Reward>) -> Look {
        let mut look = self.look(Preset::Classic);
        if !self.shows_collection(Preset::Classic) {
            look.theme = self.day_or_night();
        }
        match reward {
            Some(Reward::Snake(snake)) => Look { snake, ..look },
            Some(Reward::Food(food)) => Look { food, ..look },
            Some(Reward::World(world)) => Look { world, ..look },
            None => look,
        }
    }

    pub fn wears(&self, reward: Reward) -> bool {
        self.look_with(Some(reward)) == self.look_with(None)
    }

    pub fn wear(&mut self, reward: Reward) {
        match reward {
            Reward::Snake(snake) => self.set(Setting::SnakeStyle, Some(snake as u32)),
            Reward::Food(food) => self.set(Setting::FoodStyle, Some(food as u32)),
            Reward::World(world) => self.set(Setting::World, Some(world as u32)),
        }
    }

    fn day_or_night(&self) -> Theme {
        if self.device.prefers_dark { Theme::Dark } else { Theme::Light }
    }

    /// The choice whose index a setting holds.
    fn chosen<T: Copy + Default>(&self, setting: Setting, all: &[T]) -> T {
        let index = self.storage.settings.get(setting);
        index.and_then(|index| all.get(index as usize)).copied().unwrap_or_default()
    }
}
