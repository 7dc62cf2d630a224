//! The sets of pictures on Lianliankan tiles. In each, the most distinct come first.

use sanpan_link::Kind;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Language, t};

/// A set of pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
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
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().expect("one of each");

    /// Each picture's emoji, and the id of its name.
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
            Some((_, id)) => t!(language, id),
            None => kind.to_string(),
        }
    }

    /// The theme's name.
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Fruit => t!(language, "theme-fruit"),
            Self::Pets => t!(language, "theme-pets"),
            Self::Toys => t!(language, "theme-toys"),
            Self::Numbers => t!(language, "theme-numbers"),
        }
    }
}

#[rustfmt::skip]
const FRUIT: [(char, &str); 40] = [
    ('🍉', "picture-watermelon"), ('🍌', "picture-banana"), ('🍐', "picture-pear"),
    ('🐲', "picture-dragon-fruit"), ('🍑', "picture-peach"), ('🍎', "picture-apple"),
    ('🍓', "picture-strawberry"), ('🍇', "picture-grapes"), ('🥕', "picture-carrot"),
    ('🥦', "picture-broccoli"), ('🥥', "picture-coconut"), ('🍍', "picture-pineapple"),
    ('🍆', "picture-aubergine"), ('🥝', "picture-kiwi"), ('🌽', "picture-corn"),
    ('🫐', "picture-blueberries"), ('🍊', "picture-orange"), ('🍄', "picture-mushroom"),
    ('🥑', "picture-avocado"), ('🍒', "picture-cherries"), ('🍋', "picture-lemon"),
    ('🌶', "picture-chilli"), ('🥜', "picture-peanuts"), ('🥒', "picture-cucumber"),
    ('🌻', "picture-sunflower"), ('🌰', "picture-chestnut"), ('🧄', "picture-garlic"),
    ('🍠', "picture-sweet-potato"), ('🫒', "picture-olive"), ('🫑', "picture-pepper"),
    ('🫘', "picture-beans"), ('🥔', "picture-potato"), ('🫛', "picture-peas"),
    ('🧅', "picture-onion"), ('🌾', "picture-rice"), ('🫚', "picture-ginger"),
    ('🥬', "picture-cabbage"), ('🎃', "picture-pumpkin"), ('🍈', "picture-melon"),
    ('🫜', "picture-beetroot"),
];

#[rustfmt::skip]
const PETS: [(char, &str); 40] = [
    ('🐼', "picture-panda"), ('🐸', "picture-frog"), ('🦊', "picture-fox"),
    ('🐷', "picture-pig"), ('🐙', "picture-octopus"), ('🐥', "picture-chick"),
    ('🐳', "picture-whale"), ('🦀', "picture-crab"), ('🦉', "picture-owl"),
    ('🐨', "picture-koala"), ('🦋', "picture-butterfly"), ('🐵', "picture-monkey"),
    ('🐢', "picture-turtle"), ('🦄', "picture-unicorn"), ('🐞', "picture-ladybird"),
    ('🐯', "picture-tiger"), ('🐰', "picture-rabbit"), ('🐧', "picture-penguin"),
    ('🦩', "picture-flamingo"), ('🐶', "picture-dog"), ('🐝', "picture-bee"),
    ('🦚', "picture-peacock"), ('🐌', "picture-snail"), ('🐠', "picture-fish"),
    ('🦔', "picture-hedgehog"), ('🦜', "picture-parrot"), ('🐘', "picture-elephant"),
    ('🦒', "picture-giraffe"), ('🐍', "picture-snake"), ('🐮', "picture-cow"),
    ('🦇', "picture-bat"), ('🐓', "picture-rooster"), ('🦓', "picture-zebra"),
    ('🦁', "picture-lion"), ('🐬', "picture-dolphin"), ('🐪', "picture-camel"),
    ('🐊', "picture-crocodile"), ('🦞', "picture-lobster"), ('🐛', "picture-caterpillar"),
    ('🐱', "picture-cat"),
];

#[rustfmt::skip]
const TOYS: [(char, &str); 40] = [
    ('⚽', "picture-football"), ('🎈', "picture-balloon"), ('⭐', "picture-star"),
    ('🍀', "picture-clover"), ('💎', "picture-gem"), ('🌈', "picture-rainbow"),
    ('🧸', "picture-teddy-bear"), ('🌸', "picture-blossom"), ('☂', "picture-umbrella"),
    ('🏀', "picture-basketball"), ('🚀', "picture-rocket"), ('🎁', "picture-present"),
    ('🎩', "picture-top-hat"), ('⛵', "picture-sailboat"), ('🍩', "picture-doughnut"),
    ('🎸', "picture-guitar"), ('🧩', "picture-puzzle-piece"), ('👑', "picture-crown"),
    ('🚗', "picture-car"), ('🎨', "picture-palette"), ('🌵', "picture-cactus"),
    ('🎧', "picture-headphones"), ('🍕', "picture-pizza"), ('🪁', "picture-kite"),
    ('🎯', "picture-target"), ('🔑', "picture-key"), ('🍦', "picture-ice-cream"),
    ('🏮', "picture-lantern"), ('🚲', "picture-bicycle"), ('🔥', "picture-fire"),
    ('🔮', "picture-crystal-ball"), ('🍔', "picture-burger"), ('🧲', "picture-magnet"),
    ('🌙', "picture-moon"), ('🥁', "picture-drum"), ('🌍', "picture-globe"),
    ('📷', "picture-camera"), ('🍭', "picture-lollipop"), ('🔔', "picture-bell"),
    ('🎲', "picture-die"),
];
