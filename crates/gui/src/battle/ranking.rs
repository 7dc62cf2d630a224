//! How a match ended, player by player, and the card that offers a rematch.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use sanpan_battle::{
    Intent, Knockout, MemberId, Mode, Placing, RoomGame, RoomView, Summary, Verdict,
};
use sanpan_client::battle::{
    RoomCommand, Visit, awaited_text, match_name, mode_name, ranking_controls, standing_avatar,
    standing_name, standing_parts, verdict_text,
};
use sanpan_play::{Language, figures, t};

use super::lobby::emote_row;
use super::pictures::team_icon;
use super::ranks::rank_row;
use crate::look::icons::emoji;
use crate::look::{Palette, bold};
use crate::replay::BattleScreen;
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row, floating_card, form, paint_emoji, text};

const CARD_WIDTH: f32 = 420.0;

/// Shows the card at the end of a match over `area`. Its button for the replay fills `replay`.
pub(super) fn card(
    ui: &mut Ui,
    area: Rect,
    room: &RoomView,
    visit: &Visit,
    replay: &mut Option<BattleScreen>,
    shell: &Shell,
) -> Option<RoomCommand> {
    let summary = room.summary()?;
    let language = shell.language;
    let veil = Palette::of(ui.ctx()).background.gamma_multiply(0.4);
    ui.painter().rect_filled(ui.ctx().viewport_rect(), 0.0, veil);
    let is_ready = |member| room.member(member).is_some_and(|it| it.ready && it.is_person());
    let mut pressed = None;
    floating_card(ui, "ranking", area, Align2::CENTER_CENTER, CARD_WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            text::heading(ui, &verdict_text(summary, room.you, language), 25.0);
            let about = [summary_name(summary, language), figures::minutes(summary.duration)];
            text::aside(ui, &awaited_text(room, language).unwrap_or_else(|| about.join(" · ")));
        });
        let mut show_buttons = |ui: &mut Ui| {
            let row = form::cells(ui, 1, vec2(0.0, TOUCH + 2.0))[0];
            pressed = button_row(ui, row, buttons(room, language));
            if let Some(latest) = visit.replay() {
                let watch = Button::new(t!(language, "replay-watch"), Tone::Soft);
                let row = form::row(ui);
                *replay = watch.at(ui, row).then(|| BattleScreen::new(latest.clone(), shell));
            }
        };
        let rank = visit.rank(language);
        // On a low screen the list scrolls, so the buttons go before it.
        let rows = summary.standings.len() as f32 + if rank.is_some() { 1.3 } else { 0.0 };
        let is_low = area.height() < 282.0 + 52.0 * rows;
        if let Some(rank) = &rank {
            rank_row(ui, rank, None);
        }
        if is_low {
            show_buttons(ui);
        }
        lines(ui, summary, room.you, is_ready, language);
        ui.add_space(2.0);
        if !is_low {
            show_buttons(ui);
        }
        if visit.is_online() {
            pressed = emote_row(ui, language).or(pressed.take());
        }
    });
    pressed.or(shell.escape_pressed().then_some(RoomCommand::ToLobby))
}

/// What was played: a battle's mode, or a race's game.
pub(super) fn summary_name(summary: &Summary, language: Language) -> String {
    match summary.game() {
        RoomGame::Link => mode_name(summary.mode, language),
        game => match_name(game, summary.mode, language),
    }
}

/// The ways on, with the obvious one at the right.
fn buttons(room: &RoomView, language: Language) -> Vec<(RoomCommand, Button)> {
    let controls = ranking_controls(room, language).into_iter().enumerate().rev();
    let buttons = controls.map(|(place, control)| {
        let is_step = place == 0 && control.command != RoomCommand::Act(Intent::Ready(false));
        let button = Button::new(control.label, if is_step { Tone::Primary } else { Tone::Soft });
        (control.command, if place == 0 { button.default_action() } else { button })
    });
    buttons.collect()
}

/// A line for each player, with a tick for those who want a rematch.
pub(super) fn lines(
    ui: &mut Ui,
    summary: &Summary,
    you: MemberId,
    is_ready: impl Fn(MemberId) -> bool,
    language: Language,
) {
    let palette = Palette::of(ui.ctx());
    for standing in &summary.standings {
        let mut row = form::cells(ui, 1, vec2(0.0, 44.0))[0];
        let mut name = standing_name(summary, standing, language);
        if standing.member == you {
            name = t!(language, "battle-own-name", name = name);
            let glow = palette.action.gamma_multiply(0.14);
            ui.painter().rect_filled(row.expand2(vec2(6.0, 3.0)), 12.0, glow);
        }
        if let Some(why) =
            standing.out.filter(|why| summary.mode != Mode::Coop || *why == Knockout::Left)
        {
            let why =
                t!(language, if why == Knockout::Left { "battle-gone" } else { "battle-out" });
            name = format!("{name} · {why}");
        }
        paint_place(
            ui,
            Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(32.0), row),
            summary,
            standing,
        );
        row.min.x += 36.0;
        let face = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(32.0), row);
        paint_emoji(ui.painter(), face, standing_avatar(summary, standing).emoji());
        row.min.x += 40.0;
        let mut mark = |picture: crate::look::Picture| {
            let place = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(20.0), row);
            row.max.x -= 26.0;
            picture.paint(ui.painter(), place, Color32::WHITE);
            place
        };
        if summary.mode.teams().is_some() {
            mark(team_icon(standing.team));
        }
        if is_ready(standing.member) {
            let place = mark(emoji!("✅"));
            text::announce(ui, place, &format!("{name} {}", t!(language, "battle-is-ready")));
        }
        text::two_lines(ui, row, &name, &standing_parts(summary, standing, language).join(" · "));
    }
}

fn paint_place(ui: &mut Ui, place: Rect, summary: &Summary, standing: &Placing) {
    let picture = match (summary.mode, standing.rank) {
        (Mode::Coop, _) if standing.verdict == Verdict::Won => emoji!("⭐"),
        (Mode::Coop, _) if summary.ran_out_of_time() => emoji!("⏳"),
        (Mode::Coop, _) if summary.ran_out_of_lives() => emoji!("💣"),
        (Mode::Coop, _) => emoji!("🚪"),
        (_, 1) => emoji!("🥇"),
        (_, 2) => emoji!("🥈"),
        (_, 3) => emoji!("🥉"),
        (_, rank) => {
            let quiet = Palette::of(ui.ctx()).quiet;
            return text::line(
                ui,
                place,
                Align2::CENTER_CENTER,
                &rank.to_string(),
                bold(20.0),
                quiet,
            );
        }
    };
    picture.paint(ui.painter(), place, Color32::WHITE);
    text::announce(ui, place, &standing.rank.to_string());
}
