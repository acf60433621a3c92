//! Turns the time between frames into fixed ticks.

/// After a stall, the game carries on from where the player last saw it.
const LONGEST_FRAME_MS: f64 = 250.0;

/// The work that one frame may do, in plain steps: a few milliseconds, so that a phone keeps up.
pub const FRAME_EFFORT: usize = 30_000;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// Game time since the last step.
    pub into_tick: f64,
    last_frame: f64,
}

impl Clock {
    /// Runs on from `now`, whatever time has passed since it last ran.
    pub fn start(&mut self, now: f64) {
        self.last_frame = now;
    }

    pub fn run(&mut self, now: f64, speed: f64) {
        self.into_tick += (now - self.last_frame).clamp(0.0, LONGEST_FRAME_MS) * speed;
        self.last_frame = now;
    }

    /// Uses up a tick, if it and `delay` more have passed. The delay is not lost.
    pub fn take(&mut self, tick: u32, delay: f64) -> bool {
        let is_due = self.into_tick >= f64::from(tick) + delay;
        if is_due {
            self.into_tick -= f64::from(tick);
        }
        is_due
    }

    pub fn progress(self, tick: u32) -> f32 {
        (self.into_tick / f64::from(tick)).min(1.0) as f32
    }
}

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
