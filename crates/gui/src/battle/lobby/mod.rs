//! A room between matches: who is there, how to invite more, and what will be played.

mod seats;

use egui::{Ui, UiBuilder};
use sanpan_battle::{Intent, Mode, RoomView, Settings};
use sanpan_client::battle::{
    Lobby, RoomCommand, RoomOptions, Visit, emote_controls, settings_about, settings_parts,
};
use sanpan_client::commands::Control;
use sanpan_client::options::Input;
use sanpan_grid::{Millis, Size};
use sanpan_play::{Language, t};

use super::help;
use super::invite::Invite;
use super::name_field::NameField;
use super::pictures::emote_icon;
use crate::link;
use crate::look::icons::emoji;
use crate::options;
use crate::shell::Shell;
use crate::widgets::{Button, Exit, Page, Tone, button_row, form, text};

/// Random maps and co-op's boards are about this shape.
const USUAL_BOARD: Size = Size::new(8, 14);

/// A page that lies over the lobby.
pub(super) enum Subpage {
    Options(RoomOptions),
    Help,
}

#[derive(Clone, Copy)]
enum Part {
    Invite,
    Seats,
    Settings,
    /// The player's name, and what they can say.
    Own,
}

pub(super) struct LobbyPage {
    name: NameField,
    invite: Option<Invite>,
    has_races: bool,
    pub(super) subpage: Option<Subpage>,
}

