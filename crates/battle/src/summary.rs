//! How a match ended, as rankings and histories show it.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::{MemberId, Mode, RaceResult, RatingChange, RoomGame, Who};

/// Why a player is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knockout {
    /// Their clock ran out.
    TimedOut,
    /// They left the room.
    Left,
}

/// How a match ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// They, or their team, won.
    Won,
    /// They share first place. In a battle, they ran out of time together with the last of the
    /// others and had as many tiles.
    Draw,
    /// They lost.
    Lost,
}

/// A line of the final ranking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placing {
    /// The player.
    pub member: MemberId,
    /// Their name, which outlasts their stay in the room.
    pub who: Who,
    /// Their team, in team modes.
    pub team: u8,
    /// Their place from 1. A team shares one.
    pub rank: u8,
    /// Their result.
    pub verdict: Verdict,
    /// The tiles on their board at the end.
    pub tiles_left: u32,
    /// The pairs they removed.
    pub pairs: u32,
    /// Their longest combo.
    pub best_combo: u32,
    /// Why they were out, if they were.
    pub out: Option<Knockout>,
    /// How they did in a race, which has no tiles, pairs or combos.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceResult>,
    /// What the match did to their rating, if it counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<RatingChange>,
}

/// How a match went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// What was played.
    pub mode: Mode,
    /// The time played, without countdowns.
    pub duration: Millis,
    /// The players, best first.
    pub standings: Vec<Placing>,
}

impl Summary {
    /// The game that was played.
    pub fn game(&self) -> RoomGame {
        RoomGame::of(self.standings.first().and_then(|line| line.race).map(|race| race.rules))
    }

    /// The line of `member`, if they played.
    pub fn standing(&self, member: MemberId) -> Option<&Placing> {
        self.standings.iter().find(|placing| placing.member == member)
    }

    /// Whether the players of a shared minefield used up their lives.
    pub fn ran_out_of_lives(&self) -> bool {
        let results = self.standings.iter().filter_map(|line| line.race);
        let mistakes = results.clone().map(|it| it.tally.mistakes).fold(0, u32::saturating_add);
        let lives = results.clone().find_map(|result| result.rules.lives(self.mode));
        self.mode == Mode::Coop && lives.is_some_and(|lives| mistakes >= lives)
    }

    /// Whether anyone's clock ran out. A co-op that is lost with time and lives to spare was
    /// abandoned.
    pub fn ran_out_of_time(&self) -> bool {
        self.standings.iter().any(|placing| placing.out == Some(Knockout::TimedOut))
    }
}
