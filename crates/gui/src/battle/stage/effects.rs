//! What lies over the boards: ice and darkness, items in flight, the countdown and the news.

use egui::accesskit::{Live, Role};
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use sanpan_battle::{EFFECT_TIME, Item, MemberId, Phase, PlayerView, RoomView};
use sanpan_client::battle::name_in;
use sanpan_grid::{Cell, Millis};
use sanpan_play::t;

use super::cards::state_of;
use super::{Stage, is_playing, is_shared};
use crate::battle::pictures::{colour, item_icon, paint_badge};
use crate::board::Layout;
use crate::look::icons::emoji;
use crate::look::motion::{Motion, bump, ease_out};
use crate::look::{Palette, Picture, bold, hex};
use crate::shell::Shell;
use crate::widgets::text;

const ICE: Color32 = hex(0x9AD8F7);
const FLIGHT: u64 = 450;
const IMPACT: u64 = 400;
const BLAST: u64 = 500;
const GO: Millis = Millis(500);
const NEWS_TIME: Millis = Millis::from_secs(3);

/// An attack on its way from one player to another.
pub(super) struct Flight {
    pub(super) from: MemberId,
    pub(super) to: MemberId,
    pub(super) item: Item,
    pub(super) at: Millis,
}

pub(super) struct News {
    pub(super) text: String,
    /// Whether it concerns the viewer.
    pub(super) is_personal: bool,
    pub(super) is_bad: bool,
    pub(super) at: Millis,
}

/// Paints a picture that grows or shrinks without making a texture for each size.
fn paint_scaled(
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
        let (flown, burst) =
            (motion.progress(self.at, FLIGHT), motion.progress(self.at + Millis(FLIGHT), IMPACT));
        let (palette, (from, to)) =
            (Palette::of(painter.ctx()), (place(self.from), place(self.to)));
        let arc = (to - from).normalized().rot90() * 46.0 * bump(flown);
        let (centre, opacity) =
            (from.lerp(to, flown * flown * (3.0 - 2.0 * flown)) + arc, 1.0 - burst);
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

/// Paints a bomb going off on two cells, and says whether it goes on.
pub(super) fn paint_blast(
    painter: &Painter,
    layout: &Layout,
    cells: [Cell; 2],
    at: Millis,
    motion: &Motion,
) -> bool {
    let progress = motion.progress(at, BLAST);
    for cell in cells {
        let (scale, opacity) = (0.4 + 0.6 * ease_out(progress), 1.0 - progress.powi(3));
        paint_scaled(
            painter,
            &emoji!("💥"),
            layout.centre(cell),
            layout.pitch * 2.0,
            scale,
            opacity,
        );
    }
    progress < 1.0
}

/// How strong an effect with this long `left` is. It comes and goes within a fifth of a second.
fn strength(left: Millis) -> f32 {
    (left.min(EFFECT_TIME - left + Millis(60)).0 as f32 / 200.0).min(1.0)
}

/// Ices, darkens or greys a board. In the dark the selection stays plain to see.
pub(super) fn paint_cover(
    painter: &Painter,
    layout: &Layout,
    player: &PlayerView,
    selected: Option<Cell>,
) {
    let (palette, radius) = (Palette::of(painter.ctx()), (layout.pitch * 0.67).clamp(6.0, 18.0));
    if let Some(left) = player.dark {
        painter.rect_filled(
            layout.panel,
            radius,
            Color32::from_black_alpha(236).gamma_multiply(strength(left)),
        );
        if let Some(cell) = selected {
            painter.rect_stroke(
                layout.rect(cell),
                layout.pitch * 0.2,
                (3.0, Palette::GOLD),
                StrokeKind::Middle,
            );
        }
    }
    if let Some(left) = player.frozen {
        let rim =
            ((layout.pitch * 0.16).max(1.5), Color32::WHITE.gamma_multiply(0.8 * strength(left)));
        painter.rect(
            layout.panel,
            radius,
            ICE.gamma_multiply(0.66 * strength(left)),
            rim,
            StrokeKind::Inside,
        );
    }
    if player.out.is_some() || player.away {
        painter.rect_filled(layout.panel, radius, palette.card.gamma_multiply(0.65));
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

/// On a shared board, rings what the others have selected, in their colours and with their names.
pub(super) fn paint_selections(ui: &mut Ui, layout: &Layout, room: &RoomView, shell: &Shell) {
    let players = room.battle.iter().filter(|_| is_shared(room)).flat_map(|battle| &battle.players);
    for (seat, player) in players.enumerate().filter(|(_, player)| player.member != room.you) {
        let Some(tile) = player.selected.map(|cell| layout.rect(cell)) else { continue };
        let (painter, name) =
            (ui.painter_at(layout.panel), name_in(room, player.member, shell.language));
        painter.rect_stroke(tile, layout.pitch * 0.2, (3.5, colour(seat)), StrokeKind::Middle);
        let galley = text::fit(&painter, &name, bold(11.0), layout.pitch * 1.6);
        let tag = Rect::from_center_size(
            tile.center_top() - Vec2::Y * 3.0,
            galley.size() + vec2(8.0, 0.0),
        );
        painter.rect_filled(tag, 6.0, colour(seat));
        text::paint(&painter, tag.center(), Align2::CENTER_CENTER, galley, Color32::WHITE);
        text::announce(ui, tile, &t!(shell, "link-selected", what = name));
    }
}

impl Stage {
    /// The seconds before play, and the word that starts it.
    pub(super) fn paint_count(&self, ui: &mut Ui, panel: Rect, room: &RoomView, shell: &Shell) {
        let (words, height) = match room.phase {
            Phase::Countdown(left) => (left.0.div_ceil(1000).to_string(), 110.0),
            Phase::Playing if self.began.is_some_and(|at| shell.motion.before(at + GO)) => {
                (t!(shell, "battle-go"), 80.0)
            }
            _ => return,
        };
        let room = Rect::from_center_size(panel.center(), vec2(panel.width(), height));
        paint_pill(ui, room, &words, Palette::of(ui.ctx()).action);
    }

    /// The latest news, or else whose board this is if it is not the viewer's.
    pub(super) fn paint_news(
        &mut self,
        ui: &mut Ui,
        line: Rect,
        shown: &PlayerView,
        room: &RoomView,
        shell: &Shell,
    ) {
        self.news.take_if(|news| !shell.motion.before(news.at + NEWS_TIME));
        let palette = Palette::of(ui.ctx());
        let (words, ink) = match &self.news {
            Some(news) if news.is_bad => (news.text.clone(), palette.danger),
            Some(news) => {
                (news.text.clone(), if news.is_personal { palette.action } else { palette.quiet })
            }
            None if is_playing(room) || room.phase == Phase::Finished => return,
            None => {
                let name = name_in(room, shown.member, shell.language);
                (t!(shell, "battle-watching", name = name), palette.text)
            }
        };
        let galley = text::fit(ui.painter(), &words, bold(15.0), line.width());
        let place = text::paint(ui.painter(), line.center(), Align2::CENTER_CENTER, galley, ink);
        let response = ui.interact(place, ui.scope_id().with("news"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &words));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}
