//! What events carry of a round: how it begins, and each step after that.
//!
//! Version 1 does not name the game, so what is read without a name is a battle's.

use sanpan_grid::{Millis, Rng};
use serde::{Deserialize, Serialize};

use crate::{Refusal, Settings, link};

/// All that a round begins from, but for its players. It holds nothing secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, from = "link::Setup")]
pub(crate) enum Deal {
    Battle(link::Setup),
}

impl Deal {
    /// A deal for this many `seats` of the game that `settings` choose.
    pub(crate) fn new(
        settings: Settings,
        seats: usize,
        starts_at: Millis,
        rng: &mut Rng,
    ) -> Result<Self, Refusal> {
        link::Setup::deal(settings, seats, starts_at, rng).map(Self::Battle)
    }
}

impl From<link::Setup> for Deal {
    fn from(setup: link::Setup) -> Self {
        Self::Battle(setup)
    }
}

/// A step of a round, with its random outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, from = "link::Play")]
pub(crate) enum Step {
    Battle(link::Play),
}

impl Step {
    /// Whether a player made it, and not the round itself.
    pub(crate) fn is_move(&self) -> bool {
        let Self::Battle(play) = self;
        play.is_move()
    }
}

impl From<link::Play> for Step {
    fn from(play: link::Play) -> Self {
        Self::Battle(play)
    }
}
