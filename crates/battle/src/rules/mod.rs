//! The rules of a match. [`judge`] turns a wish into a [`Play`] or a refusal, drawing whatever is
//! random, and [`Match::apply`] carries a play out.

mod field;
mod judge;
mod player;
mod ranking;
mod setup;
#[cfg(test)]
mod tests;

use sanpan_grid::{Cell, Millis};
use sanpan_link::{Board, Kind, Shift};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

pub(crate) use self::field::Field;
pub use self::field::TileId;
pub(crate) use self::player::{BURST, Entrant, Player};
pub use self::player::{EFFECT_TIME, Knockout};
pub use self::ranking::{Placing, Summary, Verdict};
pub(crate) use self::setup::Setup;
use crate::mirror::Mirror;
use crate::{Cue, Dock, Item, MAX_SEATS, MemberId, Mode, Refusal};

const COOP_BONUS: Millis = Millis::from_secs(1);

/// A step of a match, with its random outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Play {
    Linked {
        player: MemberId,
        tiles: [TileId; 2],
    },
    Bombed {
        player: MemberId,
        tiles: [TileId; 2],
    },
    Shuffled {
        player: MemberId,
        board: Board,
        free: bool,
    },
    Attacked {
        player: MemberId,
        target: MemberId,
        item: Item,
        added: Vec<(Cell, Kind)>,
    },
    TimedOut(Vec<MemberId>),
    /// After an outage, every moment of the match moves later `by` this much.
    Postponed {
        by: Millis,
        starts_at: Millis,
    },
    Finished {
        summary: Summary,
        digest: u32,
    },
}

impl Play {
    /// The player whose board this may have left without a move.
    pub(crate) fn board_owner(&self) -> Option<MemberId> {
        match *self {
            Self::Linked { player, .. } | Self::Bombed { player, .. } => Some(player),
            Self::Attacked { target, item: Item::Obstacle, .. } => Some(target),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) mode: Mode,
    pub(crate) shift: Shift,
    pub(crate) items: bool,
    /// How many kinds of ordinary tile there are.
    kinds: u8,
    /// What a player's clock, or the shared one, starts from.
    pub(crate) clock: Millis,
    /// The end of the latest countdown.
    pub(crate) starts_at: Millis,
    /// When play began, moved later by each outage.
    began_at: Millis,
    pub(crate) players: Vec<Player>,
    /// One for each player, or in co-op one for all.
    fields: Vec<Field>,
    pub(crate) summary: Option<Summary>,
}

impl Match {
    pub(crate) fn new(setup: &Setup) -> Result<Self, Refusal> {
        let &Setup { mode, shift, items, kinds, clock, starts_at, .. } = setup;
        let players: Vec<_> =
            setup.players.iter().map(|entrant| Player::new(entrant, clock, starts_at)).collect();
        let dock = if items { Dock::STARTING } else { Dock::default() };
        let boards = if mode == Mode::Coop { 1 } else { players.len().min(MAX_SEATS) };
        let fields = vec![Field::new(setup.board.clone(), dock); boards];
        let (began_at, summary) = (starts_at, None);
        let new = Self {
            mode,
            shift,
            items,
            kinds,
            clock,
            starts_at,
            began_at,
            players,
            fields,
            summary,
        };
        if new.is_sound() { Ok(new) } else { Err(Refusal::Malformed) }
    }

    fn is_sound(&self) -> bool {
        let boards = if self.mode == Mode::Coop { 1 } else { self.players.len() };
        (1..=MAX_SEATS).contains(&self.players.len()) && self.fields.len() == boards
    }

    pub(crate) fn deserialize_sound<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Self>, D::Error> {
        match Option::<Self>::deserialize(from)? {
            Some(read) if !read.is_sound() => Err(D::Error::custom("players and boards differ")),
            read => Ok(read),
        }
    }

    fn seat_of(&self, member: MemberId) -> Result<usize, Refusal> {
        self.players.iter().position(|player| player.member == member).ok_or(Refusal::NotPlaying)
    }

    /// The player and the board they play on. Co-op has one field, to which every seat comes round.
    pub(crate) fn side(&self, member: MemberId) -> Result<(&Player, &Field), Refusal> {
        let seat = self.seat_of(member)?;
        Ok((&self.players[seat], &self.fields[seat % self.fields.len()]))
    }

    fn side_mut(&mut self, member: MemberId) -> Result<(&mut Player, &mut Field), Refusal> {
        let (seat, boards) = (self.seat_of(member)?, self.fields.len());
        let player = Some(&mut self.players[seat]).filter(|player| player.is_in());
        let player = player.filter(|_| self.summary.is_none()).ok_or(Refusal::NotPlaying)?;
        Ok((player, &mut self.fields[seat % boards]))
    }

    pub(crate) fn player(&self, member: MemberId) -> Option<&Player> {
        self.side(member).ok().map(|(player, _)| player)
    }

    pub(crate) fn field_of(&self, member: MemberId) -> Option<&Field> {
        self.side(member).ok().map(|(_, field)| field)
    }

    pub(crate) fn is_in(&self, member: MemberId) -> bool {
        self.player(member).is_some_and(Player::is_in)
    }

    /// The time played until `now`.
    pub(crate) fn elapsed(&self, now: Millis) -> Millis {
        now.max(self.starts_at) - self.began_at
    }

