//! A stopwatch that is told the time.

use sanpan_grid::Millis;

/// Game time: the sum of the spans during which the clock ran.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    accumulated: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub(crate) fn stopped_at(elapsed: Millis) -> Self {
        Self { accumulated: elapsed, running_since: None }
    }

    pub(crate) fn elapsed(self, now: Millis) -> Millis {
        self.accumulated + (now - self.running_since.unwrap_or(now))
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn set_running(&mut self, running: bool, now: Millis) {
        *self = Self { accumulated: self.elapsed(now), running_since: running.then_some(now) };
    }
}