impl LobbyPage {
    pub(super) fn new(visit: &mut Visit, room: &RoomView, shell: &Shell) -> Self {
        let has_site = visit.client().has_site();
        let invite = Invite::new(visit.venue(), room.code, has_site, shell);
        let name = NameField::of_visit(visit);
        Self { name, invite, has_races: visit.has_races(), subpage: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        visit: &mut Visit,
        room: &RoomView,
        shell: &mut Shell,
    ) -> Vec<RoomCommand> {
        self.has_races = visit.has_races();
        let Some(subpage) = &mut self.subpage else {
            return self.show_lobby(ui, visit, room, shell);
        };
        let is_done = match subpage {
            Subpage::Help => help::show(ui, room.settings.game(), shell),
            Subpage::Options(options) => show_options(ui, options, visit, shell),
        };
        Vec::from_iter(is_done.then(|| self.close_subpage(room)).flatten())
    }

    /// Goes back to the lobby. New options take hold, whichever way the host goes back.
    pub(super) fn close_subpage(&mut self, room: &RoomView) -> Option<RoomCommand> {
        let Subpage::Options(options) = self.subpage.take()? else { return None };
        configure(options.settings(), room)
    }

    fn show_lobby(
        &mut self,
        ui: &mut Ui,
        visit: &mut Visit,
        room: &RoomView,
        shell: &mut Shell,
    ) -> Vec<RoomCommand> {
        let lobby = Lobby::new(room, shell.profile.battle().strength, shell.language);
        if let Some(left) = room.starts_in {
            shell.motion.wake_in(Millis(left.0 % 1000 + 1));
        }
        let is_waiting = room.starts_in.is_some()
            || lobby.main.command == RoomCommand::Act(Intent::Ready(false));
        let tone = if is_waiting { Tone::Raised } else { Tone::Primary };
        let main = Button::new(&lobby.main.label, tone).enabled(lobby.main.is_enabled);
        let page = Page::new(visit.title(shell.language)).wide().pinned().main_button(main);
        let mut commands = Vec::new();
        let exit = page.show_within(ui, shell, |ui, shell| {
            if let Some(trouble) = visit.trouble(shell.language) {
                form::section(ui, "", |ui| text::problem(ui, &trouble));
            }
            let mut show = |ui: &mut Ui, parts: &[Part]| {
                let parts = parts.iter();
                commands
                    .extend(parts.filter_map(|it| self.show_part(ui, *it, &lobby, room, shell)));
            };
            if ui.available_width() >= 720.0 {
                let (left, right) =
                    ui.available_rect_before_wrap().split_left_right_at_fraction(0.5);
                let column = |rect| UiBuilder::new().max_rect(rect);
                let left = column(left.with_max_x(left.right() - 7.0));
                // The invitation is pushed out of view only as the seats fill.
                ui.scope_builder(left, |ui| show(ui, &[Part::Seats, Part::Invite]));
                let right = column(right.with_min_x(right.left() + 7.0));
                ui.scope_builder(right, |ui| show(ui, &[Part::Settings, Part::Own]));
            } else if lobby.can_configure {
                // A host's first job is to choose the game and to invite.
                show(ui, &[Part::Settings, Part::Invite, Part::Seats, Part::Own]);
            } else {
                show(ui, &[Part::Seats, Part::Own, Part::Settings, Part::Invite]);
            }
        });
        if !ui.ctx().text_edit_focused() {
            visit.client().rename(self.name.sent(shell));
        }
        commands.extend(exit.map(|exit| match exit {
            Exit::Main => lobby.main.command,
            Exit::Back => RoomCommand::Leave,
        }));
        commands
    }

    fn show_part(
        &mut self,
        ui: &mut Ui,
        part: Part,
        lobby: &Lobby,
        room: &RoomView,
        shell: &mut Shell,
    ) -> Option<RoomCommand> {
        let language = shell.language;
        match part {
            Part::Invite => {
                self.invite.as_ref()?.show(ui, shell);
                None
            }
            Part::Seats => form::section(ui, "", |ui| seats::show(ui, lobby, room, language)),
            Part::Settings => {
                form::section(ui, "", |ui| self.show_settings(ui, lobby, room, language))
            }
            Part::Own => form::section(ui, "", |ui| {
                self.name.show(ui, shell);
                self.invite.as_ref().and_then(|_| emote_row(ui, language))
            }),
        }
    }

    fn show_settings(
        &mut self,
        ui: &mut Ui,
        lobby: &Lobby,
        room: &RoomView,
        language: Language,
    ) -> Option<RoomCommand> {
        let mut chosen = RoomOptions::new(room.settings);
        let button = |label, icon| Button::new(label, Tone::Soft).icon(icon);
        let mut buttons = vec![(Subpage::Help, button(t!(language, "how-to-play"), emoji!("📖")))];
        if lobby.can_configure {
            for mut field in chosen.main_fields(self.has_races, language) {
                if matches!(field.input, Input::Choice(_)) {
                    field.label.clear();
                }
                options::field(ui, field, language);
                ui.separator();
            }
            let options = Subpage::Options(RoomOptions::new(room.settings));
            buttons.insert(0, (options, button(t!(language, "battle-options"), emoji!("⚙"))));
        }
        let parts = settings_parts(&room.settings, turns_board(ui, &room.settings), language);
        text::heading(ui, &parts.join(" · "), 16.0);
        text::aside(ui, &settings_about(&room.settings, language));
        let row = form::row(ui);
        self.subpage = button_row(ui, row, buttons);
        configure(chosen.settings(), room)
    }
}

/// Whether a match with these settings would be drawn with its rows as columns in this window.
pub(super) fn turns_board(ui: &Ui, settings: &Settings) -> bool {
    let drawn = settings.drawn.and_then(|drawn| drawn.map()).map(|map| map.size());
    let size = drawn.or(settings.map.map(|arena| arena.named().map.size()));
    link::turns(ui.ctx(), size.filter(|_| settings.mode != Mode::Coop).unwrap_or(USUAL_BOARD))
}

/// A button for each emote.
pub(super) fn emote_row(ui: &mut Ui, language: Language) -> Option<RoomCommand> {
    let button = |Control { command, label, .. }| {
        let button = Button::new(label, Tone::Soft).icon(emote_icon(command));
        (RoomCommand::Emote(command), button.without_label())
    };
    let row = form::row(ui);
    button_row(ui, row, emote_controls(language).into_iter().map(button).collect())
}

/// Shows the host's choices, and says whether the host is done with them.
fn show_options(ui: &mut Ui, options: &mut RoomOptions, visit: &Visit, shell: &mut Shell) -> bool {
    let done = Button::new(t!(shell, "battle-done"), Tone::Primary);
    let page = Page::new(t!(shell, "battle-options")).main_button(done);
    let exit = page.show_within(ui, shell, |ui, shell| {
        let is_turned = turns_board(ui, &options.settings());
        options::sections(
            ui,
            options.sections([visit.is_online(), visit.has_races()], is_turned, shell.language),
            shell.language,
        );
    });
    exit.is_some()
}

fn configure(new: Settings, room: &RoomView) -> Option<RoomCommand> {
    (new != room.settings).then_some(RoomCommand::Act(Intent::Configure(new)))
}
