//! What each member may know of a race. The two ways to learn of it must agree: a snapshot after
//! `hide_from` equals the state that the same member gets by applying each step after `redact`.

use super::play::Visibility;
use super::{Board, Play, Race};
use crate::round::{Secrets, Step};
use crate::{MemberId, Mode, Signal};

impl Race {
    /// How much `viewer` sees of the board of `owner`.
    fn visibility(&self, viewer: MemberId, owner: MemberId) -> Visibility {
        match self.seat_of(viewer) {
            Err(_) => Visibility::Outline,
            Ok(_) if viewer == owner || self.mode == Mode::Coop => Visibility::Whole,
            Ok(_) => Visibility::Nothing,
        }
    }
}

impl Secrets for Race {
    fn redact(&self, step: &Step, recipient: MemberId) -> Option<Step> {
        let Step::Race(play) = step else { return None };
        let hidden =
            |owner| Some(self.visibility(recipient, owner)).filter(|&it| it != Visibility::Whole);
        Some(Step::Race(match *play {
            Play::Began { tally, ref effect } => {
                Play::Began { tally, effect: effect.seen_with(hidden(recipient)?)? }
            }
            Play::Moved { player, tally, ref effect } => {
                Play::Moved { player, tally, effect: effect.as_ref()?.seen_with(hidden(player)?) }
            }
            Play::Restarted { player, tally, ref effect } => {
                let effect = effect.as_ref()?.seen_with(hidden(player)?);
                Play::Restarted { player, tally, effect }
            }
            Play::Delayed { .. } | Play::TimeUp | Play::Ended { .. } => return None,
        }))
    }

    fn hide_from(&mut self, recipient: MemberId) {
        self.secret = None;
        for seat in 0..self.boards.len() {
            let visibility = self.visibility(recipient, self.players[seat].member);
            self.boards[seat] = match (visibility, self.boards[seat].take()) {
                (Visibility::Whole, board) => board,
                (Visibility::Outline, Some(Board::Mines(board))) => {
                    Some(Board::Mines(board.outline()))
                }
                (Visibility::Outline, Some(Board::Merge(board))) => {
                    Some(Board::Merge(board.outline()))
                }
                _ => None,
            };
        }
    }

    /// Partners see each other's cursors.
    fn shows(&self, signal: Signal, from: MemberId, recipient: MemberId) -> bool {
        matches!(signal, Signal::Cursor(_))
            && self.mode == Mode::Coop
            && self.summary.is_none()
            && self.seat_of(from).and(self.seat_of(recipient)).is_ok()
    }
}
