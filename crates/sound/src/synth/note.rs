//! One sound of one instrument, described but not yet rendered.

use std::f32::consts::TAU;

use super::{Instrument, scale};

/// Effects and music are both lists of these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub(crate) instrument: Instrument,
    /// Steps of the [`scale`].
    pub(crate) pitch: i32,
    /// Seconds the note takes to die away.
    pub(crate) length: f32,
    pub(crate) gain: f32,
    /// Seconds before it starts.
    pub(crate) delay: f32,
    /// From -1 (left) to 1 (right).
    pub(crate) pan: f32,
    glide_semitones: f32,
    glide_seconds: f32,
    vibrato_semitones: f32,
}

impl Instrument {
    /// A plain note: at once, in the centre and at a steady pitch.
    pub(crate) fn note(self, pitch: i32, length: f32, gain: f32) -> Note {
        Note {
            instrument: self,
            pitch,
            length,
            gain,
            delay: 0.0,
            pan: 0.0,
            glide_semitones: 0.0,
            glide_seconds: 1.0,
            vibrato_semitones: 0.0,
        }
    }
}

impl Note {
    pub(crate) fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub(crate) fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Starts this many semitones off pitch, and arrives after `seconds`.
    pub(crate) fn gliding_from(self, semitones: f32, seconds: f32) -> Self {
        Self { glide_semitones: semitones, glide_seconds: seconds, ..self }
    }

    /// Wavers once the note has settled, like a string pressed behind its bridge.
    pub(crate) fn with_vibrato(self) -> Self {
        Self { vibrato_semitones: 0.22, ..self }
    }

    /// The frequency `age` seconds into the note.
    pub(super) fn hertz_at(&self, age: f32) -> f32 {
        let glide = self.glide_semitones * (1.0 - ease(age / self.glide_seconds));
        let vibrato = self.vibrato_semitones * ease((age - 0.2) / 0.4) * (TAU * 5.0 * age).sin();
        scale::hertz(self.pitch) * scale::ratio(glide + vibrato)
    }

    /// Rounds off both ends of the note, since a sudden edge is heard as a click.
    pub(super) fn envelope_at(&self, age: f32) -> f32 {
        let attack = self.instrument.attack(self.length);
        let release = self.instrument.release(self.length);
        ease(age / attack) * ease((self.length - age) / release)
    }
}

/// Rises from 0 to 1 as `x` does, level at both ends.
fn ease(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}
