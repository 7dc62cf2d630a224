//! What ranked players keep around a minefield, in play and in a replay: the face and the counters.

use egui::accesskit::Role;
use egui::{Align2, Id, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};
use sanpan_grid::Millis;
use sanpan_mines::Game;
use sanpan_play::mines::{Counter, Counters, Expert, Mode, Track};
use sanpan_play::t;

use super::classic::{BAR, Bar};
use crate::board::Layout;
use crate::look::{Palette, bold, regular};
use crate::shell::Shell;
use crate::widgets::{paint_card, show_focus, text};

const COLUMN: f32 = 196.0;
const STRIP: f32 = 102.0;
const GAP: f32 = 12.0;
/// The least height of a counter in the strip.
const LINE: f32 = 30.0;

/// One moment of a game.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub(crate) game: &'a Game,
    pub(crate) mode: Mode,
    pub(crate) track: &'a Track,
    pub(crate) time: Millis,
    /// Whether the player may still make moves.
    pub(crate) is_live: bool,
}

#[derive(Default)]
pub(crate) struct Instruments(Counters);

fn has_column(room: Rect) -> bool {
    room.width() >= 560.0 && room.width() > room.height()
}

impl Instruments {
    /// The part of `room` that is left for the cells.
    pub(crate) fn board_room(mut room: Rect, expert: Expert) -> Rect {
        if expert.counters && has_column(room) {
            room.max.x -= COLUMN + GAP;
        } else if expert.counters {
            room.max.y -= (STRIP + 6.0).min(room.height() / 3.0);
        }
        if expert.classic_look {
            room.min.y += BAR.min(room.height() / 3.0);
        }
        room
    }

    /// Shows them around a board in `room`, and says whether the face was pressed.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        (room, layout): (Rect, &Layout),
        reading: Reading<'_>,
        expert: Expert,
        shell: &mut Shell,
    ) -> bool {
        let Reading { game, mode, track, time, is_live } = reading;
        let elapsed = game.elapsed(time);
        let frame = if expert.classic_look { Bar::frame(layout) } else { layout.panel };
        if expert.counters {
            self.0 = self.0.moved_on(game, track, time);
            let best = shell.profile.records().standing(mode).best_time;
            show_counters(
                ui,
                room,
                frame,
                &self.0.list(elapsed, best, is_live, shell.language),
                shell,
            );
        }
        if !expert.classic_look {
            return false;
        }
        let is_tense = is_live
            && ui.rect_contains_pointer(layout.panel)
            && ui.input(|it| it.pointer.primary_down());
        let bar = Bar {
            mines_left: game.mines_left(),
            seconds: elapsed.secs(),
            outcome: game.outcome(),
            is_tense,
        };
        let face = ui.interact(bar.paint(ui.painter(), layout), Id::unique("face"), Sense::CLICK);
        face.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!(shell, "mines-face")));
        face.clicked()
    }
}

/// A column beside the board's `frame`, or a strip under it. A counter explains itself when the mouse
/// rests on it, or when it is pressed.
fn show_counters(ui: &mut Ui, room: Rect, frame: Rect, counters: &[Counter], shell: &mut Shell) {
    let (card, across) = if has_column(room) {
        let size = vec2(COLUMN, frame.height().clamp(380.0, 520.0).min(room.height()));
        let top = (frame.center().y - size.y / 2.0).min(room.bottom() - size.y).max(room.top());
        (Rect::from_min_size([frame.right() + GAP, top].into(), size), 1)
    } else {
        let top = frame.bottom() + 6.0;
        let strip = room.with_min_y(top).with_max_y((top + STRIP).min(room.bottom()));
        (strip, counters.len().div_ceil(((strip.height() / LINE) as usize).max(1)))
    };
    paint_card(ui.painter(), card);
    let palette = Palette::of(ui.ctx());
    let inside = card.shrink2(if across == 1 { vec2(14.0, 8.0) } else { vec2(6.0, 3.0) });
    let slot = inside.size() / vec2(across as f32, counters.len().div_ceil(across) as f32);
    for (index, Counter { stat, about, .. }) in counters.iter().enumerate() {
        let place = Rect::from_min_size(
            inside.min + slot * vec2((index % across) as f32, (index / across) as f32),
            slot,
        );
        let write = |anchor: Align2, words: &str, font, share: f32, colour| {
            let galley = text::fit(ui.painter(), words, font, (slot.x - 2.0) * share);
            text::paint(
                ui.painter(),
                anchor.pos_in_rect(&place.expand2(Vec2::Y)),
                anchor,
                galley,
                colour,
            );
        };
        if across == 1 {
            write(Align2::LEFT_CENTER, &stat.label, regular(14.0), 0.55, palette.quiet);
            write(Align2::RIGHT_CENTER, &stat.value, bold(16.0), 0.48, palette.text);
        } else {
            write(Align2::CENTER_TOP, &stat.label, regular(11.0), 1.0, palette.quiet);
            write(Align2::CENTER_BOTTOM, &stat.value, bold(13.0), 1.0, palette.text);
        }
        let response = ui.interact(place, Id::unique(("counter", index)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{} {}", stat.label, stat.value))
        });
        show_focus(ui, &response, 6.0);
        if response.on_hover_text(about).clicked() {
            shell.toasts.say(format!("{}\n{about}", stat.label));
        }
    }
}
