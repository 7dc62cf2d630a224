//! Deductions from one number, and from two that share cells.
//!
//! Numbers that contradict each other are not reported here. Counting the layouts finds them later.

use super::{Fact, Logic, Spot};

/// Sets of cells near a spot are bits in a window eight wide, with the spot at this bit.
const CENTRE: isize = 3 * 8 + 3;

/// The window of the unknown neighbours of a cell that lies `shift` bits from the centre.
///
/// ```text
///   0 1 2                         0  1  2
///   3 . 4    in `unknown` become  8  . 10    in `block`, whose middle is bit 9
///   5 6 7                        16 17 18
/// ```
fn window(unknown: u8, shift: isize) -> u64 {
    let bits = u64::from(unknown);
    let block = bits & 7 | (bits & 8) << 5 | (bits & 16) << 6 | (bits >> 5) << 16;
    block << (CENTRE - 9 + shift)
}

impl Logic {
    /// Decides every cell that a number decides alone.
    pub(crate) fn deduce_singles(&mut self) {
        while let Some(spot) = self.singles.pop() {
            let square = &mut self.squares[spot];
            square.awaits_single = false;
            if square.unknown == 0 || square.fact != Fact::Number {
                continue;
            }
            if square.need == 0 {
                self.unknown_around(spot).for_each(|near| self.set_safe(near));
            } else if square.need == square.unknown.count_ones() as i8 {
                self.unknown_around(spot).for_each(|near| self.set_mine(near));
            } else if !std::mem::replace(&mut square.awaits_pair, true) {
                self.pairs.push(spot);
            }
        }
    }

    /// Decides every cell that one or two numbers decide.
    pub(crate) fn deduce(&mut self) {
        self.deduce_singles();
        while self.deduce_from_a_pair() {
            self.deduce_singles();
        }
    }

    /// Deduces, and reveals each safe cell with `number_at`, until neither gets any further.
    pub(crate) fn advance(&mut self, mut number_at: impl FnMut(Spot) -> u8) {
        loop {
            while let Some(spot) = self.safe.pop() {
                self.reveal(spot, number_at(spot));
            }
            self.deduce_singles();
            if self.safe.is_empty() && !self.deduce_from_a_pair() {
                return;
            }
        }
    }

    /// Whether the number under `spot` can be told without revealing it, because it has no unknown
    /// neighbours or just the same ones as a number nearby. Other such cells are missed.
    pub(crate) fn tells_nothing(&self, spot: Spot) -> bool {
        let own = window(self.squares[spot].unknown, 0);
        own == 0 || self.numbers_near(spot).any(|(_, cells)| cells & !(1 << CENTRE) == own)
    }

    /// Finds one pair of numbers that decides something, if there is one.
    ///
    /// When one number needs as many more mines than another as it has cells to itself, those cells
    /// are mines, and the cells that the other has to itself are safe.
    fn deduce_from_a_pair(&mut self) -> bool {
        while let Some(&spot) = self.pairs.last() {
            let square = self.squares[spot];
            if square.fact == Fact::Number && square.unknown != 0 {
                let own = window(square.unknown, 0);
                let found = self.numbers_near(spot).find_map(|(other, theirs)| {
                    let more = square.need - self.need(other);
                    let (only_own, only_theirs) = (own & !theirs, theirs & !own);
                    if own & theirs == 0 || own == theirs {
                        None
                    } else if more == only_own.count_ones() as i8 {
                        Some((only_own, only_theirs))
                    } else {
                        (-more == only_theirs.count_ones() as i8).then_some((only_theirs, only_own))
                    }
                });
                if let Some((mines, safe)) = found {
                    self.spots_in(spot, mines).for_each(|mine| self.set_mine(mine));
                    self.spots_in(spot, safe).for_each(|safe| self.set_safe(safe));
                    return true;
                }
            }
            self.squares[spot].awaits_pair = false;
            self.pairs.pop();
        }
        false
    }

    /// The numbers within two cells of `spot`, each with the window of its unknown neighbours.
    fn numbers_near(&self, spot: Spot) -> impl Iterator<Item = (Spot, u64)> {
        let offsets = (-2..3).flat_map(|down| (-2..3).map(move |right| (down, right)));
        offsets.filter_map(move |(down, right)| {
            let other = spot.wrapping_add_signed(down * self.stride as isize + right);
            let square = self.squares[other];
            (square.fact == Fact::Number && square.unknown != 0)
                .then(|| (other, window(square.unknown, down * 8 + right)))
        })
    }

    fn spots_in(&self, centre: Spot, mut window: u64) -> impl Iterator<Item = Spot> + use<> {
        let stride = self.stride;
        (0..window.count_ones()).map(move |_| {
            let bit = window.trailing_zeros() as usize;
            window &= window - 1;
            centre + bit / 8 * stride + bit % 8 - 3 * stride - 3
        })
    }
}
