//! The players of a race: a bar each, which change places as they overtake.

use egui::{Rect, Ui, Vec2, vec2};
use sanpan_battle::{Emote, Mode, RaceView, RoomView};
use sanpan_client::battle::{Lane, avatar_in, name_in, short_name_in};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::cards::paint_emote;
use super::news::split_off_news;
use crate::battle::pictures::{colour, team_icon};
use crate::look::Palette;
use crate::shell::Shell;
use crate::widgets;

const TALLEST: f32 = 62.0;
const LOWEST: f32 = 27.0;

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
        let (mut board, mut news) = split_off_news(area);
        let gap = if area.size().min_elem() < 420.0 { 4.0 } else { 10.0 };
        let height_in =
            |room: f32, rows: usize| ((room + gap) / rows as f32 - gap).clamp(LOWEST, TALLEST);
        let (first, rows);
        if count < 2 {
            // The one player of a contest's round has the board to themselves.
            (first, rows) = (Rect::NOTHING, 1);
        } else if area.width() > 1.15 * area.height() {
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
        let Self { race, room, can_watch, .. } = *self;
        let palette = Palette::of(ui.ctx());
        let seat = race.players.iter().position(|it| it.member == racer.member).unwrap_or(0);
        let tint = match race.mode {
            Mode::Coop => colour(seat),
            _ if state.is_some() && racer.finished.is_none() => palette.quiet,
            Mode::TwoTeams | Mode::ThreeTeams => colour(racer.team.into()),
            Mode::FreeForAll if self.is_shown => palette.action,
            Mode::FreeForAll => Palette::GOLD,
        };
        let ink = match state {
            Some(_) if racer.finished.is_some() => palette.action,
            Some(_) => palette.danger,
            None => palette.text,
        };
        let name = name_in(room, racer.member, shell.language);
        let called =
            if can_watch { t!(shell, "battle-look-at", name = &name) } else { name.clone() };
        let spoken: Vec<_> = [called, figure.clone()].into_iter().chain(state.clone()).collect();
        let name =
            if racer.member == room.you { t!(shell, "battle-own-name", name = name) } else { name };
        let lane = widgets::Lane {
            place: (race.mode != Mode::Coop).then_some(racer.rank.into()),
            face: avatar_in(room, racer.member).emoji(),
            badge: race.mode.teams().map(|_| team_icon(racer.team)),
            names: [name, short_name_in(room, racer.member, shell.language)],
            figure: (state.as_ref().unwrap_or(figure).clone(), ink),
            bar: (racer.share as f32 / 1000.0, tint),
            is_marked: self.is_shown,
            spoken: spoken.join(", "),
            has_medals: false,
            can_press: can_watch,
        };
        let id = ui.scope_id().with((race.round, racer.member));
        let (is_pressed, face) = lane.show(ui, id, track.first, track.offset(place), &shell.motion);
        paint_emote(ui.painter(), face.expand(5.0), self.emote, &shell.motion);
        is_pressed
    }
}
