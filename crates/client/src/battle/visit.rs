//! One stay in a room, from asking to be let in to leaving.

use sanpan_battle::{
    Client, Connection, ContestPhase, Cue, Identity, Intent, LocalServer, Nickname, Phase,
    RatingChange, Refusal, RoomGame, RoomState, RoomView, Who,
};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::asking::Asking;
use super::command::DOUBLE_PRESS;
use super::{
    Entrance, KeptMatch, Preferences, Rank, RoomCommand, RoomEffect, RoomRequest, Venue,
    connection_text, failure_text, lobby, news_text, refusal_text,
};
use crate::commands::Control;
use crate::{BattleReplay, Invitation, Profile, Question};

/// How often a match against bots is saved, which is the most play that a reload can lose.
const SAVE_EVERY: Millis = Millis::from_secs(1);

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
    asking: Option<Asking>,
    replay: Option<BattleReplay>,
    /// What the latest match did to the player's rating.
    rating: Option<RatingChange>,
    now: Millis,
    /// The last command, and when it was given.
    last_command: Option<(RoomCommand, Millis)>,
    /// When the local match was last saved, unless it has no save.
    saved_at: Option<Millis>,
    /// The room at the last update, if it was a lobby.
    last_lobby: Option<RoomView>,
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
    /// Other ways to play if this one is stuck, the likeliest first.
    pub offers: Vec<Control<RoomCommand>>,
}

impl Visit {
    /// Makes `request`, or says why that cannot be. `connect` makes a client of the
    /// venue's server, and `seed` decides a local room's deals or a guest's name.
    pub fn open(
        mut request: RoomRequest,
        name: Nickname,
        seed: u64,
        profile: &mut Profile,
        language: Language,
        connect: impl FnOnce(&Venue, Identity, Nickname) -> Result<Client, String>,
    ) -> Result<Self, String> {
        let mut guest = Preferences::default();
        let name = if request.is_guest { guest.name(language, seed) } else { name };
        let sent = if request.is_guest { &guest } else { profile.battle() }.with_avatar(&name);
        let mut saved_at = None;
        let mut client = if request.venue == Venue::Local {
            let mut server = LocalServer::new(seed);
            if let Some((restored, code)) = profile.local_match(seed) {
                server = restored;
                request.entrance = Entrance::Join(code);
                saved_at = Some(Millis::ZERO);
            }
            // A local room has one visitor, who needs no secret.
            Client::new(server, Identity::from_bytes([0; 16]), sent)
        } else {
            let identity = if request.is_guest {
                guest.identity()
            } else {
                profile.change_battle(Preferences::identity)
            };
            let identity = identity.ok_or_else(|| t!(language, "battle-no-identity"))?;
            connect(&request.venue, identity, sent)?
        };
        client.enable_races();
        client.record_matches();
        let mut settings = profile.battle().room;
        settings.public = request.entrance == Entrance::CreatePublic;
        match request.entrance {
            Entrance::Create | Entrance::CreatePublic => client.create(settings, false),
            Entrance::Quick(game) => client.quick_match_of(game),
            Entrance::Join(code) => client.join(code, false),
            Entrance::Watch(code) => client.join(code, true),
            Entrance::Contest => client.host_contest(),
        }
        Ok(Self {
            request,
            client,
            name,
            refusal: None,
            asking: None,
            replay: None,
            rating: None,
            now: Millis::ZERO,
            last_command: None,
            saved_at,
            last_lobby: None,
        })
    }

