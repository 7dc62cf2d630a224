//! The line drawn between two tiles.

use sanpan_grid::{Cell, Direction};
use serde::{Deserialize, Serialize};

use crate::MAX_SIDE;

/// The cells of two tiles.
pub type Pair = [Cell; 2];

/// A cell of the board or of the ring around it, stored as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Point {
    /// From -1 to the number of rows.
    pub row: i16,
    /// From -1 to the number of columns.
    pub col: i16,
}

impl Point {
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self { row: self.row + down, col: self.col + right }
    }

    /// The points of the straight line from here to `end`, without the first.
    pub(crate) fn walk_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (down, right) = ((end.row - self.row).signum(), (end.col - self.col).signum());
        (1..=self.distance(end) as i16)
            .map(move |step| Self { row: self.row + down * step, col: self.col + right * step })
    }

    fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row)) + usize::from(self.col.abs_diff(other.col))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i16, col: cell.col as i16 }
    }
}

impl From<[i16; 2]> for Point {
    fn from([row, col]: [i16; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Point> for [i16; 2] {
    fn from(point: Point) -> Self {
        [point.row, point.col]
    }
}

/// One to three straight lines from tile to tile, stored as the list of its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Point>", into = "Vec<Point>")]
pub struct Path {
    /// The last point is repeated to fill the array.
    points: [Point; 4],
    count: u8,
}

impl Path {
    /// The path through `points`, without lines of no length and corners that do not turn.
    pub(crate) fn through(points: [Point; 4]) -> Self {
        let [start, .., end] = points;
        let mut path = Self { points: [start, end, end, end], count: 2 };
        let mut before = start;
        for (corner, after) in [(points[1], points[2]), (points[2], end)] {
            let straight = before.row == after.row || before.col == after.col;
            if !straight {
                path.points[usize::from(path.count) - 1] = corner;
                path.count += 1;
                before = corner;
            }
        }
        path
    }

    /// One end, the corners, and the other end.
    pub fn points(&self) -> &[Point] {
        &self.points[..usize::from(self.count)]
    }

    /// The two tiles.
    pub fn ends(&self) -> Pair {
        [self.points[0], self.points[3]].map(|end| Cell::new(end.row as u16, end.col as u16))
    }

    /// The number of corners, at most 2.
    pub fn turns(&self) -> usize {
        usize::from(self.count) - 2
    }

    /// The number of steps from end to end.
    pub fn length(&self) -> usize {
        self.points.windows(2).map(|line| line[0].distance(line[1])).sum()
    }

    /// Every point that the path covers, in order, with both ends.
    pub fn steps(&self) -> impl Iterator<Item = Point> {
        let rest = self.points().windows(2).flat_map(|line| line[0].walk_to(line[1]));
        std::iter::once(self.points[0]).chain(rest)
    }
}

impl TryFrom<Vec<Point>> for Path {
    type Error = &'static str;

    fn try_from(points: Vec<Point>) -> Result<Self, Self::Error> {
        let padded = match points[..] {
            [start, end] => [start, end, end, end],
            [start, corner, end] => [start, corner, end, end],
            [start, first, second, end] => [start, first, second, end],
            _ => return Err("a path has two to four points"),
        };
        let within = |point: &Point, ring: i16| {
            [point.row, point.col].iter().all(|at| (-ring..MAX_SIDE as i16 + ring).contains(at))
        };
        if !(within(&padded[0], 0) && within(&padded[3], 0) && points.iter().all(|p| within(p, 1)))
        {
            return Err("a path ends on the board, and turns on it or on the ring around it");
        }
        let straight =
            |line: &[Point]| (line[0].row == line[1].row) != (line[0].col == line[1].col);
        let path = Self::through(padded);
        if points.windows(2).all(straight) && path.points() == points {
            Ok(path)
        } else {
            Err("a path runs along rows and columns, and turns at each corner")
        }
    }
}

impl From<Path> for Vec<Point> {
    fn from(path: Path) -> Self {
        path.points().to_vec()
    }
}
