//! Boards of side 3 and 4 in one 64-bit word, slid by table look-up.

use std::sync::LazyLock;

use sanpan_grid::Direction;

use super::line;
use crate::Board;

/// Four bits a cell, holding an exponent or 0, and sixteen bits a row from the low end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Packed<const SIDE: usize>(pub(super) u64);

/// The exponent of 16384, the largest tile that the networks know. Four bits hold one more, so a
/// search can still merge two of them.
const TOP: u8 = 14;
/// The lowest bit of every cell.
const CELLS: u64 = 0x1111_1111_1111_1111;

/// Each row slid toward its low end and toward its high end, for sides 3 and 4.
static SLID: [LazyLock<Box<[[u16; 2]; 1 << 16]>>; 2] =
    [LazyLock::new(|| slid_rows(3)), LazyLock::new(|| slid_rows(4))];

fn slid_rows(side: usize) -> Box<[[u16; 2]; 1 << 16]> {
    let slid = |row: u16, reversed: bool| {
        let shift = |place| 4 * if reversed { side - 1 - place } else { place };
        let mut cells = [0; 4];
        (0..side).for_each(|place| cells[place] = (row >> shift(place)) as u8 & 15);
        line::slide(&mut cells);
        (0..side).map(|place| u16::from(cells[place].min(15)) << shift(place)).sum()
    };
    let rows: Vec<_> = (0..=u16::MAX).map(|row| [slid(row, false), slid(row, true)]).collect();
    rows.try_into().expect("there is an entry for every row")
}

impl<const SIDE: usize> Packed<SIDE> {
    const ON_BOARD: u64 = if SIDE == 4 { CELLS } else { 0x0111_0111_0111 };

    /// Packs a board of this side, lowering its largest tiles if need be and if it can.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let mut cells = [0; 16];
        for (cell, tile) in board.tiles() {
            cells[usize::from(cell.row * 4 + cell.col)] = tile.exponent();
        }
        Self::lowering(cells)
    }

    /// Halves every tile above the largest missing one until none is over 16384. Equal tiles stay
    /// equal and the order is kept, so the same moves are legal and good, and a game past 32768
    /// looks like one that the network has seen. The 2s and 4s must stay what they are.
    fn lowering(mut cells: [u8; 16]) -> Option<Self> {
        while let Some(&largest) = cells.iter().max().filter(|largest| **largest > TOP) {
            let missing = (3..largest).rev().find(|exponent| !cells.contains(exponent))?;
            cells = cells.map(|cell| cell - u8::from(cell > missing));
        }
        Some(Self(cells.iter().rev().fold(0, |bits, cell| bits << 4 | u64::from(*cell))))
    }

    /// The sum of the tiles.
    #[cfg(any(test, feature = "training"))]
    pub(super) fn total(self) -> u32 {
        self.cells().iter().map(|cell| (1 << cell) & !1).sum()
    }

    #[cfg(any(test, feature = "training"))]
    fn cells(self) -> [u8; 16] {
        std::array::from_fn(|place| (self.0 >> (4 * place)) as u8 & 15)
    }

    /// What building these tiles from 2s scores. A slide gains the difference that it makes to this.
    #[cfg(any(test, feature = "training"))]
    pub(super) fn worth(self) -> u32 {
        self.cells().iter().map(|cell| u32::from(cell.saturating_sub(1)) << cell).sum()
    }

    /// The board slid each way, in the order of [`Direction::ALL`], where that changes it.
    #[inline]
    pub(super) fn slides(self) -> [Option<Self>; Direction::ALL.len()] {
        let table = &**SLID[SIDE - 3];
        let both_ways = |bits: u64| {
            (0..SIDE).fold([0, 0], |[low, high], row| {
                let slid = table[usize::from((bits >> (16 * row)) as u16)].map(u64::from);
                [low | slid[0] << (16 * row), high | slid[1] << (16 * row)]
            })
        };
        let ([left, right], [up, down]) = (both_ways(self.0), both_ways(transpose(self.0)));
        [left, right, transpose(up), transpose(down)]
            .map(|bits| (bits != self.0).then_some(Self(bits)))
    }

    /// A bit for each empty cell, at the place where a 2 would set it.
    #[inline]
    pub(super) fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & Self::ON_BOARD
    }

    /// How many tiles have at least this exponent.
    #[inline]
    pub(super) fn count_from(self, exponent: u8) -> usize {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        // With a byte to itself, a cell that is large enough carries into the bit above it.
        let carries =
            |bits: u64| ((bits & (15 * BYTES)) + u64::from(16 - exponent) * BYTES) >> 4 & BYTES;
        ((carries(self.0) + carries(self.0 >> 4)).wrapping_mul(BYTES) >> 56) as usize
    }

    /// For each empty cell, the board with a 2 and with a 4 there.
    #[inline]
    pub(super) fn new_tiles(self) -> impl Iterator<Item = [Self; 2]> {
        let mut empty = self.empty_cells();
        std::iter::from_fn(move || {
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            (two != 0).then_some([Self(self.0 | two), Self(self.0 | two << 1)])
        })
    }

    /// The eight ways to turn and mirror the board.
    #[inline]
    pub(super) fn symmetries(self) -> [u64; 8] {
        let mirror = |bits| swap(swap(bits, 0x0F0F_0F0F_0F0F_0F0F, 4), 0x00FF_00FF_00FF_00FF, 8);
        let flip = |bits: u64| swap(bits.rotate_left(32), 0x0000_FFFF_0000_FFFF, 16);
        // A smaller board ends up against the far edge, and is moved back.
        let mirror = |bits| mirror(bits) >> (4 * (4 - SIDE));
        let flip = |bits| flip(bits) >> (16 * (4 - SIDE));
        let plain = self.0;
        let turned = transpose(self.0);
        let [a, b, c, d] = [plain, mirror(plain), turned, mirror(turned)];
        [a, b, c, d, flip(a), flip(b), flip(c), flip(d)]
    }
}

/// Exchanges the bits under `mask` with those `distance` above them.
#[inline]
fn swap(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

/// Exchanges rows and columns: within each 2 × 2 block, then block for block.
#[inline]
fn transpose(bits: u64) -> u64 {
    swap(swap(bits, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24)
}
