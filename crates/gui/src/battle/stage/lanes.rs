//! The players of a race: a bar each, which change places as they overtake.

use egui::accesskit::Role;
use egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use sanpan_battle::{Emote, Mode, RaceView, RoomView};
use sanpan_client::battle::{Lane, avatar_in, name_in, short_name_in};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::cards::paint_emote;
use crate::battle::pictures::{colour, team_icon};
use crate::look::{Palette, bold};
use crate::shell::Shell;
use crate::widgets::{paint_bar, paint_emoji, show_focus, text};

const NEWS: f32 = 22.0;
const TALLEST: f32 = 62.0;
const LOWEST: f32 = 27.0;
/// The seconds that a lane takes to change places, and its bar to grow.
const GLIDE: f32 = 0.25;

/// Shares the screen between the board, the lanes and the line of news.
pub(super) struct Track {
    pub(super) board: Rect,
    pub(super) news: Rect,
    /// The place of the first lane, the step to the next, and how many stand in one column.
    first: Rect,
    pitch: Vec2,
    rows: usize,
}

impl Track {
    /// The lanes stand beside the board on a wide screen. On a tall one they take the height that a
    /// board of this `aspect` leaves, in two columns if that is little.
    pub(super) fn new(area: Rect, count: usize, aspect: f32) -> Self {
        let (mut board, mut news) = area.split_top_bottom_at_y(area.bottom() - NEWS + 8.0);
        news.max.y += 8.0;
        let gap = if area.size().min_elem() < 420.0 { 4.0 } else { 10.0 };
        let height_in =
            |room: f32, rows: usize| ((room + gap) / rows as f32 - gap).clamp(LOWEST, TALLEST);
        let (first, rows);
        if area.width() > 1.15 * area.height() {
            rows = count;
            let size =
                vec2((area.width() * 0.3).clamp(120.0, 360.0), height_in(board.height(), rows));
            let needed = (board.height() / aspect + 16.0).min(area.width() - size.x - 2.0 * gap);
            let both = Rect::from_center_size(
                board.center(),
                vec2(needed + 2.0 * gap + size.x, board.height()),
            );
            let top = board.center().y - ((size.y + gap) * rows as f32 - gap) / 2.0;
            first = Rect::from_min_size(egui::pos2(both.right() - size.x, top), size);
            board = both.with_max_x(first.left() - 2.0 * gap);
            news = Rect::from_x_y_ranges(board.x_range(), news.y_range());
        } else {
            let spare = board.height() - board.width() * aspect - gap;
            let columns = if spare >= count as f32 * (LOWEST + gap) { 1 } else { 2 };
            rows = count.div_ceil(columns);
            let width = (area.width() + gap) / columns as f32 - gap;
            first = Rect::from_min_size(area.min, vec2(width, height_in(spare, rows)));
            board.min.y += (first.height() + gap) * rows as f32;
        }
        Self { board, news, first, pitch: first.size() + Vec2::splat(gap), rows }
    }

    fn offset(&self, place: usize) -> Vec2 {
        self.pitch * vec2((place / self.rows) as f32, (place % self.rows) as f32)
    }
}

pub(super) struct LaneCard<'a> {
    pub(super) lane: &'a Lane<'a>,
    pub(super) race: &'a RaceView,
    pub(super) room: &'a RoomView,
    /// Whether this player's board is the one on show.
    pub(super) is_shown: bool,
    pub(super) can_watch: bool,
    pub(super) emote: Option<(Emote, Millis)>,
}

