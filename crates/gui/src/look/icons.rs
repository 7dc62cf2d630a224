//! The pictures on buttons and boards: Twemoji, and a few of our own under `art/`.

use super::Picture;

/// The Twemoji picture of an emoji. Only the ones named in the code are linked in.
macro_rules! emoji {
    ($emoji:tt) => {
        $crate::look::Picture::Svg(twemoji_assets::svg_twemoji_asset!($emoji).data.0)
    };
}
pub(crate) use emoji;

macro_rules! art {
    ($($name:ident = $file:literal,)*) => {
        $(pub(crate) const $name: Picture = Picture::Svg(include_str!(concat!("../../art/", $file)));)*
    };
}

// White glyphs, to be tinted.
art! {
    BACK = "back.svg",
    CROSS = "cross.svg",
    FORWARD = "forward.svg",
    LOCK = "lock.svg",
    MINUS = "minus.svg",
    PAUSE = "pause.svg",
    PLUS = "plus.svg",
    QUESTION = "question.svg",
    SQUARE = "square.svg",
    STAR = "star.svg",
}

art! {
    DRAGON_FRUIT = "dragon-fruit.svg",
    FLAG = "flag.svg",
    ICE = "ice.svg",
    MINE = "mine.svg",
    TILE_BACK = "tile-back.svg",
    WALL = "wall.svg",
}

#[cfg(not(target_arch = "wasm32"))]
art! {
    LOGO = "logo.svg",
}
