//! The two things that let a player in: a room's code and a device's identity.

use std::fmt::{self, Debug, Display, Write};
use std::str::FromStr;

use sanpan_grid::half_width;
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Digits and capitals without I, L, O and U, which are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 6;

/// The six characters that name a room: one of about a billion.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode([u8; CODE_LENGTH]);

impl RoomCode {
    /// The code for the low 30 of `bits`, which must be unguessable for a private room.
    pub fn from_bits(bits: u32) -> Self {
        Self(std::array::from_fn(|place| ALPHABET[(bits >> (5 * place)) as usize % 32]))
    }
}

impl FromStr for RoomCode {
    type Err = Refusal;

    /// Forgives case, spaces, hyphens, full-width characters, and O, I or L for 0 or 1.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let letters = text.chars().map(half_width).filter(|&c| !c.is_whitespace() && c != '-');
        let code: Option<Vec<u8>> = letters
            .map(|letter| match letter.to_ascii_uppercase() {
                'O' => Some(b'0'),
                'I' | 'L' => Some(b'1'),
                other => u8::try_from(other).ok().filter(|byte| ALPHABET.contains(byte)),
            })
            .collect();
        code.and_then(|code| code.try_into().ok()).map(Self).ok_or(Refusal::BadCode)
    }
}

sanpan_grid::stored_as_text!(RoomCode);

impl Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| formatter.write_char(byte.into()))
    }
}

impl Debug for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// A device's secret: it stands in for an account, and is the token for every seat it takes.
///
/// It is stored and sent as 32 hexadecimal digits. It has no `Display`, and `Debug` hides it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Identity([u8; 16]);

impl Identity {
    /// The identity made of `bytes`, which must come from a secure random source.
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    /// The secret itself.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0
    }
}

impl TryFrom<String> for Identity {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let number = u128::from_str_radix(&text, 16).ok().filter(|_| is_hex);
        number.map(|n| Self(n.to_be_bytes())).ok_or("an identity is 32 hexadecimal digits")
    }
}

impl From<Identity> for String {
    fn from(identity: Identity) -> Self {
        format!("{:032x}", u128::from_be_bytes(identity.0))
    }
}

impl Debug for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Identity(..)")
    }
}

/// What rooms and databases know a device by, so that a stolen copy of them opens no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IdentityHash(pub(crate) Identity);

impl IdentityHash {
    /// The hash made of `bytes`, which a server computes from an [`Identity`].
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(Identity(bytes))
    }

    /// The bytes of the hash.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["KQ70M1", " kq7-oml ", "ＫＱ７ ０ｍＩ"] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "KQ70M1");
        }
        for typed in ["", "KQ70M", "KQ70M11", "KQ70MU", "房间房间房间"] {
            assert_eq!(typed.parse::<RoomCode>(), Err(Refusal::BadCode));
        }
    }

    #[test]
    fn each_of_thirty_bits_changes_the_code() {
        assert!((0..30).all(|bit| RoomCode::from_bits(1 << bit) != RoomCode::from_bits(0)));
    }

    #[test]
    fn an_identity_is_stored_but_not_shown() {
        let identity = Identity::from_bytes([7; 16]);
        assert_eq!(Identity::try_from(String::from(identity)), Ok(identity));
        assert!(Identity::try_from(format!("+{}", "7".repeat(31))).is_err());
        assert_eq!(format!("{identity:?}"), "Identity(..)");
    }
}
