//! Counting the paths of a diagram, by the number of mines that they use.
//!
//! A forward pass gives each node a *series*: the ways to reach it with 0, 1, 2… mines. The parts'
//! series are multiplied in a balanced tree, and the cells that touch no number take the mines left
//! over. A backward pass then gives each node the ways to finish the whole board from it, and an
//! edge's layouts are the product of the two.

use std::ops::Range;

use super::diagram::Diagram;
use super::weight::Weight;
use crate::OddsError;
use crate::budget::{Budget, Exhausted};

/// The price of keeping a weight, set high so that the budget also limits memory.
const STORE_COST: usize = 48;

/// A series in the shared store: its first term is for `least` mines.
#[derive(Clone, Copy)]
struct Series {
    least: usize,
    len: usize,
    at: usize,
}

impl Series {
    fn terms(self) -> Range<usize> {
        self.at..self.at + self.len
    }
}

/// How many cells are mines, and how many safe, summed over all layouts.
#[derive(Clone, Copy)]
pub(super) struct Split<W> {
    pub(super) mine: W,
    pub(super) safe: W,
}

impl<W: Weight> Split<W> {
    fn new() -> Self {
        Self { mine: 0.0.into(), safe: 0.0.into() }
    }

    fn add(&mut self, layouts: W, mines: usize, cells: usize) {
        self.mine = self.mine + layouts * (mines as f64).into();
        self.safe = self.safe + layouts * ((cells - mines) as f64).into();
    }
}

/// The result of the forward pass.
pub(super) struct Paths<'a, W> {
    diagram: &'a Diagram,
    nodes: Vec<Series>,
    /// The two factors and the result of each multiplication, in the order made.
    products: Vec<[Series; 3]>,
    reaching: Vec<W>,
    finishing: Vec<W>,
    pub(super) layouts: W,
    pub(super) interior: Split<W>,
}

impl<'a, W: Weight> Paths<'a, W> {
    /// Counts the layouts of `mines` over the frontier and `interior` other cells.
    pub(super) fn new(
        diagram: &'a Diagram,
        interior: usize,
        mines: usize,
        budget: &mut Budget,
    ) -> Result<Self, OddsError> {
        let (nodes, stored) = lay_out(diagram, budget)?;
        let mut reaching = Vec::with_capacity(stored + 64);
        reaching.resize(stored, W::from(0.0));
        for part in &diagram.parts {
            reaching[nodes[part.source].at] = 1.0.into();
        }
        for edge in &diagram.edges {
            let (from, to) = (nodes[edge.from as usize], nodes[edge.to as usize]);
            let onto = to.at + from.least + usize::from(edge.mines) - to.least;
            add_scaled(&mut reaching, from, f64::from(edge.ways).into(), onto);
        }
        let mut paths = Self {
            diagram,
            nodes,
            products: Vec::new(),
            reaching,
            finishing: Vec::new(),
            layouts: 0.0.into(),
            interior: Split::new(),
        };
        let whole = paths.multiply(0..diagram.parts.len(), budget)?;
        paths.fill_interior(whole, interior, mines);
        if paths.layouts.is_zero() { Err(OddsError::Impossible) } else { Ok(paths) }
    }

    /// The backward pass: the split of each group, whose sizes are `cells`.
    pub(super) fn splits(mut self, groups: usize, cells: impl Fn(usize) -> usize) -> Vec<Split<W>> {
        let finishing = &mut self.finishing;
        for &[left, right, product] in self.products.iter().rev() {
            for (own, other) in [(left, right), (right, left)] {
                for term in 0..own.len {
                    let onward = &finishing[product.at + term..];
                    finishing[own.at + term] = dot(&self.reaching[other.terms()], onward);
                }
            }
        }
        let mut splits = vec![Split::new(); groups];
        for edge in self.diagram.edges.iter().rev() {
            let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
            let group = usize::from(edge.group);
            let mines = usize::from(edge.mines);
            let (earlier, onward) = finishing.split_at_mut(to.at + from.least + mines - to.least);
            let ways = W::from(f64::from(edge.ways));
            for (sum, &rest) in earlier[from.terms()].iter_mut().zip(&*onward) {
                *sum = *sum + ways * rest;
            }
            splits[group].add(
                ways * dot(&self.reaching[from.terms()], onward),
                mines,
                cells(group),
            );
        }
        splits
    }

