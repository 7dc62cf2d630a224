//! Every layout of the frontier, as paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. Partial layouts that leave the live rules
//! with the same needs have the same futures, so they share a node. A long frontier therefore
//! costs in proportion to its length, although its layouts multiply.
//!
//! ```text
//!   a b b c                 a               b b               c
//!     1 2         (1, 2) ─ 0 mines ─▶ (1, 2) ─ 1 mine ─▶ (0, 1) ─ 1 mine ─▶ (0, 0)
//!                    └──── 1 mine ──▶ (0, 2)    a dead end: `b` may hold none, and `c` only one
//! ```
//!
//! Here a node is what the 1 and the 2 still need. One path is left, and stands for two layouts.

use std::ops::Range;

use super::frontier::{Frontier, Group};
use super::order::Order;
use crate::OddsError;
use crate::budget::Budget;

/// The needs of the live rules, four bits each.
type Needs = u128;

const EDGE_COST: usize = 64;

/// One choice for one group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) group: u16,
    pub(super) mines: u8,
    /// The ways to place those mines in the group.
    pub(super) ways: u8,
}

/// A connected part of the frontier. Each path from `source` to `sink` satisfies its numbers.
pub(super) struct Part {
    pub(super) source: usize,
    pub(super) sink: usize,
}

pub(super) struct Diagram {
    pub(super) parts: Vec<Part>,
    /// The edges that lie on some path, layer by layer.
    pub(super) edges: Vec<Edge>,
    pub(super) nodes: usize,
}

impl Diagram {
    pub(super) fn new(frontier: &Frontier, budget: &mut Budget) -> Result<Self, OddsError> {
        let order = Order::new(frontier, budget)?;
        let mut diagram = Self {
            parts: Vec::with_capacity(order.parts.len()),
            edges: Vec::with_capacity(frontier.groups.len() * 6),
            nodes: 0,
        };
        let mut slots = Slots::new(frontier);
        let mut layer = Vec::with_capacity(16);
        let mut steps = Vec::with_capacity(32);
        for part in order.parts {
            let source = diagram.nodes;
            diagram.nodes += 1;
            layer.clear();
            layer.push(0);
            for &index in &order.groups[part] {
                let group = &frontier.groups[index];
                let choice = slots.decide(frontier, group)?;
                for (&needs, from) in layer.iter().zip((diagram.nodes - layer.len()) as u32..) {
                    let after = |mines| (choice.after(needs, mines), from, mines);
                    steps.extend(choice.mines(needs).map(after));
                }
                budget.spend(steps.len(), EDGE_COST)?;
                steps.sort_unstable_by_key(|&(needs, ..)| needs);
                layer.clear();
                for (needs, from, mines) in steps.drain(..) {
                    if layer.last() != Some(&needs) {
                        layer.push(needs);
                        diagram.nodes += 1;
                    }
                    let to = diagram.nodes as u32 - 1;
                    let ways = choose(choice.cells, mines);
                    diagram.edges.push(Edge { from, to, group: index as u16, mines, ways });
                }
                if layer.is_empty() {
                    return Err(OddsError::Impossible);
                }
            }
            diagram.parts.push(Part { source, sink: diagram.nodes - 1 });
        }
        diagram.drop_dead_ends();
        Ok(diagram)
    }

    fn drop_dead_ends(&mut self) {
        let mut leads_on = vec![false; self.nodes];
        for part in &self.parts {
            leads_on[part.sink] = true;
        }
        for edge in self.edges.iter().rev() {
            leads_on[edge.from as usize] |= leads_on[edge.to as usize];
        }
        self.edges.retain(|edge| leads_on[edge.to as usize]);
    }
}

fn choose(cells: u8, mines: u8) -> u8 {
    const PASCAL: [[u8; 9]; 9] = {
        let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
        let mut cells = 1;
        while cells < 9 {
            let mut mines = 1;
            while mines <= cells {
                rows[cells][mines] = rows[cells - 1][mines - 1] + rows[cells - 1][mines];
                mines += 1;
            }
            cells += 1;
        }
        rows
    };
    PASCAL[usize::from(cells)][usize::from(mines)]
}

/// Where in [`Needs`] each live rule is kept. A finished rule needs no more mines, so its four bits
/// are zero and the next rule can take them.
struct Slots {
    /// For each rule, its shift and how many of its cells are undecided.
    rules: Vec<(u8, u8)>,
    taken: u32,
}

/// What deciding one group does to the needs.
#[derive(Default)]
struct Choice {
    cells: u8,
    /// The needs of the rules that this group makes live.
    opened: Needs,
    /// A one for each of the group's rules.
    ones: Needs,
    /// For each of the group's rules, its shift and its cells still undecided afterwards.
    rules: [(u8, u8); 8],
    rule_count: usize,
}

impl Slots {
    fn new(frontier: &Frontier) -> Self {
        Self { rules: frontier.rules.iter().map(|rule| (0, rule.cells)).collect(), taken: 0 }
    }

    fn decide(&mut self, frontier: &Frontier, group: &Group) -> Result<Choice, OddsError> {
        let mut choice = Choice { cells: group.cells.len() as u8, ..Choice::default() };
        let mut freed = 0;
        for index in group.rules.iter() {
            let (rule, (shift, undecided)) = (&frontier.rules[index], &mut self.rules[index]);
            if *undecided == rule.cells {
                let slot = self.taken.trailing_ones();
                self.taken |= 1_u32.checked_shl(slot).ok_or(OddsError::TooHard)?;
                *shift = slot as u8 * 4;
                choice.opened |= Needs::from(rule.need) << *shift;
            }
            *undecided -= choice.cells;
            freed |= u32::from(*undecided == 0) << (*shift / 4);
            choice.ones |= 1 << *shift;
            choice.rules[choice.rule_count] = (*shift, *undecided);
            choice.rule_count += 1;
        }
        self.taken &= !freed;
        Ok(choice)
    }
}

impl Choice {
    /// The numbers of mines that give no rule too many, and leave each enough room.
    fn mines(&self, before: Needs) -> Range<u8> {
        let (mut least, mut most) = (0, self.cells);
        for &(shift, undecided) in &self.rules[..self.rule_count] {
            let need = ((before | self.opened) >> shift) as u8 & 15;
            (least, most) = (least.max(need.saturating_sub(undecided)), most.min(need));
        }
        least..most + 1
    }

    fn after(&self, before: Needs, mines: u8) -> Needs {
        (before | self.opened) - self.ones * Needs::from(mines)
    }
}
