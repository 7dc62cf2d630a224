//! A room between matches: who is there, and what will be played.

use sanpan_battle::{Intent, Member, RoomView};
use sanpan_client::battle::{
    Lobby, MemberRow, RoomCommand, RoomOptions, Visit, emote_controls, settings_about,
    settings_parts,
};
use sanpan_client::commands::Control;
use sanpan_play::t;

use crate::shell::Shell;
use crate::ui::{Area, Button, Form, Ui, bold, ink};

pub(super) fn show(
    visit: &Visit,
    room: &RoomView,
    ui: &mut Ui<'_>,
    shell: &Shell,
) -> Option<RoomCommand> {
    let language = ui.language;
    let Lobby { main, rows, mut seating, can_configure, .. } =
        Lobby::new(room, shell.profile.battle().strength, language);
    // A watcher's next step is to take a seat, which needs no second button.
    seating.retain(|control| *control != main);
    seating.insert(0, main);
    let mut options = RoomOptions::new(room.settings);
    let mut pressed = Vec::new();
    ui.scope("lobby");
    let left = ui.page::<()>(&visit.title(language), 66, &[], |form| {
        if let Some(server) = visit.venue().remote() {
            form.body(&t!(language, "terminal-invite", link = server.room_link(room.code)));
        }
        pressed.extend(show_controls(form, &seating));
        pressed.extend(rows.iter().filter_map(|row| show_member(form, row, room)));
        form.rows(1);
        if can_configure {
            form.sections(options.sections(
                [visit.is_online(), visit.has_races()],
                false,
                language,
            ));
        } else {
            form.body(&settings_parts(&room.settings, false, language).join(" · "));
            form.aside(&settings_about(&room.settings, language));
        }
        if visit.is_online() {
            pressed.extend(show_controls(form, &emote_controls(language)).map(RoomCommand::Emote));
        }
    });
    if options.settings() != room.settings {
        pressed.push(RoomCommand::Act(Intent::Configure(options.settings())));
    }
    pressed.pop().or(left.map(|_| RoomCommand::Leave))
}

pub(super) fn button<C>(control: &Control<C>) -> Button<&C> {
    Button::new(&control.command, control.label.clone()).enabled(control.is_enabled)
}

pub(super) fn show_controls<C: Clone>(
    form: &mut Form<'_, '_>,
    controls: &[Control<C>],
) -> Option<C> {
    form.buttons(&controls.iter().map(button).collect::<Vec<_>>()).cloned()
}

fn show_member(form: &mut Form<'_, '_>, row: &MemberRow, room: &RoomView) -> Option<RoomCommand> {
    let mut place = form.rows(1);
    let ui = &mut *form.ui;
    let palette = ui.palette;
    ui.fill(place, palette.card);
    let remove_at = place.take_right(9);
    let has_teams = room.settings.mode.teams().is_some();
    let team_at = place.take_right(if has_teams { 13 } else { 0 }).inset(1, 0);
    let status_at = place.take_right(10);
    let (status, colour) = match row.member {
        Member { connected: false, .. } => (row.status.clone(), palette.danger),
        Member { id, .. } if id == room.host => (t!(ui.language, "battle-host"), palette.key),
        Member { seated: true, ready: true, .. } => (row.status.clone(), palette.action),
        _ => (row.status.clone(), palette.quiet),
    };
    ui.label(status_at, &status, ink(colour));
    let mark = if row.member.id == room.you { "►" } else { "" };
    ui.label(place.take_left(2), mark, bold(palette.action));
    ui.label(place, &row.name, bold(palette.text));

    let mut pressed = None;
    for (control, _) in &row.controls {
        let area = match control.command {
            // A bot is always ready, so its strength is drawn over its status.
            RoomCommand::Act(Intent::SetStrength { .. }) => Area { w: 9, ..status_at },
            RoomCommand::Act(Intent::SetTeam { .. }) => team_at,
            _ => remove_at,
        };
        // A disabled control, such as a team that cannot be changed, takes no focus.
        let show = if control.is_enabled { Ui::button } else { Ui::tool };
        pressed = show(ui, area, &button(control)).or(pressed);
    }
    pressed.cloned()
}
