//! The other players: a card each, with a live small board.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Painter, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use sanpan_battle::{Emote, PlayerView, RoomView};
use sanpan_client::battle::{Viewpoint, avatar_in, is_playing, is_shared, name_in, short_name_in};
use sanpan_grid::Millis;
use sanpan_play::t;

use super::facts::{pairs_left, state_of};
use super::player_board::PlayerBoard;
use crate::battle::pictures::{colour, emote_icon, paint_badge, team_icon};
use crate::link::Faces;
use crate::look::icons::emoji;
use crate::look::motion::{Motion, bump};
use crate::look::{Palette, Picture, bold};
use crate::shell::Shell;
use crate::widgets::{paint_emoji, show_focus, text};

/// The height of the line with a player's name.
pub(super) const TITLE: f32 = 32.0;
const EMOTE_TIME: Millis = Millis(2500);

pub(super) struct Card<'a> {
    pub(super) player: &'a PlayerView,
    pub(super) room: &'a RoomView,
    /// Whether the viewer chose this player as the target, as against whoever leads.
    pub(super) is_aimed_at: bool,
    /// The player's latest emote, and when it came.
    pub(super) emote: Option<(Emote, Millis)>,
}

impl Card<'_> {
    /// Shows it in `card`, and says whether it was pressed.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        card: Rect,
        board: &mut PlayerBoard,
        faces: Faces,
        shell: &Shell,
    ) -> bool {
        let Self { player, room, .. } = *self;
        let palette = Palette::of(ui.ctx());
        let language = shell.language;
        let Some(battle) = &room.battle else { return false };
        let is_target = battle.items && is_playing(room) && battle.target == Some(player.member);
        let name = name_in(room, player.member, language);
        let state = state_of(player, language);
        let count = if is_shared(room) { player.pairs as usize } else { pairs_left(player) };
        let can_choose = Viewpoint::can_choose(player, room);
        let sense = if can_choose { Sense::click() } else { Sense::hover() };
        let response = ui.interact(card, ui.scope_id().with(player.member), sense);
        response.widget_info(|| {
            let mut words = vec![name.clone(), t!(language, "battle-pairs", count = count)];
            if can_choose {
                let action = if is_playing(room) { "battle-aim-at" } else { "battle-look-at" };
                words[0] = t!(language, action, name = &name);
            }
            words.extend(state.iter().map(|(_, word)| word.clone()));
            words.extend(is_target.then(|| t!(language, "battle-target")));
            let role = if can_choose { Role::Button } else { Role::Label };
            WidgetInfo::labeled(role, true, words.join(", "))
        });

        let is_small = card.width() < 150.0 || card.height() < 80.0;
        let radius = if is_small { 10.0 } else { 16.0 };
        let painter = ui.painter().clone();
        painter.add(palette.shadow.as_shape(card, radius));
        painter.rect_filled(card, radius, palette.card);
        let seat = battle.players.iter().position(|other| other.member == player.member);
        let ring = match seat {
            Some(seat) if is_shared(room) => Some((2.5, colour(seat))),
            _ if is_target => Some((if self.is_aimed_at { 3.5 } else { 2.0 }, palette.danger)),
            _ => (can_choose && response.hovered()).then_some((2.0, palette.quiet)),
        };
        if let Some(ring) = ring {
            painter.rect_stroke(card, radius, ring, StrokeKind::Inside);
        }

        let inside = card.shrink2(if is_small { vec2(5.0, 3.0) } else { vec2(10.0, 2.0) });
        let (mut title, mut below) =
            inside.split_top_bottom_at_y(inside.top() + if is_small { 17.0 } else { TITLE - 2.0 });
        below.max.y -= if is_small { 2.0 } else { 8.0 };
        let is_slim = card.width() < 40.0;
        if is_slim {
            write(&painter, below, Align2::CENTER_CENTER, &count.to_string(), 15.0, palette.text);
        } else if is_shared(room) {
            title.min.x = title.left() + 4.0;
            below.min.x = below.left() + 4.0;
            title = title.translate(Vec2::Y * ((card.height() - 44.0) / 3.0).clamp(0.0, 4.0));
            let pairs = t!(language, "battle-pairs", count = count);
            write(&painter, below, Align2::LEFT_CENTER, &pairs, 16.0, palette.text);
        } else {
            let (figure, size) = if is_small { (&mut below, 15.0) } else { (&mut title, 17.0) };
            let used = write(
                &painter,
                *figure,
                Align2::RIGHT_CENTER,
                &count.to_string(),
                size,
                palette.text,
            );
            figure.max.x -= used.width().max(size * 1.15) + 4.0;
            board.paint_small(&painter, below, player, faces, &shell.motion);
        }
        if battle.mode.teams().is_some() {
            let side = title.height().min(22.0) - 6.0;
            let mark = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), title);
            team_icon(player.team).paint(&painter, mark, Color32::WHITE);
            title.min.x = mark.right() + 4.0;
        }
        let side = if is_slim { 18.0 } else { title.height().min(24.0) - 1.0 };
        let face = if is_slim { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER }
            .align_size_within_rect(Vec2::splat(side), title);
        paint_emoji(&painter, face, avatar_in(room, player.member).emoji());
        title.min.x = face.right() + 3.0;
        // Where a bot's full name does not fit, its strength is left out.
        let is_cut = text::width(&painter, &name, bold(11.0)) > title.width();
        let name = if is_cut { short_name_in(room, player.member, language) } else { name };
        if !is_slim {
            paint_name(&painter, title, &name, is_target.then(|| t!(language, "battle-target")));
        }
        self.paint_badges(&painter, below, state.map(|(picture, _)| picture), &shell.motion);

        show_focus(ui, &response, radius);
        if can_choose && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        response.clicked()
    }

    /// The player's state and their latest emote, over their board.
    fn paint_badges(
        &self,
        painter: &Painter,
        board: Rect,
        state: Option<Picture>,
        motion: &Motion,
    ) {
        let player = self.player;
        let side = (board.height() * 0.9).min(40.0).round();
        if let Some(picture) = state {
            let is_only_shielded =
                player.out.is_none() && !player.away && player.frozen.or(player.dark).is_none();
            let anchor =
                if is_only_shielded { Align2::RIGHT_BOTTOM } else { Align2::CENTER_CENTER };
            let side = if is_only_shielded { side.min(26.0) } else { side };
            paint_badge(painter, anchor.align_size_within_rect(Vec2::splat(side), board), &picture);
        }
        let place = Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(side * 1.2), board);
        paint_emote(painter, place, self.emote, motion);
    }
}

