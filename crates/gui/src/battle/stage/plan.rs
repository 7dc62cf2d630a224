//! Shares the screen between the large board, the other players and the line of news.

use egui::{Align2, Rect, Vec2, vec2};
use sanpan_battle::{MatchView, Mode, PlayerView};

use super::cards::TITLE;
use crate::board::Layout;

const NEWS: f32 = 22.0;
/// Cells of this many points need no more room.
const COMFORTABLE: f32 = 30.0;

pub(super) struct Plan<'a> {
    /// Whose board is large.
    pub(super) shown: &'a PlayerView,
    pub(super) board: Rect,
    pub(super) cards: Vec<(&'a PlayerView, Rect)>,
    pub(super) news: Rect,
}

impl<'a> Plan<'a> {
    /// The others stand beside the board, unless it gains much from having them above it.
    pub(super) fn new(area: Rect, battle: &'a MatchView, shown: &'a PlayerView) -> Self {
        let [beside, above] = [true, false].map(|beside| Self::with(beside, area, battle, shown));
        let pitch = |plan: &Self| Layout::fit(plan.board, super::shape(shown), 4.0).pitch;
        let is_wide = area.width() > 1.15 * area.height();
        if is_wide && pitch(&beside) >= (pitch(&above) / 1.08).min(COMFORTABLE) {
            beside
        } else {
            above
        }
    }

    fn with(is_beside: bool, area: Rect, battle: &'a MatchView, shown: &'a PlayerView) -> Self {
        let is_shared = battle.mode == Mode::Coop;
        let others =
            battle.players.iter().filter(|player| is_shared || player.member != shown.member);
        let count = others.clone().count().max(1) as f32;
        let gap = if area.size().min_elem() < 420.0 { 4.0 } else { 10.0 };
        let size = shown.board.size();
        let aspect = f32::from(size.rows + 1) / f32::from(size.cols + 1);

        let (mut board, mut news) = area.split_top_bottom_at_y(area.bottom() - NEWS + 8.0);
        news.max.y += 8.0;
        let (strip, card, step);
        if is_beside {
            let width = (area.width() * if is_shared { 0.15 } else { 0.22 }).clamp(72.0, 300.0);
            let width = if gap < 10.0 { width * 0.85 } else { width };
            let wanted = if is_shared { 56.0 } else { TITLE + 10.0 + (width - 20.0) * aspect };
            card = vec2(width, wanted.max(44.0).min((board.height() + gap) / count - gap));
            step = Vec2::Y * (card.y + gap);
            strip = Align2::RIGHT_CENTER.align_size_within_rect(card + step * (count - 1.0), board);
            board.max.x -= width + 2.0 * gap;
            news.max.x = board.max.x;
        } else {
            let width =
                ((area.width() + gap) / count - gap).min(if gap < 10.0 { 140.0 } else { 240.0 });
            let height = if is_shared { 44.0 } else { (area.height() * 0.13).clamp(54.0, 150.0) };
            card = vec2(width, height);
            step = Vec2::X * (width + gap);
            strip = Align2::CENTER_TOP.align_size_within_rect(card + step * (count - 1.0), board);
            board.min.y += height + gap;
        }
        let place = |index: usize| Rect::from_min_size(strip.min + step * index as f32, card);
        let cards = others.enumerate().map(|(index, player)| (player, place(index))).collect();
        Self { shown, board, cards, news }
    }
}
