//! What all stored files share: JSON lines that carry a version.

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Why stored text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    /// A later release wrote it, so it must be left as it is.
    #[error("it has format version {0}, which is newer than this release reads")]
    Newer(u64),
    /// It is not what any release writes.
    #[error("line {line}: {cause}")]
    Damaged {
        /// The line at fault, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}

impl FormatError {
    pub(crate) fn damaged(line: usize, cause: &impl ToString) -> Self {
        Self::Damaged { line, cause: cause.to_string() }
    }
}

/// One line of JSON, with its newline.
pub(crate) fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys") + "\n"
}

/// The version of one stored format, counted from 1. It stands first in a line of JSON.
///
/// Text is written at the lowest version that fits what it holds. So a release reads whatever uses
/// nothing newer than itself, and knows the rest as newer, not as damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    /// What release 0.1.0 reads.
    pub(crate) const FIRST: Self = Self(1);
    /// The latest version of settings, saves, results, replays and share codes.
    pub(crate) const NEWEST: Self = Self(2);

    /// Version 2 for something that release 0.1.0 does not know, and otherwise version 1.
    pub const fn needed(is_new: bool) -> Self {
        if is_new { Self(2) } else { Self::FIRST }
    }

    /// A line with this version and the fields of `body`.
    pub fn write(self, body: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            version: u32,
            #[serde(flatten)]
            body: &'a T,
        }
        to_line(&Versioned { version: self.0, body })
    }

    /// Reads a line of this version or an earlier one.
    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, FormatError> {
        self.read_line(1, text)
    }

    /// The version is read first, as it decides what the rest means.
    pub(crate) fn read_line<T: DeserializeOwned>(
        self,
        number: usize,
        text: &str,
    ) -> Result<T, FormatError> {
        #[derive(Deserialize)]
        struct Probe {
            version: NonZeroU64,
        }
        let damaged = |error| FormatError::damaged(number, &error);
        // A long log is nearly all lines that start like this, and they need not be parsed twice.
        let is_known = text.starts_with(r#"{"version":1,"#)
            || (self.0 >= 2 && text.starts_with(r#"{"version":2,"#));
        if !is_known {
            let Probe { version } = serde_json::from_str(text).map_err(damaged)?;
            if version.get() > self.0.into() {
                return Err(FormatError::Newer(version.get()));
            }
        }
        serde_json::from_str(text).map_err(damaged)
    }
}

/// The numbered lines that end in a newline. An unfinished last line is a write that was cut short,
/// and a blank one was added by a text editor, so both are skipped.
pub(crate) fn whole_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.split_inclusive('\n'));
    lines.filter(|(_, line)| line.ends_with('\n') && !line.trim_start().is_empty())
}
