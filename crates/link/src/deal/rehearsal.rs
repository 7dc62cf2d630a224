//! Playing blank tiles, of which any two match, until none is left.
//!
//! Without walls this cannot get stuck: the top tiles of two columns link over the ring, and tiles
//! in a single column link around its side. Walls can strand tiles. Those go first in the next try,
//! and if that keeps failing they move to spare cells.

use sanpan_grid::{Cell, Direction, Grid, Rng};

use crate::bitboard::Bitboard;
use crate::{Board, Difficulty, Kind, Pair, Shift, Square};

/// Tries before any tile is moved to a spare cell.
const TRIES_IN_PLACE: usize = 12;
/// Tries in all.
const TRIES: usize = 400;
/// No new try starts after this many link tests, so a hopeless large map is refused promptly.
const LINK_TESTS: usize = 80_000_000;
/// How many tiles are tested for the preferred sort of pair before any pair will do.
const SAMPLES: usize = 8;

/// One removal.
pub(super) struct Step {
    /// Where the two tiles stood at the start.
    pub(super) homes: Pair,
    /// Where they stood when they were removed.
    pub(super) pair: Pair,
}

/// What stays the same from try to try.
pub(super) struct Rehearsal<'a> {
    walls: &'a Grid<Square>,
    shift: Shift,
    difficulty: Difficulty,
}

impl<'a> Rehearsal<'a> {
    pub(super) fn new(walls: &'a Grid<Square>, shift: Shift, difficulty: Difficulty) -> Self {
        Self { walls, shift, difficulty }
    }

    /// Finds an order that clears tiles in `homes`, some of which may be traded for `spare` cells.
    /// If there is none, the error is the home of the tile that was stranded most often.
    pub(super) fn clear(
        &self,
        mut homes: Vec<Cell>,
        mut spare: Vec<Cell>,
        rng: &mut Rng,
    ) -> Result<Vec<Step>, Cell> {
        // The homes of tiles that earlier tries stranded. These are removed as soon as they link.
        let mut urgent = Vec::new();
        let mut link_tests = 0;
        let mut tries = 0;
        let mut strandings = self.walls.map(|_| 0_u16);
        loop {
            rng.shuffle(&mut homes);
            let mut attempt = Attempt::new(self.walls, &homes);
            let steps = self.play(&mut attempt, &mut urgent.clone(), rng);
            let mut stranded: Vec<_> = attempt.tiles.iter().map(|tile| tile.home).collect();
            for &home in &stranded {
                strandings[home] += 1;
            }
            let Some(&worst) = stranded.iter().max_by_key(|&&home| strandings[home]) else {
                return Ok(steps);
            };
            link_tests += attempt.link_tests;
            tries += 1;
            if tries == TRIES || link_tests > LINK_TESTS {
                return Err(worst);
            }
            if tries >= TRIES_IN_PLACE || link_tests > LINK_TESTS / 4 {
                relocate(&mut stranded, &mut homes, &mut spare, rng);
            }
            // A few urgent tiles are dropped at random, or one bad order could repeat for ever.
            urgent.retain(|home| !stranded.contains(home) && rng.chance(15, 16));
            urgent.splice(..0, stranded);
        }
    }

    fn play(&self, attempt: &mut Attempt, urgent: &mut Vec<Cell>, rng: &mut Rng) -> Vec<Step> {
        let mut steps = Vec::with_capacity(attempt.tiles.len() / 2);
        loop {
            // Testing every urgent tile before each move is slow, so that stops once half of the
            // link tests are used.
            urgent.retain(|&home| {
                attempt.by_home[home].is_some() && attempt.link_tests < LINK_TESTS / 2
            });
            let wants_neighbours = rng.chance(self.difficulty.neighbours_percent(), 100);
            let chosen = (attempt.urgent_pair(urgent, rng))
                .or_else(|| wants_neighbours.then(|| attempt.neighbours(rng)).flatten())
                .or_else(|| attempt.buried_pair(rng))
                .or_else(|| attempt.any_pair(rng));
            match chosen {
                Some(tiles) => steps.push(attempt.remove(tiles, self.shift)),
                None => return steps,
            }
        }
    }
}

/// Trades the homes of about half the stranded tiles for spare cells. A tile with no partner in
/// reach needs only one of the two to move.
fn relocate(stranded: &mut [Cell], homes: &mut [Cell], spare: &mut [Cell], rng: &mut Rng) {
    rng.shuffle(spare);
    rng.shuffle(stranded);
    let moving = stranded.len() / 2 + rng.below(2);
    for (tile, spare) in stranded.iter_mut().zip(spare).take(moving) {
        if let Some(home) = homes.iter_mut().find(|home| *home == tile) {
            std::mem::swap(home, spare);
            *tile = *home;
        }
    }
}

