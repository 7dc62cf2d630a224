//! The six items, and the dock that holds them.

use sanpan_link::Kind;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Refusal;

/// Something to help oneself or hinder an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    /// Rearranges one's own tiles.
    Shuffle,
    /// Removes a random linkable pair of one's own.
    Bomb,
    /// Stops an opponent from selecting.
    Freeze,
    /// Adds pairs to an opponent's board.
    Obstacle,
    /// Darkens an opponent's board.
    Sunglasses,
    /// Flips an opponent's view left to right.
    Mirror,
}

/// Tiles of this kind and the five above it show items.
const FIRST_KIND: u8 = 250;

impl Item {
    /// Every item, in the dock's order.
    pub const ALL: [Self; 6] = *Self::VARIANTS.as_array().expect("one of each");

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    /// Whether it is used on an opponent.
    pub const fn is_attack(self) -> bool {
        !matches!(self, Self::Shuffle | Self::Bomb)
    }

    /// The item that tiles of `kind` show in place of a picture, if any.
    pub fn on_tile(kind: Kind) -> Option<Self> {
        Self::ALL.get(usize::from(kind.get().checked_sub(FIRST_KIND)?)).copied()
    }

    pub(crate) fn tile_kind(self) -> Kind {
        Kind::new(FIRST_KIND + self as u8).unwrap_or(Kind::FIRST)
    }
}

/// How many of each item a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dock([u8; 6]);

impl Dock {
    pub(crate) const STARTING: Self = Self([2, 1, 0, 0, 0, 0]);

    /// How many of `item` there are.
    pub const fn count(self, item: Item) -> u8 {
        self.0[item as usize]
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.0[item as usize] = self.count(item).saturating_add(1);
    }

    pub(crate) fn spend(&mut self, item: Item) -> Result<(), Refusal> {
        self.0[item as usize] = self.count(item).checked_sub(1).ok_or(Refusal::NoItem)?;
        Ok(())
    }
}
