//! The banner, and a small picture of each game.

use sanpan_grid::{Cell, Size};
use sanpan_link::Board;
use sanpan_merge::Tile;
use sanpan_mines::Look;
use sanpan_play::{GameId, PictureSet};

use crate::board::{Layout, Pitch, Shape};
use crate::games::{merge_piece, mines_piece, tiles};
use crate::ui::{Area, Ui, bold, hex, ink, mix, width};

pub(super) const NAME: &str = "三盘 Sanpan";
const BANNER: [&str; 3] = [
    "▄▀▀▀▀ ▄▀▀▀▄ █▄  █ █▀▀▀▄ ▄▀▀▀▄ █▄  █",
    " ▀▀▀▄ █▄▄▄█ █ ▀▄█ █▄▄▄▀ █▄▄▄█ █ ▀▄█",
    "▀▄▄▄▀ █   █ █   █ █     █   █ █   █",
];

pub(super) fn banner(ui: &mut Ui<'_>, area: Area) {
    let columns = width(BANNER[0]);
    let [green, gold, red] = [0x35B98F, 0xF3C14F, 0xFF6B50].map(hex);
    let place = area.centred(columns, 3);
    for (line, y) in BANNER.iter().zip(place.y..) {
        for (block, x) in line.chars().zip(0..) {
            let along = 200 * x / columns;
            let colour =
                if along < 100 { mix(green, gold, along) } else { mix(gold, red, along - 100) };
            ui.text((place.x + x, y), &block.to_string(), ink(colour));
        }
    }
    ui.text((place.right() + 2, place.bottom() - 1), "三盘", bold(ui.palette.text));
}

pub(super) fn picture(ui: &mut Ui<'_>, area: Area, game: GameId) {
    let rows = if area.h < 9 { 3 } else { 4 };
    let (size, pitches): (_, &[_]) = match game {
        GameId::Link => (Size::new(rows, 4), &[Pitch(5, 2, 1), Pitch(4, 1, 0)]),
        GameId::Mines => (Size::new(rows, 5), &[Pitch(4, 2, 1), Pitch(3, 1, 0)]),
        GameId::Merge => (Size::new(rows, 3), &[Pitch(7, 2, 1), Pitch(6, 1, 1)]),
    };
    let layout = Layout::new(Shape { size, pitches, has_ring: true }, area.inset(-1, 0));
    ui.fill(area, ui.palette.board);
    if game == GameId::Link {
        return link_picture(ui, &layout);
    }
    for cell in layout.cells() {
        let sign = |rows: [&str; 4]| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)];
        let piece = if game == GameId::Mines {
            let look = match sign(["01F##", "0112#", "0001F", "00011"]) {
                b'#' => Look::Covered,
                b'F' => Look::Flag,
                digit => Look::Number(digit - b'0'),
            };
            mines_piece(look, false, ui)
        } else {
            let exponent = char::from(sign(["213", "754", "89b", "6a1"])).to_digit(16);
            merge_piece(exponent.and_then(|exponent| Tile::from_exponent(exponent as u8)), 4, ui)
        };
        layout.paint(ui, layout.area(cell), &piece);
    }
}

fn link_picture(ui: &mut Ui<'_>, layout: &Layout) {
    let Ok(board) = "7 2 1 7\n5 1 3 2\n3 8 5 8\n6 9 9 6".parse::<Board>() else { return };
    let pair = [Cell::new(0, 0), Cell::new(0, 3)];
    if let Ok(path) = board.link(pair) {
        tiles::paint_path(ui, layout, &path, ui.palette.danger);
    }
    for (cell, kind) in layout.cells().filter_map(|cell| Some((cell, board.kind_at(cell)?))) {
        let piece = tiles::piece(PictureSet::Fruit, kind, ui.abilities.emoji);
        layout.paint(ui, layout.area(cell), &piece);
    }
}
