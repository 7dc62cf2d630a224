//! The steps that only the room can make, since they need the secret.

use sanpan_grid::Millis;

use super::Tally;
use super::play::Effect;
use super::{BURST, Board, Key, PACE, Play, Race, Secret};
use crate::{Intent, MemberId, Refusal};

impl Tally {
    /// The tally after a move in Minesweeper. A chord that sets off several mines is one mistake.
    fn after(self, effect: &Effect) -> Self {
        let Effect::Revealed { cells, mines } = effect else { return self };
        let mistakes = self.mistakes.saturating_add((!mines.is_empty()).into());
        Self { progress: self.progress.saturating_add(cells.len() as u32), mistakes, ..self }
    }
}

impl Race {
    /// The seat of `member`, if they may move at `now`.
    pub(super) fn mover(&self, member: MemberId, now: Millis) -> Result<usize, Refusal> {
        let seat = self.seat_of(member)?;
        let racer = &self.players[seat];
        let time = self.elapsed(now);
        if self.summary.is_some() || !self.is_racing(racer) {
            Err(Refusal::NotPlaying)
        } else if now < self.starts_at || !self.is_dealt {
            Err(Refusal::NotStarted)
        } else if racer.frozen_until.is_some_and(|until| time < until) {
            Err(Refusal::Frozen)
        } else if racer.paced_until > time + Millis(PACE.0 * (BURST - 1)) {
            Err(Refusal::TooFast)
        } else {
            Ok(seat)
        }
    }

    fn key(&self) -> Option<Key> {
        if let Some(Secret::Stream(key) | Secret::Given { key, .. }) = self.secret {
            Some(key)
        } else {
            None
        }
    }

    fn counts_points(&self) -> bool {
        self.rules.time_limit().is_some()
    }

    /// The step that `intent` makes. A client has no secret, so there this works only for a flag or
    /// a slide.
    pub(super) fn judge_move(&self, seat: usize, intent: &Intent) -> Result<Play, Refusal> {
        let racer = &self.players[seat];
        let (tally, effect) = match (self.board(seat), intent) {
            (Some(Board::Merge(board)), &Intent::Slide(direction)) => board
                .judge(direction, self.key(), racer.tally, self.counts_points())
                .ok_or(Refusal::NoChange)?,
            (Some(Board::Mines(board)), _) => {
                let effect = match &self.secret {
                    Some(Secret::Mines { field, .. }) => board.judge(intent, field)?,
                    _ => board.flag(intent).ok_or(Refusal::NotPlaying)??,
                };
                (racer.tally.after(&effect), effect)
            }
            _ => return Err(Refusal::NotPlaying),
        };
        Ok(Play::Moved { player: racer.member, tally, effect: Some(effect) })
    }

    pub(super) fn opening(&self) -> Option<Play> {
        let (tally, effect) = match (self.board(0)?, self.secret.as_ref()?) {
            (Board::Mines(board), Secret::Mines { field, first }) => {
                let effect = board.reveal(vec![board.0.get(*first).and(Some(*first))?], field);
                (Tally::default().after(&effect), effect)
            }
            (Board::Merge(board), secret) => {
                let given =
                    if let Secret::Given { board, .. } = secret { Some(board) } else { None };
                board.deal(self.key()?, given, Tally::default(), self.counts_points())?
            }
            _ => return None,
        };
        Some(Play::Began { tally, effect })
    }

    pub(super) fn restart(&self, seat: usize) -> Option<Play> {
        let Board::Merge(board) = self.board(seat)? else { return None };
        let racer = &self.players[seat];
        let (tally, effect) = board.deal(self.key()?, None, racer.tally, self.counts_points())?;
        Some(Play::Restarted { player: racer.member, tally, effect: Some(effect) })
    }
}
