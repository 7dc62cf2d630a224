//! Shares the screen between the large board, the other players and the line of news.

use egui::{Align2, Rect, Vec2, vec2};
use sanpan_battle::{MatchView, Mode, PlayerView};

use super::cards::TITLE;
use super::facts::shape;
use super::news::split_off_news;
use crate::board::Layout;

/// Cells of this many points need no more room.
const COMFORTABLE: f32 = 30.0;

/// Under cells of this many points, partners give up their cards for slim ones.
const CRAMPED: f32 = 24.0;
const SLIM_CARD: Vec2 = vec2(30.0, 44.0);

pub(super) struct Plan<'a> {
    /// Whose board is large.
    pub(super) shown: &'a PlayerView,
    pub(super) board: Rect,
    pub(super) cards: Vec<(&'a PlayerView, Rect)>,
    pub(super) news: Rect,
}

impl<'a> Plan<'a> {
    /// The others stand beside the board on a wide screen and above it on a tall one, unless small
    /// cells gain much from the other way.
    pub(super) fn new(area: Rect, battle: &'a MatchView, shown: &'a PlayerView) -> Self {
        if battle.players.len() == 1 {
            let (board, news) = split_off_news(area);
            return Self { shown, board, cards: Vec::new(), news };
        }
        let is_wide = area.width() > 1.15 * area.height();
        let [usual, other] = [is_wide, !is_wide].map(|it| Self::with(it, area, battle, shown));
        let pitch = |plan: &Self| Layout::fit(plan.board, shape(shown), 4.0).pitch;
        let best =
            if pitch(&usual) >= (pitch(&other) / 1.08).min(COMFORTABLE) { usual } else { other };
        let slim = (battle.mode == Mode::Coop).then(|| Self::slim(area, battle, shown));
        slim.filter(|slim| pitch(&best) < pitch(slim).min(CRAMPED)).unwrap_or(best)
    }

    /// A shared board with all the height there is, and a column of slim cards beside it.
    fn slim(area: Rect, battle: &'a MatchView, shown: &'a PlayerView) -> Self {
        // The board's empty rim may reach into the gaps around the area, and under the news.
        let (board, column) =
            area.expand(4.0).split_left_right_at_x(area.right() + 4.0 - SLIM_CARD.x);
        let board = board.with_max_x(board.right() - 2.0).with_max_y(area.bottom() - 3.0);
        let (_, news) = split_off_news(area);
        let step = (area.height() / battle.players.len() as f32).min(SLIM_CARD.y + 4.0);
        let middle = (battle.players.len() - 1) as f32 / 2.0;
        let place = |index: usize| {
            let offset = Vec2::Y * step * (index as f32 - middle);
            Rect::from_center_size(column.center() + offset, vec2(SLIM_CARD.x, step - 4.0))
        };
        let cards =
            battle.players.iter().enumerate().map(|(index, it)| (it, place(index))).collect();
        Self { shown, board, cards, news }
    }

    fn with(is_beside: bool, area: Rect, battle: &'a MatchView, shown: &'a PlayerView) -> Self {
        let is_shared = battle.mode == Mode::Coop;
        let others =
            battle.players.iter().filter(|player| is_shared || player.member != shown.member);
        let count = others.clone().count().max(1) as f32;
        let gap = if area.size().min_elem() < 420.0 { 4.0 } else { 10.0 };
        let size = shown.board.size();
        let aspect = f32::from(size.rows + 1) / f32::from(size.cols + 1);

        let (mut board, mut news) = split_off_news(area);
        let (columns, card, anchor) = if is_beside {
            // In one column, more than three boards would be too low to show pictures.
            let is_double = count > 3.0 && !is_shared && area.width() > 900.0;
            let (columns, share) = match (is_double, is_shared) {
                (true, _) => (2.0, 0.155),
                (_, true) => (1.0, 0.15),
                _ => (1.0, if gap < 10.0 { 0.19 } else { 0.22 }),
            };
            let width = (area.width() * share).clamp(64.0, 300.0);
            let wanted = if is_shared { 56.0 } else { TITLE + 10.0 + (width - 20.0) * aspect };
            let most = (board.height() + gap) / (count / columns).ceil() - gap;
            (columns, vec2(width, wanted.max(44.0).min(most)), Align2::RIGHT_CENTER)
        } else {
            let widest = if gap < 10.0 { 140.0 } else { 240.0 };
            let height = if is_shared { 44.0 } else { (area.height() * 0.13).clamp(54.0, 150.0) };
            (
                count,
                vec2(((area.width() + gap) / count - gap).min(widest), height),
                Align2::CENTER_TOP,
            )
        };
        let pitch = card + Vec2::splat(gap);
        let all = pitch * vec2(columns, (count / columns).ceil()) - Vec2::splat(gap);
        let strip = anchor.align_size_within_rect(all, board);
        if is_beside {
            board.max.x = strip.left() - 2.0 * gap;
            news.max.x = board.max.x;
        } else {
            board.min.y = strip.bottom() + gap;
        }
        let place = |index: usize| {
            let at = vec2(index as f32 % columns, (index as f32 / columns).floor());
            Rect::from_min_size(strip.min + pitch * at, card)
        };
        let cards = others.enumerate().map(|(index, player)| (player, place(index))).collect();
        Self { shown, board, cards, news }
    }
}
