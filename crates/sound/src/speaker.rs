//! The front ends' handle on sound.

use crate::Effect;

/// Plays effects and music. No output device is connected yet.
#[derive(Debug)]
pub struct Speaker(());

impl Speaker {
    /// Opens the default output device. Never fails and never blocks.
    pub fn open() -> Self {
        Self::silent()
    }

    /// A speaker that touches no device, for tests and for a page before its first touch.
    pub fn silent() -> Self {
        Self(())
    }

    /// Starts an effect, over whatever is already sounding.
    pub fn play(&mut self, _effect: Effect) {}

    /// Sets both volumes, in percent. Cheap enough to call every frame.
    pub fn set_volumes(&mut self, _effects: u8, _music: u8) {}
}
