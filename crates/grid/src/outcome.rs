//! How a game ends.

use serde::{Deserialize, Serialize};

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The player reached the game's goal.
    Won,
    /// The game ended short of its goal.
    Lost,
}
