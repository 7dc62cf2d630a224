//! Keeps any pile of sounds from clipping.

use crate::synth::{BLOCK, Block, SILENCE};

/// No sample leaves louder than this, about 1 dB below full scale.
pub(crate) const CEILING: f32 = 0.89;

/// The share of the lost gain that returns with each block: most of it within 0.15 s.
const RECOVERY: f32 = 0.01;

/// Holds sound back by one block, so it can turn down smoothly before a peak arrives.
///
/// The gain moves in a straight line across a block, between two values that are both low enough
/// for that block, so no sample exceeds the ceiling and no wave is flattened.
pub(crate) struct Limiter {
    held: Block,
    gain: f32,
}

impl Limiter {
    pub(crate) fn new() -> Self {
        Self { held: SILENCE, gain: 1.0 }
    }

    /// Takes a block and gives back the one before it.
    pub(crate) fn process(&mut self, next: &Block) -> Block {
        let peak = self
            .held
            .iter()
            .chain(next)
            .fold(CEILING, |peak, frame| peak.max(frame.left.abs()).max(frame.right.abs()));
        let target = (CEILING / peak).min(self.gain + (1.0 - self.gain) * RECOVERY);
        let mut block = std::mem::replace(&mut self.held, *next);
        ramp(&mut block, self.gain, target);
        self.gain = target;
        block
    }
}

/// Scales a block by a gain that moves evenly from one value to another.
pub(crate) fn ramp(block: &mut Block, from: f32, to: f32) {
    for (i, frame) in block.iter_mut().enumerate() {
        *frame *= from + (to - from) * (i as f32 / BLOCK as f32);
    }
}
