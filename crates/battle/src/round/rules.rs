//! All that a room and its clients ask of the game that they hold.

use sanpan_grid::{Cell, Millis, Rng};

use super::step::Step;
use crate::{Cue, Intent, MemberId, Refusal, Signal, Strength, Summary};

/// The rules of a round. A round changes only by `apply`, `set_away` and `withdraw`, which every
/// copy of it runs alike. The room alone runs the methods that make steps. It does so on its own
/// task, so none of them may take more than about a millisecond.
pub(crate) trait Rules: Bots + Prediction + Secrets {
    fn limits(&self) -> Limits;
    /// The end of the latest countdown.
    fn starts_at(&self) -> Millis;
    /// The result, once the round is over.
    fn summary(&self) -> Option<&Summary>;
    /// Whether `member` plays in the round and is not out.
    fn is_in(&self, member: MemberId) -> bool;

    /// How far the first player has come, who in a contest is the only one.
    fn progress(&self) -> Progress;

    /// The step that a move makes, with whatever is random drawn.
    fn judge(&self, by: MemberId, it: &Intent, at: Millis, rng: &mut Rng) -> Result<Step, Refusal>;
    /// What must follow at once on `step`, which has been applied.
    fn consequence(&self, step: &Step, rng: &mut Rng) -> Option<Step>;
    /// When something will happen by itself, such as a clock running out.
    fn next_due(&self) -> Option<Millis>;
    fn step_due(&self, at: Millis) -> Step;
    /// The step that moves every timer later `by` the length of an outage and its countdown.
    fn postpone(&self, by: Millis, starts_at: Millis) -> Step;
    /// The last step, if the round is decided, or else as things stand if it is `abandoned`.
    fn conclusion(&self, at: Millis, abandoned: bool) -> Option<Step>;

    fn apply(&mut self, step: &Step, at: Millis, cues: &mut Vec<Cue>) -> Result<(), Refusal>;
    fn set_away(&mut self, member: MemberId, away: bool, at: Millis);
    /// Puts `member` out for leaving, if they are still playing.
    fn withdraw(&mut self, member: MemberId, at: Millis, cues: &mut Vec<Cue>);
}

/// How far a player has come, in the game's own unit: pairs, cells or the sum of the tiles.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub(crate) done: u32,
    pub(crate) whole: u32,
    pub(crate) mistakes: u32,
    pub(crate) is_finished: bool,
}

/// The limits that differ between kinds of round.
pub(crate) struct Limits {
    /// How many of a client's actions may await their answers.
    pub(crate) pending_actions: usize,
    pub(crate) replay_frames: usize,
    /// The lowest version of replay that can hold the round.
    pub(crate) replay_version: u32,
}

/// What a round keeps from whom. [`Outgoing`](crate::Outgoing) asks this about all that leaves a room.
pub(crate) trait Secrets {
    /// What `recipient` is told in place of `step`, if they may not know all of it.
    fn redact(&self, step: &Step, recipient: MemberId) -> Option<Step>;
    /// Takes what `recipient` may not know out of this copy of the round.
    fn hide_from(&mut self, recipient: MemberId);
    fn shows(&self, signal: Signal, from: MemberId, recipient: MemberId) -> bool;
}

/// A computer player. It is not stored: after a restart the round makes new ones.
#[derive(Debug)]
pub(crate) struct Bot {
    pub(crate) member: MemberId,
    pub(crate) strength: Strength,
    pub(crate) acts_at: Millis,
    /// Where it last played. Like a person, it looks nearby first.
    pub(crate) focus: Cell,
}

pub(crate) trait Bots {
    fn bots(&self, rng: &mut Rng) -> Vec<Bot>;
    /// Lets `bot` react to something that happened.
    fn notify_bot(&self, bot: &mut Bot, cue: &Cue, now: Millis);
    /// Takes a turn for `bot`, and settles when its next one is.
    fn bot_turn(&self, bot: &mut Bot, now: Millis, rng: &mut Rng) -> Option<Intent>;
}

/// How a client shows its player's moves before the room has judged them.
pub(crate) trait Prediction {
    /// Refuses a move that the room would surely refuse.
    fn check(&self, by: MemberId, intent: &Intent, at: Millis) -> Result<(), Refusal>;
    /// Applies the part of a move whose outcome a client can know, and gives its cues.
    fn predict(&mut self, by: MemberId, intent: &Intent, at: Millis) -> Result<Vec<Cue>, Refusal>;
    /// The cue that takes a move back, if it is one that `predict` shows in full.
    fn undo_cue(&self, intent: &Intent) -> Option<Cue>;
    /// Whether a move that is refused for `reason` only came too late, which is no mistake.
    fn came_too_late(&self, reason: Refusal) -> bool;
    /// How many moves are credited to `member`, by which a client notices that some were lost.
    fn moves_of(&self, member: MemberId) -> u32;
    /// What replaces `member`'s selection, if it can no longer stand.
    fn revise_selection(&self, member: MemberId, selection: Signal, at: Millis) -> Option<Signal>;
}
