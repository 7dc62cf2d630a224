//! Turns notes into samples.

mod block;
mod instrument;
mod note;
pub(crate) mod scale;
mod voice;

pub(crate) use block::{BLOCK, Block, SILENCE};
pub(crate) use instrument::Instrument;
pub(crate) use note::Note;
use voice::Voice;

/// Enough for seven fanfares at once, which is the effect with the most notes.
const MAX_VOICES: usize = 160;

/// The notes that are sounding, or are about to.
pub(crate) struct Ensemble {
    voices: Vec<Voice>,
    sample_rate: f32,
    notes_played: u32,
}

impl Ensemble {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES), sample_rate, notes_played: 0 }
    }

    /// Starts a note after its delay. When all voices are busy, the oldest gives way.
    pub(crate) fn play(&mut self, note: Note) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.notes_played = self.notes_played.wrapping_add(1);
        self.voices.push(Voice::new(note, self.sample_rate, self.notes_played));
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    pub(crate) fn render(&mut self) -> Block {
        let mut block = SILENCE;
        self.voices.retain_mut(|voice| {
            voice.add_to(&mut block);
            !voice.is_finished()
        });
        block
    }
}
