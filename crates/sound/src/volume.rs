//! The player's two volume settings.

/// Volumes in percent; anything above 100 counts as 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Volumes {
    pub(crate) effects: u8,
    pub(crate) music: u8,
}

impl Volumes {
    /// Music waits to be asked for, so a player who turned it off never hears its first note.
    pub(crate) const INITIAL: Self = Self { effects: 100, music: 0 };
}

/// Loudness grows roughly as amplitude to the power 0.6, so the inverse power makes 50% sound half
/// as loud as 100%.
pub(crate) fn amplitude(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powf(1.0 / 0.6)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_volume_is_ten_decibels_down_and_full_is_the_limit() {
        assert!((20.0 * amplitude(50).log10() + 10.0).abs() < 0.1);
        assert_eq!(
            [0, 100, 255].map(amplitude).map(f32::to_bits),
            [0.0, 1.0, 1.0].map(f32::to_bits)
        );
    }
}
