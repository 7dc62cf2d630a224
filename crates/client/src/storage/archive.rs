//! The archive as a folder of files, each written whole and read only when it is asked for.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::file::{read, write_draft};

pub(super) struct Archive {
    folder: PathBuf,
    /// What each name is still to become: a text, or nothing.
    wanted: BTreeMap<String, Option<String>>,
}

impl Archive {
    pub(super) fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("replays"), wanted: BTreeMap::new() }
    }

    pub(super) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    pub(super) fn want(&mut self, name: String, text: Option<String>) {
        self.wanted.insert(name, text);
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        self.wanted.is_empty()
    }

    /// A name's bytes, even if writing them has failed so far.
    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.wanted.get(name) {
            Some(text) => Ok(text.clone().map(String::into_bytes)),
            None => if_found(read(&self.folder.join(name))),
        }
    }

    /// Writes all that is wanted, by way of `draft`. What fails stays wanted.
    pub(super) fn write(&mut self, draft: &Path) -> io::Result<()> {
        // Removals go first, as they may free the room that the rest needs.
        for name in self.wanted.iter().filter(|(_, text)| text.is_none()).map(|(name, _)| name) {
            if_found(fs::remove_file(self.folder.join(name)))?;
        }
        while let Some(entry) = self.wanted.first_entry() {
            if let Some(text) = entry.get() {
                fs::create_dir_all(&self.folder)?;
                write_draft(draft, text)?;
                fs::rename(draft, self.folder.join(entry.key()))?;
            }
            entry.remove();
        }
        Ok(())
    }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
