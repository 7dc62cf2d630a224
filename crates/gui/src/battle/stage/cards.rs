//! The other players: a card each, with a live small board.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Painter, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use sanpan_battle::{Item, Knockout, Phase, PlayerView, RoomView, Who};
use sanpan_client::battle::{item_name, name_in};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::header::pairs_left;
use super::{Stage, effects, is_playing, is_shared, shape};
use crate::battle::pictures::{colour, emote_icon, item_icon, paint_badge, team_icon};
use crate::board::{BoardShape, Layout};
use crate::link::Faces;
use crate::look::icons::emoji;
use crate::look::motion::bump;
use crate::look::{Palette, Picture, bold};
use crate::shell::Shell;
use crate::widgets::{show_focus, text};

/// The height of the line with a player's name.
pub(super) const TITLE: f32 = 32.0;
const EMOTE_TIME: Millis = Millis(2500);
/// Under this many points a cell, pictures are only noise.
const LEAST_PITCH: f32 = 6.0;

/// Whether pressing `player`'s card aims at them, or watches them.
pub(super) fn can_choose(player: &PlayerView, room: &RoomView) -> bool {
    match room.own_player().filter(|_| is_playing(room)) {
        Some(own) => {
            let has_items = room.battle.as_ref().is_some_and(|battle| battle.items);
            has_items && player.team != own.team && player.out.is_none()
        }
        None => room.phase != Phase::Finished && !is_shared(room),
    }
}

/// What most needs saying about a player, as a picture and a word.
pub(super) fn state_of(player: &PlayerView, language: Language) -> Option<(Picture, String)> {
    Some(match player {
        PlayerView { out: Some(Knockout::Left), .. } => (emoji!("🚪"), t!(language, "battle-gone")),
        PlayerView { out: Some(_), .. } => (emoji!("💤"), t!(language, "battle-out")),
        PlayerView { away: true, .. } => (emoji!("🔌"), t!(language, "battle-away")),
        PlayerView { frozen: Some(_), .. } => {
            (item_icon(Item::Freeze), t!(language, "battle-frozen"))
        }
        PlayerView { dark: Some(_), .. } => {
            (item_icon(Item::Sunglasses), item_name(Item::Sunglasses, language))
        }
        PlayerView { immune: Some(_), .. } => (emoji!("🛡"), t!(language, "battle-immune")),
        _ => return None,
    })
}

impl Stage {
    /// Shows a player's card, and says whether it was pressed.
    pub(super) fn show_card(
        &mut self,
        ui: &mut Ui,
        card: Rect,
        player: &PlayerView,
        faces: &Faces,
        room: &RoomView,
        shell: &Shell,
    ) -> bool {
        let (palette, language) = (Palette::of(ui.ctx()), shell.language);
        let Some(battle) = &room.battle else { return false };
        let is_target = battle.items && is_playing(room) && battle.target == Some(player.member);
        let (name, state) = (name_in(room, player.member, language), state_of(player, language));
        let count = if is_shared(room) { player.pairs as usize } else { pairs_left(player) };
        let can_choose = can_choose(player, room);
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
            _ if is_target => {
                Some((if self.aim == battle.target { 3.5 } else { 2.0 }, palette.danger))
            }
            _ => (can_choose && response.hovered()).then_some((2.0, palette.quiet)),
        };
        if let Some(ring) = ring {
            painter.rect_stroke(card, radius, ring, StrokeKind::Inside);
        }

        let inside = card.shrink2(if is_small { vec2(5.0, 3.0) } else { vec2(10.0, 2.0) });
        let (mut title, mut below) =
            inside.split_top_bottom_at_y(inside.top() + if is_small { 17.0 } else { TITLE - 2.0 });
        below.max.y -= if is_small { 2.0 } else { 8.0 };
        if is_shared(room) {
            (title.min.x, below.min.x) = (title.left() + 4.0, below.left() + 4.0);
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
            self.paint_small_board(ui, below, player, faces, room, shell);
        }
        if battle.mode.teams().is_some() {
            let side = title.height().min(22.0) - 6.0;
            let mark = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), title);
            team_icon(player.team).paint(&painter, mark, Color32::WHITE);
            title.min.x = mark.right() + 4.0;
        }
        // A bot's number tells it from the others, and its strength is the first thing to go.
        let is_cut = text::width(&painter, &name, bold(11.0)) > title.width();
        let short = name.split_once(" · ").filter(|_| is_cut && matches!(player.who, Who::Bot(_)));
        let name = short.map_or(&*name, |(numbered, _)| numbered);
        paint_name(&painter, title, name, is_target.then(|| t!(language, "battle-target")));
        self.paint_badges(&painter, below, player, state.map(|(picture, _)| picture), shell);

        show_focus(ui, &response, radius);
        if can_choose && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        response.clicked()
    }

    fn paint_small_board(
        &mut self,
        ui: &Ui,
        place: Rect,
        player: &PlayerView,
        faces: &Faces,
        room: &RoomView,
        shell: &Shell,
    ) {
        let shape = BoardShape { has_cursor: false, ..shape(player) };
        let layout = Layout::fit(place, shape, ui.pixels_per_point());
        if layout.pitch >= LEAST_PITCH {
            return self.paint_board(ui, &layout, player, faces, room, shell);
        }
        *self.side(player.member, room) = super::Side::default();
        let (palette, mut dots) = (Palette::of(ui.ctx()), egui::Mesh::default());
        for (cell, _) in player.board.tiles() {
            let dot = layout.rect(player.mirror().cell(cell));
            dots.add_colored_rect(dot.shrink(layout.pitch * 0.08), palette.action);
        }
        layout.paint_panel(ui.painter());
        ui.painter().add(dots);
        effects::paint_cover(ui.painter(), &layout, player, None);
    }

    /// The player's state and their latest emote, over their board.
    fn paint_badges(
        &mut self,
        painter: &Painter,
        board: Rect,
        player: &PlayerView,
        state: Option<Picture>,
        shell: &Shell,
    ) {
        let side = (board.height() * 0.9).min(40.0).round();
        if let Some(picture) = state {
            let is_passing =
                player.out.is_none() && !player.away && player.frozen.or(player.dark).is_none();
            let anchor = if is_passing { Align2::RIGHT_BOTTOM } else { Align2::CENTER_CENTER };
            let side = if is_passing { side.min(26.0) } else { side };
            paint_badge(painter, anchor.align_size_within_rect(Vec2::splat(side), board), &picture);
        }
        if let Some(&(emote, at)) = self.emotes.get(&player.member)
            && shell.motion.before(at + EMOTE_TIME)
        {
            let place = Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(side * 1.2), board);
            let hop = Vec2::Y * -8.0 * bump(shell.motion.progress(at, 300));
            paint_badge(painter, place.translate(hop), &emote_icon(emote));
        }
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
