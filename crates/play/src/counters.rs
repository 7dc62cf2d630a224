//! The figures by which Minesweeper's ranked players judge a game.

use sanpan_grid::Millis;
use sanpan_mines::Game;
use serde::{Deserialize, Serialize};

use crate::figures::{self, Stat};
use crate::track::Track;
use crate::{Language, t};

/// A game's counters at one moment. Each pair is how many are solved, and how many there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Counters {
    /// The fewest clicks that clear the board without chords.
    pub(crate) bbbv: [u32; 2],
    /// An estimate of the fewest with flags and chords.
    pub(crate) zini: u32,
    /// Left clicks.
    pub left: u32,
    /// Right clicks.
    pub right: u32,
    /// Chords.
    pub chords: u32,
    /// Clicks of any kind that changed nothing.
    pub wasted: u32,
    /// How often a mark was changed.
    pub marks: u32,
    /// Areas without mines.
    pub(crate) openings: [u32; 2],
    /// Groups of numbers that no opening reveals.
    pub(crate) islands: [u32; 2],
    /// How far the pointer went, in cells.
    pub(crate) path: u32,
}

/// One counter in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counter {
    /// Its name and value.
    pub stat: Stat,
    /// What it means.
    pub about: String,
}

impl Counters {
    /// Works out every counter afresh.
    pub(crate) fn of(game: &Game, track: &Track, time: Millis) -> Self {
        Self::default().moved_on(game, track, time)
    }

    /// The counters of `game`, whose clicks are those of `track` up to `time`. The figures of the
    /// board itself are slow to work out, so they are kept from `self`, which must be the default
    /// or another moment of the same game.
    #[must_use]
    pub fn moved_on(mut self, game: &Game, track: &Track, time: Millis) -> Self {
        if let Some(field) = game.field().filter(|_| self.bbbv[1] == 0) {
            let stats = field.stats();
            (self.bbbv[1], self.openings[1]) = (stats.bbbv, stats.openings);
            (self.islands[1], self.zini) = (field.islands(), field.zini());
        }
        let clicks = track.clicks(time);
        Self {
            bbbv: [game.bbbv_solved(), self.bbbv[1]],
            zini: self.zini,
            left: clicks.left,
            right: clicks.right,
            chords: clicks.double,
            wasted: game.clicks().wasted,
            marks: game.clicks().marks,
            openings: [game.openings_solved(), self.openings[1]],
            islands: [game.islands_solved(), self.islands[1]],
            path: track.length(time).round() as u32,
        }
    }

    /// The 3BV solved in each second, in thousandths.
    pub(crate) fn speed(self, time: Millis) -> Option<u64> {
        (u64::from(self.bbbv[0]) * 1_000_000).checked_div(time.0)
    }

    /// The 3BV solved for each click, in percent.
    pub(crate) fn efficiency(self) -> Option<u64> {
        let clicks = [self.left, self.right, self.chords].map(u64::from).iter().sum();
        (u64::from(self.bbbv[0]) * 100).checked_div(clicks)
    }

    /// The time that the whole board would take at the pace of `time`.
    pub(crate) fn estimate(self, time: Millis) -> Option<Millis> {
        time.0.saturating_mul(self.bbbv[1].into()).checked_div(self.bbbv[0].into()).map(Millis)
    }

    /// All of them in words. `best` is the time to beat. While the game `is_live`, the islands that
    /// are solved are left out, since they would tell whether a covered cell is a mine.
    pub fn list(
        self,
        time: Millis,
        best: Option<Millis>,
        is_live: bool,
        language: Language,
    ) -> Vec<Counter> {
        let seconds = |time: Millis| figures::hundredths(time.0);
        let of = |[solved, all]: [u32; 2]| (self.bbbv[1] > 0).then(|| format!("{solved} / {all}"));
        let count = |count: u32| Some(count.to_string());
        let lead = |(time, best): (Millis, Millis)| {
            format!(
                "{}{}",
                if time < best { '−' } else { '+' },
                figures::hundredths(time.0.abs_diff(best.0))
            )
        };
        let islands = if is_live { count(self.islands[1]) } else { of(self.islands) };
        [
            ("time", "counter-time-about", Some(seconds(time))),
            ("counter-estimate", "counter-estimate-about", self.estimate(time).map(seconds)),
            ("counter-bbbv", "counter-bbbv-about", of(self.bbbv)),
            ("counter-speed", "counter-speed-about", self.speed(time).map(figures::hundredths)),
            ("counter-zini", "counter-zini-about", count(self.zini).filter(|_| self.zini > 0)),
            (
                "mines-efficiency",
                "counter-efficiency-about",
                self.efficiency().map(|it| format!("{it}%")),
            ),
            ("counter-left", "counter-left-about", count(self.left)),
            ("counter-right", "counter-right-about", count(self.right)),
            ("counter-chords", "counter-chords-about", count(self.chords)),
            ("counter-wasted", "counter-wasted-about", count(self.wasted)),
            ("counter-openings", "counter-openings-about", of(self.openings)),
            ("counter-islands", "counter-islands-about", islands.filter(|_| self.bbbv[1] > 0)),
            ("counter-path", "counter-path-about", count(self.path)),
            ("counter-lead", "counter-lead-about", self.estimate(time).zip(best).map(lead)),
        ]
        .into_iter()
        .map(|(name, about, value)| Counter {
            stat: Stat::new(t!(language, name), value.unwrap_or_else(|| figures::NONE.to_owned())),
            about: t!(language, about),
        })
        .collect()
    }
}
