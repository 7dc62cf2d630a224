//! What a front end asks of its [`Client`] in a race.

use sanpan_grid::{Cell, Direction, Millis};
use sanpan_mines::Click;

use super::Board;
use super::mines::CellState;

use crate::{Client, Cue, Intent, Refusal, Signal};

/// A cursor is sent no more often than this, so that most of the messages that a server allows are
/// left for moves.
const CURSOR_GAP: Millis = Millis(120);

impl Client {
    /// Slides one's own board of 2048.
    pub fn slide(&mut self, direction: Direction) {
        if self.race_move(Intent::Slide(direction)) == Err(Refusal::NoChange) {
            self.cues.push(Cue::Blocked(direction));
        }
    }

    /// Clicks a cell of one's own Minesweeper board. A click that means nothing there does nothing.
    pub fn click(&mut self, click: Click, cell: Cell) {
        let intent = match (click, self.own_cell(cell)) {
            (Click::Open, Some(CellState::Covered)) => Intent::Reveal(cell),
            (Click::Open | Click::Chord, Some(CellState::Number(_))) => Intent::Chord(cell),
            (Click::Mark, Some(state)) => Intent::Flag(cell, state != CellState::Flag),
            _ => return,
        };
        self.race_move(intent).ok();
    }

    /// Shows partners which cell one points at. Call it on each frame, as it holds back quick changes.
    pub fn point_at(&mut self, cell: Option<Cell>) {
        let cursor = Signal::Cursor(cell);
        let Some(room) = &mut self.room else { return };
        if room.selections.get(&room.you) != Some(&cursor) && self.now >= room.points_again_at {
            room.points_again_at = self.now + CURSOR_GAP;
            self.set_selection(cursor);
        }
    }

    fn own_cell(&self, cell: Cell) -> Option<CellState> {
        let room = self.room.as_ref()?;
        let race = room.round()?.race()?;
        let Board::Mines(board) = race.board(race.seat_of(room.you).ok()?)? else { return None };
        board.0.get(cell).copied()
    }

    /// Proposes a move. The screen already shows why most moves are refused, so a refusal is cued
    /// only when the player is too fast or offline.
    fn race_move(&mut self, intent: Intent) -> Result<(), Refusal> {
        let result = self.propose(intent);
        if let Err(reason @ (Refusal::TooFast | Refusal::Offline)) = result {
            self.cues.push(Cue::Refused(reason));
        }
        result
    }
}
