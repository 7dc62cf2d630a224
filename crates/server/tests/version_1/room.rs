//! Transcripts of a room on a clock of its own, so that even the times are exact.
//!
//! | Line | Meaning |
//! |---|---|
//! | `open SETTINGS`, `restore CHECKPOINT` | A room comes into being |
//! | `wait MILLISECONDS`, `stall MILLISECONDS` | Time passes, in the second case as an outage |
//! | `A > MESSAGE`, `A drops` | The person `A` says something, or loses the connection |
//! | `store` | A checkpoint is taken |
//! | `WHO < JSON` | What must follow: for all, for one, for histories or for the database |
#![expect(deprecated, reason = "it drives the room as a program written for 0.1.0 does")]

use std::collections::{HashMap, VecDeque};

use sanpan_battle::{
    Checkpoint, ClientMessage, Event, Identity, MemberId, Output, Room, RoomCode, ServerMessage,
    Settings,
};
use sanpan_grid::Millis;
use serde::Serialize;

use crate::transcript::{fit, lines, reread, unmarked};

struct Driver {
    room: Room,
    now: Millis,
    members: HashMap<Identity, MemberId>,
    said: VecDeque<String>,
}

impl Driver {
    fn say(&mut self, to: &str, what: &impl Serialize) {
        self.said.push_back(format!("{to} < {}", serde_json::to_string(what).expect("JSON")));
    }

    fn carry_out(&mut self, line: &str, seed: u64) {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "open" => self.room = Room::new(self.room.state().code(), reread(rest), seed),
            "restore" => self.room = Room::restore(reread(rest), &[], seed).expect(line),
            "wait" => {
                self.now += reread(rest);
                self.room.advance(self.now);
            }
            "stall" => {
                self.now += reread(rest);
                self.room.excuse_outage(self.now);
            }
            "store" => {
                self.room.request_checkpoint();
                let checkpoint = self.room.take_checkpoint().cloned();
                self.say("database", &checkpoint);
            }
            person => self.hear(person, rest),
        }
        for output in self.room.take_outputs() {
            match output {
                Output::Event(event) => self.say("all", &ServerMessage::Event(event)),
                Output::All(message) => self.say("all", &message),
                Output::To(member, message) => self.say(&member.0.to_string(), &message),
                Output::Finished { summary, first_event, people } => {
                    self.say("histories", &(first_event, people, summary));
                }
            }
        }
    }

    fn hear(&mut self, person: &str, rest: &str) {
        let identity = Identity::from_bytes([person.as_bytes()[0]; 16]);
        let member = || self.members[&identity];
        match rest.strip_prefix("> ").map(reread) {
            Some(ClientMessage::Enter(entry)) => {
                match self.room.enter(identity, &entry, self.now) {
                    Ok(member) => drop(self.members.insert(identity, member)),
                    Err(reason) => {
                        self.say(person, &ServerMessage::Denied { ticket: entry.ticket, reason });
                    }
                }
            }
            Some(ClientMessage::Act { seq, intent }) => {
                self.room.act(member(), seq, intent, self.now);
            }
            Some(ClientMessage::Signal(signal)) => self.room.signal(member(), signal, self.now),
            Some(ClientMessage::Leave) => self.room.leave(member(), self.now),
            None if rest == "drops" => self.room.disconnect(member(), self.now),
            _ => panic!("{person} {rest}"),
        }
    }
}

/// The room says just what the transcript does, whatever its seed.
fn check_what_is_said(transcript: &str, seed: u64) {
    let mut driver = Driver {
        room: Room::new(RoomCode::from_bits(0), Settings::default(), seed),
        now: Millis::ZERO,
        members: HashMap::new(),
        said: VecDeque::new(),
    };
    for line in lines(transcript) {
        match driver.said.pop_front() {
            Some(said) => assert!(fit(line, &said).is_some(), "expected\n{line}\nbut got\n{said}"),
            None => driver.carry_out(line, seed),
        }
    }
    assert!(driver.said.is_empty(), "more was said: {:?}", driver.said);
}

/// What the release said, with its own deals, can be read and still applies as a stored log.
fn check_what_was_said(transcript: &str) {
    let mut checkpoint: Option<Checkpoint> = None;
    let mut log: Vec<Event> = Vec::new();
    for line in lines(transcript).map(unmarked) {
        if let Some(json) = line.strip_prefix("restore ").or(line.strip_prefix("database < ")) {
            checkpoint = Some(reread(json));
            log.clear();
        } else if let Some((to, json)) = line.split_once(" < ")
            && to != "histories"
            && let ServerMessage::Event(event) = reread(json)
        {
            log.push(event);
            let checkpoint = checkpoint.clone().expect("a transcript begins with a checkpoint");
            Room::restore(checkpoint, &log, 0).expect(&line);
        }
    }
}

macro_rules! transcripts {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            let transcript = include_str!(concat!("../samples/", stringify!($name), ".txt"));
            (0..8).for_each(|seed| check_what_is_said(transcript, seed));
            check_what_was_said(transcript);
        }
    )*};
}

transcripts!(lobby quick teams items chance coop bot);
