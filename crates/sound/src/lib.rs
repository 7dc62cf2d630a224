//! Sound effects and music, synthesised as they play.
//!
//! ```
//! use sanpan_sound::{Effect, Speaker};
//!
//! // A game calls `Speaker::open()`; tests have no use for a device.
//! let mut speaker = Speaker::silent();
//! speaker.set_volumes(80, 40);
//! speaker.play(Effect::Combo(3));
//! ```

mod compat;
mod effect;
mod limiter;
mod mixer;
mod music;
mod output;
mod recipes;
mod speaker;
mod synth;
mod volume;

pub use effect::Effect;
pub use music::Tune;
pub use speaker::Speaker;