    /// The series of `parts` taken together.
    fn multiply(&mut self, parts: Range<usize>, budget: &mut Budget) -> Result<Series, Exhausted> {
        if parts.is_empty() {
            self.reaching.push(1.0.into());
            return Ok(Series { least: 0, len: 1, at: self.reaching.len() - 1 });
        }
        if parts.len() == 1 {
            return Ok(self.nodes[self.diagram.parts[parts.start].sink]);
        }
        let middle = parts.start.midpoint(parts.end);
        let left = self.multiply(parts.start..middle, budget)?;
        let right = self.multiply(middle..parts.end, budget)?;
        budget.spend(left.len, right.len * 3 * W::COST)?;
        let (least, len) = (left.least + right.least, left.len + right.len - 1);
        let product = Series { least, len, at: self.reaching.len() };
        self.reaching.resize(product.at + len, 0.0.into());
        for term in 0..left.len {
            let factor = self.reaching[left.at + term];
            add_scaled(&mut self.reaching, right, factor, product.at + term);
        }
        self.products.push([left, right, product]);
        Ok(product)
    }

    /// Finishes each count of frontier mines with every choice of the rest among `cells`.
    fn fill_interior(&mut self, whole: Series, cells: usize, mines: usize) {
        self.finishing = vec![0.0.into(); self.reaching.len()];
        let Some(most) = mines.checked_sub(whole.least) else { return };
        let mut choices = W::from(1.0);
        for rest in 0..=most.min(cells) {
            let term = most - rest;
            if term < whole.len {
                let layouts = self.reaching[whole.at + term] * choices;
                self.finishing[whole.at + term] = choices;
                self.layouts = self.layouts + layouts;
                self.interior.add(layouts, rest, cells);
            }
            choices = choices * ((cells - rest) as f64 / (rest + 1) as f64).into();
        }
    }
}

/// Finds the fewest and most mines with which each node is reached, and gives it room for them.
fn lay_out(diagram: &Diagram, budget: &mut Budget) -> Result<(Vec<Series>, usize), Exhausted> {
    let mut nodes = vec![Series { least: 0, len: 0, at: 0 }; diagram.nodes];
    for part in &diagram.parts {
        nodes[part.source].len = 1;
    }
    for edge in &diagram.edges {
        let (from, to) = (nodes[edge.from as usize], &mut nodes[edge.to as usize]);
        let mut least = from.least + usize::from(edge.mines);
        let mut end = least + from.len;
        if to.len > 0 {
            (least, end) = (least.min(to.least), end.max(to.least + to.len));
        }
        (to.least, to.len) = (least, end - least);
    }
    let mut stored = 0;
    for node in &mut nodes {
        budget.spend(node.len, STORE_COST)?;
        node.at = stored;
        stored += node.len;
    }
    Ok((nodes, stored))
}

/// Adds `factor` times `series` to the terms from `onto` on, which lie after it in `store`.
#[inline]
fn add_scaled<W: Weight>(store: &mut [W], series: Series, factor: W, onto: usize) {
    let (earlier, sums) = store.split_at_mut(onto);
    for (sum, &term) in sums.iter_mut().zip(&earlier[series.terms()]) {
        *sum = *sum + factor * term;
    }
}

#[inline]
fn dot<W: Weight>(left: &[W], right: &[W]) -> W {
    left.iter().zip(right).fold(0.0.into(), |sum, (&left, &right)| sum + left * right)
}
