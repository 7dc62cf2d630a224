//! Minesweeper on the screen.

use sanpan_client::{MinesNews, MinesTable, Table};
use sanpan_grid::{Cell, Size};
use sanpan_mines::{Button, Chance, Click, Hint, Look, Mouse, Reason};
use sanpan_play::{Language, mines, t};

use crate::board::{Gesture, Piece, Pitch, Shape};
use crate::shell::Shell;
use crate::solo::{BoardArea, View};
use crate::ui::{Key, MouseButton, Palette, Ui, hex, mix};

const FLAG_KEY: Key = Key::Char('f');
/// The two colours of covered cells. Both stay green when reduced to the 256 standard colours.
const COVERS: [u32; 2] = [0x5FAF87, 0x76C497];
const SAFE: u32 = 0xB8F5D0;
const RISKY: u32 = 0xFF8770;

#[derive(Default)]
pub(crate) struct MinesView(MinesBoard);

/// What a minefield has in solo play and in a race alike.
pub(crate) struct MinesBoard(Mouse);

impl Default for MinesBoard {
    fn default() -> Self {
        Self(Mouse::without_combinations())
    }
}

impl MinesBoard {
    pub(crate) fn shape(size: Size) -> Shape {
        let pitches = &[Pitch(6, 3, 1), Pitch(4, 2, 1), Pitch(3, 1, 0), Pitch(2, 1, 0)];
        Shape { size, pitches, has_ring: false }
    }

    /// What the input asks of which cell. `by_mode` applies flag mode, to mouse clicks only.
    pub(crate) fn input(
        &mut self,
        board: &mut BoardArea<'_>,
        ui: &mut Ui<'_>,
        by_mode: impl Fn(Click, Cell) -> Click,
    ) -> Option<(Click, Cell)> {
        let button = |button| match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
        };
        match board.viewport.gesture(ui, board.layout) {
            Some(Gesture::Press(cell, pressed)) => self.0.press(button(pressed), cell),
            Some(Gesture::Release(cell, lifted)) => self
                .0
                .release(button(lifted), cell)
                .map(|(click, cell)| (by_mode(click, cell), cell)),
            Some(Gesture::Choose(cell)) => Some((Click::Open, cell)),
            None => ui.take_key(FLAG_KEY).then_some((Click::Mark, board.viewport.cursor)),
        }
    }
}

/// A cell as it is without hints or odds. `is_odd` chequers cells that have no gaps.
pub(crate) fn piece(look: Look, is_odd: bool, ui: &Ui<'_>) -> Piece {
    let cover = Some(hex(COVERS[usize::from(is_odd)]));
    let palette = ui.palette;
    let (flag, mine) = if ui.abilities.emoji { ("⚑", "✱") } else { ("F", "*") };
    match look {
        Look::Covered => Piece::new(if ui.is_mono() { "■" } else { "" }, Palette::INK, cover),
        Look::Flag => Piece::new(flag, hex(0xC92A12), Some(Palette::TILE)),
        Look::Question => Piece::new("?", Palette::INK, cover),
        Look::Number(0) => Piece::new("·", mix(palette.board, palette.quiet, 40), None),
        Look::Number(number) => {
            Piece::new(number.to_string(), hex(palette.numbers[usize::from(number - 1) % 8]), None)
        }
        Look::Mine => Piece::new(mine, Palette::INK, Some(hex(0x9AA5AF))),
        Look::Exploded => {
            Piece { is_lit: true, ..Piece::new(mine, Palette::WHITE, Some(hex(0xD9432B))) }
        }
        Look::WrongFlag => Piece::new("×", Palette::INK, Some(hex(RISKY))),
    }
}

fn with_odds(chance: Chance, columns: i32) -> Piece {
    let (label, percent) = match chance {
        Chance::Safe => ("√".to_owned(), 0),
        Chance::Mine => ("*".to_owned(), 100),
        Chance::Risk(risk) => {
            let percent = mines::percent(risk);
            (if columns > 2 { format!("{percent}%") } else { format!("{percent:02}") }, percent)
        }
    };
    Piece::new(label, Palette::INK, Some(mix(hex(SAFE), hex(RISKY), percent.into())))
}

/// Marks a cell for its part in a hint's argument, or after a loss as one that was known safe.
/// The cell that a board must start from is marked in place of any hint.
fn with_hint(piece: Piece, cell: Cell, table: &MinesTable) -> Piece {
    let sign = |label: &str, face| Piece::new(label, Palette::INK, Some(hex(face)));
    if let Some(start) = table.start_cell() {
        return if cell == start { sign("√", SAFE) } else { piece };
    }
    let is_over = table.game().outcome().is_some();
    let is_marked = table.hinted_cell() == Some(cell);
    match table.hint() {
        Some(Hint::Safe(lesson)) if is_over && lesson.all_safe.binary_search(&cell).is_ok() => {
            sign("√", SAFE)
        }
        Some(Hint::Safe(lesson)) if !is_over => match &lesson.reason {
            _ if is_marked => sign(if lesson.wrong_flag { "×" } else { "√" }, SAFE),
            _ if lesson.numbers.contains(&cell) => piece.marked(hex(0xAFD7FF), ["(", ")"]),
            Reason::Pair { shared, .. } if shared.contains(&cell) => sign("◊", 0xFFAC33),
            _ if lesson.mines.contains(&cell) && table.game().look(cell) != Look::Flag => {
                sign("*", RISKY)
            }
            _ => piece,
        },
        _ if is_marked => sign("!", 0xFFAC33),
        _ => piece,
    }
}

impl View for MinesView {
    type Table = MinesTable;

    fn shape(table: &MinesTable) -> Shape {
        MinesBoard::shape(table.game().size())
    }

    fn first_cursor(table: &MinesTable) -> Option<Cell> {
        table.start_cell()
    }

    fn cursor_keys(language: Language) -> Vec<(Key, String)> {
        vec![
            (Key::Enter, t!(language, "terminal-reveal")),
            (FLAG_KEY, t!(language, "terminal-flag")),
        ]
    }

    fn input(
        &mut self,
        table: &mut MinesTable,
        mut board: BoardArea<'_>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) {
        let by_mode =
            |click: Click, cell| click.in_mode(table.is_in_flag_mode(), table.game().look(cell));
        let click = self.0.input(&mut board, ui, by_mode);
        if let Some((click, cell)) = click {
            table.click(click, cell, &shell.settings().mines, shell.now);
        }
    }

    fn hear(&mut self, table: &MinesTable, news: MinesNews, shell: &mut Shell) -> Option<Cell> {
        if news == MinesNews::TooTangled {
            shell.say(t!(shell.language(), "mines-too-tangled"));
        }
        table.hinted_cell().filter(|_| news == MinesNews::Hinted && table.session().is_live())
    }

    fn paint(&self, table: &MinesTable, board: BoardArea<'_>, ui: &mut Ui<'_>, _: &mut Shell) {
        let layout = board.layout;
        let cursor = table.session().is_live().then_some(board.viewport.cursor);
        for cell in layout.cells() {
            let look = table.game().look(cell);
            let plain = match table.odds().and_then(|odds| odds.get(cell)) {
                Some(chance) if look != Look::Flag => with_odds(chance, layout.area(cell).w),
                _ => piece(look, layout.is_chequered(cell), ui),
            };
            let mut shown = with_hint(plain, cell, table);
            if cursor == Some(cell) {
                shown = shown.marked(Palette::GOLD, ["[", "]"]);
            }
            layout.paint(ui, layout.area(cell), &shown);
        }
    }
}
