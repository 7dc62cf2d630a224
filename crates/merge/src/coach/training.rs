//! Learning the weights by self-play: temporal-coherence learning on the boards after each slide.

use sanpan_grid::Rng;

use super::network::{FULL, Features, Network, UNIT, prefetch};
use super::packed::Packed;
use super::search::Judge;
use super::weights;

/// How much of a board's target is the next board's target, the rest being its estimate.
const LAMBDA: f32 = 0.6;
/// Keeps steps bounded where the logistic function is flat.
const LEAST_SLOPE: f32 = 0.08;
/// How often a lost game is taken up again from an earlier board, so that the late, hard stages
/// are played about as much as the early ones.
const RETRIES: u32 = 8;

/// A weight at full precision, with the sums that set its rate: it learns fast while its errors
/// agree in sign, and slowly once they cancel.
#[derive(Clone, Copy, Default)]
struct Learner {
    weight: f32,
    errors: f32,
    sizes: f32,
}

/// Trains the network for boards of side 3 or 4. It uses only arithmetic that IEEE 754 defines
/// exactly, so one seed and one number of moves give the same weights everywhere.
pub struct Trainer<const SIDE: usize> {
    network: Network<SIDE>,
    learners: Vec<Learner>,
    rng: Rng,
    moves: u64,
}

impl<const SIDE: usize> Trainer<SIDE> {
    /// On 4 × 4 a board's value is the chance to outlive a random span of this mean number of moves.
    const HORIZON: f32 = if SIDE == 4 { 600.0 } else { f32::INFINITY };
    /// The most moves that a retry takes back.
    const TAKE_BACK: usize = if SIDE == 4 { 1000 } else { 200 };

    /// A network that knows nothing.
    pub fn new(seed: u64) -> Self {
        const { assert!(SIDE == 3 || SIDE == 4) };
        let count = Network::<SIDE>::WEIGHTS;
        let network = Network { weights: vec![0; count].into() };
        Self { network, learners: vec![Learner::default(); count], rng: Rng::new(seed), moves: 0 }
    }

    /// The moves learned from so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Plays one game and its retries, learning from each, and returns the score of the first try,
    /// counted as if every new tile had been a 2.
    pub fn play(&mut self) -> u32 {
        let mut path = vec![(self.add_tile(Packed(0)), 0)];
        let mut score = None;
        for _ in 0..=RETRIES {
            let start = path.len() - 1;
            self.play_on(&mut path);
            score.get_or_insert(path[path.len() - 1].0.worth());
            self.learn(&path[start..]);
            let back = 1 + self.rng.below(Self::TAKE_BACK);
            path.truncate(path.len().saturating_sub(back).max(1));
        }
        score.unwrap_or(0)
    }

    /// Adds each board after a slide, with that slide's reward, until the game is lost.
    fn play_on(&mut self, path: &mut Vec<(Packed<SIDE>, u32)>) {
        while let Some(&(last, _)) = path.last() {
            let board = self.add_tile(last);
            let slides = Network::slides(&board);
            let choices = slides.into_iter().zip(self.network.estimates(&slides));
            let best = choices
                .filter_map(|(after, worth)| {
                    Some((after?, Network::reward(&board, &after?), worth))
                })
                .max_by_key(|(_, reward, worth)| reward + worth);
            let Some((after, reward, _)) = best else { return };
            path.push((after.lowered(), reward));
        }
    }

    fn add_tile(&mut self, board: Packed<SIDE>) -> Packed<SIDE> {
        let mut empty = board.empty_cells();
        for _ in 0..self.rng.below(empty.count_ones() as usize) {
            empty &= empty - 1;
        }
        Packed(board.0 | (1 + u64::from(self.rng.chance(1, 10))) << empty.trailing_zeros())
    }

    /// Goes backward from the loss, so that one pass carries the news to every board.
    fn learn(&mut self, path: &[(Packed<SIDE>, u32)]) {
        let share = |value: u32| value as f32 / FULL as f32;
        let (mut target, mut next) = (0.0, self.fetch(path[path.len() - 1].0));
        for (index, &(_, reward)) in path.iter().enumerate().rev() {
            let features =
                std::mem::replace(&mut next, self.fetch(path[index.saturating_sub(1)].0));
            let value = share(self.network.value(&features));
            self.correct(&features, (target - value) / (value * (1.0 - value) + LEAST_SLOPE));
            let onward = LAMBDA * target + (1.0 - LAMBDA) * value;
            target = (share(reward) + onward + (1.0 - onward) / Self::HORIZON).min(1.0);
        }
        self.moves += path.len() as u64;
    }

    /// Finds a board's weights and starts fetching their learners, one board ahead of their use.
    fn fetch(&self, board: Packed<SIDE>) -> Features {
        let mut features = Features::default();
        self.network.locate(board, &mut features);
        Network::<SIDE>::each_place(&features, |place| prefetch(&self.learners, place));
        features
    }

    /// Spreads an `error` in log-odds over a board's weights.
    fn correct(&mut self, features: &Features, error: f32) {
        let step = error * UNIT as f32 / Network::<SIDE>::FEATURES as f32;
        let (learners, weights) = (&mut self.learners[..], &mut self.network.weights[..]);
        Network::<SIDE>::each_place(features, |place| {
            let learner = &mut learners[place];
            learner.weight += step * (learner.errors.abs() + 1e-20) / (learner.sizes + 1e-20);
            learner.errors += error;
            learner.sizes += error.abs();
            weights[place] = learner.weight as i16;
        });
    }

    /// The weights as [`Coach::learn`](super::Coach::learn) reads them. A weight that training
    /// seldom met is rounded more coarsely, since play seldom meets it either.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = self.learners.iter().map(|learner| {
            let coarseness = match learner.sizes {
                ..3.0 => 16.0,
                ..30.0 => 4.0,
                _ => 1.0,
            };
            let grain = coarseness * f32::from(weights::GRAIN);
            ((learner.weight / grain).round() * grain) as i16
        });
        weights::encode(SIDE, rounded)
    }
}