    /// Takes in what has happened. It gives the room as it is now, and what there is to show of
    /// the changes.
    pub fn update(
        &mut self,
        now: Millis,
        profile: &mut Profile,
        language: Language,
    ) -> (Option<RoomView>, Vec<RoomEffect>) {
        self.now = now;
        self.client.update(now);
        if self.request == Venue::Local.by(Entrance::Create) {
            lobby::add_bots(&mut self.client, profile.battle().strength);
            self.client.update(now);
        }
        let room = self.client.view();
        if let Some(room) = &room {
            self.request.entrance = Entrance::Join(room.code);
            self.follow_contest(room, profile);
        }
        self.asking.take_if(|asking| !room.as_ref().is_some_and(|room| asking.applies_to(room)));
        // A player who is out still waits for their place, which counts towards their rating.
        let is_on =
            |room: &RoomView| room.summary().is_none() && room.players().any(|it| it.0 == room.you);
        self.keep_replay(profile);
        self.save_match(room.as_ref().is_some_and(is_on), profile);
        self.replay.take_if(|_| room.as_ref().is_none_or(|room| room.phase != Phase::Finished));
        let cues = self.client.take_cues();
        for cue in &cues {
            self.follow(cue, profile);
        }
        self.follow_rating(room.as_ref(), profile);
        let effects = cues.into_iter().filter_map(|cue| effect(cue, room.as_ref()?, language));
        let mut effects: Vec<_> = effects.collect();
        let lobby =
            room.as_ref().filter(|room| room.phase == Phase::Lobby && room.contest.is_none());
        if let Some((before, after)) = self.last_lobby.as_ref().zip(lobby) {
            effects.extend(self.lobby_news(before, after, language).map(RoomEffect::Say));
        }
        self.last_lobby = lobby.cloned();
        (room, effects)
    }

