//! What everyone in a room knows, and the numbered events that change it.
//!
//! The server, each client and a replay all run the same [`RoomState::apply`] on the same events.
//! Events carry every random outcome, so applying one needs no dealer and no bot.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use crate::member::Entrant;
use crate::round::{Deal, Round, Step};
use crate::{Cue, Departure, Member, MemberId, Mode, Refusal, RoomCode, Settings, Summary};

/// One step in a room's life.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// Its number; the first is 1.
    pub n: u64,
    /// The room's time.
    pub at: Millis,
    /// The member and the number of the action that this acknowledges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ack: Option<(MemberId, u32)>,
    pub(crate) change: Change,
}

impl Event {
    /// Whether it acknowledges a move in a match. Those of bots need no acknowledgement.
    pub fn is_move(&self) -> bool {
        self.ack.is_some() && matches!(self.change, Change::Play(_))
    }

    /// The member who is no longer in the room after this event, if any.
    pub fn departed(&self) -> Option<MemberId> {
        match self.change {
            Change::Left { member, .. } => Some(member),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Change {
    /// A new member, or all that is now true of a known one.
    Member(Member),
    Left {
        member: MemberId,
        why: Departure,
    },
    Host(MemberId),
    Settings(Settings),
    /// When a quick match starts, however many have come.
    Gathering(Option<Millis>),
    Started {
        #[serde(flatten)]
        deal: Box<Deal>,
        players: Vec<Entrant>,
    },
    Play(Step),
}

/// The state of a room, as the room or one of its members knows it.
/// Front ends read it through [`RoomView`](crate::RoomView).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub(crate) code: RoomCode,
    /// The number and time of the last event.
    pub(crate) n: u64,
    pub(crate) at: Millis,
    pub(crate) settings: Settings,
    pub(crate) host: MemberId,
    pub(crate) members: Vec<Member>,
    pub(crate) gathering: Option<Millis>,
    /// The number of the event that started `round`.
    #[serde(rename = "round")]
    pub(crate) round_id: u64,
    /// The round in progress, or else the last one.
    #[serde(rename = "battle")]
    pub(crate) round: Option<Round>,
}

impl RoomState {
    pub(crate) fn new(code: RoomCode, settings: Settings) -> Self {
        Self {
            code,
            n: 0,
            at: Millis::ZERO,
            settings,
            host: MemberId(0),
            members: Vec::new(),
            gathering: None,
            round_id: 0,
            round: None,
        }
    }

    /// How its matches divide the players.
    pub fn mode(&self) -> Mode {
        self.settings.mode
    }

    /// The room's code.
    pub fn code(&self) -> RoomCode {
        self.code
    }

    /// The number of the last event.
    pub fn last_event(&self) -> u64 {
        self.n
    }

    /// The room's time at the last event.
    pub fn time(&self) -> Millis {
        self.at
    }

    /// Whether a match is on.
    pub fn is_playing(&self) -> bool {
        self.running().is_some()
    }

    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn seated(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.seated)
    }

    /// The round, unless it is over.
    pub(crate) fn running(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.summary().is_none())
    }

    /// Whether `member` is still playing in a round that is on.
    pub(crate) fn is_in(&self, member: MemberId) -> bool {
        self.running().is_some_and(|round| round.is_in(member))
    }

    /// How the last round ended, unless another is on.
    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.round.as_ref()?.summary()
    }

    /// Moves on by one event, adding to `cues` what there is to show of it.
    pub(crate) fn apply(&mut self, event: &Event, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        if self.n.checked_add(1) != Some(event.n) {
            return Err(Refusal::OutOfOrder);
        }
        match &event.change {
            Change::Member(member) => self.update_member(member, event.at, cues),
            Change::Left { member, why } => {
                let who = self.member(*member).ok_or(Refusal::NoSuchMember)?.who.clone();
                self.members.retain(|other| other.id != *member);
                cues.push(Cue::Left { member: *member, who, why: *why });
                if let Some(round) = &mut self.round {
                    round.withdraw(*member, event.at, cues);
                }
            }
            Change::Host(member) => {
                self.host = *member;
                cues.push(Cue::NewHost(*member));
            }
            Change::Settings(settings) => {
                // A change of game drops the last match, since a client of version 1 could enter
                // now and would not be able to read a race.
                self.round.take_if(|_| settings.game() != self.settings.game());
                self.settings = *settings;
                self.clear_readiness();
            }
            Change::Gathering(until) => self.gathering = *until,
            Change::Started { deal, players } => {
                self.round = Some(Round::new(deal, players)?);
                self.round_id = event.n;
                self.gathering = None;
                self.clear_readiness();
                cues.push(Cue::Countdown);
            }
            Change::Play(step) => {
                self.round.as_mut().ok_or(Refusal::NotPlaying)?.apply(step, event.at, cues)?;
            }
        }
        self.n = event.n;
        self.at = event.at;
        Ok(())
    }

    fn update_member(&mut self, member: &Member, at: Millis, cues: &mut Vec<Cue>) {
        let Some(known) = self.members.iter_mut().find(|known| known.id == member.id) else {
            self.members.push(member.clone());
            cues.push(Cue::Joined(member.id));
            return;
        };
        if known.connected != member.connected {
            cues.push(Cue::Presence { member: member.id, connected: member.connected });
            if let Some(round) = &mut self.round {
                round.set_away(member.id, !member.connected, at);
            }
        }
        known.clone_from(member);
    }

    fn clear_readiness(&mut self) {
        for member in &mut self.members {
            member.ready = !member.is_person();
        }
    }
}
