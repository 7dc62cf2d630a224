//! The read model: a room at one moment, with every timer worked out.

use std::sync::Arc;

use sanpan_grid::Millis;

use super::Replica;
use crate::round::Round;
use crate::{
    MAX_SEATS, MatchView, Member, MemberId, PlayerView, RaceView, RoomCode, Scoreboard, Settings,
    Summary, Who,
};

/// Which screen a room needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Players gather and get ready.
    Lobby,
    /// The boards are dealt, and play begins or goes on after this long.
    Countdown(Millis),
    /// The match is on.
    Playing,
    /// The ranking shows. All that works in the lobby works here, and being ready asks for a rematch.
    Finished,
}

/// A room, ready to draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoomView {
    /// The code that lets others in.
    pub code: RoomCode,
    /// What the next match will be.
    pub settings: Settings,
    /// This client's member.
    pub you: MemberId,
    /// The host.
    pub host: MemberId,
    /// Everyone, seated or watching, in order of arrival.
    pub members: Vec<Member>,
    /// Which screen to show.
    pub phase: Phase,
    /// In a quick match's lobby, how long until bots take the empty seats.
    pub starts_in: Option<Millis>,
    /// The match, if it is a battle, in every phase but the lobby.
    pub battle: Option<MatchView>,
    /// The match, if it is a race, in every phase but the lobby.
    pub race: Option<RaceView>,
    /// How the contest stands, if the room is this member's seat in one.
    pub contest: Option<Arc<Scoreboard>>,
    /// The contest's time. It is zero in any other room, whose view changes only when the room does.
    pub now: Millis,
}

impl RoomView {
    pub(super) fn new(replica: &Replica, local: Millis) -> Self {
        let room = &replica.confirmed;
        let now = replica.time(local);
        let round = replica.round().filter(|_| replica.dismissed != room.round_id);
        let phase = match round {
            None => Phase::Lobby,
            Some(round) if round.summary().is_some() => Phase::Finished,
            Some(round) if now < round.starts_at() => Phase::Countdown(round.starts_at() - now),
            Some(_) => Phase::Playing,
        };
        Self {
            code: room.code,
            settings: room.settings,
            you: replica.you,
            host: room.host,
            members: room.members.clone(),
            phase,
            contest: replica.contest.clone(),
            now: if replica.contest.is_some() { now } else { Millis::ZERO },
            starts_in: room.gathering.map(|at| at - now),
            battle: round.and_then(Round::battle).map(|it| MatchView::new(replica, it, now)),
            race: round.and_then(Round::race).map(|it| RaceView::new(replica, it, now)),
        }
    }

    /// The member numbered `id`, if they are still in the room.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// Whether this client is the host.
    pub fn is_host(&self) -> bool {
        self.you == self.host
    }

    /// Those whom the next match waits for: the host and the seated who are not ready, or else any
    /// of them who are disconnected. It starts without the disconnected after a short while.
    pub fn awaited(&self) -> impl Iterator<Item = &Member> {
        let needed = self.members.iter().filter(|it| it.seated || it.id == self.host);
        let is_unready = |member: &Member| member.connected && !member.ready;
        let any_unready = needed.clone().any(is_unready);
        needed.filter(move |it| if any_unready { is_unready(it) } else { !it.connected })
    }

    /// Whether someone could sit down between matches, if need be in the seat of the disconnected.
    pub fn has_free_seat(&self) -> bool {
        self.members.iter().filter(|member| member.seated && member.connected).count() < MAX_SEATS
    }

    /// How the match ended, while its ranking shows.
    pub fn summary(&self) -> Option<&Summary> {
        let of_battle = self.battle.as_ref().and_then(|battle| battle.summary.as_ref());
        of_battle.or(self.race.as_ref().and_then(|race| race.summary.as_ref()))
    }

    /// Everyone in the match, including any who have left the room.
    pub fn players(&self) -> impl Iterator<Item = (MemberId, &Who)> + Clone {
        let in_battle = self.battle.iter().flat_map(|battle| &battle.players);
        let in_race = self.race.iter().flat_map(|race| &race.players);
        in_battle.map(|it| (it.member, &it.who)).chain(in_race.map(|it| (it.member, &it.who)))
    }

    /// This client's side of a battle, unless it only watches.
    pub fn own_player(&self) -> Option<&PlayerView> {
        self.battle.as_ref()?.player(self.you)
    }
}
