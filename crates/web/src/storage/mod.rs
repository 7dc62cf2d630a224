//! A player's data in IndexedDB.

mod database;
mod writer;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use js_sys::futures::spawn_local;
use sanpan_client::Waker;
use sanpan_client::storage::{Change, Contents, Fetched, Listing, Storage, StorageError};

use self::writer::Writer;

/// What the game and the task that writes both use.
#[derive(Default)]
struct Shared {
    /// The changes that are not yet stored, oldest first.
    changes: Vec<Change>,
    /// It is `None` while a task writes with it, and if storage cannot be used.
    writer: Option<Writer>,
    /// Who waits for everything to be read again, once the changes are stored.
    reread: Option<Sender<Listing>>,
    is_failing: bool,
    untold_failure: Option<StorageError>,
}

pub(crate) struct BrowserStorage {
    shared: Rc<RefCell<Shared>>,
    archived: Vec<String>,
    /// Whether it could be read at the start. If not, it is never used.
    is_usable: bool,
    waker: Waker,
}

/// What storage held when the page opened.
pub(crate) struct Stored {
    writer: Writer,
    contents: Contents,
    archived: Vec<String>,
}

impl Stored {
    pub(crate) async fn read() -> Result<Self, StorageError> {
        let (writer, (contents, archived)) = Writer::open().await?;
        Ok(Self { writer, contents, archived })
    }
}

impl BrowserStorage {
    /// If storage could not be read, this never writes to it, so as to overwrite nothing.
    pub(crate) fn new(stored: Result<Stored, StorageError>, waker: Waker) -> (Self, Contents) {
        let mut shared = Shared::default();
        let mut contents = Contents::new();
        let mut archived = Vec::new();
        let is_usable = stored.is_ok();
        match stored {
            Ok(stored) => {
                (shared.writer, contents) = (Some(stored.writer), stored.contents);
                archived = stored.archived;
            }
            Err(error) => shared.untold_failure = Some(error),
        }
        (Self { shared: Rc::new(RefCell::new(shared)), archived, is_usable, waker }, contents)
    }
}

fn is_replay(change: &Change) -> bool {
    matches!(change, Change::Archive { .. })
}

/// Puts what to write next at the head of the queue, and gives a copy of it. Replays go last and
/// one at a time, so that one which does not fit holds up nothing else.
fn next_batch(changes: &mut Vec<Change>) -> Vec<Change> {
    // Only the latest change to a replay counts, so their order is then free.
    let mut named = BTreeSet::new();
    changes.reverse();
    changes.retain(|change| match change {
        Change::Archive { name, .. } | Change::Remove { name } => named.insert(name.clone()),
        _ => true,
    });
    let (mut batch, replays): (Vec<_>, Vec<_>) =
        changes.drain(..).rev().partition(|it| !is_replay(it));
    changes.extend(batch.iter().cloned().chain(replays));
    if batch.is_empty() {
        batch.extend(changes.first().cloned());
    }
    batch
}

/// Writes until nothing is left or a write fails. What fails stays queued.
async fn write_all(mut writer: Writer, shared: Rc<RefCell<Shared>>, waker: Waker) {
    loop {
        let batch = next_batch(&mut shared.borrow_mut().changes);
        let reread = shared.borrow_mut().reread.take_if(|_| batch.is_empty());
        let written = if let Some(reply) = reread {
            // A read that fails is answered by the dropped sender.
            _ = writer.read().await.map(move |(_, listing)| reply.send(listing));
            waker.wake();
            Ok(())
        } else {
            writer.write(&batch).await
        };
        let mut shared = shared.borrow_mut();
        if let Err(error) = written {
            if !std::mem::replace(&mut shared.is_failing, true) {
                shared.untold_failure = Some(error);
                waker.wake();
            }
            // A move may have come while a replay was being tried.
            if batch.iter().all(is_replay) && !shared.changes.iter().all(is_replay) {
                continue;
            }
            shared.reread = None;
            waker.wake();
            return shared.writer = Some(writer);
        }
        shared.changes.drain(..batch.len());
        if shared.changes.is_empty() && shared.reread.is_none() {
            return (shared.is_failing, shared.writer) = (false, Some(writer));
        }
    }
}

impl Storage for BrowserStorage {
    fn change(&mut self, change: Change) {
        let mut shared = self.shared.borrow_mut();
        let writer = shared.writer.take();
        // Changes that keep failing must not pile up. Those being written have to stay as they are.
        let is_idle = writer.is_some() || !self.is_usable;
        if is_idle && let Change::Replace { name, .. } = &change {
            shared.changes.retain(|old| match old {
                Change::Replace { name: other, .. } | Change::Append { name: other, .. } => {
                    other != name
                }
                _ => true,
            });
        }
        shared.changes.push(change);
        if let Some(writer) = writer {
            spawn_local(write_all(writer, Rc::clone(&self.shared), self.waker.clone()));
        }
    }

    fn archived(&self) -> Vec<String> {
        self.archived.clone()
    }

    fn fetch(&mut self, wanted: &str, reply: Sender<Fetched>) {
        let queued = self.shared.borrow().changes.iter().rev().find_map(|change| match change {
            Change::Archive { name, text } if name == wanted => Some(Some(text.clone())),
            Change::Remove { name } if name == wanted => Some(None),
            _ => None,
        });
        let name = wanted.to_owned();
        let waker = self.waker.clone();
        let read = async move {
            match queued {
                Some(text) => Ok(text),
                None => database::Transaction::reading().await?.fetch(&name).await,
            }
        };
        spawn_local(async move {
            _ = reply.send(read.await.map(|text| text.map(String::into_bytes)));
            waker.wake();
        });
    }

    fn reread(&mut self, reply: Sender<Listing>) {
        let mut shared = self.shared.borrow_mut();
        shared.reread = self.is_usable.then_some(reply);
        if let Some(writer) = shared.writer.take() {
            spawn_local(write_all(writer, Rc::clone(&self.shared), self.waker.clone()));
        }
    }

    fn take_failure(&mut self) -> Option<StorageError> {
        self.shared.borrow_mut().untold_failure.take()
    }
}
