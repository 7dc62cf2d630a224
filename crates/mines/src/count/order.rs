//! The order in which groups are decided.
//!
//! A rule is *live* from its first group to its last. Counting costs about two to the power of the
//! rules live at once, so the order is chosen greedily to close rules early and open them late.

use std::ops::Range;

use super::frontier::Frontier;
use crate::budget::{Budget, Exhausted};

/// Another start is tried while the best order costs more than this for each group and each try so
/// far. Cheap parts are thus not worth a second try.
const COST_PER_TRY: u64 = 64;
/// How many evenly spaced starts a part has after its first.
const STOPS: usize = 23;

/// Every group once, with each connected part of the frontier in one run.
pub(super) struct Order {
    pub(super) groups: Vec<usize>,
    pub(super) parts: Vec<Range<usize>>,
}

impl Order {
    pub(super) fn new(frontier: &Frontier, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut sweep = Sweep {
            frontier,
            decided: vec![0; frontier.rules.len()],
            met_in: vec![0; frontier.groups.len()],
            run: 0,
            candidates: Vec::with_capacity(32),
        };
        let mut groups = Vec::with_capacity(frontier.groups.len());
        let mut parts = Vec::new();
        let mut attempt = Vec::new();
        for first in 0..frontier.groups.len() {
            if sweep.met_in[first] != 0 {
                continue;
            }
            let begin = groups.len();
            let mut best = sweep.run(first, &mut groups, budget)?;
            let part = &mut groups[begin..];
            for tries in 1..=STOPS {
                if best <= COST_PER_TRY * (tries * part.len()) as u64 {
                    break;
                }
                // Start from the far end of the best order so far, and then from places spread
                // along it. Five and `STOPS` have no common factor, so steps of five visit each
                // stop once.
                let stop = (tries - 1) * 5 % STOPS;
                let start = part[part.len() - 1 - stop * part.len() / STOPS];
                attempt.clear();
                let cost = sweep.run(start, &mut attempt, budget)?;
                if cost < best {
                    best = cost;
                    part.copy_from_slice(&attempt);
                }
            }
            parts.push(begin..groups.len());
        }
        Ok(Self { groups, parts })
    }
}

struct Sweep<'a> {
    frontier: &'a Frontier,
    /// How many groups of each live rule are decided; 0 for the other rules.
    decided: Vec<u8>,
    /// The last run in which each group became a candidate.
    met_in: Vec<u32>,
    run: u32,
    candidates: Vec<usize>,
}

impl Sweep<'_> {
    /// Appends the part around `start` to `order`, and estimates the cost of counting it so.
    fn run(
        &mut self,
        start: usize,
        order: &mut Vec<usize>,
        budget: &mut Budget,
    ) -> Result<u64, Exhausted> {
        self.run += 1;
        self.meet(start);
        let mut live = 0;
        let mut cost = 0_u64;
        while let Some((widening, place)) = self.narrowest() {
            budget.spend(self.candidates.len(), 8)?;
            let group = self.candidates.remove(place);
            order.push(group);
            live += widening;
            cost += 1 << live.min(40);
            let frontier = self.frontier;
            for rule in frontier.groups[group].rules.iter() {
                if self.decided[rule] == 0 {
                    frontier.rules[rule].groups.iter().for_each(|other| self.meet(other));
                }
                self.decided[rule] = if self.closes(rule) { 0 } else { self.decided[rule] + 1 };
            }
        }
        Ok(cost)
    }

    /// The least change in the number of live rules, and the oldest candidate that makes it.
    fn narrowest(&self) -> Option<(i32, usize)> {
        let change =
            |rule: usize| i32::from(self.decided[rule] == 0) - i32::from(self.closes(rule));
        let widening = |&group: &usize| self.frontier.groups[group].rules.iter().map(change).sum();
        self.candidates.iter().map(widening).zip(0..).min()
    }

    fn closes(&self, rule: usize) -> bool {
        usize::from(self.decided[rule]) + 1 == self.frontier.rules[rule].groups.iter().len()
    }

    fn meet(&mut self, group: usize) {
        if std::mem::replace(&mut self.met_in[group], self.run) != self.run {
            self.candidates.push(group);
        }
    }
}
