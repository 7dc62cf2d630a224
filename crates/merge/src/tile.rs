//! A tile: a power of two, kept as its exponent.

use std::fmt::{self, Display};

/// A tile from 2 to 2¹²⁰, far past the 2¹⁰¹ that a 10 × 10 board can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// The usual new tile.
    pub const TWO: Self = Self(1);
    /// The rare new tile.
    pub const FOUR: Self = Self(2);
    /// The largest tile, which is also the most that one board's tiles may add up to.
    pub const MAX: Self = Self(120);

    /// The tile that shows 2 to the power of `exponent`, if there is one.
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        if exponent >= 1 && exponent <= Self::MAX.0 { Some(Self(exponent)) } else { None }
    }

    /// The tile that shows `value`, if there is one.
    pub fn from_value(value: u128) -> Option<Self> {
        Self::from_exponent(value.trailing_zeros() as u8).filter(|_| value.is_power_of_two())
    }

    /// 1 for a 2, 11 for a 2048.
    pub const fn exponent(self) -> u8 {
        self.0
    }

    /// The number on the tile.
    pub const fn value(self) -> u128 {
        1 << self.0
    }

    /// What two of this tile merge into. A board's total is limited, so it never holds two `MAX`.
    pub(crate) const fn doubled(self) -> Self {
        Self(self.0 + 1)
    }

    /// The tile for an exponent that is fixed in the code.
    pub(crate) const fn power(exponent: u8) -> Self {
        Self::from_exponent(exponent).expect("the exponent is in range")
    }
}

impl Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(formatter)
    }
}
