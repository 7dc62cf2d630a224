//! The stored texts as this copy knows them, and which of them must be left alone.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use sanpan_play::FormatError;

use crate::storage::{Change, Contents, Storage};
use crate::{Notice, unix_seconds};

/// Storage with a copy in memory, so that play is the same whether or not writing works.
pub(crate) struct Shelf {
    pub(crate) storage: Box<dyn Storage>,
    texts: BTreeMap<String, String>,
    /// What texts were parsed into, for those that are slow to parse and have not changed since.
    parsed: BTreeMap<String, Box<dyn Any>>,
    /// Names whose stored text this release cannot read and must not overwrite.
    untouchable: BTreeSet<String>,
    notices: VecDeque<Notice>,
}

impl Shelf {
    pub(crate) fn new(storage: Box<dyn Storage>, contents: Contents) -> Self {
        let (texts, parsed, untouchable, notices) = Default::default();
        let mut shelf = Self { storage, texts, parsed, untouchable, notices };
        for (name, bytes) in contents {
            match bytes {
                Ok(bytes) => drop(shelf.texts.insert(name, String::from_utf8_lossy(&bytes).into())),
                Err(error) => {
                    shelf.untouchable.insert(name.clone());
                    shelf.notices.push_back(Notice::Unreadable(name, error));
                }
            }
        }
        shelf
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        self.texts.get(name).map(String::as_str).filter(|text| !text.is_empty())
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
            Err(FormatError::Damaged { .. }) => self.set_aside(name),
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

    /// Replaces a text with one that parses into `value`.
    pub(crate) fn replace_parsed(&mut self, name: &str, text: String, value: impl Any) {
        self.replace(name, text);
        self.parsed.insert(name.to_owned(), Box::new(value));
    }

    pub(crate) fn set_aside(&mut self, name: &str) {
        let (name, kept_as) = (name.to_owned(), format!("{name}.damaged-{}", unix_seconds()));
        self.texts.remove(&name);
        self.storage.change(Change::SetAside { name: name.clone(), kept_as: kept_as.clone() });
        self.notify(Notice::Damaged { name, kept_as });
    }

    pub(crate) fn replace(&mut self, name: &str, text: String) {
        self.texts.insert(name.to_owned(), text.clone());
        self.store(name, |name| Change::Replace { name, text });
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
