//! A client's copy of its room: what the server has confirmed, and its own moves on top of that.
//!
//! A move is made at once on a predicted copy of the round. Whenever the server speaks, that copy is
//! thrown away, and the moves that are still unanswered are made again on the confirmed round.

use std::collections::{BTreeMap, VecDeque};

use std::sync::Arc;

use sanpan_grid::Millis;

use crate::intent::WATCHERS;
use crate::round::Round;
use crate::{
    ClientMessage, Cue, Event, Intent, MemberId, Refusal, RoomState, Scoreboard, Signal, Snapshot,
};

/// How many actions may await their answers before the first round.
const PENDING_IN_LOBBY: usize = 12;

/// Counts that show whether the server keeps its promises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Own moves that the server confirmed.
    pub moves_acknowledged: u64,
    /// Own moves that were confirmed, and then missing after a reconnection.
    pub moves_lost: u64,
    /// Own moves that the server applied more often than it was asked to.
    pub moves_repeated: u64,
    /// Times the client's room turned out to differ from the server's.
    pub desyncs: u64,
    /// Returns to the room after a lost connection.
    pub resumes: u64,
}

/// An action that the server has not answered.
struct Pending {
    /// Its number, once it has been sent over this connection.
    seq: Option<u32>,
    intent: Intent,
    at: Millis,
    /// The cue that undoes the move, if the player has been shown the move as made.
    undo: Option<Cue>,
}

pub(crate) struct Replica {
    pub(crate) you: MemberId,
    pub(crate) confirmed: RoomState,
    /// The round with the pending moves made, if there are any.
    predicted: Option<Round>,
    pending: VecDeque<Pending>,
    last_seq: u32,
    /// The room's time, and the local time at that same moment. The pair comes from the message
    /// that was least delayed, which gives the best estimate.
    sync: (Millis, Millis),
    /// The room's time at which the clocks stand still, while the connection is down or the server
    /// cannot save.
    pub(super) held_at: Option<Millis>,
    /// Whether the present connection is in the room.
    pub(super) attached: bool,
    /// What each player, this one included, last selected in the round.
    pub(crate) selections: BTreeMap<MemberId, Signal>,
    pub(crate) target: Option<MemberId>,
    /// The local time before which this player's cursor is not sent again.
    pub(crate) points_again_at: Millis,
    /// The round whose result is no longer shown.
    pub(super) dismissed: u64,
    /// How the contest stands, if this room is one seat of a contest.
    pub(super) contest: Option<Arc<Scoreboard>>,
}

impl Replica {
    pub(super) fn new(snapshot: Snapshot, local: Millis) -> Self {
        let Snapshot { you, seq, now, room, contest, .. } = snapshot;
        let is_for_others = room.summary().is_some_and(|summary| summary.standing(you).is_none());
        Self {
            you,
            dismissed: if is_for_others { room.round_id } else { 0 },
            contest: contest.map(Arc::new),
            confirmed: room,
            predicted: None,
            pending: VecDeque::new(),
            last_seq: seq,
            sync: (now, local),
            held_at: None,
            attached: true,
            selections: BTreeMap::new(),
            target: None,
            points_again_at: Millis::ZERO,
        }
    }

    /// Catches up after a reconnection. What the room has not judged will be sent again.
    pub(super) fn resume(
        &mut self,
        snapshot: Snapshot,
        local: Millis,
        stats: &mut Stats,
        cues: &mut Vec<Cue>,
    ) {
        let Snapshot { seq, now, room, contest, .. } = snapshot;
        self.contest = contest.map(Arc::new);
        let old = std::mem::replace(&mut self.confirmed, room);
        stats.resumes += 1;
        if self.confirmed.round_id <= old.round_id && self.confirmed.round.is_some() {
            let lost = self.own_moves(&old).saturating_sub(self.own_moves(&self.confirmed));
            stats.moves_lost += u64::from(lost);
        }
        if self.confirmed.round_id == old.round_id {
            // A move that the room holds but does not count as judged would be sent again.
            let judged = self.pending.iter().filter(|it| it.seq.is_some_and(|sent| sent <= seq));
            let gained = self.own_moves(&self.confirmed).saturating_sub(self.own_moves(&old));
            stats.moves_repeated += u64::from(gained).saturating_sub(judged.count() as u64);
        }
        stats.desyncs += u64::from(self.confirmed.n == old.n && self.confirmed != old);
        if self.confirmed.round_id != old.round_id {
            self.begin_round();
        }
        if let Some(summary) = self.confirmed.summary()
            && (old.running().is_some() || self.confirmed.round_id != old.round_id)
        {
            cues.push(Cue::Finished(summary.clone()));
        }
        // Actions that the room has judged are dropped. The rest lose their numbers, so that they
        // are sent again.
        self.pending.retain_mut(|pending| pending.seq.take().is_none_or(|sent| sent > seq));
        self.last_seq = seq;
        self.sync = (now, local);
        self.held_at = None;
        self.attached = true;
        // Only this player's selected tile is kept. Their cursor is dropped, so that it is sent
        // again.
        self.selections.retain(|member, it| *member == self.you && matches!(it, Signal::Select(_)));
        self.predict(cues);
    }

    /// How many moves `room` credits to this client in its latest round.
    pub(super) fn own_moves(&self, room: &RoomState) -> u32 {
        room.round.as_ref().map_or(0, |round| round.moves_of(self.you))
    }

