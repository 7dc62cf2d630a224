//! The values that a host may choose for a battle's clock and map.

use sanpan_grid::Millis;
use sanpan_link::NamedMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// How long a player may go without removing a pair: 30 to 180 seconds, sent as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Patience(u8);

impl Patience {
    /// The limits for a front end to offer. The first is the default.
    pub const CHOICES: [Self; 4] = [Self(30), Self(60), Self(120), Self(180)];

    /// The limit.
    pub const fn time(self) -> Millis {
        Millis::from_secs(self.0 as u64)
    }
}

impl TryFrom<u8> for Patience {
    type Error = &'static str;

    fn try_from(seconds: u8) -> Result<Self, Self::Error> {
        (30..=180)
            .contains(&seconds)
            .then_some(Self(seconds))
            .ok_or("patience is 30 to 180 seconds")
    }
}

/// Smaller maps are over before an item has been used.
const FEWEST_PAIRS: usize = 40;

/// A named map that is large enough for a battle. It is sent as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena(&'static NamedMap);

impl Arena {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        NamedMap::all().iter().filter(|named| named.map.pair_count() >= FEWEST_PAIRS).map(Self)
    }

    /// Its name and shape.
    pub const fn named(self) -> &'static NamedMap {
        self.0
    }
}

impl Serialize for Arena {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.0.id)
    }
}

impl<'de> Deserialize<'de> for Arena {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let id = String::deserialize(from)?;
        let found = Self::all().find(|arena| arena.0.id == id);
        found.ok_or_else(|| D::Error::custom("no battle map has that name"))
    }
}
