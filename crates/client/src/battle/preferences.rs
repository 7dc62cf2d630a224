//! What is remembered for battles between runs.

use sanpan_battle::{
    Client, Identity, Nickname, Refusal, RoomCode, RoomGame, Scoreboard, Settings, Strength, Title,
};

use sanpan_play::{FormatError, Language, Version, t};
use serde::{Deserialize, Serialize};

use super::{Avatar, History, Ratings};
use crate::{ServerAddress, fresh_identity, unix_seconds};

/// A room keeps an absent player's place for minutes, and a stopped server for longer.
const SEAT_SECONDS: u64 = 60 * 60;
/// A player's name, secret and last choices. Change them with `Profile::change_battle`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Preferences {
    /// The name to go by, once there is one.
    pub nickname: Option<Nickname>,
    /// The avatar, if the player has chosen one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<Avatar>,
    identity: Option<Identity>,
    /// The server that the player last used, or `None` if this program hosted that.
    pub server: Option<ServerAddress>,
    /// The last server of another program that has the game's page, for links to puzzles.
    pub site: Option<ServerAddress>,
    /// The last room options.
    pub room: Settings,
    /// The strength of the last bot added.
    pub strength: Strength,
    /// The room that the player is in. If it is there at the start, joining that room returns to
    /// the same seat.
    pub seat: Option<Seat>,
    /// The latest matches played here, on any server or against bots.
    pub matches: History,
    /// The ratings from matches against bots.
    #[serde(skip_serializing_if = "Ratings::is_empty")]
    pub bot_ratings: Ratings,
    /// The replay id of the last match that counted towards them, so that it counts only once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) last_rated: Option<u64>,
    /// The ratings that `server` last reported.
    #[serde(skip_serializing_if = "Ratings::is_empty")]
    pub server_ratings: Ratings,
    /// The contests that the player has hosted or played in, newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub contests: Vec<KeptContest>,
}

/// A place in a room on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// The server, or `None` for the one that this program hosts.
    pub server: Option<ServerAddress>,
    /// The room.
    pub code: RoomCode,
    /// When the player was last known to be there, in Unix seconds.
    pub seen: u64,
}

/// The way back to a contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptContest {
    /// Where it is. `seen` is when the player first came.
    pub seat: Seat,
    /// Its name.
    pub title: Title,
    /// Whether the player is its host.
    pub is_host: bool,
    /// Until when its server keeps it, in Unix seconds.
    pub until: u64,
}

impl Preferences {
    pub(crate) fn from_text(text: &str) -> Result<Self, FormatError> {
        Version(2).read(text)
    }

    pub(crate) fn to_text(&self) -> String {
        // Release 0.1.0 would show a race as a battle, and drop the ratings.
        let has_race =
            self.matches.lines().iter().any(|line| line.summary.game() != RoomGame::Link);
        Version::needed(
            has_race
                || self.room.race.is_some()
                || !self.bot_ratings.is_empty()
                || !self.contests.is_empty(),
        )
        .write(self)
    }

    /// This device's identity, made at the first call. There is none without secure randomness.
    pub fn identity(&mut self) -> Option<Identity> {
        self.identity = self.identity.or_else(fresh_identity);
        self.identity
    }

    /// Makes this device the player with `identity`, who has neither its seat nor its ratings.
    pub(super) fn take_identity(&mut self, identity: Identity) {
        if self.identity.replace(identity) != Some(identity) {
            self.seat = None;
            self.server_ratings = Ratings::default();
        }
    }

    /// Makes `server` the one to use from now on, or with none that which this program hosts.
    pub fn use_server(&mut self, server: Option<&ServerAddress>) {
        if self.server.as_ref() != server {
            self.server = server.cloned();
            self.server_ratings = Ratings::default();
        }
    }

    /// The player's name. One who has none is named after an animal, by `seed`.
    pub fn name(&mut self, language: Language, seed: u64) -> Nickname {
        let named_after = |avatar: Avatar| {
            let animal = avatar.name(language);
            let mut letters = animal.chars();
            let animal: String =
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
            let number = 10 + (seed >> 32) % 90;
            t!(language, "battle-default-name", animal = animal, number = number).parse().ok()
        };
        let invent = || {
            let mut names: Vec<_> = Avatar::all().filter_map(named_after).collect();
            names.swap_remove((seed % names.len() as u64) as usize)
        };
        self.nickname.get_or_insert_with(invent).clone()
    }

    /// The avatar that the player has chosen, or else the one that goes with their name.
    pub fn own_avatar(&self) -> Avatar {
        self.avatar.or(self.nickname.as_ref().map(Avatar::of)).unwrap_or_default()
    }

    /// `name` as it is sent to a room, with any chosen avatar.
    pub fn with_avatar(&self, name: &Nickname) -> Nickname {
        self.avatar.map_or_else(|| name.clone(), |avatar| avatar.before(name))
    }

    /// Remembers the way back to the room that `client` is in, if any. Call it on entering
    /// and at each match. With no `server` the room is hosted by this program.
    pub fn keep_seat(&mut self, server: Option<&ServerAddress>, client: &Client) {
        let Some(room) = client.confirmed() else { return };
        self.use_server(server);
        self.site = server.filter(|_| client.has_site()).cloned().or(self.site.take());
        self.seat = Some(Seat { server: server.cloned(), code: room.code(), seen: unix_seconds() });
    }

    /// Remembers a contest that has been opened, for as long as its server keeps it.
    pub(super) fn keep_contest(
        &mut self,
        server: Option<&ServerAddress>,
        code: RoomCode,
        board: &Scoreboard,
        is_host: bool,
    ) {
        let now = unix_seconds();
        self.contests.retain(|it| it.until > now);
        if let Some(title) =
            board.title.clone().filter(|_| self.contests.iter().all(|it| it.seat.code != code))
        {
            let seat = Seat { server: server.cloned(), code, seen: now };
            self.contests.insert(0, KeptContest { seat, title, is_host, until: board.kept_until });
        }
    }

    /// Forgets the seat in the room with `code`, which the player has left.
    pub fn leave_seat(&mut self, code: RoomCode) {
        self.seat.take_if(|seat| seat.code == code);
    }

    /// Forgets the seat in the room with `code` if being turned away for `why` means that it is gone.
    pub fn note_refusal(&mut self, code: RoomCode, why: Refusal) {
        if matches!(
            why,
            Refusal::NoSuchRoom | Refusal::Removed | Refusal::Idle | Refusal::ContestOver
        ) {
            self.contests.retain(|contest| contest.seat.code != code);
            self.leave_seat(code);
        }
    }

    /// The seat to offer a return to at `now`, in Unix seconds, unless it is long gone.
    pub fn recent_seat(&self, now: u64) -> Option<&Seat> {
        self.seat.as_ref().filter(|seat| now.abs_diff(seat.seen) < SEAT_SECONDS)
    }
}
