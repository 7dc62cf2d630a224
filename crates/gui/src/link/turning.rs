//! Whether a board will be drawn with its rows as columns, for words about it on other screens.

use egui::{Context, Pos2, Rect, Vec2, vec2};
use sanpan_grid::Size;
use sanpan_play::Mode;

use super::paint;
use crate::board::Layout;

/// About what a header, a time bar and a dock take from the window.
const AROUND_THE_BOARD: Vec2 = vec2(24.0, 180.0);

/// Whether a board of tiles of this size would be turned in this window.
pub(crate) fn turns(ctx: &Context, size: Size) -> bool {
    let room = (ctx.content_rect().size() - AROUND_THE_BOARD).max(Vec2::splat(1.0));
    Layout::fit(Rect::from_min_size(Pos2::ZERO, room), paint::shape(size), 1.0).is_turned()
}

/// Whether the board of `mode` would be turned. Only Lianliankan's details depend on that.
pub(crate) fn is_turned(ctx: &Context, mode: &Mode) -> bool {
    let Mode::Link(mode) = mode else { return false };
    mode.setup().is_some_and(|setup| turns(ctx, setup.map.size()))
}
