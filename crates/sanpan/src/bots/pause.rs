//! Times how long an outage keeps a player from a match that has begun.

use std::time::Duration;

use sanpan_battle::Cue;
use tokio::time::Instant;

#[derive(Default)]
pub(super) struct Pauses {
    has_begun: bool,
    is_counting_down: bool,
    since: Option<Instant>,
    pub(super) longest: Duration,
}

impl Pauses {
    pub(super) fn notice(&mut self, cue: &Cue) {
        match cue {
            Cue::Count(0) => (self.has_begun, self.is_counting_down) = (true, false),
            Cue::Count(_) => self.is_counting_down = true,
            Cue::Finished(_) | Cue::Exited(_) => {
                self.end(Instant::now());
                self.has_begun = false;
            }
            _ => {}
        }
    }

    /// A pause counts from the last event, since a silent fault is noticed only later.
    pub(super) fn update(&mut self, is_online: bool, last_event: Instant, now: Instant) {
        if self.has_begun && (self.is_counting_down || !is_online) {
            self.since.get_or_insert(last_event);
        } else {
            self.end(now);
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.since.is_some()
    }

    pub(super) fn end(&mut self, now: Instant) {
        if let Some(since) = self.since.take() {
            self.longest = self.longest.max(now - since);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_runs_from_the_last_event_to_the_end_of_the_countdown() {
        let (mut pauses, start) = (Pauses::default(), Instant::now());
        let at = |second| start + Duration::from_secs(second);
        for (count, is_online, last_event, now) in [
            (Some(3), true, 0, 0),
            (Some(0), true, 0, 30),
            (None, false, 31, 33),
            (Some(5), true, 34, 34),
            (Some(0), true, 34, 39),
        ] {
            count.inspect(|&count| pauses.notice(&Cue::Count(count)));
            pauses.update(is_online, at(last_event), at(now));
        }
        assert_eq!(pauses.longest, Duration::from_secs(8));
    }
}
