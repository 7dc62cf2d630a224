//! Finding a match: a quick one, the public rooms, and the choice of server.

use egui::{Align2, Ui, Vec2, vec2};
use sanpan_battle::{Client, Connection, Listing, MAX_SEATS, RoomGame};
use sanpan_client::Question;
use sanpan_client::battle::{
    Avatar, Entrance, MAX_PASTE, Preferences, Venue, address_error_text, connection_text,
    failure_text, game_field, settings_parts,
};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::help::BattleHelp;
use super::history::HistoryPage;
use super::lobby::turns_board;
use super::name_field::{NameField, own_name};
use super::ranks::RanksPage;
use super::room::RoomScreen;

use crate::options;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, TOUCH, Tone, ask, button_row, form, paint_emoji, text};

const REFRESH: Millis = Millis::from_secs(3);

/// The pages that this one leads to.
enum Other {
    History,
    Ranks,
    Help,
}

pub(super) struct FindPage {
    /// A connection to the venue, for its rooms and the player's history there.
    connection: Option<(Venue, Result<Client, String>)>,
    /// A venue that the player has named. It is remembered once it has answered.
    named: Option<Venue>,
    next_refresh: Millis,
    /// The game for a quick match.
    game: RoomGame,
    /// Whether the choice of server shows. A player whose page came from one seldom needs it.
    shows_server: bool,
    address: String,
    problem: Option<String>,
    name: NameField,
    asks_to_stop: bool,
}

impl FindPage {
    pub(super) fn open(named: Option<Venue>, shell: &mut Shell) {
        let page = Self {
            connection: None,
            shows_server: named.is_some() || !shell.servers.is_usual(&shell.profile),
            named,
            next_refresh: Millis::ZERO,
            game: shell.profile.battle().room.game(),
            address: String::new(),
            problem: None,
            name: NameField::new(own_name(shell)),
            asks_to_stop: false,
        };
        shell.open(page);
    }

    fn venue(&self, shell: &Shell) -> Option<Venue> {
        self.named.clone().or_else(|| shell.servers.known(&shell.profile))
    }

    fn update(&mut self, shell: &mut Shell) {
        let now = shell.now();
        let known = self.venue(shell);
        if self.connection.as_ref().map(|(venue, _)| venue) != known.as_ref() {
            // The connection is also dropped while the page is hidden, which must not cost what was typed.
            if self.connection.is_some() || self.address.is_empty() {
                let remote = known.as_ref().and_then(Venue::remote);
                self.address = remote.map(ToString::to_string).unwrap_or_default();
            }
            self.connection = known.map(|venue| (venue.clone(), connect(&venue, shell)));
            self.next_refresh = now;
        }
        let Some((_, Ok(client))) = &mut self.connection else { return };
        if now >= self.next_refresh {
            client.list_rooms();
            self.next_refresh = now + REFRESH;
        }
        client.update(now);
        client.take_cues();
        if let Some(venue) = self.named.take_if(|_| client.connection() == Connection::Online) {
            shell.profile.change_battle(|kept| kept.use_server(venue.remote()));
        }
        shell.motion.wake_in(Millis::from_secs(1));
    }

    fn games(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if matches!(&self.connection, Some((_, Ok(client))) if !client.has_races()) {
            self.game = RoomGame::Link;
            return text::paragraph(ui, &t!(shell, "race-old-server"));
        }
        let mut games = game_field(&mut self.game, shell.language);
        games.label.clear();
        if options::field(ui, games, shell.language) {
            shell.profile.change_battle(|kept| kept.room = kept.room.with_game(self.game));
        }
    }

    fn rooms(&self, ui: &mut Ui, shell: &mut Shell) {
        let (venue, client) = match &self.connection {
            None => return text::paragraph(ui, &t!(shell, "battle-server-none")),
            Some((_, Err(problem))) => return text::problem(ui, problem),
            Some((venue, Ok(client))) => (venue, client),
        };
        match (client.connection(), client.rooms()) {
            (Connection::Online, Some([])) => text::paragraph(ui, &t!(shell, "battle-no-rooms")),
            (Connection::Online, Some(rooms)) => {
                for room in rooms {
                    if let Some(entrance) = show_listing(ui, room, shell) {
                        RoomScreen::open(venue.clone().by(entrance), shell);
                    }
                }
            }
            (state, _) => text::paragraph(ui, &connection_text(state, false, shell.language)),
        }
        if let Some(failure) = client.last_failure() {
            text::aside(ui, &failure_text(failure, shell.language));
        }
        if form::button(ui, t!(shell, "battle-create-public")) {
            RoomScreen::open(venue.clone().by(Entrance::CreatePublic), shell);
        }
    }

