//! Special tiles: the signs on them, and what is seen and heard when they change.

use egui::{Align2, Color32, Painter, Rect, Vec2, vec2};
use sanpan_grid::{Cell, Millis};
use sanpan_link::{Board, Mark, Removal};
use sanpan_sound::Effect;

use super::sprite::Sprite;
use crate::board::Layout;
use crate::look::icons::{self, emoji};
use crate::look::motion::{Motion, bump};
use crate::look::{Palette, Picture, bold, flourish, hex};

/// A firecracker with no more than this left on its fuse warns.
const SHORT_FUSE: u8 = 3;
const CHANGE: u64 = 450;
const SHARDS: [Color32; 3] = [hex(0x8FD6FA), Color32::WHITE, hex(0x3E9FDB)];
const FIRECRACKER: Color32 = hex(0xC9251C);

/// Paints what lies over the picture of a special tile.
pub(super) fn paint(painter: &Painter, pitch: f32, mark: Mark, sprite: &Sprite) {
    let size = pitch * sprite.scale;
    let draw = |picture: Picture, offset: Vec2, side: f32| {
        let place = Rect::from_center_size(sprite.centre + offset * size, Vec2::splat(side * size));
        let texture = picture.texture(painter.ctx(), side * pitch);
        painter.image(
            texture,
            place,
            Picture::WHOLE,
            Color32::WHITE.gamma_multiply(sprite.opacity),
        );
    };
    let corner = vec2(0.29, -0.29);
    let disc = |radius: f32, fill| {
        painter.circle(sprite.centre + corner * size, radius * size, fill, (1.2, Color32::WHITE));
    };
    match mark {
        Mark::Ice => draw(icons::ICE, Vec2::ZERO, 0.95),
        Mark::Firecracker(fuse) => {
            let is_short = fuse <= SHORT_FUSE;
            draw(emoji!("🧨"), vec2(-0.27, 0.23), 0.38);
            disc(
                if is_short { 0.25 } else { 0.21 },
                if is_short { FIRECRACKER } else { Palette::INK },
            );
            let font = bold((pitch * if is_short { 0.36 } else { 0.27 }).round().max(1.0));
            let centre = sprite.centre + corner * size;
            painter.text(centre, Align2::CENTER_CENTER, fuse, font, Color32::WHITE);
        }
        Mark::Hourglass => {
            disc(0.21, Color32::WHITE);
            draw(emoji!("⏳"), corner, 0.32);
        }
        _ => {}
    }
}

/// The marks that have just come off tiles.
#[derive(Default)]
pub(super) struct Changes {
    /// The marks when the board was last seen.
    known: Vec<(Cell, Mark)>,
    lifted: Vec<(Cell, Mark, Millis)>,
}

impl Changes {
    pub(super) fn see(&mut self, board: &Board) {
        self.known.clear();
        self.known.extend(board.marks());
    }

    /// Works out what a removal that led to `board` did to the marks, and gives its sound.
    pub(super) fn follow(
        &mut self,
        removal: &Removal,
        board: &Board,
        now: Millis,
    ) -> Option<Effect> {
        let moved =
            self.known.iter().filter_map(|&(cell, mark)| Some((removal.follow(cell)?, mark)));
        let lifted = moved.filter(|&(cell, _)| board.mark_at(cell).is_none());
        self.lifted = lifted.map(|(cell, mark)| (cell, mark, now)).collect();
        self.see(board);
        let has = |wanted| self.lifted.iter().any(|&(_, mark, _)| mark == wanted);
        match board.shortest_fuse() {
            _ if board.is_burnt_out() => Some(Effect::Explosion),
            Some((_, ..=SHORT_FUSE)) => Some(Effect::Fuse),
            _ if has(Mark::Ice) => Some(Effect::Thaw),
            _ => has(Mark::FaceDown).then_some(Effect::Flip),
        }
    }

    /// How much larger the tile at `cell` is, as it hops free of its mark.
    pub(super) fn swell(&self, cell: Cell, motion: &Motion) -> f32 {
        let lifted = self.lifted.iter().find(|(at, ..)| *at == cell);
        lifted.map_or(0.0, |&(.., at)| 0.14 * bump(motion.progress(at, CHANGE / 2)))
    }

    /// Paints flying ice, and the blast of a firecracker that has gone off.
    pub(super) fn paint(&self, painter: &Painter, layout: &Layout, board: &Board, motion: &Motion) {
        for &(cell, _, at) in self.lifted.iter().filter(|it| it.1 == Mark::Ice) {
            let progress = motion.progress(at, CHANGE);
            flourish::scatter(painter, layout.centre(cell), layout.pitch, (10, &SHARDS), progress);
        }
        if let Some((cell, _)) = board.shortest_fuse().filter(|_| board.is_burnt_out()) {
            emoji!("💥").paint(painter, layout.rect(cell).scale_from_center(1.8), Color32::WHITE);
        }
    }
}
