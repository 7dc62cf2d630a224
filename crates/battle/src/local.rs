//! A room in the player's own process, for matches against bots without a server.

use std::collections::VecDeque;

use sanpan_grid::{Millis, Rng};

use crate::{
    Checkpoint, ClientMessage, Destination, Entry, IdentityHash, Incoming, Leaderboard, MemberId,
    PastMatch, Refusal, Room, RoomCode, SavedRoom, ServerMessage, Settings, Transport,
};

/// A gap between updates this long means that the program was not running.
const OUTAGE: Millis = Millis::from_secs(5);
/// There is only one person, so any identity will do.
const PLAYER: IdentityHash = IdentityHash::from_bytes([0; 16]);

/// A [`Transport`] that is its own server, with room for one person and their bots.
///
/// If the client is not updated for more than five seconds, as in a hidden tab, that time counts
/// against no one and the match goes on after a countdown.
pub struct LocalServer {
    rng: Rng,
    room: Option<(Room, MemberId)>,
    history: Vec<PastMatch>,
    inbox: VecDeque<Incoming>,
    /// The room's time. It goes on from that of a restored room, whatever the client's clock says.
    now: Millis,
    /// The client's time at its last call.
    last_call: Option<Millis>,
}

impl LocalServer {
    /// A server whose deals and bots follow from `seed`.
    pub fn new(seed: u64) -> Self {
        let (history, inbox, now) = Default::default();
        Self { rng: Rng::new(seed), room: None, history, inbox, now, last_call: Some(now) }
    }

    /// A server with a match that was [saved](crate::Client::save). The match goes on after a
    /// countdown, and a client gets back into it by joining its code.
    pub fn restore(saved: SavedRoom, seed: u64) -> Result<Self, Refusal> {
        if saved.format > Checkpoint::FORMAT {
            return Err(Refusal::WrongVersion);
        }
        let room = Room::restore(saved.checkpoint, &[], !seed)?;
        let you = room.member_of(PLAYER).filter(|&you| room.state().member(you).is_some());
        let now = room.state().time();
        let room = Some((room, you.ok_or(Refusal::Malformed)?));
        Ok(Self { room, now, last_call: None, ..Self::new(seed) })
    }

    fn reply(&mut self, message: ServerMessage) {
        self.inbox.push_back(Incoming::Message(message));
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let settings = match entry.door {
            Destination::Create(settings) => settings,
            Destination::Quick => Settings::quick(),
            Destination::QuickOf(game) => Settings::quick().with_game(game),
            Destination::Contest => return Err(Refusal::Offline),
            Destination::Join(code) | Destination::Resume(code) => {
                let known = self.room.as_mut().filter(|(room, _)| room.state().code() == code);
                let (room, _) = known.ok_or(Refusal::NoSuchRoom)?;
                return room.admit(PLAYER, entry, self.now).map(drop);
            }
        };
        self.leave();
        let code = RoomCode::from_bits(self.rng.next_u64() as u32);
        let mut room = Room::new(code, settings, self.rng.next_u64());
        let you = room.admit(PLAYER, entry, self.now)?;
        if entry.door.quick_game().is_some() {
            // Nobody else can come.
            room.stop_gathering();
        }
        self.room = Some((room, you));
        Ok(())
    }

    fn leave(&mut self) {
        if let Some((room, you)) = &mut self.room {
            room.leave(*you, self.now);
        }
        self.run(Millis::ZERO);
    }

    fn run_until(&mut self, client_time: Millis) {
        let last_call = self.last_call.replace(client_time);
        self.run(client_time - last_call.unwrap_or(client_time));
    }

    fn run(&mut self, gap: Millis) {
        self.now += gap;
        let Some((room, you)) = &mut self.room else { return };
        if gap > OUTAGE {
            room.excuse_outage(self.now);
        }
        room.advance(self.now);
        let you = *you;
        for outgoing in room.take_outgoing() {
            self.inbox.extend(outgoing.message_for(you).cloned().map(Incoming::Message));
            if let Some(record) = outgoing.record.filter(|record| !record.people.is_empty()) {
                self.history.insert(0, PastMatch { ended: None, you, summary: record.summary });
            }
        }
    }
}

impl Transport for LocalServer {
    fn connect(&mut self) {
        self.inbox = [Incoming::Opened].into();
    }

    fn send(&mut self, message: ClientMessage, now: Millis) {
        self.run_until(now);
        let now = self.now;
        match (message, &mut self.room) {
            (ClientMessage::Hello { .. }, _) => self.reply(ServerMessage::Welcome { site: false }),
            (ClientMessage::Enter(entry), _) => {
                if let Err(reason) = self.enter(&entry) {
                    self.reply(ServerMessage::Denied { ticket: entry.ticket, reason });
                }
            }
            (ClientMessage::Leave, _) => self.leave(),
            (ClientMessage::Act { seq, intent }, Some((room, you))) => {
                room.act(*you, seq, intent, now);
            }
            (ClientMessage::Signal(signal), Some((room, you))) => room.signal(*you, signal, now),
            (ClientMessage::ListRooms, _) => self.reply(ServerMessage::Rooms(Vec::new())),
            (ClientMessage::History, _) => self.reply(ServerMessage::History(self.history.clone())),
            (ClientMessage::Ping, _) => self.reply(ServerMessage::Pong),
            // Ratings against bots are the device's to keep, so there are none here.
            (ClientMessage::Ranks(game), _) => {
                self.reply(ServerMessage::Ranks(Leaderboard::new(game, None, [])));
            }
            (ClientMessage::Forget, _) => {
                self.history.clear();
                self.reply(ServerMessage::Forgotten);
            }
            (_, None) => {}
        }
    }

    fn receive(&mut self, now: Millis) -> Option<Incoming> {
        self.run_until(now);
        self.inbox.pop_front()
    }

    fn save(&self) -> Option<SavedRoom> {
        let (room, _) = self.room.as_ref().filter(|(room, _)| room.state().is_playing())?;
        let checkpoint = room.checkpoint().clone();
        Some(SavedRoom { format: checkpoint.format(), checkpoint })
    }
}
