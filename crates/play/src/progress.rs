//! What the records screen shows, worked out from the log in a few passes.

use std::cmp::Reverse;
use std::collections::HashSet;

use sanpan_grid::{Millis, Outcome};
use sanpan_link::NamedMap;

use crate::daily::Day;
use crate::{GameId, GameResult, Language, Mode, Records, figures, link, mines, t};

/// The most points on a chart. Past it, each point is the mean of several games.
const CHART_POINTS: usize = 60;
/// How many best results are listed.
const BEST_RESULTS: usize = 5;
/// How many recent games are listed.
const RECENT_GAMES: usize = 200;

/// Games that are looked at together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// All of a campaign.
    Levels(GameId),
    /// The counted attempts at daily puzzles.
    Daily(GameId),
    /// One preset or custom game.
    Mode(Mode),
}

/// What results are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The points of a finished game.
    Score,
    /// The milliseconds of a win that may stand as a record.
    Time,
    /// The stars of a campaign after each game.
    Stars,
}

impl Measure {
    /// A value as a player reads it.
    pub fn show(self, value: u128) -> String {
        match self {
            Self::Time => figures::exact_seconds(Millis(value as u64)),
            Self::Score | Self::Stars => figures::grouped(value),
        }
    }
}

/// A run of games on a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Their mean.
    pub mean: u128,
    /// The best result up to the last of them.
    pub best: u128,
}

/// How a player has done in one category.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Games ended or abandoned.
    pub games: usize,
    /// Games won, or daily puzzles solved.
    pub wins: usize,
    /// The highest score without assistance, and with it.
    pub best_scores: [u128; 2],
    /// The fastest win that may stand as a record.
    pub best_time: Option<Millis>,
    /// What `best` and `chart` go by.
    pub measure: Measure,
    /// The best results, best first. Scores that the player cleared are left out.
    pub best: Vec<GameResult>,
    /// The latest games, latest first. Free games of Minesweeper that were lost or abandoned within
    /// five seconds are left out, except for the very latest game.
    pub recent: Vec<GameResult>,
    /// The results in order.
    pub chart: Vec<Point>,
    /// How many games the chart covers.
    pub charted: usize,
}

impl Records {
    /// The categories of `game` that have results, the latest played first.
    pub fn categories(&self, game: GameId) -> Vec<Category> {
        let dailies = self.daily_ids();
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        for result in by_date(self.results(), |it| it.mode.game() == game).into_iter().rev() {
            let is_daily = dailies.contains(&result.id);
            let mode = Some(&result.mode).filter(|mode| !is_daily && mode.level_number().is_none());
            if seen.insert((is_daily, mode)) {
                found.push(match mode {
                    Some(mode) => Category::Mode(mode.clone()),
                    None if is_daily => Category::Daily(game),
                    None => Category::Levels(game),
                });
            }
        }
        found
    }

    /// The label of the main button for `game`: to continue the `saved` game, or else to play.
    pub fn way_in(&self, game: GameId, saved: Option<&GameResult>, language: Language) -> String {
        match (saved, game) {
            (Some(saved), _) if self.is_daily(saved.id) => {
                t!(language, "continue", what = t!(language, "daily"))
            }
            (Some(saved), GameId::Merge) => {
                t!(language, "continue", what = figures::grouped(saved.score))
            }
            (Some(saved), _) => t!(language, "continue", what = saved.mode.title(language)),
            (None, GameId::Merge) => t!(language, "play"),
            (None, _) => t!(language, "play-level", number = self.open_level(game)),
        }
    }

    fn daily_ids(&self) -> HashSet<u64> {
        self.counted_attempts().map(|(_, attempt)| attempt.id).collect()
    }

    /// Says which results are of a category.
    fn membership<'a>(&self, category: &'a Category) -> impl Fn(&GameResult) -> bool + use<'a> {
        let dailies = self.daily_ids();
        move |result| match category {
            Category::Mode(mode) => result.mode == *mode,
            Category::Daily(game) => result.mode.game() == *game && dailies.contains(&result.id),
            Category::Levels(game) => {
                result.mode.game() == *game && result.mode.level_number().is_some()
            }
        }
    }

    /// The results of a category, oldest first.
    pub(crate) fn results_in(&self, category: &Category) -> Vec<&GameResult> {
        by_date(self.results(), self.membership(category))
    }

    /// The totals, bests, latest games and chart of a category.
    pub fn progress(&self, category: &Category) -> Progress {
        let belongs = &self.membership(category);
        let (measure, cleared_at) = match category {
            Category::Levels(_) => (Measure::Stars, None),
            Category::Daily(GameId::Mines) => (Measure::Time, None),
            Category::Mode(mode) if mode.is_raced() => (Measure::Time, None),
            Category::Daily(_) => (Measure::Score, None),
            Category::Mode(mode) => (Measure::Score, self.cleared_at.get(mode)),
        };
        let games = by_date(self.results(), belongs);
        let uncleared = &self.results()[cleared_at.copied().unwrap_or(0)..];
        let measured = measured(by_date(uncleared, belongs).into_iter(), measure);
        let best_score = |assisted| {
            let alike = measured.iter().filter(|(_, result)| result.assisted == assisted);
            alike.map(|(_, result)| result.score).max().unwrap_or(0)
        };
        // A standing also remembers results that an undo has since replaced.
        let standing = match category {
            Category::Mode(mode) => self.standing(mode.clone()),
            _ => crate::Standing::default(),
        };
        // Daily puzzles are counted as the calendar counts them.
        let (played, wins) = if let Category::Daily(game) = *category {
            let begun = self.counted_attempts().filter(|(of, _)| *of == game).count();
            (begun, self.streak(game, Day::MAX).solved as usize)
        } else {
            (games.len(), games.iter().filter(|result| result.is_win()).count())
        };
        let mut latest_first = games.iter().rev();
        let listed =
            latest_first.next().into_iter().chain(latest_first.filter(|it| !it.is_false_start()));
        Progress {
            best_scores: [false, true].map(|aided| best_score(aided).max(standing.best(aided))),
            best_time: games.iter().filter_map(|result| result.record_time()).min(),
            games: played,
            wins,
            measure,
            recent: listed.take(RECENT_GAMES).map(|&result| result.clone()).collect(),
            chart: chart(&measured, measure),
            charted: measured.len(),
            best: best(measured, measure),
        }
    }
}

