//! What a client does with each message from the server.

use super::replica::Replica;
use super::{Client, Query, Recording};
use crate::state::Change;
use crate::{
    ClientMessage, Cue, Departure, Destination, Event, MemberId, PROTOCOL_VERSION, Refusal,
    ServerMessage, Signal, Snapshot,
};

impl Client {
    pub(super) fn receive(&mut self, message: ServerMessage) {
        let room = self.room.as_mut().filter(|room| room.attached);
        match (message, room) {
            (ServerMessage::Welcome { site }, _) => {
                self.connector.welcomed = true;
                self.has_site = site;
                if self.room.is_none() {
                    self.connector.succeed();
                }
            }
            (ServerMessage::Entered(snapshot), _) => self.on_entered(*snapshot),
            (ServerMessage::Denied { ticket, reason }, _) => self.on_denied(ticket, reason),
            (ServerMessage::Event(event), Some(_)) => self.on_event(&event),
            (ServerMessage::Refused { reason: Refusal::OutOfOrder, .. }, Some(_)) => {
                self.reconnect(Refusal::OutOfOrder.to_string());
            }
            (ServerMessage::Refused { seq, reason }, Some(room)) => {
                room.refuse(seq, reason, &mut self.cues);
            }
            (ServerMessage::Signal { from, signal }, Some(_)) => self.on_signal(from, signal),
            (ServerMessage::Rooms(rooms), _) => {
                self.rooms = Query { answer: Some(rooms), awaited: false };
            }
            (ServerMessage::History(matches), _) => {
                self.history = Query { answer: Some(matches), awaited: false };
            }
            (ServerMessage::Ranks(leaderboard), _) => {
                self.awaited_ranks.take_if(|game| *game == leaderboard.game);
                self.leaderboard = Some(leaderboard);
            }
            (ServerMessage::Contest(scoreboard), Some(room)) => {
                room.contest = Some(scoreboard.into());
                // The host of a contest gets no events from play, so a scoreboard is its only sign
                // that an outage is over.
                room.held_at = None;
            }
            (ServerMessage::Results(results), _) => self.results = Some(results),
            (ServerMessage::Attempt(record), _) => match Recording::of_attempt(&record) {
                Some(recording) => self.attempt = Some(recording),
                None => self.cues.push(Cue::Refused(Refusal::Malformed)),
            },
            (ServerMessage::Forgotten, _) => self.is_forgetting = false,
            (ServerMessage::Error { reason, .. }, room) => match (reason, room) {
                (Refusal::WrongVersion, _) => self.on_wrong_version(),
                (Refusal::Replaced, Some(_)) => {
                    self.exit(reason);
                    // A server of release 0.1.0 gives the seat back only to a newer connection.
                    self.connector.renew();
                }
                (Refusal::Replaced, None) => self.previous = None,
                (Refusal::StorageFailed, Some(room)) => room.hold(self.now),
                // This answers a message that was still on its way when the client left its room,
                // so it is no news to the player.
                (Refusal::NotInRoom, _) => {}
                _ => self.cues.push(Cue::Refused(reason)),
            },
            _ => {}
        }
    }

    /// Falls back to version 1. If that was refused too, the client gives up. In a race or a
    /// contest, which version 1 cannot enter, it tries version 2 again.
    fn on_wrong_version(&mut self) {
        if !self.has_races() {
            self.connector.fail(Refusal::WrongVersion);
        } else if self
            .room
            .as_ref()
            .is_some_and(|it| it.confirmed.settings.race.is_some() || it.contest.is_some())
        {
            self.reconnect(Refusal::OldServer.to_string());
        } else {
            self.version = PROTOCOL_VERSION;
            self.connector.renew();
        }
    }

    fn on_entered(&mut self, snapshot: Snapshot) {
        if self.entry.take_if(|entry| entry.ticket == snapshot.ticket).is_none() {
            return;
        }
        self.connector.succeed();
        self.previous = None;
        if let Some(room) = &mut self.room {
            room.resume(snapshot, self.now, &mut self.stats, &mut self.cues);
        } else {
            self.room = Some(Replica::new(snapshot, self.now));
            self.cues.push(Cue::Entered);
        }
        self.record(None);
    }

    fn on_denied(&mut self, ticket: u32, reason: Refusal) {
        if self.entry.take_if(|entry| entry.ticket == ticket).is_none() {
            return;
        }
        match (&self.room, reason) {
            (None, _) => {
                self.cues.push(Cue::Denied(reason));
                self.go_back();
            }
            (Some(room), Refusal::NoSuchRoom | Refusal::Removed) => {
                if reason == Refusal::NoSuchRoom && room.confirmed.running().is_some() {
                    self.stats.moves_lost += u64::from(room.own_moves(&room.confirmed));
                }
                self.exit(reason);
                self.go_back();
            }
            (Some(_), _) => self.reconnect(reason.to_string()),
        }
    }

    /// Returns to the previous room after a denial, or else makes sure of being in none: a request
    /// that this client had given up on may have been granted.
    pub(super) fn go_back(&mut self) {
        let Some(mut room) = self.previous.take() else { return self.send(ClientMessage::Leave) };
        room.detach(self.now);
        self.request_entry(Destination::Resume(room.confirmed.code), false);
        self.room = Some(room);
    }

    fn on_event(&mut self, event: &Event) {
        let Some(room) = &mut self.room else { return };
        if let Err(reason) = room.confirm(event, self.now, &mut self.stats, &mut self.cues) {
            self.stats.desyncs += 1;
            self.reconnect(reason.to_string());
        } else if let Change::Left { member, why } = event.change
            && member == room.you
        {
            let reason = match why {
                Departure::Removed => Refusal::Removed,
                _ if room.contest.is_some() => Refusal::ContestOver,
                _ => Refusal::Idle,
            };
            self.exit(reason);
        } else {
            self.record(Some(event));
        }
    }

    fn record(&mut self, event: Option<&Event>) {
        if let (Some(recorder), Some(room)) = (&mut self.recorder, &self.room)
            && room.contest.is_none()
        {
            recorder.follow(room, event);
        }
    }

    fn on_signal(&mut self, from: MemberId, signal: Signal) {
        let Some(room) = &mut self.room else { return };
        if let Signal::Emote(emote) = signal {
            self.cues.push(Cue::Emote { from, emote });
        } else if from != room.you && room.confirmed.is_in(from) {
            room.selections.insert(from, signal);
        }
    }

    fn exit(&mut self, reason: Refusal) {
        self.room = None;
        self.cues.push(Cue::Exited(reason));
    }
}
