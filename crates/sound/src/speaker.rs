//! The front ends' handle on sound.

use std::fmt;

use crate::mixer::Message;
use crate::output::Output;
use crate::volume::Volumes;
use crate::{Effect, Tune};

/// Plays effects and music, or nothing where there is no device. No method waits or fails.
///
/// It starts with effects at full volume and music off. Dropping it stops all sound.
pub struct Speaker {
    output: Option<Output>,
    volumes: Volumes,
    tune: Tune,
}

impl Speaker {
    /// A speaker on the default output device. In a browser, call this after the first touch or
    /// key, since a page may not make sound before.
    pub fn open() -> Self {
        Self { output: Output::open(), ..Self::silent() }
    }

    /// A speaker that touches no device, for tests and for a page before its first touch.
    pub fn silent() -> Self {
        Self { output: None, volumes: Volumes::INITIAL, tune: Tune::default() }
    }

    /// Starts an effect, over whatever is already sounding.
    pub fn play(&mut self, effect: Effect) {
        if self.volumes.effects > 0 {
            self.send(Message::Play(effect));
        }
    }

    /// Sets both volumes, in percent: 50 sounds half as loud as 100, and more than 100 counts as
    /// 100. Music plays whenever its volume is above 0. Cheap enough to call every frame.
    pub fn set_volumes(&mut self, effects: u8, music: u8) {
        let volumes = Volumes { effects, music };
        if volumes != self.volumes {
            self.volumes = volumes;
            self.send(Message::SetVolumes(volumes));
        }
    }

    /// Chooses the music. Cheap enough to call every frame.
    pub fn set_tune(&mut self, tune: Tune) {
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.send(Message::SetTune(tune));
        }
    }

    fn send(&self, message: Message) {
        if let Some(output) = &self.output {
            output.send(message);
        }
    }
}

impl fmt::Debug for Speaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Speaker").field("volumes", &self.volumes).finish_non_exhaustive()
    }
}
