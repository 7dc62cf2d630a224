//! A battle's recording as a replay file.

use sanpan_battle::{Client, MemberId, Recording, RoomState};
use sanpan_grid::Millis;
use sanpan_play::FormatError;
use sanpan_play::replay::{Kind, ReplayError, ReplayFile};
use serde::{Deserialize, Serialize};

use crate::battle::KeptMatch;
use crate::unix_seconds;

#[derive(Serialize, Deserialize)]
struct Header {
    /// The version of the rules that apply the frames.
    protocol: u32,
    date: u64,
    you: MemberId,
    start: RoomState,
}

/// A battle as one player or spectator saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleReplay {
    /// When it ended or was left, in Unix seconds.
    pub date: u64,
    /// What happened.
    pub recording: Recording,
}

impl BattleReplay {
    /// The recording that `client` has ready, if any. Ask after each update, and after leaving.
    pub fn take(client: &mut Client) -> Option<Self> {
        client.take_recording().map(|recording| Self { date: unix_seconds(), recording })
    }

    /// The id that it is kept under, which is the same for each recording of one match.
    pub(crate) fn id(&self) -> u64 {
        let room = crc32fast::hash(self.recording.start().code().to_string().as_bytes());
        u64::from(room) << 32 ^ self.recording.round()
    }

    /// Its line in the history, unless the recorder only watched or left before play began.
    pub(crate) fn to_kept(&self) -> Option<KeptMatch> {
        let summary = self.recording.standings()?;
        let you = self.recording.you();
        let ended = Some(self.date);
        let replay = Some(self.id());
        let left_early = self.recording.summary().is_none();
        let has_played = summary.standing(you).is_some() && summary.duration > Millis::ZERO;
        has_played.then_some(KeptMatch { ended, you, summary, left_early, replay })
    }

    /// Reads a replay by applying its frames under the rules.
    pub fn from_file(file: &ReplayFile) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Probe {
            protocol: u32,
        }
        let Probe { protocol } = file.header(Kind::Battle)?;
        if protocol > Recording::NEWEST_VERSION {
            return Err(FormatError::Newer(protocol.into()).into());
        }
        let Header { date, you, start, .. } = file.header(Kind::Battle)?;
        let mut recording = Recording::new(you, start)
            .map_err(|why| FormatError::Damaged { line: 2, cause: why.to_string() })?;
        file.read_entries(recording.max_frames(), |frame| {
            recording.push(frame).map_err(|why| why.to_string())
        })?;
        Ok(Self { date, recording })
    }

    /// The replay as a file.
    pub fn to_file(&self) -> ReplayFile {
        let you = self.recording.you();
        let start = self.recording.start().clone();
        let header = Header { protocol: self.recording.version(), date: self.date, you, start };
        ReplayFile::new(Kind::Battle, &header, self.recording.frames())
    }
}
