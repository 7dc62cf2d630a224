//! Deals and shuffles that always have a solution.
//!
//! Blank tiles are played to the end under the real rules ([`rehearsal`]), and then each removed
//! pair is given a kind. The rehearsal is the solution.

mod difficulty;
mod rehearsal;
mod scatter;

use sanpan_grid::{Cell, Grid, Rng};
use serde::{Deserialize, Serialize};

pub use self::difficulty::Difficulty;
use self::rehearsal::{Rehearsal, Step};

use crate::{Board, Kind, Map, Pair, Shift, Spot, Square};

/// A board, and one way to clear it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The tiles.
    pub board: Board,
    /// Each pair as it stands when its turn comes.
    pub solution: Vec<Pair>,
}

/// Why there is no deal or shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DealError {
    /// The map has fewer than two tile cells.
    #[error("the map has no room for a pair of tiles")]
    NoPairs,
    /// No kinds were asked for.
    #[error("a deal needs at least one kind")]
    NoKinds,
    /// Not every kind can have a pair.
    #[error("the map has room for {pairs} pairs, too few for {kinds} kinds")]
    TooManyKinds {
        /// The kinds asked for.
        kinds: u8,
        /// The pairs that the map holds.
        pairs: usize,
    },
    /// The deck does not fill the map exactly.
    #[error("the map has room for {pairs} pairs, but the deck has {deck}")]
    WrongDeck {
        /// The pairs in the deck.
        deck: usize,
        /// The pairs that the map holds.
        pairs: usize,
    },
    /// The board to shuffle has an odd number of tiles of this kind.
    #[error("kind {0} has an odd number of tiles")]
    Unpaired(Kind),
    /// Every try left tiles that no path reaches, most often the one that starts here.
    #[error("walls cut off the tile in row {}, column {}", .0.row + 1, .0.col + 1)]
    Stranded(Cell),
}

/// Fills `map` with the kinds from 1 to `kinds`, spread evenly. If the number of tile cells is odd,
/// one stays empty. Only walls can make a map with room for its kinds fail. The deal has the
/// map's special tiles.
pub fn deal(
    map: &Map,
    kinds: u8,
    shift: Shift,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Result<Deal, DealError> {
    let pairs = map.pair_count();
    if kinds == 0 {
        return Err(DealError::NoKinds);
    }
    if pairs > 0 && usize::from(kinds) > pairs {
        return Err(DealError::TooManyKinds { kinds, pairs });
    }
    let deck: Vec<_> = Kind::up_to(kinds).cycle().take(pairs).collect();
    deal_deck(map, &deck, shift, difficulty, rng)
}

/// Like [`deal`], with the kind of each pair given: `deck` has [`Map::pair_count`] entries.
pub fn deal_deck(
    map: &Map,
    deck: &[Kind],
    shift: Shift,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Result<Deal, DealError> {
    let mut cells: Vec<_> = map.tile_cells().collect();
    match cells.len() / 2 {
        0 => return Err(DealError::NoPairs),
        pairs if pairs != deck.len() => {
            return Err(DealError::WrongDeck { deck: deck.len(), pairs });
        }
        _ => {}
    }
    // Leaving out the middle cell keeps a symmetric shape symmetric.
    let spare = if cells.len() % 2 == 1 { vec![cells.remove(cells.len() / 2)] } else { Vec::new() };
    let walls =
        map.spots().map(|&spot| if spot == Spot::Wall { Square::Wall } else { Square::Empty });
    let steps = Rehearsal::new(&walls, shift, difficulty).clear(cells, spare, rng);
    let steps = steps.map_err(DealError::Stranded)?;
    let mut deal = assign_kinds(walls, &steps, deck.to_vec(), difficulty, rng);
    deal.scatter(map.specials(), shift, rng);
    Ok(deal)
}

/// Rearranges the tiles so that the board can be cleared. They keep to the cells that they occupy,
/// unless walls make that impossible. Marks go to whichever tiles leave a solution.
pub fn shuffle(board: &Board, shift: Shift, rng: &mut Rng) -> Result<Deal, DealError> {
    if let Some(kind) = board.unpaired_kind() {
        return Err(DealError::Unpaired(kind));
    }
    let (cells, mut kinds): (Vec<_>, Vec<_>) = board.tiles().unzip();
    kinds.sort_unstable();
    let deck = kinds.into_iter().step_by(2).collect();
    let walls = board.squares().map(|&square| square.kind().map_or(square, |_| Square::Empty));
    let difficulty = Difficulty::Normal;
    let steps = Rehearsal::new(&walls, shift, difficulty).clear(cells, board.empty_cells(), rng);
    let mut deal = assign_kinds(walls, &steps.map_err(DealError::Stranded)?, deck, difficulty, rng);
    deal.keep_marks(board, shift, rng);
    Ok(deal)
}

/// Gives each pair of a rehearsal a kind from `deck`.
fn assign_kinds(
    mut squares: Grid<Square>,
    steps: &[Step],
    mut deck: Vec<Kind>,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Deal {
    let size = squares.size();
    for step in steps {
        let touching = |kind| {
            let around = step.homes.iter().flat_map(|&home| size.neighbours(home));
            around.filter(|&cell| squares[cell] == Square::Tile(kind)).count()
        };
        let draws = (0..difficulty.kind_draws()).map(|_| rng.below(deck.len()));
        let best = draws.reduce(|a, b| if touching(deck[b]) < touching(deck[a]) { b } else { a });
        let kind = deck.swap_remove(best.unwrap_or_default());
        for home in step.homes {
            squares[home] = Square::Tile(kind);
        }
    }
    Deal { board: Board::new(squares), solution: steps.iter().map(|step| step.pair).collect() }
}