#[derive(Clone, Copy)]
struct Tile {
    home: Cell,
    now: Cell,
}

/// One try: the blank board, and where each tile on it came from.
struct Attempt {
    board: Board,
    untouched: Bitboard,
    /// The tiles left, in random order.
    tiles: Vec<Tile>,
    /// Places in `tiles`, by home and by present cell.
    by_home: Grid<Option<u16>>,
    by_cell: Grid<u16>,
    link_tests: usize,
}

impl Attempt {
    fn new(walls: &Grid<Square>, homes: &[Cell]) -> Self {
        let mut board = Board::new(walls.clone());
        let mut by_home = Grid::filled(walls.size(), None);
        for (index, &home) in (0..).zip(homes) {
            board.place(home, Kind::FIRST);
            by_home[home] = Some(index);
        }
        Self {
            untouched: board.blocked().clone(),
            board,
            tiles: homes.iter().map(|&home| Tile { home, now: home }).collect(),
            by_cell: by_home.map(|index| index.unwrap_or_default()),
            by_home,
            link_tests: 0,
        }
    }

    fn tile_from(&self, home: Cell) -> Option<Tile> {
        self.by_home[home].map(|index| self.tiles[usize::from(index)])
    }

    /// A pair with the first tile of `urgent` that has a partner.
    fn urgent_pair(&mut self, urgent: &[Cell], rng: &mut Rng) -> Option<[Tile; 2]> {
        urgent.iter().find_map(|&home| self.pair_with(self.tile_from(home)?, false, rng))
    }

    /// Two tiles that start side by side: a link that the player sees at once.
    fn neighbours(&self, rng: &mut Rng) -> Option<[Tile; 2]> {
        (0..2 * SAMPLES).find_map(|_| {
            let tile = *rng.pick(&self.tiles)?;
            let beside = self.board.size().step(tile.home, *rng.pick(&Direction::ALL)?)?;
            let other = self.tile_from(beside)?;
            self.board.blocked().joins(tile.now, other.now).then_some([tile, other])
        })
    }

    /// Two tiles that link now, but not on the untouched board.
    fn buried_pair(&mut self, rng: &mut Rng) -> Option<[Tile; 2]> {
        let mut samples = SAMPLES;
        for index in rotation(self.tiles.len(), rng) {
            let tile = self.tiles[index];
            if self.is_exposed(tile.now) {
                let pair = self.pair_with(tile, true, rng);
                samples -= 1;
                if pair.is_some() || samples == 0 {
                    return pair;
                }
            }
        }
        None
    }

    fn any_pair(&mut self, rng: &mut Rng) -> Option<[Tile; 2]> {
        rotation(self.tiles.len(), rng).find_map(|at| self.pair_with(self.tiles[at], false, rng))
    }

    fn pair_with(&mut self, tile: Tile, buried: bool, rng: &mut Rng) -> Option<[Tile; 2]> {
        let mut others = rotation(self.tiles.len(), rng).map(|index| self.tiles[index]);
        let other = others.find(|other| {
            self.link_tests += 1;
            other.now != tile.now
                && self.board.blocked().joins(tile.now, other.now)
                && !(buried && self.untouched.joins(tile.home, other.home))
        })?;
        Some([tile, other])
    }

    fn is_exposed(&self, cell: Cell) -> bool {
        let mut sides = Direction::ALL.into_iter().map(|way| self.board.size().step(cell, way));
        sides.any(|side| side.is_none_or(|side| self.board[side] == Square::Empty))
    }

    fn remove(&mut self, pair: [Tile; 2], shift: Shift) -> Step {
        for tile in pair {
            let index = self.by_cell[tile.now];
            self.tiles.swap_remove(usize::from(index));
            self.by_home[tile.home] = None;
            if let Some(last) = self.tiles.get(usize::from(index)) {
                (self.by_home[last.home], self.by_cell[last.now]) = (Some(index), index);
            }
        }
        let step = Step { homes: pair.map(|tile| tile.home), pair: pair.map(|tile| tile.now) };
        self.board.take(step.pair, shift, |from, to| {
            self.by_cell[to] = self.by_cell[from];
            self.tiles[usize::from(self.by_cell[to])].now = to;
        });
        step
    }
}

/// The numbers under `count`, starting from a random one.
fn rotation(count: usize, rng: &mut Rng) -> impl Iterator<Item = usize> + use<> {
    let start = rng.below(count);
    (start..count).chain(0..start)
}