    /// The moment the clocks stand at: they wait for a countdown, and stop at the end.
    pub(crate) fn moment(&self, now: Millis) -> Millis {
        self.began_at + self.summary.as_ref().map_or(self.elapsed(now), |end| end.duration)
    }

    fn deadline(&self, player: &Player) -> Millis {
        if self.mode == Mode::Coop {
            let pairs: u64 = self.players.iter().map(|player| u64::from(player.pairs)).sum();
            self.began_at + self.clock + Millis(COOP_BONUS.0 * pairs)
        } else {
            player.deadline()
        }
    }

    /// What is left of `player`'s clock, which in co-op is the shared one.
    pub(crate) fn clock_at(&self, player: &Player, now: Millis) -> Millis {
        match self.mode {
            Mode::Coop => self.deadline(player) - self.moment(now),
            _ if player.is_in() => player.clock_at(self.moment(now)),
            _ => Millis::ZERO,
        }
    }

    pub(crate) fn next_timeout(&self) -> Option<Millis> {
        self.players.iter().filter(|player| player.is_in()).map(|p| self.deadline(p)).min()
    }

    pub(crate) fn expired(&self, now: Millis) -> Vec<MemberId> {
        let expired = self.players.iter().filter(|p| p.is_in() && self.deadline(p) <= now);
        expired.map(|player| player.member).collect()
    }

    /// The FNV-1a hash of each tile's cell, kind and identity, by which clients check their copy.
    pub(crate) fn digest(&self) -> u32 {
        let numbers = self.fields.iter().flat_map(|field| {
            field.board().tiles().flat_map(|(cell, kind)| {
                [cell.row, cell.col, kind.get().into(), field.tile_at(cell).map_or(0, |id| id.0)]
            })
        });
        numbers
            .fold(0x811C_9DC5, |hash, number| (hash ^ u32::from(number)).wrapping_mul(0x0100_0193))
    }

    pub(crate) fn set_away(&mut self, member: MemberId, away: bool, now: Millis) {
        if let Ok((player, _)) = self.side_mut(member) {
            player.set_away(away, now);
        }
    }

    /// Puts `member` out for leaving, if they are still playing.
    pub(crate) fn withdraw(&mut self, member: MemberId, now: Millis, cues: &mut Vec<Cue>) {
        self.knock_out(member, Knockout::Left, now, cues).ok();
    }

    fn knock_out(
        &mut self,
        member: MemberId,
        why: Knockout,
        now: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        self.side_mut(member)?.0.out = Some((why, now));
        cues.push(Cue::KnockedOut { player: member, why });
        Ok(())
    }

    pub(crate) fn spend(&mut self, member: MemberId, item: Item) -> Result<(), Refusal> {
        self.side_mut(member)?.1.dock.spend(item)
    }

    pub(crate) fn apply(
        &mut self,
        play: &Play,
        now: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        match *play {
            Play::Linked { player, tiles } => self.remove(player, tiles, false, now, cues)?,
            Play::Bombed { player, tiles } => {
                self.spend(player, Item::Bomb)?;
                self.remove(player, tiles, true, now, cues)?;
            }
            Play::Shuffled { player, ref board, free } => {
                if !free {
                    self.spend(player, Item::Shuffle)?;
                }
                let (owner, field) = self.side_mut(player)?;
                let slides = Mirror::of(owner, field).slides(field.rearrange(board)?);
                cues.push(Cue::Shuffled { player, free, slides });
            }
            Play::Attacked { player, target, item, ref added } => {
                self.spend(player, item)?;
                let (victim, field) = self.side_mut(target)?;
                field.add(added)?;
                victim.suffer(item, now);
                let mirror = Mirror::of(victim, field);
                let added = added.iter().map(|&(cell, _)| mirror.cell(cell)).collect();
                cues.push(Cue::Attacked { from: player, to: target, item, added });
            }
            Play::TimedOut(ref players) => {
                for &player in players {
                    self.knock_out(player, Knockout::TimedOut, now, cues)?;
                }
            }
            Play::Postponed { by, starts_at } => {
                (self.starts_at, self.began_at) = (starts_at, self.began_at + by);
                self.players.iter_mut().for_each(|player| player.postpone(by));
                cues.push(Cue::Countdown);
            }
            Play::Finished { ref summary, digest } => {
                if digest != self.digest() {
                    return Err(Refusal::Malformed);
                }
                self.summary = Some(summary.clone());
                cues.push(Cue::Finished(summary.clone()));
            }
        }
        Ok(())
    }

    fn remove(
        &mut self,
        member: MemberId,
        tiles: [TileId; 2],
        bombed: bool,
        now: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        let (shift, clock) = (self.shift, self.clock);
        let (player, field) = self.side_mut(member)?;
        let removal = Mirror::of(player, field).removal(field.remove(tiles, shift)?);
        player.count_pair(bombed, clock, now);
        let (item, combo) = (Item::on_tile(removal.kind), player.combo_at(now));
        let combo = if bombed { 0 } else { combo };
        cues.push(Cue::Removed { player: member, tiles, removal, combo, bombed });
        cues.extend(item.map(|item| Cue::ItemGained { player: member, item }));
        Ok(())
    }
}
