//! What is known about each cell, kept up to date as numbers appear and cells are decided.
//!
//! Cells are [`Spot`]s in one array with a margin of two, so that looking at a neighbour, or at a
//! neighbour's neighbour, needs no test for the edge.

mod deduce;

use sanpan_grid::{Cell, Size};

use crate::{Chance, Position};

/// A cell's place in the array.
pub(crate) type Spot = usize;

const MARGIN: usize = 2;

/// What is known about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Unknown,
    Mine,
    /// Safe, and not yet revealed.
    Safe,
    /// Revealed.
    Number,
    /// Part of the margin.
    Outside,
}

#[derive(Clone, Copy, Debug)]
struct Knowledge {
    fact: Fact,
    /// A bit for each unknown neighbour, in reading order.
    unknown: u8,
    /// The cell's number (0 until it is revealed) less the known mines around it.
    need: i8,
    awaits_single: bool,
    awaits_pair: bool,
}

/// The facts about a board that follow from what the player has seen.
#[derive(Clone, Debug)]
pub(crate) struct Logic {
    size: Size,
    stride: usize,
    around: [isize; 8],
    squares: Vec<Knowledge>,
    unknown: usize,
    mines_left: i64,
    /// Numbers that changed since they were last looked at alone, and in pairs.
    singles: Vec<Spot>,
    pairs: Vec<Spot>,
    /// Cells found safe and not yet revealed.
    safe: Vec<Spot>,
}

impl Logic {
    /// An untouched board.
    pub(crate) fn new(size: Size, mines: u32) -> Self {
        let stride = usize::from(size.cols) + MARGIN;
        let down = stride as isize;
        let outside = Knowledge {
            fact: Fact::Outside,
            unknown: 0,
            need: 0,
            awaits_single: false,
            awaits_pair: false,
        };
        let mut logic = Self {
            size,
            stride,
            around: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
            squares: vec![outside; (usize::from(size.rows) + 2 * MARGIN) * stride + MARGIN],
            unknown: size.area(),
            mines_left: mines.into(),
            singles: Vec::new(),
            pairs: Vec::new(),
            safe: Vec::new(),
        };
        for cell in size.cells() {
            let beyond = |at_edge: bool, bits: u8| if at_edge { bits } else { 0 };
            let off_board = beyond(cell.row == 0, 0b0000_0111)
                | beyond(cell.row + 1 == size.rows, 0b1110_0000)
                | beyond(cell.col == 0, 0b0010_1001)
                | beyond(cell.col + 1 == size.cols, 0b1001_0100);
            let spot = logic.spot(cell);
            logic.squares[spot] = Knowledge { fact: Fact::Unknown, unknown: !off_board, ..outside };
        }
        logic
    }

