//! 2048 as a solo game.

use sanpan_grid::{Millis, Outcome, Size};
use sanpan_merge::{Event, Game, Move, Refusal, Rules};
use serde::{Deserialize, Serialize};

use crate::{GameId, Language, Undealable, figures, t};

/// A player's choices for 2048.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The rules of the next new game.
    pub rules: Rules,
    /// Whether undo and redo are offered.
    pub undo: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Rules::default(), undo: true }
    }
}

impl crate::Game for Game {
    const ID: GameId = GameId::Merge;
    type Mode = Rules;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(rules: &Rules, seed: u64) -> Result<Self, Undealable> {
        Ok(Self::new(*rules, seed))
    }

    fn level(_number: usize) -> Option<Rules> {
        None
    }

    fn apply(&mut self, play: &Move, at: Millis) -> Result<Vec<Event>, Refusal> {
        self.apply(play, at)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn allows_undo(&self) -> bool {
        true
    }

    fn is_turn(play: &Move) -> bool {
        matches!(play, Move::Slide { .. })
    }

    fn score(&self) -> u128 {
        self.score()
    }

    fn is_assisted(&self) -> bool {
        self.assisted()
    }
}

pub(crate) fn details(rules: Rules, language: Language) -> String {
    let size = figures::size(Size::new(rules.side(), rules.side()));
    if rules.only_twos() { format!("{size} · {}", t!(language, "merge-only-twos")) } else { size }
}
