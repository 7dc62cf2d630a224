//! Lianliankan's tiles and paths, for solo games and battles.

use std::cmp::Ordering::{Equal, Greater, Less};

use sanpan_grid::{Cell, Millis, Size};
use sanpan_link::{Board, Kind, Mark, Pair, Path, Point, Removal, Square};
use sanpan_play::{Face, PictureSet};

use crate::board::{Layout, Piece, Pitch, Shape};
use crate::shell::Shell;
use crate::ui::{Palette, Spot, Ui, bold, hex, mix};

const PATH_TIME: Millis = Millis(300);
const MISS_TIME: Millis = Millis(400);

/// Pairs of a picture and its stand-in. Many terminals lack these pictures, or draw them one column wide.
const STAND_INS: [[char; 2]; 10] = [
    ['🌶', '🍅'],
    ['☂', '🌂'],
    ['🫐', '🍏'],
    ['🫒', '🍯'],
    ['🫑', '🥐'],
    ['🫘', '🍞'],
    ['🫛', '🧀'],
    ['🫚', '🥚'],
    ['🫜', '🍰'],
    ['🧋', '🥤'],
];
/// The colours of plain tiles. There are eleven, so that kinds such as 03 and 13 differ in colour.
const TINTS: [u32; 11] = [
    0xF4EEDF, 0xFFAFAF, 0xAFD7FF, 0xD7FF87, 0xD7AFFF, 0xFFAF5F, 0x87D7D7, 0xFFFFAF, 0xBCBCBC,
    0xFFAFFF, 0x87AFFF,
];

pub(crate) fn shape(size: Size) -> Shape {
    Shape {
        size,
        pitches: &[Pitch(7, 3, 1), Pitch(5, 2, 1), Pitch(4, 2, 0), Pitch(4, 1, 0)],
        has_ring: true,
    }
}

/// Mahjong tiles in the order of Unicode, which terminals draw too small to read. The suits go by
/// the letters that players use: `m` for characters, `s` for bamboo and `p` for dots.
const MAHJONG: &str = "东 南 西 北 中 发 白 1m 2m 3m 4m 5m 6m 7m 8m 9m 1s 2s 3s 4s 5s 6s 7s 8s 9s \
    1p 2p 3p 4p 5p 6p 7p 8p 9p 花 花 花 花 季";

/// A tile of a set, with a label that is two columns wide.
pub(crate) fn piece(set: PictureSet, kind: Kind, has_emoji: bool) -> Piece {
    let tint = Some(hex(TINTS[kind.index() % TINTS.len()]));
    match set.face(kind) {
        Face::Emoji(tile) if has_emoji && set == PictureSet::Mahjong => {
            let label = MAHJONG.split(' ').nth(tile as usize - 0x1F000).unwrap_or_default();
            Piece::new(label, Palette::INK, tint)
        }
        Face::Emoji(emoji) if has_emoji => {
            let shown =
                STAND_INS.iter().find(|pair| pair[0] == emoji).map_or(emoji, |pair| pair[1]);
            Piece::new(shown, Palette::INK, Some(Palette::TILE))
        }
        _ => {
            let label = match kind.get() {
                number @ ..100 => format!("{number:02}"),
                number => format!("{}{}", char::from(b'A' + number / 10 - 10), number % 10),
            };
            Piece::new(label, Palette::INK, tint)
        }
    }
}

/// A tile with its mark, in signs that leave it four columns wide.
fn with_mark(piece: Piece, mark: Option<Mark>, is_selected: bool) -> Piece {
    match mark {
        Some(Mark::FaceDown) if !is_selected => {
            Piece::new("??", Palette::TILE, Some(hex(0x1B7F86)))
        }
        Some(Mark::Ice) => {
            Piece { label: format!("~{}~", piece.label), face: Some(hex(0x87D7FF)), ..piece }
        }
        Some(Mark::Hourglass) => {
            Piece { label: format!("{}+", piece.label), face: Some(hex(0xFFD75F)), ..piece }
        }
        Some(Mark::Firecracker(fuse)) => {
            let label = if fuse < 10 {
                format!("{}!{fuse}", piece.label)
            } else {
                format!("{}{}", piece.label, fuse.min(99))
            };
            Piece { label, face: Some(hex(0xFF8787)), ..piece }
        }
        _ => piece,
    }
}

