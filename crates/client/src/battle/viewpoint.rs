//! Whose board a player looks at in a match, and whom they aim at.

use sanpan_battle::{Client, Cue, MemberId, Mode, Phase, PlayerView, RoomView};

/// Whether the viewer is in the match, and it is not over.
pub fn is_playing(room: &RoomView) -> bool {
    room.phase != Phase::Finished && room.own_player().is_some_and(|own| own.out.is_none())
}

/// Whether all play on one board.
pub fn is_shared(room: &RoomView) -> bool {
    room.battle.as_ref().is_some_and(|battle| battle.mode == Mode::Coop)
}

/// One viewer's choices in one match.
#[derive(Default)]
pub struct Viewpoint {
    /// Whose board is large.
    pub watched: Option<MemberId>,
    /// The target that the player chose, as against whoever leads.
    pub aim: Option<MemberId>,
}

impl Viewpoint {
    /// Keeps to the viewer's own board while they play, and else to one board while the lead changes.
    pub fn follow(&mut self, room: &RoomView) {
        if is_playing(room) {
            self.watched = Some(room.you);
        } else if room.phase != Phase::Finished && self.watched.is_none() {
            self.watched = self.shown(room).map(|player| player.member);
        }
    }

    /// Moves on to the leader when whoever is watched goes out.
    pub fn hear(&mut self, cue: &Cue, room: &RoomView) {
        if let Cue::KnockedOut { player, .. } = cue {
            self.watched.take_if(|watched| watched == player && room.phase != Phase::Finished);
        }
    }

    /// The player whose board is large: the viewer, their choice, or else whoever leads.
    pub fn shown<'a>(&self, room: &'a RoomView) -> Option<&'a PlayerView> {
        let battle = room.battle.as_ref()?;
        let leader =
            || battle.players.iter().min_by_key(|player| (player.out.is_some(), player.rank));
        self.watched.and_then(|member| battle.player(member)).or_else(leader)
    }

    /// Whether the large board is the one that `member` plays on.
    pub fn shows_board_of(&self, member: MemberId, room: &RoomView) -> bool {
        is_shared(room) || self.shown(room).is_some_and(|shown| shown.member == member)
    }

    /// Whether the viewer can aim at `player`, or watch them.
    pub fn can_choose(player: &PlayerView, room: &RoomView) -> bool {
        match room.own_player().filter(|_| is_playing(room)) {
            Some(own) => {
                let has_items = room.battle.as_ref().is_some_and(|battle| battle.items);
                has_items && player.team != own.team && player.out.is_none()
            }
            None => room.phase != Phase::Finished && !is_shared(room),
        }
    }

    /// The player after the one aimed at, or watched.
    pub fn next(&self, room: &RoomView) -> Option<MemberId> {
        let battle = room.battle.as_ref()?;
        let current = if is_playing(room) { battle.target } else { self.watched }?;
        let around = battle.players.iter().chain(&battle.players);
        let mut after = around.skip_while(|player| player.member != current).skip(1);
        after.find(|player| Self::can_choose(player, room)).map(|player| player.member)
    }

    /// Aims at `member`, or watches them. Choosing the target again goes back to whoever leads.
    pub fn choose(&mut self, member: MemberId, room: &RoomView, client: &mut Client) {
        if is_playing(room) {
            self.aim = (self.aim != Some(member)).then_some(member);
            client.set_target(self.aim);
        } else {
            self.watched = Some(member);
        }
    }
}
