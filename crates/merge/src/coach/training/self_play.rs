//! Training the 4 × 4 network on its own games, by temporal-coherence learning.

use sanpan_grid::Rng;

use super::{Student, Trainer, add_tile};
use crate::coach::logistic::{FULL, UNIT};
use crate::coach::network::{Features, Network};
use crate::coach::packed::Packed;
use crate::coach::search::Evaluator;

/// A board's value is the chance of outliving a random span of moves, and this is that span's
/// mean. It says as much about a move as the final score does, with far less noise.
const HORIZON: f32 = 600.0;
/// How much of a board's target is the next board's target, the rest being its estimate.
const LAMBDA: f32 = 0.6;
/// Keeps steps bounded where the logistic function is flat.
const LEAST_SLOPE: f32 = 0.08;
/// A lost game is taken up again this often, from at most [`TAKE_BACK`] moves earlier, so that the
/// late and hard stages are played about as much as the early ones.
const RETRIES: u32 = 8;
const TAKE_BACK: usize = 1000;

/// A weight learns fast while its errors agree in sign, and slowly once they cancel.
#[derive(Clone, Copy, Default)]
struct Coherence {
    errors: f32,
    sizes: f32,
}

/// Trains the 4 × 4 network.
pub struct SelfPlay {
    student: Student<4, Coherence>,
    rng: Rng,
}

impl SelfPlay {
    /// Starts from a network that knows nothing.
    pub fn new(seed: u64) -> Self {
        Self { student: Student::new(Coherence::default()), rng: Rng::new(seed) }
    }

    /// Adds a tile, then makes the slide that looks best without search, unless the game is over.
    fn step(&mut self, last: Packed<4>) -> Option<Packed<4>> {
        let slides = add_tile(last, &mut self.rng).slides();
        let choices = slides.into_iter().zip(self.student.network.estimates(&slides));
        let legal = choices.filter_map(|(after, value)| Some((after?, value)));
        legal.max_by_key(|(_, value)| *value).map(|(after, _)| after.lowered())
    }

    /// Goes backward from the loss, so that one pass carries the news to every board.
    fn learn(&mut self, path: &[Packed<4>]) {
        let mut target = 0.0;
        let mut next = self.student.fetch(path[path.len() - 1]);
        for index in (0..path.len()).rev() {
            let earlier = self.student.fetch(path[index.saturating_sub(1)]);
            let value = self.teach(&std::mem::replace(&mut next, earlier), target);
            let onward = LAMBDA * target + (1.0 - LAMBDA) * value;
            target = (onward + (1.0 - onward) / HORIZON).min(1.0);
        }
    }

    /// Moves a board's value toward `target`, and returns what it was. Both are from 0 to 1.
    fn teach(&mut self, features: &Features, target: f32) -> f32 {
        let value = Network::survival(self.student.network.sum(features)) as f32 / FULL as f32;
        // Dividing by the logistic function's slope turns the error into log-odds.
        let error = (target - value) / (value * (1.0 - value) + LEAST_SLOPE);
        let share = error * UNIT as f32 / Network::<4>::FEATURES as f32;
        self.student.adjust(features, |record| {
            let step = share * (record.errors.abs() + 1e-20) / (record.sizes + 1e-20);
            record.errors += error;
            record.sizes += error.abs();
            step
        });
        value
    }
}

impl Trainer for SelfPlay {
    fn practise(&mut self) -> u64 {
        // The board after each slide, before its new tile.
        let mut path = vec![add_tile(Packed(0), &mut self.rng)];
        let mut moves = 0;
        for _ in 0..=RETRIES {
            let start = path.len() - 1;
            while let Some(after) = self.step(path[path.len() - 1]) {
                path.push(after);
            }
            self.learn(&path[start..]);
            moves += (path.len() - start) as u64;
            let back = 1 + self.rng.below(TAKE_BACK);
            path.truncate(path.len().saturating_sub(back).max(1));
        }
        moves
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.student.to_bytes()
    }
}
