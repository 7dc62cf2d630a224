//! What all stored files share: JSON lines that carry a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every format in this crate.
pub(crate) const VERSION: u32 = 1;

/// Why stored text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    /// A later release wrote it, so it must be left as it is.
    #[error("it has format version {0}, and this release reads up to {VERSION}")]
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

/// One line of JSON that starts with the format's version.
pub fn to_versioned_line(body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        body: &'a T,
    }
    to_line(&Versioned { version: VERSION, body })
}

/// Reads what `to_versioned_line` wrote. The version is read first, as it decides what the rest means.
pub fn from_versioned<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct Probe {
        version: u64,
    }
    let damaged = |error| FormatError::damaged(line, &error);
    // A long log is nearly all lines that start like this, and they need not be parsed twice.
    if text.starts_with(r#"{"version":1,"#) {
        return serde_json::from_str(text).map_err(damaged);
    }
    match serde_json::from_str(text).map_err(damaged)? {
        Probe { version } if version > u64::from(VERSION) => Err(FormatError::Newer(version)),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

/// The numbered lines that end in a newline. An unfinished last line is a write that was cut short.
pub(crate) fn whole_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split_inclusive('\n')).filter(|(_, line)| line.ends_with('\n'))
}
