//! Why a video is refused, and the limits on its size.

/// The most bytes of a video. A game of twenty minutes on a large board takes a third of 1 MiB.
pub const MAX_BYTES: usize = 8 << 20;
/// The most pointer events of a video.
pub const MAX_EVENTS: usize = 1_000_000;

/// Why bytes cannot be played as a video.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VideoError {
    /// Neither the file's name nor its contents are those of a video.
    #[error("it is not an AVF, RMV, MVF or EVF video")]
    NotAVideo,
    /// The file has more than [`MAX_BYTES`] or [`MAX_EVENTS`].
    #[error("it is too large")]
    TooLarge,
    /// The end is missing.
    #[error("its end is missing")]
    Truncated,
    /// The version of the format is not known.
    #[error("its version is unknown")]
    UnknownVersion,
    /// The game had other rules, such as chords that spread.
    #[error("it was played by other rules")]
    OtherRules,
    /// The header does not follow the format.
    #[error("its header is damaged")]
    BadHeader,
    /// The size and the mines make no board.
    #[error("its board is damaged")]
    BadBoard,
    /// An event is unknown, time runs backward, or no cell is ever revealed.
    #[error("its events are damaged")]
    BadEvents,
    /// It says that it was won, and its clicks do not win.
    #[error("its clicks do not give the win that it claims")]
    FalseWin,
}
