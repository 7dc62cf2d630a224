//! A board as lines of ASCII, with its row and column numbers.

use sanpan_grid::{Cell, Size};
use sanpan_link::Point;

/// Prints what `show` gives for each cell, and for those of the ring around them that it fills.
pub(super) fn with_ring(size: Size, show: impl Fn(Point) -> String) -> String {
    let (rows, cols) = (size.rows as i16, size.cols as i16);
    let row_of = |row| (-1..=cols).map(|col| show(Point { row, col })).collect::<Vec<_>>();
    let mut lines: Vec<_> = (-1..=rows).map(row_of).collect();
    let number = |index: i16, count| {
        if (0..count).contains(&index) { (index + 1).to_string() } else { String::new() }
    };
    lines.insert(0, (-1..=cols).map(|col| number(col, cols)).collect());
    let width = lines.iter().flatten().map(String::len).max().unwrap_or(1);

    let mut sheet = Vec::new();
    for (row, cells) in
        (-2..).zip(&lines).filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()))
    {
        let edge = if row == -2 { ' ' } else { '|' };
        let inner: Vec<_> = cells[1..].iter().map(|cell| format!("{cell:>width$}")).collect();
        let line = format!("{:>3} {edge}{:1} {}", number(row, rows), cells[0], inner.join(" "));
        sheet.push(line.trim_end().to_owned());
    }
    sheet.join("\n")
}

pub(super) fn of(size: Size, show: impl Fn(Cell) -> String) -> String {
    with_ring(size, |point| cell_at(point, size).map(&show).unwrap_or_default())
}

pub(super) fn cell_at(point: Point, size: Size) -> Option<Cell> {
    Some(Cell::new(point.row.try_into().ok()?, point.col.try_into().ok()?))
        .filter(|cell| size.contains(*cell))
}

/// Cells as a player would type them.
pub(super) fn names(cells: &[Cell]) -> String {
    let names: Vec<_> =
        cells.iter().map(|cell| format!("({}, {})", cell.row + 1, cell.col + 1)).collect();
    names.join(" ")
}
