//! What release 0.1.0 offered and Sanpan itself no longer uses.

/// The former name of [`Destination`](crate::Destination). It is no type alias, since variants
/// cannot be imported through one.
pub use crate::Destination as Door;
use crate::{LocalServer, Placing};

/// The former name of [`LocalServer`].
#[deprecated = "use `LocalServer`"]
pub type Table = LocalServer;

/// The former name of [`Placing`].
#[deprecated = "use `Placing`"]
pub type Standing = Placing;
