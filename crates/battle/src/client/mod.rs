//! The client: all that a front end needs to play, whether the room is near or far.

mod commands;
mod connector;
mod receiving;
mod recording;
mod replica;
mod view;

use sanpan_grid::{Millis, Rng};

use self::connector::Connector;
pub use self::connector::{Connection, Incoming, SavedRoom, Transport};
use self::recording::Recorder;
pub use self::recording::{Frame, Recording, Rerun};
pub(crate) use self::replica::Replica;
pub use self::replica::Stats;
pub use self::view::{Phase, RoomView};
use crate::{
    ClientMessage, Cue, Destination, Entry, Identity, Leaderboard, Listing, Nickname,
    PROTOCOL_VERSION, PROTOCOL_WITH_RACES, PastMatch, Refusal, Results, RoomGame, RoomState,
};

/// The most cues that are kept. If a front end does not take them, the oldest are dropped.
const MAX_CUES: usize = 1024;

/// An answer from the server, and whether a newer one is awaited.
struct Query<T> {
    answer: Option<Vec<T>>,
    awaited: bool,
}

impl<T> Query<T> {
    const UNASKED: Self = Self { answer: None, awaited: false };
}

/// One player's side of battles and races.
///
/// Each frame, and at least ten times a second: call [`update`](Self::update), pass on the player's
/// input, draw the [`view`](Self::view) and play the [cues](Self::take_cues). Requests made while
/// the connection is down are sent when it is up, except for emotes and leaving: a seat that is
/// left then stays taken until it expires.
pub struct Client {
    connector: Connector,
    identity: Identity,
    name: Nickname,
    pub(crate) now: Millis,
    /// The request to enter a room that has not been answered.
    entry: Option<Entry>,
    tickets: u32,
    pub(crate) room: Option<Replica>,
    /// The room that the client goes back to if it is denied the one that it asked for.
    previous: Option<Replica>,
    rooms: Query<Listing>,
    history: Query<PastMatch>,
    /// The last second of a countdown that was cued.
    counted: Option<u8>,
    pub(crate) cues: Vec<Cue>,
    stats: Stats,
    recorder: Option<Recorder>,
    has_site: bool,
    /// The newest version of the protocol that the front end can show.
    newest: u32,
    /// The version of the present connection.
    version: u32,
    leaderboard: Option<Leaderboard>,
    /// The game whose leaderboard is awaited.
    awaited_ranks: Option<RoomGame>,
    /// Whether the server has yet to confirm that it has forgotten this identity.
    is_forgetting: bool,
    results: Option<Results>,
    attempt: Option<Recording>,
}

impl Client {
    /// A client that connects at its first update.
    pub fn new(transport: impl Transport + 'static, identity: Identity, name: Nickname) -> Self {
        let jitter = Rng::new(identity.to_bytes().into_iter().map(u64::from).sum());
        Self {
            connector: Connector::new(Box::new(transport), jitter),
            identity,
            name,
            now: Millis::ZERO,
            entry: None,
            tickets: 0,
            room: None,
            previous: None,
            rooms: Query::UNASKED,
            history: Query::UNASKED,
            counted: None,
            cues: Vec::new(),
            stats: Stats::default(),
            recorder: None,
            has_site: false,
            newest: PROTOCOL_VERSION,
            version: PROTOCOL_VERSION,
            leaderboard: None,
            awaited_ranks: None,
            is_forgetting: false,
            results: None,
            attempt: None,
        }
    }

    /// Lets the client into races. Without this it speaks version 1, and meets only battles. Call it
    /// before the first update.
    pub fn enable_races(&mut self) {
        self.newest = PROTOCOL_WITH_RACES;
        self.version = PROTOCOL_WITH_RACES;
    }

    /// Whether races and ranks are available. It becomes false once the server turns out to speak
    /// only version 1.
    pub fn has_races(&self) -> bool {
        self.version >= PROTOCOL_WITH_RACES
    }

    /// Takes in what has arrived, reconnects if need be, and sends what is due. `now` is read from
    /// any clock that does not go back.
    pub fn update(&mut self, now: Millis) {
        self.now = self.now.max(now);
        while let Some(incoming) = self.connector.poll(self.now) {
            match incoming {
                Incoming::Opened => self.greet(),
                Incoming::Message(message) => self.receive(message),
                Incoming::Closed(cause) => self.reconnect(cause),
            }
        }
        self.send_pending();
        if let Some(selection) = self.room.as_ref().and_then(|it| it.revised_selection(self.now)) {
            self.set_selection(selection);
        }
        self.count_down();
        self.cues.drain(..self.cues.len().saturating_sub(MAX_CUES));
    }

    /// The room as it should be drawn now, if this client is in one.
    pub fn view(&self) -> Option<RoomView> {
        self.room.as_ref().map(|room| RoomView::new(room, self.now))
    }

