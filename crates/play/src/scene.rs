//! The landscapes behind the games: one for each chapter of Lianliankan.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Language, Mode, link};

/// A landscape, with a day and a night form.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Scene {
    /// Fruit trees in spring.
    Orchard,
    /// Grassland under snow peaks.
    Meadow,
    /// A castle by a lake in autumn.
    Castle,
    /// A fishing port.
    Harbour,
    /// A temple fair.
    Festival,
    /// Islands above the clouds.
    Sky,
}

/// What a player wants behind their games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Backdrop {
    /// The scene that goes with each game.
    #[default]
    Automatic,
    /// No scene.
    Plain,
    /// This scene, except in a chapter's own levels.
    Scene(Scene),
}

impl Backdrop {
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub(crate) fn is_automatic(&self) -> bool {
        *self == Self::Automatic
    }

    /// The scene to show on a screen whose own is `usual`.
    pub fn instead_of(self, usual: Scene) -> Option<Scene> {
        match self {
            Self::Automatic => Some(usual),
            Self::Plain => None,
            Self::Scene(chosen) => Some(chosen),
        }
    }

    /// The scene to show in a chapter, which keeps its own.
    pub fn in_chapter(self, chapter: &str) -> Option<Scene> {
        Scene::of_chapter(chapter).filter(|_| self != Self::Plain)
    }

    /// The scene to show behind a game.
    pub fn behind(self, mode: &Mode) -> Option<Scene> {
        match mode {
            Mode::Link(mode) => match (mode.level(), mode) {
                (Some(level), _) => self.in_chapter(level.chapter),
                (_, link::Mode::Preset(sanpan_link::Preset::ShisenSho, _)) => {
                    self.instead_of(Scene::Festival)
                }
                _ => self.instead_of(Scene::Orchard),
            },
            Mode::Mines(_) => self.instead_of(Scene::Meadow),
            Mode::Merge(_) => self.instead_of(Scene::Harbour),
        }
    }
}

impl Scene {
    /// Every scene, in the order of the chapters.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The id of its chapter.
    const fn id(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// The scene of the chapter with this id.
    pub fn of_chapter(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|scene| scene.id() == id)
    }

    /// Its name, which is its chapter's.
    pub fn name(self, language: Language) -> String {
        link::chapter_name(self.id(), language)
    }
}
