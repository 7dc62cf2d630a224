//! A client's copy of its room: what the server has confirmed, and its own moves on top of that.

use std::collections::VecDeque;

use sanpan_grid::Millis;

use super::Stats;
use crate::rules::{BURST, Match, Play};
use crate::{ClientMessage, Cue, Event, Intent, MemberId, Refusal, RoomState, Snapshot, TileId};

/// An action that the server has not answered.
struct Pending {
    /// Its number, once it has been sent over this connection.
    seq: Option<u32>,
    intent: Intent,
    at: Millis,
    /// Whether the player has been shown its pair as removed.
    shown: bool,
}

pub(super) struct Replica {
    pub(super) you: MemberId,
    pub(super) confirmed: RoomState,
    /// The match with the pending moves made, if there are any.
    predicted: Option<Match>,
    pending: VecDeque<Pending>,
    last_seq: u32,
    /// The room's time at a local time. The message that was least delayed gives the best estimate.
    sync: (Millis, Millis),
    /// The room's time when it was last heard from, while it cannot be played in.
    pub(super) held_at: Option<Millis>,
    /// Whether the present connection is in the room.
    pub(super) attached: bool,
    pub(super) selected: Option<TileId>,
    pub(super) selections: Vec<(MemberId, TileId)>,
    pub(super) target: Option<MemberId>,
    /// The round whose result is no longer shown.
    pub(super) dismissed: u64,
}

