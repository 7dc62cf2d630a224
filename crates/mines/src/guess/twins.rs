//! Risk that cannot be avoided.
//!
//! Two layouts are *twins* when no cell that is safe in both shows a different number. A player
//! must guess between them sooner or later, and wins one at most. So losing to a layout whose twin
//! survives the same click costs nothing, and that share of a cell's risk is forgiven.

use super::Stall;
use crate::OddsError;
use crate::budget::Budget;
use crate::count::{Weight, count_layouts};
use crate::logic::{Fact, Logic, Spot};

/// Risks closer than this are taken to be equal.
pub(super) const TOLERANCE: f64 = 1e-9;

/// Twins that need more unknown cells than this to be mines are too rare to count.
const MAX_UNKNOWN_ONLOOKERS: usize = 2;

/// The usual twins. One has mines at `A` and the other at `B`, and a number at any `o`, an
/// *onlooker*, would tell them apart. The first `A` is the second cell of the second row.
const SWAPS: [&str; 3] = [
    "o..o
     oABo
     o..o",
    "ooo
     .A.
     .B.
     ooo",
    "o..o
     .AB.
     .BA.
     o..o",
];

/// How far from the first `A` of `picture` each `sign` is.
fn offsets(picture: &str, sign: char, stride: usize) -> Vec<isize> {
    let rows = picture.split_whitespace().zip(-1..);
    let cells = rows.flat_map(|(row, down)| row.chars().zip(down * stride as isize - 1..));
    cells.filter(|&(it, _)| it == sign).map(|(_, offset)| offset).collect()
}

/// The forgiven part of each cell's risk, by spot, and the cells whose whole risk is forgiven.
pub(super) fn forgiven(stall: &Stall<'_>, budget: &mut Budget) -> (Vec<f64>, Vec<Spot>) {
    let logic = stall.logic;
    let swaps = SWAPS.map(|it| ['A', 'B', 'o'].map(|sign| offsets(it, sign, logic.stride())));
    let mut shares = vec![0.0; logic.span()];
    let mut unavoidable = Vec::new();
    let mut placed: [Vec<Spot>; 3] = Default::default();
    for &spot in &stall.cells {
        for swap in &swaps {
            for (spots, offsets) in placed.iter_mut().zip(swap) {
                spots.clear();
                spots.extend(offsets.iter().map(|&offset| spot.wrapping_add_signed(offset)));
            }
            let [one, other, onlookers] = &placed;
            let Ok(share) = share_with(stall, one, other, onlookers, budget) else { continue };
            for &cell in one.iter().chain(other) {
                shares[cell] = stall.risks[cell].min(shares[cell] + share);
                if share > stall.risks[cell] * (1.0 - TOLERANCE) {
                    unavoidable.push(cell);
                }
            }
        }
        if (stall.risks[spot] - 0.5).abs() < TOLERANCE
            && budget.spend(logic.span(), 8).is_ok()
            && is_coin_toss(logic, spot)
        {
            unavoidable.push(spot);
        }
    }
    (shares, unavoidable)
}

/// The share of layouts in which `mines` and all `onlookers` are mines, and `safe` are not.
fn share_with(
    stall: &Stall<'_>,
    mines: &[Spot],
    safe: &[Spot],
    onlookers: &[Spot],
    budget: &mut Budget,
) -> Result<f64, OddsError> {
    let is_unknown = |spot: &&Spot| stall.logic.fact(**spot) == Fact::Unknown;
    if !mines.iter().chain(safe).all(|spot| is_unknown(&spot))
        || onlookers.iter().filter(is_unknown).count() > MAX_UNKNOWN_ONLOOKERS
        || onlookers.iter().any(|&spot| stall.logic.fact(spot) == Fact::Number)
    {
        return Err(OddsError::Impossible);
    }
    budget.spend(stall.logic.span(), 1)?;
    let mut logic = stall.logic.clone();
    mines.iter().chain(onlookers.iter().filter(is_unknown)).for_each(|&spot| logic.set_mine(spot));
    for &spot in safe {
        logic.set_safe(spot);
    }
    logic.deduce_singles();
    Ok(count_layouts(&logic, budget)?.share_of(stall.tally.layouts))
}

/// Whether `spot` is a true 50/50: it decides a chain of cells in one of two ways, and no number
/// could ever tell the two apart.
fn is_coin_toss(logic: &Logic, spot: Spot) -> bool {
    let (mut heads, mut tails) = (logic.clone(), logic.clone());
    heads.set_mine(spot);
    tails.set_safe(spot);
    heads.deduce_singles();
    tails.deduce_singles();
    let is_unknown = |side: &Logic, spot| side.fact(spot) == Fact::Unknown;
    let looks_alike = |spot| {
        is_unknown(&heads, spot) == is_unknown(&tails, spot)
            && (!is_unknown(&heads, spot) || heads.need(spot) == tails.need(spot))
    };
    heads.mines_left() == tails.mines_left()
        && logic.spots(Fact::Number).all(|number| heads.need(number) == tails.need(number))
        && logic.spots(Fact::Unknown).all(|spot| {
            looks_alike(spot) && (is_unknown(&heads, spot) || heads.fact(spot) != tails.fact(spot))
        })
}
