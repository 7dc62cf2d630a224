//! The sets of pictures on Lianliankan tiles. In each, the most distinct come first.

use sanpan_link::Kind;
use serde::{Deserialize, Serialize};

use crate::{Language, stored_name, t};

/// A set of pictures.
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

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// This emoji. No emoji shows a dragon fruit, so `🐲` stands for it.
    Emoji(char),
    /// This number.
    Number(u8),
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::Fruit, Self::Pets, Self::Toys, Self::Numbers];

    fn pictures(self) -> &'static [(char, &'static str)] {
        match self {
            Self::Fruit => &FRUIT,
            Self::Pets => &PETS,
            Self::Toys => &TOYS,
            Self::Numbers => &[],
        }
    }

    /// How many kinds it has a face of its own for.
    pub fn kinds(self) -> u8 {
        if self == Self::Numbers { u8::MAX } else { self.pictures().len() as u8 }
    }

    /// What tiles of `kind` show. A kind past the theme's pictures shows its number.
    pub fn face(self, kind: Kind) -> Face {
        self.pictures()
            .get(kind.index())
            .map_or(Face::Number(kind.get()), |(emoji, _)| Face::Emoji(*emoji))
    }

    /// The face of `kind` in words.
    pub fn face_name(self, kind: Kind, language: Language) -> String {
        match self.pictures().get(kind.index()) {
            Some((_, name)) => t!(language, &format!("picture-{name}")),
            None => kind.to_string(),
        }
    }

    /// The theme's name.
    pub fn name(self, language: Language) -> String {
        t!(language, &format!("theme-{}", stored_name(&self)))
    }
}

#[rustfmt::skip]
const FRUIT: [(char, &str); 40] = [
    ('🍉', "watermelon"), ('🍌', "banana"), ('🍐', "pear"), ('🐲', "dragon-fruit"),
    ('🍑', "peach"), ('🍎', "apple"), ('🍓', "strawberry"), ('🍇', "grapes"),
    ('🥕', "carrot"), ('🥦', "broccoli"), ('🥥', "coconut"), ('🍍', "pineapple"),
    ('🍆', "aubergine"), ('🥝', "kiwi"), ('🌽', "corn"), ('🫐', "blueberries"),
    ('🍊', "orange"), ('🍄', "mushroom"), ('🥑', "avocado"), ('🍒', "cherries"),
    ('🍋', "lemon"), ('🌶', "chilli"), ('🥜', "peanuts"), ('🥒', "cucumber"),
    ('🌻', "sunflower"), ('🌰', "chestnut"), ('🧄', "garlic"), ('🍠', "sweet-potato"),
    ('🫒', "olive"), ('🫑', "pepper"), ('🫘', "beans"), ('🥔', "potato"),
    ('🫛', "peas"), ('🧅', "onion"), ('🌾', "rice"), ('🫚', "ginger"),
    ('🥬', "cabbage"), ('🎃', "pumpkin"), ('🍈', "melon"), ('🫜', "beetroot"),
];

#[rustfmt::skip]
const PETS: [(char, &str); 40] = [
    ('🐼', "panda"), ('🐸', "frog"), ('🦊', "fox"), ('🐷', "pig"),
    ('🐙', "octopus"), ('🐥', "chick"), ('🐳', "whale"), ('🦀', "crab"),
    ('🦉', "owl"), ('🐨', "koala"), ('🦋', "butterfly"), ('🐵', "monkey"),
    ('🐢', "turtle"), ('🦄', "unicorn"), ('🐞', "ladybird"), ('🐯', "tiger"),
    ('🐰', "rabbit"), ('🐧', "penguin"), ('🦩', "flamingo"), ('🐶', "dog"),
    ('🐝', "bee"), ('🦚', "peacock"), ('🐌', "snail"), ('🐠', "fish"),
    ('🦔', "hedgehog"), ('🦜', "parrot"), ('🐘', "elephant"), ('🦒', "giraffe"),
    ('🐍', "snake"), ('🐮', "cow"), ('🦇', "bat"), ('🐓', "rooster"),
    ('🦓', "zebra"), ('🦁', "lion"), ('🐬', "dolphin"), ('🐪', "camel"),
    ('🐊', "crocodile"), ('🦞', "lobster"), ('🐛', "caterpillar"), ('🐱', "cat"),
];

#[rustfmt::skip]
const TOYS: [(char, &str); 40] = [
    ('⚽', "football"), ('🎈', "balloon"), ('⭐', "star"), ('🍀', "clover"),
    ('💎', "gem"), ('🌈', "rainbow"), ('🧸', "teddy-bear"), ('🌸', "blossom"),
    ('☂', "umbrella"), ('🏀', "basketball"), ('🚀', "rocket"), ('🎁', "present"),
    ('🎩', "top-hat"), ('⛵', "sailboat"), ('🍩', "doughnut"), ('🎸', "guitar"),
    ('🧩', "puzzle-piece"), ('👑', "crown"), ('🚗', "car"), ('🎨', "palette"),
    ('🌵', "cactus"), ('🎧', "headphones"), ('🍕', "pizza"), ('🪁', "kite"),
    ('🎯', "target"), ('🔑', "key"), ('🍦', "ice-cream"), ('🏮', "lantern"),
    ('🚲', "bicycle"), ('🔥', "fire"), ('🔮', "crystal-ball"), ('🍔', "burger"),
    ('🧲', "magnet"), ('🌙', "moon"), ('🥁', "drum"), ('🌍', "globe"),
    ('📷', "camera"), ('🍭', "lollipop"), ('🔔', "bell"), ('🎲', "die"),
];
