//! Zoom and pan for boards whose cells would be too small.

use egui::{Pos2, Rect, Vec2};

use super::{BoardShape, Layout};

/// A board that fits only with cells under this size starts zoomed in to `COMFORTABLE`.
const TINY: f32 = 13.0;
const COMFORTABLE: f32 = 28.0;
const CLOSEST: f32 = 72.0;

#[derive(Default)]
pub(super) struct Camera {
    /// The pitch zoomed to, which the first frame sets. If the whole board fits at a larger
    /// pitch, it is not zoomed.
    pitch: Option<f32>,
    /// From the middle of the room to the middle of the board.
    offset: Vec2,
}

impl Camera {
    pub(super) fn layout(
        &mut self,
        room: Rect,
        shape: BoardShape,
        pixels_per_point: f32,
    ) -> Layout {
        let mut layout = Layout::fit(room, shape, pixels_per_point);
        // Decided once, so that a board does not zoom in by itself when its room shrinks.
        let wanted = *self.pitch.get_or_insert(if layout.pitch < TINY { COMFORTABLE } else { 0.0 });
        let pitch = (wanted * pixels_per_point).round() / pixels_per_point;
        if !shape.has_cursor || pitch <= layout.pitch {
            self.offset = Vec2::ZERO;
            return layout;
        }
        let extent = layout.cells.size() * (pitch / layout.pitch);
        let slack = ((extent - room.size()) / 2.0 + Vec2::splat(shape.rim * pitch)).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        let corner = ((room.center() + self.offset - extent / 2.0) * pixels_per_point).round()
            / pixels_per_point;
        layout.pitch = pitch;
        layout.cells = Rect::from_min_size(corner, extent);
        layout.panel = layout.cells.expand(shape.rim * pitch).intersect(room);
        layout
    }

    /// Zooms so that the place at `about` stays where it is.
    pub(super) fn zoom(&mut self, factor: f32, about: Pos2, layout: &Layout) {
        // The unrounded pitch lets a slow pinch add up.
        let before =
            self.pitch.filter(|pitch| (pitch - layout.pitch).abs() < 1.0).unwrap_or(layout.pitch);
        let after = (before * factor).min(CLOSEST.max(before));
        let arm = layout.panel.center() + self.offset - about;
        self.offset += arm * (after / before - 1.0);
        self.pitch = Some(after);
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.offset += by;
    }

    /// Pans as little as brings `target` into view.
    pub(super) fn reveal(&mut self, target: Rect, layout: &Layout) {
        let view = layout.panel;
        self.offset +=
            (view.min - target.min).max(Vec2::ZERO) + (view.max - target.max).min(Vec2::ZERO);
    }
}