impl LaneCard<'_> {
    /// Shows it at, or on its way to, a `place` of the track, and says whether it was pressed.
    pub(super) fn show(&self, ui: &mut Ui, track: &Track, place: usize, shell: &Shell) -> bool {
        let Lane { racer, figure, state, .. } = self.lane;
        let id = ui.scope_id().with((self.race.round, racer.member));
        let glide = |name: &str, to: f32| {
            let seconds = if shell.motion.reduced { 0.0 } else { GLIDE };
            ui.ctx().animate_value_with_time(id.with(name), to, seconds)
        };
        let offset = track.offset(place);
        let card = track.first.translate(vec2(glide("x", offset.x), glide("y", offset.y)));
        let share = glide("share", racer.share as f32 / 1000.0);

        let name = name_in(self.room, racer.member, shell.language);
        let response =
            ui.interact(card, id, if self.can_watch { Sense::click() } else { Sense::hover() });
        response.widget_info(|| {
            let name = if self.can_watch {
                t!(shell, "battle-look-at", name = &name)
            } else {
                name.clone()
            };
            let words: Vec<_> = [name, figure.clone()].into_iter().chain(state.clone()).collect();
            WidgetInfo::labeled(
                if self.can_watch { Role::Button } else { Role::Label },
                true,
                words.join(", "),
            )
        });
        let radius = (card.height() * 0.3).min(16.0);
        self.paint(ui.painter(), card, radius, share, shell);
        show_focus(ui, &response, radius);
        response.clicked()
    }

    fn paint(&self, painter: &Painter, card: Rect, radius: f32, share: f32, shell: &Shell) {
        let Self { lane: Lane { racer, figure, state, .. }, race, room, .. } = *self;
        let palette = Palette::of(painter.ctx());
        let seat = race.players.iter().position(|it| it.member == racer.member).unwrap_or(0);
        let tint = match race.mode {
            Mode::Coop => colour(seat),
            _ if state.is_some() && racer.finished.is_none() => palette.quiet,
            Mode::TwoTeams | Mode::ThreeTeams => colour(racer.team.into()),
            Mode::FreeForAll if self.is_shown => palette.action,
            Mode::FreeForAll => Palette::GOLD,
        };
        painter.add(palette.shadow.as_shape(card, radius));
        painter.rect_filled(card, radius, palette.card);
        if self.is_shown {
            painter.rect_stroke(card, radius, (2.5, palette.action), StrokeKind::Middle);
        }
        let is_roomy = card.height() >= 44.0 && card.width() >= 220.0;
        let size = if is_roomy { 16.0 } else { 12.0 };
        let mut rest = card.shrink2(if is_roomy { vec2(12.0, 8.0) } else { vec2(6.0, 2.0) });
        let mut take = |width: f32| {
            let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(width), rest);
            rest.min.x = place.right() + size * 0.3;
            place
        };
        if race.mode != Mode::Coop {
            let place = take(size * 0.8).center();
            painter.text(place, Align2::CENTER_CENTER, racer.rank, bold(size + 3.0), palette.text);
        }
        let face = take((card.height() - 8.0).min(size * 2.4));
        paint_emoji(painter, face, avatar_in(room, racer.member).emoji());
        if race.mode.teams().is_some() {
            let mark = Rect::from_center_size(
                face.right_bottom() - Vec2::splat(3.0),
                Vec2::splat(size * 0.8),
            );
            team_icon(racer.team).paint(painter, mark, Color32::WHITE);
        }

        let thickness = (card.height() * 0.17).round();
        let rest = Rect::from_center_size(
            rest.center(),
            vec2(rest.width(), rest.height().min(size * 1.5 + thickness + 4.0)),
        );
        let (mut words, bar) = rest.split_top_bottom_at_y(rest.bottom() - thickness - 1.0);
        paint_bar(painter, bar.with_max_y(bar.top() + thickness), share, tint);
        let ink = match state {
            Some(_) if racer.finished.is_some() => palette.action,
            Some(_) => palette.danger,
            None => palette.text,
        };
        let galley =
            text::fit(painter, state.as_ref().unwrap_or(figure), bold(size), words.width() * 0.68);
        words.max.x = text::paint(painter, words.right_center(), Align2::RIGHT_CENTER, galley, ink)
            .left()
            - 4.0;
        let mut name = name_in(room, racer.member, shell.language);
        if racer.member == room.you {
            name = t!(shell, "battle-own-name", name = name);
        }
        if text::width(painter, &name, bold(size)) > words.width() {
            name = short_name_in(room, racer.member, shell.language);
        }
        let galley = text::fit(painter, &name, bold(size), words.width());
        text::paint(painter, words.left_center(), Align2::LEFT_CENTER, galley, palette.text);
        paint_emote(painter, face.expand(5.0), self.emote, &shell.motion);
    }
}
