//! A moment of a game that mattered, and the words for it.

use sanpan_grid::{Cell, Direction, Millis};
use sanpan_link::Path;
use serde::{Deserialize, Serialize};

use crate::merge::direction_name;
use crate::{Language, t};

/// A review shows no more moments than this.
const MOST_MOMENTS: usize = 30;

/// A move as it is drawn on the board that it is made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    /// Linking two tiles.
    Link(Path),
    /// Opening a cell.
    Open(Cell),
    /// Sliding the tiles.
    Slide(Direction),
}

/// How much a moment mattered, from the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A better move was there to be found.
    Mistake,
    /// Worth a look, though nothing was done wrong.
    Notable,
    /// A solver could not decide.
    Unknown,
}

/// What a review found about a move. A risk is in percent, and is 100 only for a certain mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finding {
    /// The board could be cleared before this pair, and not after it.
    LosingPair {
        /// Whether a bomb chose the pair.
        bombed: bool,
    },
    /// The board cannot be cleared after this pair. Whether it could be before is unknown.
    LostByNow,
    /// The board could not be cleared as it was dealt or shuffled.
    LostFromStart,
    /// It is unknown whether this board can be cleared.
    MaybeLost,
    /// The player looked for a long time.
    LongSearch {
        /// How long.
        time: Millis,
        /// How many pairs could be linked.
        open: usize,
    },
    /// A cell that might be a mine was opened while another was provably safe.
    NeedlessGuess {
        /// Its chance of being a mine.
        risk: u8,
        /// Whether it lost the game.
        fatal: bool,
    },
    /// No cell was provably safe.
    ForcedGuess {
        /// The opened cell's chance of being a mine.
        risk: u8,
        /// Whether it lost the game.
        fatal: bool,
        /// The risk of the hint's guess, if that is lower.
        least: Option<u8>,
    },
    /// The position was too tangled to count, so it is unknown whether the cell was a guess.
    TooTangled,
    /// The coach rates the slide well below its own. Reviews find [`Self::RiskySlide`] in its place.
    CostlySlide {
        /// The slide's rating, in percent of the best one's.
        rating: u8,
    },
    /// A slide made losing soon much likelier than the coach's would have.
    RiskySlide {
        /// The chance of losing soon after it.
        risk: u8,
        /// That chance after the coach's slide.
        least: u8,
        /// Whether the game was never again likelier to be saved than lost.
        is_last_chance: bool,
    },
}

/// A move that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves came before it, which gives the board to show it on.
    pub step: usize,
    /// What was found.
    pub finding: Finding,
    /// What the player did.
    pub played: Option<Gesture>,
    /// What would have been better.
    pub better: Option<Gesture>,
}

/// A moment in words, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// How many moves came before it.
    pub step: usize,
    /// How much it mattered.
    pub weight: Weight,
    /// What happened, in two or three words.
    pub title: String,
    /// What happened, in a sentence or two. It expects the front end to tick the better move.
    pub text: String,
    /// What the player did.
    pub played: Option<Gesture>,
    /// What would have been better.
    pub better: Option<Gesture>,
}

impl Moment {
    /// The moment in words.
    pub fn note(&self, language: Language) -> Note {
        let Self { step, played, better, .. } = *self;
        let title = self.title(language);
        let text = self.text(language);
        Note { step, weight: self.weight(), title, text, played, better }
    }

    fn weight(&self) -> Weight {
        match self.finding {
            Finding::LosingPair { bombed: false }
            | Finding::NeedlessGuess { .. }
            | Finding::ForcedGuess { risk: 100, .. }
            | Finding::RiskySlide { .. }
            | Finding::CostlySlide { .. } => Weight::Mistake,
            Finding::LosingPair { .. }
            | Finding::LostFromStart
            | Finding::LongSearch { .. }
            | Finding::ForcedGuess { .. } => Weight::Notable,
            Finding::LostByNow | Finding::MaybeLost | Finding::TooTangled => Weight::Unknown,
        }
    }

