//! The longest searches for a pair, in solo Lianliankan and in battles.

use std::cmp::Reverse;

use sanpan_grid::Millis;
use sanpan_link::{Board, Game, Mark};
use serde::{Deserialize, Serialize};

use super::{Finding, Gesture, Moment};
use crate::{Language, t};

const LONGEST: usize = 3;

/// A wait for a player's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    /// How many moves came before its end.
    pub step: usize,
    /// How long it took.
    pub time: Millis,
}

impl Wait {
    /// Keeps up to three of the longest `waits`: those that broke a combo and took at least twice
    /// the median. It returns the median.
    pub fn keep_longest(waits: &mut Vec<Self>) -> Pace {
        waits.sort_by_key(|wait| Reverse(wait.time));
        let median = waits.get(waits.len() / 2).map_or(Millis::ZERO, |wait| wait.time);
        // A lone wait is its own median, and says nothing of the player's pace.
        let least = if waits.len() > 1 { median + median } else { Millis::ZERO };
        waits.truncate(LONGEST);
        waits.retain(|wait| wait.time > Game::COMBO_WINDOW && wait.time >= least);
        Pace(median)
    }

    /// The search on `board`, with the open pair of the fewest turns and then the shortest path.
    /// With no pair to find, the time went on something else.
    pub fn on(self, board: &Board) -> Option<Moment> {
        let is_face_up = |cell| board.mark_at(cell) != Some(Mark::FaceDown);
        let in_view: Vec<_> =
            board.links().filter(|path| path.ends().into_iter().all(is_face_up)).collect();
        let plainest = *in_view.iter().min_by_key(|path| (path.turns(), path.length()))?;
        let finding = Finding::LongSearch { time: self.time, open: in_view.len() };
        Some(Moment {
            step: self.step,
            finding,
            played: None,
            better: Some(Gesture::Link(plainest)),
        })
    }
}

/// The median wait.
#[derive(Clone, Copy, Debug)]
pub struct Pace(Millis);

impl Pace {
    /// The pace in a sentence.
    pub fn text(self, language: Language) -> String {
        t!(language, "review-link-pace", seconds = format!("{:.1}", self.0.0 as f64 / 1000.0))
    }
}