impl Replica {
    pub(super) fn new(snapshot: Snapshot, local: Millis) -> Self {
        let Snapshot { you, seq, now, room, .. } = snapshot;
        let played = room.battle.as_ref().is_some_and(|battle| battle.player(you).is_some());
        Self {
            you,
            dismissed: if played || room.running().is_some() { 0 } else { room.round },
            confirmed: room,
            predicted: None,
            pending: VecDeque::new(),
            last_seq: seq,
            sync: (now, local),
            held_at: None,
            attached: true,
            selected: None,
            selections: Vec::new(),
            target: None,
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
        let Snapshot { seq, now, room, .. } = snapshot;
        let old = std::mem::replace(&mut self.confirmed, room);
        stats.resumes += 1;
        if self.confirmed.round <= old.round {
            let lost = self.own_pairs(&old).saturating_sub(self.own_pairs(&self.confirmed));
            stats.moves_lost += u64::from(lost);
        }
        if self.confirmed.round == old.round {
            // A pair that the room holds but does not count as judged would be sent again.
            let judged = self.pending.iter().filter(|it| it.seq.is_some_and(|sent| sent <= seq));
            let gained = self.own_pairs(&self.confirmed).saturating_sub(self.own_pairs(&old));
            stats.moves_repeated += u64::from(gained).saturating_sub(judged.count() as u64);
        }
        stats.desyncs += u64::from(self.confirmed.n == old.n && self.confirmed != old);
        if self.confirmed.round != old.round {
            self.begin_round();
        }
        if let Some(summary) = self.confirmed.battle.as_ref().and_then(|b| b.summary.as_ref())
            && (old.running().is_some() || self.confirmed.round != old.round)
        {
            cues.push(Cue::Finished(summary.clone()));
        }
        // What was judged goes, and the rest loses its number so that it is sent again.
        self.pending.retain_mut(|pending| pending.seq.take().is_none_or(|sent| sent > seq));
        (self.last_seq, self.sync, self.held_at, self.attached) = (seq, (now, local), None, true);
        self.selections.clear();
        self.predict(cues);
    }

    /// How many pairs `room` credits to this client in its latest match.
    pub(super) fn own_pairs(&self, room: &RoomState) -> u32 {
        room.battle.as_ref().and_then(|battle| battle.player(self.you)).map_or(0, |me| me.pairs)
    }

    fn begin_round(&mut self) {
        self.pending.retain(|pending| !pending.intent.is_play());
        (self.selected, self.target) = (None, None);
        self.selections.clear();
    }

    /// The room's time, as nearly as it is known.
    pub(super) fn time(&self, local: Millis) -> Millis {
        self.held_at.unwrap_or(self.sync.0 + (local - self.sync.1))
    }

    /// Stops the clocks until the room is heard from again.
    pub(super) fn hold(&mut self, local: Millis) {
        self.held_at = Some(self.time(local));
    }

    /// The match as the player sees it.
    pub(super) fn battle(&self) -> Option<&Match> {
        self.predicted.as_ref().or(self.confirmed.battle.as_ref())
    }

    /// Takes on an action, making its move at once if the rules allow it.
    pub(super) fn propose(
        &mut self,
        intent: Intent,
        local: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        // The server takes no more than this at once.
        if self.pending.len() >= BURST {
            return Err(if self.held_at.is_some() { Refusal::Offline } else { Refusal::TooFast });
        }
        let at = self.time(local);
        if intent.is_play() {
            let mut battle = self.battle().ok_or(Refusal::NotPlaying)?.clone();
            match intent {
                Intent::Link(tiles) => drop(battle.judge_link(self.you, tiles, at)?),
                Intent::Use { item, target } => drop(battle.aim(self.you, item, target, at)?),
                _ => {}
            }
            foresee(&mut battle, self.you, &intent, at, cues)?;
            self.predicted = Some(battle);
        }
        let shown = matches!(intent, Intent::Link(_));
        self.pending.push_back(Pending { seq: None, intent, at, shown });
        Ok(())
    }

    /// The next action to send. Moves left over from before an outage wait for its countdown.
    pub(super) fn next_to_send(&mut self, local: Millis) -> Option<ClientMessage> {
        let counting = self.confirmed.running().is_some_and(|b| self.time(local) < b.starts_at);
        let pending = self.pending.iter_mut().find(|pending| pending.seq.is_none())?;
        if self.held_at.is_some() || (counting && pending.intent.is_play()) {
            return None;
        }
        self.last_seq = self.last_seq.wrapping_add(1);
        pending.seq = Some(self.last_seq);
        Some(ClientMessage::Act { seq: self.last_seq, intent: pending.intent.clone() })
    }

    fn settle(&mut self, seq: u32) -> Option<Pending> {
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
        let (round, mut fresh) = (self.confirmed.round, Vec::new());
        self.confirmed.apply(event, &mut fresh)?;
        self.held_at = None;
        if event.at > self.time(local) {
            self.sync = (event.at, local);
        }
        if let Some((_, seq)) = event.ack.filter(|(member, _)| *member == self.you) {
            stats.moves_acknowledged += u64::from(event.is_move());
            match self.settle(seq) {
                // Its cues were given when it was predicted.
                Some(pending) if pending.shown => fresh.clear(),
                Some(_) => {}
                None => stats.moves_repeated += u64::from(event.is_move()),
            }
        }
        if self.confirmed.round != round {
            self.begin_round();
        }
        cues.append(&mut fresh);
        self.predict(cues);
        Ok(())
    }

    pub(super) fn refuse(&mut self, seq: u32, reason: Refusal, cues: &mut Vec<Cue>) {
        let Some(pending) = self.settle(seq) else { return };
        if let (true, Intent::Link(tiles)) = (pending.shown, &pending.intent) {
            cues.push(Cue::Undone(*tiles));
        }
        // Being second to a shared tile, or to the end of the match, is no mistake.
        if !(pending.intent.is_play() && matches!(reason, Refusal::TileGone | Refusal::NotPlaying))
        {
            cues.push(Cue::Refused(reason));
        }
        self.predict(cues);
    }

    /// Makes the pending moves again, on the latest confirmed match.
    fn predict(&mut self, cues: &mut Vec<Cue>) {
        self.predicted = None;
        let Some(confirmed) = self.confirmed.running() else { return };
        for pending in self.pending.iter_mut().filter(|pending| pending.intent.is_play()) {
            let battle = self.predicted.get_or_insert_with(|| confirmed.clone());
            let holds = foresee(battle, self.you, &pending.intent, pending.at, &mut Vec::new());
            if let Intent::Link(tiles) = pending.intent {
                cues.extend((pending.shown && holds.is_err()).then_some(Cue::Undone(tiles)));
                pending.shown = holds.is_ok();
            }
        }
    }
}

/// Does as much of a move as can be known beforehand: all of a link, and the spending of an item.
fn foresee(
    battle: &mut Match,
    player: MemberId,
    intent: &Intent,
    at: Millis,
    cues: &mut Vec<Cue>,
) -> Result<(), Refusal> {
    match *intent {
        Intent::Link(tiles) => battle.apply(&Play::Linked { player, tiles }, at, cues),
        Intent::Use { item, .. } => battle.spend(player, item),
        _ => Ok(()),
    }
}
