//! The layouts of mines that fit a position: one of them, those around a cell, or why there is none.

use sanpan_grid::{Cell, Grid, Rng};

use crate::budget::Budget;
use crate::count::{Layouts, ODDS_STEPS, Tally, Weight, count_layouts, drop_needless};
use crate::logic::{Fact, Logic, Spot};
use crate::{Field, OddsError, Position};

/// No more layouts than this are listed.
const MOST_LISTED: usize = 64;

/// The ways to place mines in one group of covered cells that shared numbers connect.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct LocalLayouts {
    /// The covered cells that are linked by numbers, and not yet certain.
    pub cells: Vec<Cell>,
    /// The mines of each layout with its chance, likeliest first. A layout with fewer mines is
    /// often likelier, as it leaves more ways to place the others.
    pub layouts: Vec<(Vec<Cell>, f64)>,
    /// Whether there were too many to list.
    pub is_cut: bool,
}

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// These numbers cannot all be right, and without any one of them the others could.
    Numbers(Vec<Cell>),
    /// The numbers agree with each other, but not with the number of mines. It holds the nearest
    /// number of mines that fits, if one was found.
    Mines(Option<u32>),
}

/// Says why no layout of `mines` mines fits `position`. It is `None` if one fits, or if the
/// position is too hard to count.
pub fn contradiction(position: &Position, mines: u32) -> Option<Contradiction> {
    let logic = Logic::of(position, mines);
    let budget = &mut Budget::new(ODDS_STEPS);
    let mut numbers = logic.open_numbers();
    let mut is_impossible = |numbers: &[Spot]| {
        Layouts::new(&logic, numbers, budget).err() == Some(OddsError::Impossible)
    };
    if is_impossible(&numbers) {
        drop_needless(&mut numbers, is_impossible);
        return Some(Contradiction::Numbers(
            numbers.iter().map(|&spot| logic.cell(spot)).collect(),
        ));
    }
    count_layouts(&logic, budget).err().filter(|error| *error == OddsError::Impossible)?;
    let area = position.size().area() as u32;
    let outward =
        (1..=area.max(mines)).flat_map(|step| [mines.checked_sub(step), mines.checked_add(step)]);
    let mut tries =
        outward.flatten().map(|other| (other, count_layouts(&Logic::of(position, other), budget)));
    let nearest = tries.find(|(_, counted)| !matches!(counted, Err(OddsError::Impossible)));
    Some(Contradiction::Mines(nearest.and_then(|(other, counted)| counted.ok().map(|_| other))))
}

/// Draws one of the layouts that fit, each equally likely.
pub fn any_layout(position: &Position, mines: u32, rng: &mut Rng) -> Result<Field, OddsError> {
    const GRAIN: usize = 1 << 30;
    let mut logic = Logic::of(position, mines);
    loop {
        let tally = Tally::new(&logic, &mut Budget::new(ODDS_STEPS))?;
        tally.teach(&mut logic);
        let mut open = tally.frontier.iter().filter(|(spot, _)| logic.fact(*spot) == Fact::Unknown);
        let Some(&(spot, chance)) = open.next() else { break };
        if rng.chance((chance.probability() * GRAIN as f64) as usize, GRAIN) {
            logic.set_mine(spot);
        } else {
            logic.set_safe(spot);
        }
    }
    let mut interior: Vec<_> = logic.spots(Fact::Unknown).collect();
    rng.shuffle(&mut interior);
    interior.truncate(logic.mines_left() as usize);
    for spot in interior {
        logic.set_mine(spot);
    }
    let is_mine = |cell| logic.fact(logic.spot(cell)) == Fact::Mine;
    Ok(Field::new(&Grid::from_fn(position.size(), is_mine)))
}

/// Finds the uncertain cell beside a number that is nearest to `cell`, and lists the layouts of the
/// cells that shared numbers connect with it. The chances are exact, as those of the odds are.
pub fn layouts_near(
    position: &Position,
    mines: u32,
    cell: Cell,
) -> Result<LocalLayouts, OddsError> {
    let budget = &mut Budget::new(ODDS_STEPS);
    let mut logic = Logic::of(position, mines);
    let tally = Tally::new(&logic, budget)?;
    tally.teach(&mut logic);
    let distance = |&spot: &Spot| {
        let other = logic.cell(spot);
        other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col)
    };
    let frontier = tally.frontier.iter().map(|&(spot, _)| spot);
    let nearest = frontier.filter(|&spot| logic.fact(spot) == Fact::Unknown).min_by_key(distance);
    let spots = linked_with(&logic, nearest);

    let mut layouts = Vec::new();
    let mut pending = vec![(logic.clone(), tally.layouts, 0)];
    while layouts.len() < MOST_LISTED
        && let Some((supposed, ways, decided)) = pending.pop()
    {
        let Some(&next) = spots.get(decided) else {
            let placed = spots.iter().filter(|&&spot| supposed.fact(spot) == Fact::Mine);
            layouts.push((
                placed.map(|&spot| logic.cell(spot)).collect(),
                ways.share_of(tally.layouts),
            ));
            continue;
        };
        for decide in [Logic::set_mine, Logic::set_safe] {
            let mut further = supposed.clone();
            decide(&mut further, next);
            match count_layouts(&further, budget) {
                Ok(ways) => pending.push((further, ways, decided + 1)),
                Err(OddsError::Impossible) => {}
                Err(error) => return Err(error),
            }
        }
    }
    layouts.sort_by(|one, other| other.1.total_cmp(&one.1));
    let cells = spots.iter().map(|&spot| logic.cell(spot)).collect();
    Ok(LocalLayouts { cells, layouts, is_cut: !pending.is_empty() })
}

/// `start`, and the unknown cells that a chain of shared numbers leads to from it.
fn linked_with(logic: &Logic, start: Option<Spot>) -> Vec<Spot> {
    let mut spots = Vec::from_iter(start);
    let mut next = 0;
    while let Some(&spot) = spots.get(next) {
        next += 1;
        for near in logic.numbers_around(spot).flat_map(|number| logic.unknown_around(number)) {
            if !spots.contains(&near) {
                spots.push(near);
            }
        }
    }
    spots
}
