//! The tiles and walls of a position.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::Index;
use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Size, Spacing, TextError};

use crate::bitboard::{Axis, Bitboard, places};
use crate::square::KINDS;
use crate::{Kind, Mark, Special, Square};

/// The most rows, and the most columns, of a board.
pub const MAX_SIDE: u16 = 64;

/// A position. Its text has a row on each line: kinds, `.` for empty and `#` for a wall.
/// A special tile has its [`Mark`] written on its kind.
///
/// ```
/// use sanpan_grid::Cell;
/// use sanpan_link::Board;
///
/// let board: Board = "1 2 1\n. 2 #".parse()?;
/// let over_the_top = board.link([Cell::new(0, 0), Cell::new(0, 2)])?;
/// assert_eq!((over_the_top.turns(), over_the_top.length()), (2, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    squares: Grid<Square>,
    blocked: Bitboard,
    walls: Bitboard,
    tile_count: u16,
    marks: BTreeMap<Cell, Mark>,
}

impl Board {
    /// A board of `squares`, if each side is from 1 to [`MAX_SIDE`].
    pub fn from_squares(squares: Grid<Square>) -> Result<Self, TextError> {
        squares.size().check(MAX_SIDE).map(|()| Self::new(squares))
    }

    /// Like [`from_squares`](Self::from_squares), with a mark for each special tile. A mark on
    /// any other cell is left out.
    pub fn from_marked(cells: &Grid<(Square, Option<Mark>)>) -> Result<Self, TextError> {
        let mut board = Self::from_squares(cells.map(|&(square, _)| square))?;
        let on_tiles = cells.entries().filter(|(_, (square, _))| square.kind().is_some());
        board.marks = on_tiles.filter_map(|(cell, &(_, mark))| Some((cell, mark?))).collect();
        Ok(board)
    }

    /// The caller has checked that each side is from 1 to [`MAX_SIDE`].
    pub(crate) fn new(squares: Grid<Square>) -> Self {
        let size = squares.size();
        let walls = Bitboard::new(size, size.cells().filter(|&cell| squares[cell] == Square::Wall));
        let blocked =
            Bitboard::new(size, size.cells().filter(|&cell| squares[cell] != Square::Empty));
        let tile_count = squares.values().iter().filter_map(|square| square.kind()).count() as u16;
        Self { squares, blocked, walls, tile_count, marks: BTreeMap::new() }
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// Every cell's content.
    pub fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    /// The kind of the tile at `cell`, if that is on the board and holds one.
    #[inline]
    pub fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.squares.get(cell)?.kind()
    }

    /// Each tile, in reading order.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> + Clone {
        (0..).zip(self.blocked.along(Axis::Row).0).flat_map(move |(row, &blocked)| {
            let cells = places(blocked).map(move |col| Cell::new(row, col));
            cells.filter_map(|cell| Some((cell, self[cell].kind()?)))
        })
    }

    /// The mark of the tile at `cell`, if it is special.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(&cell).copied()
    }

    /// Each special tile, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> + Clone {
        self.marks.iter().map(|(&cell, &mark)| (cell, mark))
    }

    /// Whether any tile is special.
    #[inline]
    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    pub(crate) fn marks_mut(&mut self) -> &mut BTreeMap<Cell, Mark> {
        &mut self.marks
    }

    /// The same tiles, none of them special.
    pub(crate) fn unmarked(&self) -> Self {
        Self { marks: BTreeMap::new(), ..self.clone() }
    }

    /// How many tiles are left.
    pub fn tile_count(&self) -> usize {
        usize::from(self.tile_count)
    }

    /// Whether no tile is left.
    pub fn is_cleared(&self) -> bool {
        self.tile_count == 0
    }

    /// Puts a tile in `cell` if that is an empty cell of the board, and says whether it was.
    pub fn place(&mut self, cell: Cell, kind: Kind) -> bool {
        let fits = self.squares.get(cell) == Some(&Square::Empty);
        if fits {
            self.squares[cell] = Square::Tile(kind);
            self.blocked.toggle(cell);
            self.tile_count += 1;
        }
        fits
    }

    /// The board flipped left to right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let opposite = |cell: Cell| Cell::new(cell.row, self.size().cols - 1 - cell.col);
        let marks = self.marks().map(|(cell, mark)| (opposite(cell), mark)).collect();
        Self { marks, ..Self::new(Grid::from_fn(self.size(), |cell| self[opposite(cell)])) }
    }

    /// Whether a shuffle may turn this board into `other`: the same walls and the same tiles, in
    /// the same cells unless there are walls, and no more special tiles of any sort.
    pub fn shuffles_into(&self, other: &Self) -> bool {
        let has_walls = self.squares.values().contains(&Square::Wall);
        self.walls == other.walls
            && (has_walls || self.blocked == other.blocked)
            && self.kind_counts() == other.kind_counts()
            && Special::ALL.iter().all(|&sort| other.count_of(sort) <= self.count_of(sort))
    }

    /// Takes away the tile that the caller knows to be at `cell`.
    #[inline]
    pub(crate) fn lift(&mut self, cell: Cell) {
        self.squares[cell] = Square::Empty;
        self.blocked.toggle(cell);
        self.tile_count -= 1;
    }

    /// Moves the tile at `from` to the empty cell `to`.
    #[inline]
    pub(crate) fn slide(&mut self, from: Cell, to: Cell) {
        self.squares[to] = std::mem::replace(&mut self.squares[from], Square::Empty);
        self.blocked.toggle(from);
        self.blocked.toggle(to);
        if self.has_marks()
            && let Some(mark) = self.marks.remove(&from)
        {
            self.marks.insert(to, mark);
        }
    }

    #[inline]
    pub(crate) fn blocked(&self) -> &Bitboard {
        &self.blocked
    }

    #[inline]
    pub(crate) fn walls(&self) -> &Bitboard {
        &self.walls
    }

    /// Each cell as it is written.
    fn words(&self) -> Grid<String> {
        Grid::from_fn(self.size(), |cell| match self.mark_at(cell) {
            Some(mark) => mark.around(self[cell]),
            None => self[cell].to_string(),
        })
    }

    pub(crate) fn empty_cells(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self[cell] == Square::Empty).collect()
    }

    /// How many tiles each kind has, by its index.
    pub(crate) fn kind_counts(&self) -> [u16; KINDS] {
        let mut counts = [0; KINDS];
        self.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
        counts
    }

    /// A kind with an odd number of tiles, which no play can clear.
    pub(crate) fn unpaired_kind(&self) -> Option<Kind> {
        let counts = self.kind_counts();
        Kind::up_to(u8::MAX).find(|kind| counts[kind.index()] % 2 == 1)
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    #[inline]
    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell]
    }
}

impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let read = |word: &str| match Mark::split(word) {
            ("." | "#", Some(_)) => Square::read(word).map(|square| (square, None)),
            (kind, mark) => Square::read(kind).map(|square| (square, mark)),
        };
        Self::from_marked(&Grid::from_text(text, Spacing::Words, MAX_SIDE, read)?)
    }
}

impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.words().to_text(" ", String::clone))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{}\n", self.words().to_text(" ", |word| format!("{word:>2}")))
    }
}

sanpan_grid::stored_as_text!(Board);
