//! Mixes effects and music, inside the audio callback.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};

use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect as Processor, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};

use crate::limiter::{Limiter, ramp};
use crate::music::Music;
use crate::synth::{BLOCK, Block, Ensemble, SILENCE};
use crate::volume::{Volumes, amplitude};
use crate::{Effect, Tune, recipes};

/// Effects that can wait for one callback. More would only be a din, and are dropped.
const QUEUE: usize = 16;

/// How much of each part goes to the reverb. The music gets more, so that it sounds farther away.
const EFFECTS_ECHO: f32 = 0.14;
const MUSIC_ECHO: f32 = 0.4;

/// By this long after the last note, the reverb has died away and mixing can stop.
const ECHO_SECONDS: f32 = 2.5;

/// A volume takes this long to cross its whole range.
const FADE_SECONDS: f32 = 0.1;

/// What a speaker asks of a mixer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Message {
    Play(Effect),
    SetVolumes(Volumes),
    SetTune(Tune),
}

#[derive(Default)]
struct Shared {
    effects_volume: AtomicU8,
    music_volume: AtomicU8,
    /// A place in [`Tune::ALL`].
    tune: AtomicU8,
    has_run: AtomicBool,
}

/// Controls a [`Mixer`] from outside the callback, without ever waiting for it.
pub(crate) struct Remote {
    effects: SyncSender<Effect>,
    shared: Arc<Shared>,
}

impl Remote {
    pub(crate) fn send(&self, message: Message) {
        match message {
            Message::Play(effect) => _ = self.effects.try_send(effect),
            Message::SetTune(tune) => self.shared.tune.store(tune as u8, Relaxed),
            Message::SetVolumes(volumes) => {
                self.shared.effects_volume.store(volumes.effects, Relaxed);
                self.shared.music_volume.store(volumes.music, Relaxed);
            }
        }
    }

    /// Whether the device has asked for sound since the last call.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn has_run(&self) -> bool {
        self.shared.has_run.swap(false, Relaxed)
    }
}

/// The source of all sound. To kira it is an effect on the main track, because effects are told the
/// sample rate and sounds are not.
pub(crate) struct Mixer {
    requests: Receiver<Effect>,
    shared: Arc<Shared>,
    /// Set up once the sample rate is known.
    chain: Option<SignalChain>,
    block: Block,
    frames_used: usize,
}

impl Mixer {
    pub(crate) fn new(volumes: Volumes) -> (Self, Remote) {
        let (effects, requests) = mpsc::sync_channel(QUEUE);
        let shared = Arc::<Shared>::default();
        let remote = Remote { effects, shared: Arc::clone(&shared) };
        remote.send(Message::SetVolumes(volumes));
        (Self { requests, shared, chain: None, block: SILENCE, frames_used: BLOCK }, remote)
    }

    fn volumes(&self) -> Volumes {
        Volumes {
            effects: self.shared.effects_volume.load(Relaxed),
            music: self.shared.music_volume.load(Relaxed),
        }
    }
}

impl Processor for Mixer {
    fn init(&mut self, sample_rate: u32, _internal_buffer_size: usize) {
        self.on_change_sample_rate(sample_rate);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.chain = Some(SignalChain::new(sample_rate, self.volumes()));
    }

    fn on_start_processing(&mut self) {
        self.shared.has_run.store(true, Relaxed);
        let volumes = self.volumes();
        let Some(chain) = &mut self.chain else { return };
        chain.effects_fader.target = amplitude(volumes.effects);
        chain.music_fader.target = amplitude(volumes.music);
        chain.music.follow(Tune::ALL[usize::from(self.shared.tune.load(Relaxed))]);

        // Copies of an effect that start together would only add up to one loud one.
        let mut started = [None; QUEUE];
        for (slot, effect) in self.requests.try_iter().take(QUEUE).enumerate() {
            if !started.contains(&Some(effect)) {
                started[slot] = Some(effect);
                for note in recipes::notes(effect) {
                    chain.effects.play(note);
                }
            }
        }
    }

    fn process(&mut self, frames: &mut [Frame], _dt: f64, info: &Info) {
        let Some(chain) = &mut self.chain else { return };
        for frame in frames {
            if self.frames_used == BLOCK {
                self.block = chain.render(info);
                self.frames_used = 0;
            }
            *frame = self.block[self.frames_used];
            self.frames_used += 1;
        }
    }
}

/// Everything that depends on the sample rate.
struct SignalChain {
    sample_rate: f32,
    effects: Ensemble,
    effects_fader: Fader,
    music: Music,
    music_fader: Fader,
    reverb: Box<dyn Processor>,
    limiter: Limiter,
    quiet_seconds: f32,
}

impl SignalChain {
    fn new(sample_rate: u32, volumes: Volumes) -> Self {
        let (mut reverb, _) =
            ReverbBuilder::new().feedback(0.8).damping(0.45).mix(Mix::WET).build();
        reverb.init(sample_rate, BLOCK);
        let sample_rate = sample_rate as f32;
        Self {
            sample_rate,
            effects: Ensemble::new(sample_rate),
            effects_fader: Fader::at(volumes.effects),
            music: Music::new(sample_rate),
            music_fader: Fader::at(volumes.music),
            reverb,
            limiter: Limiter::new(),
            quiet_seconds: ECHO_SECONDS,
        }
    }

    fn render(&mut self, info: &Info) -> Block {
        let seconds = BLOCK as f32 / self.sample_rate;
        let music_plays = self.music_fader.is_up();
        if music_plays || !self.effects.is_silent() {
            self.quiet_seconds = 0.0;
        } else if self.quiet_seconds < ECHO_SECONDS {
            self.quiet_seconds += seconds;
        } else {
            self.effects_fader.gain = self.effects_fader.target;
            return SILENCE;
        }

        let effects = self.effects_fader.apply(self.effects.render(), seconds);
        let music = if music_plays {
            self.music_fader.apply(self.music.render(), seconds)
        } else {
            SILENCE
        };
        let mut echo: Block =
            std::array::from_fn(|i| effects[i] * EFFECTS_ECHO + music[i] * MUSIC_ECHO);
        self.reverb.process(&mut echo, f64::from(self.sample_rate).recip(), info);
        self.limiter.process(&std::array::from_fn(|i| effects[i] + music[i] + echo[i]))
    }
}

/// A gain that follows its setting gradually, since a jump would click.
struct Fader {
    gain: f32,
    target: f32,
}

impl Fader {
    fn at(percent: u8) -> Self {
        Self { gain: amplitude(percent), target: amplitude(percent) }
    }

    fn is_up(&self) -> bool {
        self.gain > 0.0 || self.target > 0.0
    }

    fn apply(&mut self, mut block: Block, seconds: f32) -> Block {
        let reach = seconds / FADE_SECONDS;
        let next = self.target.clamp(self.gain - reach, self.gain + reach);
        ramp(&mut block, self.gain, next);
        self.gain = next;
        block
    }
}

#[cfg(test)]
mod tests;
