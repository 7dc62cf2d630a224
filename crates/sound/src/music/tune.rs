//! The arrangements of the background piece.

/// An arrangement of the piece, with a phrase of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
#[non_exhaustive]
pub enum Tune {
    /// The piece itself, for guzheng.
    #[default]
    Orchard,
    /// Slow and wide.
    Meadow,
    /// Stately, for bells.
    Castle,
    /// A rocking boat song, for marimba.
    Harbour,
    /// Quick, with drums.
    Festival,
    /// Very slow, for bells.
    Sky,
}

impl Tune {
    /// Every tune.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}
