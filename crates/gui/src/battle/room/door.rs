//! Outside a room: waiting to be let in, or told why not.

use egui::Ui;
use sanpan_battle::{Connection, Refusal};
use sanpan_client::battle::{Preferences, connection_text, refusal_text};
use sanpan_play::t;

use super::{Errand, RoomScreen};
use crate::battle::servers::Venue;
use crate::shell::Shell;
use crate::widgets::{Button, Exit, Page, Tone, form, text};

/// The way on that the door offers.
#[derive(Clone, Copy)]
enum Offer {
    Back,
    /// The known server does not answer, as when it was a friend's window.
    Elsewhere(bool),
    /// Another window of this device has taken the seat.
    AsGuest,
}

impl RoomScreen {
    pub(super) fn show_door(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, connection) = (shell.language, self.client.connection());
        let is_stuck =
            matches!(connection, Connection::Reconnecting { .. } | Connection::Failed(_));
        let can_host = shell.servers.can_host() && self.venue != Venue::Hosted;
        let (offer, label) = match (self.turned_away, self.errand) {
            (Some(Refusal::Replaced), _) => (Offer::AsGuest, "battle-as-another"),
            (None, Errand::Create) if is_stuck && can_host => {
                (Offer::Elsewhere(true), "battle-host-here")
            }
            (None, Errand::Create | Errand::Quick) if is_stuck => {
                (Offer::Elsewhere(false), "battle-bots")
            }
            (None, _) => (Offer::Back, "cancel"),
            (Some(_), _) => (Offer::Back, "back"),
        };
        let title = match self.errand {
            Errand::Create => t!(language, "battle-create"),
            Errand::Quick => t!(language, "battle-quick"),
            Errand::Join { code, .. } => t!(language, "battle-room", code = code.to_string()),
        };
        let state = match (self.turned_away, connection) {
            (Some(why), _) => refusal_text(why, language),
            (_, Connection::Online) => connection_text(Connection::Connecting, false, language),
            (_, state) => connection_text(state, false, language),
        };
        let tone = if label == "cancel" { Tone::Raised } else { Tone::Primary };
        let page = Page::new(title).main_button(Button::new(t!(language, label), tone));
        let exit = page.show_within(ui, shell, |ui, _| {
            form::section(ui, &state, |ui| {
                if let Some(server) = self.venue.remote() {
                    text::paragraph(ui, &server.to_string());
                }
                if let Some(cause) = self.client.last_failure() {
                    text::aside(ui, &t!(language, "connection-cause", cause = cause));
                }
            });
        });
        let other = match (exit, offer) {
            (None, _) => None,
            (Some(Exit::Back), _) | (_, Offer::Back) => {
                self.client.leave();
                return shell.go_back();
            }
            (_, Offer::Elsewhere(hosts)) => {
                Self::connect(if hosts { Venue::Hosted } else { Venue::Table }, self.errand, shell)
            }
            (_, Offer::AsGuest) => self.as_guest(shell),
        };
        if let Some(other) = other {
            *self = other;
        }
    }

    fn as_guest(&self, shell: &mut Shell) -> Option<Self> {
        let mut guest = Preferences::default();
        let name = guest.name(shell.language, shell.next_seed());
        let client = self.venue.connect_as(guest.identity(), name.clone(), shell);
        let client = client.map_err(|problem| shell.toasts.warn(problem)).ok()?;
        Some(Self {
            is_guest: true,
            ..Self::new(self.venue.clone(), self.errand, client, name, shell)
        })
    }
}
