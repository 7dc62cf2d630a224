//! The sets of pictures on Lianliankan tiles. In each, the most distinct come first.

use sanpan_link::Kind;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Language, t};

/// A set of pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PictureSet {
    /// Fruit and vegetables.
    Fruit,
    /// Animals.
    Pets,
    /// Toys and treats.
    Toys,
    /// Plain numbers, which never run out.
    Numbers,
    /// Mahjong tiles.
    Mahjong,
    /// Dishes and drinks.
    Feast,
    /// Vehicles and sights.
    Travel,
}

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// This emoji or mahjong tile. No emoji shows a dragon fruit, so `🐲` stands for it.
    Emoji(char),
    /// This number.
    Number(u8),
}

impl PictureSet {
    /// Every set.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Each picture's emoji, and the id of its name.
    fn pictures(self) -> &'static [(char, &'static str)] {
        match self {
            Self::Fruit => &FRUIT,
            Self::Pets => &PETS,
            Self::Toys => &TOYS,
            Self::Numbers => &[],
            Self::Mahjong => &MAHJONG,
            Self::Feast => &FEAST,
            Self::Travel => &TRAVEL,
        }
    }

    /// How many kinds it has a face of its own for.
    pub fn kinds(self) -> u8 {
        if self == Self::Numbers { u8::MAX } else { self.pictures().len() as u8 }
    }

    /// What tiles of `kind` show. A kind past the set's pictures shows its number.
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

    /// The set's name.
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Fruit => t!(language, "theme-fruit"),
            Self::Pets => t!(language, "theme-pets"),
            Self::Toys => t!(language, "theme-toys"),
            Self::Numbers => t!(language, "theme-numbers"),
            Self::Mahjong => t!(language, "theme-mahjong"),
            Self::Feast => t!(language, "theme-feast"),
            Self::Travel => t!(language, "theme-travel"),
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

#[rustfmt::skip]
const FEAST: [(char, &str); 40] = [
    ('🍜', "picture-noodles"), ('🍣', "picture-sushi"), ('🧁', "picture-cupcake"),
    ('🥟', "picture-dumpling"), ('🍟', "picture-chips"), ('🍵', "picture-tea"),
    ('🍫', "picture-chocolate"), ('🍳', "picture-fried-egg"), ('🥮', "picture-mooncake"),
    ('🍡', "picture-rice-balls"), ('🧀', "picture-cheese"), ('🍤', "picture-prawn"),
    ('🍙', "picture-rice-triangle"), ('🧋', "picture-bubble-tea"), ('🌭', "picture-hot-dog"),
    ('🍬', "picture-sweet"), ('🥗', "picture-salad"), ('🍗', "picture-drumstick"),
    ('🍿', "picture-popcorn"), ('🍰', "picture-cake"), ('🥐', "picture-croissant"),
    ('🍧', "picture-shaved-ice"), ('🌮', "picture-taco"), ('🥩', "picture-steak"),
    ('🍪', "picture-biscuit"), ('🧃', "picture-juice"), ('🍮', "picture-pudding"),
    ('🍲', "picture-hotpot"), ('🥨', "picture-pretzel"), ('🍥', "picture-fish-cake"),
    ('🍱', "picture-lunch-box"), ('☕', "picture-coffee"), ('🧇', "picture-waffle"),
    ('🥓', "picture-bacon"), ('🍚', "picture-rice-bowl"), ('🥪', "picture-sandwich"),
    ('🍯', "picture-honey"), ('🥛', "picture-milk"), ('🍢', "picture-skewer"),
    ('🥞', "picture-pancakes"),
];

#[rustfmt::skip]
const TRAVEL: [(char, &str); 40] = [
    ('🚂', "picture-steam-train"), ('🚁', "picture-helicopter"), ('⛺', "picture-tent"),
    ('🌴', "picture-palm"), ('🚒', "picture-fire-engine"), ('🗻', "picture-snow-peak"),
    ('🚕', "picture-taxi"), ('🎡', "picture-big-wheel"), ('⚓', "picture-anchor"),
    ('🚜', "picture-tractor"), ('🌋', "picture-volcano"), ('🛸', "picture-flying-saucer"),
    ('🧭', "picture-compass"), ('🏰', "picture-castle"), ('🚢', "picture-ship"),
    ('🎒', "picture-backpack"), ('🚦', "picture-traffic-light"), ('🛵', "picture-scooter"),
    ('🗿', "picture-statue"), ('🎪', "picture-circus"), ('🌊', "picture-wave"),
    ('🚌', "picture-bus"), ('🪂', "picture-parachute"), ('⛄', "picture-snowman"),
    ('🛶', "picture-canoe"), ('🗼', "picture-tower"), ('🚑', "picture-ambulance"),
    ('🧳', "picture-suitcase"), ('🚡', "picture-cable-car"), ('🎠', "picture-carousel"),
    ('🔭', "picture-telescope"), ('⛽', "picture-petrol-pump"), ('🚄', "picture-fast-train"),
    ('🛹', "picture-skateboard"), ('⛲', "picture-fountain"), ('🐚', "picture-shell"),
    ('🚓', "picture-police-car"), ('🏡', "picture-cottage"), ('🍁', "picture-maple-leaf"),
    ('🛫', "picture-aeroplane"),
];

/// Unicode has a character for each tile. The flowers and the seasons use their first tile's.
#[rustfmt::skip]
const MAHJONG: [(char, &str); 36] = [
    ('\u{1F004}', "mahjong-red-dragon"), ('\u{1F019}', "mahjong-dots-1"),
    ('\u{1F010}', "mahjong-bamboo-1"), ('\u{1F007}', "mahjong-characters-1"),
    ('\u{1F005}', "mahjong-green-dragon"), ('\u{1F006}', "mahjong-white-dragon"),
    ('\u{1F01D}', "mahjong-dots-5"), ('\u{1F012}', "mahjong-bamboo-3"),
    ('\u{1F000}', "mahjong-east"), ('\u{1F00B}', "mahjong-characters-5"),
    ('\u{1F01A}', "mahjong-dots-2"), ('\u{1F017}', "mahjong-bamboo-8"),
    ('\u{1F00F}', "mahjong-characters-9"), ('\u{1F001}', "mahjong-south"),
    ('\u{1F01B}', "mahjong-dots-3"), ('\u{1F011}', "mahjong-bamboo-2"),
    ('\u{1F002}', "mahjong-west"), ('\u{1F009}', "mahjong-characters-3"),
    ('\u{1F020}', "mahjong-dots-8"), ('\u{1F014}', "mahjong-bamboo-5"),
    ('\u{1F003}', "mahjong-north"), ('\u{1F00D}', "mahjong-characters-7"),
    ('\u{1F01C}', "mahjong-dots-4"), ('\u{1F016}', "mahjong-bamboo-7"),
    ('\u{1F008}', "mahjong-characters-2"), ('\u{1F01E}', "mahjong-dots-6"),
    ('\u{1F013}', "mahjong-bamboo-4"), ('\u{1F00E}', "mahjong-characters-8"),
    ('\u{1F01F}', "mahjong-dots-7"), ('\u{1F015}', "mahjong-bamboo-6"),
    ('\u{1F00A}', "mahjong-characters-4"), ('\u{1F021}', "mahjong-dots-9"),
    ('\u{1F018}', "mahjong-bamboo-9"), ('\u{1F00C}', "mahjong-characters-6"),
    ('\u{1F022}', "mahjong-flower"), ('\u{1F026}', "mahjong-season"),
];