/// What is shown on a board for a moment.
#[derive(Default)]
pub(crate) struct Flashes {
    removal: Option<(Removal, Millis)>,
    miss: Option<(Pair, Millis)>,
    /// It shows until the board changes.
    hint: Option<Path>,
}

/// A board with what the player has picked on it.
pub(crate) struct Scene<'a> {
    pub(crate) board: &'a Board,
    pub(crate) face: &'a dyn Fn(Kind) -> Piece,
    /// Whether only the tiles at the cursor and the selection can be made out. Emoji cannot be dimmed.
    pub(crate) is_dark: bool,
    pub(crate) selection: Option<Cell>,
    /// What partners have selected on a shared board.
    pub(crate) claimed: &'a [Cell],
    pub(crate) cursor: Option<Cell>,
}

impl Flashes {
    pub(crate) fn remove(&mut self, removal: Removal, now: Millis) {
        *self = Self { removal: Some((removal, now + PATH_TIME)), ..Self::default() };
    }

    pub(crate) fn miss(&mut self, pair: Pair, now: Millis) {
        self.miss = Some((pair, now + MISS_TIME));
    }

    pub(crate) fn hint(&mut self, path: Path) {
        *self = Self { hint: Some(path), ..Self::default() };
    }

    /// Where the tile that the player sees at `cell` really is. While a path shows, tiles are drawn
    /// where they were before the shift. Picking a tile ends that, so the shift shows at once.
    pub(crate) fn aim(&mut self, cell: Cell, board: &Board, now: Millis) -> Option<Cell> {
        let shifting =
            self.removal.take_if(|(removal, until)| now < *until && !removal.slides.is_empty());
        let Some((removal, _)) = shifting else { return Some(cell) };
        cell_after(&removal, cell).filter(|&cell| board.kind_at(cell).is_some())
    }

    pub(crate) fn paint(
        &self,
        scene: &Scene<'_>,
        layout: &Layout,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) {
        let removal = self
            .removal
            .as_ref()
            .filter(|(_, until)| shell.before(*until))
            .map(|(removal, _)| removal);
        let missed = self.miss.filter(|(_, until)| shell.before(*until)).map(|(pair, _)| pair);
        let palette = ui.palette;
        let path = removal
            .map(|removal| (removal.path, palette.danger))
            .or(self.hint.map(|path| (path, palette.key)));
        let paint_cell = |ui: &mut Ui<'_>, cell: Cell| {
            let now_at = removal.map_or(Some(cell), |removal| cell_after(removal, cell));
            let is_end = path.is_some_and(|(path, _)| path.ends().contains(&cell));
            let square = match removal {
                Some(removal) if is_end => Square::Tile(removal.kind),
                _ => now_at
                    .and_then(|cell| scene.board.squares().get(cell))
                    .copied()
                    .unwrap_or(Square::Empty),
            };
            let mut piece = match square {
                Square::Tile(_)
                    if scene.is_dark && ![scene.cursor, scene.selection].contains(&Some(cell)) =>
                {
                    Piece::new("░░", hex(0x454F5A), Some(hex(0x2A333D)))
                }
                Square::Tile(kind) => {
                    let mark = now_at.and_then(|cell| scene.board.mark_at(cell));
                    with_mark((scene.face)(kind), mark, now_at == scene.selection)
                }
                Square::Wall => Piece::new(
                    if ui.is_mono() { "██" } else { "▚▚" },
                    hex(0x66707A),
                    Some(hex(0x454F5A)),
                ),
                Square::Empty => Piece::new("", palette.key, None),
            };
            // Tiles with no gap between their rows are chequered.
            if layout.pitch.1 == 1
                && (cell.row + cell.col) % 2 == 1
                && piece.face == Some(Palette::TILE)
            {
                piece.face = Some(mix(Palette::TILE, Palette::INK, 12));
            }
            let is_selected = now_at.is_some() && now_at == scene.selection;
            piece = match path {
                Some((_, colour)) if is_end && !is_selected => piece.marked(colour, ["(", ")"]),
                _ if missed.is_some_and(|pair| pair.contains(&cell)) => {
                    piece.marked(palette.danger, ["×", "×"])
                }
                _ if is_selected => {
                    Piece { is_lit: true, ..piece.marked(hex(0x35B98F), ["<", ">"]) }
                }
                _ if scene.cursor == Some(cell) && square != Square::Empty => {
                    piece.marked(Palette::GOLD, ["[", "]"])
                }
                _ if scene.claimed.contains(&cell) => piece.marked(hex(0x6FB1FF), ["{", "}"]),
                _ => piece,
            };
            if scene.cursor == Some(cell) {
                piece.brackets = Some(["[", "]"]);
            }
            if square == Square::Empty && piece.brackets.is_none() {
                return;
            }
            layout.paint(ui, layout.area(cell), &piece);
        };
        let is_end = |cell: &Cell| path.is_some_and(|(path, _)| path.ends().contains(cell));
        layout.cells().filter(|cell| !is_end(cell)).for_each(|cell| paint_cell(ui, cell));
        if let Some((path, colour)) = path {
            paint_path(ui, layout, &path, colour);
        }
        layout.cells().filter(is_end).for_each(|cell| paint_cell(ui, cell));
    }
}

