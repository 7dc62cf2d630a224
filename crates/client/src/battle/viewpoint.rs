//! Whose board a player looks at in a match, and whom they aim at.

use sanpan_battle::{Client, Cue, MemberId, Mode, Phase, PlayerView, RacerView, RoomView};

/// Whether the viewer is in the match, and it is not over.
pub fn is_playing(room: &RoomView) -> bool {
    let racer = room.race.as_ref().and_then(|race| race.player(room.you));
    let is_in = room.own_player().is_some_and(|own| own.out.is_none());
    room.phase != Phase::Finished && (is_in || racer.is_some_and(RacerView::is_racing))
}

/// Whether all play on one board.
pub fn is_shared(room: &RoomView) -> bool {
    room.battle.as_ref().is_some_and(|battle| battle.mode == Mode::Coop)
        || room.race.as_ref().is_some_and(|race| race.mode == Mode::Coop)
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
            self.watched = self.shown_member(room);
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

    /// The same in a race, among the boards that the viewer may see.
    pub fn shown_racer<'a>(&self, room: &'a RoomView) -> Option<&'a RacerView> {
        let seen = room.race.as_ref()?.players.iter().filter(|racer| racer.board.is_some());
        seen.min_by_key(|racer| {
            (Some(racer.member) != self.watched, racer.member != room.you, racer.rank)
        })
    }

    /// Whose board is large, whatever the game.
    pub fn shown_member(&self, room: &RoomView) -> Option<MemberId> {
        self.shown(room).map(|it| it.member).or_else(|| self.shown_racer(room).map(|it| it.member))
    }

    /// Whether the viewer can turn to the board of `racer`.
    pub fn can_watch(&self, racer: &RacerView, room: &RoomView) -> bool {
        racer.board.is_some() && !self.shows_board_of(racer.member, room)
    }

    /// Whether the large board is the one that `member` plays on.
    pub fn shows_board_of(&self, member: MemberId, room: &RoomView) -> bool {
        is_shared(room) || self.shown_member(room) == Some(member)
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
        if let Some(race) = &room.race {
            let around = race.players.iter().chain(&race.players);
            let mut after = around.skip_while(|racer| !self.shows_board_of(racer.member, room));
            return after.find(|racer| self.can_watch(racer, room)).map(|racer| racer.member);
        }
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
