//! One room or contest, its store and its clients, joined by wires that can delay, repeat and break.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use sanpan_battle::{
    Client, ClientMessage, Cue, Identity, IdentityHash, Incoming, Intent, MemberId, Phase,
    PlayerView, RacerView, Room, RoomCode, RoomView, ServerMessage, Settings, Transport,
};
use sanpan_grid::{Millis, Rng};

use crate::kept::Kept;

pub(crate) const STEP: Millis = Millis(100);

pub(crate) fn code() -> RoomCode {
    RoomCode::from_bits(1)
}

#[derive(Default)]
struct Wire {
    /// Whether the client has just made a new connection.
    fresh: bool,
    cut: bool,
    up: VecDeque<(Millis, ClientMessage)>,
    down: VecDeque<(Millis, Incoming)>,
    member: Option<MemberId>,
}

struct End(Rc<RefCell<Wire>>);

impl Transport for End {
    fn connect(&mut self) {
        let mut wire = self.0.borrow_mut();
        let down = [(Millis::ZERO, Incoming::Opened)].into();
        *wire = Wire { fresh: true, member: wire.member, down, ..Wire::default() };
    }

    fn send(&mut self, message: ClientMessage, now: Millis) {
        self.0.borrow_mut().up.push_back((now, message));
    }

    fn receive(&mut self, now: Millis) -> Option<Incoming> {
        self.0.borrow_mut().down.pop_front_if(|(due, _)| *due <= now).map(|(_, incoming)| incoming)
    }
}

pub(crate) struct Network<S: Kept = Room> {
    pub(crate) room: S,
    pub(crate) clients: Vec<Client>,
    pub(crate) now: Millis,
    pub(crate) rng: Rng,
    /// The most milliseconds that a message takes each way.
    pub(crate) delay: usize,
    /// How many messages in a hundred arrive twice.
    pub(crate) repeats: usize,
    wires: Vec<Rc<RefCell<Wire>>>,
    /// How far the room's time is behind `now`.
    downtime: Millis,
    pub(crate) stored: Option<S::Stored>,
    /// How many bytes each client has been sent.
    pub(crate) bytes: Vec<usize>,
}

impl Network {
    /// A room that `people` have entered, the first as its host.
    pub(crate) fn new(settings: Settings, people: usize, seed: u64) -> Self {
        let mut network = Self::around(Room::new(code(), settings, seed), seed);
        for _ in 0..people {
            network.arrive(false);
        }
        network
    }
}

impl<S: Kept> Network<S> {
    pub(crate) fn around(room: S, seed: u64) -> Self {
        let (clients, wires, now, downtime, bytes) = Default::default();
        let rng = Rng::new(!seed);
        Self { room, clients, now, rng, delay: 0, repeats: 0, wires, downtime, stored: None, bytes }
    }

    /// Adds a client that joins, and gives its index.
    pub(crate) fn arrive(&mut self, watch: bool) -> usize {
        self.arrive_by(|client| client.join(code(), watch))
    }

    pub(crate) fn arrive_by(&mut self, enter: impl FnOnce(&mut Client)) -> usize {
        let (index, wire) = (self.clients.len(), Rc::default());
        let name = format!("P{index}").parse().expect("a nickname");
        let mut client =
            Client::new(End(Rc::clone(&wire)), Identity::from_bytes([index as u8; 16]), name);
        client.enable_races();
        enter(&mut client);
        self.clients.push(client);
        self.wires.push(wire);
        self.bytes.push(0);
        self.wait(Millis(200));
        index
    }

    pub(crate) fn view(&self, index: usize) -> RoomView {
        self.clients[index].view().expect("in the room")
    }

    pub(crate) fn player(&self, index: usize) -> PlayerView {
        self.view(index).own_player().expect("playing").clone()
    }

    pub(crate) fn racer(&self, index: usize) -> RacerView {
        let view = self.view(index);
        view.race.expect("a race").player(view.you).expect("racing").clone()
    }

    /// Sends an intent, waits for the answer, and gives the cues it brought.
    pub(crate) fn ask(&mut self, index: usize, intent: Intent) -> Vec<Cue> {
        self.clients[index].take_cues();
        self.clients[index].act(intent);
        self.step();
        self.clients[index].take_cues()
    }

    /// Has everyone say that they are ready, and waits out the countdown.
    pub(crate) fn start(&mut self) {
        self.clients.iter_mut().for_each(|client| client.act(Intent::Ready(true)));
        self.wait(Millis(3200));
        assert_eq!(self.view(0).phase, Phase::Playing);
    }

