//! What is being played, in any game. Records are kept for each mode.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::{GameId, Language, Version, link, merge, mines, t};

/// A game together with its preset, level or custom rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    /// Lianliankan.
    #[serde(rename = "link")]
    Link(link::Mode),
    /// Minesweeper.
    #[serde(rename = "mines")]
    Mines(mines::Mode),
    /// 2048.
    #[serde(rename = "2048")]
    Merge(sanpan_merge::Rules),
}

impl Mode {
    /// The levels of a game's campaign, in order.
    pub fn levels(game: GameId) -> impl Iterator<Item = Self> {
        (1..).map_while(move |number| match game {
            GameId::Link => sanpan_link::Level::all()
                .get(usize::from(number) - 1)
                .map(|level| link::Mode::Level(level.number).into()),
            GameId::Mines => {
                sanpan_mines::Level::new(number).map(mines::Mode::Level).map(Self::Mines)
            }
            GameId::Merge => None,
        })
    }

    /// Which game this is a mode of.
    pub fn game(&self) -> GameId {
        match self {
            Self::Link(_) => GameId::Link,
            Self::Mines(_) => GameId::Mines,
            Self::Merge(_) => GameId::Merge,
        }
    }

    /// Its number, from 1, if it is a level.
    pub fn level_number(&self) -> Option<usize> {
        match self {
            Self::Link(link::Mode::Level(number)) => Some(usize::from(*number)),
            Self::Mines(mines::Mode::Level(level)) => Some(usize::from(level.number())),
            Self::Link(_) | Self::Mines(_) | Self::Merge(_) => None,
        }
    }

    /// The level or side trail of Lianliankan that it is, if any.
    pub fn link_level(&self) -> Option<&'static sanpan_link::Level> {
        if let Self::Link(mode) = self { mode.level() } else { None }
    }

    /// The side trail that it is, if any.
    pub fn trail(&self) -> Option<&'static sanpan_link::Level> {
        self.link_level().filter(|level| level.trail_number().is_some())
    }

    /// The time that earns a second star, if it is a level.
    pub fn par(&self) -> Option<Millis> {
        match self {
            Self::Link(mode) => mode.level().map(|level| level.par),
            Self::Mines(mines::Mode::Level(level)) => Some(level.par()),
            Self::Mines(_) | Self::Merge(_) => None,
        }
    }

    /// Whether its results are compared by their times.
    pub(crate) fn is_raced(&self) -> bool {
        match self {
            Self::Link(_) => false,
            Self::Mines(_) => true,
            Self::Merge(rules) => rules.trial().is_some(),
        }
    }

    /// The lowest version of stored data that can name it.
    pub(crate) fn version(&self) -> Version {
        match self {
            Self::Link(mode) => mode.version(),
            Self::Mines(mode) => Version::needed(!mode.setup().grade().is_plain()),
            Self::Merge(rules) => Version::needed(rules.trial().is_some()),
        }
    }

    /// What a player gives up by taking an aid, in a sentence.
    pub fn cost_of_aids(&self, language: Language) -> String {
        match self.game() {
            _ if self.par().is_some() => t!(language, "assisted-level"),
            GameId::Link => t!(language, "assisted-link"),
            GameId::Mines => t!(language, "assisted-mines"),
            GameId::Merge => t!(language, "assisted-2048"),
        }
    }

    /// A short name, such as "Level 3" or "Expert".
    pub fn title(&self, language: Language) -> String {
        if let Some(number) = self.trail().and_then(sanpan_link::Level::trail_number) {
            return t!(language, "trail-title", number = number);
        }
        match self {
            Self::Link(mode) if mode.is_run() => t!(language, "classic-run"),
            Self::Link(link::Mode::Preset(preset, _)) => link::preset_name(*preset, language),
            Self::Mines(mines::Mode::Free(setup)) => {
                mines::board_name(*setup, language).unwrap_or_else(|| t!(language, "custom"))
            }
            Self::Merge(rules) if rules.trial().is_some() => t!(language, "merge-trial"),
            Self::Merge(_) => self.game().title(language),
            Self::Link(_) | Self::Mines(_) => match self.level_number() {
                Some(number) => t!(language, "level-title", number = number),
                None => t!(language, "custom"),
            },
        }
    }

    /// The parts that [`details`](Self::details) joins.
    pub(crate) fn detail_parts(&self, language: Language, turned: bool) -> Vec<String> {
        match self {
            Self::Link(mode) => mode.detail_parts(language, turned),
            Self::Mines(mode) => mode.detail_parts(language),
            Self::Merge(rules) => merge::detail_parts(*rules, language),
        }
    }

    /// What else sets it apart, in one line, such as "16 × 30 · 99 mines · no guessing". `turned`
    /// says that the board is drawn with its rows as columns.
    pub fn details(&self, language: Language, turned: bool) -> String {
        self.detail_parts(language, turned).join(" · ")
    }
}

impl From<link::Mode> for Mode {
    fn from(mode: link::Mode) -> Self {
        Self::Link(mode)
    }
}

impl From<mines::Mode> for Mode {
    fn from(mode: mines::Mode) -> Self {
        Self::Mines(mode)
    }
}

impl From<sanpan_merge::Rules> for Mode {
    fn from(rules: sanpan_merge::Rules) -> Self {
        Self::Merge(rules)
    }
}
