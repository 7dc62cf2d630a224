//! Lianliankan's battle: its rules, items and bots, and its side of the client.

mod bot;
mod choices;
mod commands;
mod drawn;
mod field;
mod item;
mod judge;
mod mirror;
mod play;
mod player;
mod prediction;
mod ranking;
#[cfg(test)]
mod tests;
mod view;

use sanpan_grid::{Millis, Rng};
use sanpan_link::Shift;
use serde::{Deserialize, Serialize};

pub use self::choices::{Arena, Patience};
pub use self::drawn::{DrawnMap, DrawnMapError};
use self::field::Field;
pub use self::field::TileId;
pub use self::item::{Dock, Item};
pub use self::mirror::Mirror;
pub(crate) use self::play::{Play, Setup};
pub use self::player::EFFECT_TIME;
use self::player::{BURST, Player};
pub use self::view::{MatchView, PlayerView};
use crate::member::Entrant;
use crate::round::{Limits, Progress, Rules, Secrets, Step};
use crate::{Cue, Intent, Knockout, MAX_SEATS, MemberId, Mode, Refusal, Signal, Summary};

/// The limit on frames is over ten times what a long match of six players makes.
pub(crate) const LIMITS: Limits =
    Limits { pending_actions: BURST, replay_frames: 20_000, replay_version: 1 };
const COOP_BONUS: Millis = Millis::from_secs(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    mode: Mode,
    shift: Shift,
    items: bool,
    /// How many kinds of ordinary tile there are.
    kinds: u8,
    /// What a player's clock, or the shared one, starts from.
    clock: Millis,
    /// The end of the latest countdown.
    starts_at: Millis,
    /// When play began, moved later by each outage.
    began_at: Millis,
    players: Vec<Player>,
    /// One for each player, or in co-op one for all.
    fields: Vec<Field>,
    summary: Option<Summary>,
}

impl Match {
    pub(crate) fn new(setup: &Setup, entrants: &[Entrant]) -> Self {
        let &Setup { mode, shift, items, kinds, clock, starts_at, ref board } = setup;
        let dock = if items { Dock::STARTING } else { Dock::default() };
        let boards = mode.boards(entrants.len().min(MAX_SEATS));
        Self {
            mode,
            shift,
            items,
            kinds,
            clock,
            starts_at,
            began_at: starts_at,
            players: entrants.iter().map(|it| Player::new(it, clock, starts_at)).collect(),
            fields: vec![Field::new(board.clone(), dock); boards],
            summary: None,
        }
    }

    pub(crate) fn is_consistent(&self) -> bool {
        let boards = self.mode.boards(self.players.len());
        (1..=MAX_SEATS).contains(&self.players.len()) && self.fields.len() == boards
    }

    fn seat_of(&self, member: MemberId) -> Result<usize, Refusal> {
        self.players.iter().position(|player| player.member == member).ok_or(Refusal::NotPlaying)
    }

    /// The player `member` and the board that they play on. In co-op there is one board, so the
    /// remainder gives it for every seat.
    fn side(&self, member: MemberId) -> Result<(&Player, &Field), Refusal> {
        let seat = self.seat_of(member)?;
        Ok((&self.players[seat], &self.fields[seat % self.fields.len()]))
    }

    fn side_mut(&mut self, member: MemberId) -> Result<(&mut Player, &mut Field), Refusal> {
        let seat = self.seat_of(member)?;
        let boards = self.fields.len();
        let player = Some(&mut self.players[seat]).filter(|player| player.is_in());
        let player = player.filter(|_| self.summary.is_none()).ok_or(Refusal::NotPlaying)?;
        Ok((player, &mut self.fields[seat % boards]))
    }

    fn player(&self, member: MemberId) -> Option<&Player> {
        self.side(member).ok().map(|(player, _)| player)
    }

    fn field_of(&self, member: MemberId) -> Option<&Field> {
        self.side(member).ok().map(|(_, field)| field)
    }

    /// The time played until `now`.
    fn elapsed(&self, now: Millis) -> Millis {
        now.max(self.starts_at) - self.began_at
    }

