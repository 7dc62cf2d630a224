//! A server in memory with one room or contest, on its clients' clock, and other people to meet in it.

#![allow(dead_code, reason = "the client's, the window's and the terminal's tests each use a part")]

#[path = "../../../battle/tests/battle/served.rs"]
mod served;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use sanpan_battle::{
    Client, ClientMessage, Contest, Destination, Entry, Identity, IdentityHash, Incoming,
    Leaderboard, MemberId, Nickname, Rating, Refusal, Room, ServerMessage, Settings, Transport,
};
use sanpan_client::ServerAddress;
use sanpan_grid::Millis;

use self::served::Served;

pub(crate) const CODE: &str = "KQ70M1";

#[derive(Default)]
struct Socket {
    inbox: VecDeque<Incoming>,
    identity: Option<Identity>,
    member: Option<MemberId>,
}

#[derive(Default)]
struct State {
    room: Option<Room>,
    contest: Option<Contest>,
    sockets: Vec<Socket>,
    now: Millis,
    has_site: bool,
    /// Whether it speaks only version 1.
    is_old: bool,
    /// The ratings, which are all the asker's.
    rating: Option<Rating>,
    /// Sockets that cannot connect.
    cut: Vec<usize>,
    /// Each address that a program has connected to.
    dialled: Vec<String>,
}

#[derive(Clone, Default)]
pub(crate) struct Server(Rc<RefCell<State>>);

struct Wire(Server, usize);

impl Server {
    /// A client for a program that has connected to `address`, as every address leads here.
    pub(crate) fn dial(
        &self,
        address: &ServerAddress,
        identity: Identity,
        name: Nickname,
    ) -> Client {
        self.0.borrow_mut().dialled.push(address.to_string());
        self.client(identity, name)
    }

    /// A client for someone whose identity follows from their name.
    pub(crate) fn person(&self, name: &str) -> Client {
        let mut client =
            self.client(Identity::from_bytes([name.as_bytes()[0]; 16]), name.parse().unwrap());
        client.enable_races();
        client
    }

    /// Makes it a server of release 0.1.0.
    pub(crate) fn set_old(&self) {
        self.0.borrow_mut().is_old = true;
    }

    pub(crate) fn set_rating(&self, rating: Rating) {
        self.0.borrow_mut().rating = Some(rating);
    }

    /// Sends everyone an event with this change, which the room itself would not make.
    pub(crate) fn announce(&self, change: &str) {
        let state = &mut *self.0.borrow_mut();
        let n = state.room.as_ref().unwrap().state().last_event() + 1;
        let event = format!(r#"{{"event":{{"n":{n},"at":{},"change":{change}}}}}"#, state.now.0);
        for socket in &mut state.sockets {
            socket.inbox.push_back(Incoming::from_json(&event));
        }
    }

    pub(crate) fn set_site(&self, has_site: bool) {
        self.0.borrow_mut().has_site = has_site;
    }

    fn client(&self, identity: Identity, name: Nickname) -> Client {
        let mut state = self.0.borrow_mut();
        state.sockets.push(Socket::default());
        Client::new(Wire(self.clone(), state.sockets.len() - 1), identity, name)
    }

    pub(crate) fn now(&self) -> Millis {
        self.0.borrow().now
    }

    pub(crate) fn dialled(&self) -> Vec<String> {
        self.0.borrow().dialled.clone()
    }

    /// The number of the socket that was made last.
    pub(crate) fn latest_socket(&self) -> Option<usize> {
        self.0.borrow().sockets.len().checked_sub(1)
    }

    /// Breaks the socket with this number, counted in the order of making, or mends it.
    pub(crate) fn set_cut(&self, socket: usize, is_cut: bool) {
        let state = &mut *self.0.borrow_mut();
        state.cut = Vec::from_iter(is_cut.then_some(socket));
        if let Some(socket) = state.sockets.get_mut(socket).filter(|_| is_cut) {
            socket.inbox.push_back(Incoming::Closed("cut".into()));
            let (member, now) = (socket.member.take(), state.now);
            if let Some((room, member)) = state.served().zip(member) {
                room.disconnect(member, now);
            }
        }
    }
}

impl State {
    fn served(&mut self) -> Option<&mut dyn Served> {
        let room = self.room.as_mut().map(|room| room as _);
        self.contest.as_mut().map(|contest| contest as _).or(room)
    }

    fn reply(&mut self, socket: usize, message: ServerMessage) {
        self.sockets[socket].inbox.push_back(Incoming::Message(message));
    }

