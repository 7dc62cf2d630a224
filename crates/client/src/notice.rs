//! What a player must be told about their saved data.

use sanpan_play::{Language, t};

use crate::storage::StorageError;

/// Something wrong with storage. Play goes on after each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A file was damaged, and was kept under another name.
    Damaged {
        /// The file.
        name: String,
        /// Its name now.
        kept_as: String,
    },
    /// A later release wrote this file, so it is left untouched.
    Newer(String),
    /// A later release wrote some results. They are kept, and not shown.
    NewerResults,
    /// This file cannot be read, so it is left untouched.
    Unreadable(String, StorageError),
    /// Changes are not being saved.
    NotSaving(StorageError),
    /// A save was damaged, and its game goes on from the last move that could be read.
    Mended {
        /// The file.
        name: String,
        /// The name under which it is kept as it was.
        kept_as: String,
    },
}

impl StorageError {
    pub(crate) fn text(&self, language: Language) -> String {
        match self {
            Self::Full => t!(language, "storage-full"),
            Self::Denied => t!(language, "storage-denied"),
            Self::Other(cause) => cause.clone(),
        }
    }
}

impl Notice {
    /// The notice in words.
    pub fn text(&self, language: Language) -> String {
        let why = |error: &StorageError| error.text(language);
        match self {
            Self::Damaged { name, kept_as } => {
                t!(language, "notice-damaged", name = name, kept = kept_as)
            }
            Self::Mended { name, kept_as } => {
                t!(language, "notice-mended", name = name, kept = kept_as)
            }
            Self::Newer(name) => t!(language, "notice-newer", name = name),
            Self::NewerResults => t!(language, "notice-newer-results"),
            Self::Unreadable(name, error) => {
                t!(language, "notice-unreadable", name = name, cause = why(error))
            }
            Self::NotSaving(error) => t!(language, "notice-not-saving", cause = why(error)),
        }
    }
}
