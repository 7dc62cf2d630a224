//! The files and codes that are named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sanpan_client::{Opened, system_error_text};
use sanpan_play::{Language, t};

use crate::failure::Failure;
use crate::window::Wanted;

/// A file's bytes. It stops one byte past `most`, for the reader to refuse.
pub(crate) fn read(path: &Path, most: usize, language: Language) -> Result<Vec<u8>, Failure> {
    let take = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if path == "-" {
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    bytes.map_err(|error| fault(path, &system_error_text(&error, language), language))
}

pub(crate) fn fault(path: &Path, cause: &str, language: Language) -> Failure {
    let name = match path.to_string_lossy() {
        name if name == "-" => t!(language, "standard-input"),
        name => name.replace(char::is_control, "\u{FFFD}"),
    };
    Failure::Input(format!("{name}: {cause}"))
}

/// What the words after `sanpan open` stand for: a file if there is one so named, or else a code,
/// which the shell may have split at its spaces.
pub(crate) fn identify(
    words: &[std::ffi::OsString],
    language: Language,
) -> Result<Wanted, Failure> {
    let joined = words.join(" ".as_ref());
    let path = Path::new(&joined);
    let text = joined.to_string_lossy();
    let is_link = text.contains("://") || text.contains('#');
    let looks_like_path = !is_link && (text == "-" || text.contains(['.', '/', '\\']));
    if let Ok(sketch) = text.parse() {
        return Ok(Wanted::Lab(sketch));
    }
    match Opened::from_text(&text) {
        Ok(opened) if !path.exists() => Ok(opened),
        Err(error) if !path.exists() && !looks_like_path => {
            Err(Failure::Input(error.text(language)))
        }
        _ => Opened::from_file(&text, &read(path, Opened::MAX_BYTES, language)?)
            .map_err(|error| fault(path, &error.text(language), language)),
    }
    .map(Wanted::Opened)
}
