//! Mouse buttons as experts use them. Cells open on release and are marked on press. Left, middle
//! or both buttons chord, and the right button may still be down from placing a flag.

use egui::PointerButton::{self, Middle, Primary, Secondary};
use sanpan_grid::Cell;

/// What a press or a release asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Click {
    Open,
    Chord,
    Mark,
}

#[derive(Default)]
pub(super) struct Clicks {
    held: Vec<PointerButton>,
    /// What letting go will do, if the pointer is still on the cell.
    armed: Option<(Click, Cell)>,
}

impl Clicks {
    pub(super) fn armed(&self) -> Option<(Click, Cell)> {
        self.armed
    }

    pub(super) fn press(
        &mut self,
        button: PointerButton,
        cell: Option<Cell>,
    ) -> Option<(Click, Cell)> {
        self.held.push(button);
        let click = match button {
            _ if self.held.contains(&Primary) && self.held.contains(&Secondary) => Click::Chord,
            Primary => Click::Open,
            Middle => Click::Chord,
            Secondary => return cell.map(|cell| (Click::Mark, cell)),
            _ => return None,
        };
        self.armed = cell.map(|cell| (click, cell));
        None
    }

    pub(super) fn release(
        &mut self,
        button: PointerButton,
        cell: Option<Cell>,
    ) -> Option<(Click, Cell)> {
        self.held.retain(|held| *held != button);
        self.armed.take().filter(|(_, pressed)| Some(*pressed) == cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays steps such as `L0`: a capital presses, a small letter releases, the digit is a column.
    fn play(steps: &str) -> Vec<(Click, u16)> {
        let mut clicks = Clicks::default();
        let step = |step: &str| {
            let (letter, cell) =
                (step.as_bytes()[0], step[1..].parse().ok().map(|col| Cell::new(0, col)));
            let button = [Primary, Middle, Secondary]
                ["lmr".find(letter.to_ascii_lowercase() as char).unwrap()];
            if letter.is_ascii_uppercase() {
                clicks.press(button, cell)
            } else {
                clicks.release(button, cell)
            }
        };
        steps.split(' ').filter_map(step).map(|(click, cell)| (click, cell.col)).collect()
    }

    #[test]
    fn a_cell_opens_on_release_unless_the_pointer_slid_off() {
        assert_eq!(play("L0"), []);
        assert_eq!(play("L0 l0"), [(Click::Open, 0)]);
        assert_eq!(play("L0 l1 L0 l-"), []);
    }

    #[test]
    fn both_buttons_chord_once_in_either_release_order() {
        for steps in ["L2 R2 l2 r2", "L2 R2 r2 l2", "M2 m2"] {
            assert_eq!(play(steps), [(Click::Chord, 2)], "{steps}");
        }
    }

    #[test]
    fn a_flag_and_a_chord_take_one_and_a_half_clicks() {
        assert_eq!(play("R0 L1 l1 r1"), [(Click::Mark, 0), (Click::Chord, 1)]);
    }
}
