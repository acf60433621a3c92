//! Decides which touches press a control, where the browser's own `click` would get it wrong.
//!
//! Around a board it sends none just after a flick, or while another finger is down. And anywhere,
//! it sends one to whatever has just appeared under a finger that was meant for something else.

use web_sys::Element;

/// How long the second half of a double tap can take, and how far off it can land, in CSS pixels.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_REACH: i32 = 40;
/// How long a player goes on steering after a crash.
const REACTION_MS: f64 = 600.0;
/// Taps that keep coming are still steering, but in the end they must count.
const LONGEST_GUARD_MS: f64 = 2500.0;
/// A finger that moves further is swiping.
const TAP_REACH: i32 = 16;

#[derive(Clone, Copy)]
pub struct Touch {
    pub id: i32,
    pub at: (i32, i32),
    pub ms: f64,
}

/// What a touch does as it ends.
pub enum Press {
    /// Whatever the browser makes of it.
    Native,
    Nothing,
    Button(Element),
}

struct Arrival {
    element: Element,
    ms: f64,
    /// When it stops being new.
    until: f64,
    /// Whether it came by itself, like a result, and not because the player asked.
    is_unasked: bool,
}

#[derive(Default)]
pub struct Taps {
    arrivals: Vec<Arrival>,
    /// The fingers that are down, as they landed.
    fingers: Vec<(Touch, Press)>,
    last_tap: Option<Touch>,
    /// Whether the browser must be kept from clicking for the touch that has just ended.
    pub suppresses_click: bool,
}

impl Taps {
    /// Notes what has just appeared in the document.
    pub fn notice(&mut self, elements: Vec<Element>, ms: f64, is_unasked: bool) {
        self.arrivals.retain(|arrival| ms < arrival.until);
        let until = ms + REACTION_MS;
        self.arrivals.extend(elements.into_iter().map(|element| Arrival {
            element,
            ms,
            until,
            is_unasked,
        }));
    }

    pub fn is_new(&self, control: &Element, ms: f64) -> bool {
        self.arrival_of(control, ms).is_some()
    }

    /// Says whether the touch has come too early to be meant for the control under it.
    pub fn land(&mut self, touch: Touch, control: Option<Element>) -> bool {
        for arrival in self.arrivals.iter_mut().filter(|it| it.is_unasked && touch.ms < it.until) {
            let later = arrival.until.max(touch.ms + DOUBLE_TAP_MS);
            arrival.until = later.min(arrival.ms + LONGEST_GUARD_MS);
        }
        let is_second_tap = self.last_tap.is_some_and(|last| {
            touch.ms < last.ms + DOUBLE_TAP_MS && distance(last, touch) < DOUBLE_TAP_REACH
        });
        let arrival = control.as_ref().and_then(|control| self.arrival_of(control, touch.ms));
        let is_early = arrival.is_some_and(|arrival| arrival.is_unasked || is_second_tap);
        let press = match control {
            // The pad acts as the finger lands.
            Some(key) if is_early || key.matches(".pad button") == Ok(true) => Press::Nothing,
            Some(button) if button.matches(".game button") == Ok(true) => Press::Button(button),
            _ => Press::Native,
        };
        self.fingers.push((touch, press));
        is_early
    }

    /// Gives the button that the touch presses, unless that is left to the browser.
    pub fn lift(&mut self, touch: Touch) -> Option<Element> {
        let (start, press) = self.cancel(touch.id)?;
        self.suppresses_click = !matches!(press, Press::Native);
        if matches!(press, Press::Nothing) || distance(start, touch) >= TAP_REACH {
            return None;
        }
        self.last_tap = Some(touch);
        let Press::Button(button) = press else { return None };
        // A crash can take the button away, or give it another meaning, while it is held.
        let has_changed = self.arrival_of(&button, touch.ms).is_some_and(|it| it.ms > start.ms);
        (button.is_connected() && !has_changed).then_some(button)
    }

    pub fn cancel(&mut self, id: i32) -> Option<(Touch, Press)> {
        self.suppresses_click = false;
        self.fingers.extract_if(.., |(start, _)| start.id == id).last()
    }

    fn arrival_of(&self, control: &Element, ms: f64) -> Option<&Arrival> {
        let mut recent = self.arrivals.iter().filter(|arrival| ms < arrival.until);
        recent.rfind(|arrival| arrival.element.contains(Some(control)))
    }
}

fn distance(from: Touch, to: Touch) -> i32 {
    (to.at.0 - from.at.0).abs().max((to.at.1 - from.at.1).abs())
}
