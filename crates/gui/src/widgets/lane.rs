//! A player's line in a race or a contest: a place, a face, a name and a bar. Lanes glide as they
//! overtake each other.

use egui::accesskit::Role;
use egui::{Align2, Color32, Id, Painter, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{paint_bar, paint_emoji, show_focus, text};
use crate::look::motion::Motion;
use crate::look::{Palette, Picture, bold};

/// The seconds that a lane takes to change places, and its bar to grow.
const GLIDE: f32 = 0.25;

pub(crate) struct Lane {
    pub(crate) place: Option<u32>,
    /// Whether the first three places show as medals.
    pub(crate) has_medals: bool,
    pub(crate) face: char,
    /// A small picture on the face, such as a team's.
    pub(crate) badge: Option<Picture>,
    /// The name, and a shorter one for where that does not fit.
    pub(crate) names: [String; 2],
    /// The words at the right, and their colour.
    pub(crate) figure: (String, Color32),
    /// How full the bar is, from 0 to 1, and its colour.
    pub(crate) bar: (f32, Color32),
    /// Whether it is the viewer's own, or the one that they watch.
    pub(crate) is_marked: bool,
    /// What screen readers say.
    pub(crate) spoken: String,
    pub(crate) can_press: bool,
}

fn medal(place: u32) -> Option<char> {
    "🥇🥈🥉".chars().nth(place.checked_sub(1)? as usize)
}

impl Lane {
    /// Shows it at, or on its way to, `offset` from the `first` lane's place. It says whether it was
    /// pressed, and where its face is.
    pub(crate) fn show(
        &self,
        ui: &mut Ui,
        id: Id,
        first: Rect,
        offset: Vec2,
        motion: &Motion,
    ) -> (bool, Rect) {
        let glide = |name: &str, to: f32| {
            ui.ctx().animate_value_with_time(
                id.with(name),
                to,
                if motion.reduced { 0.0 } else { GLIDE },
            )
        };
        let card = first.translate(vec2(glide("x", offset.x), glide("y", offset.y)));
        let share = glide("share", self.bar.0);
        let response =
            ui.interact(card, id, if self.can_press { Sense::click() } else { Sense::hover() });
        let role = if self.can_press { Role::Button } else { Role::Label };
        response.widget_info(|| WidgetInfo::labeled(role, true, &self.spoken));
        let radius = (card.height() * 0.3).min(16.0);
        let face = self.paint(ui.painter(), card, radius, share);
        show_focus(ui, &response, radius);
        (response.clicked(), face)
    }

    fn paint(&self, painter: &Painter, card: Rect, radius: f32, share: f32) -> Rect {
        let palette = Palette::of(painter.ctx());
        painter.add(palette.shadow.as_shape(card, radius));
        painter.rect_filled(card, radius, palette.card);
        if self.is_marked {
            painter.rect_stroke(card, radius, (2.5, palette.action), StrokeKind::Middle);
        }
        // On a projector the bar stands beside the name, which leaves the whole height to the type.
        let is_wide = card.width() >= 480.0;
        let is_roomy = card.height() >= 44.0 && card.width() >= 220.0;
        let size = match (is_wide, is_roomy) {
            (true, _) => (card.height() * 0.48).round(),
            (_, true) => 16.0,
            _ => 12.0,
        };
        let mut rest = card.shrink2(if is_roomy { vec2(12.0, 8.0) } else { vec2(6.0, 2.0) });
        let mut take = |width: f32| {
            let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(width), rest);
            rest.min.x = place.right() + size * 0.3;
            place
        };
        if let Some(place) = self.place {
            let digits = if is_wide { 2 } else { place.max(1).ilog10() + 1 };
            let room = take(size * (0.1 + 0.7 * digits as f32));
            if let Some(medal) = medal(place).filter(|_| self.has_medals && is_wide) {
                paint_emoji(painter, room, medal);
            } else {
                painter.text(
                    room.center(),
                    Align2::CENTER_CENTER,
                    place,
                    bold(size + 3.0),
                    palette.text,
                );
            }
        }
        let face = take((card.height() - 8.0).min(size * if is_roomy { 2.4 } else { 1.7 }));
        paint_emoji(painter, face, self.face);
        if let Some(badge) = &self.badge {
            let mark = Rect::from_center_size(
                face.right_bottom() - Vec2::splat(3.0),
                Vec2::splat(size * 0.8),
            );
            badge.paint(painter, mark, Color32::WHITE);
        }

        let thickness = (card.height() * if is_wide { 0.34 } else { 0.17 }).round();
        let (name_room, figure_room, bar);
        if is_wide {
            let (left, right) = rest.split_left_right_at_fraction(0.3);
            let (middle, right) = right.split_left_right_at_fraction(0.58);
            (name_room, figure_room) = (left, right);
            bar = Rect::from_center_size(middle.center(), vec2(middle.width() - 16.0, thickness));
        } else {
            let height = rest.height().min(size * 1.5 + thickness + 4.0);
            let both = Rect::from_center_size(rest.center(), vec2(rest.width(), height));
            let (words, below) = both.split_top_bottom_at_y(both.bottom() - thickness - 1.0);
            (name_room, figure_room) =
                (words, words.with_min_x(words.right() - words.width() * 0.68));
            bar = below.with_max_y(below.top() + thickness);
        }
        paint_bar(painter, bar, share, self.bar.1);
        let galley = text::fit(painter, &self.figure.0, bold(size), figure_room.width());
        let figure = text::paint(
            painter,
            figure_room.right_center(),
            Align2::RIGHT_CENTER,
            galley,
            self.figure.1,
        );
        let width = name_room.width().min(figure.left() - 4.0 - name_room.left());
        let name =
            &self.names[usize::from(text::width(painter, &self.names[0], bold(size)) > width)];
        let galley = text::fit(painter, name, bold(size), width);
        text::paint(painter, name_room.left_center(), Align2::LEFT_CENTER, galley, palette.text);
        face
    }
}
