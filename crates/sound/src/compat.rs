//! Items of release 0.1.0 that the front ends no longer use.

use crate::Effect;

impl Effect {
    /// One of each effect that release 0.1.0 had.
    #[deprecated(note = "use `Effect::SAMPLES`, which has the later effects too")]
    pub const ALL: [Self; 21] = *Self::SAMPLES.first_chunk().expect("later effects come last");
}
