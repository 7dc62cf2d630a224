//! The unknown cells that touch numbers, gathered into groups.

use std::ops::Range;

use crate::OddsError;
use crate::logic::{Logic, Spot};

/// Up to eight indices. Numbers and groups are distinct cells of one board, so they fit 16 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Links {
    indices: [u16; 8],
    len: u8,
}

impl Links {
    fn push(&mut self, index: usize) {
        self.indices[usize::from(self.len)] = index as u16;
        self.len += 1;
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = usize> {
        self.indices[..usize::from(self.len)].iter().map(|&index| usize::from(index))
    }
}

/// A number's demand: `need` mines among its `cells` unknown neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub(super) need: u8,
    pub(super) cells: u8,
    pub(super) groups: Links,
}

/// Cells that touch just the same numbers, so that only how many mines they hold matters.
#[derive(Clone, Debug)]
pub(super) struct Group {
    /// Where its cells are in [`Frontier::cells`].
    pub(super) cells: Range<usize>,
    pub(super) rules: Links,
}

pub(super) struct Frontier {
    pub(super) rules: Vec<Rule>,
    pub(super) groups: Vec<Group>,
    pub(super) cells: Vec<Spot>,
}

impl Frontier {
    /// The frontier of `numbers`, as if no other number could be read.
    pub(super) fn new(logic: &Logic, numbers: &[Spot]) -> Result<Self, OddsError> {
        let mut rules = Vec::with_capacity(numbers.len());
        let mut touching: Vec<(Spot, Links)> = Vec::with_capacity(numbers.len() * 4);
        // One more than each cell's place in `touching`.
        let mut places = vec![0_u16; logic.span()];
        for (rule, &number) in numbers.iter().enumerate() {
            let cells = logic.unknown_around(number).len() as u8;
            let need = u8::try_from(logic.need(number)).ok().filter(|&need| need <= cells);
            let need = need.ok_or(OddsError::Impossible)?;
            rules.push(Rule { need, cells, groups: Links::default() });
            for spot in logic.unknown_around(number) {
                if places[spot] == 0 {
                    touching.push((spot, Links::default()));
                    places[spot] = touching.len() as u16;
                }
                touching[usize::from(places[spot]) - 1].1.push(rule);
            }
        }

        // A cell is listed when its first rule is read, and a rule has at most eight cells. So the
        // cells that touch the same rules as one are among the seven after it.
        let mut groups = Vec::with_capacity(touching.len());
        let mut start = 0;
        while let Some(&(_, links)) = touching.get(start) {
            let mut end = start + 1;
            for other in start + 1..touching.len().min(start + 8) {
                if touching[other].1 == links {
                    touching.swap(end, other);
                    end += 1;
                }
            }
            links.iter().for_each(|rule| rules[rule].groups.push(groups.len()));
            groups.push(Group { cells: start..end, rules: links });
            start = end;
        }
        Ok(Self { rules, groups, cells: touching.iter().map(|&(spot, _)| spot).collect() })
    }
}
