//! Whether a player may do what they ask, and with what random outcome.

use sanpan_grid::{Millis, Rng};
use sanpan_link::Kind;

use super::{Field, Match, Play, Player, TileId};
use crate::{Item, MemberId, Refusal};

const OBSTACLE_PAIRS: usize = 6;

impl Match {
    fn active(&self, member: MemberId, now: Millis) -> Result<(&Player, &Field), Refusal> {
        let (player, field) = self.side(member)?;
        if self.summary.is_some() || !player.is_in() {
            Err(Refusal::NotPlaying)
        } else if now < self.starts_at {
            Err(Refusal::NotStarted)
        } else {
            Ok((player, field))
        }
    }

    /// The player `member` and their board, if they may select tiles.
    pub(super) fn selecting(
        &self,
        member: MemberId,
        now: Millis,
    ) -> Result<(&Player, &Field), Refusal> {
        let (player, field) = self.active(member, now)?;
        if now < player.frozen_until { Err(Refusal::Frozen) } else { Ok((player, field)) }
    }

    pub(super) fn judge_link(
        &self,
        member: MemberId,
        tiles: [TileId; 2],
        now: Millis,
    ) -> Result<Play, Refusal> {
        let (player, field) = self.selecting(member, now)?;
        field.board().link(field.cells_of(tiles)?)?;
        if player.is_too_fast(now) {
            return Err(Refusal::TooFast);
        }
        Ok(Play::Linked { player: member, tiles })
    }

    /// Checks that `member` may use `item`, and gives the player whom it affects: the target of an
    /// attack, or else `member`.
    pub(super) fn resolve_target(
        &self,
        member: MemberId,
        item: Item,
        target: Option<MemberId>,
        now: Millis,
    ) -> Result<MemberId, Refusal> {
        let (player, field) = self.active(member, now)?;
        if field.dock.count(item) == 0 {
            return Err(Refusal::NoItem);
        }
        if !item.is_attack() {
            return Ok(member);
        }
        let victim =
            target.or_else(|| self.leading_opponent(member)).and_then(|id| self.player(id));
        match victim.filter(|victim| victim.team != player.team && victim.is_in()) {
            None => Err(Refusal::BadTarget),
            Some(victim) if victim.away => Err(Refusal::TargetAway),
            Some(victim) if now < victim.immune_until => Err(Refusal::TargetImmune),
            Some(victim) => Ok(victim.member),
        }
    }

    pub(super) fn judge_item(
        &self,
        player: MemberId,
        item: Item,
        target: Option<MemberId>,
        now: Millis,
        rng: &mut Rng,
    ) -> Result<Play, Refusal> {
        let target = self.resolve_target(player, item, target, now)?;
        let (_, field) = self.side(target)?;
        let play = match item {
            Item::Shuffle => self.shuffle(player, false, rng),
            Item::Bomb => {
                let pairs: Vec<_> = field.board().pairs().collect();
                let tiles = rng.pick(&pairs).and_then(|&pair| field.tiles_at(pair));
                tiles.map(|tiles| Play::Bombed { player, tiles })
            }
            Item::Obstacle => {
                let kinds: Vec<_> = Kind::up_to(self.kinds).collect();
                let pairs =
                    field.board().clone().add_pairs(OBSTACLE_PAIRS, &kinds, self.shift, rng);
                let added: Vec<_> =
                    pairs.into_iter().flat_map(|([a, b], kind)| [(a, kind), (b, kind)]).collect();
                (!added.is_empty()).then_some(Play::Attacked { player, target, item, added })
            }
            Item::Freeze | Item::Sunglasses | Item::Mirror => {
                Some(Play::Attacked { player, target, item, added: Vec::new() })
            }
        };
        play.ok_or(Refusal::NoEffect)
    }

    pub(super) fn shuffle(&self, player: MemberId, free: bool, rng: &mut Rng) -> Option<Play> {
        let deal = sanpan_link::shuffle(self.field_of(player)?.board(), self.shift, rng).ok()?;
        Some(Play::Shuffled { player, board: deal.board, free })
    }
}
