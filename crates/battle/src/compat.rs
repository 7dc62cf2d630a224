//! What release 0.1.0 offered and Sanpan itself no longer uses.
#![expect(deprecated)]

use sanpan_grid::Millis;

/// The former name of [`Destination`](crate::Destination). It is no type alias, since variants
/// cannot be imported through one.
pub use crate::Destination as Door;
use crate::{
    Entry, Event, Identity, IdentityHash, LocalServer, MatchRecord, MemberId, PROTOCOL_VERSION,
    Placing, Recording, Refusal, Room, ServerMessage, Summary, Visitor, link,
};

/// The former name of [`LocalServer`].
#[deprecated = "use `LocalServer`"]
pub type Table = LocalServer;

/// The former name of [`Placing`].
#[deprecated = "use `Placing`"]
pub type Standing = Placing;

/// Something a room wants done. Outputs must be carried out in order.
#[deprecated = "use `Outgoing`"]
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Store this, and only then send it to every member.
    Event(Event),
    /// Send this to one member.
    To(MemberId, ServerMessage),
    /// Send this to every member.
    All(ServerMessage),
    /// Add a match to the histories of the people who played it.
    Finished {
        /// How it went.
        summary: Summary,
        /// The number of its first event, where a replay begins.
        first_event: u64,
        /// Who played.
        people: Vec<(Identity, MemberId)>,
    },
}

impl Room {
    /// What to do about the calls since this was last asked.
    #[deprecated = "use `take_outgoing`"]
    pub fn take_outputs(&mut self) -> Vec<Output> {
        let mut outputs = Vec::new();
        for mut outgoing in self.take_outgoing() {
            let record = outgoing.record.take();
            outputs.extend(outgoing.into_messages().into_iter().map(|sent| match sent {
                (None, ServerMessage::Event(event)) => Output::Event(event),
                (None, message) => Output::All(message),
                (Some(member), message) => Output::To(member, message),
            }));
            if let Some(MatchRecord { summary, first_event, people }) = record {
                let people = people.into_iter().map(|(hash, member)| (hash.0, member)).collect();
                outputs.push(Output::Finished { summary, first_event, people });
            }
        }
        outputs
    }

    /// Lets `identity` in, and stores it as it is.
    #[deprecated = "use `admit`"]
    pub fn enter(
        &mut self,
        identity: Identity,
        entry: &Entry,
        now: Millis,
    ) -> Result<MemberId, Refusal> {
        self.admit(Visitor::new(IdentityHash(identity), PROTOCOL_VERSION, None), entry, now)
    }
}

impl Recording {
    /// The most frames in the recording of a battle.
    #[deprecated = "use `max_frames`"]
    pub const MAX_FRAMES: usize = link::LIMITS.replay_frames;
}
