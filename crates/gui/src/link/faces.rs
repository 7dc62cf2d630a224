//! What tiles show: a theme's pictures, or the player's own.

use std::sync::Arc;

use sanpan_battle::Item;
use sanpan_client::battle::item_name;
use sanpan_link::{Kind, Square};
use sanpan_play::{Face, Language, Theme, t};

use crate::battle::item_icon;
use crate::look::Picture;
use crate::look::icons::{self, emoji};
use crate::look::picture::NamedPicture;
use crate::shell::Shell;

/// The faces of one board. A kind that has no picture shows its number.
#[derive(Clone)]
pub(crate) enum Faces {
    Theme(Theme),
    Own(Arc<[NamedPicture]>),
    /// Other faces, and the items of a battle.
    WithItems(Box<Self>),
}

impl Faces {
    /// The player's own pictures, or else their theme, or else the `usual` one.
    pub(crate) fn chosen(usual: Theme, shell: &Shell) -> Self {
        let theme = shell.settings().link.theme.unwrap_or(usual);
        shell.own_pictures.pictures().map_or(Self::Theme(theme), Self::Own)
    }

    /// How many kinds have a face of their own.
    pub(crate) fn kinds(&self) -> u8 {
        match self {
            Self::Theme(theme) => theme.kinds(),
            Self::Own(pictures) => pictures.len() as u8,
            Self::WithItems(faces) => faces.kinds(),
        }
    }

    /// The item that tiles of `kind` hold.
    pub(crate) fn item(&self, kind: Kind) -> Option<Item> {
        Item::on_tile(kind).filter(|_| matches!(self, Self::WithItems(_)))
    }

    pub(crate) fn picture(&self, kind: Kind) -> Option<Picture> {
        match self {
            Self::Own(pictures) => pictures.get(kind.index()).map(|own| own.picture.clone()),
            Self::WithItems(faces) => {
                self.item(kind).map(item_icon).or_else(|| faces.picture(kind))
            }
            Self::Theme(theme) => match theme.face(kind) {
                Face::Emoji(emoji) => picture_of(emoji),
                Face::Number(_) => None,
            },
        }
    }

    /// What a cell holds, for screen readers.
    pub(crate) fn describe(&self, square: Square, is_selected: bool, language: Language) -> String {
        match square {
            Square::Empty => t!(language, "empty-cell"),
            Square::Wall => t!(language, "link-wall"),
            Square::Tile(kind) if is_selected => {
                t!(language, "link-selected", what = self.name(kind, language))
            }
            Square::Tile(kind) => self.name(kind, language),
        }
    }

    fn name(&self, kind: Kind, language: Language) -> String {
        match self {
            Self::Own(pictures) => {
                pictures.get(kind.index()).map_or_else(|| kind.to_string(), |own| own.name.clone())
            }
            Self::Theme(theme) => theme.face_name(kind, language),
            Self::WithItems(faces) => self
                .item(kind)
                .map_or_else(|| faces.name(kind, language), |item| item_name(item, language)),
        }
    }
}

macro_rules! linked {
    ($($emoji:tt)*) => { &[$(($emoji, emoji!($emoji))),*] };
}

/// Twemoji has 4,000 pictures, and only those written out like this are linked in.
static LINKED: &[(&str, Picture)] = linked! {
    "🍉" "🍎" "🍓" "🍐" "🍑" "🍌" "🍇" "🥕" "🥦" "🥥" "🍍" "🍆" "🥝" "🌽" "🫐" "🍊" "🍄"
    "🥑" "🍒" "🍋" "🌶" "🥜" "🥒" "🌻" "🌰" "🧄" "🍠" "🫒" "🫑" "🫘" "🥔" "🫛" "🧅" "🌾"
    "🫚" "🥬" "🎃" "🍈" "🫜" "🐼" "🐸" "🦊" "🐷" "🐙" "🐥" "🐳" "🦀" "🦉" "🐨" "🦋" "🐵"
    "🐢" "🦄" "🐞" "🐯" "🐰" "🐧" "🦩" "🐶" "🐝" "🦚" "🐌" "🐠" "🦔" "🦜" "🐘" "🦒" "🐍"
    "🐮" "🦇" "🐓" "🦓" "🦁" "🐬" "🐪" "🐊" "🦞" "🐛" "🐱" "⚽" "🎈" "⭐" "🍀" "💎" "🌈"
    "🧸" "🌸" "☂" "🏀" "🚀" "🎁" "🎩" "⛵" "🍩" "🎸" "🧩" "👑" "🚗" "🎨" "🌵" "🎧" "🍕"
    "🪁" "🎯" "🔑" "🍦" "🏮" "🚲" "🔥" "🔮" "🍔" "🧲" "🌙" "🥁" "🌍" "📷" "🍭" "🔔" "🎲"
};

fn picture_of(emoji: char) -> Option<Picture> {
    if emoji == '🐲' {
        return Some(icons::DRAGON_FRUIT);
    }
    LINKED.iter().find(|(text, _)| text.starts_with(emoji)).map(|(_, picture)| picture.clone())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_theme_has_at_least_39_different_pictures_that_draw() {
        for theme in [Theme::Fruit, Theme::Pets, Theme::Toys] {
            let draw =
                |kind| Faces::Theme(theme).picture(kind).unwrap().image(16).pixels().to_vec();
            let drawn: HashSet<_> = Kind::up_to(theme.kinds()).map(draw).collect();
            assert!(drawn.len() >= 39 && drawn.len() == usize::from(theme.kinds()), "{theme:?}");
            assert!(drawn.iter().all(|pixels| pixels.iter().any(|pixel| pixel.a() > 100)));
        }
    }
}
