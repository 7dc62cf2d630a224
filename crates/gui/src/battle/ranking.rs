//! How a match ended, player by player.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use sanpan_battle::{Knockout, MemberId, Mode, Placing, Summary, Verdict};
use sanpan_client::battle::{standing_name, standing_text};
use sanpan_play::{Language, t};

use super::pictures::team_icon;
use crate::look::icons::emoji;
use crate::look::{Palette, bold};
use crate::widgets::{form, text};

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
        if let Some(why) = standing.out.filter(|_| summary.mode != Mode::Coop) {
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
        row.min.x += 42.0;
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
        text::two_lines(ui, row, &name, &standing_text(standing, language));
    }
}

fn paint_place(ui: &mut Ui, place: Rect, summary: &Summary, standing: &Placing) {
    let picture = match (summary.mode, standing.rank) {
        (Mode::Coop, _) if standing.verdict == Verdict::Won => emoji!("⭐"),
        (Mode::Coop, _) => emoji!("⏳"),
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
