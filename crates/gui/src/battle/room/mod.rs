//! A visit to a room, from knocking to leaving. It owns the client, and keeps it running under
//! every page that it shows.

mod door;
mod finish;
mod play;

use egui::{Ui, UiBuilder};
use sanpan_battle::{
    Client, Connection, Cue, Nickname, Phase, Refusal, RoomCode, RoomView, Settings, Who,
};
use sanpan_client::BattleReplay;
use sanpan_client::battle::{Preferences, fill_with_bots, news_text};
use sanpan_grid::Millis;
use sanpan_sound::Effect;

use self::play::Controls;
use super::help;
use super::lobby::{self, Invite, Lobby, Way, options};
use super::name_field::NameField;
use super::servers::{Venue, own_name};
use super::stage::Stage;
use crate::replay::BattleScreen;
use crate::shell::{Route, Screen, Shell};

/// What the player came for. Once they have been in a room, it is to come back to that one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Errand {
    Create,
    Quick,
    Join { code: RoomCode, watch: bool },
}

/// A page that lies over the lobby.
enum Cover {
    Options(Settings),
    Help,
}

pub(super) struct RoomScreen {
    venue: Venue,
    errand: Errand,
    client: Client,
    name: Nickname,
    /// Whether this is a second player on the device, whose seat and matches are not kept.
    is_guest: bool,
    /// Why the player was not let in, or is no longer there.
    turned_away: Option<Refusal>,
    lobby: Option<Lobby>,
    cover: Option<Cover>,
    stage: Stage,
    controls: Controls,
    /// The replay of the latest match, and its screen while it is watched. That lies over the room
    /// and not in its place, so that the client keeps running.
    replay: Option<BattleReplay>,
    rerun: Option<BattleScreen>,
}

impl RoomScreen {
    pub(super) fn open(venue: Venue, errand: Errand, shell: &mut Shell) {
        if let Some(screen) = Self::connect(venue, errand, shell) {
            shell.open(screen);
        }
    }

    fn connect(venue: Venue, errand: Errand, shell: &mut Shell) -> Option<Self> {
        let client = venue.connect(shell).map_err(|problem| shell.toasts.warn(problem)).ok()?;
        Some(Self::new(venue, errand, client, own_name(shell), shell))
    }

    fn new(
        venue: Venue,
        errand: Errand,
        mut client: Client,
        name: Nickname,
        shell: &Shell,
    ) -> Self {
        client.record_matches();
        match errand {
            Errand::Create => client.create(shell.profile.battle().room, false),
            Errand::Quick => client.quick_match(),
            Errand::Join { code, watch } => client.join(code, watch),
        }
        let (is_guest, turned_away, lobby, cover, stage, controls) = Default::default();
        let (replay, rerun) = (None, None);
        Self {
            venue,
            errand,
            client,
            name,
            is_guest,
            turned_away,
            lobby,
            cover,
            stage,
            controls,
            replay,
            rerun,
        }
    }

    /// Takes in what has happened, and gives the room as it is now.
    fn catch_up(&mut self, shell: &mut Shell) -> Option<RoomView> {
        self.client.update(shell.now());
        let (room, cues) = (self.client.view(), self.client.take_cues());
        if let Some(room) = &room {
            self.stage.follow(room, shell);
        }
        self.keep_replay(shell);
        if room.as_ref().is_none_or(|room| room.phase != Phase::Finished) {
            (self.replay, self.rerun) = (None, None);
        }
        for cue in cues {
            match (&cue, &room) {
                (Cue::Denied(why) | Cue::Exited(why), _) => self.turn_away(*why, shell),
                (_, Some(room)) => self.hear(cue, room, shell),
                (_, None) => {}
            }
        }
        room
    }

    fn keep_replay(&mut self, shell: &mut Shell) {
        if let Some(replay) = BattleReplay::take(&mut self.client) {
            if !self.is_guest {
                shell.profile.keep_battle(&replay);
            }
            self.replay = Some(replay);
        }
    }

    fn hear(&mut self, cue: Cue, room: &RoomView, shell: &mut Shell) {
        match &cue {
            Cue::Entered if self.venue == Venue::Table && self.errand == Errand::Create => {
                fill_with_bots(&mut self.client, shell.profile.battle().strength);
                shell.motion.ctx.request_repaint();
            }
            Cue::Entered | Cue::Countdown => {
                self.change_seat(shell, |kept| kept.keep_seat(self.venue.remote(), &self.client));
            }
            Cue::Mismatch { .. } if shell.settings().link.miss_clears_selection => {
                self.client.deselect();
            }
            _ => {}
        }
        let news = news_text(&cue, room, shell.language);
        if room.phase != Phase::Lobby {
            self.stage.hear(cue, room, shell);
        } else if let Some(news) =
            news.filter(|_| !matches!(cue, Cue::Left { who: Who::Bot(_), .. }))
        {
            shell.toasts.say(news);
            shell.sound(if matches!(cue, Cue::Refused(_)) { Effect::Error } else { Effect::Emote });
        }
    }

