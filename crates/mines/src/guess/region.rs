//! Sets of cells that can be played to the end on their own, and their layouts.

use super::endgame::{self, Layout};
use super::{Basis, Stall};
use crate::budget::{Budget, Exhausted};
use crate::count::Weight;
use crate::logic::{Logic, Spot};

/// Searching larger endgames costs much more time, and wins next to no more games.
const MAX_LAYOUTS: usize = 4000;
const SEARCH_STEPS: u64 = 40_000_000;

/// The perfect guess in a sealed region, or in the whole position, if one is small enough.
pub(super) fn search(stall: &Stall<'_>) -> Option<(Spot, Basis)> {
    let logic = stall.logic;
    let budget = &mut Budget::new(SEARCH_STEPS);
    let mut solve = |cells: &[Spot], mines| {
        let layouts = layouts(logic, cells, mines, budget).ok()?;
        let neighbours: Vec<_> = cells.iter().map(|&cell| mask(logic, cells, cell)).collect();
        let cell = endgame::solve(&layouts, &neighbours, budget).ok()??;
        Some(cells[cell])
    };
    for region in regions(stall) {
        // A region with a fixed number of mines neither learns from the rest nor tells it anything.
        let mines: f64 = region.iter().map(|&cell| stall.risks[cell]).sum();
        if region.len() < stall.cells.len()
            && (mines - mines.round()).abs() < 1e-9
            && region.iter().all(|&cell| logic.numbers_around(cell).next().is_some())
            && let Some(cell) = solve(&region, None)
        {
            return Some((cell, Basis::Unavoidable));
        }
    }
    if stall.cells.is_empty() || stall.tally.layouts.share_of((MAX_LAYOUTS as f64).into()) > 1.0 {
        return None;
    }
    let mut cells = stall.cells.clone();
    cells.sort_by_key(|&cell| logic.numbers_around(cell).next().is_none());
    Some((solve(&cells, Some(logic.mines_left() as u32))?, Basis::Endgame))
}

/// The unknown cells, split so that no cell or number touches two regions.
fn regions(stall: &Stall<'_>) -> Vec<Vec<Spot>> {
    let logic = stall.logic;
    let mut taken = vec![false; logic.span()];
    let mut regions = Vec::new();
    for &start in &stall.cells {
        if std::mem::replace(&mut taken[start], true) {
            continue;
        }
        let mut region = vec![start];
        let mut next = 0;
        while let Some(&cell) = region.get(next) {
            next += 1;
            for link in logic.numbers_around(cell).chain([cell]) {
                let linked = logic.unknown_around(link);
                region.extend(linked.filter(|&near| !std::mem::replace(&mut taken[near], true)));
            }
        }
        regions.push(region);
    }
    regions
}

/// Those of `cells` that touch `spot`.
fn mask(logic: &Logic, cells: &[Spot], spot: Spot) -> Layout {
    let place = |near| cells.iter().position(|&cell| cell == near);
    logic.unknown_around(spot).filter_map(place).fold(0, |mask, place| mask | 1 << place)
}

/// Every layout of `cells` that has `mines` mines. If that is `None`, it gives every layout when
/// all have the same number of mines, and an empty list otherwise.
fn layouts(
    logic: &Logic,
    cells: &[Spot],
    mines: Option<u32>,
    budget: &mut Budget,
) -> Result<Vec<Layout>, Exhausted> {
    if cells.len() > Layout::BITS as usize {
        return Err(Exhausted);
    }
    let everything =
        mines.map(|mines| (Layout::MAX >> (Layout::BITS as usize - cells.len()), mines));
    let rule = |number| (mask(logic, cells, number), logic.need(number) as u32);
    let rules_of = |&cell: &Spot| logic.numbers_around(cell).map(rule).chain(everything).collect();
    let rules: Vec<Vec<_>> = cells.iter().map(rules_of).collect();

    let mut found = Vec::<Layout>::new();
    let mut pending = vec![(0, 0)];
    while let Some((place, layout)) = pending.pop() {
        budget.spend(1, 16)?;
        let Some(rules) = rules.get(place) else {
            found.push(layout);
            if found.len() > MAX_LAYOUTS {
                return Err(Exhausted);
            } else if found[0].count_ones() != layout.count_ones() {
                return Ok(Vec::new());
            }
            continue;
        };
        let undecided = Layout::MAX << place << 1;
        for layout in [layout, layout | 1 << place] {
            if rules.iter().all(|&(cells, need)| {
                let placed = (cells & layout).count_ones();
                placed <= need && need <= placed + (cells & undecided).count_ones()
            }) {
                pending.push((place + 1, layout));
            }
        }
    }
    Ok(found)
}
