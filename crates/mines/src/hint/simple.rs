//! Arguments from one number or two, and the mines that every argument may take as given.

use super::argument::{Argument, Reason};
use crate::logic::{Fact, Logic, Spot};

/// A position with its plain mines marked: those around a number with no covered cell to spare.
pub(super) struct Givens {
    pub(super) logic: Logic,
    /// Each plain mine, and the number that shows it.
    plain: Vec<(Spot, Spot)>,
}

impl Givens {
    pub(super) fn new(mut logic: Logic) -> Self {
        let mut plain = Vec::new();
        for number in logic.open_numbers() {
            if logic.need(number) == logic.unknown_around(number).len() as i8 {
                for mine in logic.unknown_around(number) {
                    logic.set_mine(mine);
                    plain.push((mine, number));
                }
            }
        }
        Self { logic, plain }
    }

    /// The simplest argument of at most two numbers for one of the `safe` cells.
    pub(super) fn simple(&self, safe: &[Spot]) -> Option<Argument> {
        let logic = &self.logic;
        let beside = || {
            safe.iter()
                .flat_map(|&safe| logic.numbers_around(safe).map(move |number| (safe, number)))
        };
        let mines_around = |number| {
            logic.around(number).iter().filter(|&&near| logic.fact(near) == Fact::Mine).count()
        };
        let satisfied = beside().filter(|&(_, number)| logic.need(number) == 0);
        if let Some((safe, number)) = satisfied.min_by_key(|&(_, number)| mines_around(number)) {
            return Some(Argument { safe, reason: Reason::Satisfied, numbers: vec![number] });
        }
        let effort = |&number: &Spot| mines_around(number) + logic.unknown_around(number).len();
        let pairs = beside().filter_map(|(safe, number)| self.pair(safe, number));
        pairs.min_by_key(|pair| pair.numbers.iter().map(effort).sum::<usize>())
    }

    /// A number that forces all the mines that `second` needs into cells other than `safe`.
    fn pair(&self, safe: Spot, second: Spot) -> Option<Argument> {
        let logic = &self.logic;
        let mut firsts = logic.unknown_around(second).flat_map(|cell| logic.numbers_around(cell));
        firsts.find_map(|first| {
            let (shared, own): (Vec<_>, Vec<_>) =
                logic.unknown_around(first).partition(|cell| logic.around(second).contains(cell));
            let forced = logic.need(first) - own.len() as i8;
            (forced == logic.need(second) && !shared.contains(&safe)).then(|| {
                let shared = shared.iter().map(|&spot| logic.cell(spot)).collect();
                let reason = Reason::Pair { shared, mines: forced as u8 };
                Argument { safe, reason, numbers: vec![first, second] }
            })
        })
    }

    /// The plain mines that `argument` relies on, and the numbers that show them.
    pub(super) fn used_by(&self, argument: &Argument) -> (Vec<Spot>, Vec<Spot>) {
        let counts_all = matches!(argument.reason, Reason::MineCount { .. });
        let mut is_used = vec![counts_all; self.logic.span()];
        for near in argument.numbers.iter().flat_map(|&number| self.logic.around(number)) {
            is_used[near] = true;
        }
        let (mut mines, mut witnesses): (Vec<_>, Vec<_>) =
            self.plain.iter().copied().filter(|&(mine, _)| is_used[mine]).unzip();
        mines.sort_unstable();
        witnesses.dedup();
        (mines, witnesses)
    }
}
