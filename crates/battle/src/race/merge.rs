//! A board of 2048 in a race. Every player draws their new tiles from the same stream of numbers.

use sanpan_grid::{Cell, Direction, Grid, Size};
use sanpan_merge::{Board, Move, NewTile, Slide, Tile};
use serde::{Deserialize, Serialize};

use super::Tally;
use super::play::Effect;
use super::secret::Key;
use crate::Refusal;

/// How many numbers a player knows beforehand. At ten slides a second, they bridge 0.8 s of delay.
const AHEAD: u32 = 8;
/// The numbers of the stream are below this.
const RANGE: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct MergeBoard {
    pub(super) board: Board,
    pub(super) newest: Option<Cell>,
    /// How many numbers have become tiles.
    drawn: u32,
    /// The numbers that come next. Watchers have none.
    ahead: Vec<u32>,
    /// Whether this client has slid further than it has numbers, so that it cannot show the result.
    #[serde(skip)]
    pub(super) is_past_known_numbers: bool,
}

fn number(key: Key, index: u32) -> u32 {
    (key.number(index.into()) % RANGE) as u32
}

/// The tile that `number` puts on `board`: a 4 if the number ends in 0, and otherwise a 2. The
/// other digits, modulo the number of empty cells, choose its cell.
fn new_tile(board: &Board, number: u32) -> Option<NewTile> {
    let mut empty = board.size().cells().filter(|&cell| board.get(cell).is_none());
    let cell = empty.nth((number as usize / 10).checked_rem(empty.clone().count())?)?;
    Some(NewTile { cell, tile: if number.is_multiple_of(10) { Tile::FOUR } else { Tile::TWO } })
}

fn with_tile(board: &Board, NewTile { cell, tile }: NewTile) -> Option<Board> {
    (board.size().contains(cell) && board.get(cell).is_none()).then_some(())?;
    let tiles =
        Grid::from_fn(board.size(), |it| if it == cell { Some(tile) } else { board.get(it) });
    Board::from_tiles(tiles).ok()
}

fn empty(size: Size) -> Option<Board> {
    Board::from_tiles(Grid::filled(size, None)).ok()
}

fn saturating_u32(value: u128) -> u32 {
    value.try_into().unwrap_or(u32::MAX)
}

impl Tally {
    /// The tally once `board` has come about by a step that scored `gain`. If `counts_points`, they
    /// add up over all of a player's boards.
    fn with(self, board: &Board, gain: u128, counts_points: bool) -> Self {
        let progress = if counts_points {
            self.progress.saturating_add(saturating_u32(gain))
        } else {
            saturating_u32(board.tiles().map(|(_, tile)| tile.value()).sum())
        };
        let mistakes = self.mistakes.saturating_add(board.is_stuck().into());
        Self { progress, tile: saturating_u32(board.largest().map_or(0, Tile::value)), mistakes }
    }
}

impl MergeBoard {
    pub(super) fn new(side: u16) -> Option<Self> {
        let board = empty(Size::new(side, side))?;
        Some(Self {
            board,
            newest: None,
            drawn: 0,
            ahead: Vec::new(),
            is_past_known_numbers: false,
        })
    }

    /// A new board with the next two tiles, or else the one that is `given`.
    pub(super) fn deal(
        &self,
        key: Key,
        given: Option<&Board>,
        tally: Tally,
        counts_points: bool,
    ) -> Option<(Tally, Effect)> {
        let mut board = empty(self.board.size())?;
        for index in self.drawn..self.drawn + 2 {
            board = with_tile(&board, new_tile(&board, number(key, index))?)?;
        }
        let board = given.cloned().unwrap_or(board);
        let known = self.drawn + (self.ahead.len() as u32).max(2);
        let ahead = (known..self.drawn + 2 + AHEAD).map(|index| number(key, index)).collect();
        Some((tally.with(&board, 0, counts_points), Effect::Dealt { board, ahead }))
    }

    pub(super) fn has_numbers(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// What a slide does. With the `key`, it also tells the player one more number.
    pub(super) fn judge(
        &self,
        direction: Direction,
        key: Option<Key>,
        tally: Tally,
        counts_points: bool,
    ) -> Option<(Tally, Effect)> {
        let Slide { board, gain, .. } = self.board.slide(direction)?;
        let new_tile = new_tile(&board, *self.ahead.first()?)?;
        let ahead = key.map(|key| number(key, self.drawn + AHEAD));
        let tally = tally.with(&with_tile(&board, new_tile)?, gain, counts_points);
        Some((tally, Effect::Slid { slide: Move::Slide { direction, new_tile }, ahead }))
    }

    pub(super) fn apply(&mut self, effect: &Effect) -> Result<Option<Slide>, Refusal> {
        match *effect {
            Effect::Dealt { ref board, ref ahead } if board.size() == self.board.size() => {
                self.advance(board.clone(), None, 2, ahead);
                Ok(None)
            }
            Effect::Slid { slide: Move::Slide { direction, new_tile }, ahead } => {
                let slide = self.board.slide(direction).ok_or(Refusal::Malformed)?;
                let board = with_tile(&slide.board, new_tile).ok_or(Refusal::Malformed)?;
                self.advance(board, Some(new_tile.cell), 1, ahead.as_slice());
                Ok(Some(slide))
            }
            _ => Err(Refusal::Malformed),
        }
    }

    fn advance(&mut self, board: Board, newest: Option<Cell>, used: u32, ahead: &[u32]) {
        self.board = board;
        self.newest = newest;
        self.drawn = self.drawn.saturating_add(used);
        self.ahead.drain(..self.ahead.len().min(used as usize));
        self.ahead.extend(ahead);
    }

    /// The board as a watcher knows it.
    pub(super) fn outline(&self) -> Self {
        Self { ahead: Vec::new(), ..self.clone() }
    }
}
