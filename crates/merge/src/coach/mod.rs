//! The coach: learned networks on 3 × 3 and 4 × 4, and a built-in evaluation elsewhere.
//!
//! Start with [`search`], which looks ahead with any evaluator, and the hand-written evaluator in
//! [`tidiness`]. [`learned`] uses a [`network`] as the evaluator, on [`packed`] boards.

mod advice;
mod danger;
// Without the feature, `--ignored` for the cluster's tests would also start this long run.
#[cfg(all(test, feature = "training"))]
mod late;
mod learned;
mod line;
mod logistic;
mod network;
mod packed;
mod search;
#[cfg(test)]
mod tests;
mod tidiness;
#[cfg(any(test, feature = "training"))]
pub(crate) mod training;
mod weights;

use std::fmt;
use std::sync::OnceLock;

use sanpan_grid::Direction;

pub use self::advice::{Advice, Effort, Outlook};
use self::network::Network;
pub use self::weights::{WEIGHT_FILES, WeightFile, WeightsError};
use crate::Board;

/// Gives advice on any board. It sees only the board, and always gives one board the same advice.
///
/// It plays 3 × 3 and 4 × 4 far better with weights. A native build holds them, and unpacks them
/// when first needed, so keep one coach, which may be a `static`. In a browser, fetch the file that
/// [`missing_weights`](Self::missing_weights) names and hand it to [`learn`](Self::learn).
pub struct Coach {
    files: &'static [WeightFile],
    three: OnceLock<Network<3>>,
    four: OnceLock<Network<4>>,
}

impl Coach {
    /// A coach with the weights that this build holds.
    pub const fn new() -> Self {
        Self::with(WEIGHT_FILES)
    }

    /// A coach that has no weights until it is given some.
    pub const fn untrained() -> Self {
        Self::with(&[])
    }

    const fn with(files: &'static [WeightFile]) -> Self {
        Self { files, three: OnceLock::new(), four: OnceLock::new() }
    }

    /// The name of the file that would improve the advice for boards of `side`, if one is lacking.
    pub fn missing_weights(&self, side: u16) -> Option<&'static str> {
        weights::file_name(side).filter(|_| !self.has_network(side) && self.file(side).is_none())
    }

    /// Reads a file of weights. The first weights for a side are the ones that stay.
    pub fn learn(&self, bytes: &[u8]) -> Result<(), WeightsError> {
        match weights::open(bytes)? {
            (3, body) => weights::decode(body).map(|network| _ = self.three.set(network)),
            (4, body) => weights::decode(body).map(|network| _ = self.four.set(network)),
            (side, _) => Err(WeightsError::Side(side)),
        }
    }

    /// Compares the four moves.
    pub fn advise(&self, board: &Board, effort: Effort) -> Advice {
        let learned = match board.side() {
            3 => self.network(&self.three).and_then(|network| network.advise(board)),
            4 => self
                .network(&self.four)
                .and_then(|network| Some(network.outlook(board, effort)?.advice)),
            _ => None,
        };
        let mut advice = learned.unwrap_or_else(|| tidiness::advise(board, effort));
        advice.lacks_weights = self.missing_weights(board.side()).is_some();
        advice
    }

    /// Compares the four moves, and says what each risks.
    pub fn outlook(&self, board: &Board, effort: Effort) -> Outlook {
        let network = (board.side() == 4).then(|| self.network(&self.four)).flatten();
        let mut risks = Direction::ALL.map(|way| danger::after_slide(board, way));
        let Some(judged) = network.and_then(|network| network.outlook(board, effort)) else {
            return Outlook { advice: self.advise(board, effort), risks };
        };
        // The search does not follow a slide that looks poor, so it can miss that it loses at once.
        for (risk, estimate) in risks.iter_mut().zip(judged.risks) {
            *risk = risk.zip(estimate).map(|(counted, estimate)| counted.max(estimate));
        }
        Outlook { risks, ..judged }
    }

    fn network<'a, const SIDE: usize>(
        &self,
        slot: &'a OnceLock<Network<SIDE>>,
    ) -> Option<&'a Network<SIDE>> {
        match self.file(SIDE as u16) {
            Some(file) => Some(slot.get_or_init(|| file.network())),
            None => slot.get(),
        }
    }

    fn has_network(&self, side: u16) -> bool {
        (side == 3 && self.three.get().is_some()) || (side == 4 && self.four.get().is_some())
    }

    fn file(&self, side: u16) -> Option<&WeightFile> {
        self.files.iter().find(|file| Some(file.name) == weights::file_name(side))
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Coach").finish_non_exhaustive()
    }
}
