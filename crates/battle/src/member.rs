//! The people and bots in a room.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Nickname;

/// A member's number, which the room never gives out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub u32);

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strength {
    /// A beginner: slow, and forgetful of items.
    Easy,
    /// A casual player.
    #[default]
    Normal,
    /// A practised player, who goes for item tiles and attacks at once.
    Hard,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().expect("one of each");

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }
}

/// A member's name. Bots have none, so that front ends can name them in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    /// A person.
    Person(Nickname),
    /// A bot.
    Bot(Strength),
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// The number that messages know them by.
    pub id: MemberId,
    /// Their name.
    pub who: Who,
    /// Whether they play in the next match. The rest watch.
    pub seated: bool,
    /// Their team from 0, which matters only to the seated in team modes.
    pub team: u8,
    /// Whether they want the next match to start. Bots always do.
    pub ready: bool,
    /// Whether their connection is up. A bot's always is.
    pub connected: bool,
}

impl Member {
    /// Whether this is a person and not a bot.
    pub fn is_person(&self) -> bool {
        matches!(self.who, Who::Person(_))
    }
}

/// Someone about to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) member: MemberId,
    pub(crate) who: Who,
    /// Their side. In free for all each has their own, and in co-op all have the same.
    pub(crate) team: u8,
}

/// Why a member is no longer in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Departure {
    /// They chose to go.
    Left,
    /// The host removed them.
    Removed,
    /// They were disconnected, or the room was idle, for too long.
    Idle,
}

/// The things players can say. There is no free chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Emote {
    /// "Hello!"
    Hello,
    /// "Nice one!"
    Nice,
    /// Laughter.
    Laugh,
    /// "Oh no!"
    OhNo,
    /// "Hurry up!"
    Hurry,
    /// "Good game!"
    GoodGame,
}

impl Emote {
    /// Every emote.
    pub const ALL: [Self; 6] = *Self::VARIANTS.as_array().expect("one of each");

    /// The stable name, as it is sent.
    pub const fn code(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }
}
