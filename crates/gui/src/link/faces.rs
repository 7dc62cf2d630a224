//! What tiles show: a theme's pictures, or the player's own.

use std::sync::Arc;

use sanpan_battle::Item;
use sanpan_client::battle::item_name;
use sanpan_grid::Cell;
use sanpan_link::{Board, Kind, Mark, Square};
use sanpan_play::{Face, Language, PictureSet, t};

use crate::battle::item_icon;
use crate::look::Picture;

use crate::look::picture::NamedPicture;
use crate::shell::Shell;

/// The faces of one board. A kind that has no picture shows its number.
#[derive(Clone)]
pub(crate) enum Faces {
    Set(PictureSet),
    Own(Arc<[NamedPicture]>),
    /// Other faces, and the items of a battle.
    WithItems(Box<Self>),
}

impl Faces {
    /// The player's own pictures, or else their theme, or else the `usual` one.
    pub(crate) fn chosen(usual: PictureSet, shell: &Shell) -> Self {
        let theme = shell.settings().link.chosen_pictures().unwrap_or(usual);
        shell.own_pictures.pictures().map_or(Self::Set(theme), Self::Own)
    }

    /// How many kinds have a face of their own.
    pub(crate) fn kinds(&self) -> u8 {
        match self {
            Self::Set(theme) => theme.kinds(),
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
            Self::Set(theme) => match theme.face(kind) {
                Face::Emoji(emoji) => Picture::of(emoji),
                Face::Number(_) => None,
            },
        }
    }

    /// The picture of the tile of `kind` that was dealt after `copy` others, if it has its own.
    pub(super) fn variant(&self, kind: Kind, copy: u8) -> Option<Picture> {
        let Self::Set(set) = self else { return None };
        let first =
            FIRST_OF_FOUR.into_iter().find(|&first| set.face(kind) == Face::Emoji(first))?;
        Picture::of(char::from_u32(u32::from(first) + u32::from(copy % 4))?)
    }

    /// What a cell holds, for screen readers.
    pub(crate) fn describe(
        &self,
        board: &Board,
        cell: Cell,
        is_selected: bool,
        language: Language,
    ) -> String {
        let what = match board[cell] {
            Square::Empty => return t!(language, "empty-cell"),
            Square::Wall => return t!(language, "link-wall"),
            Square::Tile(kind) => self.name(kind, language),
        };
        let what = match board.mark_at(cell) {
            Some(Mark::Ice) => t!(language, "tile-iced", what = what),
            Some(Mark::FaceDown) if !is_selected => t!(language, "tile-face-down"),
            Some(Mark::Firecracker(fuse)) => {
                t!(language, "tile-firecracker", what = what, fuse = fuse)
            }
            Some(Mark::Hourglass) => t!(language, "tile-hourglass", what = what),
            _ => what,
        };
        if is_selected { t!(language, "link-selected", what = what) } else { what }
    }

    pub(crate) fn name(&self, kind: Kind, language: Language) -> String {
        match self {
            Self::Own(pictures) => {
                pictures.get(kind.index()).map_or_else(|| kind.to_string(), |own| own.name.clone())
            }
            Self::Set(theme) => theme.face_name(kind, language),
            Self::WithItems(faces) => self
                .item(kind)
                .map_or_else(|| faces.name(kind, language), |item| item_name(item, language)),
        }
    }
}

/// The four flowers and the four seasons of mahjong are one kind each.
const FIRST_OF_FOUR: [char; 2] = ['\u{1F022}', '\u{1F026}'];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_set_has_at_least_36_different_pictures_that_draw() {
        for &theme in PictureSet::ALL.iter().filter(|&&it| it != PictureSet::Numbers) {
            let draw = |kind| Faces::Set(theme).picture(kind).unwrap().image(16).pixels().to_vec();
            let drawn: HashSet<_> = Kind::up_to(theme.kinds()).map(draw).collect();
            assert!(drawn.len() >= 36 && drawn.len() == usize::from(theme.kinds()), "{theme:?}");
            assert!(drawn.iter().all(|pixels| pixels.iter().any(|pixel| pixel.a() > 100)));
        }
    }
}
