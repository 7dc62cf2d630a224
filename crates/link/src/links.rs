//! Which tiles link, and by what path.

use sanpan_grid::Cell;
use serde::{Deserialize, Serialize};

use crate::bitboard::Axis;
use crate::marks::is_beside;
use crate::square::KINDS;
use crate::{Board, Kind, Pair, Path, Point};

/// Why two cells do not link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum NoLink {
    /// A cell is outside the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// A cell is empty, or holds a wall or an iced tile.
    #[error("the cell holds no tile")]
    NoTile,
    /// Both cells are the same one.
    #[error("a tile cannot link with itself")]
    SameCell,
    /// The tiles show different pictures.
    #[error("the tiles are of different kinds")]
    OtherKind,
    /// Every way between the tiles is blocked or turns too often.
    #[error("no path of at most three lines joins the tiles")]
    NoPath,
}

impl Board {
    /// Whether the tiles of `pair` can be removed. This is quicker than finding their path.
    #[inline]
    pub fn can_link(&self, pair: Pair) -> bool {
        self.shared_kind(pair).is_ok() && self.blocked().joins(pair[0], pair[1])
    }

    /// The shortest path from the first tile to the second, and of those the one that turns least.
    pub fn link(&self, pair: Pair) -> Result<Path, NoLink> {
        self.shared_kind(pair)?;
        let [a, b] = pair;
        let paths = Axis::BOTH.into_iter().flat_map(|axis| {
            self.blocked().bridges(axis, a, b).map(move |bridge| {
                let corner = |end: Cell| {
                    let (line, _) = axis.orient(end.row, end.col);
                    let (row, col) = axis.orient(line as i16, bridge);
                    Point { row, col }
                };
                Path::through([a.into(), corner(a), corner(b), b.into()])
            })
        });
        paths.min_by_key(|path| (path.length(), path.turns())).ok_or(NoLink::NoPath)
    }

    /// Each pair that can be removed, once. Pairs are found as they are asked for.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        SameKindPairs::new(self.tiles(), self.tile_count())
            .filter(|&[a, b]| self.blocked().joins(a, b) && !self.is_iced(a) && !self.is_iced(b))
    }

    /// The same pairs as [`pairs`](Self::pairs) in another order, found sooner on a crowded board.
    pub(crate) fn open_pairs(&self) -> Vec<Pair> {
        let exposed = self.blocked().exposed().filter_map(|cell| Some((cell, self[cell].kind()?)));
        let mut pairs = Vec::with_capacity(16);
        let twins = SameKindPairs::new(exposed, self.tile_count());
        pairs.extend(twins.filter(|&[a, b]| self.blocked().joins(a, b) && !is_beside(a, b)));
        // An enclosed tile links only with a twin that it touches.
        let (size, squares) = (self.size(), self.squares().values());
        for step in [1, usize::from(size.cols)].into_iter().skip(usize::from(size.cols == 1)) {
            for (index, (a, b)) in squares.iter().zip(&squares[step..]).enumerate() {
                if a == b && a.kind().is_some() {
                    let pair = [index, index + step].map(|index| size.cell_at(index));
                    pairs.extend(Some(pair).filter(|&[a, b]| is_beside(a, b)));
                }
            }
        }
        pairs.retain(|&[a, b]| !self.is_iced(a) && !self.is_iced(b));
        pairs
    }

    /// The path of each pair that can be removed.
    pub fn links(&self) -> impl Iterator<Item = Path> {
        self.pairs().filter_map(|pair| self.link(pair).ok())
    }

    /// The path of one pair that can be removed, unless no move is left.
    pub fn first_link(&self) -> Option<Path> {
        self.links().next()
    }

    /// Whether any pair can be removed.
    pub fn has_move(&self) -> bool {
        self.pairs().next().is_some()
    }

    #[inline]
    pub(crate) fn shared_kind(&self, [a, b]: Pair) -> Result<Kind, NoLink> {
        let kind =
            |cell| self.squares().get(cell).ok_or(NoLink::OffBoard)?.kind().ok_or(NoLink::NoTile);
        match (kind(a)?, kind(b)?) {
            _ if self.is_iced(a) || self.is_iced(b) => Err(NoLink::NoTile),
            _ if a == b => Err(NoLink::SameCell),
            (first, second) if first == second => Ok(first),
            _ => Err(NoLink::OtherKind),
        }
    }
}

/// Every two tiles of one kind. Each tile read is paired with the earlier ones of its kind, which
/// form a chain, so tiles of different kinds are never compared.
pub(crate) struct SameKindPairs<I> {
    unread: I,
    /// Each tile read, with the number of the one before it in its chain. Numbers start at 1.
    read: Vec<(Cell, u16)>,
    chain_ends: [u16; KINDS],
    partner: u16,
}

impl<I> SameKindPairs<I> {
    pub(crate) fn new(tiles: I, count: usize) -> Self {
        Self { unread: tiles, read: Vec::with_capacity(count), chain_ends: [0; KINDS], partner: 0 }
    }
}

impl<I: Iterator<Item = (Cell, Kind)>> Iterator for SameKindPairs<I> {
    type Item = Pair;

    #[inline]
    fn next(&mut self) -> Option<Pair> {
        while self.partner == 0 {
            let (cell, kind) = self.unread.next()?;
            self.partner = self.chain_ends[kind.index()];
            self.read.push((cell, self.partner));
            self.chain_ends[kind.index()] = self.read.len() as u16;
        }
        let (earlier, next_partner) = self.read[usize::from(self.partner) - 1];
        self.partner = next_partner;
        Some([earlier, self.read.last()?.0])
    }
}

#[cfg(test)]
mod tests {
    use sanpan_grid::{Grid, Rng, Size};

    use crate::{Board, Pair};

    #[test]
    fn open_pairs_are_the_pairs() {
        let sorted = |mut pairs: Vec<Pair>| {
            for pair in &mut pairs {
                pair.sort();
            }
            pairs.sort();
            pairs
        };
        for seed in 0..500 {
            let rng = &mut Rng::new(seed);
            let size = Size::new(1 + rng.below(7) as u16, [1, 2, 5, 8, 64][rng.below(5)]);
            let words = ["1", "2", "3", "4", "1", "2", "3", "~4", ".", "#"];
            let text = Grid::from_fn(size, |_| words[rng.below(10)]).to_text(" ", |word| *word);
            let board: Board = text.parse().unwrap();
            assert_eq!(sorted(board.open_pairs()), sorted(board.pairs().collect()), "{board:?}");
        }
    }
}
