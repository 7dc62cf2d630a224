//! What lies over the stage: items in flight, the countdown, and words about the large board.

use egui::{Align2, Color32, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};
use sanpan_battle::{Item, MemberId, Phase, PlayerView, RoomView};
use sanpan_client::battle::{is_shared, name_in};
use sanpan_grid::{Cell, Millis};
use sanpan_play::t;

use super::facts::state_of;
use crate::battle::pictures::{colour, item_icon, paint_badge};
use crate::board::Layout;
use crate::look::motion::{Motion, bump, ease_out};
use crate::look::{Palette, Picture, bold};
use crate::shell::Shell;
use crate::widgets::text;

const FLIGHT: u64 = 450;
const IMPACT: u64 = 400;
const GO: Millis = Millis(500);

/// An attack on its way from one player to another.
pub(super) struct Flight {
    pub(super) from: MemberId,
    pub(super) to: MemberId,
    pub(super) item: Item,
    pub(super) at: Millis,
}

/// Paints a picture that grows or shrinks without making a texture for each size.
pub(super) fn paint_scaled(
    painter: &Painter,
    picture: &Picture,
    centre: Pos2,
    side: f32,
    scale: f32,
    opacity: f32,
) {
    let place = Rect::from_center_size(centre, Vec2::splat(side * scale));
    let tint = Color32::WHITE.gamma_multiply(opacity);
    painter.image(picture.texture(painter.ctx(), side), place, Picture::WHOLE, tint);
}

impl Flight {
    /// Paints it between its players' places, and says whether it goes on. It is small unless
    /// it concerns the `shown` player.
    pub(super) fn paint(
        &self,
        painter: &Painter,
        place: impl Fn(MemberId) -> Pos2,
        shown: MemberId,
        motion: &Motion,
    ) -> bool {
        let flown = motion.progress(self.at, FLIGHT);
        let burst = motion.progress(self.at + Millis(FLIGHT), IMPACT);
        let palette = Palette::of(painter.ctx());
        let (from, to) = (place(self.from), place(self.to));
        let arc = (to - from).normalized().rot90() * 46.0 * bump(flown);
        let centre = from.lerp(to, flown * flown * (3.0 - 2.0 * flown)) + arc;
        let opacity = 1.0 - burst;
        let scale = (painter.ctx().content_rect().size().min_elem() / 640.0).min(1.0)
            * if [self.from, self.to].contains(&shown) { 1.0 } else { 0.55 };
        let radius = (26.0 + 10.0 * bump(flown) + 14.0 * ease_out(burst)) * scale;
        painter.circle_stroke(
            centre,
            radius + 50.0 * scale * ease_out(burst),
            (4.0, palette.danger.gamma_multiply(opacity)),
        );
        painter.circle_filled(centre, radius, palette.tile.gamma_multiply(opacity));
        paint_scaled(painter, &item_icon(self.item), centre, 56.0, radius / 40.0, opacity);
        burst < 1.0
    }
}

/// Names the large board's state at its top edge, with the seconds that are left of it.
pub(super) fn paint_state(
    ui: &mut Ui,
    panel: Rect,
    player: &PlayerView,
    room: &RoomView,
    shell: &Shell,
) {
    let Some((picture, mut word)) = state_of(player, shell.language) else { return };
    if room.phase == Phase::Finished {
        return;
    }
    if let Some(left) = player.frozen.or(player.dark).or(player.immune) {
        word = format!("{word} · {}", t!(shell, "battle-seconds", seconds = left.0.div_ceil(1000)));
    }
    let (centre, height) =
        if player.frozen.is_some() { (panel.center(), 52.0) } else { (panel.center_top(), 26.0) };
    let pill = paint_pill(
        ui,
        Rect::from_center_size(centre, vec2(panel.width(), height)),
        &word,
        Palette::of(ui.ctx()).text,
    );
    let badge = Rect::from_center_size(
        pill.left_center() - Vec2::X * height * 0.3,
        Vec2::splat(height + 6.0),
    );
    paint_badge(ui.painter(), badge, &picture);
}

/// Words on a rounded ground in the middle of `room`, as tall as it. Screen readers say them.
pub(crate) fn paint_pill(ui: &mut Ui, room: Rect, words: &str, fill: Color32) -> Rect {
    let size = (room.height() * 0.42).max(14.0).round();
    let galley = text::fit(ui.painter(), words, bold(size), room.width() - room.height());
    let pill = Rect::from_center_size(
        room.center(),
        vec2((galley.size().x + 2.0 * size.min(22.0)).max(room.height()), room.height()),
    );
    ui.painter().rect_filled(pill, room.height() / 2.0, fill);
    text::paint(
        ui.painter(),
        pill.center(),
        Align2::CENTER_CENTER,
        galley,
        Palette::of(ui.ctx()).background,
    );
    text::announce(ui, pill, words);
    pill
}

/// On a shared board, rings the cell of each other player, in their colour and with their name.
/// `spoken` makes of that name what screen readers say.
pub(super) fn paint_cursors(
    ui: &mut Ui,
    layout: &Layout,
    cursors: impl Iterator<Item = (MemberId, Option<Cell>)>,
    room: &RoomView,
    spoken: impl Fn(String) -> String,
    shell: &Shell,
) {
    for (seat, (member, cell)) in cursors.enumerate().filter(|_| is_shared(room)) {
        let cell = cell.filter(|&cell| member != room.you && layout.size.contains(cell));
        let Some(tile) = cell.map(|cell| layout.rect(cell)) else { continue };
        let painter = ui.painter_at(layout.panel);
        let name = name_in(room, member, shell.language);
        painter.rect_stroke(tile, layout.pitch * 0.2, (3.5, colour(seat)), StrokeKind::Middle);
        let galley = text::fit(&painter, &name, bold(11.0), layout.pitch * 1.6);
        let tag = Rect::from_center_size(
            tile.center_top() - Vec2::Y * 3.0,
            galley.size() + vec2(8.0, 0.0),
        );
        painter.rect_filled(tag, 6.0, colour(seat));
        text::paint(&painter, tag.center(), Align2::CENTER_CENTER, galley, Color32::WHITE);
        text::announce(ui, tile, &spoken(name));
    }
}

/// The seconds before play, and the word that starts it.
pub(super) fn paint_count(
    ui: &mut Ui,
    panel: Rect,
    room: &RoomView,
    began: Option<Millis>,
    shell: &Shell,
) {
    let (words, height) = match room.phase {
        Phase::Countdown(left) => (left.0.div_ceil(1000).to_string(), 110.0),
        Phase::Playing if began.is_some_and(|at| shell.motion.before(at + GO)) => {
            (t!(shell, "battle-go"), 80.0)
        }
        _ => return,
    };
    // A race opens in the middle of its board, where the first numbers must not be covered.
    let is_clear = room.race.is_some() && room.phase == Phase::Playing;
    let centre = if is_clear { panel.center_top() } else { panel.center() };
    let room =
        Rect::from_center_size(centre, vec2(panel.width(), if is_clear { 48.0 } else { height }));
    paint_pill(ui, room, &words, Palette::of(ui.ctx()).action);
}
