//! What every front end says about a finished game.

use sanpan_grid::{Millis, Outcome};
use sanpan_play::figures::{self, Stat};
use sanpan_play::{Game, Language, Session, t};

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How it ended.
    pub title: String,
    /// The stars earned, if it cleared a level.
    pub stars: Option<u8>,
    /// Lines under the title, such as a new record.
    pub notes: Vec<String>,
    /// Its figures.
    pub stats: Vec<Stat>,
}

impl Report {
    /// The note that tells of a new record, if there is one.
    pub fn record(&self, language: Language) -> Option<&String> {
        let records = [t!(language, "new-best-score"), t!(language, "new-best-time")];
        self.notes.iter().find(|note| records.contains(note))
    }

    /// What a win in `time` means against the `best` time before it.
    pub(super) fn time_note(
        time: Millis,
        best: Option<Millis>,
        language: Language,
    ) -> Option<String> {
        Some(if time < best? {
            t!(language, "new-best-time")
        } else {
            t!(language, "best-time", time = figures::exact_seconds(best?))
        })
    }

    /// Adds the stars, if the game cleared a level.
    pub(super) fn with_stars<G: Game>(mut self, session: &Session<G>, language: Language) -> Self {
        let result = session.result(0);
        if let Some(par) = result.mode.par().filter(|_| result.outcome == Some(Outcome::Won)) {
            self.stars = Some(result.stars());
            if result.stars() < 3 {
                self.notes.push(t!(language, "stars-rule", par = figures::minutes(par)));
            } else {
                self.title = t!(language, "perfect-clear");
            }
        }
        self
    }
}
