//! Work that is too slow for a frame, in a form that can be sent to a thread or a Web Worker.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A request that holds all it needs and always gives the same answer.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// What the work yields.
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// Does the work.
    fn run(self) -> Self::Answer;
}
