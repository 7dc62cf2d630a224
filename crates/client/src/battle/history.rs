//! The matches that a player has been in.

use sanpan_battle::{MemberId, PastMatch, Summary};
use serde::{Deserialize, Serialize};

use crate::replays::LATEST;

/// How far a server's clock may be from this one for their two accounts of a match to be joined.
const CLOCK_SLACK_SECONDS: u64 = 300;

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptMatch {
    /// When it ended or was left, in Unix seconds.
    pub ended: Option<u64>,
    /// The member that the player was.
    pub you: MemberId,
    /// How it went.
    pub summary: Summary,
    /// Whether the player left before the end, so that `summary` is how things stood then.
    #[serde(default)]
    pub left_early: bool,
    /// The id of its replay, if it was played on this device.
    pub replay: Option<u64>,
}

impl KeptMatch {
    fn began(&self) -> u64 {
        self.ended.unwrap_or(0).saturating_sub(self.summary.duration.secs())
    }

    /// Whether `whole` tells how this match ended after the player had left.
    fn is_ended_by(&self, whole: &Self) -> bool {
        let mut players = self.summary.standings.iter();
        self.left_early
            && (self.you, self.summary.mode) == (whole.you, whole.summary.mode)
            && self.summary.game() == whole.summary.game()
            && self.began().abs_diff(whole.began()) < CLOCK_SLACK_SECONDS
            && players.all(|then| {
                whole
                    .summary
                    .standing(then.member)
                    .is_some_and(|end| end.who == then.who && end.pairs >= then.pairs)
            })
    }
}

/// The latest matches, newest first: as many as keep their replays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History(Vec<KeptMatch>);

impl History {
    /// The matches, newest first.
    pub fn lines(&self) -> &[KeptMatch] {
        &self.0
    }

    /// Takes in a server's account of a match, unless its end is known already.
    pub fn learn(&mut self, PastMatch { ended, you, summary }: PastMatch) {
        if self.0.iter().all(|known| known.left_early || known.summary != summary) {
            let whole = KeptMatch { ended, you, summary, left_early: false, replay: None };
            let part = self.0.extract_if(.., |known| known.is_ended_by(&whole)).next();
            self.insert(KeptMatch { replay: part.and_then(|part| part.replay), ..whole });
        }
    }

    /// Adds a match that has a replay, in place of what was known of it.
    pub(crate) fn record(&mut self, seen: KeptMatch) {
        self.0.retain(|known| {
            known.replay.map_or(known.summary != seen.summary, |id| Some(id) != seen.replay)
        });
        self.insert(seen);
    }

    fn insert(&mut self, new: KeptMatch) {
        self.0.insert(self.0.partition_point(|known| known.ended > new.ended), new);
        self.0.truncate(LATEST);
    }
}
