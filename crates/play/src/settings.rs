//! A player's choices.

use serde::{Deserialize, Serialize};

use crate::{Backdrop, FormatError, GameId, Language, Mode, Version, link, merge, mines};

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    /// Whichever the system uses.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// All settings. One that a stored file lacks has its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The language, or `None` to follow the system.
    pub language: Option<Language>,
    /// Light or dark.
    pub appearance: Appearance,
    /// What lies behind the games.
    #[serde(skip_serializing_if = "Backdrop::is_automatic")]
    pub backdrop: Backdrop,
    /// Whether things jump to their places instead of moving there.
    pub reduce_motion: bool,
    /// Whether a terminal shows plain characters in place of emoji.
    pub plain_tiles: bool,
    /// The volume of sound effects, in percent.
    pub effects_volume: u8,
    /// The volume of music, in percent.
    pub music_volume: u8,
    /// Whether the player has been told that a browser may delete their progress.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_told_to_back_up: bool,
    /// For Lianliankan.
    pub link: link::Settings,
    /// For Minesweeper.
    pub mines: mines::Settings,
    /// For 2048.
    #[serde(rename = "2048")]
    pub merge: merge::Settings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            appearance: Appearance::default(),
            backdrop: Backdrop::default(),
            reduce_motion: false,
            plain_tiles: false,
            effects_volume: 80,
            music_volume: 40,
            was_told_to_back_up: false,
            link: link::Settings::default(),
            mines: mines::Settings::default(),
            merge: merge::Settings::default(),
        }
    }
}

impl Settings {
    /// Reads stored settings.
    pub fn from_text(text: &str) -> Result<Self, FormatError> {
        Version::NEWEST.read(text)
    }

    /// The last choice in the free play of `game`.
    pub fn last_choice(&self, game: GameId) -> Mode {
        match game {
            GameId::Link => self.link.mode.clone().into(),
            GameId::Mines => mines::Mode::Free(self.mines.setup).into(),
            GameId::Merge => self.merge.rules.into(),
        }
    }

    /// Makes `mode` the last choice in its game's free play. A level is no such choice.
    pub fn remember(&mut self, mode: &Mode) {
        match mode {
            Mode::Link(link::Mode::Level(_)) | Mode::Mines(mines::Mode::Level(_)) => {}
            Mode::Link(mode) => self.link.mode = mode.clone(),
            Mode::Mines(mines::Mode::Free(setup)) => self.mines.setup = *setup,
            Mode::Merge(rules) => self.merge.rules = *rules,
        }
    }

    /// The text to store.
    pub fn to_text(&self) -> String {
        self.version().write(self)
    }

    /// An unknown field is ignored, so only a new value of an old field raises the version.
    fn version(&self) -> Version {
        match &self.link.mode {
            // Any release reads any level's number, and takes one that it lacks for no choice.
            link::Mode::Level(_) => Version::FIRST,
            mode => mode.version(),
        }
    }
}
