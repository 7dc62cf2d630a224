//! Who sits in a room and who watches, with what can be done about each.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use sanpan_battle::{Intent, MAX_SEATS, Member, RoomView, Strength, Who};
use sanpan_client::battle::{change_team, name_in, strength_name, team_name};
use sanpan_play::t;

use crate::battle::pictures::{strength_icon, team_icon};
use crate::look::icons::{self, emoji};
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row, form, text};

/// Shows everyone, and gives what the player asks of the room.
pub(super) fn show(ui: &mut Ui, room: &RoomView, shell: &mut Shell) -> Option<Intent> {
    let (seated, watching): (Vec<_>, Vec<_>) =
        room.members.iter().partition(|member| member.seated);
    let count = t!(shell, "battle-listing", seated = seated.len(), seats = MAX_SEATS);
    text::heading(ui, &format!("{} · {count}", t!(shell, "battle-players")), 18.0);
    let mut asked = None;
    for member in seated.iter().chain(&watching) {
        let row = form::row(ui);
        asked = show_member(ui, row, member, room, shell).or(asked);
    }

    let has_free_seat = seated.len() < MAX_SEATS;
    let mut buttons = Vec::new();
    if room.is_host() {
        let add = Button::new(t!(shell, "battle-add-bot"), Tone::Soft).icon(emoji!("🤖"));
        buttons.push((Intent::AddBot(shell.profile.battle().strength), add.enabled(has_free_seat)));
    }
    let sits = seated.iter().any(|member| member.id == room.you);
    let label = t!(shell, if sits { "battle-stand" } else { "battle-sit" });
    let seat =
        Button::new(label, Tone::Soft).icon(if sits { emoji!("👀") } else { emoji!("🪑") });
    buttons.push((Intent::Sit(!sits), seat.enabled(sits || has_free_seat)));
    let row = form::row(ui);
    let asked = button_row(ui, row, buttons).or(asked);
    if let Some(Intent::SetStrength { strength, .. }) = asked {
        shell.profile.change_battle(|kept| kept.strength = strength);
    }
    asked
}

fn show_member(
    ui: &mut Ui,
    mut row: Rect,
    member: &Member,
    room: &RoomView,
    shell: &Shell,
) -> Option<Intent> {
    let name = name_in(room, member.id, shell.language);
    let buttons = buttons(member, &name, room, shell);
    let width = if row.width() < 360.0 { TOUCH } else { 56.0 };
    row.max.x -= buttons.len() as f32 * (width + 4.0);
    let mut asked = None;
    for (index, (intent, button)) in buttons.into_iter().enumerate() {
        let corner = row.right_top() + Vec2::X * (4.0 + index as f32 * (width + 4.0));
        let pressed = button.at(ui, Rect::from_min_size(corner, vec2(width, TOUCH)));
        asked = intent.filter(|_| pressed).or(asked);
    }

    let is_host = member.id == room.host;
    let (picture, state) = match member {
        Member { connected: false, .. } => (emoji!("🔌"), "battle-away"),
        Member { seated: false, .. } => (emoji!("👀"), "battle-watch"),
        Member { who: Who::Bot(_), .. } => (emoji!("🤖"), "battle-is-ready"),
        Member { ready: true, .. } => (emoji!("✅"), "battle-is-ready"),
        _ if is_host => (emoji!("👑"), "battle-not-ready"),
        _ => (emoji!("🙂"), "battle-not-ready"),
    };
    let avatar = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(30.0), row);
    picture.paint(ui.painter(), avatar, Color32::WHITE);
    let mut about = Vec::from_iter(is_host.then(|| t!(shell, "battle-host")));
    if is_host && state != "battle-not-ready" {
        let crown = Rect::from_center_size(avatar.center_top() - Vec2::Y * 3.0, Vec2::splat(18.0));
        emoji!("👑").paint(ui.painter(), crown, Color32::WHITE);
    }
    if member.seated && room.settings.mode.teams().is_some() {
        about.push(team_name(member.team, shell.language));
    }
    // Nobody waits for a host, whose Start is their readiness.
    about.extend((!is_host || state != "battle-not-ready").then(|| t!(shell, state)));
    let name = if member.id == room.you { t!(shell, "battle-own-name", name = name) } else { name };
    text::two_lines(ui, row.with_min_x(avatar.right() + 12.0), &name, &about.join(" · "));
    asked
}

/// A member's buttons for strength, removal and team.
fn buttons(
    member: &Member,
    name: &str,
    room: &RoomView,
    shell: &Shell,
) -> Vec<(Option<Intent>, Button)> {
    let (mut buttons, is_own) = (Vec::new(), member.id == room.you);
    let square =
        |word, words, icon| Button::new(word, Tone::Soft).icon(icon).stacked().spoken(words);
    if let (Who::Bot(now), true) = (&member.who, room.is_host()) {
        let strength = Strength::ALL[(*now as usize + 1) % Strength::ALL.len()];
        let button = square(
            strength_name(*now, shell.language),
            t!(shell, "battle-change-strength", name = name),
            strength_icon(*now),
        );
        buttons.push((Some(Intent::SetStrength { member: member.id, strength }), button));
    }
    if room.is_host() && !is_own {
        let button =
            Button::glyph(icons::CROSS, t!(shell, "battle-remove", name = name), Tone::Soft);
        buttons.push((Some(Intent::Remove(member.id)), button));
    }
    if member.seated && room.settings.mode.teams().is_some() {
        let intent = change_team(room, member);
        let team = team_name(member.team, shell.language);
        let label = t!(shell, "battle-change-team", name = name, team = &team);
        let button = square(team, label, team_icon(member.team)).enabled(intent.is_some());
        buttons.push((intent, button));
    }
    buttons
}
