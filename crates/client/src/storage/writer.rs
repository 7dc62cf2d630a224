//! Brings a folder's files up to date so that a crash at any moment leaves each one readable.
//!
//! A text is replaced by renaming a finished file over it, and extended by whole lines, of which
//! readers drop an unfinished last one. Running copies take turns by a lock file.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::archive::Archive;
use super::file::{read, write_draft};
use super::{Change, Contents, Listing, Reconciled, StorageError, reconcile};

/// Another copy gets this many pauses to finish writing, so that a stopped one cannot hang this one.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Enough of a file's state to notice that another copy has written it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp(u64, Option<SystemTime>);

impl Stamp {
    fn of(file: &Path) -> Option<Self> {
        fs::metadata(file).ok().map(|facts| Self(facts.len(), facts.modified().ok()))
    }
}

/// A text that this copy writes whole.
#[derive(Default)]
struct Document {
    text: String,
    /// How much of `text` the file holds, or `None` when it holds something else.
    written: Option<usize>,
    /// The file as this copy last saw it.
    seen: Option<Stamp>,
    /// The text that the profile last read or wrote, if it is one that is merged field by field.
    base: String,
}

pub(super) struct Writer {
    folder: PathBuf,
    documents: BTreeMap<String, Document>,
    /// Documents to write, in the order they were changed.
    stale: Vec<String>,
    unlogged: BTreeMap<String, String>,
    to_set_aside: Vec<(String, String)>,
    pub(super) archive: Archive,
}

impl Writer {
    pub(super) fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            documents: BTreeMap::new(),
            stale: Vec::new(),
            unlogged: BTreeMap::new(),
            to_set_aside: Vec::new(),
            archive: Archive::new(folder),
        }
    }

    /// Reads the folder for the first time.
    pub(super) fn open(&mut self) -> Listing {
        // Each stamp is taken before its file is read, so no change in between goes unnoticed.
        for name in self.names() {
            let seen = Stamp::of(&self.folder.join(&name));
            self.documents.entry(name).or_default().seen = seen;
        }
        self.reread()
    }

    pub(super) fn reread(&mut self) -> Listing {
        let mut contents = Contents::new();
        for name in self.names() {
            let bytes = read(&self.folder.join(&name)).map_err(StorageError::from);
            if let Ok(bytes) = &bytes {
                let document = self.documents.entry(name.clone()).or_default();
                document.base = base_of(&name, &String::from_utf8_lossy(bytes));
            }
            contents.insert(name, bytes);
        }
        (contents, self.archive.names())
    }

    fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let ours = files.filter(|file| {
            file.path().extension().is_some_and(|ending| ending == "json" || ending == "jsonl")
        });
        ours.filter_map(|file| file.file_name().into_string().ok()).collect()
    }

    pub(super) fn want(&mut self, change: Change) {
        match change {
            Change::Replace { name, text } => {
                // A game that this one displaces must be stored under its new name first.
                self.stale.retain(|stale| *stale != name);
                let document = self.stale_document(name);
                (document.text, document.written) = (text, None);
            }
            Change::Append { name, lines } => self.stale_document(name).text += &lines,
            Change::Log { name, lines } => *self.unlogged.entry(name).or_default() += &lines,
            Change::SetAside { name, kept_as } => self.to_set_aside.push((name, kept_as)),
            Change::Archive { name, text } => self.archive.want(name, Some(text)),
            Change::Remove { name } => self.archive.want(name, None),
        }
    }

    fn stale_document(&mut self, name: String) -> &mut Document {
        if !self.stale.contains(&name) {
            self.stale.push(name.clone());
        }
        self.documents.entry(name).or_default()
    }

    /// Writes all that is wanted. What fails stays wanted.
    pub(super) fn write(&mut self) -> Result<(), StorageError> {
        self.write_wanted().map_err(|error| match error.into() {
            StorageError::Other(cause) => {
                StorageError::Other(format!("{}: {cause}", self.folder.display()))
            }
            known => known,
        })
    }

    fn write_wanted(&mut self) -> io::Result<()> {
        if self.stale.is_empty()
            && self.unlogged.is_empty()
            && self.to_set_aside.is_empty()
            && self.archive.is_up_to_date()
        {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let _turn = self.lock()?;
        while let Some((name, kept_as)) = self.to_set_aside.last() {
            match fs::rename(self.folder.join(name), self.folder.join(kept_as)) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => self.to_set_aside.pop(),
            };
        }
        while let Some(name) = self.stale.first() {
            if let Some(document) = self.documents.get_mut(name) {
                document.write(&self.folder, name)?;
            }
            self.stale.remove(0);
        }
        while let Some(entry) = self.unlogged.first_entry() {
            log(&self.folder.join(entry.key()), entry.get())?;
            entry.remove();
        }
        self.archive.write(&self.folder.join("draft"))
    }

    fn lock(&self) -> io::Result<File> {
        let file = OpenOptions::new()
            .create(true)
            .append(true)
            .read(true)
            .open(self.folder.join("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // A file system without locks still serves one copy at a time.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another copy of the game holds the data folder's lock"))
    }
}

