//! What events carry of a race, and how much of it each member may know.

use sanpan_grid::{Cell, Millis};
use sanpan_mines::Field;
use serde::{Deserialize, Serialize};

use super::{RaceRules, Tally};
use crate::{MemberId, Mode, Summary};

/// What a race begins from. It says nothing of the deal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) race: RaceRules,
    pub(crate) mode: Mode,
    pub(crate) starts_at: Millis,
}

/// A step of a race. Where its `effect` is missing, the recipient may not see that board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Play {
    /// The countdown has ended, and every board gets the same start.
    Began {
        tally: Tally,
        effect: Effect,
    },
    Moved {
        player: MemberId,
        tally: Tally,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        effect: Option<Effect>,
    },
    /// A stuck board of 2048 starts again.
    Restarted {
        player: MemberId,
        tally: Tally,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        effect: Option<Effect>,
    },
    /// The server had an outage.
    Delayed {
        by: Millis,
        starts_at: Millis,
    },
    TimeUp,
    Ended {
        summary: Summary,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mines: Option<Field>,
    },
}

/// What a step does to a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    Revealed {
        cells: Vec<(Cell, u8)>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        mines: Vec<Cell>,
    },
    /// A reveal as watchers see it.
    Opened(Vec<Cell>),
    Flagged(Cell, bool),
    /// A board of 2048 begins. Here and in `Slid`, `ahead` is added to the numbers that the player
    /// knows for the coming tiles.
    Dealt {
        board: sanpan_merge::Board,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        ahead: Vec<u32>,
    },
    Slid {
        slide: sanpan_merge::Move,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ahead: Option<u32>,
    },
}

/// How much of a board a member may see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visibility {
    /// It is the board that they play on.
    Whole,
    /// They are a watcher, who sees which cells are open, or the tiles of 2048, but not the numbers
    /// on those cells or for coming tiles.
    Outline,
    /// It is a rival's. Even which cells are open would give the mines away.
    Nothing,
}

impl Effect {
    pub(super) fn seen_with(&self, visibility: Visibility) -> Option<Self> {
        match (visibility, self) {
            (Visibility::Whole, _) | (Visibility::Outline, Self::Opened(_)) => Some(self.clone()),
            (Visibility::Nothing, _) | (_, Self::Flagged(..)) => None,
            (_, Self::Revealed { cells, .. }) => {
                // The order of an opening's spread would tell which of its cells are zeros.
                let mut cells: Vec<_> = cells.iter().map(|&(cell, _)| cell).collect();
                cells.sort_unstable();
                Some(Self::Opened(cells))
            }
            (_, Self::Dealt { board, .. }) => {
                Some(Self::Dealt { board: board.clone(), ahead: Vec::new() })
            }
            (_, &Self::Slid { slide, .. }) => Some(Self::Slid { slide, ahead: None }),
        }
    }
}
