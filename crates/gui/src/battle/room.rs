//! The screen of a visit to a room. It keeps the visit running under every page that it shows.

use egui::{Align2, Ui, UiBuilder, vec2};
use sanpan_battle::{ContestPhase, Phase, RoomView};
use sanpan_client::Opened;
use sanpan_client::battle::{EntryStatus, RoomCommand, RoomEffect, RoomRequest, Visit};
use sanpan_client::contest::Lesson;
use sanpan_grid::Millis;
use sanpan_play::lab::Sketch;
use sanpan_play::{Scene, t};
use sanpan_sound::Effect;

use super::contest::{ContestPage, show_neighbours};
use super::lobby::LobbyPage;
use super::name_field::own_name;
use super::play::MatchPage;
use super::ranking;
use super::stage::paint_pill;
use crate::look::Palette;
use crate::replay::BattleScreen;
use crate::shell::{Route, Screen, Shell};
use crate::solo::chrome::Regions;
use crate::widgets::{Button, Exit, Page, Tone, ask_with, form, text};

pub(super) struct RoomScreen {
    visit: Visit,
    lobby: Option<LobbyPage>,
    contest: Option<ContestPage>,
    play: MatchPage,
    /// The replay of the latest match while it is watched. It lies over the room and not in its
    /// place, so that the visit keeps running.
    replay: Option<BattleScreen>,
    /// A link to follow if the player agrees to leave.
    next_link: Option<String>,
    is_race: bool,
}

impl RoomScreen {
    pub(super) fn open(request: RoomRequest, shell: &mut Shell) {
        if let Some(screen) = Self::new(request, shell) {
            shell.open(screen);
        }
    }

    fn new(request: RoomRequest, shell: &mut Shell) -> Option<Self> {
        let name = own_name(shell);
        let seed = shell.next_seed();
        let Shell { profile, servers, language, .. } = shell;
        let visit =
            Visit::open(request, name, seed, profile, *language, |venue, identity, name| {
                servers.connect(venue, identity, name, *language)
            });
        let visit = visit.map_err(|problem| shell.toasts.warn(problem)).ok()?;
        let play = MatchPage::default();
        Some(Self {
            visit,
            lobby: None,
            contest: None,
            play,
            replay: None,
            next_link: None,
            is_race: false,
        })
    }

    /// Takes in what has happened, and gives the room as it is now.
    fn catch_up(&mut self, shell: &mut Shell) -> Option<RoomView> {
        let (room, effects) = self.visit.update(shell.now(), &mut shell.profile, shell.language);
        if let Some(room) = &room {
            self.play.stage.follow(room, shell);
            self.is_race = room.settings.race.is_some() && room.contest.is_none();
        }
        self.replay.take_if(|_| self.visit.replay().is_none());
        for effect in effects {
            self.carry_out(effect, room.as_ref(), shell);
        }
        room
    }

    fn apply(&mut self, commands: impl IntoIterator<Item = RoomCommand>, shell: &mut Shell) {
        for command in commands {
            if let Some(effect) = self.visit.apply(command, &mut shell.profile) {
                self.carry_out(effect, None, shell);
            }
        }
    }

    fn carry_out(&mut self, effect: RoomEffect, room: Option<&RoomView>, shell: &mut Shell) {
        let mut say = |text, sound| {
            shell.toasts.say(text);
            shell.sound(sound);
        };
        match effect {
            RoomEffect::Say(text) => say(text, Effect::Emote),
            RoomEffect::Refuse(text) => say(text, Effect::Error),
            RoomEffect::Show(cue) => {
                if let Some(room) = room {
                    self.play.stage.hear(cue, room, shell);
                }
            }
            RoomEffect::Left | RoomEffect::GaveUp => {
                shell.go(if effect == RoomEffect::Left { Route::Home } else { Route::Back });
                if let Some(link) = self.next_link.take() {
                    shell.go(Route::Link(link));
                }
            }
            RoomEffect::Reopen(request) => {
                if let Some(other) = Self::new(request, shell) {
                    *self = other;
                }
            }
        }
    }