    /// Breaks a connection, losing what is under way. Either end may not notice.
    pub(crate) fn cut(&mut self, index: usize, client_notices: bool, room_notices: bool) {
        let mut wire = self.wires[index].borrow_mut();
        wire.cut = true;
        wire.down.clear();
        wire.down.extend(client_notices.then(|| (self.now, Incoming::Closed("cut".into()))));
        if let Some(member) = wire.member.take_if(|_| room_notices) {
            self.room.disconnect(member, self.now - self.downtime);
        }
    }

    /// Kills the server, and brings the room back from what was stored.
    pub(crate) fn crash(&mut self) {
        for index in 0..self.wires.len() {
            self.cut(index, true, true);
        }
        let (room, time) =
            S::restore(self.stored.as_ref().expect("a checkpoint"), self.rng.next_u64());
        (self.room, self.downtime) = (room, self.now - time);
    }

    pub(crate) fn wait(&mut self, span: Millis) {
        for _ in 0..span.0 / STEP.0 {
            self.step();
        }
    }

    pub(crate) fn step(&mut self) {
        self.serve_unheard();
        self.clients.iter_mut().for_each(|client| client.update(self.now));
    }

    /// The server's half of a step.
    pub(crate) fn serve_unheard(&mut self) {
        self.now += STEP;
        for index in 0..self.wires.len() {
            while let Some(message) = self.next_from(index) {
                if matches!(message, ClientMessage::Act { .. })
                    && self.rng.chance(self.repeats, 100)
                {
                    self.serve(index, message.clone());
                }
                self.serve(index, message);
            }
        }
        self.room.advance(self.now - self.downtime);
        self.commit(None);
    }

    fn next_from(&mut self, index: usize) -> Option<ClientMessage> {
        let mut wire = self.wires[index].borrow_mut();
        if std::mem::take(&mut wire.fresh)
            && let Some(member) = wire.member.take()
        {
            self.room.disconnect(member, self.now - self.downtime);
        }
        let (delay, is_cut) = (Millis(self.rng.below(self.delay) as u64), wire.cut);
        wire.up.pop_front_if(|(sent, _)| !is_cut && *sent + delay <= self.now).map(|(_, sent)| sent)
    }

    fn serve(&mut self, index: usize, message: ClientMessage) {
        let (member, now) = (self.wires[index].borrow().member, self.now - self.downtime);
        let hash = IdentityHash::from_bytes([index as u8; 16]);
        match (message, member) {
            (ClientMessage::Hello { .. }, _) => {
                self.post(index, ServerMessage::Welcome { site: false });
            }
            (ClientMessage::Ping, _) => self.post(index, ServerMessage::Pong),
            (ClientMessage::Enter(entry), _) => match self.room.admit(hash.into(), &entry, now) {
                Ok(member) => self.commit(Some((index, member))),
                Err(reason) => {
                    self.post(index, ServerMessage::Denied { ticket: entry.ticket, reason });
                }
            },
            (ClientMessage::Leave, Some(member)) => self.room.leave(member, now),
            (ClientMessage::Act { seq, intent }, Some(member)) => {
                self.room.act(member, seq, intent, now);
            }
            (ClientMessage::Signal(signal), Some(member)) => self.room.signal(member, signal, now),
            _ => {}
        }
    }

    fn commit(&mut self, entering: Option<(usize, MemberId)>) {
        let outgoing = self.room.take_outgoing();
        self.room.store(&outgoing, &mut self.stored);
        for outgoing in outgoing {
            if let Some((index, member)) = entering
                && let Some(ServerMessage::Entered(_)) = outgoing.message_for(member)
            {
                self.wires[index].borrow_mut().member = Some(member);
            }
            for index in 0..self.wires.len() {
                let member = self.wires[index].borrow().member;
                if let Some(message) = member.and_then(|member| outgoing.message_for(member)) {
                    self.post(index, message.clone());
                }
            }
        }
    }

    fn post(&mut self, index: usize, message: ServerMessage) {
        let mut wire = self.wires[index].borrow_mut();
        let due = self.now + Millis(self.rng.below(self.delay) as u64);
        if !wire.cut {
            self.bytes[index] += serde_json::to_string(&message).expect("JSON").len();
            if self.rng.chance(self.repeats, 100) {
                wire.down.push_back((due, Incoming::Message(message.clone())));
            }
            wire.down.push_back((due, Incoming::Message(message)));
        }
    }
}

/// `settings` after a change.
pub(crate) fn changed(mut settings: Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    change(&mut settings);
    settings
}
