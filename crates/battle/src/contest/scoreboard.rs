//! What the members of a contest are told of it, beside their own boards.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::json::is_default;
use crate::{MemberId, Nickname, RoomGame, Title};

/// How a contest stands, for one of its members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scoreboard {
    /// The contest's name, once it has been opened.
    pub title: Option<Title>,
    /// The game and the seconds of each round.
    pub rounds: Vec<(RoomGame, u16)>,
    /// Its phase. In an open contest each player has their own.
    pub phase: ContestPhase,
    /// How many players have given their names.
    pub players: u32,
    /// Whether newcomers are kept out.
    pub is_locked: bool,
    /// When an open contest closes, in Unix seconds.
    pub closes: Option<u64>,
    /// Until when the server keeps it, in Unix seconds.
    pub kept_until: u64,
    /// The ranking, best first. The host gets all of it. A player gets their own line and those
    /// beside it, and between rounds the first three as well.
    pub lines: Vec<ScoreLine>,
}

/// The phase of a contest. Rounds count from 0, and times are on the room's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ContestPhase {
    /// No round has begun.
    Gathering,
    /// A round, or the lesson and the countdown before it.
    Playing {
        /// Which round.
        round: usize,
        /// When play begins or goes on.
        starts_at: Millis,
        /// When time is up.
        ends_at: Millis,
    },
    /// A round is over, and another is to come.
    Between {
        /// The round that is over.
        round: usize,
        /// When the next one comes, unless it waits to be started.
        next_at: Option<Millis>,
    },
    /// No round is left.
    Over,
}

/// A player in the ranking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoreLine {
    /// Who it is.
    pub member: MemberId,
    /// Their name.
    pub name: Nickname,
    /// Their place from 1. Equal totals share one.
    pub place: u32,
    /// Their points so far, with those of the round that is on.
    pub total: u32,
    /// Their score in the latest round, which may still be under way.
    pub score: Option<Score>,
    /// How many places they have gained in that round, or lost if negative.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rise: i32,
    /// Whether they are disconnected.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
}

/// How a player did in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Score {
    /// Their progress in thousandths, each of which is a point.
    pub share: u32,
    /// Their points for the time that was left: up to 1,000, and only if they finished.
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: u32,
    /// The time in which they finished, if they did.
    #[serde(skip_serializing_if = "is_default")]
    pub time: Option<Millis>,
    /// How often they hit a mine, or got stuck.
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes: u32,
}

impl Score {
    /// All their points.
    pub fn points(self) -> u32 {
        self.share.saturating_add(self.bonus)
    }
}

/// Every player's result in every round, best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results(pub Vec<ResultRow>);

/// One player's results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ResultRow {
    /// Who it is.
    pub member: MemberId,
    /// Their name.
    pub name: Nickname,
    /// Their place from 1.
    pub place: u32,
    /// Their points.
    pub total: u32,
    /// Their score in each round that they played.
    pub scores: Vec<Option<Score>>,
}
