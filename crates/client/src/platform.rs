//! The small things that differ between a desktop and a browser: the date, chance and language.

use std::sync::Arc;

use sanpan_play::Language;

/// Asks a front end to look again, from any thread: an answer or a message has arrived.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    /// A waker that calls `wake`.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    /// Wakes the front end.
    pub fn wake(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    /// For a front end that polls.
    fn default() -> Self {
        Self::new(|| ())
    }
}

fn since_1970() -> std::time::Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}

/// The date and time in Unix seconds.
pub fn unix_seconds() -> u64 {
    since_1970().as_secs()
}

/// A seed or a game's id. It is not for secrets, as it falls back on the clock.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| since_1970().as_nanos() as u64)
}

/// The language that the system is set to, or English if the game does not speak it.
pub fn system_language() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}
