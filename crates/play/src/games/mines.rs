//! Minesweeper as a solo game.

use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_mines::{
    Basis, DealError, Field, Game, Grade, Hint, Level, Look, Odds, OddsError, Position, Preset,
    Reason, Setup, Start,
};
use serde::{Deserialize, Serialize};

pub use crate::counters::{Counter, Counters};
pub use crate::expert::{Chording, Expert};
pub use crate::track::Track;
use crate::{Job, Language, figures, t};

/// What to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A preset or a custom board.
    Free(Setup),
    /// A level.
    Level(Level),
}

impl Mode {
    /// The size, mines and start.
    pub fn setup(self) -> Setup {
        match self {
            Self::Free(setup) => setup,
            Self::Level(level) => level.setup(),
        }
    }

    pub(crate) fn detail_parts(self, language: Language) -> Vec<String> {
        let mut parts = self.field_details(language);
        if let Self::Free(setup) = self {
            parts.push(promise_name(setup, language));
        }
        parts
    }

    /// The size and the number of mines. These also hold for a board from a file, which has no
    /// promise about its first cell.
    pub(crate) fn field_details(self, language: Language) -> Vec<String> {
        let setup = self.setup();
        vec![figures::size(setup.size()), t!(language, "mines-count", count = setup.mines())]
    }
}

/// A player's choices for Minesweeper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The last choice in free play.
    pub setup: Setup,
    /// Whether marking a flag again makes it a question mark.
    pub question_marks: bool,
    /// Whether a plain click flags.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub flag_mode: bool,
    /// The options of ranked players.
    #[serde(skip_serializing_if = "Expert::is_untouched")]
    pub expert: Expert,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: Preset::Beginner.setup(Start::default()),
            question_marks: false,
            flag_mode: false,
            expert: Expert::offered(),
        }
    }
}

/// Lays the mines around the first click.
#[derive(Serialize, Deserialize)]
pub struct Lay {
    /// The size, mines and start.
    pub setup: Setup,
    /// The cell clicked.
    pub first: Cell,
    /// The game's seed.
    pub seed: u64,
}

impl Job for Lay {
    type Answer = Result<Field, DealError>;

    fn run(self) -> Self::Answer {
        sanpan_mines::deal(self.setup, self.first, &mut Rng::new(self.seed))
    }
}

/// Finds the hint for what a player sees.
#[derive(Serialize, Deserialize)]
pub struct Advise {
    /// The numbers in view.
    pub position: Position,
    /// The mines in all.
    pub mines: u32,
    /// The player's flags, to be checked.
    pub flags: Vec<Cell>,
}

impl Job for Advise {
    type Answer = Result<Hint, OddsError>;

    fn run(self) -> Self::Answer {
        sanpan_mines::hint(&self.position, self.mines, &self.flags)
    }
}

/// Counts the exact odds of what a player sees.
#[derive(Serialize, Deserialize)]
pub struct CountOdds {
    /// The numbers in view.
    pub position: Position,
    /// The mines in all.
    pub mines: u32,
}

impl Job for CountOdds {
    type Answer = Result<Odds, OddsError>;

    fn run(self) -> Self::Answer {
        sanpan_mines::odds(&self.position, self.mines)
    }
}

/// A hint in words. The text expects the front end to mark the hint's cell and ring its numbers.
pub fn hint_text(hint: &Hint, game: &Game, language: Language) -> String {
    explain(hint, |cell| game.look(cell), language)
}

/// The [`hint_text`] for a position without a game. `look` says what each cell shows.
pub(crate) fn explain(hint: &Hint, look: impl Fn(Cell) -> Look, language: Language) -> String {
    let lesson = match hint {
        Hint::Safe(lesson) => lesson,
        Hint::Done => return String::new(),
        Hint::Guess(guess) => {
            let risk = percent(guess.risk);
            return match guess.basis {
                Basis::First => t!(language, "mines-hint-first"),
                Basis::Unavoidable => t!(language, "mines-hint-unavoidable", risk = risk),
                Basis::Endgame | Basis::Lookahead => t!(language, "mines-hint-guess", risk = risk),
            };
        }
    };
    let number = |index: usize| {
        lesson.numbers.get(index).map(|&cell| look_name(look(cell), language)).unwrap_or_default()
    };
    let reason = match lesson.reason {
        Reason::Satisfied if lesson.mines.is_empty() => t!(language, "mines-hint-zero"),
        Reason::Satisfied => t!(language, "mines-hint-satisfied", number = number(0)),
        Reason::Pair { mines, .. } => {
            t!(language, "mines-hint-pair", first = number(0), second = number(1), mines = mines)
        }
        Reason::Several => t!(language, "mines-hint-several"),
        Reason::MineCount { left: 0 } => t!(language, "mines-hint-none-left"),
        Reason::MineCount { left } => t!(language, "mines-hint-count", left = left),
    };
    if lesson.wrong_flag { t!(language, "mines-hint-wrong-flag", reason = reason) } else { reason }
}

