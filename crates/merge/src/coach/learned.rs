//! Advice from the two networks. The 4 × 4 network values boards for a search, and the 3 × 3
//! network ranks the moves directly.

use super::logistic::{FULL, UNIT, logistic};
use super::network::Network;
use super::packed::Packed;
use super::search::{self, Evaluator};
use super::{Advice, Effort, Outlook};
use crate::Board;

/// The difference of two 3 × 3 sums that stands for log-odds of 1 that the first move is better.
pub(super) const PREFERENCE_UNIT: i32 = 512;

impl Network<3> {
    /// There is no advice for a tile over 1024, which no game on 3 × 3 can reach.
    pub(super) fn advise(&self, board: &Board) -> Option<Advice> {
        /// A poor move is often thousands of times less likely to be best. Dividing the log-odds by
        /// this keeps such moves from all being rated 0.
        const SOFTENING: i32 = 8;
        board.largest().filter(|tile| tile.value() <= 1024)?;
        let slides = Packed::new(board)?.slides();
        let sums = self.sums(&slides);
        let sums = std::array::from_fn(|way| slides[way].map(|_| sums[way]));
        Some(Advice::new(sums, |sum, best| {
            (logistic((sum - best) * (UNIT / PREFERENCE_UNIT / SOFTENING)), FULL / 2)
        }))
    }
}

impl Network<4> {
    pub(super) fn outlook(&self, board: &Board, effort: Effort) -> Option<Outlook> {
        let values = self.values(Packed::new(board)?, effort);
        let risks = values.map(|value| Some((FULL - value?) as f32 / FULL as f32));
        Some(Outlook { advice: Advice::by_risk(values, FULL), risks })
    }

    /// A board in danger gets all the work of its effort, and a safe one a tenth.
    pub(super) fn values(&self, board: Packed<4>, effort: Effort) -> [Option<u32>; 4] {
        /// From this risk a board is in danger.
        const DANGER: u32 = FULL / 5;
        search::values(self, &board, |best_estimate| {
            let tenths = ((FULL - best_estimate) / (DANGER / 10)).clamp(1, 10);
            tenths * effort.pick(1_000, 10_000)
        })
    }

    /// The chance of surviving for a while that a sum of weights stands for. A network of zeros is
    /// optimistic, so that training tries what it has not seen.
    #[inline]
    pub(super) fn survival(sum: i32) -> u32 {
        logistic(sum + 3 * UNIT)
    }
}

impl Evaluator for Network<4> {
    type Board = Packed<4>;

    #[inline]
    fn slides(board: &Packed<4>) -> [Option<Packed<4>>; 4] {
        board.slides()
    }

    #[inline]
    fn estimates(&self, boards: &[Option<Packed<4>>; 4]) -> [u32; 4] {
        self.sums(boards).map(Self::survival)
    }

    #[inline]
    fn new_tiles(board: &Packed<4>) -> impl Iterator<Item = [Packed<4>; 2]> {
        board.new_tiles()
    }

    #[inline]
    fn key(board: &Packed<4>) -> u64 {
        board.0
    }

    /// A margin of 2/3 in log-odds, converted to a chance. The network's error is about the same in
    /// log-odds on safe boards as on risky ones.
    #[inline]
    fn margin(best: u32) -> u32 {
        (u64::from(best) * u64::from(FULL - best) / u64::from(FULL) * 2 / 3) as u32
    }
}
