//! Work that is too slow for a frame, in a form that can be sent to a thread or a Web Worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Game, Undealable};

/// A request that holds all it needs and always gives the same answer.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// What the work yields.
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// Does the work.
    fn run(self) -> Self::Answer;
}

/// Deals a new game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deal<G: Game> {
    /// What to deal.
    pub mode: G::Mode,
    /// Which deal of that mode.
    pub seed: u64,
}

impl<G: Game> Job for Deal<G> {
    type Answer = Result<G, Undealable>;

    fn run(self) -> Self::Answer {
        G::deal(&self.mode, self.seed)
    }
}
