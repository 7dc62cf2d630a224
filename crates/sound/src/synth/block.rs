//! The unit in which sound is made.

use kira::Frame;

/// Frames rendered at a time. Pitches and volumes change once a block, about every 1.3 ms.
pub(crate) const BLOCK: usize = 64;

/// A block of stereo sound.
pub(crate) type Block = [Frame; BLOCK];

/// A block with nothing in it.
pub(crate) const SILENCE: Block = [Frame::ZERO; BLOCK];
