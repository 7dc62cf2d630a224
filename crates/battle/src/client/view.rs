//! The read model: a room at one moment, with every timer worked out and every mirror applied.

use sanpan_grid::{Cell, Grid, Millis};
use sanpan_link::{Board, Shift};

use super::Replica;
use crate::mirror::Mirror;
use crate::rules::{Match, Player};
use crate::{
    Dock, Item, Knockout, Member, MemberId, Mode, RoomCode, Settings, Summary, TileId, Who,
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
    /// The match, in every phase but the lobby.
    pub battle: Option<MatchView>,
}

/// A match, ready to draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchView {
    /// Differs from match to match of a room.
    pub round: u64,
    /// What is played.
    pub mode: Mode,
    /// Whether there are items.
    pub items: bool,
    /// What a clock starts from. The shared clock of co-op can rise above it.
    pub full_clock: Millis,
    /// The time played.
    pub elapsed: Millis,
    /// The players, in an order that never changes.
    pub players: Vec<PlayerView>,
    /// Whom this client's attacks would hit: its choice, or else the leading opponent.
    pub target: Option<MemberId>,
    /// The items that this client could use right now.
    pub usable: Vec<Item>,
    /// The ranking, once the match is over.
    pub summary: Option<Summary>,
}

/// A player and their board. In co-op all have the same board, dock and clock.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerView {
    /// Their number.
    pub member: MemberId,
    /// Their name.
    pub who: Who,
    /// Their team from 0. In free for all each has their own.
    pub team: u8,
    /// Their side's place from 1, as things stand.
    pub rank: u8,
    /// Their board as they see it: already flipped if `mirrored`. [`Item::on_tile`] tells which
    /// kinds show an item; the others run from 1 to at most 30.
    pub board: Board,
    /// The identity of each tile of `board`.
    pub tiles: Grid<Option<TileId>>,
    /// Which way tiles move on `board`. A flipped shear has no name, and keeps its own.
    pub shift: Shift,
    /// The tile they have selected: known for oneself, and in co-op for all.
    pub selected: Option<Cell>,
    /// Their items.
    pub dock: Dock,
    /// The time until they are out.
    pub clock: Millis,
    /// Their combo, or 0 if it has lapsed.
    pub combo: u32,
    /// The pairs they have removed.
    pub pairs: u32,
    /// How long they stay frozen, of [`EFFECT_TIME`](crate::EFFECT_TIME).
    pub frozen: Option<Millis>,
    /// How long their board stays dark, of [`EFFECT_TIME`](crate::EFFECT_TIME).
    pub dark: Option<Millis>,
    /// How long they cannot be attacked, counting any attack they are still under.
    pub immune: Option<Millis>,
    /// Whether their board is flipped.
    pub mirrored: bool,
    /// Whether they are disconnected.
    pub away: bool,
    /// Why they are out, if they are.
    pub out: Option<Knockout>,
}

impl RoomView {
    pub(super) fn new(replica: &Replica, local: Millis) -> Self {
        let (room, now) = (&replica.confirmed, replica.time(local));
        let battle = replica.battle().filter(|_| replica.dismissed != room.round);
        let phase = match battle {
            None => Phase::Lobby,
            Some(battle) if battle.summary.is_some() => Phase::Finished,
            Some(battle) if now < battle.starts_at => Phase::Countdown(battle.starts_at - now),
            Some(_) => Phase::Playing,
        };
        Self {
            code: room.code,
            settings: room.settings,
            you: replica.you,
            host: room.host,
            members: room.members.clone(),
            phase,
            starts_in: room.gathering.map(|at| at - now),
            battle: battle.map(|battle| MatchView::new(replica, battle, now)),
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

    /// This client's side of the match, unless it only watches.
    pub fn own_player(&self) -> Option<&PlayerView> {
        self.battle.as_ref()?.player(self.you)
    }
}

impl MatchView {
    fn new(replica: &Replica, battle: &Match, now: Millis) -> Self {
        let target = replica.aimed_at();
        let is_usable = |&item: &Item| battle.aim(replica.you, item, target, now).is_ok();
        let players = battle.players.iter();
        Self {
            round: replica.confirmed.round,
            mode: battle.mode,
            items: battle.items,
            full_clock: battle.clock,
            elapsed: battle.elapsed(battle.moment(now)),
            players: players.filter_map(|p| PlayerView::new(replica, battle, p, now)).collect(),
            target,
            usable: Item::ALL.into_iter().filter(is_usable).collect(),
            summary: battle.summary.clone(),
        }
    }

    /// The side of `member`, if they play in this match.
    pub fn player(&self, member: MemberId) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.member == member)
    }
}

impl PlayerView {
    /// The flip that has been applied to this board and to its cues.
    pub fn mirror(&self) -> Mirror {
        Mirror::new(self.mirrored, &self.board)
    }

    fn new(replica: &Replica, battle: &Match, player: &Player, now: Millis) -> Option<Self> {
        let field = battle.field_of(player.member)?;
        let (mirror, moment) = (Mirror::of(player, field), battle.moment(now));
        let is_active = player.is_in() && battle.summary.is_none();
        let time_to = |end: Millis| (is_active && end > moment).then(|| end - moment);
        let selected = if player.member == replica.you {
            replica.selected
        } else {
            replica.selections.iter().find(|(by, _)| *by == player.member).map(|(_, tile)| *tile)
        };
        let selected = selected.filter(|_| is_active && !player.away);
        Some(Self {
            member: player.member,
            who: player.who.clone(),
            team: player.team,
            rank: battle.rank(player),
            board: mirror.board(field.board()),
            tiles: mirror.grid(field.ids()),
            shift: mirror.shift(battle.shift),
            selected: selected.and_then(|tile| field.cell_of(tile)).map(|cell| mirror.cell(cell)),
            dock: field.dock,
            clock: battle.clock_at(player, now),
            combo: player.combo_at(moment),
            pairs: player.pairs,
            frozen: time_to(player.frozen_until),
            dark: time_to(player.dark_until),
            immune: time_to(player.immune_until),
            mirrored: player.mirrored,
            away: player.away,
            out: player.out.map(|(why, _)| why),
        })
    }
}

impl Replica {
    /// The chosen target while they are an opponent in the match, or else the leading one.
    pub(super) fn aimed_at(&self) -> Option<MemberId> {
        let battle = self.battle()?;
        let team = battle.player(self.you)?.team;
        let chosen = self.target.and_then(|target| battle.player(target));
        let chosen = chosen.filter(|target| target.is_in() && target.team != team);
        chosen.map(|target| target.member).or_else(|| battle.leading_opponent(self.you))
    }
}
