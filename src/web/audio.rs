//! Plays notes.

use wasm_bindgen::prelude::*;

use super::bindings::{property, set_property};
use super::browser::{call, number, text};
use super::with_page;
use crate::app::{Cue, Note};

#[wasm_bindgen]
extern "C" {
    pub type AudioContext;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn oscillator(this: &AudioContext) -> JsValue;
    #[wasm_bindgen(method, js_name = createGain)]
    fn volume(this: &AudioContext) -> JsValue;

    type Parameter;
    #[wasm_bindgen(method, js_name = setValueAtTime)]
    fn jump(this: &Parameter, value: f32, time: f64);
    #[wasm_bindgen(method, js_name = exponentialRampToValueAtTime)]
    fn glide(this: &Parameter, value: f32, time: f64);
}

/// Sound can start only in a gesture, and iOS can stop it again, so every gesture comes here.
pub fn wake() {
    with_page(|page| {
        if page.audio.is_none() && !page.app.is_muted() {
            page.audio = AudioContext::new().ok();
        }
        call(page.audio.as_ref()?, "resume", &JsValue::UNDEFINED)
    });
}

pub fn play(cue: Cue) {
    with_page(|page| {
        // Notes given to a context that is asleep would all sound together as it woke.
        if let Some(audio) = page.audio.as_ref().filter(|audio| text(audio, "state") == "running") {
            cue.notes().iter().for_each(|note| sound(audio, note));
        }
    });
}

fn sound(audio: &AudioContext, note: &Note) {
    let start = number(audio, "currentTime") + f64::from(note.delay_s);
    let end = start + f64::from(note.length_s);
    let (oscillator, volume) = (audio.oscillator(), audio.volume());
    set_property(&oscillator, "type", &"triangle".into());
    let pitch: Parameter = property(&oscillator, "frequency").unchecked_into();
    pitch.jump(note.from_hz, start);
    pitch.glide(note.to_hz, end);
    // A tone that began at full volume would click.
    let gain: Parameter = property(&volume, "gain").unchecked_into();
    gain.jump(0.001, start);
    gain.glide(note.gain, start + 0.008);
    gain.glide(0.001, end);
    call(&oscillator, "connect", &volume);
    call(&volume, "connect", &property(audio, "destination"));
    call(&oscillator, "start", &start.into());
    call(&oscillator, "stop", &end.into());
}
