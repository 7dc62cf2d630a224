//! The bar that shows where a replay is and where its moments are, and seeks on a click or a drag.

use egui::accesskit::Role;
use egui::{
    Align2, CursorIcon, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use sanpan_play::replay::Playhead;
use sanpan_play::review::{Note, Weight};
use sanpan_play::{Language, figures, t};

use super::controls::ReplayCommand;
use super::moves::Moves;
use crate::look::{Palette, bold};
use crate::widgets::{show_focus, text};

const HEIGHT: f32 = 40.0;
const KNOB: f32 = 8.0;
/// A click this near a moment's mark goes to that moment.
const SNAP: f32 = 12.0;

/// The room that is left over a timeline, and the timeline's.
pub(super) fn split(room: Rect) -> (Rect, Rect) {
    room.split_top_bottom_at_y(room.bottom() - HEIGHT)
}

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    playhead: &Playhead,
    moves: &Moves,
    moments: &[Note],
    language: Language,
) -> Option<ReplayCommand> {
    let palette = Palette::of(ui.ctx());
    let painter = ui.painter().clone();
    let [count, all] =
        [moves.within(playhead.count()), moves.total()].map(|it| figures::grouped(it as u64));
    let widest = text::width(&painter, &format!("{all} / {all}"), bold(14.0));
    let (bar, counter) = room.split_left_right_at_x(room.right() - widest - 8.0);
    let span = bar.x_range().shrink(KNOB);
    let level = bar.bottom() - KNOB - 4.0;
    let x_of = |share: f32| egui::lerp(span, share);

    let figure = text::fit(&painter, &format!("{count} / {all}"), bold(14.0), counter.width());
    text::paint(
        &painter,
        pos2(counter.right(), level),
        Align2::RIGHT_CENTER,
        figure,
        palette.quiet,
    );
    let track = Rect::from_x_y_ranges(span, level - 3.0..=level + 3.0);
    let knob = pos2(x_of(playhead.share()), level);
    painter.rect_filled(track, 3.0, palette.soft);
    painter.rect_filled(track.with_max_x(knob.x), 3.0, palette.action);
    let marks = moments.iter().map(|moment| (moment, x_of(playhead.share_before(moment.step))));
    for (moment, x) in marks.clone() {
        painter.vline(x, level - 12.0..=level + 3.0, (1.5, palette.quiet));
        paint_mark(&painter, pos2(x, level - 18.0), moment.weight);
    }
    painter.circle(knob, KNOB, palette.action, (2.0, palette.background));

    let response = ui.interact(bar, ui.scope_id().with("timeline"), Sense::click_and_drag());
    let label = t!(language, "replay-timeline", count = count, all = all);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, &label));
    show_focus(ui, &response, 8.0);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let x = response.interact_pointer_pos()?.x;
    let near = marks.map(|(moment, at)| (moment.step, (at - x).abs())).filter(|it| it.1 <= SNAP);
    Some(match near.min_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((step, _)) if !response.dragged() && !response.drag_stopped() => {
            ReplayCommand::SeekBefore(step)
        }
        _ => ReplayCommand::Seek(((x - span.min) / span.span()).clamp(0.0, 1.0)),
    })
}

/// A moment's mark. Each weight has a shape of its own, so that colour is not the only sign.
pub(super) fn paint_mark(painter: &Painter, centre: Pos2, weight: Weight) {
    let palette = Palette::of(painter.ctx());
    painter.add(match weight {
        Weight::Mistake => {
            let corners = [vec2(-7.0, -6.0), vec2(7.0, -6.0), vec2(0.0, 7.0)];
            Shape::convex_polygon(
                corners.map(|it| centre + it).to_vec(),
                palette.danger,
                Stroke::NONE,
            )
        }
        Weight::Notable => Shape::circle_filled(centre, 6.0, Palette::GOLD),
        Weight::Unknown => Shape::circle_stroke(centre, 5.0, (2.0, palette.quiet)),
    });
}
