//! Three, two, one.

use maud::{Markup, html};

use super::view::head_position;
use super::{Action, Phase, Play};
use crate::app::shell::{Context, Cue};
use crate::app::ui::Ui;

/// A countdown has three beats of this length: after a pause, and before a round of versus.
const RESUMING_BEAT_MS: f64 = 300.0;
const OPENING_BEAT_MS: f64 = 600.0;

impl Play {
    pub fn count_down(&mut self, cx: &mut Context) {
        (self.phase, self.beat) = (Phase::Resuming(cx.now + 3.0 * self.beat_ms()), 3);
        self.sound_beat(cx);
    }

    /// Whether a round of versus is being counted in.
    pub fn is_opening(&self) -> bool {
        self.is_before_round() && matches!(self.phase, Phase::Resuming(_))
    }

    fn is_before_round(&self) -> bool {
        self.setup.is_versus() && self.game().elapsed() == 0
    }

    fn beat_ms(&self) -> f64 {
        if self.is_before_round() { OPENING_BEAT_MS } else { RESUMING_BEAT_MS }
    }

    pub fn go_on_counting(&mut self, until: f64, cx: &mut Context) {
        let beat = ((until - cx.now) / self.beat_ms()).ceil().clamp(0.0, 3.0) as u32;
        if std::mem::replace(&mut self.beat, beat) != beat {
            self.sound_beat(cx);
        }
        if beat == 0 {
            self.begin(cx);
        }
    }

    fn sound_beat(&self, cx: &mut Context) {
        if self.is_opening() {
            cx.sound(if self.beat == 0 { Cue::Go } else { Cue::Beat });
        }
    }
}

/// After a pause, it keeps to the half of the board that the head is not in.
pub fn view(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        @if play.is_opening() {
            // A new id makes a new element, which the style sheet brings in with a bounce.
            b.countdown.pill.opening id={ "beat-" (play.beat) } { (play.beat) }
        } @else if matches!(play.phase, Phase::Resuming(_)) {
            b.countdown.pill.top[head_position(ui, play, 0).1 > 50] { (play.beat) }
        }
    }
}
