//! Minesweeper on the screen.

use sanpan_client::{MinesAction, MinesNews, MinesTable, Table};
use sanpan_grid::{Cell, Millis};
use sanpan_mines::{Chance, Hint, Look, Reason, Setup};
use sanpan_play::mines::{self, Mode, Settings};
use sanpan_play::t;

use crate::board::{Gesture, Piece, Pitch, Shape};
use crate::shell::Shell;
use crate::solo::{self, Command, Place, Tool, View};
use crate::ui::{Key, MouseButton, Palette, Ui, hex, mix};

/// Both stay green among the 256 standard colours.
const COVERS: [u32; 2] = [0x5FAF87, 0x76C497];
const SAFE: u32 = 0xB8F5D0;
const RISKY: u32 = 0xFF8770;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// At the cursor.
    Reveal,
    Flag,
    Hint,
    Odds,
    FlagMode,
    /// Starts again with fewer mines.
    Accept(Setup),
}

#[derive(Default)]
pub(crate) struct MinesView {
    /// Whether a left click flags, for terminals that keep the right button for themselves.
    flag_mode: bool,
    /// The cell that opens if the button comes up on it.
    armed: Option<Cell>,
}

/// Marks a cell, and says whether it takes a mark.
fn mark(table: &mut MinesTable, cell: Cell, shell: &Shell) -> bool {
    let action = MinesAction::marking(table.game().look(cell), &shell.settings().mines);
    action.map(|action| table.act(action, cell, shell.now)).is_some()
}

/// A cell as it is without hints or odds. `is_odd` chequers cells that have no gaps.
pub(crate) fn piece(look: Look, is_odd: bool, ui: &Ui<'_>) -> Piece {
    let (cover, palette) = (Some(hex(COVERS[usize::from(is_odd)])), ui.palette);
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
        Chance::Risk(risk) if columns > 2 => {
            (format!("{}%", mines::percent(risk)), mines::percent(risk))
        }
        Chance::Risk(risk) => (format!("{:02}", mines::percent(risk)), mines::percent(risk)),
    };
    Piece::new(label, Palette::INK, Some(mix(hex(SAFE), hex(RISKY), percent.into())))
}

/// Marks a cell for its part in a hint's argument, or after a loss as one that was known safe.
/// The cell that a board must start from is marked in place of any hint.
fn with_hint(piece: Piece, cell: Cell, table: &MinesTable) -> Piece {
    let sign = |label: &str, face| Piece::new(label, Palette::INK, Some(hex(face)));
    let (is_over, is_marked) =
        (table.game().outcome().is_some(), table.hinted_cell() == Some(cell));
    match table.hint() {
        _ if table.start_cell().is_some() => {
            if table.start_cell() == Some(cell) {
                sign("√", SAFE)
            } else {
                piece
            }
        }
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
    type Action = Action;

    fn standard_mode() -> Mode {
        Mode::Free(Settings::default().setup)
    }

    fn shape(table: &MinesTable) -> Shape {
        let pitches = &[Pitch(6, 3, 1), Pitch(4, 2, 1), Pitch(3, 1, 0), Pitch(2, 1, 0)];
        Shape { size: table.game().size(), pitches, has_ring: false }
    }

    fn first_cursor(table: &MinesTable) -> Option<Cell> {
        table.start_cell()
    }

    fn input(
        &mut self,
        table: &mut MinesTable,
        board: Place<'_>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) {
        match board.viewport.gesture(ui, board.layout) {
            Some(Gesture::Press(Some(cell), MouseButton::Right)) => _ = mark(table, cell, shell),
            Some(Gesture::Press(cell, _)) => self.armed = cell,
            Some(Gesture::Release(cell, button)) if button != MouseButton::Right => {
                match self.armed.take().filter(|armed| Some(*armed) == cell) {
                    Some(cell) if button == MouseButton::Left => {
                        let is_marked = self.flag_mode && mark(table, cell, shell);
                        if !is_marked {
                            table.act(MinesAction::Open, cell, shell.now);
                        }
                    }
                    Some(cell) => table.act(MinesAction::Chord, cell, shell.now),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, table: &mut MinesTable, action: Action, cursor: Cell, shell: &mut Shell) {
        match action {
            Action::Reveal => table.act(MinesAction::Open, cursor, shell.now),
            Action::Flag => _ = mark(table, cursor, shell),
            Action::Hint => table.toggle_hint(),
            Action::Odds => table.toggle_odds(),
            Action::FlagMode => self.flag_mode ^= true,
            Action::Accept(setup) => {
                shell.profile.change_settings(|settings| settings.mines.setup = setup);
                solo::start::<Self>(shell, Mode::Free(setup));
            }
        }
    }

    fn hear(&mut self, table: &MinesTable, news: MinesNews, shell: &mut Shell) -> Option<Cell> {
        if news == MinesNews::TooTangled {
            shell.say(t!(shell.language(), "mines-too-tangled"));
        }
        table.hinted_cell().filter(|_| news == MinesNews::Hinted && table.session().is_live())
    }

    fn paint(&self, table: &MinesTable, board: Place<'_>, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (layout, cursor) =
            (board.layout, table.session().is_live().then_some(board.viewport.cursor));
        for cell in layout.cells() {
            let look = table.game().look(cell);
            let plain = match table.odds().and_then(|odds| odds.get(cell)) {
                Some(chance) if look != Look::Flag => with_odds(chance, layout.area(cell).w),
                _ => piece(look, layout.pitch.2 == 0 && (cell.row + cell.col) % 2 == 1, ui),
            };
            let mut shown = with_hint(plain, cell, table);
            if cursor == Some(cell) {
                shown = shown.marked(Palette::GOLD, ["[", "]"]);
            }
            layout.paint(ui, layout.area(cell), &shown);
        }
        if table.session().clock_runs() {
            shell.wake_in(Millis(100 - table.session().elapsed(shell.now).0 % 100));
        }
    }

    fn dock(&self, table: &MinesTable, shell: &Shell) -> Vec<Tool<Action>> {
        let (language, own) =
            (shell.language(), |action, label| Tool::new(Command::Own(action), label));
        if let Some(setup) = table.offer() {
            return vec![
                own(
                    Action::Accept(setup),
                    t!(language, "mines-accept-fewer", count = setup.mines()),
                )
                .letter('1'),
            ];
        }
        vec![
            // The cursor follows the mouse, and would be wherever that left the board.
            own(Action::Reveal, t!(language, "terminal-reveal")).key(Key::Enter).by_key_only(),
            own(Action::Flag, t!(language, "terminal-flag")).letter('f').by_key_only(),
            own(Action::FlagMode, t!(language, "mines-flag-mode")).letter('m').on(self.flag_mode),
            own(Action::Hint, t!(language, "hint")).key(Key::SPACE),
            own(Action::Odds, t!(language, "terminal-odds")).letter('o').on(table.shows_odds()),
        ]
    }

    fn banner(table: &MinesTable, shell: &Shell) -> Option<String> {
        let language = shell.language();
        match table.hint() {
            _ if table.offer().is_some() => Some(t!(language, "mines-too-dense")),
            _ if table.laying_at().is_some() => Some(t!(language, "mines-laying")),
            _ if table.start_cell().is_some() => Some(t!(language, "share-start-banner")),
            hint => Some(mines::hint_text(
                hint.filter(|_| table.session().is_live())?,
                table.game(),
                language,
            )),
        }
    }
}
