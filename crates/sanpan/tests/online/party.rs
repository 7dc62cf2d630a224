//! Several clients as the front ends use them, driven from one thread.

use std::time::{Duration, Instant};

use sanpan_battle::{
    Arena, Client, Cue, Identity, Intent, Item, Mode, Patience, Phase, PlayerView, RoomView,
    Settings, Summary,
};
use sanpan_client::{ServerAddress, Socket, Waker, fresh_identity};
use sanpan_grid::Millis;

/// Far longer than anything takes. It is there so that a fault fails the test and does not hang it.
pub(crate) const TIMEOUT: Duration = Duration::from_mins(2);

/// A short match with a long clock.
pub(crate) fn settings(mode: Mode, items: bool) -> Settings {
    let map = Arena::all().min_by_key(|arena| arena.named().map.pair_count());
    changed(Settings::default(), |it| {
        (it.mode, it.items, it.map, it.patience) = (mode, items, map, Patience::CHOICES[3]);
    })
}

pub(crate) struct Party {
    pub(crate) clients: Vec<Client>,
    pub(crate) identities: Vec<Identity>,
    /// Every cue that each client has had.
    pub(crate) cues: Vec<Vec<Cue>>,
    /// Where the next client that is added will connect.
    pub(crate) server: ServerAddress,
    began: Instant,
}

impl Party {
    pub(crate) fn new(server: impl Into<ServerAddress>, count: usize) -> Self {
        let (clients, identities, cues) = Default::default();
        let mut party =
            Self { clients, identities, cues, server: server.into(), began: Instant::now() };
        for _ in 0..count {
            party.add(fresh_identity().expect("randomness"));
        }
        party
    }

    pub(crate) fn add(&mut self, identity: Identity) {
        let name = format!("玩家 {}", self.clients.len()).parse().expect("a nickname");
        let socket = Socket::new(&self.server, Waker::default());
        let mut client = Client::new(socket, identity, name);
        client.enable_races();
        self.clients.push(client);
        self.identities.push(identity);
        self.cues.push(Vec::new());
    }

    /// `count` clients in one room, the first as its host.
    pub(crate) fn gathered(
        server: impl Into<ServerAddress>,
        count: usize,
        settings: Settings,
    ) -> Self {
        let mut party = Self::new(server, count);
        party.clients[0].create(settings, false);
        for index in 0..count {
            party.until(|party| party.clients[index].view().is_some());
            let code = party.view(0).code;
            party
                .clients
                .iter_mut()
                .skip(index + 1)
                .take(1)
                .for_each(|next| next.join(code, false));
        }
        party
    }

    /// `count` clients in a match whose countdown is over.
    pub(crate) fn playing(
        server: impl Into<ServerAddress>,
        count: usize,
        settings: Settings,
    ) -> Self {
        let mut party = Self::gathered(server, count, settings);
        party.clients.iter_mut().for_each(|client| client.act(Intent::Ready(true)));
        party.until(|party| party.all(|view| view.phase == Phase::Playing));
        party
    }

    /// Runs the clients until `step` says to stop.
    #[track_caller]
    pub(crate) fn until(&mut self, mut step: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            for (client, cues) in self.clients.iter_mut().zip(&mut self.cues) {
                client.update(Millis(self.began.elapsed().as_millis() as u64));
                cues.append(&mut client.take_cues());
            }
            if step(self) {
                return;
            }
            assert!(Instant::now() < deadline, "timed out: {:?}", self.clients[0].view());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    pub(crate) fn view(&self, index: usize) -> RoomView {
        self.clients[index].view().expect("in a room")
    }

    pub(crate) fn player(&self, index: usize) -> PlayerView {
        self.view(index).own_player().expect("playing").clone()
    }

    pub(crate) fn all(&self, holds: impl Fn(&RoomView) -> bool) -> bool {
        self.clients.iter().all(|client| client.view().is_some_and(|view| holds(&view)))
    }

    /// Links a pair, one that shows an item if it can.
    pub(crate) fn link(&mut self, index: usize) {
        let board = self.player(index).board;
        let pair = board
            .pairs()
            .max_by_key(|pair| board.kind_at(pair[0]).and_then(Item::on_tile).is_some());
        if let Some(pair) = pair {
            self.clients[index].link(pair);
        }
    }

    /// Has the first `movers` play as fast as the rules allow to the end, and checks that all agree.
    pub(crate) fn finish(&mut self, movers: usize) -> Summary {
        self.until(|party| {
            (0..movers).for_each(|index| party.link(index));
            let first = party.clients[0].confirmed();
            party.clients.iter().all(|client| client.confirmed() == first)
                && party.all(|view| view.phase == Phase::Finished)
        });
        for stats in self.clients.iter().map(Client::stats) {
            assert_eq!((stats.desyncs, stats.moves_lost, stats.moves_repeated), (0, 0, 0));
        }
        self.view(0).battle.and_then(|battle| battle.summary).expect("a result")
    }
}

/// `settings` after a change.
pub(crate) fn changed(mut settings: Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    change(&mut settings);
    settings
}