/// The wanted results, oldest first. In the log, imported ones come after newer ones.
fn by_date(results: &[GameResult], is_wanted: impl Fn(&GameResult) -> bool) -> Vec<&GameResult> {
    let mut wanted: Vec<_> = results.iter().filter(|result| is_wanted(result)).collect();
    wanted.sort_by_key(|result| result.date);
    wanted
}

/// The results that have a value, each with that value.
fn measured<'a>(
    results: impl Iterator<Item = &'a GameResult>,
    measure: Measure,
) -> Vec<(u128, &'a GameResult)> {
    let mut stars = std::collections::HashMap::new();
    let mut all_stars = 0;
    let mut value = |result: &GameResult| match measure {
        Measure::Score => (result.is_decided() && !result.autoplayed).then_some(result.score),
        Measure::Time => result.record_time().map(|time| time.0.into()),
        Measure::Stars => {
            let had = stars.entry(result.mode.level_number()).or_insert(0);
            let gained = result.stars().saturating_sub(*had);
            *had += gained;
            all_stars += u128::from(gained);
            Some(all_stars)
        }
    };
    results.filter_map(|result| Some((value(result)?, result))).collect()
}

fn best(mut measured: Vec<(u128, &GameResult)>, measure: Measure) -> Vec<GameResult> {
    match measure {
        Measure::Stars => return Vec::new(),
        Measure::Time => measured.sort_by_key(|&(time, _)| time),
        // Assisted games come last, since undo and redo can make a score that no fair game beats.
        Measure::Score => measured.sort_by_key(|&(score, it)| (it.assisted, Reverse(score))),
    }
    measured.into_iter().take(BEST_RESULTS).map(|(_, result)| result.clone()).collect()
}

fn chart(measured: &[(u128, &GameResult)], measure: Measure) -> Vec<Point> {
    let better = if measure == Measure::Time { u128::min } else { u128::max };
    let mut best = measured.first().map_or(0, |&(value, _)| value);
    let point = |run: &[(u128, &GameResult)]| {
        let values = run.iter().map(|&(value, _)| value);
        best = values.clone().fold(best, better);
        Point { mean: values.fold(0, u128::saturating_add) / run.len() as u128, best }
    };
    measured.chunks(measured.len().div_ceil(CHART_POINTS).max(1)).map(point).collect()
}

/// A name that tells a mode from its neighbours in a list, such as "Expert · No guessing".
pub fn mode_name(mode: &Mode, language: Language) -> String {
    mode_name_as_seen(mode, language, false)
}

/// The [`mode_name`] for a board that is drawn with its rows as columns if `turned`.
pub fn mode_name_as_seen(mode: &Mode, language: Language, turned: bool) -> String {
    let title = mode.title(language);
    match mode {
        Mode::Link(link::Mode::Preset(_, difficulty)) => {
            format!("{title} · {}", link::difficulty_name(*difficulty, language))
        }
        Mode::Mines(mines::Mode::Free(setup)) if mines::board_name(*setup, language).is_some() => {
            format!("{title} · {}", mines::promise_name(*setup, language))
        }
        Mode::Link(mode) if mode.is_run() => title,
        Mode::Link(link::Mode::Custom(setup)) => {
            let named = NamedMap::all().iter().find(|named| named.map.spots() == setup.map.spots());
            let name = named.map_or(title, |named| link::map_name(named.id, language));
            format!("{name} · {}", mode.details(language, turned))
        }
        _ => mode.details(language, turned),
    }
}

/// A result in a few words, such as "Won · 47.305 s · aided".
pub fn describe(result: &GameResult, language: Language) -> String {
    let game = result.mode.game();
    let verdict = match result.outcome {
        Some(Outcome::Won) => Some(t!(language, "result-won")),
        Some(Outcome::Lost) => (game != GameId::Merge).then(|| t!(language, "result-lost")),
        None if result.past_goal => Some(t!(language, "result-won")),
        None => Some(t!(language, "result-unfinished")),
    };
    // A pause matters only where it has cost a time record.
    let caveat = if result.autoplayed {
        Some(t!(language, "result-autoplayed"))
    } else if result.assisted {
        Some(t!(language, "result-aided"))
    } else {
        (result.paused && result.is_win() && result.mode.is_raced())
            .then(|| t!(language, "result-paused"))
    };
    let parts = verdict.into_iter().chain(figures_of(result, language)).chain(caveat);
    parts.collect::<Vec<_>>().join(" · ")
}

/// A result's score, in a game that has points, and its time.
pub fn figures_of(result: &GameResult, language: Language) -> Vec<String> {
    let mut parts = if result.mode.is_raced() {
        vec![t!(language, "result-seconds", time = figures::exact_seconds(result.time))]
    } else {
        let score = t!(language, "result-score", score = figures::grouped(result.score));
        vec![score, figures::minutes(result.time)]
    };
    let largest = result.tally.largest().filter(|_| !result.mode.is_raced());
    parts.extend(largest.map(|tile| t!(language, "result-largest", tile = tile.to_string())));
    parts
}
