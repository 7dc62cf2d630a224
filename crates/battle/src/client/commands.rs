//! What a front end asks of its [`Client`]. Refusals come back as cues.

use super::Client;
use crate::intent::WATCHERS;
use crate::{
    ClientMessage, Cue, Destination, Emote, Intent, MemberId, Nickname, Refusal, RoomCode,
    RoomGame, Settings, Signal,
};

impl Client {
    /// Opens a room as its host, with a seat or, if `watch`, without.
    pub fn create(&mut self, settings: Settings, watch: bool) {
        self.enter(Destination::Create(settings), watch);
    }

    /// Joins a room, or returns to this identity's place in it. If the seats are full, or `watch`
    /// is set, one watches.
    pub fn join(&mut self, code: RoomCode, watch: bool) {
        if self.confirmed().is_none_or(|room| room.code != code) {
            self.enter(Destination::Join(code), watch);
        }
    }

    /// Finds a match that starts within seconds, against whoever comes and bots.
    pub fn quick_match(&mut self) {
        self.enter(Destination::Quick, false);
    }

    /// Like [`quick_match`](Self::quick_match), for `game`.
    pub fn quick_match_of(&mut self, game: RoomGame) {
        self.enter(Destination::quick(game), false);
    }

    /// Opens a contest as its host. It needs its rounds and its name before players can join.
    pub fn host_contest(&mut self) {
        self.enter(Destination::Contest, true);
    }

    /// The present room is given up only once the new one has let the client in.
    fn enter(&mut self, door: Destination, watch: bool) {
        self.previous = self.room.take().or(self.previous.take());
        self.request_entry(door, watch);
    }

    /// Leaves the room, or stops entering one. In a match, leaving is being out.
    pub fn leave(&mut self) {
        let room = self.room.take().or(self.previous.take());
        let entry = self.entry.take();
        if room.is_some() || entry.is_some() {
            self.send(ClientMessage::Leave);
        }
    }

    /// Asks for the public [`rooms`](Self::rooms).
    pub fn list_rooms(&mut self) {
        self.rooms.awaited = true;
        self.send(ClientMessage::ListRooms);
    }

    /// Asks for this identity's [`history`](Self::history).
    pub fn fetch_history(&mut self) {
        self.history.awaited = true;
        self.send(ClientMessage::History);
    }

    /// Asks for the [`leaderboard`](Self::leaderboard) of `game`, if the server [has ranks](Self::has_races).
    pub fn fetch_ranks(&mut self, game: RoomGame) {
        self.awaited_ranks = Some(game);
        if self.has_races() {
            self.send(ClientMessage::Ranks(game));
        }
    }

    /// Asks the server to remove this identity's name, results and ratings, if it
    /// [has ranks](Self::has_races).
    pub fn forget(&mut self) {
        self.is_forgetting = true;
        if self.has_races() {
            self.send(ClientMessage::Forget);
        }
    }

    /// Changes the player's name, in this room and in later ones.
    pub fn rename(&mut self, name: Nickname) {
        if self.name != name && self.room.is_some() {
            self.act(Intent::Rename(name.clone()));
        }
        self.name = name;
    }

    /// Asks the room for something: to be ready, add a bot, start, and so on.
    pub fn act(&mut self, intent: Intent) {
        if let Err(reason) = self.propose(intent) {
            self.cues.push(Cue::Refused(reason));
        }
    }

    pub(crate) fn propose(&mut self, intent: Intent) -> Result<(), Refusal> {
        if !self.has_races() && matches!(intent, Intent::Configure(Settings { race: Some(_), .. }))
        {
            return Err(Refusal::OldServer);
        }
        let room = self.room.as_mut().ok_or(Refusal::NotInRoom)?;
        room.propose(intent, self.now, &mut self.cues)?;
        self.send_pending();
        Ok(())
    }

    /// As host, takes a person's seat and lets them watch.
    pub fn move_to_watchers(&mut self, member: MemberId) {
        self.act(Intent::SetTeam { member, team: WATCHERS });
    }

    /// Says something to the room. It comes back as a cue, like anyone's.
    pub fn emote(&mut self, emote: Emote) {
        self.send(ClientMessage::Signal(Signal::Emote(emote)));
    }

    /// Goes from a match's ranking back to the lobby, for this client only.
    pub fn dismiss_result(&mut self) {
        if let Some(room) = self.room.as_mut().filter(|room| room.confirmed.running().is_none()) {
            room.dismissed = room.confirmed.round_id;
        }
    }

    /// Aims attacks at `target` while they are in the match, or with none at whoever leads.
    pub fn set_target(&mut self, target: Option<MemberId>) {
        if let Some(room) = &mut self.room {
            room.target = target;
        }
    }

    /// Changes this player's selection, and tells the room if the round shows it to anyone.
    pub(crate) fn set_selection(&mut self, selection: Signal) {
        let Some(room) = &mut self.room else { return };
        let you = room.you;
        let is_new = room.selections.insert(you, selection) != Some(selection);
        let is_shown = room.confirmed.running().is_some_and(|it| it.shows(selection, you, you));
        if is_new && is_shown && room.attached {
            self.send(ClientMessage::Signal(selection));
        }
    }
}