    /// Only a seat on a server is remembered, and only for the device's own player.
    fn change_seat(&self, shell: &mut Shell, change: impl FnOnce(&mut Preferences)) {
        if self.venue != Venue::Table && !self.is_guest {
            shell.profile.change_battle(change);
        }
    }

    fn turn_away(&mut self, why: Refusal, shell: &mut Shell) {
        if let Errand::Join { code, .. } = self.errand {
            self.change_seat(shell, |kept| kept.note_refusal(code, why));
        }
        self.turned_away = Some(why);
    }

    fn depart(&mut self, shell: &mut Shell) {
        if let Some(room) = self.client.confirmed() {
            self.change_seat(shell, |kept| kept.leave_seat(room.code()));
        }
        self.client.leave();
        self.keep_replay(shell);
        shell.go(Route::Home);
    }

    fn show_lobby(&mut self, ui: &mut Ui, room: &RoomView, shell: &mut Shell) {
        match &mut self.cover {
            Some(Cover::Help) => drop(self.cover.take_if(|_| help::show(ui, shell))),
            Some(Cover::Options(settings)) => {
                if options::show(ui, settings, self.venue != Venue::Table, shell) {
                    lobby::configure(&mut self.client, room, *settings, shell);
                    self.cover = None;
                }
            }
            None => {
                let name = || NameField::new(self.name.clone());
                let invite = || Invite::new(&self.venue, room.code, self.client.has_site(), shell);
                let lobby = self.lobby.get_or_insert_with(|| Lobby::new(name(), invite()));
                match lobby.show(ui, &mut self.client, room, shell) {
                    Some(Way::Leave) => self.depart(shell),
                    Some(Way::Options) => self.cover = Some(Cover::Options(room.settings)),
                    Some(Way::Help) => self.cover = Some(Cover::Help),
                    None => {}
                }
            }
        }
    }

    /// What tells this room's pages apart, so that the focus does not carry from one to the next.
    fn page(&self, room: Option<&RoomView>) -> &'static str {
        match (room.map(|room| room.phase), &self.cover) {
            _ if self.rerun.is_some() => "replay",
            (None, _) => "door",
            (Some(Phase::Lobby), None) => "lobby",
            (Some(Phase::Lobby), Some(_)) => "cover",
            (Some(Phase::Finished), _) => "ranking",
            (Some(_), _) => "match",
        }
    }
}

impl Screen for RoomScreen {
    fn can_be_interrupted(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let room = self.catch_up(shell);
        let page = self.page(room.as_ref());
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(page)));
        match &room {
            _ if self.rerun.is_some() => {
                self.rerun.take_if(|rerun| rerun.show_until_done(ui, shell));
            }
            None => self.show_door(ui, shell),
            Some(room) if room.phase == Phase::Lobby => self.show_lobby(ui, room, shell),
            Some(room) => {
                self.cover = None;
                self.show_match(ui, room.clone(), shell);
            }
        }
        if let Some(room) = &room {
            self.errand = Errand::Join { code: room.code, watch: false };
        }
        // A table answers at the next update, and wakes nobody.
        if ui.input(|input| input.events.iter().any(is_action)) {
            ui.ctx().request_repaint();
        }
        if self.venue != Venue::Table && self.turned_away.is_none() {
            // The client must ping, and try again.
            let is_online = self.client.connection() == Connection::Online;
            shell.motion.wake_in(Millis(if is_online { 1000 } else { 200 }));
        }
    }

    fn back(&mut self, shell: &mut Shell) {
        match self.client.view() {
            _ if self.rerun.take().is_some() || self.cover.take().is_some() => {}
            Some(room) if room.phase == Phase::Lobby => self.depart(shell),
            Some(room) => self.want_to_leave(&room, shell),
            None => shell.go_back(),
        }
    }

    /// A host who has switched away to send the link must stay in the room. A table just waits.
    fn runs_hidden(&self) -> bool {
        self.venue != Venue::Table && self.client.view().is_some()
    }
}

fn is_action(event: &egui::Event) -> bool {
    use egui::Event::{AccessKitActionRequest, Key, PointerButton};
    matches!(event, Key { .. } | PointerButton { .. } | AccessKitActionRequest(_))
}
