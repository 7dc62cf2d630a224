//! A win's celebration.

use sanpan_grid::{Millis, Rng};

use crate::shell::Shell;
use crate::ui::{Area, Ui, bold, hex};

const TIME: Millis = Millis(1800);
const COLOURS: [u32; 5] = [0xFFC53D, 0x35B98F, 0xFF6B50, 0x6FB1FF, 0xBE9BFF];

/// Scraps that fall through `area` for a moment after `start`.
pub(crate) fn confetti(ui: &mut Ui<'_>, area: Area, start: Millis, shell: &mut Shell) {
    let Some(percent) = shell.progress(start, TIME) else { return };
    let mut rng = Rng::new(start.0);
    ui.clipped(area, |ui| {
        for x in (area.x..area.right()).step_by(2) {
            let head_start = rng.below(area.h as usize) as i32;
            let speed = 200 + rng.below(120) as i32;
            let y = area.y - 1 - head_start + area.h * percent * speed / 10_000;
            ui.text(
                (x, y),
                ["*", "•", "+", "★"][rng.below(4)],
                bold(hex(COLOURS[rng.below(COLOURS.len())])),
            );
        }
    });
}