    /// The page for a player who waits to be let in, or is told why not.
    fn show_entry(&self, ui: &mut Ui, shell: &mut Shell) -> Option<RoomCommand> {
        let EntryStatus { title, status, cause, is_refused, offers, .. } =
            self.visit.entry_status(shell.servers.can_host(), shell.language);
        let button = match offers.first() {
            Some(offer) => Button::new(&offer.label, Tone::Primary),
            None if is_refused => Button::new(t!(shell, "back"), Tone::Primary),
            None => Button::new(t!(shell, "cancel"), Tone::Raised),
        };
        let mut pressed = None;
        let exit = Page::new(title).main_button(button).show_within(ui, shell, |ui, _| {
            form::section(ui, &status, |ui| {
                if let Some(server) = self.visit.venue().remote() {
                    text::paragraph(ui, &server.to_string());
                }
                cause.inspect(|cause| text::aside(ui, cause));
                for other in offers.iter().skip(1) {
                    if form::button(ui, &other.label) {
                        pressed = Some(other.command.clone());
                    }
                }
            });
        });
        match (exit, offers.into_iter().next()) {
            (None, _) => pressed,
            (Some(Exit::Main), Some(offer)) => Some(offer.command),
            _ => Some(RoomCommand::Leave),
        }
    }

    fn show_match(&mut self, ui: &mut Ui, mut room: RoomView, shell: &mut Shell) {
        let mut regions = Regions::new(ui.max_rect(), &self.play.stage.header(&room, shell));
        if let Some(board) = &room.contest {
            regions.board = show_neighbours(ui, regions.board, board, &room, shell);
        }
        if room.phase != Phase::Finished && self.visit.question(shell.language).is_none() {
            for input in self.play.stage.inputs(ui, regions.board, &room, shell) {
                let client = self.visit.client();
                let command = self.play.take(input, ui, regions.board, &room, client, shell);
                self.apply(command, shell);
                // The next input must meet the board as this one left it.
                room = self.catch_up(shell).unwrap_or(room);
            }
        }
        let command = self.play.show(ui, &regions, &room, &mut self.visit, shell);
        self.apply(command, shell);
        if self.play.stage.has_settled(shell) && room.contest.is_none() {
            self.play.stage.celebrate(ui, &room, shell);
            let area = regions.board.union(regions.dock);
            let command = ranking::card(ui, area, &room, &self.visit, &mut self.replay, shell);
            self.apply(command, shell);
        }
        self.show_trouble(ui, regions.board, shell);
    }

    fn show_trouble(&self, ui: &mut Ui, area: egui::Rect, shell: &Shell) {
        if let Some(trouble) = self.visit.trouble(shell.language) {
            let top = Align2::CENTER_TOP.align_size_within_rect(vec2(area.width(), 36.0), area);
            paint_pill(ui, top, &trouble, Palette::of(ui.ctx()).danger);
        }
    }

    /// Whether a contest has a page to show, and not the player's board.
    fn is_off_board(&self, room: &RoomView, shell: &Shell) -> bool {
        room.contest.as_ref().is_some_and(|board| {
            room.phase == Phase::Lobby
                || self.play.stage.has_settled(shell)
                || Lesson::new(board, room, shell.language).is_some()
        })
    }

    fn has_subpage(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.subpage.is_some())
            || self.contest.as_ref().is_some_and(ContestPage::has_subpage)
    }

    /// What tells this room's pages apart, so that the focus does not carry from one to the next.
    fn page(&self, room: Option<&RoomView>) -> &'static str {
        match room.map(|room| room.phase) {
            _ if self.replay.is_some() => "replay",
            None => "entry",
            Some(Phase::Lobby) if self.has_subpage() => "subpage",
            Some(Phase::Lobby) => "lobby",
            Some(Phase::Finished) => "ranking",
            Some(_) => "match",
        }
    }
}

