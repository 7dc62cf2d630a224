//! Draws a position of any game with that game's own board, and the pieces to draw it with.

use egui::Painter;
use sanpan_grid::Cell;
use sanpan_mines::Look;
use sanpan_play::lab::{Piece, Sketch};
use sanpan_play::{GameId, Language, PictureSet, mines::look_name, t};

use crate::board::{BoardShape, BoardWidget, Layout};
use crate::link::{self, Faces, LinkBoard};
use crate::look::motion::Motion;
use crate::look::{Palette, icons};
use crate::merge::{self, MergeBoard};
use crate::mines::{self, MinesBoard};
use crate::shell::Shell;
use crate::widgets::{Button, Tone};

pub(super) const FACES: Faces = Faces::Set(PictureSet::Pets);

pub(super) fn shape(sketch: &Sketch) -> BoardShape {
    let (rim, pitch) = match sketch.game() {
        GameId::Link => (0.3, 110.0),
        GameId::Mines => (0.28, 90.0),
        GameId::Merge => (0.05, 170.0),
    };
    BoardShape::new(sketch.pieces().size(), rim, pitch).upright()
}

pub(super) fn paint(painter: &Painter, layout: &Layout, sketch: &Sketch) {
    let motion = &Motion::still(painter.ctx());
    layout.paint_panel(painter);
    match sketch.game() {
        GameId::Link => {
            sketch.link_board().iter().for_each(|board| paint_tiles(painter, layout, board, None));
        }
        GameId::Mines => {
            let look = |cell| {
                if let Piece::Number(number) = sketch.pieces()[cell] {
                    Look::Number(number)
                } else {
                    Look::Covered
                }
            };
            MinesBoard::default().paint(
                painter,
                layout,
                &mines::Seen::new(layout.size, look),
                motion,
            );
        }
        GameId::Merge => sketch.merge_board().iter().for_each(|board| {
            MergeBoard::default().paint(
                &painter.with_clip_rect(layout.panel),
                layout,
                &merge::Seen::new(board, None),
                motion,
            );
        }),
    }
}

/// Lianliankan's tiles, over faint cells that show where more could stand.
pub(super) fn paint_tiles(
    painter: &Painter,
    layout: &Layout,
    board: &sanpan_link::Board,
    selection: Option<Cell>,
) {
    let palette = Palette::of(painter.ctx());
    let clipped = painter.with_clip_rect(layout.panel);
    for cell in layout.visible() {
        let socket = palette.board.lerp_to_gamma(palette.text, 0.06);
        clipped.rect_filled(layout.rect(cell).scale_from_center(0.9), layout.pitch * 0.14, socket);
    }
    let seen = link::Seen { selection, ..link::Seen::new(board, FACES) };
    LinkBoard::default().paint(painter, layout, &seen, &Motion::still(painter.ctx()));
}

pub(super) fn name(piece: Piece, game: GameId, language: Language) -> String {
    match piece {
        Piece::Wall => t!(language, "link-wall"),
        Piece::Picture(kind) => FACES.name(kind, language),
        Piece::Number(number) => number.to_string(),
        Piece::Power(tile) => tile.to_string(),
        _ if game == GameId::Mines => look_name(Look::Covered, language),
        _ => t!(language, "empty-cell"),
    }
}

/// The button that chooses `piece` to draw with.
pub(super) fn brush(piece: Piece, game: GameId, shell: &Shell) -> Button {
    let name = name(piece, game, shell.language);
    let spoken = t!(shell, "lab-brush", piece = &name);
    let picture = match piece {
        Piece::Wall => Some(icons::WALL),
        Piece::Picture(kind) => FACES.picture(kind),
        Piece::Blank => Some(icons::emoji!("🧽")),
        _ => None,
    };
    let button = Button::new(name, Tone::Soft).spoken(spoken);
    picture.into_iter().fold(button, |button, picture| button.icon(picture).without_label())
}
