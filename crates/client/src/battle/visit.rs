//! One stay in a room, from asking to be let in to leaving.

use sanpan_battle::{
    Client, Connection, Cue, Identity, Intent, LocalServer, Nickname, Phase, Refusal, RoomView, Who,
};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::{
    Entrance, Preferences, RoomCommand, RoomEffect, RoomRequest, Venue, connection_text,
    is_playing, lobby, news_text, refusal_text,
};
use crate::commands::Control;
use crate::{BattleReplay, Profile, Question};

/// A stay in a room. It keeps the player's seat, choices, history and replays in their profile.
///
/// On each frame, [`update`](Self::update) it and draw the room that this gives, or else the
/// [`entry_status`](Self::entry_status). Moves go to its [`client`](Self::client), and all else
/// that the player asks for to [`apply`](Self::apply).
pub struct Visit {
    /// Once the player has been in a room, its entrance leads back to that one.
    request: RoomRequest,
    client: Client,
    name: Nickname,
    /// Why the player was not let in, or is no longer there.
    refusal: Option<Refusal>,
    asks_to_leave: bool,
    replay: Option<BattleReplay>,
}

/// What to show while the player is in no room.
#[non_exhaustive]
pub struct EntryStatus {
    /// What they came for.
    pub title: String,
    /// How the connection stands, or why they are outside.
    pub status: String,
    /// Why the last attempt to connect failed.
    pub cause: Option<String>,
    /// Whether the room has said no, so that waiting will not help.
    pub is_refused: bool,
    /// Another way to play, if this one is stuck.
    pub offer: Option<Control<RoomCommand>>,
}

impl Visit {
    /// Makes `request`, or says why that cannot be. `connect` makes a client of the
    /// venue's server, and `seed` decides a local room's deals or a guest's name.
    pub fn open(
        request: RoomRequest,
        name: Nickname,
        seed: u64,
        profile: &mut Profile,
        language: Language,
        connect: impl FnOnce(&Venue, Identity, Nickname) -> Result<Client, String>,
    ) -> Result<Self, String> {
        let mut guest = Preferences::default();
        let name = if request.is_guest { guest.name(language, seed) } else { name };
        let mut client = if request.venue == Venue::Local {
            // A local room has one visitor, who needs no secret.
            Client::new(LocalServer::new(seed), Identity::from_bytes([0; 16]), name.clone())
        } else {
            let identity = if request.is_guest {
                guest.identity()
            } else {
                profile.change_battle(Preferences::identity)
            };
            let identity = identity.ok_or_else(|| t!(language, "battle-no-identity"))?;
            connect(&request.venue, identity, name.clone())?
        };
        client.record_matches();
        match request.entrance {
            Entrance::Create => client.create(profile.battle().room, false),
            Entrance::Quick => client.quick_match(),
            Entrance::Join(code) => client.join(code, false),
            Entrance::Watch(code) => client.join(code, true),
        }
        Ok(Self { request, client, name, refusal: None, asks_to_leave: false, replay: None })
    }

    /// Takes in what has happened. It gives the room as it is now, and what there is to show of
    /// the changes.
    pub fn update(
        &mut self,
        now: Millis,
        profile: &mut Profile,
        language: Language,
    ) -> (Option<RoomView>, Vec<RoomEffect>) {
        self.client.update(now);
        if self.request == Venue::Local.by(Entrance::Create) {
            lobby::add_bots(&mut self.client, profile.battle().strength);
            self.client.update(now);
        }
        let room = self.client.view();
        if let Some(room) = &room {
            self.request.entrance = Entrance::Join(room.code);
        }
        self.asks_to_leave &= room.as_ref().is_some_and(is_playing);
        self.keep_replay(profile);
        self.replay.take_if(|_| room.as_ref().is_none_or(|room| room.phase != Phase::Finished));
        let cues = self.client.take_cues();
        for cue in &cues {
            self.follow(cue, profile);
        }
        let effects = cues.into_iter().filter_map(|cue| effect(cue, room.as_ref()?, language));
        let effects = effects.collect();
        (room, effects)
    }

    /// Carries out what the player asks for.
    pub fn apply(&mut self, command: RoomCommand, profile: &mut Profile) -> Option<RoomEffect> {
        match command {
            RoomCommand::Act(intent) => self.act(intent, profile),
            RoomCommand::Emote(emote) => self.client.emote(emote),
            RoomCommand::ToLobby => self.client.dismiss_result(),
            RoomCommand::Leave if self.client.view().is_some_and(|room| is_playing(&room)) => {
                self.asks_to_leave = true;
            }
            RoomCommand::Leave => return Some(self.leave(profile)),
            RoomCommand::Answer(agrees) => {
                let leaves = std::mem::take(&mut self.asks_to_leave) && agrees;
                return leaves.then(|| self.leave(profile));
            }
            RoomCommand::Reopen(request) => return Some(RoomEffect::Reopen(request)),
        }
        None
    }

    /// The client, for the moves of a match.
    pub fn client(&mut self) -> &mut Client {
        &mut self.client
    }

    /// Where the room is.
    pub fn venue(&self) -> &Venue {
        &self.request.venue
    }

    /// Whether other people can come.
    pub fn is_online(&self) -> bool {
        self.request.venue != Venue::Local
    }

    /// Whether the player is in the room.
    pub fn is_inside(&self) -> bool {
        self.client.confirmed().is_some()
    }

    /// The name that the player entered under.
    pub fn name(&self) -> &Nickname {
        &self.name
    }