    fn begin_round(&mut self) {
        self.pending.retain(|pending| !pending.intent.is_move());
        self.target = None;
        self.selections.clear();
        // Everyone gets the same `started` event, which sets up a board for every player. This
        // client will not be told the moves on a rival's board, so it drops those.
        self.confirmed.round.iter_mut().for_each(|round| round.hide_from(self.you));
    }

    /// The room's time, as nearly as it is known.
    pub(crate) fn time(&self, local: Millis) -> Millis {
        self.held_at.unwrap_or(self.sync.0 + (local - self.sync.1))
    }

    /// Stops the clocks until the room is heard from again.
    pub(super) fn hold(&mut self, local: Millis) {
        self.held_at = Some(self.time(local));
    }

    /// Notes that the connection is no longer in the room.
    pub(super) fn detach(&mut self, local: Millis) {
        self.attached = false;
        self.hold(local);
    }

    /// The round as the player sees it.
    pub(crate) fn round(&self) -> Option<&Round> {
        self.predicted.as_ref().or(self.confirmed.round.as_ref())
    }

    /// What replaces the player's selection, if it can no longer stand.
    pub(super) fn revised_selection(&self, local: Millis) -> Option<Signal> {
        self.round()?.revise_selection(self.you, *self.selections.get(&self.you)?, self.time(local))
    }

    /// Takes on an action, making its move at once if the rules allow it.
    pub(super) fn propose(
        &mut self,
        intent: Intent,
        local: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        let limit = self.round().map_or(PENDING_IN_LOBBY, |round| round.limits().pending_actions);
        if self.pending.len() >= limit {
            return Err(if self.held_at.is_some() { Refusal::Offline } else { Refusal::TooFast });
        }
        let at = self.time(local);
        let mut undo = None;
        if intent.is_move() {
            let mut round = self.round().ok_or(Refusal::NotPlaying)?.clone();
            round.check(self.you, &intent, at)?;
            cues.extend(round.predict(self.you, &intent, at)?);
            undo = round.undo_cue(&intent);
            self.predicted = Some(round);
        }
        self.pending.push_back(Pending { seq: None, intent, at, undo });
        Ok(())
    }

    /// The next action to send. Moves left over from before an outage wait for its countdown.
    pub(super) fn next_to_send(&mut self, local: Millis) -> Option<ClientMessage> {
        let counting = self.confirmed.running().is_some_and(|it| self.time(local) < it.starts_at());
        let pending = self.pending.iter_mut().find(|pending| pending.seq.is_none())?;
        if self.held_at.is_some() || (counting && pending.intent.is_move()) {
            return None;
        }
        self.last_seq = self.last_seq.wrapping_add(1);
        pending.seq = Some(self.last_seq);
        Some(ClientMessage::Act { seq: self.last_seq, intent: pending.intent.clone() })
    }

    fn take_pending(&mut self, seq: u32) -> Option<Pending> {
        let index = self.pending.iter().position(|pending| pending.seq == Some(seq))?;
        self.pending.remove(index)
    }

    /// Applies the server's next event. After an error this copy must be replaced.
    pub(super) fn confirm(
        &mut self,
        event: &Event,
        local: Millis,
        stats: &mut Stats,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        if event.n <= self.confirmed.n {
            return Ok(());
        }
        let round = self.confirmed.round_id;
        let mut fresh = Vec::new();
        self.confirmed.apply(event, &mut fresh)?;
        self.held_at = None;
        if event.at > self.time(local) {
            self.sync = (event.at, local);
        }
        if let Some((_, seq)) = event.ack.filter(|(member, _)| *member == self.you) {
            stats.moves_acknowledged += u64::from(event.is_move());
            match self.take_pending(seq) {
                // Its cues were given when it was predicted.
                Some(pending) if pending.undo.is_some() => fresh.clear(),
                Some(_) => {}
                None => stats.moves_repeated += u64::from(event.is_move()),
            }
        }
        if self.confirmed.round_id != round {
            self.begin_round();
        }
        cues.append(&mut fresh);
        self.predict(cues);
        Ok(())
    }

    pub(super) fn refuse(&mut self, seq: u32, reason: Refusal, cues: &mut Vec<Cue>) {
        let Some(pending) = self.take_pending(seq) else { return };
        let reason = match (&pending.intent, reason) {
            (Intent::SetTeam { team: WATCHERS, .. }, Refusal::NoSuchTeam) => Refusal::WrongVersion,
            _ => reason,
        };
        cues.extend(pending.undo);
        if !(pending.intent.is_move() && self.round().is_some_and(|it| it.came_too_late(reason))) {
            cues.push(Cue::Refused(reason));
        }
        self.predict(cues);
    }

    /// Makes the pending moves again, on the latest confirmed round.
    fn predict(&mut self, cues: &mut Vec<Cue>) {
        self.predicted = None;
        let Some(confirmed) = self.confirmed.running() else { return };
        for pending in self.pending.iter_mut().filter(|pending| pending.intent.is_move()) {
            let round = self.predicted.get_or_insert_with(|| confirmed.clone());
            match round.predict(self.you, &pending.intent, pending.at) {
                Ok(_) => pending.undo = round.undo_cue(&pending.intent),
                Err(_) => cues.extend(pending.undo.take()),
            }
        }
    }
}
