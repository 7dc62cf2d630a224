//! A room between matches: who is there, how to invite more, and what will be played.

mod invite;
pub(super) mod options;
mod seats;

use egui::{Ui, UiBuilder};
use sanpan_battle::{Client, Connection, Emote, Intent, MAX_SEATS, RoomView, Settings};
use sanpan_client::battle::{can_start, connection_text, emote_text, mode_about, settings_summary};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

pub(super) use self::invite::Invite;
use super::name_field::NameField;
use super::pictures::emote_icon;

use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::widgets::{Button, Exit, Page, Tone, button_row, form, text};

/// A way out of the lobby.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Leave,
    Options,
    Help,
}

pub(super) struct Lobby {
    name: NameField,
    invite: Option<Invite>,
}

impl Lobby {
    pub(super) fn new(name: NameField, invite: Option<Invite>) -> Self {
        Self { name, invite }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        client: &mut Client,
        room: &RoomView,
        shell: &mut Shell,
    ) -> Option<Way> {
        let title = match self.invite {
            Some(_) => t!(shell, "battle-room", code = room.code.to_string()),
            None => t!(shell, "battle-bots"),
        };
        let ((button, intent), mut way) = (next_step(room, shell), None);
        let page = Page::new(title).wide().pinned().main_button(button);
        let exit = page.show_within(ui, shell, |ui, shell| {
            if client.connection() != Connection::Online {
                text::problem(ui, &connection_text(client.connection(), true, shell.language));
            }
            if ui.available_width() >= 720.0 {
                let (left, right) =
                    ui.available_rect_before_wrap().split_left_right_at_fraction(0.5);
                let column = |rect| UiBuilder::new().max_rect(rect);
                ui.scope_builder(column(left.with_max_x(left.right() - 7.0)), |ui| {
                    show_seats(ui, client, room, shell);
                    self.show_own(ui, client, shell);
                });
                ui.scope_builder(column(right.with_min_x(right.left() + 7.0)), |ui| {
                    self.invite.iter().for_each(|invite| invite.show(ui, shell));
                    way = show_settings(ui, client, room, shell);
                });
            } else if room.is_host() {
                // A host's first job is to invite and to choose the mode.
                self.invite.iter().for_each(|invite| invite.show(ui, shell));
                show_seats(ui, client, room, shell);
                way = show_settings(ui, client, room, shell);
                self.show_own(ui, client, shell);
            } else {
                show_seats(ui, client, room, shell);
                self.show_own(ui, client, shell);
                way = show_settings(ui, client, room, shell);
                self.invite.iter().for_each(|invite| invite.show(ui, shell));
            }
        });
        if !ui.ctx().text_edit_focused() {
            client.rename(self.name.name.clone());
        }
        if exit == Some(Exit::Main) {
            client.act(intent);
        }
        way.or((exit == Some(Exit::Back)).then_some(Way::Leave))
    }

    /// The player's name, and what they can say.
    fn show_own(&mut self, ui: &mut Ui, client: &mut Client, shell: &mut Shell) {
        form::section(ui, "", |ui| {
            self.name.show(ui, shell);
            if let Some(emote) = self.invite.as_ref().and_then(|_| emote_row(ui, shell.language)) {
                client.emote(emote);
            }
        });
    }
}

fn show_seats(ui: &mut Ui, client: &mut Client, room: &RoomView, shell: &mut Shell) {
    if let Some(intent) = form::section(ui, "", |ui| seats::show(ui, room, shell)) {
        client.act(intent);
    }
}

/// A button for each emote, and the one pressed.
pub(super) fn emote_row(ui: &mut Ui, language: Language) -> Option<Emote> {
    let button = |emote| {
        let button = Button::new(emote_text(emote, language), Tone::Soft);
        (emote, button.icon(emote_icon(emote)).without_label())
    };
    let row = form::row(ui);
    button_row(ui, row, Emote::ALL.map(button).into())
}

/// The main button, and what it asks of the room.
fn next_step(room: &RoomView, shell: &Shell) -> (Button, Intent) {
    let (seated, ready) = room.member(room.you).map_or((false, false), |me| (me.seated, me.ready));
    let taken = room.members.iter().filter(|member| member.seated).count();
    let primary = |label, intent| (Button::new(label, Tone::Primary), intent);
    if let Some(left) = room.starts_in {
        shell.motion.wake_in(Millis(left.0 % 1000 + 1));
        let label = t!(shell, "battle-starts-in", seconds = left.0.div_ceil(1000));
        return (Button::new(label, Tone::Raised).enabled(false), Intent::Ready(true));
    }
    if can_start(room) {
        primary(t!(shell, "start"), Intent::Start)
    } else if ready {
        (Button::new(t!(shell, "battle-waiting"), Tone::Raised), Intent::Ready(false))
    } else if room.is_host() {
        primary(t!(shell, "battle-start-when-ready"), Intent::Ready(true))
    } else if seated {
        primary(t!(shell, "battle-ready"), Intent::Ready(true))
    } else {
        let (button, intent) = primary(t!(shell, "battle-sit"), Intent::Sit(true));
        (button.enabled(taken < MAX_SEATS), intent)
    }
}

fn show_settings(
    ui: &mut Ui,
    client: &mut Client,
    room: &RoomView,
    shell: &mut Shell,
) -> Option<Way> {
    let language = shell.language;
    form::section(ui, "", |ui| {
        if room.is_host() {
            let mut settings = room.settings;
            options::mode_choice(ui, &mut settings.mode, language);
            configure(client, room, settings, shell);
        }
        text::heading(ui, &settings_summary(&room.settings, language), 16.0);
        text::aside(ui, &mode_about(room.settings.mode, language));
        let button = |id, icon| Button::new(t!(language, id), Tone::Soft).icon(icon);
        let mut buttons = vec![(Way::Help, button("how-to-play", emoji!("📖")))];
        if room.is_host() {
            buttons.insert(0, (Way::Options, button("battle-options", emoji!("⚙"))));
        }
        let row = form::row(ui);
        button_row(ui, row, buttons)
    })
}

/// Gives the room new settings, if they are new, and keeps them for the next room.
pub(super) fn configure(client: &mut Client, room: &RoomView, new: Settings, shell: &mut Shell) {
    if new != room.settings {
        client.act(Intent::Configure(new));
        shell.profile.change_battle(|kept| kept.room = new);
    }
}
