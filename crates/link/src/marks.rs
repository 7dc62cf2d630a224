//! The marks on a board, and what a removal does to them.

use sanpan_grid::{Cell, Direction};

use crate::{Board, Mark, Pair, Special, Square};

impl Board {
    /// How many tiles are of this special sort.
    pub fn count_of(&self, special: Special) -> usize {
        self.marks().filter(|(_, mark)| mark.special() == special).count()
    }

    #[inline]
    pub(crate) fn is_iced(&self, cell: Cell) -> bool {
        self.has_marks() && self.mark_at(cell) == Some(Mark::Ice)
    }

    /// The firecracker that is nearest to going off, and the number that it shows.
    pub fn shortest_fuse(&self) -> Option<(Cell, u8)> {
        let fuses = self.marks().filter_map(|(cell, mark)| Some((cell, mark.fuse()?)));
        fuses.min_by_key(|&(_, fuse)| fuse)
    }

    /// Whether a firecracker has gone off.
    pub fn is_burnt_out(&self) -> bool {
        matches!(self.shortest_fuse(), Some((_, 0)))
    }

    /// Thaws the ice beside a pair that has just been lifted, and shortens every fuse.
    pub(crate) fn mark_removal(&mut self, pair: Pair) {
        self.marks_mut().retain(|&cell, mark| match mark {
            _ if pair.contains(&cell) => false,
            Mark::Ice => !pair.iter().any(|&gone| is_beside(cell, gone)),
            Mark::Firecracker(fuse) => {
                *fuse = fuse.saturating_sub(1);
                true
            }
            Mark::FaceDown | Mark::Hourglass => true,
        });
        self.turn_up();
    }

    /// Turns up each face-down tile that has an empty cell beside it.
    pub(crate) fn turn_up(&mut self) {
        let is_due = |&(cell, mark): &_| mark == Mark::FaceDown && !self.is_enclosed(cell);
        for (cell, _) in self.marks().filter(is_due).collect::<Vec<_>>() {
            self.marks_mut().remove(&cell);
        }
    }

    pub(crate) fn is_enclosed(&self, cell: Cell) -> bool {
        self.sides(cell).all(|side| self[side] != Square::Empty)
    }

    pub(crate) fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size();
        Direction::ALL.into_iter().filter_map(move |way| size.step(cell, way))
    }
}

/// The steps from one cell to the other along rows and columns.
pub(crate) fn distance(a: Cell, b: Cell) -> u16 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

pub(crate) fn is_beside(a: Cell, b: Cell) -> bool {
    distance(a, b) == 1
}
