//! The logistic function in integers, so that every platform gives the same advice.

/// What the function's 1 is written as.
pub(super) const FULL: u32 = 1 << 30;
/// What its argument's 1 is written as.
pub(super) const UNIT: i32 = 1 << 13;

/// The table has a point every 1/64, out to log-odds of 16.
const SPACING: i32 = UNIT / 64;
const POINTS: usize = 16 * 64;

static LOGISTIC: [u32; POINTS + 1] = {
    /// e^(-1/64) as a share of 2³².
    const DECAY: u64 = 4_228_380_000;
    let mut table = [0; POINTS + 1];
    let mut odds_against = 1_u64 << 32;
    let mut point = 0;
    while point <= POINTS {
        table[point] = (((FULL as u64) << 32) / ((1 << 32) + odds_against)) as u32;
        odds_against = (odds_against * DECAY) >> 32;
        point += 1;
    }
    table
};

/// 1 / (1 + e^-x), by interpolation.
#[inline]
pub(super) fn logistic(sum: i32) -> u32 {
    let size = sum.abs().min(POINTS as i32 * SPACING - 1);
    let point = (size / SPACING) as usize;
    let part = (size % SPACING) as u32;
    let value = LOGISTIC[point] + (LOGISTIC[point + 1] - LOGISTIC[point]) * part / SPACING as u32;
    if sum < 0 { FULL - value } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_floating_point_even_far_out() {
        for sum in (-10 * UNIT..10 * UNIT).step_by(37) {
            let exact = 1.0 / (1.0 + (-f64::from(sum) / f64::from(UNIT)).exp());
            let error = f64::from(logistic(sum)) / f64::from(FULL) - exact;
            assert!(error.abs() < 1e-3 * exact.min(1.0 - exact), "{sum}: {error}");
        }
    }
}
