//! A battle's recording as a replay file.

use sanpan_battle::{MemberId, PROTOCOL_VERSION, Recording, RoomState, Summary};
use sanpan_play::FormatError;
use sanpan_play::replay::{Kind, ReplayError, ReplayFile};
use serde::{Deserialize, Serialize};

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
    /// When it ended, in Unix seconds.
    pub date: u64,
    /// What happened.
    pub recording: Recording,
}

impl BattleReplay {
    /// The id that a battle's replay is kept under. It follows from how the battle ended, so a line
    /// of the history finds its replay.
    pub fn id_of(summary: &Summary) -> u64 {
        crc32fast::hash(&serde_json::to_vec(summary).unwrap_or_default()).into()
    }

    /// Reads a replay by applying its frames under the rules.
    pub fn from_file(file: &ReplayFile) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Probe {
            protocol: u32,
        }
        let Probe { protocol } = file.header(Kind::Battle)?;
        if protocol > PROTOCOL_VERSION {
            return Err(FormatError::Newer(protocol.into()).into());
        }
        let Header { date, you, start, .. } = file.header(Kind::Battle)?;
        let mut recording = Recording::new(you, start)
            .map_err(|why| FormatError::Damaged { line: 2, cause: why.to_string() })?;
        file.read_entries(Recording::MAX_FRAMES, |frame| {
            recording.push(frame).map_err(|why| why.to_string())
        })?;
        Ok(Self { date, recording })
    }

    /// The replay as a file.
    pub fn to_file(&self) -> ReplayFile {
        let (you, start) = (self.recording.you(), self.recording.start().clone());
        let header = Header { protocol: PROTOCOL_VERSION, date: self.date, you, start };
        ReplayFile::new(Kind::Battle, &header, self.recording.frames())
    }
}
