//! Ranking guesses by looking one reveal ahead.
//!
//! For each number that a cell could show, the odds are counted again, and the position is valued
//! by what it offers next: safe cells, or another guess.

use super::{Basis, Stall, twins};
use crate::budget::{Budget, Exhausted};
use crate::count::{Tally, Weight};
use crate::logic::{Logic, Spot};
use crate::{Chance, OddsError};

const TWIN_STEPS: u64 = 20_000_000;
const LOOKAHEAD_STEPS: u64 = 60_000_000;

/// How much of a risk that could not be avoided is left out of a score.
const FORGIVENESS: f64 = 0.9;

/// What being stuck costs: this much of the risk of the safest cell, and of the second safest.
const STALL_COST: [f64; 2] = [0.75, 0.35];

/// Each safe cell multiplies that cost by this, which stands for the chance that its number leads
/// no further.
const LEADS_NOWHERE: f64 = 0.3;

struct Candidate {
    spot: Spot,
    safety: f64,
    /// The safety with the forgiven risk added, which no score can pass.
    ceiling: f64,
}

pub(super) fn choose(stall: &Stall<'_>) -> Option<(Spot, Basis)> {
    let (forgiven, unavoidable) = twins::forgiven(stall, &mut Budget::new(TWIN_STEPS));
    let (spots, basis) = if unavoidable.is_empty() {
        (distinct_cells(stall, &forgiven), Basis::Lookahead)
    } else {
        (unavoidable, Basis::Unavoidable)
    };
    let candidate = |spot: Spot| {
        let safety = 1.0 - stall.risks[spot];
        Candidate { spot, safety, ceiling: safety + FORGIVENESS * forgiven[spot] }
    };
    let mut candidates: Vec<_> = spots.into_iter().map(candidate).collect();
    candidates.sort_by_key(|candidate| stall.logic.unknown_around(candidate.spot).len());
    candidates.sort_by(|one, other| other.ceiling.total_cmp(&one.ceiling));

    let budget = &mut Budget::new(LOOKAHEAD_STEPS);
    let first = candidates.first()?;
    let (mut best, mut best_score) = (first.spot, 0.0);
    for candidate in &candidates {
        if candidate.ceiling <= best_score {
            break;
        }
        match score(stall, candidate, best_score, budget) {
            Ok(score) if score > best_score => (best, best_score) = (candidate.spot, score),
            Ok(_) => {}
            Err(Exhausted) => break,
        }
    }
    Some((best, basis))
}

/// The cells worth scoring: all that are near the frontier, and of the others one for each count of
/// unknown neighbours, since those with equal counts play alike.
fn distinct_cells(stall: &Stall<'_>, forgiven: &[f64]) -> Vec<Spot> {
    let logic = stall.logic;
    let mut near_frontier = vec![false; logic.span()];
    for &(spot, _) in &stall.tally.frontier {
        logic.unknown_around(spot).chain([spot]).for_each(|near| near_frontier[near] = true);
    }
    let (mut cells, remote): (Vec<_>, Vec<_>) =
        stall.cells.iter().partition(|&&spot| near_frontier[spot]);
    let mut by_neighbours: [Option<Spot>; 9] = [None; 9];
    for spot in remote {
        let kept = &mut by_neighbours[logic.unknown_around(spot).len()];
        if kept.is_none_or(|kept| forgiven[spot] > forgiven[kept] + twins::TOLERANCE) {
            *kept = Some(spot);
        }
    }
    cells.extend(by_neighbours.into_iter().flatten());
    cells
}

/// How good a guess is. It gives up, with a score under `to_beat`, once that is out of reach.
fn score(
    stall: &Stall<'_>,
    candidate: &Candidate,
    to_beat: f64,
    budget: &mut Budget,
) -> Result<f64, Exhausted> {
    let logic = stall.logic;
    let spot = candidate.spot;
    let mut score = candidate.ceiling;
    let mut unseen = 1.0;
    let known_mines = -logic.need(spot) as u8;
    for more in 0..=logic.unknown_around(spot).len() as u8 {
        let mut next = logic.clone();
        next.reveal(spot, known_mines + more);
        next.deduce_singles();
        let tally = match Tally::new(&next, budget) {
            Ok(tally) => tally,
            Err(OddsError::Impossible) => continue,
            Err(OddsError::TooHard) => return Err(Exhausted),
        };
        let share = tally.layouts.share_of(stall.tally.layouts) / candidate.safety;
        if share > 1.0 - twins::TOLERANCE {
            // A cell that can show only one number is no use until it is known to be safe.
            return Ok(0.0);
        }
        score -= candidate.ceiling * share * danger(&mut next, &tally);
        unseen -= share;
        if score <= to_beat || unseen < twins::TOLERANCE {
            break;
        }
    }
    Ok(score)
}

/// An estimate of the risk that the next move will have to take.
fn danger(logic: &mut Logic, tally: &Tally) -> f64 {
    if tally.interior == Some(Chance::Safe) {
        return 0.0;
    }
    tally.frontier.iter().for_each(|&(spot, chance)| logic.learn(spot, chance));
    let leads = logic.safe().iter().filter(|&&spot| !logic.tells_nothing(spot));
    let stuck: f64 = leads.map(|_| LEADS_NOWHERE).product();
    let mut least = [tally.interior.map_or(0.5, Chance::probability).min(0.5); 2];
    for &(spot, chance) in &tally.frontier {
        if let Chance::Risk(risk) = chance
            && risk < least[1]
            && !logic.tells_nothing(spot)
        {
            least = [risk.min(least[0]), risk.max(least[0])];
        }
    }
    stuck * (STALL_COST[0] * least[0] + STALL_COST[1] * least[1])
}
