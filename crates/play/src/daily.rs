//! The daily puzzles, which follow from the date alone, and how a player has done at them.

use chrono::Datelike;
/// A date in the player's own time zone.
pub use chrono::NaiveDate as Day;
use sanpan_grid::Rng;
use sanpan_link::Level;
use sanpan_mines::{Preset, Start};

use crate::{GameId, GameResult, Language, Plan, Puzzle, Records, link, mines, progress, t};

/// The daily Lianliankan puzzle borrows a level's shape and rules. Monday picks from levels 8 to 14,
/// Tuesday from 15 to 21 and so on, so the puzzles get harder through the week.
const LEVELS_SKIPPED: usize = 7;
const LEVELS_A_WEEKDAY: usize = 7;

/// The puzzle of `game` for `day`.
pub fn puzzle(game: GameId, day: Day) -> Puzzle {
    let mut rng = Rng::stream(i64::from(day.num_days_from_ce()) as u64, game as u64);
    let seed = rng.next_u64() >> 32;
    match game {
        GameId::Link => {
            let weekday = day.weekday().num_days_from_monday() as usize;
            let index = LEVELS_SKIPPED + weekday * LEVELS_A_WEEKDAY + rng.below(LEVELS_A_WEEKDAY);
            Puzzle::Link(Plan::dealt(link::Mode::Custom(Level::all()[index].setup.clone()), seed))
        }
        GameId::Mines => {
            let setup = Preset::Intermediate.setup(Start::NoGuess);
            let first = Some(setup.size().cell_at(rng.below(setup.size().area())));
            Puzzle::Mines(Plan { first, ..Plan::dealt(mines::Mode::Free(setup), seed) })
        }
        GameId::Merge => Puzzle::Merge(Plan::dealt(sanpan_merge::Rules::default(), seed)),
    }
}

/// The day whose puzzle this is, within ten years before `today`. A friend in another time zone may
/// have tomorrow's already.
pub fn day_of(wanted: &Puzzle, today: Day) -> Option<Day> {
    let game = wanted.game();
    let days = std::iter::successors(today.succ_opt(), Day::pred_opt);
    days.take(3660).find(|&day| puzzle(game, day) == *wanted)
}

/// The one try at a daily puzzle that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt<'a> {
    /// The id of its game.
    pub id: u64,
    /// Its result, once it has ended or been set aside.
    pub result: Option<&'a GameResult>,
}

impl Attempt<'_> {
    /// Whether it was solved, once it is over. A game of 2048 counts as solved even if it is lost.
    pub fn is_solved(self) -> Option<bool> {
        let result = self.result.filter(|result| result.is_decided())?;
        Some(result.is_win() || result.mode.game() == GameId::Merge)
    }

    /// How it went, in a few words.
    pub fn text(self, language: Language) -> String {
        match self.result.filter(|result| result.is_decided()) {
            Some(result) => progress::describe(result, language),
            None => t!(language, "result-unfinished"),
        }
    }
}

/// Days in a row on which the puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run up to today, or up to yesterday while today's puzzle is not over.
    pub current: u32,
    /// The longest run.
    pub longest: u32,
    /// All days solved.
    pub solved: u32,
}

impl Records {
    /// The attempt at a daily puzzle that counts, if one was begun. Where two devices each began
    /// one, it is the first to be won or lost.
    pub fn attempt(&self, game: GameId, day: Day) -> Option<Attempt<'_>> {
        let ids = self.attempts.get(&(game, day))?.iter();
        ids.map(|&id| Attempt { id, result: self.result(id) }).min_by_key(|attempt| {
            attempt.result.filter(|result| result.is_decided()).map_or(u64::MAX, |it| it.date)
        })
    }

    /// The attempts that count, at every daily puzzle that was begun.
    pub(crate) fn counted_attempts(&self) -> impl Iterator<Item = (GameId, Attempt<'_>)> {
        self.attempts.keys().filter_map(|&(game, day)| Some((game, self.attempt(game, day)?)))
    }

    /// Whether the game with this id is the attempt that counts at a daily puzzle.
    pub fn is_daily(&self, id: u64) -> bool {
        self.counted_attempts().any(|(_, attempt)| attempt.id == id)
    }

    /// Whether the game with this `id` has lost its claim to be the attempt at a day's puzzle,
    /// because another, begun in a second window or on another device, was decided first.
    pub fn is_second_attempt(&self, game: GameId, day: Day, id: u64) -> bool {
        self.attempt(game, day).is_some_and(|first| first.id != id && first.is_solved().is_some())
    }

    /// The streak in `game` as of `today`.
    pub fn streak(&self, game: GameId, today: Day) -> Streak {
        let verdict = |day| self.attempt(game, day).and_then(Attempt::is_solved);
        let days = self.attempts.range((game, Day::MIN)..=(game, Day::MAX));
        let mut streak = Streak::default();
        let mut run = 0;
        let mut last = None;
        for day in days.map(|(&(_, day), _)| day).filter(|&day| verdict(day) == Some(true)) {
            run = if last == day.pred_opt() { run + 1 } else { 1 };
            last = Some(day);
            streak.longest = streak.longest.max(run);
            streak.solved += 1;
            if day == today || (day.succ_opt() == Some(today) && verdict(today).is_none()) {
                streak.current = run;
            }
        }
        streak
    }

    /// A day's result as a message to paste, which ends with `invitation`: a code or a link.
    pub fn daily_message(
        &self,
        game: GameId,
        day: Day,
        invitation: &str,
        language: Language,
    ) -> Option<String> {
        let attempt = self.attempt(game, day)?;
        let sign = if attempt.is_solved() == Some(true) { "✅" } else { "❌" };
        let mut lines = vec![
            t!(language, "daily-message", game = game.title(language), day = day.to_string()),
            format!("{sign} {}", attempt.text(language)),
        ];
        let days = self.streak(game, day).current;
        if days > 1 && attempt.is_solved() == Some(true) {
            lines.push(format!("🔥 {}", t!(language, "daily-message-streak", days = days)));
        }
        lines.push(invitation.to_owned());
        Some(lines.join("\n"))
    }
}

/// A date without its year: "25 December".
pub fn day_name(day: Day, language: Language) -> String {
    t!(language, "day-name", month = month(day, language), day = day.day())
}

/// The month that `day` is in: "December 2026".
pub fn month_name(day: Day, language: Language) -> String {
    t!(language, "month-name", month = month(day, language), year = day.year().to_string())
}

fn month(day: Day, language: Language) -> String {
    let names = t!(language, "months");
    names.split(' ').nth(day.month0() as usize).unwrap_or_default().to_owned()
}
