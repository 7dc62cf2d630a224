//! Results of past games, kept as a log that only grows, and the bests that follow from it.
//!
//! Nothing is ever rewritten, so two running copies can add to one log without losing a result.

use std::collections::{BTreeMap, HashMap};

use sanpan_grid::{Millis, Outcome};
use serde::{Deserialize, Serialize};

use crate::daily::Day;
use crate::format::{self, FormatError};
use crate::{GameId, Mode, Tally, Version};

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "any of them can hold without the others")]
pub struct GameResult {
    /// The game's id. One that is restored or undone past its end has several results.
    pub id: u64,
    /// What was played.
    pub mode: Mode,
    /// When it ended, in Unix seconds.
    pub date: u64,
    /// How it ended, or `None` if it was abandoned.
    pub outcome: Option<Outcome>,
    /// Whether it was unfinished, but past a win that play goes on from, as 2048's is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub past_goal: bool,
    /// The game time.
    pub time: Millis,
    /// The points.
    pub score: u128,
    /// Whether the player used an aid or undo, or had seen the deal.
    pub assisted: bool,
    /// Whether the computer made moves, so that the score is no best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub autoplayed: bool,
    /// Whether the clock was ever stopped.
    pub paused: bool,
    /// The figures that are particular to its game.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub tally: Tally,
}

impl GameResult {
    /// Whether the game was won, played to its end or not.
    pub fn is_win(&self) -> bool {
        self.past_goal || self.outcome == Some(Outcome::Won)
    }

    /// Whether it came to a win or a loss, and was not merely abandoned.
    pub fn is_decided(&self) -> bool {
        self.past_goal || self.outcome.is_some()
    }

    /// The same result with these figures.
    #[must_use]
    pub fn with_tally(&self, tally: Tally) -> Self {
        Self { tally, ..self.clone() }
    }

    /// Whether it is a free game of Minesweeper that was lost or abandoned within five seconds.
    /// Lists leave these out.
    pub(crate) fn is_false_start(&self) -> bool {
        let is_brief = self.time < Millis::from_secs(5);
        matches!(self.mode, Mode::Mines(crate::mines::Mode::Free(_))) && !self.is_win() && is_brief
    }

    /// Whether this stands in place of an `earlier` result of the same game.
    fn replaces(&self, earlier: &Self) -> bool {
        match self.outcome {
            _ if !earlier.is_decided() => true,
            None => self.past_goal && self.score > earlier.score,
            // Only 2048 goes on from an ending. Another game ends twice only in two running copies.
            Some(_) => self.mode.game() == GameId::Merge && (self.is_win() || !earlier.is_win()),
        }
    }

    /// A level's stars: one for clearing it, two within par, three within par and unassisted.
    /// They are not stored, so a later release may ease a par and must never tighten one.
    pub fn stars(&self) -> u8 {
        match self.mode.par() {
            Some(_) if self.outcome != Some(Outcome::Won) => 0,
            Some(par) if self.time > par => 1,
            Some(_) if self.assisted => 2,
            Some(_) => 3,
            None => 0,
        }
    }

    /// The time, if it may stand as a record.
    pub fn record_time(&self) -> Option<Millis> {
        let fair = self.outcome == Some(Outcome::Won) && !self.assisted && !self.paused;
        fair.then_some(self.time)
    }
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Record {
    /// A game ended or was abandoned.
    Result(GameResult),
    /// The player cleared the best scores of a mode.
    ClearBest(Mode),
    /// The player began a daily puzzle.
    Daily {
        /// Whose puzzle it is.
        game: GameId,
        /// Its date.
        day: Day,
        /// The id of the attempt.
        id: u64,
    },
}

#[derive(Serialize, Deserialize)]
struct LogLine<R> {
    record: R,
}

impl Record {
    /// The line to append to the log.
    pub fn to_line(&self) -> String {
        let version = match self {
            Self::Result(GameResult { mode, .. }) | Self::ClearBest(mode) => mode.version(),
            Self::Daily { .. } => Version::FIRST,
        };
        version.write(&LogLine { record: self })
    }

    /// Reads each whole line of a log.
    pub fn all_in(log: &str) -> impl Iterator<Item = Result<Self, FormatError>> {
        format::whole_lines(log).map(|(number, line)| Self::from_line(number, line))
    }

    fn from_line(number: usize, line: &str) -> Result<Self, FormatError> {
        Version::NEWEST.read_line(number, line).map(|LogLine { record }| record)
    }
}

/// A player's totals and bests in one mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Games ended or abandoned.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// The highest score without assistance.
    pub best_score: u128,
    /// The highest score with assistance.
    pub best_assisted_score: u128,
    /// The fastest win without assistance or pause.
    pub best_time: Option<Millis>,
    /// The most stars, in a level.
    pub stars: u8,
}