impl Document {
    fn write(&mut self, folder: &Path, name: &str) -> io::Result<()> {
        let file = folder.join(name);
        let found = Stamp::of(&file);
        let written = self.written.take();
        if found.is_some() && found != self.seen {
            let theirs = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
            let Reconciled { text, keep_theirs_as } =
                reconcile(name, &self.base, &self.text, &theirs);
            if let Some(kept) = keep_theirs_as {
                replace(folder, &kept, &theirs)?;
            }
            if text != theirs {
                replace(folder, name, &text)?;
            }
            if text != self.text {
                // The file still counts as another's, so the next write is reconciled too.
                self.base = base_of(name, &self.text);
                return Ok(());
            }
        } else if let Some(written) = written.filter(|_| found.is_some()) {
            let mut end = OpenOptions::new().append(true).open(&file)?;
            let appended = end.write_all(&self.text.as_bytes()[written..]);
            // Part of it may have been written, which is no other copy's doing.
            self.seen = Stamp::of(&file);
            appended?;
        } else {
            replace(folder, name, &self.text)?;
        }
        self.base = base_of(name, &self.text);
        self.seen = Stamp::of(&file);
        self.written = Some(self.text.len());
        Ok(())
    }
}

/// Saves and the log are large, and are not merged, so no second copy of them is held.
fn base_of(name: &str, text: &str) -> String {
    let is_merged = Path::new(name).extension().is_some_and(|ending| ending == "json");
    if is_merged { text.to_owned() } else { String::new() }
}

fn replace(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    if text.is_empty() {
        return match fs::remove_file(folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        };
    }
    write_draft(&folder.join("draft"), text)?;
    fs::rename(folder.join("draft"), folder.join(name))
}

fn log(path: &Path, lines: &str) -> io::Result<()> {
    let mut file =
        OpenOptions::new().create(true).truncate(false).read(true).write(true).open(path)?;
    let end = end_of_whole_lines(&mut file)?;
    file.set_len(end)?;
    file.seek(SeekFrom::Start(end))?;
    let written = file.write_all(lines.as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        // All the lines will be tried again, so none of them may stay.
        let _ = file.set_len(end);
    }
    written
}

/// Where a line that a crash cut short begins, or else the file's length.
fn end_of_whole_lines(file: &mut File) -> io::Result<u64> {
    let (mut end, mut block) = (file.metadata()?.len(), [0; 512]);
    while end > 0 {
        let start = end.saturating_sub(block.len() as u64);
        let block = &mut block[..(end - start) as usize];
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(block)?;
        if let Some(newline) = block.iter().rposition(|&byte| byte == b'\n') {
            return Ok(start + newline as u64 + 1);
        }
        end = start;
    }
    Ok(0)
}
