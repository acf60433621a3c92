//! Plays notes.

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{failure, with_page};
use crate::app::{Cue, Note};

/// Sound can start only in a gesture, and iOS can stop it again, so every gesture comes here.
pub fn wake() {
    with_page(|page| {
        if page.audio.is_none() && !page.app.is_muted() {
            page.audio = AudioContext::new().ok();
        }
        let waking = page.audio.as_ref()?.resume().ok()?;
        failure::ignore_refusal(waking);
        Some(())
    });
}

pub fn play(cue: Cue) {
    let Some(audio) = with_page(|page| page.audio.clone()).flatten() else { return };
    // Notes given to a context that is asleep would all sound together as it woke.
    if audio.state() == AudioContextState::Running {
        _ = cue.notes().iter().try_for_each(|note| sound(&audio, note));
    }
}

fn sound(audio: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = audio.current_time() + f64::from(note.delay_s);
    let end = start + f64::from(note.length_s);
    let (oscillator, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator
        .frequency()
        .set_value_at_time(note.from_hz, start)?
        .exponential_ramp_to_value_at_time(note.to_hz, end)?;
    // A tone that began at full volume would click.
    volume
        .gain()
        .set_value_at_time(0.001, start)?
        .exponential_ramp_to_value_at_time(note.gain, start + 0.008)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
