//! Mouse buttons as experts use them, for every front end and for recorded games.

use sanpan_grid::Cell;

use crate::Look;

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Opens a cell when it comes up.
    Left,
    /// Chords when it comes up.
    Middle,
    /// Marks a cell when it goes down.
    Right,
}

/// What the player asks of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// Reveals it if it is covered, and chords it if it is a number.
    Open,
    /// Chords it, and never reveals it.
    Chord,
    /// Changes its mark. On a number it does nothing, as it may be the first half of a chord.
    Mark,
}

impl Click {
    /// What this click does on a cell with this `look`. In flag mode, opening a covered cell marks
    /// it.
    #[must_use]
    pub fn in_mode(self, flag_mode: bool, look: Look) -> Self {
        let is_number = matches!(look, Look::Number(_));
        if self == Self::Open && flag_mode && !is_number { Self::Mark } else { self }
    }
}

/// Turns presses and releases into clicks. Each is given the cell under the pointer, if any.
///
/// The left and right buttons together chord, and the right one may still be down from placing a
/// flag. So a flag and a chord take one and a half clicks:
///
/// ```
/// use sanpan_grid::Cell;
/// use sanpan_mines::{Button, Click, Mouse};
///
/// let (mine, number) = (Cell::new(0, 0), Cell::new(0, 1));
/// let mut mouse = Mouse::default();
/// assert_eq!(mouse.press(Button::Right, Some(mine)), Some((Click::Mark, mine)));
/// assert_eq!(mouse.press(Button::Left, Some(number)), None);
/// assert_eq!(mouse.release(Button::Left, Some(number)), Some((Click::Chord, number)));
/// assert_eq!(mouse.release(Button::Right, Some(number)), None);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mouse {
    ignores_combinations: bool,
    held: Vec<Button>,
    /// What letting go will do to the cell that is under the pointer by then.
    armed: Option<Click>,
}

impl Mouse {
    /// A mouse whose buttons each act alone. A terminal may never report that the right button came
    /// up, and every later left click would then be taken for a chord.
    pub fn without_combinations() -> Self {
        Self { ignores_combinations: true, ..Self::default() }
    }

    /// A button goes down.
    pub fn press(&mut self, button: Button, cell: Option<Cell>) -> Option<(Click, Cell)> {
        // A release can be lost, so the button may seem to be down already.
        if !self.ignores_combinations && !self.held.contains(&button) {
            self.held.push(button);
        }
        let is_both = self.held.contains(&Button::Left) && self.held.contains(&Button::Right);
        let click = match button {
            _ if is_both => Click::Chord,
            Button::Left => Click::Open,
            Button::Middle => Click::Chord,
            Button::Right => return cell.map(|cell| (Click::Mark, cell)),
        };
        self.armed = cell.and(Some(click));
        None
    }

    /// A button comes up. The click acts on the cell that is under the pointer now, and off the
    /// board it does nothing.
    pub fn release(&mut self, button: Button, cell: Option<Cell>) -> Option<(Click, Cell)> {
        if self.ignores_combinations && button == Button::Right {
            return None;
        }
        let click = self.pending(cell);
        self.held.retain(|held| *held != button);
        self.armed = None;
        click
    }

    /// What letting go over `cell` would do, for showing cells as pressed.
    pub fn pending(&self, cell: Option<Cell>) -> Option<(Click, Cell)> {
        self.armed.zip(cell)
    }
}
