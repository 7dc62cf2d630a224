//! A board whose tiles have identities, with the dock that goes with it.

use sanpan_grid::{Cell, Grid};
use sanpan_link::{Board, Kind, NoLink, Pair, Removal, Shift, Slide};
use serde::{Deserialize, Serialize};

use crate::{Dock, Item, Refusal};

/// A tile's number on its board. It stays with the tile through shifts, shuffles and mirrors, so a
/// move in flight still means the same tiles when it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TileId(pub u16);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Field {
    board: Board,
    ids: Grid<Option<TileId>>,
    next_id: u16,
    pub(crate) dock: Dock,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    board: Board,
    /// The identity of each tile, in reading order.
    tiles: Vec<TileId>,
    next_tile: u16,
    dock: Dock,
}

impl From<Field> for Stored {
    fn from(field: Field) -> Self {
        let tiles = field.ids.values().iter().flatten().copied().collect();
        Self { board: field.board, tiles, next_tile: field.next_id, dock: field.dock }
    }
}

impl TryFrom<Stored> for Field {
    type Error = &'static str;

    fn try_from(Stored { board, tiles, next_tile, dock }: Stored) -> Result<Self, Self::Error> {
        if tiles.len() != board.tile_count() {
            return Err("each tile needs one identity");
        }
        Ok(Self { ids: label(&board, tiles), board, next_id: next_tile, dock })
    }
}

fn label(board: &Board, ids: impl IntoIterator<Item = TileId>) -> Grid<Option<TileId>> {
    let mut ids = ids.into_iter();
    board.squares().map(|square| square.kind().and_then(|_| ids.next()))
}

impl From<NoLink> for Refusal {
    fn from(why: NoLink) -> Self {
        match why {
            NoLink::OffBoard | NoLink::NoTile => Self::TileGone,
            NoLink::SameCell | NoLink::OtherKind => Self::OtherKind,
            NoLink::NoPath => Self::NoPath,
        }
    }
}

impl Field {
    /// Numbers the tiles of `board` from 0 in reading order.
    pub(crate) fn new(board: Board, dock: Dock) -> Self {
        let next_id = board.tile_count() as u16;
        Self { ids: label(&board, (0..next_id).map(TileId)), board, next_id, dock }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn ids(&self) -> &Grid<Option<TileId>> {
        &self.ids
    }

    pub(crate) fn tiles_left(&self) -> usize {
        self.board.tile_count()
    }

    pub(crate) fn tile_at(&self, cell: Cell) -> Option<TileId> {
        *self.ids.get(cell)?
    }

    pub(crate) fn tiles_at(&self, [a, b]: Pair) -> Option<[TileId; 2]> {
        Some([self.tile_at(a)?, self.tile_at(b)?])
    }

    pub(crate) fn cell_of(&self, tile: TileId) -> Option<Cell> {
        let index = self.ids.values().iter().position(|&id| id == Some(tile))?;
        Some(self.ids.size().cell_at(index))
    }

    pub(crate) fn cells_of(&self, [a, b]: [TileId; 2]) -> Result<Pair, Refusal> {
        self.cell_of(a).zip(self.cell_of(b)).map(Pair::from).ok_or(Refusal::TileGone)
    }

    /// Removes two tiles, and puts the item they show, if any, in the dock.
    pub(crate) fn remove(&mut self, tiles: [TileId; 2], shift: Shift) -> Result<Removal, Refusal> {
        let removal = self.board.remove(self.cells_of(tiles)?, shift)?;
        removal.carry(&mut self.ids);
        if let Some(item) = Item::on_tile(removal.kind) {
            self.dock.add(item);
        }
        Ok(removal)
    }

    /// Replaces the board with its shuffled form. Within each kind, tile numbers keep their reading
    /// order.
    pub(crate) fn rearrange(&mut self, board: &Board) -> Result<Vec<Slide>, Refusal> {
        if board.size() != self.board.size() || !self.board.shuffles_into(board) {
            return Err(Refusal::Malformed);
        }
        let by_kind = |board: &Board| {
            let mut tiles: Vec<_> = board.tiles().collect();
            tiles.sort_by_key(|&(_, kind)| kind);
            tiles.into_iter().map(|(cell, _)| cell)
        };
        let moves = by_kind(&self.board).zip(by_kind(board));
        let slides: Vec<_> = moves.map(|(from, to)| Slide { from, to }).collect();
        let mut ids = Grid::filled(board.size(), None);
        for slide in &slides {
            ids[slide.to] = self.ids[slide.from];
        }
        self.board = board.clone();
        self.ids = ids;
        Ok(slides)
    }

    /// Adds an obstacle's tiles, numbering them in the order given.
    pub(crate) fn add(&mut self, tiles: &[(Cell, Kind)]) -> Result<(), Refusal> {
        for &(cell, kind) in tiles {
            if !self.board.place(cell, kind) {
                return Err(Refusal::Malformed);
            }
            self.ids[cell] = Some(TileId(self.next_id));
            self.next_id = self.next_id.wrapping_add(1);
        }
        Ok(())
    }
}
