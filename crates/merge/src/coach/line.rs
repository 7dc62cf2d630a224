//! Sliding one line of exponents, for the search's own boards.

/// Slides `cells` toward index 0, where 0 is an empty cell.
#[inline]
pub(super) fn slide(cells: &mut [u8]) {
    // `open` is the last tile placed, while it may still merge.
    let mut placed = 0;
    let mut open = 0;
    for place in 0..cells.len() {
        let cell = std::mem::take(&mut cells[place]);
        if cell == 0 {
            continue;
        }
        if cell == open {
            cells[placed - 1] += 1;
            open = 0;
        } else {
            cells[placed] = cell;
            placed += 1;
            open = cell;
        }
    }
}
