//! Gives older results the figures that their replays can supply.

use sanpan_play::replay::{Replay, ReplayFile};
use sanpan_play::{GameId, Job, Record, Tally};
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::{Jobs, Pending, ReplayFetch};

/// Reads the figures from the replay with this text.
#[derive(Serialize, Deserialize)]
struct ReadTally(String);

impl Job for ReadTally {
    type Answer = Option<Tally>;

    fn run(self) -> Option<Tally> {
        let file = ReplayFile::from_bytes(self.0.as_bytes()).ok()?;
        let of_mines = Replay::<sanpan_mines::Game>::from_file(&file).map(|replay| replay.tally());
        of_mines
            .or_else(|_| {
                Replay::<sanpan_merge::Game>::from_file(&file).map(|replay| replay.tally())
            })
            .ok()
    }
}

/// Goes through the results that lack their figures, one replay at a time.
pub struct Backfill {
    /// The ids of the games, the one in hand last.
    waiting: Vec<u64>,
    fetch: Option<ReplayFetch>,
    reading: Option<Pending<Option<Tally>>>,
}

impl Backfill {
    /// The work that `profile` needs.
    pub fn new(profile: &Profile) -> Self {
        let bare = profile
            .records
            .results()
            .iter()
            .filter(|it| it.tally.is_empty() && it.mode.game() != GameId::Link);
        let waiting = bare.map(|result| result.id).filter(|&id| profile.has_replay(id)).collect();
        Self { waiting, fetch: None, reading: None }
    }

    /// Whether there is work left.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Does a little of the work. A result whose replay cannot be read stays as it is.
    pub fn go_on(&mut self, profile: &mut Profile, jobs: &Jobs) {
        let Some(&id) = self.waiting.last() else { return };
        if self.reading.is_none() {
            let Some(fetched) = self.fetch.get_or_insert_with(|| profile.fetch_replay(id)).poll()
            else {
                return;
            };
            self.fetch = None;
            self.reading =
                Some(jobs.start(ReadTally(fetched.map(|file| file.to_text()).unwrap_or_default())));
        }
        let Some(tally) = Pending::take(&mut self.reading) else { return };
        self.waiting.pop();
        if let Some((result, tally)) = profile.records.result(id).zip(tally) {
            profile.record(Record::Result(result.with_tally(tally)));
        }
    }
}
