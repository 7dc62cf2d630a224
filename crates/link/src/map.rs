//! The shape that a deal fills.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Size, Spacing, TextError};

use crate::{Board, MAX_SIDE, Square};

/// What a map has in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// A deal puts a tile here.
    Tile,
    /// A wall.
    Wall,
    /// A plain empty cell.
    Hole,
}

/// Where tiles and walls go. Its text has a character for each cell: `o` for a tile, `#` for a
/// wall and `.` for a hole.
///
/// ```
/// let map: sanpan_link::Map = ".oo.\no##o\n.oo.".parse()?;
/// assert_eq!(map.pair_count(), 3);
/// # Ok::<(), sanpan_grid::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    spots: Grid<Spot>,
}

impl Map {
    /// A map of `spots`, if each side is from 1 to [`MAX_SIDE`].
    pub fn new(spots: Grid<Spot>) -> Result<Self, TextError> {
        spots.size().check(MAX_SIDE).map(|()| Self { spots })
    }

    /// A map of tiles alone, if each side is from 1 to [`MAX_SIDE`].
    pub fn rectangle(size: Size) -> Result<Self, TextError> {
        size.check(MAX_SIDE).map(|()| Self::full(size))
    }

    pub(crate) fn full(size: Size) -> Self {
        Self { spots: Grid::filled(size, Spot::Tile) }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.spots.size()
    }

    /// What each cell has.
    pub fn spots(&self) -> &Grid<Spot> {
        &self.spots
    }

    /// How many pairs a deal has, which is also the most kinds that it can have.
    pub fn pair_count(&self) -> usize {
        self.tile_cells().count() / 2
    }

    pub(crate) fn tile_cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.spots[cell] == Spot::Tile)
    }
}

impl Board {
    /// The map that has tiles and walls where this board has them.
    pub fn map(&self) -> Map {
        let spots = self.squares().map(|square| match square {
            Square::Tile(_) => Spot::Tile,
            Square::Wall => Spot::Wall,
            Square::Empty => Spot::Hole,
        });
        Map { spots }
    }
}

impl FromStr for Map {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::new(Grid::from_text(text, Spacing::Characters, MAX_SIDE, |mark| match mark {
            "o" => Ok(Spot::Tile),
            "#" => Ok(Spot::Wall),
            "." => Ok(Spot::Hole),
            _ => Err("`o`, `#` or `.`"),
        })?)
    }
}

impl Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spots.to_text("", |spot| match spot {
            Spot::Tile => 'o',
            Spot::Wall => '#',
            Spot::Hole => '.',
        }))
    }
}

sanpan_grid::stored_as_text!(Map);
