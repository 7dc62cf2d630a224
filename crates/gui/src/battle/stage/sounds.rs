//! The sounds of a match.

use sanpan_battle::{Cue, Item, MemberId, Phase, RoomGame, RoomView, Verdict};
use sanpan_client::battle::is_shared;
use sanpan_sound::Effect;

use crate::link::removal_sound;

fn of_item(item: Item) -> Effect {
    match item {
        Item::Shuffle => Effect::Shuffle,
        Item::Bomb => Effect::Explosion,
        Item::Freeze => Effect::Freeze,
        Item::Obstacle => Effect::Obstacle,
        Item::Sunglasses => Effect::Sunglasses,
        Item::Mirror => Effect::Mirror,
    }
}

/// Only the `shown` board is heard, and attacks from it or on it.
pub(super) fn of_cue(cue: &Cue, shown: MemberId, room: &RoomView) -> Option<Effect> {
    let is_heard = |member: MemberId| member == shown || is_shared(room);
    Some(match *cue {
        Cue::Count(0) => Effect::Start,
        Cue::Count(_) => Effect::Tick,
        Cue::Selected(_) => Effect::Select,
        Cue::Mismatch { .. } | Cue::Refused(_) => Effect::Error,
        // A partner's combo is not the viewer's.
        Cue::Removed { player, bombed, combo, .. } if is_heard(player) => {
            removal_sound(bombed, if player == shown { combo } else { 1 })
        }
        Cue::Shuffled { player, .. } if is_heard(player) => of_item(Item::Shuffle),
        Cue::ItemGained { player, .. } if is_heard(player) => Effect::Item,
        Cue::Attacked { from, to, item, .. } if is_heard(from) || is_heard(to) => of_item(item),
        Cue::Emote { .. } => Effect::Emote,
        Cue::Stumbled(player) if player == shown && room.settings.game() == RoomGame::Merge => {
            Effect::Error
        }
        Cue::Crossed(_) if room.phase != Phase::Finished => Effect::Item,
        Cue::KnockedOut { player, .. } if player == room.you && room.phase != Phase::Finished => {
            Effect::Loss
        }
        Cue::Finished(ref summary) => match summary.standing(room.you).map(|own| own.verdict) {
            Some(Verdict::Won) | None => Effect::Win,
            Some(Verdict::Draw | Verdict::Lost) => Effect::Loss,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use sanpan_battle::{Client, Identity, LocalServer};
    use sanpan_grid::Millis;

    use super::*;

    #[test]
    fn an_attack_is_heard_by_its_attacker_and_its_victim_only() {
        let name = "Wen".parse().unwrap();
        let mut client = Client::new(LocalServer::new(1), Identity::from_bytes([1; 16]), name);
        client.quick_match();
        client.update(Millis::ZERO);
        let room = client.view().unwrap();
        let [you, one, other] = [0, 1, 2].map(|seat| room.members[seat].id);
        let heard = |from, to| {
            of_cue(&Cue::Attacked { from, to, item: Item::Mirror, added: Vec::new() }, you, &room)
        };
        let mirror = Some(Effect::Mirror);
        assert_eq!([heard(you, one), heard(one, you), heard(one, other)], [mirror, mirror, None]);
    }
}
