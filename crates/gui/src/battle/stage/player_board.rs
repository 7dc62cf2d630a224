//! One player's board, large or small: the widget, with ice, darkness and bombs over it.
//!
//! It works in a board's true cells and mirrors by the layout, so that a board drawn turned is still
//! flipped left to right.

use egui::{Color32, Mesh, Painter, Rect, StrokeKind};
use sanpan_battle::{Cue, EFFECT_TIME, Item, PlayerView};
use sanpan_grid::{Cell, Millis};
use sanpan_link::Pair;

use super::effects::paint_scaled;
use super::facts::shape;
use crate::board::{BoardShape, BoardWidget, Input, Layout};
use crate::link::{Faces, LinkBoard, Seen};
use crate::look::icons::emoji;
use crate::look::motion::{Motion, ease_out};
use crate::look::{Palette, hex};

const ICE: Color32 = hex(0x9AD8F7);
const BLAST: u64 = 500;
/// Under this many points a cell, pictures are only noise.
const LEAST_PITCH: f32 = 6.0;

#[derive(Default)]
pub(super) struct PlayerBoard {
    widget: LinkBoard,
    /// Whether it has been mirrored since it was last painted.
    flips: bool,
    /// Whether it was last painted on a card, where a combo has no room for a show.
    is_small: bool,
    /// Where and when a bomb went off.
    blast: Option<(Pair, Millis)>,
}

impl PlayerBoard {
    pub(super) fn deal(&mut self, now: Millis) {
        self.widget = LinkBoard::dealt(now);
    }

    /// Animates a cue that is about this board, which is `player`'s.
    pub(super) fn animate(&mut self, cue: Cue, player: &PlayerView, motion: &Motion) {
        let true_cell = |cell| player.mirror().cell(cell);
        match cue {
            Cue::Mismatch { cells, .. } => self.widget.miss(cells.map(true_cell), motion.now),
            Cue::Removed { removal, bombed, combo, .. } => {
                let removal = player.mirror().removal(removal);
                self.blast = bombed.then(|| (removal.path.ends(), motion.now)).or(self.blast);
                self.widget.remove(removal, 0, if self.is_small { 0 } else { combo }, motion);
            }
            Cue::Shuffled { .. } => self.deal(motion.now),
            Cue::Attacked { item: Item::Mirror, .. } => {
                *self = Self { flips: true, ..Self::default() }
            }
            Cue::Attacked { item: Item::Obstacle, added, .. } => {
                self.widget.arrive(added.into_iter().map(true_cell).collect(), motion.now);
            }
            _ => {}
        }
    }

    /// What `input` picks, with the cell as the client counts it.
    pub(super) fn pick(
        &mut self,
        input: Input,
        layout: &Layout,
        player: &PlayerView,
        faces: Faces,
        motion: &Motion,
    ) -> Option<<LinkBoard as BoardWidget>::Action> {
        let board = player.mirror().board(&player.board);
        let seen = Seen::new(&board, faces);
        let picked = self.widget.input(input, layout, &seen, motion)?;
        Some(picked.map(|cell| player.mirror().cell(cell)))
    }

    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        layout: &Layout,
        player: &PlayerView,
        faces: Faces,
        motion: &Motion,
    ) {
        self.is_small = false;
        let painter = &painter.with_clip_rect(layout.panel);
        let board = &player.mirror().board(&player.board);
        let selection = player.selected.map(|cell| player.mirror().cell(cell));
        if std::mem::take(&mut self.flips) {
            self.widget.flip(board, layout.is_turned(), motion.now);
        }
        layout.paint_panel(painter);
        self.widget.paint(painter, layout, &Seen { selection, ..Seen::new(board, faces) }, motion);
        self.blast.take_if(|(_, at)| motion.progress(*at, BLAST) >= 1.0);
        if let Some((cells, at)) = self.blast {
            let progress = motion.progress(at, BLAST);
            let scale = 0.4 + 0.6 * ease_out(progress);
            let opacity = 1.0 - progress.powi(3);
            for centre in cells.map(|cell| layout.centre(cell)) {
                paint_scaled(painter, &emoji!("💥"), centre, layout.pitch * 2.0, scale, opacity);
            }
        }
        paint_cover(painter, layout, player, selection);
    }

    /// Paints it upright in `place`, with a dot for each tile if that is all there is room for.
    pub(super) fn paint_small(
        &mut self,
        painter: &Painter,
        place: Rect,
        player: &PlayerView,
        faces: Faces,
        motion: &Motion,
    ) {
        let shape = BoardShape { has_cursor: false, is_glass: false, ..shape(player) };
        let layout = Layout::fit(place, shape, painter.pixels_per_point());
        if layout.pitch >= LEAST_PITCH {
            self.paint(painter, &layout, player, faces, motion);
            self.is_small = true;
            return;
        }
        *self = Self::default();
        let mut dots = Mesh::default();
        for (cell, _) in player.board.tiles() {
            let dot = layout.rect(player.mirror().cell(cell)).shrink(layout.pitch * 0.08);
            dots.add_colored_rect(dot, Palette::of(painter.ctx()).action);
        }
        layout.paint_panel(painter);
        painter.add(dots);
        paint_cover(painter, &layout, player, None);
    }
}

/// How strong an effect with this long `left` is. It comes and goes within a fifth of a second.
fn strength(left: Millis) -> f32 {
    (left.min(EFFECT_TIME - left + Millis(60)).0 as f32 / 200.0).min(1.0)
}

/// Ices, darkens or greys a board. In the dark the selection stays plain to see.
fn paint_cover(painter: &Painter, layout: &Layout, player: &PlayerView, selected: Option<Cell>) {
    let palette = Palette::of(painter.ctx());
    let radius = (layout.pitch * 0.67).clamp(6.0, 18.0);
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
