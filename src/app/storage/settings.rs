//! What the player has chosen.

use std::collections::BTreeMap;

use crate::app::controls::Bindings;
use crate::app::render::Theme;
use crate::app::setup::DRIVERS;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::options::{Key, excerpt};
use crate::engine::{Lang, Options};

/// A choice that is a number. A new one needs only a variant and an unused field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Lang,
    Theme,
    HeadColour,
    BodyColour,
    FoodColour,
    Mute,
    NoVibration,
    Pad,
    Timer,
    AutoRestart,
    Route,
    World,
    SnakeStyle,
    FoodStyle,
    /// Shows the turns as they are pressed.
    ShowKeys,
    EndlessArena,
    /// An index in `Skill::ALL`.
    ArenaRivals,
    /// Who takes this versus seat.
    Seat(usize),
}

impl Setting {
    pub const COLOURS: [Self; 3] = [Self::HeadColour, Self::BodyColour, Self::FoodColour];

    /// The number under which it is stored.
    fn field(self) -> u32 {
        match self {
            Self::Lang => 0,
            Self::Theme => 1,
            Self::HeadColour => 2,
            Self::BodyColour => 3,
            Self::FoodColour => 4,
            Self::Mute => 5,
            Self::NoVibration => 6,
            Self::Pad => 7,
            Self::Timer => 8,
            Self::AutoRestart => 9,
            Self::Route => 10,
            Self::World => 11,
            Self::SnakeStyle => 12,
            Self::FoodStyle => 13,
            Self::ShowKeys => 14,
            Self::EndlessArena => 40,
            Self::ArenaRivals => 41,
            Self::Seat(seat) => FIRST_SEAT + seat as u32,
        }
    }
}

const FIRST_SEAT: u32 = 100;
const SOLO: u32 = 200;
const VERSUS: u32 = 201;
const NAME: u32 = 202;
const FIRST_KEY: u32 = 300;

/// Settings as they are stored: all that is not at its default, already written as numbers.
pub(super) type Fields = BTreeMap<u32, String>;

/// The values of [`Setting::Lang`] and [`Setting::Theme`], with their names in an address.
pub static LANGS: [(&str, Lang); 2] = [("en", Lang::En), ("zh", Lang::Zh)];
pub static THEMES: [(&str, Theme); 9] = [
    ("light", Theme::Light),
    ("dark", Theme::Dark),
    ("contrast", Theme::Contrast),
    ("handset", Theme::Handset),
    ("neon", Theme::Neon),
    ("grid", Theme::Grid),
    ("pixel", Theme::Pixel),
    ("gentle", Theme::Gentle),
    ("arcade", Theme::Arcade),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Each [`Setting`] that has been chosen. Those of a newer version are passed on as they are.
    values: Fields,
    /// Both are checked as they are set, so they can always be played.
    pub solo: Options,
    pub versus: Options,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let versus = [(Key::Size, Options::size_value(21, 17)), (Key::Players, 2), (Key::Foods, 3)];
        Self {
            values: Fields::new(),
            solo: Options::default(),
            versus: Options::from_values(&versus),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// Nothing until the player has chosen.
    pub fn get(&self, setting: Setting) -> Option<u32> {
        Reader(self.values.get(&setting.field())?).up_to(u32::MAX).ok()
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Some(1)
    }

    pub fn set(&mut self, setting: Setting, value: Option<u32>) {
        match value {
            Some(value) => {
                self.values.insert(setting.field(), written(|out| out.number(value.into())))
            }
            None => self.values.remove(&setting.field()),
        };
    }

    /// What the player's links call them. It may be empty.
    pub fn name(&self) -> String {
        let name = self.values.get(&NAME).and_then(|value| Reader(value).text().ok());
        name.as_deref().map(excerpt).unwrap_or_default()
    }

    /// The name is cut to a length that fits a screen, and loses its control characters.
    pub fn set_name(&mut self, name: &str) {
        match excerpt(name.trim()) {
            name if name.is_empty() => self.values.remove(&NAME),
            name => self.values.insert(NAME, written(|out| out.text(&name))),
        };
    }

    /// Who takes a versus seat, as an index in `DRIVERS`. Past the second, a computer by default.
    pub fn driver(&self, seat: usize) -> usize {
        let usual = if seat < 2 { 0 } else { 2 };
        self.get(Setting::Seat(seat)).map_or(usual, |index| index as usize % DRIVERS.len())
    }

    pub fn lang(&self) -> Option<&'static (&'static str, Lang)> {
        LANGS.get(self.get(Setting::Lang)? as usize)
    }

    pub fn theme(&self) -> Option<&'static (&'static str, Theme)> {
        THEMES.get(self.get(Setting::Theme)? as usize)
    }

    fn all_fields(&self) -> Fields {
        let mut fields = self.values.clone();
        fields.insert(SOLO, written(|out| self.solo.write(out)));
        fields.insert(VERSUS, written(|out| self.versus.write(out)));
        for (field, key) in (FIRST_KEY..).zip(&self.keys.0) {
            fields.insert(field, written(|out| out.text(key)));
        }
        fields
    }

    pub(super) fn fields(&self) -> Fields {
        let (mut fields, defaults) = (self.all_fields(), Self::default().all_fields());
        fields.retain(|field, value| defaults.get(field) != Some(value));
        fields
    }

    pub(super) fn from_fields(mut fields: Fields) -> Result<Self, CodeError> {
        let mut settings = Self::default();
        for (field, options) in [(SOLO, &mut settings.solo), (VERSUS, &mut settings.versus)] {
            if let Some(value) = fields.remove(&field) {
                *options = Options::read(&mut Reader(&value))?;
                options.rules().map_err(|_| CodeError::Damaged)?;
            }
        }
        for (field, key) in (FIRST_KEY..).zip(&mut settings.keys.0) {
            if let Some(value) = fields.remove(&field) {
                *key = Reader(&value).text()?;
            }
        }
        settings.keys.resolve_clashes();
        Ok(Self { values: fields, ..settings })
    }
}

fn written(write: impl FnOnce(&mut Writer)) -> String {
    let mut out = Writer::default();
    write(&mut out);
    out.into_text()
}
