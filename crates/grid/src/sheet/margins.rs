//! Which blank cells are part of a board, and which are the spreadsheet around it.

use super::line::{Line, marks_empties, usual_width};

/// Drops the blank rows and columns that are not part of the board.
///
/// If a file writes empty cells as `0` or `.`, or its board has no empty cells, every blank edge is
/// a margin. If it leaves empty cells blank, a blank edge is part of the board.
pub(super) fn trim(mut rows: Vec<Line>, is_titled: bool, is_square: bool) -> Vec<Line> {
    let is_filled = |cell: &String| !cell.is_empty();
    let left = rows.iter().filter_map(|row| row.cells.iter().position(is_filled)).min();
    let right = rows.iter().filter_map(|row| row.cells.iter().rposition(is_filled)).max();
    let (Some(left), Some(right), Some(width)) = (left, right, usual_width(&rows)) else {
        return rows;
    };
    let filled_rows = || rows.iter().filter(|row| !row.is_blank());
    let marks_empties = marks_empties(&rows);
    let has_gaps =
        filled_rows().any(|row| row.filled().count() < row.cells.len().min(right + 1) - left);
    let above = rows.iter().take_while(|row| row.is_blank()).count();
    let below = rows.iter().rev().take_while(|row| row.is_blank()).count();
    let height = rows.len();
    let is_whole_square = is_square && height == width;
    let is_inner_square = filled_rows().count() == right + 1 - left;
    let has_margins = if marks_empties {
        !is_whole_square || is_inner_square
    } else {
        !is_whole_square && !has_gaps
    };

    let (lines, columns) = if has_margins {
        (above..height - below, left..right + 1)
    } else if !is_square {
        (if is_titled { above } else { 0 }..height, 0..width.max(right + 1))
    } else {
        // The board must be square. Extra rows are dropped if it is clear which end they are at,
        // and so is the blank column that a separator at the end of each line makes.
        let spare = height.saturating_sub(width);
        let lines = match (above, below) {
            (0, _) if spare <= below => 0..height - spare,
            _ if spare <= above && (below == 0 || is_titled) => spare..height,
            _ => 0..height,
        };
        (lines, 0..(width - usize::from(width == height + 1)).max(right + 1))
    };
    rows.truncate(lines.end);
    rows.drain(..lines.start);
    rows.retain(|row| !(marks_empties && has_margins && row.is_blank()));
    for row in &mut rows {
        row.cells.truncate(columns.end);
        row.cells.drain(..columns.start.min(row.cells.len()));
    }
    rows
}
