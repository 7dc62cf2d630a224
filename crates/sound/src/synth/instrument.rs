//! What each instrument is made of.
//!
//! A struck or plucked object rings at a few frequencies of its own, its modes, each fading at its
//! own rate. Their ratios are what tells wood from metal or string.

/// A kind of voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instrument {
    Marimba,
    Bell,
    WoodBlock,
    Guzheng,
    Bass,
    Drum,
    /// Nearly a pure tone; with a rising glide, a drop of water.
    Droplet,
    /// Noise around the pitch, swelling and fading.
    Breeze,
    /// Noise around the pitch, sudden and dying away.
    Burst,
}

/// One way an object vibrates, relative to its fundamental.
#[derive(Clone, Copy)]
pub(super) struct Mode {
    pub(super) ratio: f32,
    pub(super) gain: f32,
    /// The share of the note's length in which it fades by 60 dB.
    pub(super) life: f32,
}

/// The most modes any instrument has.
pub(super) const MAX_MODES: usize = GUZHENG.len();

const fn mode(ratio: f32, gain: f32, life: f32) -> Mode {
    Mode { ratio, gain, life }
}

/// Bars are carved to put their overtones near 4 and 10 times the fundamental.
const MARIMBA: &[Mode] =
    &[mode(1.0, 0.8, 1.0), mode(2.0, 0.05, 0.5), mode(3.99, 0.22, 0.3), mode(9.9, 0.04, 0.09)];

/// Two modes almost in unison beat slowly, which is the shimmer.
const BELL: &[Mode] = &[
    mode(1.0, 0.55, 1.0),
    mode(1.003, 0.22, 0.9),
    mode(2.0, 0.16, 0.6),
    mode(2.76, 0.11, 0.35),
    mode(4.07, 0.04, 0.25),
    mode(5.4, 0.03, 0.12),
];

const WOOD_BLOCK: &[Mode] =
    &[mode(1.0, 0.7, 1.0), mode(1.47, 0.2, 0.5), mode(2.57, 0.22, 0.4), mode(4.2, 0.08, 0.2)];

/// A string plucked a seventh of the way along, so its seventh harmonic is missing. Stiffness
/// sharpens the high harmonics. The doubled fundamental falls fast at first, then sings on.
const GUZHENG: &[Mode] = &[
    mode(1.0, 0.3, 1.15),
    mode(1.001, 0.2, 0.3),
    mode(2.001, 0.3, 0.8),
    mode(3.003, 0.19, 0.6),
    mode(4.006, 0.13, 0.42),
    mode(5.012, 0.08, 0.32),
    mode(6.021, 0.04, 0.25),
    mode(8.05, 0.025, 0.15),
    mode(9.07, 0.028, 0.12),
    mode(10.1, 0.022, 0.09),
    mode(11.13, 0.014, 0.07),
];

/// The overtones carry the note on speakers too small for the fundamental.
const BASS: &[Mode] =
    &[mode(1.0, 0.7, 1.6), mode(2.0, 0.3, 1.2), mode(3.0, 0.11, 0.8), mode(4.0, 0.04, 0.5)];

/// The modes of a round skin.
const DRUM: &[Mode] = &[
    mode(1.0, 0.7, 1.0),
    mode(1.59, 0.3, 0.6),
    mode(2.14, 0.2, 0.45),
    mode(2.65, 0.12, 0.3),
    mode(3.6, 0.08, 0.2),
];

const DROPLET: &[Mode] = &[mode(1.0, 0.9, 1.0), mode(2.0, 0.08, 0.5)];

impl Instrument {
    /// The modes it rings with, or `None` if it is noise.
    pub(super) fn modes(self) -> Option<&'static [Mode]> {
        match self {
            Self::Marimba => Some(MARIMBA),
            Self::Bell => Some(BELL),
            Self::WoodBlock => Some(WOOD_BLOCK),
            Self::Guzheng => Some(GUZHENG),
            Self::Bass => Some(BASS),
            Self::Drum => Some(DRUM),
            Self::Droplet => Some(DROPLET),
            Self::Breeze | Self::Burst => None,
        }
    }

    /// Seconds that a note of this length takes to reach full strength.
    pub(super) fn attack(self, length: f32) -> f32 {
        match self {
            Self::WoodBlock => 0.002,
            Self::Marimba | Self::Bell | Self::Guzheng => 0.003,
            Self::Drum | Self::Droplet | Self::Burst => 0.005,
            Self::Bass => 0.04,
            Self::Breeze => 0.35 * length,
        }
    }

    /// Seconds over which the end of a note of this length is faded out.
    pub(super) fn release(self, length: f32) -> f32 {
        length * if self == Self::Breeze { 0.65 } else { 0.25 }
    }
}
