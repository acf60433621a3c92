//! The speeds at which a replay or the autopilot can be watched.

/// How many times faster than life a run is shown: a power of two from a quarter up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(i8);

impl Speed {
    pub fn changed(self, by: i8) -> Self {
        Self((self.0 + by).clamp(-2, 12))
    }

    pub fn factor(self) -> f64 {
        f64::from(1u32 << (self.0 + 2)) / 4.0
    }

    /// Sounds and announcements would be a din.
    pub fn is_hurried(self) -> bool {
        self.0 > 1
    }

    pub fn label(self) -> String {
        match self.0 {
            -2 => "¼×".to_owned(),
            -1 => "½×".to_owned(),
            power => format!("{}×", 1u32 << power),
        }
    }
}
