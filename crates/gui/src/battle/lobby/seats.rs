//! Who sits in a room and who watches, with what can be done about each.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use sanpan_battle::{Intent, MAX_SEATS, Member, RoomView, Who};
use sanpan_client::battle::{Lobby, MemberRow, RoomCommand, avatar_in, team_name};
use sanpan_client::commands::Control;
use sanpan_play::{Language, t};

use crate::battle::pictures::{strength_icon, team_icon};
use crate::look::icons::{self, emoji};
use crate::widgets::{Button, TOUCH, Tone, button_row, form, paint_emoji, text};

pub(super) fn show(
    ui: &mut Ui,
    lobby: &Lobby,
    room: &RoomView,
    language: Language,
) -> Option<RoomCommand> {
    let seated = room.members.iter().filter(|member| member.seated).count();
    let count = t!(language, "battle-listing", seated = seated, seats = MAX_SEATS);
    text::heading(ui, &format!("{} · {count}", t!(language, "battle-players")), 18.0);
    let mut pressed = None;
    for row in &lobby.rows {
        let mut place = form::row(ui);
        pressed = show_buttons(ui, &mut place, row).or(pressed);
        show_member(ui, place, row, room, language);
    }
    let button = |control: &Control<RoomCommand>| {
        let icon = match control.command {
            RoomCommand::Act(Intent::Sit(true)) => emoji!("🪑"),
            RoomCommand::Act(Intent::Sit(false)) => emoji!("👀"),
            _ => emoji!("🤖"),
        };
        let button = Button::new(&control.label, Tone::Soft).icon(icon);
        (control.command.clone(), button.enabled(control.is_enabled))
    };
    let place = form::row(ui);
    button_row(ui, place, lobby.seating.iter().map(button).collect()).or(pressed)
}

/// Takes the room for a member's buttons off the right of `place`.
fn show_buttons(ui: &mut Ui, place: &mut Rect, row: &MemberRow) -> Option<RoomCommand> {
    let width = if place.width() < 360.0 { TOUCH } else { 56.0 };
    place.max.x -= row.controls.len() as f32 * (width + 4.0);
    let mut pressed = None;
    for (index, (control, words)) in row.controls.iter().enumerate() {
        let square = |icon| {
            Button::new(&control.label, Tone::Soft).icon(icon).stacked().spoken(words.clone())
        };
        let button = match (&control.command, &row.member.who) {
            (RoomCommand::Act(Intent::SetTeam { .. }), _) => square(team_icon(row.member.team)),
            (RoomCommand::Act(Intent::SetStrength { .. }), Who::Bot(strength)) => {
                square(strength_icon(*strength)).cycle()
            }
            _ => Button::glyph(icons::CROSS, words, Tone::Soft),
        };
        let corner = place.right_top() + Vec2::X * (4.0 + index as f32 * (width + 4.0));
        let rect = Rect::from_min_size(corner, vec2(width, TOUCH));
        if button.enabled(control.is_enabled).at(ui, rect) {
            pressed = Some(control.command.clone());
        }
    }
    pressed
}

fn show_member(ui: &mut Ui, place: Rect, row: &MemberRow, room: &RoomView, language: Language) {
    let member = &row.member;
    let is_host = member.id == room.host;
    // A host presses Start and not Ready, so they are never shown as not ready.
    let is_only_host = is_host && member.connected && member.seated && !member.ready;
    let sign = match member {
        Member { connected: false, .. } => Some(emoji!("🔌")),
        Member { seated: false, .. } => Some(emoji!("👀")),
        Member { who: Who::Bot(_), .. } => Some(emoji!("🤖")),
        _ => member.ready.then_some(emoji!("✅")),
    };
    let avatar = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(36.0), place);
    paint_emoji(ui.painter(), avatar, avatar_in(room, member.id).emoji());
    let crown = is_host.then_some(emoji!("👑"));
    for (picture, at) in
        [(sign, avatar.right_bottom() - Vec2::splat(4.0)), (crown, avatar.center_top())]
    {
        picture.inspect(|it| {
            it.paint(ui.painter(), Rect::from_center_size(at, Vec2::splat(17.0)), Color32::WHITE);
        });
    }
    let mut about = Vec::from_iter(is_host.then(|| t!(language, "battle-host")));
    if member.seated && room.settings.mode.teams().is_some() {
        about.push(team_name(member.team, language));
    }
    about.extend((!is_only_host).then(|| row.status.clone()));
    let own = (member.id == room.you).then(|| t!(language, "battle-own-name", name = &row.name));
    let name = own.as_ref().unwrap_or(&row.name);
    text::two_lines(ui, place.with_min_x(avatar.right() + 12.0), name, &about.join(" · "));
}