/// A player's latest emote, for a while after it came.
pub(super) fn paint_emote(
    painter: &Painter,
    place: Rect,
    emote: Option<(Emote, Millis)>,
    motion: &Motion,
) {
    if let Some((emote, at)) = emote.filter(|(_, at)| motion.before(*at + EMOTE_TIME)) {
        let hop = Vec2::Y * -8.0 * bump(motion.progress(at, 300));
        paint_badge(painter, place.translate(hop), &emote_icon(emote));
    }
}

fn write(
    painter: &Painter,
    room: Rect,
    anchor: Align2,
    words: &str,
    size: f32,
    ink: Color32,
) -> Rect {
    let galley = text::fit(painter, words, bold(size), room.width());
    text::paint(painter, anchor.pos_in_rect(&room), anchor, galley, ink)
}

/// A name, and after it the mark of the target: a word if there is room, and else a picture.
fn paint_name(painter: &Painter, room: Rect, name: &str, target: Option<String>) {
    let palette = Palette::of(painter.ctx());
    let is_small = room.width() < 150.0 || room.height() < 20.0;
    let mark = match &target {
        Some(word) if !is_small => text::width(painter, word, bold(12.0)) + 14.0,
        _ => 0.0,
    };
    let words = room.with_max_x(room.right() - mark - if mark > 0.0 { 4.0 } else { 0.0 });
    let size = if room.height() < 20.0 { 12.0 } else { 15.0 };
    let end = write(painter, words, Align2::LEFT_CENTER, name, size, palette.text).right();
    let Some(word) = target else { return };
    let place = Align2::LEFT_CENTER
        .align_size_within_rect(vec2(mark, mark.min(20.0)), room.with_min_x(end + 4.0));
    if is_small {
        let corner = Rect::from_center_size(room.right_top(), Vec2::splat(16.0));
        emoji!("🎯").paint(painter, corner, Color32::WHITE);
    } else {
        painter.rect_filled(place, 10.0, palette.danger);
        write(painter, place, Align2::CENTER_CENTER, &word, 12.0, palette.on_action);
    }
}
