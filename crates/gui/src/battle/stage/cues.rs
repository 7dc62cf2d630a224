//! Turns what happens in a match into motion, sound and news.

use sanpan_battle::{Cue, Item, MemberId, RoomView, Verdict};
use sanpan_client::battle::news_text;
use sanpan_sound::Effect;

use super::effects::{Flight, News};
use super::{Side, Stage, is_shared};
use crate::board::BoardWidget;
use crate::link::{LinkBoard, removal_sound};
use crate::shell::Shell;

fn sound_of(item: Item) -> Effect {
    match item {
        Item::Shuffle => Effect::Shuffle,
        Item::Bomb => Effect::Explosion,
        Item::Freeze => Effect::Freeze,
        Item::Obstacle => Effect::Obstacle,
        Item::Sunglasses => Effect::Sunglasses,
        Item::Mirror => Effect::Mirror,
    }
}

impl Stage {
    /// Animates and sounds a cue. `room` already shows its outcome.
    pub(crate) fn hear(&mut self, cue: Cue, room: &RoomView, shell: &mut Shell) {
        self.tell(&cue, room, shell);
        if let Some(effect) = self.sound(&cue, room) {
            shell.sound(effect);
        }
        let now = shell.now();
        let mirror = |member| Some(room.battle.as_ref()?.player(member)?.mirror());
        match cue {
            Cue::Count(0) => self.began = Some(now),
            Cue::Mismatch { cells, .. } => {
                let Some(mirror) = mirror(room.you) else { return };
                self.side(room.you, room).board.miss(cells.map(|cell| mirror.cell(cell)), now);
            }
            Cue::Removed { player, removal, bombed, .. } => {
                let Some(mirror) = mirror(player) else { return };
                let (side, removal) = (self.side(player, room), mirror.removal(removal));
                side.blast = bombed.then(|| (removal.path.ends(), now)).or(side.blast);
                side.board.remove(removal, 0, &shell.motion);
            }
            Cue::Shuffled { player, .. } => self.side(player, room).board = LinkBoard::dealt(now),
            Cue::Attacked { from, to, item, added } => {
                self.flights.push(Flight { from, to, item, at: now });
                let Some(mirror) = mirror(to) else { return };
                let side = self.side(to, room);
                match item {
                    Item::Mirror => *side = Side { flips: true, ..Side::default() },
                    Item::Obstacle => {
                        side.board
                            .arrive(added.into_iter().map(|cell| mirror.cell(cell)).collect(), now);
                    }
                    _ => {}
                }
            }
            Cue::Emote { from, emote } => drop(self.emotes.insert(from, (emote, now))),
            // Whoever was watched is out, so the view moves on to the leader.
            Cue::KnockedOut { player, .. } if self.ended.is_none() => {
                self.watched.take_if(|watched| *watched == player);
            }
            _ => {}
        }
    }

    /// Puts a cue on the line of news, unless that would hide something that concerns the viewer.
    fn tell(&mut self, cue: &Cue, room: &RoomView, shell: &mut Shell) {
        let Some(text) = news_text(cue, room, shell.language) else { return };
        let (is_personal, is_bad) = match *cue {
            Cue::Finished(_) => return,
            // The ranking covers the line.
            _ if self.has_settled(shell) => return shell.toasts.say(text),
            Cue::Attacked { from, to, .. } => (from == room.you || to == room.you, to == room.you),
            Cue::KnockedOut { player, .. } => (true, player == room.you),
            Cue::Refused(_) | Cue::Mismatch { .. } => (true, true),
            Cue::ItemGained { .. } | Cue::Shuffled { .. } => (true, false),
            _ => (false, false),
        };
        if is_personal || self.news.as_ref().is_none_or(|news| !news.is_personal) {
            self.news = Some(News { text, is_personal, is_bad, at: shell.now() });
        }
    }

    /// Only the large board is heard, and attacks from it or on it.
    fn sound(&self, cue: &Cue, room: &RoomView) -> Option<Effect> {
        let shown = self.shown(room)?.member;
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
            Cue::Shuffled { player, .. } if is_heard(player) => sound_of(Item::Shuffle),
            Cue::ItemGained { player, .. } if is_heard(player) => Effect::Item,
            Cue::Attacked { from, to, item, .. } if is_heard(from) || is_heard(to) => {
                sound_of(item)
            }
            Cue::Emote { .. } => Effect::Emote,
            Cue::KnockedOut { player, .. } if player == room.you && self.ended.is_none() => {
                Effect::Loss
            }
            Cue::Finished(ref summary) => match summary.standing(room.you).map(|own| own.verdict) {
                Some(Verdict::Won) | None => Effect::Win,
                Some(Verdict::Draw | Verdict::Lost) => Effect::Loss,
            },
            _ => return None,
        })
    }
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
        let stage = Stage { watched: Some(you), ..Stage::default() };
        let heard = |from, to| {
            stage.sound(&Cue::Attacked { from, to, item: Item::Mirror, added: Vec::new() }, &room)
        };
        let mirror = Some(Effect::Mirror);
        assert_eq!([heard(you, one), heard(one, you), heard(one, other)], [mirror, mirror, None]);
    }
}
