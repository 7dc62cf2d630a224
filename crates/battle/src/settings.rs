//! What a room plays.

use sanpan_grid::Millis;
use sanpan_link::{Difficulty, NamedMap, Shift};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most players in a match.
pub const MAX_SEATS: usize = 6;
/// How many play a quick match.
pub const QUICK_SEATS: usize = 4;
/// How long a quick match waits for people before bots take the empty seats.
pub const QUICK_WAIT: Millis = Millis::from_secs(12);

/// Who plays against whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A board each, and one winner.
    #[default]
    FreeForAll,
    /// A board each, in two teams.
    TwoTeams,
    /// A board each, in three teams.
    ThreeTeams,
    /// One board, one dock and one clock for all.
    Coop,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 4] = [Self::FreeForAll, Self::TwoTeams, Self::ThreeTeams, Self::Coop];

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        ["free-for-all", "two-teams", "three-teams", "coop"][self as usize]
    }

    /// How many teams there are to choose from, in the team modes.
    pub const fn teams(self) -> Option<u8> {
        match self {
            Self::TwoTeams => Some(2),
            Self::ThreeTeams => Some(3),
            Self::FreeForAll | Self::Coop => None,
        }
    }
}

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

/// A room's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Who plays against whom.
    pub mode: Mode,
    /// The map, or none for a random one each match. Co-op has its own, sized to the players.
    pub map: Option<Arena>,
    /// How tiles move after a removal.
    pub shift: Shift,
    /// How many kinds there are, and how well pairs are hidden.
    pub difficulty: Difficulty,
    /// Whether there are items.
    pub items: bool,
    /// Whether the room is in the public list.
    pub public: bool,
    /// How long a player may go without a pair. Co-op has one shared clock instead.
    pub patience: Patience,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            map: None,
            shift: Shift::None,
            difficulty: Difficulty::Normal,
            items: true,
            public: false,
            patience: Patience::CHOICES[0],
        }
    }
}

impl Settings {
    /// What a quick match plays.
    pub fn quick() -> Self {
        Self { public: true, ..Self::default() }
    }
}
