//! Numbers of layouts, which can have twenty thousand digits.
//!
//! Counts are only ever added and multiplied, and neither type can underflow, so a count is zero
//! exactly when there is no layout. That is why certainty needs no tolerance.

use std::ops::{Add, Mul};

/// A count of layouts, rounded to about fifteen digits.
pub(crate) trait Weight:
    Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> + Into<Wide>
{
    /// The steps that a product and a sum cost.
    const COST: usize;

    fn is_zero(self) -> bool;

    /// `self` divided by `whole`, which is not zero.
    fn share_of(self, whole: Self) -> f64;
}

/// The most unknown cells for which an `f64`, which ends at 2^1024, holds every count.
pub(super) const MAX_PLAIN_CELLS: usize = 1000;

impl Weight for f64 {
    const COST: usize = 1;

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `digits × BASE^scale`, with `digits` zero or from 1 up to `BASE`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

/// 2^256. Scaling by a power of two rounds nothing.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    /// Zero has a scale under every other, so that sums need no case for it.
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };

    #[inline]
    fn new(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= BASE {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        while digits < 1.0 {
            (digits, scale) = (digits * BASE, scale - 1);
        }
        Self { digits, scale }
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    const COST: usize = 2;

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        let steps = self.scale - whole.scale;
        let factor = if steps < 0 { 1.0 / BASE } else { BASE };
        (0..steps.abs().min(6)).fold(self.digits / whole.digits, |share, _| share * factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_far_past_a_float_keep_their_ratio() {
        let power = |times| (0..times).fold(Wide::from(1.0), |power, _| power * Wide::from(3.0));
        let (small, large) = (power(40_000), power(40_002));
        assert!(((small + large).share_of(small) - 10.0).abs() < 1e-12);
        assert!((small.share_of(large + Wide::from(0.0)) - 1.0 / 9.0).abs() < 1e-12);
        assert!((large * Wide::from(0.0)).is_zero());
        assert!(!(power(1) + Wide::from(0.0)).is_zero());
    }
}
