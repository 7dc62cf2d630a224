//! The picture that goes with a level's lesson.

use egui::{Painter, Rect};
use sanpan_grid::{Cell, Grid};
use sanpan_link::{Board, Lesson, Pair, Special};

use super::{Faces, illustration, still};
use crate::widgets::before_and_after;

/// Tiles with room to move every way, around a pair in the second row.
const SCATTERED: &str = ". 2 . 3\n4 1 1 .\n. 5 . 6\n7 . 8 .";
const PAIR: Pair = [Cell::new(1, 1), Cell::new(1, 2)];

/// Paints a link, or a board before and after its shift. `turned` swaps rows and columns, as the
/// level's own board does on a tall screen.
pub(super) fn paint(painter: &Painter, room: Rect, lesson: Lesson, faces: &Faces, turned: bool) {
    let link = |board, pair| illustration(painter, room, board, faces, Some(pair));
    let shift = match lesson {
        Lesson::Links => return link("1 2 3 1 4\n3 4 . 2 .", [[0, 0], [0, 3]]),
        Lesson::Walls => return link("2 . . . 3\n3 1 # 1 2", [[1, 1], [1, 3]]),
        Lesson::Shift(shift) => shift,
    };
    let Ok(mut board) = SCATTERED.parse::<Board>() else { return };
    let seen = |cell: Cell| if turned { Cell::new(cell.col, cell.row) } else { cell };
    let show = |room, board: &Board, pair| {
        if let Ok(board) =
            Board::from_squares(Grid::from_fn(board.size(), |cell| board[seen(cell)]))
        {
            still(painter, room, &board, faces, pair);
        }
    };
    let [before, after] = before_and_after(painter, room);
    show(before, &board, Some(PAIR.map(seen)));
    if board.remove(PAIR, shift).is_ok() {
        show(after, &board, None);
    }
}

/// Paints a board with a sort of special tile, before and after a pair is removed.
pub(crate) fn paint_special(painter: &Painter, room: Rect, special: Special, faces: &Faces) {
    let [first, then] = match special {
        Special::Ice => ["1 1 ~3\n4 ~2 5", ". . 3\n4 2 5"],
        Special::FaceDown => ["1 1 ?3\n4 ?2 ?5", ". . 3\n4 2 ?5"],
        Special::Firecracker => ["1 1 3\n4 2!4 5", ". . 3\n4 2!3 5"],
        _ => {
            return illustration(
                painter,
                room,
                "2 1+ . 1 3\n3 4 5 4 2",
                faces,
                Some([[0, 1], [0, 3]]),
            );
        }
    };
    let [before, after] = before_and_after(painter, room);
    illustration(painter, before, first, faces, Some([[0, 0], [0, 1]]));
    illustration(painter, after, then, faces, None);
}
