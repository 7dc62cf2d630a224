//! A match as one client saw it, kept to be watched again. Its events carry every random outcome,
//! so watching it runs no dealer and no bot.

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

use super::Replica;
use crate::state::Change;
use crate::{AttemptRecord, Cue, Event, MemberId, Refusal, RoomState, RoomView, Snapshot, Summary};

/// A number that no member has, so that a rerun shows every board as a watcher sees it.
const ONLOOKER: MemberId = MemberId(u32::MAX);

/// One step of a [`Recording`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Frame {
    /// What the room did next.
    Event(Event),
    /// The room after a lost connection, which hid the events that led to it.
    Resumed(Box<RoomState>),
}

impl Frame {
    /// Whether it is a move of a person or a bot, unlike a time-out or somebody's arrival.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Event(Event { change: Change::Play(step), .. }) if step.is_move())
    }

    fn time(&self) -> Millis {
        match self {
            Self::Event(event) => event.at,
            Self::Resumed(room) => room.at,
        }
    }

    fn apply(&self, room: &mut RoomState, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        match self {
            Self::Event(event) => room.apply(event, cues)?,
            Self::Resumed(later) => room.clone_from(later),
        }
        Ok(())
    }
}

/// One match, from its countdown or from when the client came in. Every frame is known to apply.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    you: MemberId,
    start: RoomState,
    frames: Vec<Frame>,
    end: RoomState,
}

impl Recording {
    /// The highest [`version`](Self::version) that can be read.
    pub const NEWEST_VERSION: u32 = 2;

    /// A recording without frames, by member `you`, of a room in which a match is on.
    pub fn new(you: MemberId, start: RoomState) -> Result<Self, Refusal> {
        start.running().ok_or(Refusal::NotPlaying)?;
        Ok(Self { you, end: start.clone(), start, frames: Vec::new() })
    }

    /// The recording of a player's round in a contest, unless the record is damaged.
    pub(super) fn of_attempt(record: &AttemptRecord) -> Option<Self> {
        let (player, start, events) = record.events()?;
        let mut recording = Self::new(player, start).ok()?;
        events.into_iter().try_for_each(|event| recording.push(Frame::Event(event))).ok()?;
        Some(recording)
    }

    /// Adds a frame, unless it breaks the rules, is of another match or is one too many.
    pub fn push(&mut self, frame: Frame) -> Result<(), Refusal> {
        let mut next = self.end.clone();
        frame.apply(&mut next, &mut Vec::new())?;
        let goes_on = self.is_of(&next) && next.n > self.end.n && self.end.is_playing();
        if !goes_on || next.round.is_none() || self.frames.len() >= self.max_frames() {
            return Err(Refusal::OutOfOrder);
        }
        self.end = next;
        self.frames.push(frame);
        Ok(())
    }

    /// The most frames that a recording of this game may have.
    pub fn max_frames(&self) -> usize {
        self.start.running().map_or(0, |round| round.limits().replay_frames)
    }

    /// The lowest version of replay that can hold it, so that earlier releases read all they can.
    pub fn version(&self) -> u32 {
        self.start.running().map_or(Self::NEWEST_VERSION, |round| round.limits().replay_version)
    }

    fn is_of(&self, room: &RoomState) -> bool {
        (room.code, room.round_id) == (self.start.code, self.start.round_id)
    }

    /// The member who recorded it.
    pub fn you(&self) -> MemberId {
        self.you
    }

    /// The room before the first frame.
    pub fn start(&self) -> &RoomState {
        &self.start
    }

    /// The frames, in order.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// How the match ended, if the recording goes that far.
    pub fn summary(&self) -> Option<&Summary> {
        self.end.summary()
    }

    /// How the match ended, or else how it stood at the last frame, with its recorder gone.
    pub fn standings(&self) -> Option<Summary> {
        let mut round = self.end.round.clone()?;
        if round.summary().is_none() {
            round.withdraw(self.you, self.end.at, &mut Vec::new());
            let last = round.conclusion(self.end.at, true)?;
            round.apply(&last, self.end.at, &mut Vec::new()).ok()?;
        }
        round.summary().cloned()
    }

    /// The number of the match, which is unique within its room.
    pub fn round(&self) -> u64 {
        self.start.round_id
    }

    /// Whether its recorder was in the match when it began.
    pub fn has_own_play(&self) -> bool {
        self.start.is_in(self.you)
    }

    /// The room's time when play began, or when the recording did if that was later.
    pub fn start_time(&self) -> Millis {
        self.start.running().map_or(self.start.at, |round| round.starts_at().max(self.start.at))
    }

    /// The room's time at each frame.
    pub fn times(&self) -> impl Iterator<Item = Millis> {
        self.frames.iter().map(Frame::time)
    }
}

/// Makes a recording of each match that a client sees.
#[derive(Default)]
pub(super) struct Recorder {
    current: Option<Recording>,
    ready: Option<Recording>,
}

impl Recorder {
    /// Takes note of the confirmed room, and of the event that changed it if it was an event.
    pub(super) fn follow(&mut self, replica: &Replica, event: Option<&Event>) {
        let room = &replica.confirmed;
        let Some(recording) = self.current.as_mut().filter(|current| current.is_of(room)) else {
            self.stop();
            self.current = Recording::new(replica.you, room.clone()).ok();
            return;
        };
        let was_in = recording.end.is_in(recording.you);
        let frame =
            event.cloned().map_or_else(|| Frame::Resumed(room.clone().into()), Frame::Event);
        // A repeated event is refused, and a full recording just stops.
        recording.push(frame).ok();
        if !room.is_playing() {
            self.stop();
        } else if was_in && !recording.end.is_in(recording.you) {
            // A player who is out may close the program without leaving the room, so the recording
            // is offered for saving now.
            self.ready = Some(recording.clone());
        }
    }

    fn stop(&mut self) {
        self.ready = self.current.take().or(self.ready.take());
    }

    /// The latest recording to keep. One that is under way ends if the client `has_left`.
    pub(super) fn take(&mut self, has_left: bool) -> Option<Recording> {
        if has_left {
            self.stop();
        }
        self.ready.take()
    }
}

/// A [`Recording`] being watched.
pub struct Rerun {
    recording: Recording,
    replica: Replica,
    shown: usize,
}

impl Rerun {
    /// A rerun before its first frame.
    pub fn new(recording: Recording) -> Self {
        let room = recording.start.clone();
        let snapshot =
            Snapshot { ticket: 0, you: ONLOOKER, seq: 0, now: room.at, room, contest: None };
        Self { replica: Replica::new(snapshot, Millis::ZERO), recording, shown: 0 }
    }

    /// What is being watched.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Goes to just after the first `count` frames, and gives the cues of those passed on the way.
    /// Going back plays from the start.
    pub fn seek(&mut self, count: usize) -> Vec<Cue> {
        let count = count.min(self.recording.frames.len());
        let mut cues = Vec::new();
        if count < self.shown {
            self.replica.confirmed = self.recording.start.clone();
            self.shown = 0;
        }
        for frame in &self.recording.frames[self.shown..count] {
            let applied = frame.apply(&mut self.replica.confirmed, &mut cues);
            debug_assert!(applied.is_ok(), "each frame applied when it was recorded");
        }
        self.shown = count;
        cues
    }

    /// The room as a spectator sees it, with its clocks at the room's `time`.
    pub fn view(&mut self, time: Millis) -> RoomView {
        self.replica.held_at = Some(time);
        RoomView::new(&self.replica, time)
    }
}