    /// The numbers of `position`, with nothing deduced yet.
    pub(crate) fn of(position: &Position, mines: u32) -> Self {
        let mut logic = Self::new(position.size(), mines);
        for (cell, &number) in position.0.entries() {
            if let Some(number) = number {
                logic.reveal(logic.spot(cell), number);
            }
        }
        logic
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.col) + MARGIN
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        let from_first = spot - MARGIN * self.stride - MARGIN;
        Cell::new((from_first / self.stride) as u16, (from_first % self.stride) as u16)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The distance from a spot to the one below it.
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// The length of an array with a place for every spot.
    pub(crate) fn span(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn fact(&self, spot: Spot) -> Fact {
        self.squares[spot].fact
    }

    /// The spots of which `fact` is known, in reading order.
    pub(crate) fn spots(&self, fact: Fact) -> impl Iterator<Item = Spot> {
        let squares = self.squares.iter().enumerate();
        squares.filter(move |(_, square)| square.fact == fact).map(|(spot, _)| spot)
    }

    /// The numbers that have an unknown neighbour, or the wrong count of known mines, in reading
    /// order.
    pub(crate) fn open_numbers(&self) -> Vec<Spot> {
        let is_open = |square: &Knowledge| {
            square.fact == Fact::Number && (square.unknown != 0 || square.need != 0)
        };
        let mut numbers = Vec::with_capacity(64);
        numbers.extend((0..self.span()).filter(|&spot| is_open(&self.squares[spot])));
        numbers
    }

    /// How many cells are unknown.
    pub(crate) fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many mines the unknown cells hold. Only an impossible position makes it negative.
    pub(crate) fn mines_left(&self) -> i64 {
        self.mines_left
    }

    /// The cells found safe and not yet revealed.
    pub(crate) fn safe(&self) -> &[Spot] {
        &self.safe
    }

    /// How many mines a number still needs. For a covered cell it is the negated count of the known
    /// mines around it.
    pub(crate) fn need(&self, spot: Spot) -> i8 {
        self.squares[spot].need
    }

    /// The eight spots around `spot`, some of which may be outside.
    pub(crate) fn around(&self, spot: Spot) -> [Spot; 8] {
        self.around.map(|offset| spot.wrapping_add_signed(offset))
    }

    pub(crate) fn unknown_around(&self, spot: Spot) -> impl ExactSizeIterator<Item = Spot> + use<> {
        let around = self.around;
        let mut bits = self.squares[spot].unknown;
        (0..bits.count_ones()).map(move |_| {
            let offset = around[bits.trailing_zeros() as usize % 8];
            bits &= bits.wrapping_sub(1);
            spot.wrapping_add_signed(offset)
        })
    }

    pub(crate) fn numbers_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot).into_iter().filter(|&near| self.fact(near) == Fact::Number)
    }

    /// Notes that an unknown cell is a mine.
    pub(crate) fn set_mine(&mut self, spot: Spot) {
        self.decide(spot, Fact::Mine);
    }

    /// Notes that an unknown cell is safe.
    pub(crate) fn set_safe(&mut self, spot: Spot) {
        self.decide(spot, Fact::Safe);
        self.safe.push(spot);
    }

    /// Notes what an unknown cell is, if its chance leaves no doubt.
    pub(crate) fn learn(&mut self, spot: Spot, chance: Chance) {
        match chance {
            Chance::Safe => self.set_safe(spot),
            Chance::Mine => self.set_mine(spot),
            Chance::Risk(_) => {}
        }
    }

    /// Notes the number of a cell that is unknown, or was just taken from the safe ones.
    pub(crate) fn reveal(&mut self, spot: Spot, number: u8) {
        if self.fact(spot) == Fact::Unknown {
            self.decide(spot, Fact::Safe);
        }
        self.squares[spot].fact = Fact::Number;
        self.change_number(spot, number as i8);
    }

    /// Adds `change` to a revealed number, as a dealer does when it moves a mine.
    pub(crate) fn change_number(&mut self, spot: Spot, change: i8) {
        self.squares[spot].need += change;
        self.touch(spot);
    }

    /// Makes a mine or a revealed cell unknown again. `number` is what the cell showed.
    pub(crate) fn forget(&mut self, spot: Spot, number: u8) {
        let was_mine = self.fact(spot) == Fact::Mine;
        if !was_mine {
            self.squares[spot].need -= number as i8;
        }
        self.unknown += 1;
        self.mines_left += i64::from(was_mine);
        self.replace(spot, Fact::Unknown, i8::from(was_mine));
    }

    fn decide(&mut self, spot: Spot, fact: Fact) {
        debug_assert_eq!(self.fact(spot), Fact::Unknown);
        self.unknown -= 1;
        self.mines_left -= i64::from(fact == Fact::Mine);
        self.replace(spot, fact, -i8::from(fact == Fact::Mine));
    }

    /// Turns a cell from unknown to known or back, and tells its neighbours.
    #[inline]
    fn replace(&mut self, spot: Spot, fact: Fact, need_change: i8) {
        self.squares[spot].fact = fact;
        for (way, near) in self.around(spot).into_iter().enumerate() {
            let square = &mut self.squares[near];
            square.unknown ^= 0x80 >> way;
            square.need += need_change;
            self.touch(near);
        }
    }

    #[inline]
    fn touch(&mut self, spot: Spot) {
        let square = &mut self.squares[spot];
        if square.fact == Fact::Number && !square.awaits_single {
            square.awaits_single = true;
            self.singles.push(spot);
        }
    }
}
