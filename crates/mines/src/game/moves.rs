//! What a player can do, what comes of it, and what a cell looks like.

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};

use crate::Field;

/// A player's note on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// No note.
    None,
    /// A flag, which protects its cell and counts in a chord.
    Flag,
    /// A question mark, which does neither.
    Question,
}

/// One action of the player, with its random outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The first reveal, which lays the mines.
    Begin {
        /// The mines, as dealt for `first`.
        field: Field,
        /// The cell clicked.
        first: Cell,
    },
    /// Reveals a covered cell.
    Reveal(Cell),
    /// Reveals the other neighbours of a number that has as many flags around it.
    Chord(Cell),
    /// Changes the mark on a covered cell.
    Mark(Cell, Mark),
    /// A click on the board that did nothing. It counts against efficiency.
    Waste,
    /// The player saw a hint or the odds.
    Aid,
}

/// Something a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Safe cells were revealed, in breadth-first order from those clicked.
    Revealed(Vec<Cell>),
    /// A cell's mark changed.
    Marked(Cell, Mark),
    /// These mines were revealed, and the game is lost. A chord can set off several.
    Exploded(Vec<Cell>),
    /// The last safe cell was revealed.
    Won,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The cell is off the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// Nothing can be revealed before [`Move::Begin`].
    #[error("the mines are not laid yet")]
    NotBegun,
    /// [`Move::Begin`] came a second time.
    #[error("the mines are laid already")]
    AlreadyBegun,
    /// The field has another size or number of mines than the setup, or a mine in the start.
    #[error("the mines do not fit this game and first cell")]
    WrongField,
    /// A flag protects the cell.
    #[error("the cell is flagged")]
    Flagged,
    /// The cell is revealed already.
    #[error("the cell is revealed already")]
    Revealed,
    /// A chord needs a revealed number.
    #[error("the cell is covered")]
    Covered,
    /// A chord needs as many flags around the number as it says.
    #[error("the flags around the number do not match it")]
    FlagsDiffer,
    /// The mark is there already, or the chord has nothing to reveal.
    #[error("the move would change nothing")]
    NoChange,
}

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// Covered and unmarked.
    Covered,
    /// Flagged. After a win every mine is.
    Flag,
    /// Marked with a question.
    Question,
    /// Revealed, with this many mines around it.
    Number(u8),
    /// After a loss, a mine that was not flagged.
    Mine,
    /// After a loss, a mine that was revealed.
    Exploded,
    /// After a loss, a flag on a safe cell.
    WrongFlag,
}

/// The clicks of a game, by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    /// Clicks that revealed a covered cell.
    pub reveals: u32,
    /// Chords that revealed something.
    pub chords: u32,
    /// Changes of mark.
    pub marks: u32,
    /// Clicks that did nothing.
    pub wasted: u32,
}

impl Clicks {
    /// All of them. Efficiency is the 3BV solved over this.
    pub fn total(self) -> u32 {
        [self.chords, self.marks, self.wasted].into_iter().fold(self.reveals, u32::saturating_add)
    }

    pub(super) fn count(&mut self, made: &Move) {
        let kind = match made {
            Move::Begin { .. } | Move::Reveal(_) => &mut self.reveals,
            Move::Chord(_) => &mut self.chords,
            Move::Mark(..) => &mut self.marks,
            Move::Waste => &mut self.wasted,
            Move::Aid => return,
        };
        *kind = kind.saturating_add(1);
    }
}
