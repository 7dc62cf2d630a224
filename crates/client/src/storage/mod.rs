//! Named texts that outlive the program. Writing never blocks, and may fail later.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod writer;

use std::collections::BTreeMap;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, data_folder};

/// What was in storage at the start: each name's bytes, or why they cannot be read.
pub type Contents = BTreeMap<String, Result<Vec<u8>, StorageError>>;

/// A change to storage. Changes take effect in the order they are made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives a name a new text, all at once or not at all.
    Replace {
        /// What to write.
        name: String,
        /// Its new text.
        text: String,
    },
    /// Adds whole lines to a text that this program has replaced before.
    Append {
        /// What to write.
        name: String,
        /// The lines.
        lines: String,
    },
    /// Adds whole lines to a text that other running copies may be adding to.
    Log {
        /// What to write.
        name: String,
        /// The lines.
        lines: String,
    },
    /// Moves a damaged text out of the way, keeping its bytes.
    SetAside {
        /// What to move.
        name: String,
        /// Where to keep it.
        kept_as: String,
    },
}

/// Why storage failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// There is no room left.
    Full,
    /// It may not be used.
    Denied,
    /// Anything else, in the platform's own words.
    Other(String),
}

/// A place to keep texts.
pub trait Storage {
    /// Queues a change. One that fails is tried again with the next.
    fn change(&mut self, change: Change);

    /// The reason, once, when writing has started to fail.
    fn take_failure(&mut self) -> Option<StorageError>;
}

/// Keeps nothing, for play that must leave no trace.
pub struct Nowhere;

impl Storage for Nowhere {
    fn change(&mut self, _: Change) {}

    fn take_failure(&mut self) -> Option<StorageError> {
        None
    }
}

/// Where a text goes when a different one takes its name: `link.jsonl` becomes `link.previous.jsonl`.
pub(crate) fn previous_name(name: &str) -> String {
    name.replacen('.', ".previous.", 1)
}
