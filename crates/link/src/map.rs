//! The shape that a deal fills.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Size, Spacing, TextError};

use crate::{Board, Goal, MAX_SIDE, Special, Specials, Square};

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
/// wall and `.` for a hole. Special tiles and a goal follow a `+`, as in
/// `+ ice=8 firecracker=1 spare-fuse=6 thaw`.
///
/// ```
/// let map: sanpan_link::Map = ".oo.\no##o\n.oo.".parse()?;
/// assert_eq!(map.pair_count(), 3);
/// # Ok::<(), sanpan_grid::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    spots: Grid<Spot>,
    specials: Specials,
    goal: Goal,
}

impl Map {
    /// A map of `spots`, if each side is from 1 to [`MAX_SIDE`].
    pub fn new(spots: Grid<Spot>) -> Result<Self, TextError> {
        spots.size().check(MAX_SIDE).map(|()| Self::plain(spots))
    }

    /// A map of tiles alone, if each side is from 1 to [`MAX_SIDE`].
    pub fn rectangle(size: Size) -> Result<Self, TextError> {
        size.check(MAX_SIDE).map(|()| Self::full(size))
    }

    pub(crate) fn full(size: Size) -> Self {
        Self::plain(Grid::filled(size, Spot::Tile))
    }

    fn plain(spots: Grid<Spot>) -> Self {
        Self { spots, specials: Specials::default(), goal: Goal::Clear }
    }

    /// The same shape with these special tiles and this goal.
    #[must_use]
    pub fn with(self, mut specials: Specials, goal: Goal) -> Self {
        // Without firecrackers the fuse means nothing, so it must not tell two maps apart.
        if specials[Special::Firecracker] == 0 {
            specials.spare_fuse = 0;
        }
        Self { specials, goal, ..self }
    }

    /// The special tiles of a deal.
    pub fn specials(&self) -> Specials {
        self.specials
    }

    /// What wins a game on it.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether it has no special tiles and the usual goal.
    pub fn is_plain(&self) -> bool {
        self.specials == Specials::default() && self.goal.is_clear()
    }

    /// The same shape with what `words` name, unless one of them names nothing.
    pub(crate) fn with_words<'a>(self, words: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut specials = Specials::default();
        let mut goal = Goal::Clear;
        for word in words {
            match (word, word.split_once('=')) {
                ("thaw", _) => goal = Goal::Thaw,
                ("defuse", _) => goal = Goal::Defuse,
                ("run", _) => goal = Goal::Run,
                (_, Some(("combo", length))) => goal = Goal::Combo(length.parse().ok()?),
                (_, Some(("spare-fuse", pairs))) => specials.spare_fuse = pairs.parse().ok()?,
                (_, setting) => {
                    let (id, count) = setting?;
                    specials[Special::find(id)?] = count.parse().ok()?;
                }
            }
        }
        Some(self.with(specials, goal))
    }

    fn words(&self) -> Vec<String> {
        let count = |special: Special| format!("{}={}", special.id(), self.specials[special]);
        let mut words: Vec<_> = self.specials.sorts().map(count).collect();
        let spare = self.specials.spare_fuse;
        words.extend((spare > 0).then(|| format!("spare-fuse={spare}")));
        words.extend(match self.goal {
            Goal::Clear => None,
            Goal::Thaw => Some("thaw".to_owned()),
            Goal::Defuse => Some("defuse".to_owned()),
            Goal::Combo(length) => Some(format!("combo={length}")),
            Goal::Run => Some("run".to_owned()),
        });
        words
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
        Map::plain(spots)
    }
}

impl FromStr for Map {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let shape = |rows| {
            Self::new(Grid::from_text(rows, Spacing::Characters, MAX_SIDE, |mark| match mark {
                "o" => Ok(Spot::Tile),
                "#" => Ok(Spot::Wall),
                "." => Ok(Spot::Hole),
                _ => Err("`o`, `#` or `.`"),
            })?)
        };
        let Some((rows, words)) = text.split_once('+') else { return shape(text) };
        // Where the words cannot be read, the error names the `+` as a cell that no map has.
        shape(rows)?.with_words(words.split_whitespace()).map_or_else(|| shape(text), Ok)
    }
}

impl Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spots.to_text("", |spot| match spot {
            Spot::Tile => 'o',
            Spot::Wall => '#',
            Spot::Hole => '.',
        }))?;
        if self.is_plain() { Ok(()) } else { write!(formatter, "\n+ {}", self.words().join(" ")) }
    }
}

sanpan_grid::stored_as_text!(Map);
