//! Special tiles: the mark that a tile may carry, and how many of each sort a deal has.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A sort of special tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
#[non_exhaustive]
pub enum Special {
    /// It cannot be picked until a tile beside it is removed.
    Ice,
    /// It shows its picture only while selected, until a cell beside it is empty.
    FaceDown,
    /// It counts down with each pair, and loses the game at zero.
    Firecracker,
    /// Removing it adds time.
    Hourglass,
}

impl Special {
    /// Every sort, in declaration order.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in files, such as `face-down`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::FaceDown => "face-down",
            Self::Firecracker => "firecracker",
            Self::Hourglass => "hourglass",
        }
    }

    pub(crate) fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|special| special.id() == id)
    }
}

/// What makes one tile special. A tile has at most one mark, which moves with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Written `~5`.
    Ice,
    /// Written `?5`.
    FaceDown,
    /// It goes off once this many other pairs have been removed. Written `5!12`.
    Firecracker(u8),
    /// Written `5+`.
    Hourglass,
}

impl Mark {
    /// Which sort of special tile it makes.
    pub const fn special(self) -> Special {
        match self {
            Self::Ice => Special::Ice,
            Self::FaceDown => Special::FaceDown,
            Self::Firecracker(_) => Special::Firecracker,
            Self::Hourglass => Special::Hourglass,
        }
    }

    /// The number on a firecracker.
    pub(crate) const fn fuse(self) -> Option<u8> {
        if let Self::Firecracker(fuse) = self { Some(fuse) } else { None }
    }

    /// Splits a cell's text into its kind and its mark.
    pub fn split(word: &str) -> (&str, Option<Self>) {
        let fuse = word.split_once('!').and_then(|(kind, fuse)| Some((kind, fuse.parse().ok()?)));
        let marked = [
            word.strip_prefix('~').map(|kind| (kind, Self::Ice)),
            word.strip_prefix('?').map(|kind| (kind, Self::FaceDown)),
            fuse.map(|(kind, fuse)| (kind, Self::Firecracker(fuse))),
            word.strip_suffix('+').map(|kind| (kind, Self::Hourglass)),
        ];
        marked.into_iter().flatten().next().map_or((word, None), |(kind, mark)| (kind, Some(mark)))
    }

    /// The text of a tile of `kind` with this mark.
    pub fn around(self, kind: impl std::fmt::Display) -> String {
        match self {
            Self::Ice => format!("~{kind}"),
            Self::FaceDown => format!("?{kind}"),
            Self::Firecracker(fuse) => format!("{kind}!{fuse}"),
            Self::Hourglass => format!("{kind}+"),
        }
    }
}

/// How many special tiles a deal has. It has fewer where no more would leave it solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Specials {
    counts: [u8; 4],
    /// How many pairs longer each fuse is than the dealer's own solution needs.
    pub spare_fuse: u8,
}

impl std::ops::Index<Special> for Specials {
    type Output = u8;

    fn index(&self, special: Special) -> &u8 {
        &self.counts[special as usize]
    }
}

impl std::ops::IndexMut<Special> for Specials {
    fn index_mut(&mut self, special: Special) -> &mut u8 {
        &mut self.counts[special as usize]
    }
}

impl Specials {
    /// The sorts that there is at least one of.
    pub fn sorts(self) -> impl Iterator<Item = Special> {
        Special::ALL.iter().copied().filter(move |&special| self[special] > 0)
    }

    /// Each sort with its count, for a form to change.
    pub fn counts_mut(&mut self) -> impl Iterator<Item = (Special, &mut u8)> {
        Special::ALL.iter().copied().zip(&mut self.counts)
    }
}