    fn title(&self, language: Language) -> String {
        match self.finding {
            Finding::LosingPair { .. } => t!(language, "moment-losing-pair"),
            Finding::LostFromStart => t!(language, "moment-lost-from-start"),
            Finding::LongSearch { .. } => t!(language, "moment-long-search"),
            Finding::NeedlessGuess { risk: 100, .. } | Finding::ForcedGuess { risk: 100, .. } => {
                t!(language, "moment-known-mine")
            }
            Finding::NeedlessGuess { .. } => t!(language, "moment-needless-guess"),
            Finding::ForcedGuess { .. } => t!(language, "moment-forced-guess"),
            Finding::RiskySlide { is_last_chance: true, .. } => t!(language, "moment-last-chance"),
            Finding::RiskySlide { .. } | Finding::CostlySlide { .. } => {
                t!(language, "moment-costly-slide")
            }
            Finding::LostByNow | Finding::MaybeLost | Finding::TooTangled => {
                t!(language, "moment-unknown")
            }
        }
    }

    fn text(&self, language: Language) -> String {
        let ending = |fatal| if fatal { "fatal" } else { "survived" };
        match self.finding {
            Finding::LosingPair { bombed: false } => t!(language, "finding-losing-pair"),
            Finding::LosingPair { bombed: true } => t!(language, "finding-losing-bomb"),
            Finding::LostByNow => t!(language, "finding-lost-by-now"),
            Finding::LostFromStart => t!(language, "finding-lost-from-start"),
            Finding::MaybeLost => t!(language, "finding-maybe-lost"),
            Finding::LongSearch { time, open } => {
                t!(language, "finding-long-search", seconds = time.secs(), open = open)
            }
            Finding::NeedlessGuess { risk: 100, .. } => t!(language, "finding-known-mine"),
            Finding::ForcedGuess { risk: 100, .. } => t!(language, "finding-known-mine-forced"),
            Finding::NeedlessGuess { risk, fatal } => {
                t!(language, "finding-needless-guess", risk = risk, ending = ending(fatal))
            }
            Finding::ForcedGuess { risk, fatal, least: None } => {
                t!(language, "finding-forced-guess", risk = risk, ending = ending(fatal))
            }
            Finding::ForcedGuess { risk, least: Some(least), .. } => {
                t!(language, "finding-poor-guess", risk = risk, least = least)
            }
            Finding::TooTangled => t!(language, "finding-too-tangled"),
            Finding::RiskySlide { risk, least, .. } => {
                let [played, better] = self.ways(language);
                t!(
                    language,
                    "finding-risky-slide",
                    played = played,
                    better = better,
                    risk = risk,
                    least = least
                )
            }
            Finding::CostlySlide { rating } => {
                let [played, better] = self.ways(language);
                t!(
                    language,
                    "finding-costly-slide",
                    played = played,
                    better = better,
                    rating = rating
                )
            }
        }
    }

    /// The names of the slide that was played, and of the better one.
    fn ways(&self, language: Language) -> [String; 2] {
        [self.played, self.better].map(|gesture| match gesture {
            Some(Gesture::Slide(way)) => direction_name(way, language),
            _ => String::new(),
        })
    }
}

/// The moments to show, in the order they were played, with at most one for each move. If there are
/// too many, it keeps the last one and then those that mattered most.
pub(super) fn select(found: &[Moment]) -> Vec<Moment> {
    let mut moments = found.to_vec();
    moments.sort_by_key(|moment| (moment.step, moment.weight()));
    moments.dedup_by_key(|moment| moment.step);
    let last = moments.pop();
    moments.sort_by_key(|moment| (moment.weight(), std::cmp::Reverse(moment.step)));
    moments.truncate(MOST_MOMENTS - 1);
    moments.sort_by_key(|moment| moment.step);
    moments.extend(last);
    moments
}
