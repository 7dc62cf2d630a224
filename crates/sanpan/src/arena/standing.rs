//! How a player did, and whether its lead over another is more than luck.

use std::time::Duration;

use serde::Serialize;

use super::challenge::Measure;
use crate::autoplay::report::{mean_and_margin, wilson};

/// Between equal players, five differing games all favour the same one in 1 case of 16, which is
/// above 5%. So a lead needs six games that differ, however narrow its interval is.
const FEWEST_DIFFERING: usize = 6;

pub(super) struct Standing {
    pub(super) name: String,
    /// Each game's result, in the order of their seeds.
    pub(super) results: Vec<f64>,
    pub(super) forfeits: u32,
    /// The message of the earliest forfeit.
    pub(super) first_forfeit: Option<String>,
    /// How many times the player was asked.
    pub(super) moves: u64,
    /// The time that it took to answer.
    pub(super) thinking: Duration,
    /// The CPU time of the arena's own threads.
    pub(super) cpu: Duration,
}

/// A mean with its 95% interval. Student's interval is `None` for a single game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    pub(super) low: Option<f64>,
    pub(super) high: Option<f64>,
}

impl Estimate {
    fn within(samples: &[f64], least: f64, most: f64) -> Self {
        let (mean, margin) = mean_and_margin(samples);
        let low = margin.map(|margin| (mean - margin).max(least));
        let high = margin.map(|margin| (mean + margin).min(most));
        Self { mean, low, high }
    }

    pub(super) fn of(results: &[f64], measure: Measure) -> Self {
        match measure {
            Measure::TilesRemoved => Self::within(results, 0.0, 1.0),
            Measure::Score => Self::within(results, 0.0, f64::INFINITY),
            Measure::Won => {
                let wins: f64 = results.iter().sum();
                let (low, high) = wilson(wins as u32, results.len() as u32);
                Self { mean: wins / results.len() as f64, low: Some(low), high: Some(high) }
            }
        }
    }
}

/// How far one player is ahead of another.
#[derive(Serialize)]
pub(super) struct Lead {
    #[serde(flatten)]
    pub(super) size: Estimate,
    pub(super) real: bool,
}

impl Lead {
    /// Both played the same deals, so their results are subtracted game by game. That takes out
    /// the luck of the deal, and can show a lead even where their own intervals overlap.
    pub(super) fn of(ahead: &[f64], behind: &[f64], measure: Measure) -> Self {
        let gaps: Vec<_> = ahead.iter().zip(behind).map(|(one, other)| one - other).collect();
        let most = if measure == Measure::Score { f64::INFINITY } else { 1.0 };
        let size = Estimate::within(&gaps, -most, most);
        let differing = gaps.iter().filter(|&&gap| gap != 0.0).count();
        Self { size, real: differing >= FEWEST_DIFFERING && size.low > Some(0.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_lead_is_real_although_the_intervals_overlap() {
        let behind = [100.0, 900.0, 300.0, 700.0, 500.0, 200.0];
        let ahead = [110.0, 912.0, 308.0, 711.0, 509.0, 210.0];
        let [high, low] = [ahead, behind].map(|results| Estimate::of(&results, Measure::Score));
        assert!(high.low < low.high);

        let lead = Lead::of(&ahead, &behind, Measure::Score);
        assert!(lead.real);
        // The gaps have a mean of 10 and a variance of 2, and Student's t is 2.571.
        assert!((lead.size.low.unwrap() - 8.516).abs() < 0.001);
    }

    #[test]
    fn a_lead_from_one_lucky_game_or_too_few_is_not_real() {
        let lucky = [900.0, 1.0, 3.0, 1.0, 3.0, 1.0, 3.0];
        assert!(!Lead::of(&lucky, &[2.0; 7], Measure::Score).real);
        assert!(!Lead::of(&[1.0; 5], &[0.0; 5], Measure::Won).real);
        assert!(Lead::of(&[1.0; 6], &[0.0; 6], Measure::Won).real);
    }

    #[test]
    fn an_interval_holds_only_possible_results() {
        let share = Estimate::of(&[0.1, 1.0], Measure::TilesRemoved);
        assert_eq!((share.low, share.high), (Some(0.0), Some(1.0)));
        assert!((Estimate::of(&[0.0; 10], Measure::Won).high.unwrap() - 0.278).abs() < 0.001);
        assert_eq!(Estimate::of(&[8.0], Measure::Score).low, None);
    }
}
