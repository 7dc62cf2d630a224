//! Named texts that outlive the program. Writing never blocks, and may fail later.
//!
//! Settings, results and saves are read at the start. Replays are many and large, so they go in an
//! archive with names of its own, of which only the names are read at the start.

#[cfg(not(target_arch = "wasm32"))]
mod archive;
mod conflict;
#[cfg(not(target_arch = "wasm32"))]
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod writer;

use std::collections::BTreeMap;
use std::sync::mpsc::Sender;

pub(crate) use conflict::{BATTLE, SETTINGS, kept_name, merge_choices};
pub use conflict::{Reconciled, reconcile};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::Folder;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::data_folder;

/// What was in storage at the start: each name's bytes, or why they cannot be read.
pub type Contents = BTreeMap<String, Result<Vec<u8>, StorageError>>;

/// All that storage holds: its texts, and the names in its archive.
pub type Listing = (Contents, Vec<String>);

/// What a read of the archive finds: the bytes, or `None` if there is no such name.
pub type Fetched = Result<Option<Vec<u8>>, StorageError>;

/// A change to storage. Those to texts take effect in the order they are made, and then those to
/// the archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives a name a new text, all at once or not at all. An empty text is the same as none.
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
    /// Puts a text in the archive, all at once or not at all.
    Archive {
        /// What to write.
        name: String,
        /// Its text.
        text: String,
    },
    /// Takes a text out of the archive, if it is there.
    Remove {
        /// What to remove.
        name: String,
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

    /// The names that were in the archive at the start.
    fn archived(&self) -> Vec<String>;

    /// Reads a text of the archive as the changes so far leave it. The answer goes to `reply`, and
    /// if it comes later the front end is woken.
    fn fetch(&mut self, name: &str, reply: Sender<Fetched>);

    /// Reads everything again once the changes so far are stored, to see what other running copies
    /// have written. The answer goes to `reply`, which is dropped if those changes cannot be stored.
    fn reread(&mut self, _reply: Sender<Listing>) {}

    /// The reason, once, when writing has started to fail.
    fn take_failure(&mut self) -> Option<StorageError>;
}

/// Keeps nothing past the end of the program, for play that must leave no trace.
#[derive(Default)]
pub struct Nowhere {
    archive: BTreeMap<String, String>,
}

impl Storage for Nowhere {
    fn change(&mut self, change: Change) {
        match change {
            Change::Archive { name, text } => _ = self.archive.insert(name, text),
            Change::Remove { name } => _ = self.archive.remove(&name),
            _ => {}
        }
    }

    fn archived(&self) -> Vec<String> {
        Vec::new()
    }

    fn fetch(&mut self, name: &str, reply: Sender<Fetched>) {
        let _ = reply.send(Ok(self.archive.get(name).cloned().map(String::into_bytes)));
    }

    fn take_failure(&mut self) -> Option<StorageError> {
        None
    }
}

/// Where a text goes when a different one takes its name: `link.jsonl` becomes `link.previous.jsonl`.
pub fn previous_name(name: &str) -> String {
    name.replacen('.', ".previous.", 1)
}
