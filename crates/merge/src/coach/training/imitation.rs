//! Training the 3 × 3 network to rank moves as perfect play does.
//!
//! The network is too small to hold the exact values, but it need only put the best slide first.
//! Each other slide is pushed below the best one, as hard as the points that it would lose.

use sanpan_grid::Rng;

use super::perfect::Perfect;
use super::{Student, Trainer, add_tile};
use crate::coach::learned::PREFERENCE_UNIT;
use crate::coach::logistic::{FULL, UNIT, logistic};
use crate::coach::packed::Packed;

/// A weight's step is this rate over the root of its squared pushes so far, as in `AdaGrad`.
const RATE: f32 = 0.1;
const FIRST_SQUARES: f32 = 100.0;
/// A smaller push is left out, so that weights which are good enough stay small.
const LEAST_PUSH: f32 = 0.02;
/// One game in `CARELESS_GAMES` makes a random move one time in `CARELESS_MOVES`, since hints are
/// also wanted on boards that good play never reaches.
const CARELESS_GAMES: usize = 3;
const CARELESS_MOVES: usize = 12;

/// Trains the 3 × 3 network.
pub struct Imitation {
    student: Student<3, f32>,
    teacher: Perfect,
    rng: Rng,
}

/// A legal slide, as the teacher and the student see it.
struct Choice {
    after: Packed<3>,
    points: f32,
    preference: i32,
}

impl Imitation {
    /// Starts from a network that knows nothing.
    pub fn new(seed: u64) -> Self {
        Self {
            student: Student::new(FIRST_SQUARES),
            teacher: Perfect::default(),
            rng: Rng::new(seed),
        }
    }

    /// The mean score of perfect play. This solves the game, which takes a minute or two and 2 GB.
    pub fn perfect_score(&mut self) -> f32 {
        self.teacher.mean_score()
    }

    fn choices(&mut self, board: Packed<3>) -> Vec<Choice> {
        let slides = board.slides();
        let preferences = self.student.network.sums(&slides);
        let choice = |(after, preference): (Option<_>, _)| {
            Some(Choice {
                after: after?,
                points: self.teacher.points_by(board, after?),
                preference,
            })
        };
        slides.into_iter().zip(preferences).filter_map(choice).collect()
    }

    fn learn(&mut self, choices: &[Choice]) {
        let Some(best) = choices.iter().max_by(|a, b| a.points.total_cmp(&b.points)) else {
            return;
        };
        let mut total = 0.0;
        for worse in choices {
            let doubt = logistic((worse.preference - best.preference) * (UNIT / PREFERENCE_UNIT));
            let push = (best.points - worse.points) * doubt as f32 / FULL as f32;
            if push > LEAST_PUSH {
                self.push(worse.after, -push);
                total += push;
            }
        }
        if total > 0.0 {
            self.push(best.after, total);
        }
    }

    fn push(&mut self, board: Packed<3>, push: f32) {
        self.student.adjust(&self.student.fetch(board), |squares| {
            *squares += push * push;
            RATE * PREFERENCE_UNIT as f32 * push / squares.sqrt()
        });
    }
}

impl Trainer for Imitation {
    fn practise(&mut self) -> u64 {
        let careless = self.rng.chance(1, CARELESS_GAMES);
        let mut last = add_tile(Packed(0), &mut self.rng);
        let mut moves = 0;
        loop {
            let board = add_tile(last, &mut self.rng);
            let choices = self.choices(board);
            self.learn(&choices);
            let chosen = if careless && self.rng.chance(1, CARELESS_MOVES) {
                self.rng.pick(&choices)
            } else {
                choices.iter().max_by_key(|choice| choice.preference)
            };
            let Some(chosen) = chosen else { return moves };
            (last, moves) = (chosen.after, moves + 1);
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.student.to_bytes()
    }
}