    fn enter(&mut self, socket: usize, entry: &Entry) -> Result<(), Refusal> {
        let new = |settings| Room::new(CODE.parse().unwrap(), settings, 3);
        match entry.door {
            Destination::Create(settings) => self.room = Some(new(settings)),
            Destination::Contest => {
                let contest = self.contest.insert(Contest::new(CODE.parse().unwrap(), [3; 16]));
                contest.set_date(sanpan_client::unix_seconds());
            }
            Destination::Join(code) | Destination::Resume(code) => {
                (code.to_string() == CODE).then_some(()).ok_or(Refusal::NoSuchRoom)?;
            }
            _ if self.room.is_some() => {}
            quick => {
                self.room = Some(new(Settings::quick().with_game(quick.quick_game().unwrap())));
            }
        }
        let hash = IdentityHash::from_bytes(self.sockets[socket].identity.unwrap().to_bytes());
        let (visitor, now) = (sanpan_battle::Visitor::new(hash, 2, self.rating), self.now);
        let member = self.served().ok_or(Refusal::NoSuchRoom)?.admit(visitor, entry, now)?;
        if let Some(old) = self.sockets.iter().position(|old| old.member == Some(member)) {
            self.sockets[old].member = None;
            self.reply(old, ServerMessage::error(Refusal::Replaced));
        }
        self.sockets[socket].member = Some(member);
        Ok(())
    }

    fn run_until(&mut self, now: Millis) {
        self.now = self.now.max(now);
        let now = self.now;
        let Some(room) = self.served() else { return };
        room.advance(now);
        for outgoing in room.take_outgoing() {
            for socket in &mut self.sockets {
                let message = socket.member.and_then(|member| outgoing.message_for(member));
                socket.inbox.extend(message.cloned().map(Incoming::Message));
            }
        }
    }
}

impl Transport for Wire {
    fn connect(&mut self) {
        let state = &mut *self.0.0.borrow_mut();
        let is_cut = state.cut.contains(&self.1);
        let first = if is_cut { Incoming::Closed("cut".into()) } else { Incoming::Opened };
        state.sockets[self.1].inbox = [first].into();
    }

    fn send(&mut self, message: ClientMessage, now: Millis) {
        let (state, socket) = (&mut *self.0.0.borrow_mut(), self.1);
        state.run_until(now);
        match (message, state.sockets[socket].member) {
            (ClientMessage::Hello { version: 2.., .. }, _) if state.is_old => {
                state.sockets[socket].identity = None;
                state.reply(socket, ServerMessage::error(Refusal::WrongVersion));
            }
            (ClientMessage::Hello { identity, .. }, _) => {
                state.sockets[socket].identity = Some(identity);
                state.reply(socket, ServerMessage::Welcome { site: state.has_site });
            }
            _ if state.sockets[socket].identity.is_none() => {}
            (ClientMessage::Ranks(game), _) => {
                let leaders = state.rating.iter().flat_map(|&own| {
                    [("🦊Rita", Rating::new(1720, 80, 99, 70), false), ("Wen", own, true)]
                });
                let top = leaders.map(|(name, rating, you)| (name.parse().unwrap(), rating, you));
                state
                    .reply(socket, ServerMessage::Ranks(Leaderboard::new(game, state.rating, top)));
            }
            (ClientMessage::Forget, _) => {
                state.rating = None;
                state.reply(socket, ServerMessage::Forgotten);
            }
            (ClientMessage::Enter(entry), _) => {
                if let Err(reason) = state.enter(socket, &entry) {
                    state.reply(socket, ServerMessage::Denied { ticket: entry.ticket, reason });
                }
            }
            (ClientMessage::Leave, Some(member)) => state.served().unwrap().leave(member, now),
            (ClientMessage::Act { seq, intent }, Some(member)) => {
                state.served().unwrap().act(member, seq, intent, now);
            }
            (ClientMessage::Signal(signal), Some(member)) => {
                state.served().unwrap().signal(member, signal, now);
            }
            (ClientMessage::ListRooms, _) => {
                let rooms = state.room.iter().filter_map(Room::listing).collect();
                state.reply(socket, ServerMessage::Rooms(rooms));
            }
            _ => state.reply(socket, ServerMessage::Pong),
        }
    }

    fn receive(&mut self, now: Millis) -> Option<Incoming> {
        let state = &mut *self.0.0.borrow_mut();
        state.run_until(now);
        state.sockets[self.1].inbox.pop_front()
    }
}
