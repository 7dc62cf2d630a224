//! A note in the course of being rendered.

use std::f32::consts::{PI, TAU};

use kira::{Frame, Panning};

use super::instrument::{MAX_MODES, Mode};
use super::{BLOCK, Block, Instrument, Note};

/// ln 1000: the decay that makes 60 dB.
const SIXTY_DECIBELS: f32 = 6.908;

/// Modes fainter than this are skipped, which also keeps slow denormal numbers away.
const INAUDIBLE: f32 = 1e-4;

/// Higher frequencies, as a share of the sample rate, would fold back as false tones.
const HIGHEST: f32 = 0.45;

pub(super) struct Voice {
    note: Note,
    sample_rate: f32,
    /// Blocks since the note began; negative while it waits.
    blocks: i32,
    source: Source,
}

enum Source {
    Modes(&'static [Mode], [Phasor; MAX_MODES]),
    Noise(Noise),
}

impl Voice {
    /// `seed` makes each note's noise its own.
    pub(super) fn new(note: Note, sample_rate: f32, seed: u32) -> Self {
        let source = match note.instrument.modes() {
            Some(modes) => {
                let mut phasors = [Phasor::default(); MAX_MODES];
                for (phasor, mode) in phasors.iter_mut().zip(modes) {
                    phasor.x = mode.gain;
                }
                Source::Modes(modes, phasors)
            }
            None => Source::Noise(Noise::new(seed)),
        };
        let blocks = -(note.delay * sample_rate / BLOCK as f32).round() as i32;
        Self { note, sample_rate, blocks, source }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.age() >= self.note.length
    }

    /// Adds the note's next block to a mix.
    pub(super) fn add_to(&mut self, mix: &mut Block) {
        let age = self.age();
        if age >= 0.0 {
            let samples = self.vibrate(age);
            let placed = Frame::from_mono(self.note.gain).panned(Panning(self.note.pan));
            for (i, (frame, sample)) in mix.iter_mut().zip(samples).enumerate() {
                let envelope = self.note.envelope_at(age + i as f32 / self.sample_rate);
                *frame += placed * (sample * envelope);
            }
        }
        self.blocks += 1;
    }

    fn age(&self) -> f32 {
        self.blocks as f32 * BLOCK as f32 / self.sample_rate
    }

    fn vibrate(&mut self, age: f32) -> [f32; BLOCK] {
        let cycles_per_sample = self.note.hertz_at(age) / self.sample_rate;
        let decay_per_sample = SIXTY_DECIBELS / (self.note.length * self.sample_rate);
        let mut samples = [0.0; BLOCK];
        match &mut self.source {
            Source::Modes(modes, phasors) => {
                for (mode, phasor) in modes.iter().zip(phasors) {
                    phasor.ring(
                        cycles_per_sample * mode.ratio,
                        decay_per_sample / mode.life,
                        &mut samples,
                    );
                }
            }
            Source::Noise(noise) => {
                let decay =
                    if self.note.instrument == Instrument::Burst { decay_per_sample } else { 0.0 };
                noise.render(cycles_per_sample, decay, &mut samples);
            }
        }
        samples
    }
}

/// A point that spirals in to the origin. Its height is a fading sine wave, at four
/// multiplications a sample, and its speed can change without a jump.
#[derive(Clone, Copy, Default)]
struct Phasor {
    x: f32,
    y: f32,
}

impl Phasor {
    fn ring(&mut self, cycles: f32, decay: f32, samples: &mut [f32; BLOCK]) {
        if cycles > HIGHEST || self.x.abs() + self.y.abs() < INAUDIBLE {
            *self = Self::default();
            return;
        }
        let shrink = (-decay).exp();
        let (sin, cos) = (TAU * cycles).sin_cos();
        let sin = sin * shrink;
        let cos = cos * shrink;
        for sample in samples {
            *sample += self.y;
            *self = Self { x: self.x * cos - self.y * sin, y: self.x * sin + self.y * cos };
        }
    }
}

/// White noise through two band-pass filters; one alone leaves a hiss.
struct Noise {
    random: u32,
    level: f32,
    filters: [BandPass; 2],
}

impl Noise {
    fn new(seed: u32) -> Self {
        Self { random: seed.wrapping_mul(0x9E37_79B9) | 1, level: 1.0, filters: Default::default() }
    }

    fn render(&mut self, cycles: f32, decay: f32, samples: &mut [f32; BLOCK]) {
        let tuning = (PI * cycles.min(HIGHEST)).tan();
        // A higher band is wider and passes more noise; this keeps the power level.
        let strength = 0.6 / cycles.sqrt();
        let shrink = (-decay).exp();
        for sample in samples {
            let white = self.white() * strength;
            *sample =
                self.level * self.filters.iter_mut().fold(white, |x, band| band.pass(x, tuning));
            self.level *= shrink;
        }
    }

    /// Marsaglia's xorshift, scaled to between -1 and 1.
    fn white(&mut self) -> f32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random as i32 as f32 / i32::MAX as f32
    }
}

/// A state-variable filter with Q = 1, in the trapezoidal form that stays stable while it sweeps.
#[derive(Default)]
struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    fn pass(&mut self, input: f32, tuning: f32) -> f32 {
        let band = (self.band + tuning * (input - self.low)) / (1.0 + tuning * (tuning + 1.0));
        self.low += 2.0 * tuning * band;
        self.band = 2.0 * band - self.band;
        band
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phasor_traces_a_fading_sine() {
        let (cycles, decay) = (440.0 / 48_000.0, 1e-4);
        let mut phasor = Phasor { x: 1.0, y: 0.0 };
        for block in 0..200 {
            let mut samples = [0.0; BLOCK];
            phasor.ring(cycles, decay, &mut samples);
            for (i, sample) in samples.into_iter().enumerate() {
                let n = (block * BLOCK + i) as f32;
                assert!((sample - (TAU * cycles * n).sin() * (-decay * n).exp()).abs() < 1e-3);
            }
        }
    }
}
