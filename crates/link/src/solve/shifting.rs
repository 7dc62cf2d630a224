//! The first search for boards on which the order of moves matters, because of a shift, ice or
//! firecrackers.
//!
//! A removal can close paths as well as open them, so no move is safe and order matters. What
//! saves work is that different orders often meet in one position: those refuted are remembered,
//! across restarts too.

use std::collections::HashSet;
use std::vec;

use sanpan_grid::Cell;

use super::fingerprint::fingerprint;
use super::work::Work;
use crate::links::SameKindPairs;
use crate::marks::distance;
use crate::{Board, Kind, Pair, Shift, Verdict};

/// The most refuted positions kept, which is about 35 MB of them.
const MEMORY: usize = 1_500_000;

pub(super) struct Shifting<'a> {
    start: &'a Board,
    shift: Shift,
    refuted: HashSet<u128>,
}

/// A position on the present sequence of moves, and the pairs not yet tried there.
struct Frame {
    board: Board,
    fingerprint: u128,
    untried: SameKindPairs<vec::IntoIter<(Cell, Kind)>>,
}

impl<'a> Shifting<'a> {
    pub(super) fn new(start: &'a Board, shift: Shift) -> Self {
        Self { start, shift, refuted: HashSet::new() }
    }

    pub(super) fn run(&mut self, work: &mut Work) -> Verdict {
        let mut frames = Vec::from_iter(self.enter(self.start.clone(), work));
        let mut moves: Vec<Pair> = Vec::new();
        while let Some(frame) = frames.last_mut() {
            if work.must_stop() {
                return Verdict::Undecided;
            }
            let next = frame.untried.find(|&[a, b]| {
                work.spend(2);
                frame.board.blocked().joins(a, b)
            });
            let Some(pair) = next else {
                if self.refuted.len() < MEMORY {
                    self.refuted.insert(frame.fingerprint);
                }
                work.dead_end();
                frames.pop();
                moves.pop();
                continue;
            };
            let mut board = frame.board.clone();
            board.take(pair, self.shift, |_, _| work.spend(2));
            moves.push(pair);
            work.reached(moves.len(), moves[0]);
            if board.is_cleared() {
                return Verdict::Solved(moves);
            }
            frames.extend(self.enter(board, work));
            moves.truncate(frames.len() - 1);
        }
        Verdict::Unsolvable
    }

    /// The frame for `board`, unless it has been refuted.
    fn enter(&self, board: Board, work: &mut Work) -> Option<Frame> {
        work.spend(80 + 2 * board.tile_count() + board.size().area() / 16);
        let fingerprint = fingerprint(&board);
        if self.refuted.contains(&fingerprint) || board.is_burnt_out() {
            return None;
        }
        let mut tiles = Vec::with_capacity(board.tile_count());
        tiles.extend(board.tiles());
        work.rng.shuffle(&mut tiles);
        if board.has_marks() {
            work.spend(4 * tiles.len());
            tiles.retain(|&(cell, _)| !board.is_iced(cell));
            put_fuse_first(&mut tiles, &board);
        }
        let untried = SameKindPairs::new(tiles.into_iter(), board.tile_count());
        Some(Frame { board, fingerprint, untried })
    }
}

/// Orders the tiles by their distance from the shortest fuse or one of its twins, so that the
/// moves that dig towards it are tried first.
fn put_fuse_first(tiles: &mut [(Cell, Kind)], board: &Board) {
    let Some((lit, _)) = board.shortest_fuse() else { return };
    let is_twin = |&&(_, kind): &&(Cell, Kind)| Some(kind) == board.kind_at(lit);
    let twin = tiles.iter().filter(is_twin).map(|&(cell, _)| cell).find(|&cell| cell != lit);
    tiles.sort_by_key(|&(cell, kind)| match twin {
        _ if Some(kind) == board.kind_at(lit) => u16::from(cell != lit),
        twin => 1 + distance(cell, lit).min(distance(cell, twin.unwrap_or(lit))),
    });
}
