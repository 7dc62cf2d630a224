//! Taking a pair off the board, and what that moves.

use sanpan_grid::{Cell, Grid};
use serde::{Deserialize, Serialize};

use crate::{Board, Kind, NoLink, Pair, Path, Shift};

/// A tile's move in a shift. If both its row and its column change, it went sideways first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slide {
    /// Where it stood before the removal.
    pub from: Cell,
    /// Where it stands now.
    pub to: Cell,
}

/// All that a removal did to the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// The kind of the two tiles.
    pub kind: Kind,
    /// The path between them, on the board as it was.
    pub path: Path,
    /// One slide for each tile that moved. They happen together, so one may end where another starts.
    pub slides: Vec<Slide>,
}

impl Removal {
    /// Where the tile that was at `cell` is now, unless it was removed.
    pub fn follow(&self, cell: Cell) -> Option<Cell> {
        let slide = self.slides.iter().find(|slide| slide.from == cell);
        (!self.path.ends().contains(&cell)).then(|| slide.map_or(cell, |slide| slide.to))
    }

    /// Does to `labels`, a value for each tile of the board such as its identity, what was done to
    /// the tiles. Cells outside `labels` are passed over.
    pub fn carry<T>(&self, labels: &mut Grid<Option<T>>) {
        let size = labels.size();
        let mut take = |cell| if size.contains(cell) { labels[cell].take() } else { None };
        drop(self.path.ends().map(&mut take));
        let moving: Vec<_> = self.slides.iter().map(|slide| (slide.to, take(slide.from))).collect();
        for (to, label) in moving.into_iter().filter(|&(to, _)| size.contains(to)) {
            labels[to] = label;
        }
    }
}

impl Board {
    /// Removes `pair` and packs the board by `shift`. A refusal changes nothing.
    pub fn remove(&mut self, pair: Pair, shift: Shift) -> Result<Removal, NoLink> {
        let kind = self.shared_kind(pair)?;
        let path = self.link(pair)?;
        let mut origins: Option<Grid<Option<Cell>>> = None;
        let size = self.size();
        self.take(pair, shift, |from, to| {
            let origins = origins.get_or_insert_with(|| Grid::filled(size, None));
            origins[to] = origins[from].take().or(Some(from));
        });
        let moves = origins.iter().flat_map(Grid::entries);
        let slides = moves.filter_map(|(to, from)| Some(Slide { from: (*from)?, to })).collect();
        Ok(Removal { kind, path, slides })
    }

    /// Removes two tiles without asking whether they link, and packs the board.
    #[inline]
    pub(crate) fn take(&mut self, [a, b]: Pair, shift: Shift, moved: impl FnMut(Cell, Cell)) {
        self.lift(a);
        self.lift(b);
        if self.has_marks() {
            self.mark_removal([a, b]);
        }
        self.pack(shift, moved);
        if self.has_marks() {
            self.turn_up();
        }
    }
}
