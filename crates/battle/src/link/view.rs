//! A battle at one moment, with every timer worked out and every mirror applied.

use sanpan_grid::{Cell, Grid, Millis};
use sanpan_link::{Board, Shift};

use super::{Match, Mirror, Player};
use crate::client::Replica;

use crate::{Dock, Item, Knockout, MemberId, Mode, Signal, Summary, TileId, Who};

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

impl MatchView {
    pub(crate) fn new(replica: &Replica, battle: &Match, now: Millis) -> Self {
        let target = target(replica);
        let is_usable =
            |&item: &Item| battle.resolve_target(replica.you, item, target, now).is_ok();
        let players = battle.players.iter();
        Self {
            round: replica.confirmed.round_id,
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
        let mirror = Mirror::of(player, field);
        let moment = battle.moment(now);
        let is_active = player.is_in() && battle.summary.is_none();
        let time_to = |end: Millis| (is_active && end > moment).then(|| end - moment);
        let selected = selected_tile(replica, player.member).filter(|_| is_active && !player.away);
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

pub(super) fn selected_tile(replica: &Replica, member: MemberId) -> Option<TileId> {
    if let Signal::Select(tile) = *replica.selections.get(&member)? { tile } else { None }
}

/// The chosen target while they are an opponent in the match, or else the leading one.
pub(super) fn target(replica: &Replica) -> Option<MemberId> {
    let battle = replica.round()?.battle()?;
    let team = battle.player(replica.you)?.team;
    let chosen = replica.target.and_then(|target| battle.player(target));
    let chosen = chosen.filter(|target| target.is_in() && target.team != team);
    chosen.map(|target| target.member).or_else(|| battle.leading_opponent(replica.you))
}
