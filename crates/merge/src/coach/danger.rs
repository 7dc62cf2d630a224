//! The exact chance that a board is stuck within a few moves.

use sanpan_grid::Direction;

use crate::{Board, Tile};

/// How many new tiles it looks ahead. The smallest board is cheap enough for more.
fn horizon(board: &Board) -> usize {
    if board.side() == 3 { 6 } else { 4 }
}

/// The chance of being stuck within the horizon after sliding `way`, if every later move is the
/// safest. It is `None` if the slide changes nothing.
pub(super) fn after_slide(board: &Board, way: Direction) -> Option<f32> {
    Some(before_new_tile(&board.slide(way)?.board, horizon(board)))
}

fn before_new_tile(board: &Board, tiles: usize) -> f32 {
    let empty = board.empty_cells();
    // Only a full board is stuck, and each move adds one tile at most.
    if empty.len() > tiles {
        return 0.0;
    }
    let with = |cell, tile| {
        let mut next = board.clone();
        next.cells[cell] = Some(tile);
        before_slide(&next, tiles - 1)
    };
    let each = empty.iter().map(|&cell| 0.9 * with(cell, Tile::TWO) + 0.1 * with(cell, Tile::FOUR));
    each.sum::<f32>() / empty.len() as f32
}

fn before_slide(board: &Board, tiles: usize) -> f32 {
    let mut least = 1.0_f32;
    for way in Direction::ALL {
        if least > 0.0
            && let Some(slide) = board.slide(way)
        {
            least = least.min(before_new_tile(&slide.board, tiles));
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_last_gap_is_fatal_unless_its_new_tile_can_merge() {
        // Of the two tiles that may fill the gap, only the 4 has a twin beside it.
        let board: Board = "64 128 64\n128 64 4\n0 16 32".parse().unwrap();
        let after = board.slide(Direction::Left).unwrap().board;
        assert!((before_new_tile(&after, 1) - 0.9).abs() < 1e-6);
        assert_eq!(after_slide(&board, Direction::Right), None);
        assert_eq!(
            after_slide(&"2 0 0\n0 0 0\n0 0 0".parse().unwrap(), Direction::Down),
            Some(0.0)
        );
    }
}
