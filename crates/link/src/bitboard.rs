//! The line scan: which cells are blocked, as one word for each row and each column.
//!
//! Every path of at most three lines is a *bridge* with a leg, perhaps of no length, at each end.
//! If the legs run along the two tiles' rows, the bridge is a column that both legs reach and that
//! is clear between the rows. The other paths are the same with rows and columns exchanged.
//!
//! ```text
//!   x A . . . x      A reaches   . 1 1 1 1 .
//!   x x x . x x      B reaches   . . 1 1 1 1
//!   x x . . . B      both        . . 1 1 1 .    and of these, column 3 is clear between
//! ```

use sanpan_grid::{Cell, Size};

/// Which way a line of cells runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// Converts a row and a column to a line along this axis and a place in that line. Applying it
    /// again converts them back.
    #[inline]
    pub(crate) fn orient<T>(self, row: T, col: T) -> (T, T) {
        match self {
            Self::Row => (row, col),
            Self::Column => (col, row),
        }
    }

    #[inline]
    pub(crate) fn cell(self, line: u16, place: u16) -> Cell {
        let (row, col) = self.orient(line, place);
        Cell::new(row, col)
    }
}

/// A bit for each blocked cell, by rows and again by columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard {
    rows: u16,
    words: Box<[u64]>,
}

impl Bitboard {
    pub(crate) fn new(size: Size, blocked: impl Iterator<Item = Cell>) -> Self {
        let words = vec![0; usize::from(size.rows + size.cols)].into();
        let mut bitboard = Self { rows: size.rows, words };
        blocked.for_each(|cell| bitboard.toggle(cell));
        bitboard
    }

    #[inline]
    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.words[usize::from(cell.row)] ^= 1 << cell.col;
        self.words[usize::from(self.rows + cell.col)] ^= 1 << cell.row;
    }

    /// The lines along `axis`, and those across it.
    #[inline]
    pub(crate) fn along(&self, axis: Axis) -> (&[u64], &[u64]) {
        let (rows, cols) = self.words.split_at(usize::from(self.rows));
        axis.orient(rows, cols)
    }

    /// The blocked cells that have a clear cell or the outer ring on some side.
    #[inline]
    pub(crate) fn exposed(&self) -> impl Iterator<Item = Cell> {
        let (rows, _) = self.along(Axis::Row);
        (0..self.rows).flat_map(move |row| {
            let line =
                |step| rows.get(usize::from(row).wrapping_add_signed(step)).map_or(0, |line| *line);
            let enclosed = line(-1) & line(1) & line(0) << 1 & line(0) >> 1;
            places(line(0) & !enclosed).map(move |col| Cell::new(row, col))
        })
    }

    /// Whether a path joins two different cells, whatever they hold themselves.
    #[inline]
    pub(crate) fn joins(&self, a: Cell, b: Cell) -> bool {
        self.bridges(Axis::Row, a, b).next().is_some()
            || self.bridges(Axis::Column, a, b).next().is_some()
    }

    /// Where a bridge can join legs that run along `axis`. The outer ring is -1 and the length.
    #[inline]
    pub(crate) fn bridges(&self, axis: Axis, a: Cell, b: Cell) -> Bridges<'_> {
        let (legs, across) = self.along(axis);
        let (line_a, place_a) = axis.orient(a.row, a.col);
        let (line_b, place_b) = axis.orient(b.row, b.col);
        let (first_a, last_a) = reach(legs[usize::from(line_a)], place_a);
        let (first_b, last_b) = reach(legs[usize::from(line_b)], place_b);
        Bridges {
            across,
            between: below(line_a.max(line_b)) & (!1 << line_a.min(line_b)),
            next: first_a.max(first_b),
            last: last_a.min(last_b).min(across.len() as i16),
        }
    }
}

/// The places that both legs reach, filtered to those where the bridge is clear.
pub(crate) struct Bridges<'a> {
    across: &'a [u64],
    between: u64,
    next: i16,
    last: i16,
}

impl Iterator for Bridges<'_> {
    type Item = i16;

    #[inline]
    fn next(&mut self) -> Option<i16> {
        while self.next <= self.last {
            let place = self.next;
            self.next += 1;
            // A place on the ring has no word in `across`, and is always clear.
            if self.across.get(place as usize).is_none_or(|line| line & self.between == 0) {
                return Some(place);
            }
        }
        None
    }
}

/// The first and last place that a leg from `place` reaches: -1 and 64 if nothing stops it.
#[inline]
fn reach(line: u64, place: u16) -> (i16, i16) {
    let (before, after) = (line & below(place), line & (!1 << place));
    let first = if before == 0 { -1 } else { 64 - before.leading_zeros() as i16 };
    let last = if after == 0 { 64 } else { after.trailing_zeros() as i16 - 1 };
    (first, last)
}

/// The bits under `place`, which is less than 64.
#[inline]
pub(crate) const fn below(place: u16) -> u64 {
    !(u64::MAX << place)
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn places(mut bits: u64) -> impl Iterator<Item = u16> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u16);
        bits &= bits.wrapping_sub(1);
        place
    })
}
