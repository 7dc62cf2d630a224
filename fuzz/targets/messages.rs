//! Socket messages. A line is a time, `>` or `<`, and a message for a room or for a client.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use std::sync::mpsc::{self, Receiver, Sender};

use sanpan_battle::{
    Client, ClientMessage, Destination, Identity, Incoming, Item, MemberId, IdentityHash, Room, RoomCode,
    ServerMessage, Settings, Transport,
};
use sanpan_grid::{Millis, Rng};

/// The seed of the table at which the sample was played, so that its moves fit the room's deal.
const TABLE_SEED: u64 = 7;
/// Smaller numbers of actions and events are put in order, so that lines can come and go.
const RENUMBERED: u32 = 1000;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sanpan_fuzz::mutate(data, size, most, seed)
});

fuzz_target!(|text: &str| {
    let (mut host, mut guest, mut now) = (Host::default(), Guest::new(), Millis::ZERO);
    for line in text.lines() {
        let [time, way, json] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { continue };
        now = now.max(Millis(time.parse::<u32>().unwrap_or(0).into()));
        if way == "<" {
            guest.hear(Incoming::from_json(json), now);
            guest.play();
        } else if let Ok(message) = serde_json::from_str::<ClientMessage>(json) {
            assert_eq!(reread(&message), message);
            host.hear(message, now);
        }
    }
    if let Some(mut room) = host.room {
        let state = room.state().clone();
        assert_eq!(reread(&state), state);
        if let Some(checkpoint) = room.take_checkpoint() {
            Room::restore(reread(checkpoint), &[], 0).expect("its own checkpoint");
        }
    }
});

fn reread<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).expect("JSON")).expect("its own JSON")
}

/// One room. Each `hello` begins another connection to it.
#[derive(Default)]
struct Host {
    room: Option<Room>,
    identity: Option<IdentityHash>,
    member: Option<(MemberId, u32)>,
}

impl Host {
    fn hear(&mut self, message: ClientMessage, now: Millis) {
        let mut entered = None;
        match (message, &mut self.room, &mut self.member) {
            (ClientMessage::Hello { identity, .. }, ..) => {
                self.identity = Some(IdentityHash::from_bytes(identity.to_bytes()));
                self.member = None;
            }
            (ClientMessage::Enter(entry), room, _) => {
                let settings =
                    if let Destination::Create(chosen) = entry.door { chosen } else { Settings::quick() };
                let mut rng = Rng::new(TABLE_SEED);
                let code = RoomCode::from_bits(rng.next_u64() as u32);
                let room = room.get_or_insert_with(|| Room::new(code, settings, rng.next_u64()));
                entered = self.identity.and_then(|it| room.admit(it, &entry, now).ok());
            }
            (ClientMessage::Act { seq, intent }, Some(room), Some((member, last))) => {
                *last += 1;
                room.act(*member, if seq < RENUMBERED { *last } else { seq }, intent, now);
            }
            (ClientMessage::Signal(signal), Some(room), Some((member, _))) => {
                room.signal(*member, signal, now);
            }
            (ClientMessage::Leave, Some(room), Some((member, _))) => room.leave(*member, now),
            (ClientMessage::Ping, Some(room), Some((member, _))) => room.disconnect(*member, now),
            _ => {}
        }
        for outgoing in self.room.iter_mut().flat_map(Room::take_outgoing) {
            let member = entered.or(self.member.map(|(member, _)| member));
            match member.and_then(|member| outgoing.message_for(member)) {
                Some(ServerMessage::Entered(snapshot)) => {
                    self.member = Some((snapshot.you, snapshot.seq));
                }
                Some(ServerMessage::Event(event)) => assert_eq!(reread(event), *event),
                _ => {}
            }
        }
    }
}

/// A client that has asked for a room, and takes whatever a server says.
struct Guest {
    client: Client,
    wire: Sender<Incoming>,
}

struct Wire(Receiver<Incoming>);

impl Transport for Wire {
    fn connect(&mut self) {}

    fn send(&mut self, _: ClientMessage, _: Millis) {}

    fn receive(&mut self, _: Millis) -> Option<Incoming> {
        self.0.try_recv().ok()
    }
}

impl Guest {
    fn new() -> Self {
        let (wire, end) = mpsc::channel();
        let mut client =
            Client::new(Wire(end), Identity::from_bytes([1; 16]), "Ada".parse().expect("a name"));
        client.record_matches();
        client.create(Settings::default(), false);
        let mut guest = Self { client, wire };
        guest.hear(Incoming::Opened, Millis::ZERO);
        guest
    }

    fn hear(&mut self, mut incoming: Incoming, now: Millis) {
        if let Incoming::Message(ServerMessage::Event(event)) = &mut incoming
            && let Some(room) = self.client.confirmed().filter(|_| event.n < RENUMBERED.into())
        {
            event.n = room.last_event().wrapping_add(1);
        }
        self.wire.send(incoming).expect("the client lives");
        self.client.update(now);
    }

    /// Makes a move on whatever board the server has described.
    fn play(&mut self) {
        let view = self.client.view();
        if let Some(pair) = view.as_ref().and_then(|view| view.own_player()?.board.pairs().next()) {
            self.client.link(pair);
            self.client.use_item(Item::ALL[usize::from(pair[0].col) % Item::ALL.len()]);
        }
    }
}
