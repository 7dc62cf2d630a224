//! What a test's server holds: a room or a contest.

use sanpan_battle::{Contest, Entry, Intent, MemberId, Outgoing, Refusal, Room, Signal, Visitor};
use sanpan_grid::Millis;

pub(crate) trait Served {
    fn admit(&mut self, visitor: Visitor, entry: &Entry, now: Millis) -> Result<MemberId, Refusal>;
    fn act(&mut self, member: MemberId, seq: u32, intent: Intent, now: Millis);
    fn signal(&mut self, _from: MemberId, _signal: Signal, _now: Millis) {}
    fn leave(&mut self, member: MemberId, now: Millis) {
        self.disconnect(member, now);
    }
    fn disconnect(&mut self, member: MemberId, now: Millis);
    fn advance(&mut self, now: Millis);
    fn take_outgoing(&mut self) -> Vec<Outgoing>;
}

macro_rules! alike {
    () => {
        fn admit(&mut self, who: Visitor, entry: &Entry, now: Millis) -> Result<MemberId, Refusal> {
            self.admit(who, entry, now)
        }
        fn act(&mut self, member: MemberId, seq: u32, intent: Intent, now: Millis) {
            self.act(member, seq, intent, now);
        }
        fn disconnect(&mut self, member: MemberId, now: Millis) {
            self.disconnect(member, now);
        }
        fn advance(&mut self, now: Millis) {
            self.advance(now);
        }
        fn take_outgoing(&mut self) -> Vec<Outgoing> {
            self.take_outgoing()
        }
    };
}

impl Served for Room {
    alike!();

    fn signal(&mut self, from: MemberId, signal: Signal, now: Millis) {
        self.signal(from, signal, now);
    }

    fn leave(&mut self, member: MemberId, now: Millis) {
        self.leave(member, now);
    }
}

impl Served for Contest {
    alike!();
}
