//! How tiles move after a removal.

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Board;
use crate::bitboard::{Axis, below};

/// How the whole board is packed after each removal. A wall stops a tile. The top and the left
/// half are the smaller ones when a side is odd.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Shift {
    /// Tiles stay where they are.
    #[default]
    None,
    /// To the bottom edge.
    Down,
    /// To the top edge.
    Up,
    /// To the left edge.
    Left,
    /// To the right edge.
    Right,
    /// The top half up and the bottom half down.
    ApartVertical,
    /// The left half left and the right half right.
    ApartHorizontal,
    /// The top and bottom halves to the middle line.
    TogetherVertical,
    /// The left and right halves to the middle line.
    TogetherHorizontal,
    /// The top half left and the bottom half right.
    ShearHorizontal,
    /// The left half down and the right half up.
    ShearVertical,
    /// Apart horizontally, then vertically.
    Outward,
    /// Together horizontally, then vertically.
    Inward,
}

/// What a shift does to the lines of one axis.
#[derive(Clone, Copy)]
enum Flow {
    All(Toward),
    /// The first half of each line goes this way, and the second half the other.
    SplitPlaces(Toward),
    /// The first half of the lines go this way, and the rest the other.
    SplitLines(Toward),
}

#[derive(Clone, Copy)]
enum Toward {
    Start,
    End,
}

impl Toward {
    fn opposite(self) -> Self {
        match self {
            Self::Start => Self::End,
            Self::End => Self::Start,
        }
    }
}

impl Shift {
    /// Every rule, in declaration order.
    pub const ALL: [Self; 13] = *Self::VARIANTS.as_array().expect("one of each");

    /// The name in files and on the command line, such as `apart-vertical`.
    pub const fn id(self) -> &'static str {
        <Self as strum::VariantNames>::VARIANTS[self as usize]
    }

    fn passes(self) -> &'static [(Axis, Flow)] {
        use Axis::{Column, Row};
        use Flow::{All, SplitLines, SplitPlaces};
        use Toward::{End, Start};
        match self {
            Self::None => &[],
            Self::Down => &[(Column, All(End))],
            Self::Up => &[(Column, All(Start))],
            Self::Left => &[(Row, All(Start))],
            Self::Right => &[(Row, All(End))],
            Self::ApartVertical => &[(Column, SplitPlaces(Start))],
            Self::ApartHorizontal => &[(Row, SplitPlaces(Start))],
            Self::TogetherVertical => &[(Column, SplitPlaces(End))],
            Self::TogetherHorizontal => &[(Row, SplitPlaces(End))],
            Self::ShearHorizontal => &[(Row, SplitLines(Start))],
            Self::ShearVertical => &[(Column, SplitLines(End))],
            Self::Outward => &[(Row, SplitPlaces(Start)), (Column, SplitPlaces(Start))],
            Self::Inward => &[(Row, SplitPlaces(End)), (Column, SplitPlaces(End))],
        }
    }
}

impl Board {
    /// Packs the board, and tells `moved` of each slide in turn. A tile may slide once on each axis.
    pub(crate) fn pack(&mut self, shift: Shift, mut moved: impl FnMut(Cell, Cell)) {
        for &(axis, flow) in shift.passes() {
            let (lines, length) = axis.orient(self.size().rows, self.size().cols);
            let whole = u64::MAX >> (64 - length);
            let first_half = below(length / 2);
            for line in 0..lines {
                let mut pack = |part, toward| self.pack_line(axis, line, part, toward, &mut moved);
                match flow {
                    Flow::SplitLines(toward) if line >= lines / 2 => pack(whole, toward.opposite()),
                    Flow::All(toward) | Flow::SplitLines(toward) => pack(whole, toward),
                    Flow::SplitPlaces(toward) => {
                        pack(first_half, toward);
                        pack(whole & !first_half, toward.opposite());
                    }
                }
            }
        }
    }

    /// Packs the places of one line that are in `part`. A line already packed costs one test.
    #[inline]
    fn pack_line(
        &mut self,
        axis: Axis,
        line: u16,
        part: u64,
        toward: Toward,
        moved: &mut impl FnMut(Cell, Cell),
    ) {
        let walls = self.walls().along(axis).0[usize::from(line)];
        loop {
            let blocked = self.blocked().along(axis).0[usize::from(line)];
            let tiles = blocked & !walls & part;
            let free = !blocked & part;
            // Of the tiles with a free place ahead, the foremost slides to the far end of its gap.
            let (from, to) = match toward {
                Toward::Start if tiles & (free << 1) != 0 => {
                    let from = (tiles & (free << 1)).trailing_zeros();
                    (from, from - (free << (64 - from)).leading_ones())
                }
                Toward::End if tiles & (free >> 1) != 0 => {
                    let from = (tiles & (free >> 1)).ilog2();
                    (from, from + (free >> (from + 1)).trailing_ones())
                }
                _ => return,
            };
            let (from, to) = (axis.cell(line, from as u16), axis.cell(line, to as u16));
            self.slide(from, to);
            moved(from, to);
        }
    }
}