impl Standing {
    /// The best score among assisted games, or among the others.
    pub fn best(&self, assisted: bool) -> u128 {
        if assisted { self.best_assisted_score } else { self.best_score }
    }
}

/// All past results.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// The result that stands for each game, in the order that the games were first logged.
    results: Vec<GameResult>,
    /// Results that later ones of the same game have replaced. What they achieved stays achieved.
    pub(crate) replaced: Vec<GameResult>,
    place_of: HashMap<u64, usize>,
    standings: HashMap<Mode, Standing>,
    /// How many games there were when a mode's best scores were last cleared.
    pub(crate) cleared_at: HashMap<Mode, usize>,
    /// The ids of the attempts at each daily puzzle. Only another device or copy makes a second.
    pub(crate) attempts: BTreeMap<(GameId, Day), Vec<u64>>,
}

/// The lines of a log that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkippedLines {
    /// Each one's reason.
    pub errors: Vec<FormatError>,
    /// The log without its damaged lines. Those of a newer version stay.
    pub mended: String,
}

impl Records {
    /// Reads a log, line by line, so that one bad line costs one result.
    pub fn from_log(text: &str) -> (Self, SkippedLines) {
        let mut records = Self::default();
        let mut skipped = SkippedLines::default();
        for (number, line) in format::whole_lines(text) {
            let read = Record::from_line(number, line);
            if !matches!(read, Err(FormatError::Damaged { .. })) {
                skipped.mended += line;
            }
            match read {
                Ok(record) => records.add(record),
                Err(error) => skipped.errors.push(error),
            }
        }
        (records, skipped)
    }

    /// Takes a new line of the log into account.
    pub fn add(&mut self, record: Record) {
        match record {
            Record::Result(result) => self.add_result(result),
            Record::Daily { game, day, id } => {
                self.attempts.entry((game, day)).or_default().push(id);
            }
            Record::ClearBest(mode) => {
                self.cleared_at.insert(mode.clone(), self.results.len());
                let standing = self.standings.entry(mode).or_default();
                (standing.best_score, standing.best_assisted_score) = (0, 0);
            }
        }
    }

    /// A game can have several results. Each may set a best, but the game is counted only once.
    fn add_result(&mut self, mut result: GameResult) {
        let earlier = self.result(result.id).cloned();
        // A result is logged again to add the figures that its replay has supplied.
        if let Some(earlier) = earlier.as_ref().filter(|it| it.with_tally(result.tally) == result) {
            if earlier.tally.is_empty() {
                self.results[self.place_of[&earlier.id]] = result;
            }
            return;
        }
        let stands = earlier.as_ref().is_none_or(|earlier| result.replaces(earlier));
        // A player who ends the same game a second time has seen its deal, which counts as help.
        result.assisted |= !stands && result.outcome.is_some();
        let standing = self.standings.entry(result.mode.clone()).or_default();
        standing.stars = standing.stars.max(result.stars());
        standing.best_time = standing.best_time.into_iter().chain(result.record_time()).min();
        let best = if result.assisted {
            &mut standing.best_assisted_score
        } else {
            &mut standing.best_score
        };
        if !result.autoplayed {
            *best = result.score.max(*best);
        }
        if !stands {
            return;
        }
        standing.games += 1;
        standing.wins += u32::from(result.is_win());
        if let Some(earlier) = earlier {
            let standing = self.standings.entry(earlier.mode.clone()).or_default();
            standing.games -= 1;
            standing.wins -= u32::from(earlier.is_win());
            self.results[self.place_of[&earlier.id]] = result;
            self.replaced.push(earlier);
        } else {
            self.place_of.insert(result.id, self.results.len());
            self.results.push(result);
        }
    }

    /// The result that stands for the game with this id.
    pub fn result(&self, id: u64) -> Option<&GameResult> {
        self.place_of.get(&id).map(|&place| &self.results[place])
    }

    /// The result that stands for each game, oldest game first.
    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    /// The totals and bests in a mode.
    pub fn standing(&self, mode: impl Into<Mode>) -> Standing {
        self.standings.get(&mode.into()).copied().unwrap_or_default()
    }

    /// The stars of each level of a game's campaign, in order.
    pub fn stars(&self, game: GameId) -> Vec<u8> {
        Mode::levels(game).map(|level| self.standing(level).stars).collect()
    }

    /// The highest level open to the player, from 1: the one after the last they cleared.
    pub fn open_level(&self, game: GameId) -> usize {
        let stars = self.stars(game);
        let cleared = stars.iter().rposition(|&stars| stars > 0).map_or(0, |last| last + 1);
        stars.len().min(cleared + 1)
    }
}
