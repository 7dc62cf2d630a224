//! The choices made before a game starts.

use serde::{Deserialize, Serialize};

use crate::Tile;

/// The size of the board and which tiles appear. The default is 4 × 4 with 2s and 4s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    side: u16,
    only_twos: bool,
    /// The exponent of the tile that ends a time trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    trial: Option<u8>,
}

/// The side asked for is not one that games are played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the side is {0}, but must be from {min} to {max}", min = Rules::MIN_SIDE, max = Rules::MAX_SIDE)]
pub struct SideError(pub u16);

impl Rules {
    /// The side of the smallest board.
    pub const MIN_SIDE: u16 = 3;
    /// The side of the largest board.
    pub const MAX_SIDE: u16 = 10;

    /// Rules for a board of `side` by `side`.
    pub fn new(side: u16, only_twos: bool) -> Result<Self, SideError> {
        let allowed = (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side);
        allowed.then_some(Self { side, only_twos, trial: None }).ok_or(SideError(side))
    }

    /// The number of rows, and of columns.
    pub fn side(self) -> u16 {
        self.side
    }

    /// Whether every new tile is a 2. Otherwise one in ten is a 4.
    pub fn only_twos(self) -> bool {
        self.only_twos
    }

    /// The tile that wins: 2048, but on 3 × 3 it is 512, or 256 with only 2s. A time trial has its own.
    pub fn goal(self) -> Tile {
        Tile::power(self.trial.unwrap_or(self.usual_goal()))
    }

    fn usual_goal(self) -> u8 {
        match (self.side, self.only_twos) {
            (3, true) => 8,
            (3, false) => 9,
            _ => 11,
        }
    }

    /// The tiles that a time trial may race to: the usual goal, and the three before it.
    pub fn trial_goals(self) -> impl Iterator<Item = Tile> + Clone {
        (self.usual_goal() - 3..=self.usual_goal()).map(Tile::power)
    }

    /// These rules as a time trial, which ends as soon as the `goal` tile is made. A goal outside
    /// [`trial_goals`](Self::trial_goals) becomes the nearest of those. `None` gives the usual
    /// game.
    #[must_use]
    pub fn with_trial(self, goal: Option<Tile>) -> Self {
        let most = self.usual_goal();
        Self { trial: goal.map(|tile| tile.exponent().clamp(most - 3, most)), ..self }
    }

    /// The tile that ends the game, if it is a time trial.
    pub fn trial(self) -> Option<Tile> {
        self.trial.map(Tile::power)
    }

    pub(crate) fn deals(self, tile: Tile) -> bool {
        tile == Tile::TWO || (tile == Tile::FOUR && !self.only_twos)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { side: 4, only_twos: false, trial: None }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    side: u16,
    only_twos: bool,
    #[serde(default)]
    trial: Option<u8>,
}

impl TryFrom<Unchecked> for Rules {
    type Error = SideError;

    fn try_from(rules: Unchecked) -> Result<Self, SideError> {
        Ok(Self::new(rules.side, rules.only_twos)?
            .with_trial(rules.trial.and_then(Tile::from_exponent)))
    }
}
