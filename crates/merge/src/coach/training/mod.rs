//! Making the weights. On 4 × 4 the network learns from its own games; on 3 × 3, from perfect play.
//!
//! Only arithmetic that IEEE 754 defines exactly is used, so one seed and one number of moves give
//! the same weights everywhere.

mod formation;
mod imitation;
mod perfect;
mod self_play;

use sanpan_grid::Rng;

pub use self::imitation::Imitation;
pub use self::self_play::SelfPlay;
use super::network::{Features, Network, prefetch};
use super::packed::Packed;
use super::search::Evaluator;
use super::weights;

/// Trains one network, a game at a time.
pub trait Trainer {
    /// Plays and learns, and says how many moves it learned from.
    fn practise(&mut self) -> u64;

    /// The weights so far, as [`Coach::learn`](super::Coach::learn) reads them.
    fn to_bytes(&self) -> Vec<u8>;
}

/// A network, and for each weight a precise copy with the record `R` that sets its learning rate.
struct Student<const SIDE: usize, R> {
    network: Network<SIDE>,
    learners: Vec<(f32, R)>,
}

impl<const SIDE: usize, R: Clone> Student<SIDE, R> {
    fn new(record: R) -> Self {
        let count = Network::<SIDE>::WEIGHTS;
        let network = Network { weights: vec![0; count].into() };
        Self { network, learners: vec![(0.0, record); count] }
    }

    /// Finds a board's weights and starts fetching their learners, to be used a little later.
    fn fetch(&self, board: Packed<SIDE>) -> Features {
        let mut features = Features::default();
        self.network.locate(board, &mut features);
        Network::<SIDE>::each_place(&features, |place| prefetch(&self.learners, place));
        features
    }

    /// Adds to each of a board's weights what `step` makes of its record.
    fn adjust(&mut self, features: &Features, step: impl Fn(&mut R) -> f32) {
        let learners = &mut self.learners[..];
        let weights = &mut self.network.weights[..];
        Network::<SIDE>::each_place(features, |place| {
            let (weight, record) = &mut learners[place];
            *weight += step(record);
            weights[place] = *weight as i16;
        });
    }

    fn to_bytes(&self) -> Vec<u8> {
        weights::encode(SIDE, self.learners.iter().map(|(weight, _)| *weight))
    }
}

/// The legal slide with the highest value, and that value.
#[inline]
pub(super) fn best_slide(
    slides: [Option<Packed<4>>; 4],
    values: [u32; 4],
) -> Option<(Packed<4>, u32)> {
    let legal = slides.into_iter().zip(values).filter_map(|(after, value)| Some((after?, value)));
    legal.max_by_key(|&(_, value)| value)
}

impl Network<4> {
    /// The slide that looks best without search, and its estimate, unless the game is over.
    #[inline]
    pub(super) fn greedy_slide(&self, board: Packed<4>) -> Option<(Packed<4>, u32)> {
        let slides = board.slides();
        best_slide(slides, self.estimates(&slides))
    }
}

/// Puts a 2, or one time in ten a 4, in a random empty cell.
pub(super) fn add_tile<const SIDE: usize>(board: Packed<SIDE>, rng: &mut Rng) -> Packed<SIDE> {
    let mut empty = board.empty_cells();
    for _ in 0..rng.below(empty.count_ones() as usize) {
        empty &= empty - 1;
    }
    Packed(board.0 | (1 + u64::from(rng.chance(1, 10))) << empty.trailing_zeros())
}
