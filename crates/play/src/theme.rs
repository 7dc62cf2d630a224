//! The sets of pictures that release 0.1.0 had, which its settings name.

#![allow(deprecated, reason = "this is where the type is defined")]

use sanpan_link::Kind;
use serde::{Deserialize, Serialize};

use crate::{Face, Language, PictureSet};

/// The sets of pictures that release 0.1.0 had.
#[deprecated = "use `PictureSet`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Fruit and vegetables.
    Fruit,
    /// Animals.
    Pets,
    /// Toys and treats.
    Toys,
    /// Plain numbers, which never run out.
    Numbers,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::Fruit, Self::Pets, Self::Toys, Self::Numbers];

    pub(crate) fn set(self) -> PictureSet {
        PictureSet::ALL[self as usize]
    }

    pub(crate) fn of(set: PictureSet) -> Option<Self> {
        Self::ALL.get(set as usize).copied()
    }

    /// See [`PictureSet::kinds`].
    pub fn kinds(self) -> u8 {
        self.set().kinds()
    }

    /// See [`PictureSet::face`].
    pub fn face(self, kind: Kind) -> Face {
        self.set().face(kind)
    }

    /// See [`PictureSet::face_name`].
    pub fn face_name(self, kind: Kind, language: Language) -> String {
        self.set().face_name(kind, language)
    }

    /// See [`PictureSet::name`].
    pub fn name(self, language: Language) -> String {
        self.set().name(language)
    }
}