    /// The replay of the match whose ranking shows.
    pub fn replay(&self) -> Option<&BattleReplay> {
        self.replay.as_ref()
    }

    /// How soon the connection needs an update, to ping or to try again, even if nothing arrives.
    pub fn update_within(&self) -> Option<Millis> {
        let wait = if self.client.connection() == Connection::Online { 1000 } else { 200 };
        (self.is_online() && self.refusal.is_none()).then_some(Millis(wait))
    }

    /// What the player must answer before anything else.
    pub fn question(&self, language: Language) -> Option<Question> {
        self.asks_to_leave.then(|| Question {
            title: t!(language, "battle-leave-question"),
            detail: t!(language, "battle-leave-detail"),
            yes: t!(language, "battle-leave"),
        })
    }

    /// What is wrong with the connection of a player who is in the room.
    pub fn trouble(&self, language: Language) -> Option<String> {
        let connection = self.client.connection();
        (connection != Connection::Online).then(|| connection_text(connection, true, language))
    }

    /// What the room is called, or what the player is waiting for.
    pub fn title(&self, language: Language) -> String {
        match self.request.entrance {
            _ if !self.is_online() => t!(language, "battle-bots"),
            Entrance::Create => t!(language, "battle-create"),
            Entrance::Quick => t!(language, "battle-quick"),
            Entrance::Join(code) | Entrance::Watch(code) => {
                t!(language, "battle-room", code = code.to_string())
            }
        }
    }

    /// How entering stands. A front end that `can_host` is offered that when a server is silent.
    pub fn entry_status(&self, can_host: bool, language: Language) -> EntryStatus {
        let connection = self.client.connection();
        let is_stuck =
            matches!(connection, Connection::Reconnecting { .. } | Connection::Failed(_));
        let offer = |request, label| Some(Control::new(RoomCommand::Reopen(request), label));
        let offer = match (self.refusal, self.request.entrance) {
            (Some(Refusal::Replaced), _) => {
                let guest = RoomRequest { is_guest: true, ..self.request.clone() };
                offer(guest, t!(language, "battle-as-another"))
            }
            (None, Entrance::Create) if is_stuck && can_host && *self.venue() != Venue::Hosted => {
                offer(Venue::Hosted.by(Entrance::Create), t!(language, "battle-host-here"))
            }
            (None, entrance @ (Entrance::Create | Entrance::Quick)) if is_stuck => {
                offer(Venue::Local.by(entrance), t!(language, "battle-bots"))
            }
            _ => None,
        };
        let status = match (self.refusal, connection) {
            (Some(why), _) => refusal_text(why, language),
            (None, Connection::Online) => connection_text(Connection::Connecting, false, language),
            (None, _) => connection_text(connection, false, language),
        };
        let cause = self.client.last_failure();
        let cause = cause.map(|cause| t!(language, "connection-cause", cause = cause));
        let is_refused = self.refusal.is_some();
        EntryStatus { title: self.title(language), status, cause, is_refused, offer }
    }

    fn follow(&mut self, cue: &Cue, profile: &mut Profile) {
        match *cue {
            Cue::Entered | Cue::Countdown => {
                let server = self.venue().remote();
                self.change_seat(profile, |kept| kept.keep_seat(server, &self.client));
            }
            Cue::Denied(why) | Cue::Exited(why) => {
                self.refusal = Some(why);
                if let Entrance::Join(code) | Entrance::Watch(code) = self.request.entrance {
                    self.change_seat(profile, |kept| kept.note_refusal(code, why));
                }
            }
            Cue::Mismatch { .. } if profile.settings().link.miss_clears_selection => {
                self.client.deselect();
            }
            _ => {}
        }
    }

    fn act(&mut self, intent: Intent, profile: &mut Profile) {
        match intent {
            Intent::Configure(settings) => profile.change_battle(|kept| kept.room = settings),
            Intent::SetStrength { strength, .. } => {
                profile.change_battle(|kept| kept.strength = strength);
            }
            _ => {}
        }
        self.client.act(intent);
    }

    fn leave(&mut self, profile: &mut Profile) -> RoomEffect {
        let code = self.client.confirmed().map(sanpan_battle::RoomState::code);
        self.client.leave();
        let Some(code) = code else { return RoomEffect::GaveUp };
        self.change_seat(profile, |kept| kept.leave_seat(code));
        self.keep_replay(profile);
        RoomEffect::Left
    }

    /// Only a seat on a server is remembered, and only for the device's own player.
    fn change_seat(&self, profile: &mut Profile, change: impl FnOnce(&mut Preferences)) {
        if self.is_online() && !self.request.is_guest {
            profile.change_battle(change);
        }
    }

    fn keep_replay(&mut self, profile: &mut Profile) {
        let Some(replay) = BattleReplay::take(&mut self.client) else { return };
        if !self.request.is_guest {
            profile.keep_battle(&replay);
        }
        self.replay = Some(replay);
    }
}

fn effect(cue: Cue, room: &RoomView, language: Language) -> Option<RoomEffect> {
    match cue {
        Cue::Denied(_) | Cue::Exited(_) => None,
        _ if room.phase != Phase::Lobby => Some(RoomEffect::Show(cue)),
        Cue::Left { who: Who::Bot(_), .. } => None,
        Cue::Refused(why) => Some(RoomEffect::Refuse(refusal_text(why, language))),
        _ => news_text(&cue, room, language).map(RoomEffect::Say),
    }
}
