//! What events carry of a round: how it begins, and each step after that.
//!
//! Version 1 does not name the game, so the kinds of round are told apart by their fields.

use sanpan_grid::{Millis, Rng};
use serde::{Deserialize, Serialize};

use crate::race::{self, Key, Secret};
use crate::{MemberId, Refusal, Settings, Summary, link};

/// All that a round begins from, but for its players. It holds nothing secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "the start is neither a battle's nor a race's")]
pub(crate) enum Deal {
    Battle(link::Setup),
    Race(race::Setup),
}

impl Deal {
    /// A deal for this many `seats` of the game that `settings` choose. What must stay secret is
    /// drawn from `key`, and given apart.
    pub(crate) fn new(
        settings: Settings,
        seats: usize,
        starts_at: Millis,
        rng: &mut Rng,
        key: Key,
    ) -> Result<(Self, Option<Secret>), Refusal> {
        let Some(race) = settings.race else {
            return Ok((Self::Battle(link::Setup::deal(settings, seats, starts_at, rng)?), None));
        };
        let setup = race::Setup { race, mode: settings.mode, starts_at };
        Ok((Self::Race(setup), Some(setup.deal(key)?)))
    }

    /// The same deal, for play that begins at `time`.
    pub(crate) fn starting_at(&self, time: Millis) -> Self {
        let mut deal = self.clone();
        let (Self::Battle(link::Setup { starts_at, .. })
        | Self::Race(race::Setup { starts_at, .. })) = &mut deal;
        *starts_at = time;
        deal
    }
}

/// A step of a round, with its random outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "the step is neither a battle's nor a race's")]
pub(crate) enum Step {
    Battle(link::Play),
    Race(race::Play),
}

impl Step {
    /// Whether a player made it, and not the round itself.
    pub(crate) fn is_move(&self) -> bool {
        match self {
            Self::Battle(play) => play.is_move(),
            Self::Race(play) => matches!(play, race::Play::Moved { .. }),
        }
    }

    /// The player who made it, if it changes nothing but the board that they play on.
    pub(crate) fn quiet_mover(&self) -> Option<MemberId> {
        match *self {
            Self::Battle(link::Play::Linked { player, .. })
            | Self::Race(race::Play::Moved { player, .. }) => Some(player),
            _ => None,
        }
    }

    /// How much later every timer is, if this step makes up for an outage.
    pub(crate) fn delay(&self) -> Option<Millis> {
        match *self {
            Self::Battle(link::Play::Postponed { by, .. })
            | Self::Race(race::Play::Delayed { by, .. }) => Some(by),
            _ => None,
        }
    }

    /// The result, if this is the last step.
    pub(crate) fn summary_mut(&mut self) -> Option<&mut Summary> {
        match self {
            Self::Battle(link::Play::Finished { summary, .. })
            | Self::Race(race::Play::Ended { summary, .. }) => Some(summary),
            _ => None,
        }
    }
}

impl From<link::Play> for Step {
    fn from(play: link::Play) -> Self {
        Self::Battle(play)
    }
}