/// A risk in whole percent, from 1 to 99, so that an uncertain cell never reads as certain.
pub fn percent(risk: f64) -> u8 {
    (risk * 100.0).round().clamp(1.0, 99.0) as u8
}

/// What the hint for the position before a fatal click says about that click.
pub fn hindsight_text(hint: &Hint, language: Language) -> String {
    match hint {
        Hint::Safe(lesson) => t!(language, "mines-safe-was-known", count = lesson.all_safe.len()),
        Hint::Guess(_) | Hint::Done => t!(language, "mines-guess-was-forced"),
    }
}

/// A finished game's figures with their labels: time, 3BV, 3BV a second, clicks and efficiency.
pub fn result_figures(game: &Game, language: Language) -> Vec<(String, String)> {
    let time = game.elapsed(Millis::ZERO);
    let solved = game.bbbv_solved();
    let clicks = game.clicks().total();
    let all = game.stats().map_or(0, |stats| stats.bbbv);
    let speed =
        (time > Millis::ZERO).then(|| format!("{:.2}", f64::from(solved) * 1000.0 / time.0 as f64));
    vec![
        (t!(language, "time"), figures::exact_seconds(time)),
        ("3BV".to_owned(), if solved == all { all.to_string() } else { format!("{solved}/{all}") }),
        ("3BV/s".to_owned(), speed.unwrap_or_else(|| figures::NONE.to_owned())),
        (t!(language, "mines-clicks"), clicks.to_string()),
        (t!(language, "mines-efficiency"), format!("{}%", solved * 100 / clicks.max(1))),
    ]
}

/// A preset's name, or "Custom" for none.
pub fn preset_name(preset: Option<Preset>, language: Language) -> String {
    match preset {
        Some(Preset::Beginner) => t!(language, "preset-beginner"),
        Some(Preset::Intermediate) => t!(language, "preset-intermediate"),
        Some(Preset::Expert) => t!(language, "preset-expert"),
        None => t!(language, "custom"),
    }
}

/// Beginner as the oldest programs and their rankings have it.
pub fn classic_beginner(start: Start) -> Setup {
    Setup::new(Size::new(8, 8), 10, start).unwrap_or(Preset::Beginner.setup(start))
}

/// The name of a board that has one.
pub(crate) fn board_name(setup: Setup, language: Language) -> Option<String> {
    if setup.with_grade(Grade::Plain) == classic_beginner(setup.start()) {
        return Some(t!(language, "preset-classic-beginner"));
    }
    setup.preset().map(|preset| preset_name(Some(preset), language))
}

/// The name of a board's start, with its grade if it has one.
pub(crate) fn promise_name(setup: Setup, language: Language) -> String {
    let start = start_name(setup.start(), language);
    if setup.grade().is_plain() {
        start
    } else {
        format!("{start} · {}", grade_name(setup.grade(), language))
    }
}

/// A grade's name.
pub fn grade_name(grade: Grade, language: Language) -> String {
    match grade {
        Grade::Plain => t!(language, "grade-plain"),
        Grade::Tricky => t!(language, "grade-tricky"),
        _ => t!(language, "grade-fiendish"),
    }
}

/// A start's name.
pub fn start_name(start: Start, language: Language) -> String {
    match start {
        Start::Safe => t!(language, "start-safe"),
        Start::Opening => t!(language, "start-opening"),
        Start::NoGuess => t!(language, "start-no-guess"),
    }
}

/// What a start promises.
pub fn start_promise(start: Start, language: Language) -> String {
    match start {
        Start::Safe => t!(language, "start-safe-promise"),
        Start::Opening => t!(language, "start-opening-promise"),
        Start::NoGuess => t!(language, "start-no-guess-promise"),
    }
}

/// What a cell shows, in words.
pub fn look_name(look: Look, language: Language) -> String {
    match look {
        Look::Covered => t!(language, "mines-covered"),
        Look::Flag => t!(language, "mines-flagged"),
        Look::Question => t!(language, "mines-question"),
        Look::Number(number) => number.to_string(),
        Look::Mine => t!(language, "mines-mine"),
        Look::Exploded => t!(language, "mines-exploded"),
        Look::WrongFlag => t!(language, "mines-wrong-flag"),
    }
}