    /// The moment the clocks stand at: they wait for a countdown, and stop at the end.
    fn moment(&self, now: Millis) -> Millis {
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
    fn clock_at(&self, player: &Player, now: Millis) -> Millis {
        match self.mode {
            Mode::Coop => self.deadline(player) - self.moment(now),
            _ if player.is_in() => player.clock_at(self.moment(now)),
            _ => Millis::ZERO,
        }
    }

    /// The FNV-1a hash of each tile's cell, kind and identity, by which clients check their copy.
    fn digest(&self) -> u32 {
        let numbers = self.fields.iter().flat_map(|field| {
            field.board().tiles().flat_map(|(cell, kind)| {
                [cell.row, cell.col, kind.get().into(), field.tile_at(cell).map_or(0, |id| id.0)]
            })
        });
        numbers
            .fold(0x811C_9DC5, |hash, number| (hash ^ u32::from(number)).wrapping_mul(0x0100_0193))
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

    fn spend(&mut self, member: MemberId, item: Item) -> Result<(), Refusal> {
        self.side_mut(member)?.1.dock.spend(item)
    }

    fn remove(
        &mut self,
        member: MemberId,
        tiles: [TileId; 2],
        bombed: bool,
        now: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        let Self { shift, clock, .. } = *self;
        let (player, field) = self.side_mut(member)?;
        let removal = Mirror::of(player, field).removal(field.remove(tiles, shift)?);
        player.count_pair(bombed, clock, now);
        let item = Item::on_tile(removal.kind);
        let combo = if bombed { 0 } else { player.combo_at(now) };
        cues.push(Cue::Removed { player: member, tiles, removal, combo, bombed });
        cues.extend(item.map(|item| Cue::ItemGained { player: member, item }));
        Ok(())
    }
}

impl Rules for Match {
    fn limits(&self) -> Limits {
        LIMITS
    }

    fn starts_at(&self) -> Millis {
        self.starts_at
    }

    fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    fn is_in(&self, member: MemberId) -> bool {
        self.player(member).is_some_and(Player::is_in)
    }

    fn progress(&self) -> Progress {
        let done = self.players[0].pairs;
        let left = self.fields[0].tiles_left() as u32 / 2;
        Progress { done, whole: done.saturating_add(left), mistakes: 0, is_finished: left == 0 }
    }

    fn judge(&self, by: MemberId, it: &Intent, at: Millis, rng: &mut Rng) -> Result<Step, Refusal> {
        Ok(Step::Battle(match *it {
            Intent::Link(tiles) => self.judge_link(by, tiles, at)?,
            Intent::Use { item, target } => self.judge_item(by, item, target, at, rng)?,
            _ => return Err(Refusal::NotPlaying),
        }))
    }

    /// A board that is left with tiles but no move is shuffled for free.
    fn consequence(&self, step: &Step, rng: &mut Rng) -> Option<Step> {
        let Step::Battle(play) = step else { return None };
        let owner = match *play {
            Play::Linked { player, .. } | Play::Bombed { player, .. } => player,
            Play::Attacked { target, item: Item::Obstacle, .. } => target,
            _ => return None,
        };
        let board = self.field_of(owner)?.board();
        let is_stuck = !board.is_cleared() && !board.has_move();
        is_stuck.then(|| self.shuffle(owner, true, rng))?.map(Step::Battle)
    }

    fn next_due(&self) -> Option<Millis> {
        self.players.iter().filter(|player| player.is_in()).map(|p| self.deadline(p)).min()
    }

    fn step_due(&self, at: Millis) -> Step {
        let expired = self.players.iter().filter(|p| p.is_in() && self.deadline(p) <= at);
        Play::TimedOut(expired.map(|player| player.member).collect()).into()
    }

    fn postpone(&self, by: Millis, starts_at: Millis) -> Step {
        Play::Postponed { by, starts_at }.into()
    }

    fn conclusion(&self, at: Millis, abandoned: bool) -> Option<Step> {
        Some(Play::Finished { summary: self.ranking(at, abandoned)?, digest: self.digest() }.into())
    }

    fn apply(&mut self, step: &Step, now: Millis, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        let Step::Battle(play) = step else { return Err(Refusal::NotPlaying) };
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
                victim.receive_attack(item, now);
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
                self.starts_at = starts_at;
                self.began_at += by;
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

    fn set_away(&mut self, member: MemberId, away: bool, at: Millis) {
        if let Ok((player, _)) = self.side_mut(member) {
            player.set_away(away, at);
        }
    }

    fn withdraw(&mut self, member: MemberId, at: Millis, cues: &mut Vec<Cue>) {
        self.knock_out(member, Knockout::Left, at, cues).ok();
    }
}

/// Every board is open to all. Only a selection is private, unless its board is shared.
impl Secrets for Match {
    fn redact(&self, _: &Step, _: MemberId) -> Option<Step> {
        None
    }

    fn hide_from(&mut self, _: MemberId) {}

    fn shows(&self, signal: Signal, from: MemberId, _: MemberId) -> bool {
        matches!(signal, Signal::Select(_))
            && self.mode == Mode::Coop
            && self.summary.is_none()
            && self.player(from).is_some()
    }
}
