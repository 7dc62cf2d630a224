//! Training the 4 × 4 network on its own games, by temporal-coherence learning.
//!
//! Many games go on side by side, a *leg* of moves at a time. A leg is played again until it is
//! survived, and a crowded one many times over, so that training goes where games are lost.
//! One more game is played carelessly, and the network practises saving it, since the boards that
//! people ask about are seldom tidy.

use std::iter::successors;

use sanpan_grid::Rng;

use super::formation::misplaced;
use super::{Student, Trainer, add_tile};
use crate::coach::logistic::{FULL, UNIT};
use crate::coach::network::{Features, Network};
use crate::coach::packed::Packed;

/// A board's value is the chance of outliving a random span of moves, and this is that span's
/// mean. It says as much about a move as the final score does, with far less noise.
const HORIZON: f32 = 600.0;
/// How much of a board's target is the next board's target, the rest being its estimate.
const LAMBDA: f32 = 0.6;
/// Keeps steps bounded where the logistic function is flat.
const LEAST_SLOPE: f32 = 0.08;
/// What each tile that is out of formation adds to a move's chance of losing.
const DISORDER: f32 = 0.0005;
const GAMES: usize = 64;
const LEG: usize = 200;
/// The moves of an attempt to save the careless game.
const RESCUE: usize = 40;
/// A game starts anew once it has lost a leg this often in a row.
const RETRIES: u32 = 12;

/// A weight learns fast while its errors agree in sign, and slowly once they cancel.
#[derive(Clone, Copy, Default)]
struct Coherence {
    errors: f32,
    sizes: f32,
}

/// Where one of the games stands.
#[derive(Clone, Copy)]
struct Start {
    /// The board after a slide, before its new tile.
    board: Packed<4>,
    losses: u32,
}

impl Start {
    fn new(rng: &mut Rng) -> Self {
        Self { board: add_tile(Packed(0), rng), losses: 0 }
    }

    /// How many times, on average, the leg from here must be survived before the game moves on. It
    /// triples with each large tile beyond three that the sum of the tiles forces onto the board.
    fn repeats(self) -> usize {
        3_usize.pow((self.board.total() / 256).count_ones().saturating_sub(3))
    }
}

/// Trains the 4 × 4 network.
pub struct SelfPlay {
    student: Student<4, Coherence>,
    rng: Rng,
    starts: [Start; GAMES],
    /// The careless game's board, and one in how many of its slides is random.
    careless: (Packed<4>, usize),
}

impl SelfPlay {
    /// Starts from a network that knows nothing.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let starts = std::array::from_fn(|_| Start::new(&mut rng));
        let careless = (starts[0].board, 2);
        Self { student: Student::new(Coherence::default()), rng, starts, careless }
    }

    /// Adds a tile, then makes the slide that looks best without search, unless the game is over.
    fn step(&mut self, last: Packed<4>) -> Option<Packed<4>> {
        let board = add_tile(last, &mut self.rng);
        self.student.network.greedy_slide(board).map(|(after, _)| after)
    }

    /// Takes the careless game a little further, or starts another, and gives its board.
    fn advance_careless_game(&mut self) -> Packed<4> {
        for _ in 0..RESCUE / 2 {
            let (board, one_in) = self.careless;
            let next = if self.rng.chance(1, one_in) {
                let mut slides = add_tile(board, &mut self.rng).slides();
                self.rng.shuffle(&mut slides);
                slides.into_iter().flatten().next()
            } else {
                self.step(board)
            };
            self.careless = match next {
                Some(next) => (next, one_in),
                None => (add_tile(Packed(0), &mut self.rng), 2 << self.rng.below(4)),
            };
        }
        self.careless.0
    }

    /// Plays on from `start`, which is the first of at most `length` boards, and learns from them.
    fn play(&mut self, start: Packed<4>, length: usize) -> Vec<Packed<4>> {
        let path: Vec<_> = successors(Some(start), |last| self.step(*last)).take(length).collect();
        let last = self.student.fetch(path[path.len() - 1]);
        self.learn(&path, if path.len() < length { 0.0 } else { self.value(&last) });
        path
    }

    /// Learns from the boards of `path`, the last of which is worth `target`. It goes backward, so
    /// that one pass carries the outcome to every board.
    fn learn(&mut self, path: &[Packed<4>], mut target: f32) {
        let mut next = self.student.fetch(path[path.len() - 1]);
        for index in (0..path.len()).rev() {
            let earlier = self.student.fetch(path[index.saturating_sub(1)]);
            target *= 1.0 - DISORDER * misplaced(path[index]) as f32;
            let value = self.teach(&std::mem::replace(&mut next, earlier), target);
            let onward = LAMBDA * target + (1.0 - LAMBDA) * value;
            target = (onward + (1.0 - onward) / HORIZON).min(1.0);
        }
    }

    fn value(&self, features: &Features) -> f32 {
        Network::survival(self.student.network.sum(features)) as f32 / FULL as f32
    }

    /// Moves a board's value toward `target`, and returns what it was. Both are from 0 to 1.
    fn teach(&mut self, features: &Features, target: f32) -> f32 {
        let value = self.value(features);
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
        if self.rng.chance(1, 3) {
            let start = self.advance_careless_game();
            return self.play(start, RESCUE).len() as u64;
        }
        let game = self.rng.below(GAMES);
        let start = self.starts[game];
        let path = self.play(start.board, LEG);
        let (last, is_lost) = (path[path.len() - 1], path.len() < LEG);
        let losses = if is_lost { start.losses + 1 } else { 0 };
        self.starts[game] = if losses < RETRIES && (is_lost || self.rng.below(start.repeats()) > 0)
        {
            Start { losses, ..start }
        } else if is_lost || last.count_from(15) > 0 {
            // Past 32768 the coach halves the large tiles, so a longer game teaches nothing new.
            Start::new(&mut self.rng)
        } else {
            Start { board: last, losses }
        };
        path.len() as u64
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.student.to_bytes()
    }
}
