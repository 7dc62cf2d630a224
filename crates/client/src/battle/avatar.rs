//! The faces of players and bots.
//!
//! A chosen avatar travels as the first character of the nickname. So every server stores and
//! relays it, and a client of release 0.1.0 shows it as part of the name.

use sanpan_battle::Nickname;
use sanpan_link::Kind;
use sanpan_play::{Face, Language, PictureSet};
use serde::{Deserialize, Serialize};

/// The animals that are no insult in either language.
const ANIMALS: &str = "🐼🦊🐙🐳🦉🐨🦋🦄🐯🐧🦩🐝🦚🦔🦜🐘🦒🦓🦁🐬🐱";

/// The faces of bots, in the order of their names.
const BOTS: [char; 6] = ['🐥', '🐵', '🐸', '🐷', '🐰', '🐢'];

/// An animal that stands for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Avatar(char);

impl Default for Avatar {
    fn default() -> Self {
        Self('🐼')
    }
}

impl Avatar {
    /// All that a player can choose.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ANIMALS.chars().map(Self)
    }

    /// The face of the bot with this number, from 1.
    pub(super) fn of_bot(number: usize) -> Self {
        Self(BOTS[(number - 1) % BOTS.len()])
    }

    /// Its picture.
    pub fn emoji(self) -> char {
        self.0
    }

    /// The animal's name.
    pub fn name(self, language: Language) -> String {
        let pets = PictureSet::Pets;
        let kind = Kind::up_to(pets.kinds()).find(|&kind| pets.face(kind) == Face::Emoji(self.0));
        kind.map(|kind| pets.face_name(kind, language)).unwrap_or_default()
    }

    /// The name to send, with this avatar before it unless the name leaves no room.
    pub fn before(self, name: &Nickname) -> Nickname {
        format!("{}{}", self.0, Self::split(name).1).parse().unwrap_or_else(|_| name.clone())
    }

    /// The avatar that a name carries, if any, and the rest of it.
    pub fn split(name: &Nickname) -> (Option<Self>, &str) {
        let mut letters = name.as_str().chars();
        match letters.next().filter(|&first| ANIMALS.contains(first)) {
            Some(first) if !letters.as_str().is_empty() => {
                (Some(Self(first)), letters.as_str().trim_start())
            }
            _ => (None, name.as_str()),
        }
    }

    /// The avatar that a name carries, or else the animal that it starts with, or else one that
    /// follows from its letters and so is the same on every device.
    pub fn of(name: &Nickname) -> Self {
        let lower = name.as_str().to_lowercase();
        let is_namesake =
            |it: &Self| Language::ALL.iter().any(|&language| lower.starts_with(&it.name(language)));
        let sum: usize = lower.bytes().map(usize::from).sum();
        let by_letters = || Self::all().nth(sum % ANIMALS.chars().count());
        Self::split(name)
            .0
            .or_else(|| Self::all().find(is_namesake))
            .or_else(by_letters)
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_avatar_travels_in_a_name_and_leaves_it_as_it_was() {
        let name = |text: &str| text.parse::<Nickname>().unwrap();
        let sent = Avatar('🦉').before(&name("Fox 31"));
        assert_eq!((Avatar::of(&sent), Avatar::split(&sent).1), (Avatar('🦉'), "Fox 31"));
        assert_eq!(Avatar('🐱').before(&sent), name("🐱Fox 31"));
        assert_eq!([name("Fox 31"), name("狐狸31")].map(|it| Avatar::of(&it)), [Avatar('🦊'); 2]);
        assert_eq!(Avatar::split(&name("🐼")), (None, "🐼"));
        let longest = name("Sixteen letters!");
        assert_eq!(Avatar('🐱').before(&longest), longest);
    }
}
