//! Compares the two efforts where games are decided, which is far cheaper than whole games.

use std::iter::successors;

use sanpan_grid::Rng;

use super::logistic::FULL;
use super::network::Network;
use super::packed::Packed;
use super::training::{add_tile, best_slide};
use super::{Coach, Effort};

const STARTS: u64 = 1200;
/// The sum of the tiles at a start, some 230 moves before 32768.
const LATE: u32 = 32768 - 512 + 16;

/// A late board after a slide, reached without search by playing each lost stretch again.
fn late_start(network: &Network<4>, rng: &mut Rng) -> Packed<4> {
    let mut path = vec![add_tile(Packed(0), rng)];
    while let Some(&last) = path.last().filter(|last| last.total() < LATE) {
        match network.greedy_slide(add_tile(last, rng)) {
            Some((after, _)) => path.push(after),
            None => path.truncate(path.len().saturating_sub(rng.below(600)).max(1)),
        }
    }
    path[path.len() - 1]
}

/// Plays on from `start`, and scores 1 if 32768 is made and 0 if not.
///
/// The luck of each new tile, as the network values it, is subtracted as a control variate. Luck is
/// 0 on average, so this keeps the mean and about halves the variance.
fn play(network: &Network<4>, start: Packed<4>, effort: Effort, rng: &mut Rng) -> f64 {
    let worth = |board| network.greedy_slide(board).map_or(0.0, |(_, value)| f64::from(value));
    let mut luck = 0.0;
    let mut boards = successors(Some(start), |&after| {
        let means = after.new_tiles().map(|[two, four]| 0.9 * worth(two) + 0.1 * worth(four));
        let board = add_tile(after, rng);
        luck += worth(board) - means.sum::<f64>() / f64::from(after.empty_cells().count_ones());
        let values = network.values(board, effort).map(Option::unwrap_or_default);
        best_slide(board.slides(), values).map(|(after, _)| after)
    });
    let is_made = boards.any(|board| board.count_from(15) > 0);
    f64::from(u8::from(is_made)) - luck / f64::from(FULL)
}

/// The mean, and half its 95% interval.
fn estimate(samples: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let count = samples.clone().count() as f64;
    let mean = samples.clone().sum::<f64>() / count;
    let variance = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

#[test]
#[ignore = "plays for about 20 minutes"]
fn strong_makes_32768_more_often_than_quick() {
    let coach = Coach::new();
    let network = coach.network(&coach.four).unwrap();
    let both = |seed| {
        let start = late_start(network, &mut Rng::stream(seed, 0));
        [Effort::Quick, Effort::Strong]
            .map(|it| play(network, start, it, &mut Rng::stream(seed, 1)))
    };
    let results: Vec<_> = (0..STARTS).map(both).collect();
    let [quick, strong] = [0, 1].map(|effort| estimate(results.iter().map(|it| it[effort])));
    let gain = estimate(results.iter().map(|[quick, strong]| strong - quick));
    println!("quick {quick:.3?}, strong {strong:.3?}, gain {gain:.3?}");
    assert!(gain.0 > gain.1);
}
