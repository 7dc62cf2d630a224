//! The lines of a contest's ranking, as lanes.

use egui::{Rect, Ui, Vec2, vec2};
use sanpan_battle::{ContestPhase, RoomView, ScoreLine, Scoreboard};
use sanpan_client::battle::Avatar;
use sanpan_client::contest::progress_text;
use sanpan_play::{figures, t};

use crate::look::Palette;
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::widgets::Lane;

/// Shows `lines` one under another, from the place of the `first`. During a round their bars show its
/// progress, and otherwise their points beside the leader's.
pub(super) fn show_lines(
    ui: &mut Ui,
    lines: &[ScoreLine],
    first: Rect,
    gap: f32,
    board: &Scoreboard,
    room: &RoomView,
    shell: &Shell,
) {
    let palette = Palette::of(ui.ctx());
    let is_playing = matches!(board.phase, ContestPhase::Playing { .. });
    let best = board.lines.first().map_or(0, |line| line.total).max(1);
    for (index, line) in lines.iter().enumerate() {
        let name = Avatar::split(&line.name).1.to_owned();
        let is_own = line.member == room.you;
        let score = line.score.unwrap_or_default();
        let mut figure = figures::grouped(line.total);
        if first.width() >= 480.0 && (is_playing || line.rise > 0) {
            let note = if is_playing {
                progress_text(score)
            } else {
                t!(shell, "contest-rose", count = line.rise)
            };
            figure = format!("{note} · {figure}");
        }
        let bar = match (is_playing, score.time) {
            (true, None) if !is_own => (score.share as f32 / 1000.0, Palette::GOLD),
            (true, _) => (score.share as f32 / 1000.0, palette.action),
            (false, _) => (
                line.total as f32 / best as f32,
                if is_own { palette.action } else { Palette::GOLD },
            ),
        };
        let lane = Lane {
            place: Some(line.place),
            face: Avatar::of(&line.name).emoji(),
            badge: (line.away && is_playing)
                .then_some(emoji!("🔌"))
                .or((line.rise > 0 && !is_playing).then_some(emoji!("🚀"))),
            spoken: format!("{}. {name}, {figure}", line.place),
            names: [
                if is_own { t!(shell, "battle-own-name", name = &name) } else { name.clone() },
                name,
            ],
            figure: (figure, palette.text),
            bar,
            is_marked: is_own,
            can_press: false,
            has_medals: line.total > 0,
        };
        let offset = Vec2::Y * (first.height() + gap) * index as f32;
        lane.show(ui, ui.scope_id().with(line.member), first, offset, &shell.motion);
    }
}

/// Shows a player's neighbours in the ranking, beside or above their board, and gives the room that
/// is left of `area`. That is the same however many there are, so that the board never moves.
pub(in crate::battle) fn show_neighbours(
    ui: &mut Ui,
    area: Rect,
    board: &Scoreboard,
    room: &RoomView,
    shell: &Shell,
) -> Rect {
    let (first, rest) = if area.width() > 1.15 * area.height() {
        let size = vec2(
            (area.width() * 0.26).clamp(120.0, 320.0),
            (area.height() / 6.0).clamp(27.0, 60.0),
        );
        let first =
            Rect::from_min_size(area.right_center() - vec2(size.x, 1.5 * size.y + 4.0), size);
        (first, area.with_max_x(first.left() - 12.0))
    } else {
        let first = area.with_max_y(area.top() + 25.0);
        (first, area.with_min_y(area.top() + 3.0 * (first.height() + 4.0)))
    };
    let near = &board.lines[board.lines.len().saturating_sub(3)..];
    show_lines(ui, near, first, 4.0, board, room, shell);
    rest
}
