//! Items of release 0.1.0 that the front ends no longer use.

use sanpan_grid::Millis;

use crate::LinkTable;

impl LinkTable {
    /// How long a hint showed in release 0.1.0.
    #[deprecated(note = "a hint shows until the next move")]
    pub const HINT_TIME: Millis = Millis::from_secs(1);
}
