//! The stored texts as this copy knows them, and which of them must be left alone.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use sanpan_play::FormatError;

use crate::storage::{Change, Contents, Listing, Storage};
use crate::{Notice, unix_seconds};

/// Storage with a copy in memory, so that play is the same whether or not writing works.
pub(crate) struct Shelf {
    pub(crate) storage: Box<dyn Storage>,
    texts: BTreeMap<String, String>,
    /// What texts were parsed into, for those that are slow to parse and have not changed since.
    parsed: BTreeMap<String, Box<dyn Any>>,
    /// Names whose stored text this release cannot read and must not overwrite.
    untouchable: BTreeSet<String>,
    /// Names whose text came from elsewhere after the start, and has not been replaced since.
    foreign: BTreeSet<String>,
    /// A reread on its way, and the names that have changed here since it was asked for.
    reread: Option<(Receiver<Listing>, BTreeSet<String>)>,
    notices: VecDeque<Notice>,
}

/// An editor may have put a byte order mark in front.
fn to_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').to_owned()
}

impl Shelf {
    pub(crate) fn new(storage: Box<dyn Storage>, contents: Contents) -> Self {
        let (texts, parsed, untouchable, foreign, reread, notices) = Default::default();
        let mut shelf = Self { storage, texts, parsed, untouchable, foreign, reread, notices };
        for (name, bytes) in contents {
            match bytes {
                Ok(bytes) => drop(shelf.texts.insert(name, to_text(&bytes))),
                Err(error) => {
                    shelf.untouchable.insert(name.clone());
                    shelf.notices.push_back(Notice::Unreadable(name, error));
                }
            }
        }
        shelf
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        self.texts.get(name).map(String::as_str).filter(|text| !text.trim_start().is_empty())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.texts.keys()
    }

    pub(crate) fn is_foreign(&self, name: &str) -> bool {
        self.foreign.contains(name)
    }

    /// Asks storage for what other running copies have written, unless it has been asked already.
    pub(crate) fn ask_to_reread(&mut self) {
        if self.reread.is_none() {
            let (reply, answer) = mpsc::channel();
            self.storage.reread(reply);
            self.reread = Some((answer, BTreeSet::new()));
        }
    }

    pub(crate) fn is_rereading(&self) -> bool {
        self.reread.is_some()
    }

    /// Takes in the answer to a reread once it has come, and gives the names in the archive if
    /// another copy has changed any text.
    pub(crate) fn take_reread(&mut self) -> Option<Vec<String>> {
        let answer = self.reread.as_ref()?.0.try_recv();
        let (_, changed_here) = self.reread.take_if(|_| answer != Err(TryRecvError::Empty))?;
        let (contents, archived) = answer.ok()?;
        let names: BTreeSet<_> = self.texts.keys().chain(contents.keys()).cloned().collect();
        let mut has_changed = false;
        for name in names.difference(&changed_here).filter(|it| !self.untouchable.contains(*it)) {
            let stored = match contents.get(name) {
                Some(Ok(bytes)) => to_text(bytes),
                Some(Err(_)) => continue,
                None => String::new(),
            };
            if self.texts.get(name).map_or("", String::as_str) != stored {
                self.texts.insert(name.clone(), stored);
                self.parsed.remove(name);
                self.foreign.insert(name.clone());
                has_changed = true;
            }
        }
        has_changed.then_some(archived)
    }

    /// Reads a text with `parse`. One that does not parse is dealt with and reported.
    pub(crate) fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, FormatError>,
    ) -> Option<T> {
        match parse(self.text(name)?) {
            Ok(value) => return Some(value),
            Err(FormatError::Newer(_)) => {
                self.untouchable.insert(name.to_owned());
                self.notify(Notice::Newer(name.to_owned()));
            }
            Err(FormatError::Damaged { .. }) => {
                let kept_as = self.set_aside(name);
                self.notify(Notice::Damaged { name: name.to_owned(), kept_as });
            }
        }
        self.texts.remove(name);
        None
    }

    /// Like [`Self::read`], but it parses a text once however often it is asked.
    pub(crate) fn read_once<T: Clone + 'static>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, FormatError>,
    ) -> Option<T> {
        if !self.parsed.contains_key(name) {
            let value = self.read(name, parse)?;
            self.parsed.insert(name.to_owned(), Box::new(value));
        }
        self.parsed.get(name)?.downcast_ref().cloned()
    }

    /// Gives `to` the text of `from`, and what that was parsed into.
    pub(crate) fn copy(&mut self, from: &str, to: &str) {
        let parsed = self.parsed.remove(from);
        self.replace(to, self.text(from).unwrap_or_default().to_owned());
        self.parsed.extend(parsed.map(|value| (to.to_owned(), value)));
    }

    pub(crate) fn clear(&mut self, name: &str) {
        if self.text(name).is_some() {
            self.replace(name, String::new());
        }
    }

    /// Moves a damaged text out of the way, and gives the name under which its bytes are kept.
    pub(crate) fn set_aside(&mut self, name: &str) -> String {
        let kept_as = format!("{name}.damaged-{}", unix_seconds());
        self.texts.remove(name);
        self.store(name, |name| Change::SetAside { name, kept_as: kept_as.clone() });
        kept_as
    }

    pub(crate) fn replace(&mut self, name: &str, text: String) {
        self.texts.insert(name.to_owned(), text.clone());
        self.foreign.remove(name);
        self.store(name, |name| Change::Replace { name, text });
    }

    /// Replaces a text with one from another device.
    pub(crate) fn import(&mut self, name: &str, text: String) {
        self.replace(name, text);
        self.foreign.insert(name.to_owned());
    }

    pub(crate) fn append(&mut self, name: &str, lines: String) {
        *self.texts.entry(name.to_owned()).or_default() += &lines;
        self.store(name, |name| Change::Append { name, lines });
    }

    pub(crate) fn log(&mut self, name: &str, lines: String) {
        let text = self.texts.entry(name.to_owned()).or_default();
        // A line that a crash cut short would spoil the next one.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        *text += &lines;
        self.store(name, |name| Change::Log { name, lines });
    }

    fn store(&mut self, name: &str, change: impl FnOnce(String) -> Change) {
        self.parsed.remove(name);
        if let Some((_, changed_here)) = &mut self.reread {
            changed_here.insert(name.to_owned());
        }
        if !self.untouchable.contains(name) {
            self.storage.change(change(name.to_owned()));
        }
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    pub(crate) fn take_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front().or_else(|| self.storage.take_failure().map(Notice::NotSaving))
    }
}
