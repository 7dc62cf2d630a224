//! Minesweeper Board Format: the width, the height, a big-endian count, and each mine's x and y.

use sanpan_grid::{Cell, Grid, Size};
use sanpan_mines::Field;

use super::BoardFault;

/// Reads a board.
pub fn read(bytes: &[u8]) -> Result<Field, BoardFault> {
    let &[width @ 1..=u8::MAX, height @ 1..=u8::MAX, high, low, ref mines @ ..] = bytes else {
        return Err(BoardFault::MbfHeader);
    };
    let expected = 4 + 2 * usize::from(u16::from_be_bytes([high, low]));
    if bytes.len() != expected {
        return Err(BoardFault::MbfLength { expected, found: bytes.len() });
    }
    let mut is_mine = Grid::filled(Size::new(height.into(), width.into()), false);
    for (number, &[x, y]) in (1..).zip(mines.as_chunks().0) {
        let cell = Cell::new(y.into(), x.into());
        if is_mine.get(cell) != Some(&false) {
            return Err(BoardFault::MbfMine(number));
        }
        is_mine[cell] = true;
    }
    Ok(Field::from_mines(&is_mine)?)
}

/// Writes a board, unless a side is over 255.
pub fn write(field: &Field) -> Option<Vec<u8>> {
    let size = field.size();
    let mut bytes = vec![size.cols.try_into().ok()?, size.rows.try_into().ok()?];
    bytes.extend((field.mines() as u16).to_be_bytes());
    let mines = size.cells().filter(|&cell| field.is_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.col as u8, cell.row as u8]));
    Some(bytes)
}
