//! The rooms that this node has in memory, and the public rooms of the whole service.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sanpan_battle::{Listing, MAX_SEATS, RoomCode};

use crate::room::{Command, Mailbox};

const LISTED_ROOMS: usize = 50;

#[derive(Default)]
pub(crate) struct Directory(Mutex<Rooms>);

#[derive(Default)]
pub(crate) struct Rooms {
    pub(crate) mailboxes: HashMap<RoomCode, Mailbox>,
    listings: HashMap<RoomCode, Listing>,
    /// The public rooms of the other nodes, as last heard.
    pub(crate) remote_listings: Vec<Listing>,
}

impl Directory {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Rooms> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rooms {
    pub(crate) fn remove(&mut self, code: RoomCode) {
        self.mailboxes.remove(&code);
        self.listings.remove(&code);
    }

    pub(crate) fn publish(&mut self, code: RoomCode, listing: Option<Listing>) {
        match listing {
            Some(listing) => self.listings.insert(code, listing),
            None => self.listings.remove(&code),
        };
    }

    /// Has every room make sure that it is still this node's, and stored as it stands.
    pub(crate) fn verify(&self) {
        self.mailboxes.values().for_each(|mailbox| mailbox.send_reliably(Command::Verify));
    }

    /// This node's public battles, and its public races.
    pub(crate) fn own_listings(&self) -> [Vec<Listing>; 2] {
        let of_kind = |is_race| {
            self.listings.values().filter(move |it| it.settings.race.is_some() == is_race)
        };
        [false, true].map(|is_race| best_listings(of_kind(is_race)))
    }

    /// The public rooms of the whole service, with races only for a client that `has_races`.
    pub(crate) fn listings(&self, has_races: bool) -> Vec<Listing> {
        let remote = self.remote_listings.iter().filter(|it| !self.listings.contains_key(&it.code));
        let all = self.listings.values().chain(remote);
        best_listings(all.filter(|it| has_races || it.settings.race.is_none()))
    }
}

/// The rooms where a newcomer would play soonest: those between matches first, and then those with
/// the fewest free seats, with full ones last.
fn best_listings<'a>(rooms: impl Iterator<Item = &'a Listing>) -> Vec<Listing> {
    let mut rooms: Vec<_> = rooms.collect();
    rooms.sort_unstable_by_key(|room| {
        let free_seats = MAX_SEATS.saturating_sub(room.seated.into());
        (room.playing, free_seats == 0, free_seats, room.code)
    });
    rooms.into_iter().take(LISTED_ROOMS).cloned().collect()
}