/// The cell that now holds what `cell` held before a removal, unless that is gone.
fn cell_after(removal: &Removal, cell: Cell) -> Option<Cell> {
    let was_filled = removal.slides.iter().any(|slide| slide.to == cell);
    removal.follow(cell).filter(|&now_at| now_at != cell || !was_filled)
}

/// Draws a path in box characters from the middle of one tile to the middle of the other.
pub(crate) fn paint_path(
    ui: &mut Ui<'_>,
    layout: &Layout,
    path: &Path,
    colour: ratatui::style::Color,
) {
    let panel = layout.panel;
    let middle = |point: &Point| {
        let area = layout.place(point.row.into(), point.col.into());
        (
            (area.x + area.w / 2).min(panel.right() - 1).max(panel.x),
            (area.y + (area.h - 1) / 2).min(panel.bottom() - 1).max(panel.y),
        )
    };
    let mut trail: Vec<Spot> = Vec::new();
    for goal in path.points().iter().map(middle) {
        let mut at = trail.pop().unwrap_or(goal);
        while at != goal {
            trail.push(at);
            at = (at.0 + (goal.0 - at.0).signum(), at.1 + (goal.1 - at.1).signum());
        }
        trail.push(goal);
    }
    for &[before, at, after] in trail.array_windows() {
        // Which side its two neighbours are on, taken together.
        let glyph =
            match ((before.0 + after.0).cmp(&(2 * at.0)), (before.1 + after.1).cmp(&(2 * at.1))) {
                (Greater, Greater) => "┏",
                (Less, Greater) => "┓",
                (Greater, Less) => "┗",
                (Less, Less) => "┛",
                (Equal, Equal) if before.0 == at.0 => "┃",
                _ => "━",
            };
        ui.text(at, glyph, bold(colour));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sanpan_link::Shift;

    use super::*;

    #[test]
    fn every_kind_has_a_label_of_its_own_that_is_two_columns_wide() {
        for (theme, has_emoji) in
            PictureSet::ALL.iter().flat_map(|&theme| [(theme, true), (theme, false)])
        {
            let labels: HashSet<_> =
                Kind::up_to(u8::MAX).map(|kind| piece(theme, kind, has_emoji).label).collect();
            assert_eq!(labels.len(), 255);
            assert!(labels.iter().all(|label| crate::ui::width(label) == 2), "{theme:?}");
        }
    }

    #[test]
    fn a_click_while_a_path_shows_picks_the_tile_that_is_seen() {
        let mut board: Board = "2 .\n1 1\n2 #".parse().unwrap();
        let removal = board.remove([Cell::new(1, 0), Cell::new(1, 1)], Shift::Down).unwrap();
        let aim = |row, now| {
            let mut flashes = Flashes::default();
            flashes.remove(removal.clone(), Millis::ZERO);
            flashes.aim(Cell::new(row, 0), &board, Millis(now)).map(|cell| cell.row)
        };
        assert_eq!(
            [aim(0, 100), aim(1, 100), aim(2, 100), aim(1, 300)],
            [Some(1), None, Some(2), Some(1)]
        );
    }
}
