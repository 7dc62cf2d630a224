//! The reasons for a failed connection that a player can act on.

use strum::{Display, EnumString};

/// A transport reports a failure as text, which is one of these wherever one fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub(crate) enum Fault {
    #[strum(serialize = "the name was not found")]
    UnknownName,
    #[strum(serialize = "nothing listens at that address")]
    NobodyThere,
    #[strum(serialize = "no secure connection could be made")]
    NotSecure,
    /// This is also what [`sanpan_battle::Incoming::from_json`] says.
    #[strum(serialize = "the server's message could not be read")]
    NotSanpan,
}
