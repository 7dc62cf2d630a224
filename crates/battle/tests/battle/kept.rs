//! What a test's server stores of a room or a contest, and how it reads that back.

use sanpan_battle::{Checkpoint, Contest, Event, Outgoing, Room};
use sanpan_grid::Millis;

use crate::served::Served;

pub(crate) trait Kept: Served + Sized {
    type Stored;

    fn store(&mut self, outgoing: &[Outgoing], stored: &mut Option<Self::Stored>);
    /// It as a server reads it back, and its time.
    fn restore(stored: &Self::Stored, seed: u64) -> (Self, Millis);
}

impl Kept for Room {
    type Stored = (Checkpoint, Vec<Event>);

    fn store(&mut self, outgoing: &[Outgoing], stored: &mut Option<Self::Stored>) {
        if let Some(checkpoint) = self.take_checkpoint() {
            *stored = Some((checkpoint.clone(), Vec::new()));
        } else if let Some((_, events)) = stored {
            let lines = outgoing.iter().filter_map(Outgoing::log_line);
            events.extend(lines.map(|line| serde_json::from_str::<Event>(line).expect("an event")));
        }
    }

    fn restore(stored: &Self::Stored, seed: u64) -> (Self, Millis) {
        let json = serde_json::to_string(stored).expect("JSON");
        let (checkpoint, events): Self::Stored = serde_json::from_str(&json).expect("readable");
        let room = Self::restore(checkpoint, &events, seed).expect("a sound log");
        let time = room.state().time();
        (room, time)
    }
}

impl Kept for Contest {
    type Stored = (String, String);

    fn store(&mut self, outgoing: &[Outgoing], stored: &mut Option<Self::Stored>) {
        if let Some(checkpoint) = self.take_checkpoint() {
            *stored = Some((checkpoint, String::new()));
        } else if let Some((_, log)) = stored {
            log.extend(outgoing.iter().filter_map(Outgoing::log_line).flat_map(|it| [it, "\n"]));
        }
    }

    fn restore((checkpoint, log): &Self::Stored, seed: u64) -> (Self, Millis) {
        let contest = Self::restore(checkpoint, log, [seed as u8; 16]).expect("a sound log");
        let time = contest.time();
        (contest, time)
    }
}
