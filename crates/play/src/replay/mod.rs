//! Replays: a starting board and each move with its random outcome, so that playing one needs no
//! dealer or solver.
//!
//! ```
//! use sanpan_grid::{Direction, Millis};
//! use sanpan_merge::{Game, Rules};
//! use sanpan_play::Session;
//! use sanpan_play::replay::{Replay, ReplayError, ReplayFile};
//!
//! let rules = Rules::default();
//! let mut session = Session::new(1, rules, 7, Game::new(rules, 7), Millis(0));
//! let slide = Direction::ALL.into_iter().find_map(|way| session.game().plan(way).ok()).unwrap();
//! session.play(slide, Millis(800))?;
//!
//! let text = Replay::of(&session, 0).to_file().to_text();
//! let replay = Replay::<Game>::from_file(&ReplayFile::from_bytes(text.as_bytes())?)?;
//! assert_eq!(&replay.game_after(1), session.game());
//! assert_eq!(ReplayFile::from_bytes(&text.as_bytes()[..200]), Err(ReplayError::Truncated));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod file;
mod playhead;
mod reading;
mod video;

pub use file::{EXTENSION, Kind, MAX_BYTES, ReplayError, ReplayFile, is_replay};
pub use playhead::Playhead;
pub use reading::Reading;
use sanpan_grid::{Cell, Millis};
use serde::{Deserialize, Serialize};
pub use video::video_error_text;

use crate::clock::Clock;
use crate::history::{CHECKPOINT_EVERY, History, replayed};
use crate::session::{AidLevel, Conduct, version_of};
use crate::track::Track;
use crate::{Game, Language, Records, Session, Step, Tally};

/// At this many checkpoints every other one is dropped, since each is a whole copy of the game.
const MOST_CHECKPOINTS: usize = 64;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Header<G: Game> {
    /// When the game ended, in Unix seconds.
    date: u64,
    seed: u64,
    mode: G::Mode,
    conduct: Conduct,
    start: G,
    #[serde(default, skip_serializing_if = "Track::is_empty")]
    track: Track,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    video: Option<VideoSource>,
}

/// The video that a replay was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VideoSource {
    /// The ending of its file's name.
    pub format: String,
    /// Who played, which may be empty.
    pub player: String,
}

/// A solo game from its start. Every move in it is known to be legal.
#[derive(Clone)]
pub struct Replay<G: Game> {
    header: Header<G>,
    steps: Vec<Step<G::Move>>,
    /// The game after each `every` steps.
    checkpoints: Vec<G>,
    every: usize,
    end: G,
}

impl<G: Game> Replay<G> {
    /// The replay of a session, without the turns that were taken back. `date` is in Unix seconds.
    pub fn of(session: &Session<G>, date: u64) -> Self {
        let mut replay = Self::starting(Header::of(session, date));
        for step in session.steps() {
            let replayed = replay.push(step.clone());
            debug_assert!(replayed.is_ok(), "the rules are deterministic");
        }
        replay
    }

    /// The replay as a file.
    pub fn to_file(&self) -> ReplayFile {
        self.header.to_file(&self.steps)
    }

    fn starting(header: Header<G>) -> Self {
        Self {
            end: header.start.clone(),
            header,
            steps: Vec::new(),
            checkpoints: Vec::new(),
            every: CHECKPOINT_EVERY,
        }
    }

    fn push(&mut self, step: Step<G::Move>) -> Result<(), String> {
        if step.at < self.duration() {
            return Err("time runs backward".to_owned());
        }
        self.end.apply(&step.play, step.at).map_err(|why| why.to_string())?;
        self.steps.push(step);
        if self.steps.len().is_multiple_of(self.every) {
            self.checkpoints.push(self.end.clone());
        }
        if self.checkpoints.len() == MOST_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).skip(1).step_by(2).collect();
            self.every *= 2;
        }
        Ok(())
    }

    /// What was played.
    pub fn mode(&self) -> &G::Mode {
        &self.header.mode
    }

    /// What [`Session::detail_parts`] said of the game.
    pub fn detail_parts(&self, language: Language, turned: bool) -> Vec<String> {
        self.header.conduct.origin.detail_parts(self.mode().clone().into(), language, turned)
    }

    /// The cell that a shared or daily game of Minesweeper had to start from.
    pub fn first_cell(&self) -> Option<Cell> {
        self.header.conduct.origin.first
    }

    /// How much help the player had had by `game`, which is one of its positions.
    pub fn aid_level(&self, game: &G) -> AidLevel {
        self.header.conduct.aid_level(game)
    }

    /// When the game ended, in Unix seconds.
    pub fn date(&self) -> u64 {
        self.header.date
    }

    /// The video that it was made from, if any.
    pub fn video(&self) -> Option<&VideoSource> {
        self.header.video.as_ref()
    }

    /// The figures that its result keeps.
    pub fn tally(&self) -> Tally {
        self.end.tally(&self.steps, &self.header.track)
    }

    /// The moves, in order.
    pub fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    /// The game time of the last move.
    fn duration(&self) -> Millis {
        self.steps.last().map_or(Millis::ZERO, |step| step.at)
    }

    /// The game after its last move.
    pub fn end(&self) -> &G {
        &self.end
    }

    /// The game after its first `count` moves, or after all if it has fewer.
    pub fn game_after(&self, count: usize) -> G {
        replayed(&self.header.start, &self.checkpoints, self.every, &self.steps, count)
    }

    /// A playhead before the first move.
    pub fn playhead(&self) -> Playhead {
        Playhead::new(Millis::ZERO, self.steps.iter().map(|step| step.at))
    }

    /// A new game that goes on from the first `count` moves, and counts as assisted. A level that
    /// `records` has not opened, as in someone else's replay, becomes a custom game.
    pub fn play_on(&self, count: usize, id: u64, records: &Records, now: Millis) -> Session<G> {
        let mut session = self.session(id, History::new(self.header.start.clone()));
        for step in self.steps.iter().take(count) {
            session.clock = Clock::stopped_at(step.at);
            session.noted_at = step.at;
            let replayed = session.history.play(step.play.clone(), step.at);
            debug_assert!(replayed.is_ok(), "a replay's moves are legal");
        }
        if !records.is_open(&self.mode().clone().into()) {
            session.mode = G::outside_campaign(self.mode());
        }
        session.conduct.known = true;
        session.sync_clock(now);
        session
    }

    pub(crate) fn session(&self, id: u64, history: History<G>) -> Session<G> {
        let Header { seed, ref mode, conduct, .. } = self.header;
        let mut session = Session::with_history(id, mode.clone(), seed, history);
        session.conduct = conduct;
        session
    }
}

impl<G: Game> Header<G> {
    fn of(session: &Session<G>, date: u64) -> Self {
        let seed = session.seed;
        let mode = session.mode.clone();
        let conduct = session.conduct;
        let start = session.start().clone();
        Self { date, seed, mode, conduct, start, track: session.track.clone(), video: None }
    }

    fn to_file(&self, steps: &[Step<G::Move>]) -> ReplayFile {
        ReplayFile::new(Kind::Solo(G::ID), self, steps.iter().map(|step| (step.at, &step.play)))
            .with_version(version_of(&self.mode, &self.start))
    }
}

impl<G: Game> Session<G> {
    /// The file of [`Replay::of`], made without playing the moves again.
    pub fn to_replay_file(&self, date: u64) -> ReplayFile {
        Header::of(self, date).to_file(self.steps())
    }
}
