//! A client shows its flags and slides at once and in full. For a reveal it shows only that the
//! cell is pressed, since only the room knows the mines.

use sanpan_grid::Millis;

use super::{Board, Race};
use crate::round::{Prediction, Rules, Step};
use crate::{Cue, Intent, MemberId, Refusal, Signal};

impl Prediction for Race {
    fn check(&self, by: MemberId, _: &Intent, at: Millis) -> Result<(), Refusal> {
        self.mover(by, at).map(drop)
    }

    fn predict(&mut self, by: MemberId, intent: &Intent, at: Millis) -> Result<Vec<Cue>, Refusal> {
        let seat = self.seat_of(by)?;
        let mut cues = Vec::new();
        match (self.board_mut(seat), intent) {
            (Some(Board::Mines(board)), Intent::Reveal(_) | Intent::Chord(_)) => {
                board.press(intent)?;
            }
            // The slide is still sent, and shows when the room has answered.
            (Some(Board::Merge(board)), Intent::Slide(_)) if !board.has_numbers() => {
                board.is_past_known_numbers = true;
            }
            _ => self.apply(&Step::Race(self.judge_move(seat, intent)?), at, &mut cues)?,
        }
        Ok(cues)
    }

    fn undo_cue(&self, intent: &Intent) -> Option<Cue> {
        let is_unknown =
            |board: &Board| matches!(board, Board::Merge(board) if board.is_past_known_numbers);
        let is_shown = matches!(intent, Intent::Flag(..) | Intent::Slide(_));
        (is_shown && !self.boards.iter().flatten().any(is_unknown)).then_some(Cue::TakenBack)
    }

    /// The cell was opened meanwhile, by a spreading zero or by a partner, or else the player hit a
    /// mine or the race ended.
    fn came_too_late(&self, reason: Refusal) -> bool {
        matches!(reason, Refusal::NoChange | Refusal::Frozen | Refusal::NotPlaying)
    }

    fn moves_of(&self, member: MemberId) -> u32 {
        self.seat_of(member).map_or(0, |seat| self.players[seat].moves)
    }

    fn revise_selection(&self, _: MemberId, _: Signal, _: Millis) -> Option<Signal> {
        None
    }
}
