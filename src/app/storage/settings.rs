//! What the player has chosen.

use crate::app::controls::Bindings;
use crate::app::render::Theme;
use crate::app::setup::DRIVERS;
use crate::engine::code::{CodeError, Kind, Reader, Writer};
use crate::engine::options::Key;
use crate::engine::{Lang, Options};

/// A choice that is a number. Codes store each as its place in this list.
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
    Seat1,
    Seat2,
    Seat3,
    Seat4,
}

const COUNT: usize = Setting::Seat4 as usize + 1;

impl Setting {
    pub const COLOURS: [Self; 3] = [Self::HeadColour, Self::BodyColour, Self::FoodColour];
    pub const SEATS: [Self; 4] = [Self::Seat1, Self::Seat2, Self::Seat3, Self::Seat4];
}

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
    /// When they were last changed. Of two sets, the later holds.
    pub(super) when: u64,
    values: [Option<u64>; COUNT],
    /// Both are checked as they are set, so they can always be played.
    pub solo: Options,
    pub versus: Options,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let arena = [(Key::Size, Options::size_value(21, 17)), (Key::Players, 2), (Key::Foods, 3)];
        Self {
            when: 0,
            values: [None; COUNT],
            solo: Options::default(),
            versus: Options::from_values(&arena),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub const KIND: Kind = Kind(b'S');

    /// Nothing until the player has chosen.
    pub fn get(&self, setting: Setting) -> Option<u32> {
        self.values[setting as usize].map(|value| value as u32)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Some(1)
    }

    pub fn set(&mut self, setting: Setting, value: Option<u32>) {
        self.values[setting as usize] = value.map(u64::from);
    }

    /// Who takes a versus seat, as a place in `DRIVERS`. Past the second, a computer by default.
    pub fn driver(&self, seat: usize) -> usize {
        let usual = if seat < 2 { 0 } else { 2 };
        self.get(Setting::SEATS[seat]).map_or(usual, |place| place as usize % DRIVERS.len())
    }

    pub fn lang(&self) -> Option<&'static (&'static str, Lang)> {
        LANGS.get(self.get(Setting::Lang)? as usize)
    }

    pub fn theme(&self) -> Option<&'static (&'static str, Theme)> {
        THEMES.get(self.get(Setting::Theme)? as usize)
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        out.number(self.when);
        out.optionals(&self.values);
        self.solo.write(&mut out);
        self.versus.write(&mut out);
        self.keys.0.iter().for_each(|key| out.text(key));
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Box<Self>, CodeError> {
        let mut settings = Box::<Self>::default();
        settings.when = input.number()?;
        input.optionals(&mut settings.values)?;
        let mut playable = |options: &mut Options| {
            *options = Options::read(input)?;
            if options.rules().is_ok() { Ok(()) } else { Err(CodeError::Damaged) }
        };
        playable(&mut settings.solo)?;
        playable(&mut settings.versus)?;
        for key in &mut settings.keys.0 {
            *key = input.text()?;
        }
        Ok(settings)
    }
}
