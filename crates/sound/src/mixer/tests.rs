//! Listens to the mixer with statistics.

use std::f32::consts::TAU;

use kira::info::MockInfoBuilder;

use super::*;
use crate::limiter::CEILING;
use crate::synth::scale;

const RATE: u32 = 48_000;

struct Studio {
    mixer: Mixer,
    remote: Remote,
    rate: u32,
}

impl Studio {
    fn new(rate: u32, effects: u8, music: u8) -> Self {
        let (mut mixer, remote) = Mixer::new(Volumes { effects, music });
        mixer.init(rate, BLOCK);
        Self { mixer, remote, rate }
    }

    /// Starts the effects together, and returns the left channel of what follows.
    fn record(&mut self, effects: &[Effect], seconds: f32) -> Vec<f32> {
        for &effect in effects {
            self.remote.send(Message::Play(effect));
        }
        let mut frames = vec![Frame::ZERO; (seconds * self.rate as f32) as usize];
        let info = MockInfoBuilder::new().build();
        for callback in frames.chunks_mut(441) {
            self.mixer.on_start_processing();
            self.mixer.process(callback, 1.0 / f64::from(self.rate), &info);
        }
        assert!(frames.iter().all(|frame| frame.left.is_finite() && frame.right.is_finite()));
        frames.iter().map(|frame| frame.left).collect()
    }
}

