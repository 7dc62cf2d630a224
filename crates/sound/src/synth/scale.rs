//! D major pentatonic (D E F♯ A B), the guzheng's usual tuning.
//!
//! A pitch is a number of scale steps from D4, so adding one moves to the next string. Effects and
//! music share the scale, which has no semitones: whatever overlaps is in tune.

/// Scale steps in an octave.
pub(crate) const OCTAVE: i32 = 5;

pub(crate) const D2: i32 = D3 - OCTAVE;
pub(crate) const D3: i32 = D4 - OCTAVE;
pub(crate) const A3: i32 = A4 - OCTAVE;
pub(crate) const B3: i32 = B4 - OCTAVE;
pub(crate) const D4: i32 = 0;
pub(crate) const E4: i32 = 1;
pub(crate) const FS4: i32 = 2;
pub(crate) const A4: i32 = 3;
pub(crate) const B4: i32 = 4;
pub(crate) const D5: i32 = D4 + OCTAVE;
pub(crate) const FS5: i32 = FS4 + OCTAVE;
pub(crate) const A5: i32 = A4 + OCTAVE;
pub(crate) const D6: i32 = D5 + OCTAVE;
pub(crate) const A6: i32 = A5 + OCTAVE;

/// Semitones from D4 up to a pitch.
pub(crate) fn semitones(pitch: i32) -> f32 {
    let within_octave = [0, 2, 4, 7, 9][pitch.rem_euclid(OCTAVE) as usize];
    (12 * pitch.div_euclid(OCTAVE) + within_octave) as f32
}

/// The frequency of a pitch, with A4 at 440 Hz.
pub(crate) fn hertz(pitch: i32) -> f32 {
    440.0 * ratio(semitones(pitch) - semitones(A4))
}

/// The frequency ratio of an interval.
pub(crate) fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitches_have_their_concert_frequencies() {
        assert_eq!(
            [D2, B3, D4, FS4, A4, A6].map(|pitch| hertz(pitch).round() as u32),
            [73, 247, 294, 370, 440, 1760]
        );
    }
}
