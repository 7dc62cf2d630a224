//! A client shows its own links at once. For an item it shows only that the item is spent, since
//! the room draws the outcome.

use sanpan_grid::Millis;

use super::Match;
use crate::round::Prediction;
use crate::{Cue, Intent, MemberId, Refusal, Signal};

impl Prediction for Match {
    fn check(&self, by: MemberId, intent: &Intent, at: Millis) -> Result<(), Refusal> {
        match *intent {
            Intent::Link(tiles) => self.judge_link(by, tiles, at).map(drop),
            Intent::Use { item, target } => self.resolve_target(by, item, target, at).map(drop),
            _ => Err(Refusal::NotPlaying),
        }
    }

    fn predict(&mut self, by: MemberId, intent: &Intent, at: Millis) -> Result<Vec<Cue>, Refusal> {
        let mut cues = Vec::new();
        match *intent {
            Intent::Link(tiles) => self.remove(by, tiles, false, at, &mut cues)?,
            Intent::Use { item, .. } => self.spend(by, item)?,
            _ => {}
        }
        Ok(cues)
    }

    fn undo_cue(&self, intent: &Intent) -> Option<Cue> {
        if let Intent::Link(tiles) = *intent { Some(Cue::Undone(tiles)) } else { None }
    }

    /// A partner took the tile first, or the match ended first.
    fn came_too_late(&self, reason: Refusal) -> bool {
        matches!(reason, Refusal::TileGone | Refusal::NotPlaying)
    }

    fn moves_of(&self, member: MemberId) -> u32 {
        self.player(member).map_or(0, |player| player.pairs)
    }

    /// A tile is deselected when it is gone, or when its player is frozen.
    fn revise_selection(&self, member: MemberId, selection: Signal, at: Millis) -> Option<Signal> {
        let Signal::Select(Some(tile)) = selection else { return None };
        let cell = self.selecting(member, at).ok().and_then(|(_, field)| field.cell_of(tile));
        cell.is_none().then_some(Signal::Select(None))
    }
}