    /// What has happened since the last call, oldest first.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Records each match from now on.
    pub fn record_matches(&mut self) {
        self.recorder.get_or_insert_default();
    }

    /// The recording of the latest match, once at each point where it is worth keeping: when this
    /// player is out, when they have left, and when the match is over.
    pub fn take_recording(&mut self) -> Option<Recording> {
        self.recorder.as_mut()?.take(self.room.is_none() && self.previous.is_none())
    }

    /// The match against bots that is on, to go on with after the program has been closed.
    pub fn save(&self) -> Option<SavedRoom> {
        self.connector.transport.save()
    }

    /// The state of the connection.
    pub fn connection(&self) -> Connection {
        match (self.connector.state(), &self.room) {
            (Connection::Online, Some(room)) if !room.attached => {
                Connection::Reconnecting { failures: 0 }
            }
            (Connection::Online, Some(room)) if room.held_at.is_some() => Connection::Stalled,
            (state, _) => state,
        }
    }

    /// Whether the server has said that it has the game's page.
    pub fn has_site(&self) -> bool {
        self.has_site
    }

    /// The technical reason, in English, why the last attempt to connect failed.
    pub fn last_failure(&self) -> Option<&str> {
        self.connector.last_failure.as_deref()
    }

    /// Whether a request to create or join a room awaits its answer.
    pub fn is_entering(&self) -> bool {
        self.entry.is_some() && self.room.is_none()
    }

    /// The latest answer to [`list_rooms`](Self::list_rooms).
    pub fn rooms(&self) -> Option<&[Listing]> {
        self.rooms.answer.as_deref()
    }

    /// The latest answer to [`fetch_history`](Self::fetch_history).
    pub fn history(&self) -> Option<&[PastMatch]> {
        self.history.answer.as_deref()
    }

    /// The latest answer to [`fetch_ranks`](Self::fetch_ranks).
    pub fn leaderboard(&self) -> Option<&Leaderboard> {
        self.leaderboard.as_ref()
    }

    /// The latest answer to a contest's order [`Results`](crate::Order::Results).
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    /// The answer to a contest's order [`Replay`](crate::Order::Replay), once.
    pub fn take_attempt(&mut self) -> Option<Recording> {
        self.attempt.take()
    }

    /// Whether a request to [`forget`](Self::forget) awaits its answer.
    pub fn is_forgetting(&self) -> bool {
        self.is_forgetting
    }

    /// The room as the server has confirmed it, without this client's predictions.
    pub fn confirmed(&self) -> Option<&RoomState> {
        self.room.as_ref().map(|room| &room.confirmed)
    }

    /// The counts since this client was made.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn send(&mut self, message: ClientMessage) {
        self.connector.send(message, self.now);
    }

    fn request_entry(&mut self, mut door: Destination, watch: bool) {
        let is_known = door.is_of_version_1();
        match &mut door {
            _ if self.has_races() => {}
            // An older server would ignore the race and open a room for battles. Asking for battles
            // makes the request agree with that answer.
            Destination::Create(settings) => *settings = settings.with_game(RoomGame::Link),
            _ if !is_known => {
                self.entry = None;
                self.cues.push(Cue::Denied(Refusal::OldServer));
                return self.go_back();
            }
            _ => {}
        }
        self.tickets = self.tickets.wrapping_add(1);
        let entry = Entry { ticket: self.tickets, door, name: self.name.clone(), watch };
        self.entry = Some(entry.clone());
        self.send(ClientMessage::Enter(entry));
    }

    fn greet(&mut self) {
        self.send(ClientMessage::Hello { version: self.version, identity: self.identity });
        if let Some(room) = &self.room {
            self.request_entry(Destination::Resume(room.confirmed.code), false);
        } else if let Some(entry) = self.entry.take() {
            self.request_entry(entry.door, entry.watch);
        }
        if self.rooms.awaited {
            self.list_rooms();
        }
        if self.history.awaited {
            self.fetch_history();
        }
        if self.is_forgetting {
            self.forget();
        }
        if let Some(game) = self.awaited_ranks {
            self.fetch_ranks(game);
        }
    }

    fn reconnect(&mut self, cause: String) {
        self.connector.retry(cause, self.now);
        // The next connection may reach a server that has been upgraded, or another node.
        self.version = self.newest;
        if let Some(room) = &mut self.room {
            room.detach(self.now);
        }
    }

    fn send_pending(&mut self) {
        while let Some(message) = self.room.as_mut().and_then(|room| room.next_to_send(self.now)) {
            self.send(message);
        }
    }

    fn count_down(&mut self) {
        let left = self.room.as_ref().and_then(|room| {
            let left = room.confirmed.running()?.starts_at() - room.time(self.now);
            Some(left.0.div_ceil(1000).min(99) as u8)
        });
        if let Some(seconds) = left
            && self.counted.unwrap_or(0) != seconds
        {
            self.cues.push(Cue::Count(seconds));
        }
        self.counted = left;
    }
}