fn solo(effect: Effect, seconds: f32) -> Vec<f32> {
    Studio::new(RATE, 100, 0).record(&[effect], seconds)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn is_silent(samples: &[f32]) -> bool {
    samples.iter().all(|&sample| sample == 0.0)
}

/// The power of the loudest tenth of a second, in decibels below full scale.
fn loudness(samples: &[f32]) -> f32 {
    let power = |window: &[f32]| window.iter().map(|s| s * s).sum::<f32>() / window.len() as f32;
    10.0 * samples.windows(4800).step_by(480).map(power).fold(0.0, f32::max).log10()
}

/// The pitch of the scale that is strongest in a recording.
fn pitch(samples: &[f32], rate: u32) -> i32 {
    let strength = |pitch| {
        let step = TAU * scale::hertz(pitch) / rate as f32;
        let along = |wave: fn(f32) -> f32| -> f32 {
            samples.iter().enumerate().map(|(i, s)| s * wave(step * i as f32)).sum()
        };
        (along(f32::sin).hypot(along(f32::cos)) * 1000.0) as u32
    };
    (scale::D3..=scale::A6 + 2).max_by_key(|&pitch| strength(pitch)).unwrap()
}

#[test]
fn every_effect_is_prompt_balanced_and_smooth_at_both_ends() {
    let grandest = [Effect::Combo(40), Effect::Combo(46), Effect::Merge(11), Effect::Opening(999)];
    for effect in Effect::ONE_OF_EACH.into_iter().chain(grandest) {
        let samples = solo(effect, 6.0);
        let start = samples.iter().position(|&sample| sample != 0.0).unwrap();
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        let (loudness, height) = (loudness(&samples), peak(&samples));
        println!("{effect:?}: {loudness:.1} dB, peak {height:.2}");

        assert!((-34.0..-14.0).contains(&loudness), "{effect:?} is at {loudness} dB");
        assert!(height < 0.8, "{effect:?} needs the limiter by itself");
        assert!(start < 2 * BLOCK, "{effect:?} is late");
        assert!(peak(&samples[start..start + 4]) < 0.002, "{effect:?} starts with a click");
        assert!(end < samples.len() - BLOCK, "{effect:?} does not end");
        assert!(peak(&samples[end - BLOCK..]) < 1e-5, "{effect:?} is cut off");
    }
}

#[test]
fn every_note_fades_out_before_its_voice_is_freed() {
    for note in Effect::ONE_OF_EACH.into_iter().flat_map(recipes::notes) {
        let mut ensemble = Ensemble::new(RATE as f32);
        ensemble.play(note);
        let mut last = SILENCE;
        while !ensemble.is_silent() {
            last = ensemble.render();
        }
        assert!(last[BLOCK - 1].left.abs() < 1e-5, "{note:?}");
    }
}

#[test]
fn combos_and_merges_climb_the_scale() {
    let heard = |effect| pitch(&solo(effect, 0.3), RATE);
    let combos: Vec<_> = (1..=10).map(Effect::Combo).map(heard).collect();
    let merges: Vec<_> = (1..=11).map(Effect::Merge).map(heard).collect();
    assert!(combos.is_sorted_by(|a, b| a < b), "{combos:?}");
    assert!(merges.is_sorted_by(|a, b| a < b), "{merges:?}");
    assert_eq!(heard(Effect::Combo(0)), combos[0]);
    assert_eq!([0, u8::MAX].map(Effect::Merge).map(heard), [merges[0], merges[10]]);
}

#[test]
fn a_combo_gains_voices_at_each_ten_and_never_repeats_a_note_at_once() {
    let notes = |count| recipes::notes(Effect::Combo(count));
    let voices = [6, 16, 26, 36, 46].map(|count| notes(count).len());
    assert!(voices.is_sorted_by(|a, b| a < b), "{voices:?}");
    assert!((1..200).all(|count| notes(count)[0].pitch != notes(count + 1)[0].pitch));
    assert!(notes(u32::MAX).len() <= notes(40).len());
}

#[test]
fn any_sample_rate_gives_the_same_pitch() {
    for rate in [8000, 44_100, 192_000] {
        let mut studio = Studio::new(rate, 100, 0);
        assert_eq!(pitch(&studio.record(&[Effect::Select], 0.2), rate), scale::A4);
        assert!(peak(&studio.record(&Effect::ONE_OF_EACH[5..], 0.5)) < 0.9);
    }
}

#[test]
fn a_pile_of_effects_reaches_the_ceiling_without_clipping() {
    let mut studio = Studio::new(RATE, 100, 100);
    let samples: Vec<f32> =
        (0..30).flat_map(|_| studio.record(&Effect::ONE_OF_EACH, 0.02)).collect();
    assert!((0.8..CEILING + 1e-4).contains(&peak(&samples)), "{}", peak(&samples));
    assert!(
        !samples.windows(3).any(|run| run.iter().all(|s| s.abs() > CEILING - 1e-4)),
        "a flat top"
    );
}

#[test]
fn copies_that_start_together_sound_once() {
    assert_eq!(Studio::new(RATE, 100, 0).record(&[Effect::Link; 10], 0.2), solo(Effect::Link, 0.2));
}

#[test]
fn each_volume_governs_its_own_part() {
    assert!(is_silent(&Studio::new(RATE, 0, 0).record(&Effect::ONE_OF_EACH, 0.5)));
    assert!(is_silent(&Studio::new(RATE, 100, 0).record(&[], 0.5)));
    let music = Studio::new(RATE, 0, 100).record(&Effect::ONE_OF_EACH, 0.5);
    assert!(peak(&music) > 0.05);
    assert_eq!(music, Studio::new(RATE, 100, 100).record(&[], 0.5));
}

#[test]
fn music_fades_out_and_comes_back() {
    let mut studio = Studio::new(RATE, 0, 100);
    let set_music = |studio: &Studio, music| {
        studio.remote.send(Message::SetVolumes(Volumes { effects: 0, music }));
    };
    let playing = studio.record(&[], 0.1);
    set_music(&studio, 0);
    let fading = studio.record(&[], 3.0);
    assert!(peak(&fading[..960]) > peak(&playing) / 4.0);
    assert!(is_silent(&fading[fading.len() - 4800..]));
    set_music(&studio, 100);
    assert!(peak(&studio.record(&[], 0.5)) > 0.02);
}
