//! What every replay file shares: a first line with its version, kind, length and checksum.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::format::{self, FormatError};
use crate::{GameId, Language, Version, t};

/// The ending of a replay file's name.
pub const EXTENSION: &str = "sanpan";
/// The largest replay that is read: over three times the longest game of 2048 that is kept.
pub const MAX_BYTES: usize = 32 << 20;

const SIGNATURE: &[u8] = b"\"sanpan-replay\"";
/// A first line is shorter than this.
const FIRST_LINE_LIMIT: usize = 128;

/// What a replay is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A Lianliankan battle.
    Battle,
    /// A solo game.
    #[serde(untagged)]
    Solo(GameId),
}

/// Why bytes cannot be played as a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// They do not start as a replay does.
    #[error("it is not a replay")]
    NotAReplay,
    /// They are past [`MAX_BYTES`], or hold more moves than any game keeps.
    #[error("it is larger than any replay")]
    TooLarge,
    /// The end is missing.
    #[error("its end is missing")]
    Truncated,
    /// They do not match their checksum.
    #[error("it was changed after it was saved")]
    Altered,
    /// They are of a later release, or their moves break the rules.
    #[error(transparent)]
    Format(#[from] FormatError),
}

impl ReplayError {
    /// The reason in words.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::NotAReplay => t!(language, "replay-not-one"),
            Self::TooLarge => t!(language, "replay-too-large", mebibytes = MAX_BYTES >> 20),
            Self::Truncated => t!(language, "replay-truncated"),
            Self::Altered => t!(language, "replay-altered"),
            Self::Format(FormatError::Newer(_)) => t!(language, "replay-newer"),
            Self::Format(FormatError::Damaged { line, .. }) => {
                t!(language, "replay-damaged", line = line)
            }
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct FirstLine {
    #[serde(rename = "sanpan-replay")]
    kind: Kind,
    length: u64,
    crc32: u32,
}

impl FirstLine {
    fn of(kind: Kind, body: &str) -> Self {
        Self { kind, length: body.len() as u64, crc32: crc32fast::hash(body.as_bytes()) }
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn read_first_line<T: DeserializeOwned>(line: &str) -> Result<T, ReplayError> {
    Version::NEWEST.read(line).map_err(|error| match error {
        FormatError::Damaged { .. } => ReplayError::Altered,
        newer @ FormatError::Newer(_) => newer.into(),
    })
}

/// Whether the bytes start as a replay does, whole or not. It looks at no more than 128 of them.
pub fn is_replay(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(FIRST_LINE_LIMIT)]
        .windows(SIGNATURE.len())
        .any(|window| window == SIGNATURE)
}

/// An entry's line in the file, and its place in the body.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    line: usize,
    offset: usize,
}

/// The lines of a replay, known to be as they were saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    version: Version,
    kind: Kind,
    body: String,
}

impl ReplayFile {
    /// A file of a header and then a line for each entry.
    pub fn new<E: Serialize>(
        kind: Kind,
        header: &impl Serialize,
        entries: impl IntoIterator<Item = E>,
    ) -> Self {
        let mut body = format::to_line(header);
        body.extend(entries.into_iter().map(|entry| format::to_line(&entry)));
        Self { version: Version::FIRST, kind, body }
    }

    /// The same file, for content that needs a later version than the first.
    #[must_use]
    pub(super) fn with_version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// Checks a file's size, version, length and checksum.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if !is_replay(bytes) {
            return Err(ReplayError::NotAReplay);
        }
        if bytes.len() > MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        // Mail and editors add these without changing what the file says.
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let text = text.trim_start_matches('\u{feff}');
        let (first, body) = text.split_at(text.find('\n').ok_or(ReplayError::Truncated)? + 1);
        let first_line @ FirstLine { kind, length, .. } = read_first_line(first)?;
        let Versioned { version } = read_first_line(first)?;
        if first_line == FirstLine::of(kind, body) {
            Ok(Self { version: Version(version), kind, body: body.to_owned() })
        } else if (body.len() as u64) < length {
            Err(ReplayError::Truncated)
        } else {
            Err(ReplayError::Altered)
        }
    }

    /// What it is a replay of.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The whole file.
    pub fn to_text(&self) -> String {
        self.version.write(&FirstLine::of(self.kind, &self.body)) + &self.body
    }

    /// Reads the header of a replay of `kind`.
    pub fn header<'a, H: Deserialize<'a>>(&'a self, kind: Kind) -> Result<H, ReplayError> {
        if kind != self.kind {
            return Err(FormatError::damaged(1, &"it is a replay of another game").into());
        }
        let line = self.body.lines().next().unwrap_or_default();
        serde_json::from_str(line).map_err(|error| FormatError::damaged(2, &error).into())
    }

    /// Hands each entry to `take`, which may refuse it with a cause. More than `most` are refused.
    pub fn read_entries<'a, E: Deserialize<'a>>(
        &'a self,
        most: usize,
        take: impl FnMut(E) -> Result<(), String>,
    ) -> Result<(), ReplayError> {
        self.read_from(self.first_entry(most)?, most, take).map(drop)
    }

    /// Where the entries begin, unless there are more than `most`.
    pub(super) fn first_entry(&self, most: usize) -> Result<Bookmark, ReplayError> {
        if self.body.lines().skip(1).count() > most {
            return Err(ReplayError::TooLarge);
        }
        Ok(Bookmark {
            line: 3,
            offset: self.body.find('\n').map_or(self.body.len(), |end| end + 1),
        })
    }

    /// Hands up to `count` entries to `take`, and gives the place of the next if there is one.
    pub(super) fn read_from<'a, E: Deserialize<'a>>(
        &'a self,
        mut at: Bookmark,
        count: usize,
        mut take: impl FnMut(E) -> Result<(), String>,
    ) -> Result<Option<Bookmark>, ReplayError> {
        for line in self.body[at.offset..].split_inclusive('\n').take(count) {
            let entry = serde_json::from_str(line).map_err(|error| error.to_string());
            entry.and_then(&mut take).map_err(|cause| FormatError::damaged(at.line, &cause))?;
            at = Bookmark { line: at.line + 1, offset: at.offset + line.len() };
        }
        Ok((at.offset < self.body.len()).then_some(at))
    }
}
