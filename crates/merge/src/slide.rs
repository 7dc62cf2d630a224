//! Sliding a board, with an account of where each tile went.

use sanpan_grid::{Cell, Direction};

use crate::{Board, Tile};

/// What sliding a board does, before the new tile appears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The way the tiles went.
    pub direction: Direction,
    /// The board afterwards.
    pub board: Board,
    /// The sum of the merged tiles.
    pub gain: u128,
    /// Every tile of the old board, including those that stayed where they were.
    pub travels: Vec<Travel>,
    /// Each tile made by a merge, with its cell. Two travels end there.
    pub merges: Vec<(Cell, Tile)>,
}

/// One tile's way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// The tile as it set out.
    pub tile: Tile,
    /// Where it stood.
    pub from: Cell,
    /// Where it stopped or merged.
    pub to: Cell,
}

impl Board {
    /// Slides every tile in `direction`, unless that changes nothing.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        if !self.can_slide(direction) {
            return None;
        }
        let side = self.side();
        let mut board = Self::empty(side);
        let mut travels = Vec::new();
        let mut merges = Vec::new();
        for line in 0..side {
            let from_wall = |steps| cell_from_wall(side, direction, line, steps);
            // The last tile placed in this line, for as long as it may still merge.
            let mut placed = 0;
            let mut open = None;
            for from in (0..side).map(from_wall) {
                let Some(tile) = self.get(from) else { continue };
                let merging = open == Some(tile);
                placed += u16::from(!merging);
                let to = from_wall(placed - 1);
                if merging {
                    merges.push((to, tile.doubled()));
                }
                board.cells[to] = Some(if merging { tile.doubled() } else { tile });
                open = (!merging).then_some(tile);
                travels.push(Travel { tile, from, to });
            }
        }
        let gain = merges.iter().map(|(_, tile)| tile.value()).sum();
        Some(Slide { direction, board, gain, travels, merges })
    }
}

/// The cell of row or column `line` that is `steps` away from the wall that tiles slide toward.
pub(crate) fn cell_from_wall(side: u16, direction: Direction, line: u16, steps: u16) -> Cell {
    match direction {
        Direction::Left => Cell::new(line, steps),
        Direction::Right => Cell::new(line, side - 1 - steps),
        Direction::Up => Cell::new(steps, line),
        Direction::Down => Cell::new(side - 1 - steps, line),
    }
}
