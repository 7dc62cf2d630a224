//! The picture that goes with a level's lesson.

use egui::{Painter, Rect};
use sanpan_grid::{Cell, Grid};
use sanpan_link::{Board, Lesson};

use super::{Faces, paint};
use crate::widgets::before_and_after;

/// Tiles with room to move every way, around a pair in the second row.
const SCATTERED: &str = ". 2 . 3\n4 1 1 .\n. 5 . 6\n7 . 8 .";
const PAIR: [[u16; 2]; 2] = [[1, 1], [1, 2]];

/// Paints a link, or a board before and after its shift. `turned` swaps rows and columns, as the
/// level's own board does on a tall screen.
pub(super) fn paint(painter: &Painter, room: Rect, lesson: Lesson, faces: &Faces, turned: bool) {
    let still = |board, pair| paint::illustration(painter, room, board, faces, Some(pair));
    let shift = match lesson {
        Lesson::Links => return still("1 2 3 1 4\n3 4 . 2 .", [[0, 0], [0, 3]]),
        Lesson::Walls => return still("2 . . . 3\n3 1 # 1 2", [[1, 1], [1, 3]]),
        Lesson::Shift(shift) => shift,
    };
    let Ok(mut board) = SCATTERED.parse::<Board>() else { return };
    let seen = |[row, col]: [u16; 2]| if turned { [col, row] } else { [row, col] };
    let text = |board: &Board| {
        Grid::from_fn(board.size(), |cell| board[Cell::from(seen(cell.into()))])
            .to_text(" ", |square| *square)
    };
    let [before, after] = before_and_after(painter, room);
    paint::illustration(painter, before, &text(&board), faces, Some(PAIR.map(seen)));
    if board.remove(PAIR.map(Cell::from), shift).is_ok() {
        paint::illustration(painter, after, &text(&board), faces, None);
    }
}
