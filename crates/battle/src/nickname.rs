//! What players call themselves, and what hosts call their contests.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// A name that is safe to show: it cannot move a cursor, reorder the text around it or be blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Nickname(String);

impl Nickname {
    /// The most characters in a nickname.
    pub const MAX_CHARS: usize = 16;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name without case, spaces, punctuation or an avatar. Two names with the same key could
    /// be taken for each other.
    pub(crate) fn comparison_key(&self) -> String {
        let letters = self.0.chars().map(sanpan_grid::half_width).filter(|it| it.is_alphanumeric());
        let letters: String = letters.flat_map(char::to_lowercase).collect();
        if letters.is_empty() { self.0.clone() } else { letters }
    }
}

/// Controls, line breaks, direction marks and the characters that draw nothing.
fn is_forbidden(letter: char) -> bool {
    letter.is_control()
        || matches!(letter,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}' | '\u{200E}' | '\u{200F}'
            | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}'
            | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFF}' | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// Joiners, selectors and accents, which emoji and some scripts need but which are no name alone.
fn is_attachment(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}')
}

impl FromStr for Nickname {
    type Err = Refusal;

    /// Trims the ends, and makes each run of spaces one.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        tidy(text, Self::MAX_CHARS).map(Self).ok_or(Refusal::BadNickname)
    }
}

fn tidy(text: &str, most: usize) -> Option<String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_valid = !text.trim().chars().any(is_forbidden)
        && name.chars().next().is_some_and(|first| !is_attachment(first))
        && name.chars().count() <= most;
    is_valid.then_some(name)
}

/// A contest's name. It is as safe to show as a [`Nickname`], and may be longer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    /// The most characters in a title.
    pub const MAX_CHARS: usize = 40;
}

impl FromStr for Title {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        tidy(text, Self::MAX_CHARS).map(Self).ok_or(Refusal::BadTitle)
    }
}

impl Display for Title {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

sanpan_grid::stored_as_text!(Title);

impl TryFrom<String> for Nickname {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl Display for Nickname {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_are_tidied() {
        for (typed, kept) in
            [(" Ada  L ", "Ada L"), ("小明\u{3000}同学", "小明 同学"), ("👩‍🚀", "👩‍🚀"), ("<b>", "<b>")]
        {
            assert_eq!(typed.parse::<Nickname>().unwrap().as_str(), kept);
        }
    }

    #[test]
    fn blank_long_and_controlling_names_are_refused() {
        let long = "名".repeat(17);
        for name in ["", " ", "a\nb", "\u{1B}[2J", "a\u{202E}b", "a\u{2067}", "\u{200D}", &long] {
            assert_eq!(name.parse::<Nickname>(), Err(Refusal::BadNickname), "{name:?}");
            assert!(serde_json::from_value::<Nickname>(name.into()).is_err());
        }
    }
}