impl Screen for RoomScreen {
    fn scene(&self, shell: &Shell) -> Option<Scene> {
        let is_calm = self.replay.is_some() || self.has_subpage();
        let scene = if self.is_race { Scene::Harbour } else { Scene::Festival };
        shell.settings().backdrop.instead_of(scene).filter(|_| !is_calm)
    }

    fn can_be_interrupted(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let room = self.catch_up(shell);
        // A question raised in this frame waits for the next, or its Escape would answer it too.
        let question = self.visit.question(shell.language);
        self.next_link.take_if(|_| question.is_none());
        let page = self.page(room.as_ref());
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(page)));
        match room {
            _ if self.replay.is_some() => {
                self.replay.take_if(|replay| replay.show_until_done(ui, shell));
            }
            None => self.apply(self.show_entry(ui, shell), shell),
            Some(ref room @ RoomView { contest: Some(ref board), .. })
                if self.is_off_board(room, shell) =>
            {
                let visit = &mut self.visit;
                let page = self.contest.get_or_insert_with(|| ContestPage::new(visit, room, shell));
                let command = page.show(ui, board, room, visit, shell);
                self.apply(command, shell);
                self.show_trouble(ui, ui.max_rect().shrink(64.0), shell);
                if !matches!(board.phase, ContestPhase::Gathering | ContestPhase::Over) {
                    shell.motion.wake_in(Millis(200));
                }
            }
            Some(room) if room.phase == Phase::Lobby => {
                let visit = &mut self.visit;
                let lobby = self.lobby.get_or_insert_with(|| LobbyPage::new(visit, &room, shell));
                let commands = lobby.show(ui, visit, &room, shell);
                self.apply(commands, shell);
            }
            Some(room) => {
                self.lobby.iter_mut().for_each(|lobby| lobby.subpage = None);
                self.show_match(ui, room, shell);
            }
        }
        if let Some((question, milder)) = question {
            let mut command = None;
            let answer = ask_with(ui.ctx(), shell.language, &question, Tone::Danger, |ui| {
                command = milder
                    .and_then(|milder| form::button(ui, milder.label).then_some(milder.command));
            });
            self.apply(command.or(answer.map(RoomCommand::Answer)), shell);
        }
        // A local room answers at the next update, and wakes nobody.
        if ui.input(|input| input.events.iter().any(is_action)) {
            ui.ctx().request_repaint();
        }
        if let Some(wait) = self.visit.update_within() {
            shell.motion.wake_in(wait);
        }
    }

    /// Closes whatever is on top, as its own way back does.
    fn back(&mut self, shell: &mut Shell) {
        let command = match (self.visit.client().view(), &mut self.lobby) {
            _ if self.visit.question(shell.language).is_some() => Some(RoomCommand::Answer(false)),
            _ if self.replay.take().is_some()
                || self.contest.as_mut().is_some_and(ContestPage::back) =>
            {
                None
            }
            (Some(room), Some(lobby)) if lobby.subpage.is_some() => lobby.close_subpage(&room),
            _ => Some(RoomCommand::Leave),
        };
        self.apply(command, shell);
    }

    fn interrupt(&mut self, link: &str, shell: &mut Shell) {
        match Opened::from_text(link) {
            Ok(Opened::Room(invitation)) if self.visit.is_invited_by(&invitation) => {}
            // `Opened` reads neither a game's name, which has no `=`, nor a position for the lab.
            Err(error) if link.contains('=') && link.parse::<Sketch>().is_err() => {
                shell.toasts.warn(error.text(shell.language));
            }
            _ => {
                self.next_link = Some(link.to_owned());
                self.apply([RoomCommand::Leave], shell);
            }
        }
    }

    fn link(&self) -> Option<String> {
        self.visit.link()
    }

    /// A host who has switched away to send the link must stay in the room. A local room just waits.
    fn runs_hidden(&self) -> bool {
        self.visit.is_online() && self.visit.is_inside()
    }
}

fn is_action(event: &egui::Event) -> bool {
    use egui::Event::{AccessKitActionRequest, Key, PointerButton};
    matches!(event, Key { .. } | PointerButton { .. } | AccessKitActionRequest(_))
}
