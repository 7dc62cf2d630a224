//! Minesweeper videos from other programs: AVF, RMV, MVF and EVF. It also writes EVF.
//!
//! A video is a board and what the mouse did on it. Reading one also plays it, so its result, its
//! time and its clicks come from its events and never from its header.
//!
//! ```
//! use sanpan_video::{Video, VideoError};
//!
//! fn describe(name: &str, bytes: &[u8]) -> Result<String, VideoError> {
//!     let video = Video::read(name, bytes)?;
//!     Ok(format!("{} 3BV in {} ms", video.end().bbbv_solved(), video.time().0))
//! }
//!
//! assert_eq!(describe("best.rmv", b"*rmv\0\x02"), Err(VideoError::Truncated));
//! ```

mod avf;
mod bytes;
mod error;
mod evf;
mod export;
mod mvf;
mod playback;
mod pointer;
mod recorded;
mod rmv;
mod video;

pub use error::{MAX_BYTES, MAX_EVENTS, VideoError};
pub use export::{Sample, to_evf};
pub use playback::{ButtonClicks, ClickKind};
pub use pointer::{Action, PointerEvent};
pub use video::{Format, Video};