    /// Carries out what the player asks for, unless it is the second half of a double tap.
    pub fn apply(&mut self, command: RoomCommand, profile: &mut Profile) -> Option<RoomEffect> {
        if let Some((earlier, at)) = self.last_command.replace((command.clone(), self.now))
            && self.now < at + DOUBLE_PRESS
            && command.takes_the_place_of(&earlier)
        {
            self.last_command = Some((earlier, at));
            return None;
        }
        let room = self.client.view();
        let applies = |asking: Asking| room.as_ref().is_some_and(|room| asking.applies_to(room));
        match command {
            RoomCommand::Act(Intent::Remove(member)) if applies(Asking::Remove(member)) => {
                self.asking = Some(Asking::Remove(member));
            }
            RoomCommand::Act(Intent::Order(order)) if applies(Asking::Order(order.clone())) => {
                self.asking = Some(Asking::Order(order));
            }
            RoomCommand::Act(intent) => self.act(intent, profile),
            RoomCommand::MoveToWatchers(member) => {
                self.asking = None;
                self.client.move_to_watchers(member);
            }
            RoomCommand::Emote(emote) => self.client.emote(emote),
            RoomCommand::ToLobby => self.client.dismiss_result(),
            RoomCommand::Leave if applies(Asking::Leave) => self.asking = Some(Asking::Leave),
            RoomCommand::Leave => return Some(self.leave(profile)),
            RoomCommand::Answer(agrees) => match self.asking.take().filter(|_| agrees)? {
                Asking::Leave => return Some(self.leave(profile)),
                Asking::Remove(member) => self.client.act(Intent::Remove(member)),
                Asking::Order(order) => self.client.act(Intent::Order(order)),
            },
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

    /// Whether this is a second player on the device, of whom nothing is to be kept.
    pub fn is_guest(&self) -> bool {
        self.request.is_guest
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

    /// Where the match whose ranking shows has brought the player's rating, if it counted.
    pub fn rank(&self, language: Language) -> Option<Rank> {
        self.rating.map(|change| Rank::after(change, language))
    }

    /// Whether the room's server can hold races.
    pub fn has_races(&self) -> bool {
        self.client.has_races()
    }

    /// How soon the connection needs an update, to ping or to try again, even if nothing arrives.
    pub fn update_within(&self) -> Option<Millis> {
        let wait = if self.client.connection() == Connection::Online { 1000 } else { 200 };
        (self.is_online() && self.refusal.is_none()).then_some(Millis(wait))
    }

    /// What the player must answer before anything else, and any milder course that they can take.
    pub fn question(&self, language: Language) -> Option<(Question, Option<Control<RoomCommand>>)> {
        Some(self.asking.as_ref()?.question(&self.client.view()?, language))
    }

    /// The room's code, while the player is inside.
    fn code(&self) -> Option<sanpan_battle::RoomCode> {
        self.client.confirmed().map(RoomState::code)
    }

    /// The link of the room that the player is in, or still waits to join. A guest has none, since
    /// it would let them in as the device's own player.
    pub fn link(&self) -> Option<String> {
        let awaited = match self.request.entrance {
            Entrance::Join(code) if self.refusal.is_none() => Some(code),
            _ => None,
        };
        let code = self.code().or(awaited).filter(|_| !self.is_guest())?;
        Some(self.venue().remote()?.room_link(code))
    }

    /// Whether `invitation` leads to this very room.
    pub fn is_invited_by(&self, invitation: &Invitation) -> bool {
        let code = self.code();
        let server = invitation.server.as_ref();
        code.is_some()
            && invitation.room == code
            && server.is_none_or(|server| self.venue().remote() == Some(server))
    }

    /// What is wrong with the connection of a player who is in the room.
    pub fn trouble(&self, language: Language) -> Option<String> {
        let connection = self.client.connection();
        (connection != Connection::Online).then(|| connection_text(connection, true, language))
    }

    /// What the room is called, or what the player is waiting for. A lobby says if it is public.
    pub fn title(&self, language: Language) -> String {
        match self.request.entrance {
            _ if !self.is_online() => t!(language, "battle-bots"),
            Entrance::Create => t!(language, "battle-create"),
            Entrance::CreatePublic => t!(language, "battle-create-public"),
            Entrance::Quick(_) => t!(language, "battle-quick"),
            Entrance::Contest => t!(language, "contest-host"),
            Entrance::Join(code) | Entrance::Watch(code) => {
                let id = match &self.last_lobby {
                    Some(room) if room.settings.public => "battle-public-room",
                    Some(_) => "battle-private-room",
                    None => "battle-room",
                };
                t!(language, id, code = code.to_string())
            }
        }
    }

    /// How entering stands. A front end that `can_host` is offered that when a server is silent.
    pub fn entry_status(&self, can_host: bool, language: Language) -> EntryStatus {
        let connection = self.client.connection();
        let is_stuck =
            matches!(connection, Connection::Reconnecting { .. } | Connection::Failed(_));
        let offer = |request, label| Control::new(RoomCommand::Reopen(request), label);
        let offers = match (self.refusal, self.request.entrance) {
            (Some(Refusal::Replaced), _) => {
                let guest = RoomRequest { is_guest: true, ..self.request.clone() };
                let again = offer(self.request.clone(), t!(language, "battle-take-back"));
                vec![again, offer(guest, t!(language, "battle-as-another"))]
            }
            (Some(Refusal::OldServer), quick @ Entrance::Quick(_)) => vec![
                offer(
                    self.venue().clone().by(Entrance::Quick(RoomGame::Link)),
                    t!(language, "race-battle-instead"),
                ),
                offer(Venue::Local.by(quick), t!(language, "battle-bots")),
            ],
            (Some(_), _) | (_, Entrance::Join(_) | Entrance::Watch(_)) => Vec::new(),
            _ if !is_stuck => Vec::new(),
            (None, quick @ Entrance::Quick(_)) => {
                vec![offer(Venue::Local.by(quick), t!(language, "battle-bots"))]
            }
            (None, _) if can_host && *self.venue() != Venue::Hosted => {
                vec![offer(
                    RoomRequest { venue: Venue::Hosted, ..self.request.clone() },
                    t!(language, "battle-host-here"),
                )]
            }
            _ => vec![offer(Venue::Local.by(Entrance::Create), t!(language, "battle-bots"))],
        };
        let status = match (self.refusal, connection) {
            (Some(why), _) => refusal_text(why, language),
            (None, Connection::Online) => connection_text(Connection::Connecting, false, language),
            (None, _) => connection_text(connection, false, language),
        };
        let cause = self.client.last_failure().map(|failure| failure_text(failure, language));
        let is_refused = self.refusal.is_some();
        EntryStatus { title: self.title(language), status, cause, is_refused, offers }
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

    fn follow_contest(&mut self, room: &RoomView, profile: &mut Profile) {
        let Some(board) = &room.contest else { return };
        for order in std::mem::take(&mut self.request.orders) {
            self.client.act(Intent::Order(order));
        }
        if board.title.is_some()
            && profile.battle().contests.iter().all(|it| it.seat.code != room.code)
        {
            let server = self.venue().remote();
            self.change_seat(profile, |kept| {
                kept.keep_contest(server, room.code, board, room.is_host());
            });
        }
    }

    /// A server writes the change of rating into the ranking, where it outlasts a reload.
    fn follow_rating(&mut self, room: Option<&RoomView>, profile: &mut Profile) {
        let Some((summary, you)) = room.and_then(|room| Some((room.summary()?, room.you))) else {
            self.rating = None;
            return;
        };
        if let Some(change) = summary.standing(you).and_then(|own| own.rating)
            && self.rating.replace(change).is_none()
        {
            let remember = |kept: &mut Preferences| {
                kept.server_ratings.set(summary.game(), Some(change.after));
            };
            self.change_seat(profile, remember);
        }
    }

    /// Changes that come without a cue, and that the player must not miss.
    fn lobby_news(
        &self,
        before: &RoomView,
        after: &RoomView,
        language: Language,
    ) -> Option<String> {
        let stood_up = matches!(self.last_command, Some((RoomCommand::Act(Intent::Sit(false)), _)));
        if before.starts_in.is_some() && after.starts_in.is_none() {
            Some(t!(language, "news-countdown-stopped"))
        } else {
            (lobby::is_seated(before) && !lobby::is_seated(after) && !stood_up)
                .then(|| t!(language, "news-unseated"))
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
        let code = self.code();
        let contest = self.client.view().and_then(|room| room.contest);
        self.client.leave();
        let Some(code) = code else { return RoomEffect::GaveUp };
        // A contest keeps the place, so the way back stays on offer until it is over.
        if contest.is_none_or(|board| board.phase == ContestPhase::Over) {
            self.change_seat(profile, |kept| kept.leave_seat(code));
        }
        self.keep_replay(profile);
        self.save_match(false, profile);
        RoomEffect::Left
    }

    /// Keeps a local match that the player is in, as a server would, and forgets any other.
    fn save_match(&mut self, is_playing: bool, profile: &mut Profile) {
        if !is_playing {
            if self.saved_at.take().is_some() {
                profile.keep_local_match(None);
            }
        } else if self.saved_at.is_none_or(|at| self.now >= at + SAVE_EVERY)
            && let Some(saved) = self.client.save()
        {
            profile.keep_local_match(Some(&saved));
            self.saved_at = Some(self.now);
        }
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
        if !self.is_online() && (replay.recording.summary().is_some() || !self.is_inside()) {
            self.rating = profile.change_battle(|kept| rate_against_bots(&replay, kept));
        }
        self.replay = Some(replay);
    }
}

/// Counts a match that has ended or was left, unless it has been counted before.
fn rate_against_bots(replay: &BattleReplay, kept: &mut Preferences) -> Option<RatingChange> {
    let KeptMatch { you, mut summary, .. } = replay.to_kept()?;
    let game = summary.game();
    summary.rate(|member| (member == you).then(|| kept.bot_ratings.of(game)));
    let change = summary.standing(you)?.rating?;
    let is_new = kept.last_rated.replace(replay.id()) != Some(replay.id());
    is_new.then(|| kept.bot_ratings.set(game, Some(change.after))).map(|()| change)
}

fn effect(cue: Cue, room: &RoomView, language: Language) -> Option<RoomEffect> {
    match cue {
        Cue::Denied(_) | Cue::Exited(_) => None,
        Cue::Refused(why) if room.contest.is_some() && room.phase != Phase::Playing => {
            Some(RoomEffect::Refuse(refusal_text(why, language)))
        }
        _ if room.phase != Phase::Lobby => Some(RoomEffect::Show(cue)),
        Cue::Left { who: Who::Bot(_), .. } => None,
        Cue::Refused(why) => Some(RoomEffect::Refuse(refusal_text(why, language))),
        _ => news_text(&cue, room, language).map(RoomEffect::Say),
    }
}
