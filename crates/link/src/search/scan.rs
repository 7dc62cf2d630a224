//! The line scan, a cell at a time.

use sanpan_grid::Direction::{self, Down, Left, Right, Up};

use super::steps::{Act, Waiting};
use super::visits::Visits;
use crate::{Path, Point};

/// Finds where the legs from the two tiles face each other, and tries those bridges, shortest first.
pub(super) fn line_scan(visits: &mut Visits, start: Point, goal: Point) -> Option<Path> {
    let mut candidates = Vec::new();
    for ways in [[Left, Right], [Up, Down]] {
        let place = |point: &Point| if ways[0] == Left { point.col } else { point.row };
        let [from_start, from_goal] = [start, goal].map(|end| legs(visits, end, ways));
        for first in from_start {
            let facing = from_goal.iter().find(|second| place(second) == place(&first));
            candidates.extend(facing.map(|&second| [start, first, second, goal]));
        }
    }
    candidates.sort_by_key(|&points| {
        let path = Path::through(points);
        (path.length(), path.turns())
    });
    let shown =
        |&points: &[Point; 4]| Waiting { points, turns: Path::through(points).turns() as u8 };
    for (tried, points @ &[_, first, second, _]) in candidates.iter().enumerate() {
        let is_clear = first.walk_to(second).all(|point| point == second || visits.enter(point));
        let act = if is_clear { Act::Arrived } else { Act::Blocked };
        visits.note(act, shown(points), candidates[tried + 1..].iter().map(shown));
        if is_clear {
            return Some(Path::through(*points));
        }
    }
    None
}

/// `end` itself, and the free points in line with it in two opposite directions.
fn legs(visits: &mut Visits, end: Point, ways: [Direction; 2]) -> Vec<Point> {
    let mut points = vec![end];
    for way in ways {
        let line = std::iter::successors(Some(end.step(way)), |&point| Some(point.step(way)));
        let leg: Vec<_> = line.take_while(|&point| visits.enter(point)).collect();
        let tip = leg.last().copied().unwrap_or(end);
        visits.note(
            Act::Looked,
            Waiting { points: [end, end, end, tip], turns: 0 },
            std::iter::empty(),
        );
        points.extend(leg);
    }
    points
}
