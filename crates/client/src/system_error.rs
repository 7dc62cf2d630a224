//! The operating system's errors in a player's words.

use std::io::{Error, ErrorKind};

use sanpan_play::{Language, t};

/// Why reading or writing failed, as a sentence. The caller names the file.
pub fn system_error_text(error: &Error, language: Language) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!(language, "open-missing"),
        ErrorKind::PermissionDenied => t!(language, "system-denied"),
        ErrorKind::ReadOnlyFilesystem => t!(language, "system-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(language, "system-full"),
        ErrorKind::IsADirectory => t!(language, "system-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => t!(language, "system-not-folder"),
        ErrorKind::InvalidFilename => t!(language, "system-bad-name"),
        _ => t!(language, "system-other", cause = error.to_string()),
    }
}
