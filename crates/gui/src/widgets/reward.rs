//! A reward, with how far the player has come toward it.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use sanpan_play::rewards::Reward;

use super::{paint_bar, paint_emoji, text};
use crate::look::icons::emoji;
use crate::look::{Palette, bold, regular};

/// Shows `reward` under a `title` in `rect`, which is about 64 points high.
pub(crate) fn reward_row(ui: &mut Ui, rect: Rect, reward: &Reward, title: &str) {
    let progress = reward.progress();
    text::announce(ui, rect, &format!("{title}. {}. {progress}", reward.detail));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (painter, palette) = (ui.painter(), Palette::of(ui.ctx()));
    let is_earned = reward.is_earned();
    let fill = if is_earned {
        Palette::GOLD.gamma_multiply(0.2)
    } else {
        palette.soft.gamma_multiply(0.5)
    };
    painter.rect_filled(rect, 14, fill);
    let inside = rect.shrink2(vec2(10.0, 6.0));
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(38.0), inside);
    paint_emoji(painter, picture, reward.emoji);
    let mut words = inside.with_min_x(picture.right() + 10.0);
    let write = |at, anchor, words: &str, font, width, colour| {
        text::paint(painter, at, anchor, text::fit(painter, words, font, width), colour)
    };
    if is_earned {
        let tick =
            Rect::from_center_size(picture.right_bottom() - Vec2::splat(3.0), Vec2::splat(16.0));
        emoji!("✅").paint(painter, tick, Color32::WHITE);
    } else if reward.needed > 1 {
        let end = words.right_bottom() - Vec2::Y * 5.0;
        let figure =
            write(end, Align2::RIGHT_CENTER, &progress, bold(11.0), f32::INFINITY, palette.quiet);
        let bar = words.with_max_x(figure.left() - 8.0).with_min_y(words.bottom() - 9.0);
        paint_bar(painter, bar.with_max_y(bar.top() + 8.0), reward.share(), Palette::GOLD);
        words.max.y -= 13.0;
    }
    let middle = words.left_center();
    write(middle + Vec2::Y, Align2::LEFT_BOTTOM, title, bold(15.0), words.width(), palette.text);
    write(middle, Align2::LEFT_TOP, &reward.detail, regular(13.0), words.width(), palette.quiet);
}
