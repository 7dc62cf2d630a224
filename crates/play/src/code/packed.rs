//! A grid of small numbers in as few bits as its largest needs.

use sanpan_grid::{Grid, Size};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Packed {
    size: Size,
    /// The bits of each cell.
    width: u8,
    /// The cells in reading order, each from its lowest bit.
    bytes: Vec<u8>,
}

impl Packed {
    pub(super) fn new(grid: &Grid<u16>) -> Self {
        let width = grid.values().iter().fold(1, |all, value| all | value).ilog2() as usize + 1;
        let mut bytes = vec![0; (grid.size().area() * width).div_ceil(8)];
        for bit in 0..grid.size().area() * width {
            bytes[bit / 8] |=
                ((grid.values()[bit / width] >> (bit % width) & 1) as u8) << (bit % 8);
        }
        Self { size: grid.size(), width: width as u8, bytes }
    }

    /// The grid with each number turned into a cell, unless a number or the length is wrong.
    pub(super) fn unpack<T>(&self, read: impl Fn(u16) -> Option<T>) -> Option<Grid<T>> {
        let width = Some(usize::from(self.width)).filter(|width| (1..=16).contains(width))?;
        if self.size.area().checked_mul(width)?.div_ceil(8) != self.bytes.len() {
            return None;
        }
        let bit = |place: usize| u16::from(self.bytes[place / 8] >> (place % 8) & 1);
        let cell = |index| read((0..width).map(|low| bit(index * width + low) << low).sum());
        Grid::from_values(self.size, (0..self.size.area()).map(cell).collect::<Option<_>>()?)
    }
}
