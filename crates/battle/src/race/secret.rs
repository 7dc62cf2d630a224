//! What a race keeps from everyone until its end. It is stored with the room, and never sent.

use std::fmt::{self, Debug};

use sanpan_grid::{Cell, Rng};
use sanpan_mines::Field;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher24;

/// The key to a stream of numbers, none of which tells anything of another. Players see the numbers
/// of 2048, so an ordinary generator would let them work out the rest.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Key([u64; 2]);

impl Key {
    pub(crate) fn from_bytes(bytes: [u8; 16]) -> Self {
        let bits = u128::from_le_bytes(bytes);
        Self([bits as u64, (bits >> 64) as u64])
    }

    /// A key that is no more secret than `seed`. That is enough when one person plays against bots.
    pub(crate) fn from_seed(seed: u64) -> Self {
        Self([seed, 0])
    }

    pub(super) fn number(self, index: u64) -> u64 {
        SipHasher24::new_with_keys(self.0[0], self.0[1]).hash(&index.to_le_bytes())
    }

    /// An ordinary generator, for what need not stay secret once it is shown.
    pub(crate) fn generator(self) -> Rng {
        Rng::new(self.number(0))
    }

    /// The key of the round that begins after event number `event`.
    pub(crate) fn of_round(self, event: u64) -> Self {
        Self([self.number(2 * event), self.number(2 * event + 1)])
    }
}

impl Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Key(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Secret {
    /// The mines, and the cell whose opening everyone starts from.
    Mines { field: Field, first: Cell },
    /// The stream that new tiles come from.
    Stream(Key),
    /// The same, and the board of 2048 that the host of a contest has brought.
    Given { key: Key, board: sanpan_merge::Board },
}
