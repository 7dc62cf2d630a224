//! The small things that differ between a desktop and a browser: the date, chance and language.

use std::sync::Arc;

use chrono::{DateTime, Local, NaiveDateTime};
use sanpan_play::Language;
use sanpan_play::daily::Day;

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

/// The local date and time at a moment given in Unix seconds.
pub fn local_time(seconds: u64) -> NaiveDateTime {
    // No time zone can carry a date of this range out of the calendar.
    let moment = DateTime::from_timestamp(seconds.min(1 << 37) as i64, 0).unwrap_or_default();
    moment.with_timezone(&Local).naive_local()
}

/// The local date.
pub fn today() -> Day {
    local_time(unix_seconds()).date()
}

/// A seed or a game's id. It is not for secrets, as it falls back on the clock.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| since_1970().as_nanos() as u64)
}

/// The language that the system is set to, or English if the game does not speak it.
pub fn system_language() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}