    fn server(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let label = t!(shell, "battle-server-address");
        let entered = form::pasting_field(ui, &label, &mut self.address, MAX_PASTE, shell);
        if let Some(problem) = &self.problem {
            text::problem(ui, problem);
        }
        if let Some(hosting) = &shell.servers.hosting {
            let address = shell.servers.shared_address().unwrap_or(&hosting.local).to_string();
            text::aside(ui, &t!(shell, "battle-hosting-at", address = address));
        }
        let hosts = shell.servers.hosting.is_some();
        let count = 1 + usize::from(shell.servers.can_host()) + usize::from(hosts);
        let mut places = form::cells(ui, count, vec2(180.0, TOUCH)).into_iter();
        let mut press =
            |label| places.next().is_some_and(|place| Button::new(label, Tone::Soft).at(ui, place));
        if press(t!(shell, "battle-use-server")) || entered {
            self.problem = None;
            match self.address.parse() {
                Ok(server) => self.named = Some(Venue::Remote(server)),
                // An empty field forgets the server.
                Err(_) if self.address.trim().is_empty() => {
                    self.named = None;
                    shell.profile.change_battle(|kept| kept.use_server(None));
                }
                Err(error) => self.problem = Some(address_error_text(error, shell.language)),
            }
            shell.motion.ctx.request_repaint();
        }
        if press(t!(shell, "battle-host-here")) {
            RoomScreen::open(Venue::Hosted.by(Entrance::Create), shell);
        }
        self.asks_to_stop |= press(t!(shell, "battle-stop-hosting"));
    }

    fn other_pages(&self, ui: &mut Ui, shell: &mut Shell) {
        let buttons = vec![
            (Other::History, Button::new(t!(shell, "battle-history"), Tone::Raised)),
            (Other::Ranks, Button::new(t!(shell, "ranks"), Tone::Raised)),
            (Other::Help, Button::new(t!(shell, "how-to-play"), Tone::Raised)),
        ];
        let row = form::row(ui);
        match button_row(ui, row, buttons) {
            Some(Other::History) => {
                let client = self.connection.as_ref().and_then(|(_, client)| client.as_ref().ok());
                let theirs = client.and_then(Client::history).unwrap_or_default().iter().cloned();
                shell
                    .profile
                    .change_battle(|kept| theirs.for_each(|played| kept.matches.learn(played)));
                shell.open(HistoryPage::default());
            }
            Some(Other::Ranks) => shell.open(RanksPage::new(self.game)),
            Some(Other::Help) => shell.open(BattleHelp(self.game)),
            None => {}
        }
        ui.add_space(6.0);
    }

    fn ask_to_stop(&mut self, ui: &Ui, shell: &mut Shell) {
        let question = Question {
            title: t!(shell, "battle-stop-hosting-question"),
            detail: t!(shell, "battle-stop-hosting-detail"),
            yes: t!(shell, "battle-stop-hosting"),
        };
        if let Some(stops) = ask(ui.ctx(), shell.language, &question) {
            self.asks_to_stop = false;
            shell.servers.hosting.take_if(|_| stops);
            ui.ctx().request_repaint();
        }
    }
}

fn connect(venue: &Venue, shell: &mut Shell) -> Result<Client, String> {
    let name = own_name(shell);
    let identity = shell.profile.change_battle(Preferences::identity);
    let identity = identity.ok_or_else(|| t!(shell, "battle-no-identity"))?;
    let mut client = shell.servers.connect(venue, identity, name, shell.language)?;
    client.enable_races();
    client.fetch_history();
    Ok(client)
}

/// A public room, with the button that leads into it.
fn show_listing(ui: &mut Ui, room: &Listing, shell: &Shell) -> Option<Entrance> {
    let seats = t!(shell, "battle-listing", seated = room.seated, seats = MAX_SEATS);
    let mut title = format!("{} · {seats}", Avatar::split(&room.host).1);
    if room.playing {
        title = format!("{title} · {}", t!(shell, "battle-in-progress"));
    }
    let (entrance, label) = if room.playing || usize::from(room.seated) >= MAX_SEATS {
        (Entrance::Watch(room.code), t!(shell, "battle-watch"))
    } else {
        (Entrance::Join(room.code), t!(shell, "battle-join"))
    };
    let row = form::cells(ui, 1, vec2(0.0, 48.0))[0];
    let (words, button) = row.split_left_right_at_x(row.right() - 84.0);
    let face = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(34.0), words);
    paint_emoji(ui.painter(), face, Avatar::of(&room.host).emoji());
    let words = words.with_min_x(face.right() + 10.0);
    let is_turned = turns_board(ui, &room.settings);
    let about = settings_parts(&room.settings, is_turned, shell.language).join(" · ");
    text::two_lines(ui, words.with_max_x(words.right() - 8.0), &title, &about);
    Button::new(label, Tone::Soft).at(ui, button).then_some(entrance)
}

impl Screen for FindPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.update(shell);
        let page = Page::new(t!(shell, "battle-find"))
            .pinned()
            .main_button(Button::new(t!(shell, "battle-quick"), Tone::Primary));
        let is_quick = page.show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| self.games(ui, shell));
            form::section(ui, &t!(shell, "battle-rooms"), |ui| self.rooms(ui, shell));
            self.other_pages(ui, shell);
            form::section(ui, "", |ui| self.name.show(ui, shell));
            if self.shows_server {
                form::section(ui, &t!(shell, "battle-server"), |ui| self.server(ui, shell));
            } else if form::button(ui, t!(shell, "battle-other-server")) {
                self.shows_server = true;
                ui.ctx().request_repaint();
            }
        });
        if is_quick {
            let venue = self.venue(shell).unwrap_or(Venue::Local);
            RoomScreen::open(venue.by(Entrance::Quick(self.game)), shell);
        }
        if self.asks_to_stop {
            self.ask_to_stop(ui, shell);
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.name = NameField::new(own_name(shell));
    }

    fn leave(&mut self, _: &mut Shell) {
        self.connection = None;
    }
}
