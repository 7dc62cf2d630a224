//! Joining by a code or a link.

use egui::Ui;
use sanpan_client::battle::{Entrance, MAX_PASTE, Venue, address_error_text};
use sanpan_client::{AddressError, Invitation};
use sanpan_play::t;

use super::find::FindPage;
use super::name_field::{NameField, own_name};
use super::room::RoomScreen;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, text};

/// Goes where an invitation leads. A code with no server to go with it leads to a page that asks.
pub(crate) fn follow(invitation: Invitation, watch: bool, shell: &mut Shell) {
    let venue = invitation.server.map(Venue::Remote).or(shell.servers.known(&shell.profile));
    let entrance = if watch { Entrance::Watch } else { Entrance::Join };
    match (venue, invitation.room) {
        (Some(venue), Some(code)) => RoomScreen::open(venue.by(entrance(code)), shell),
        (None, Some(code)) => JoinPage::open(code.to_string(), shell),
        (venue, None) => FindPage::open(venue, shell),
    }
}

pub(super) struct JoinPage {
    typed: String,
    /// The server for a code without a link.
    server: String,
    name: NameField,
    problem: Option<String>,
    has_been_shown: bool,
}

impl JoinPage {
    pub(super) fn open(typed: String, shell: &mut Shell) {
        let known = shell.servers.known(&shell.profile);
        let server = known.as_ref().and_then(Venue::remote).map(ToString::to_string);
        let page = Self {
            problem: (!typed.is_empty()).then(|| t!(shell, "battle-no-server")),
            typed,
            server: server.unwrap_or_default(),
            name: NameField::new(own_name(shell)),
            has_been_shown: false,
        };
        shell.open(page);
    }

    fn invitation(&self, shell: &Shell) -> Result<Invitation, String> {
        let in_words = |error: AddressError| address_error_text(error, shell.language);
        // Without this, a mistyped code would be taken for the name of a server.
        if !self.typed.contains(['.', ':', '。', '：']) {
            self.typed.parse::<sanpan_battle::RoomCode>().or(Err(t!(shell, "refusal-bad-code")))?;
        }
        let mut invitation: Invitation = self.typed.parse().map_err(in_words)?;
        if invitation.server.is_none() && !self.server.trim().is_empty() {
            invitation.server = Some(self.server.parse().map_err(in_words)?);
        }
        let has_server =
            invitation.server.is_some() || shell.servers.known(&shell.profile).is_some();
        has_server.then_some(invitation).ok_or_else(|| t!(shell, "battle-no-server"))
    }

    /// Shows the fields, and says whether Enter was pressed in one.
    fn fields(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        text::paragraph(ui, &t!(shell, "battle-join-how"));
        if !std::mem::replace(&mut self.has_been_shown, true) {
            let field = ui.next_auto_id();
            ui.memory_mut(|memory| memory.request_focus(field));
        }
        let mut entered = form::pasting_field(
            ui,
            &t!(shell, "battle-code-or-link"),
            &mut self.typed,
            MAX_PASTE,
            shell,
        );
        if !self.typed.parse().is_ok_and(|link: Invitation| link.server.and(link.room).is_some()) {
            let label = t!(shell, "battle-server-address");
            text::aside(ui, &label);
            entered |= form::text_field(ui, &label, &mut self.server, MAX_PASTE);
        }
        if let Some(problem) = &self.problem {
            text::problem(ui, problem);
        }
        entered
    }
}

impl Screen for JoinPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut entered = false;
        let mut watch = false;
        let page = Page::new(t!(shell, "battle-join-code"))
            .main_button(Button::new(t!(shell, "battle-join"), Tone::Primary));
        let pressed = page.show(ui, shell, |ui, shell| {
            entered = form::section(ui, "", |ui| self.fields(ui, shell));
            form::section(ui, "", |ui| self.name.show(ui, shell));
            let place = form::row(ui);
            watch = Button::new(t!(shell, "battle-stand"), Tone::Raised).at(ui, place);
        });
        if pressed || entered || watch {
            self.problem = self.invitation(shell).map(|link| follow(link, watch, shell)).err();
            ui.ctx().request_repaint();
        }
    }

    fn enter(&mut self, _: &mut Shell) {
        self.has_been_shown = false;
    }
}
