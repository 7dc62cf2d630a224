//! Storage in a folder of files, written by a thread of its own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::writer::Writer;
use super::{Change, Contents, Fetched, Listing, Storage, StorageError};
use crate::Waker;

/// A reread is waited for this long. After that its answer comes when it is ready.
const REREAD_WAIT: Duration = Duration::from_secs(1);

/// `SANPAN_DATA_DIR` if it is set, else the platform's data folder, else one in the current folder.
pub fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("SANPAN_DATA_DIR").filter(|path| !path.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "sanpan")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| "sanpan-data".into())
}

enum Request {
    Change(Change),
    Fetch(String, Sender<Fetched>),
    /// The second sender is dropped when the first has its answer.
    Reread(Sender<Listing>, Sender<()>),
    Stop,
}

/// A folder of files. Dropping it waits for the queued changes.
pub(crate) struct Folder {
    requests: Sender<Request>,
    archived: Vec<String>,
    failures: Receiver<StorageError>,
    thread: Option<JoinHandle<()>>,
}

impl Folder {
    /// Reads the folder's files. It need not exist yet. `waker` is called when a write fails
    /// or a read is done.
    pub(crate) fn open(path: &Path, waker: Waker) -> (Self, Contents) {
        let mut writer = Writer::new(path);
        let (contents, archived) = writer.open();
        let (requests, queue) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let thread = thread::spawn(move || write_all(writer, &queue, &report, &waker));
        (Self { requests, archived, failures, thread: Some(thread) }, contents)
    }
}

fn write_all(
    mut writer: Writer,
    queue: &Receiver<Request>,
    report: &Sender<StorageError>,
    waker: &Waker,
) {
    let mut failing = false;
    let mut open = true;
    while open && let Ok(first) = queue.recv() {
        let mut rereads = Vec::new();
        // Changes that queued up behind a slow disk are written together.
        for request in std::iter::once(first).chain(queue.try_iter()) {
            match request {
                Request::Change(change) => writer.want(change),
                Request::Fetch(name, reply) => {
                    let _ = reply.send(writer.archive.read(&name).map_err(StorageError::from));
                    waker.wake();
                }
                Request::Reread(reply, done) => rereads.push((reply, done)),
                Request::Stop => open = false,
            }
        }
        let failure = writer.write().err();
        for (reply, _done) in rereads {
            if failure.is_none() {
                let _ = reply.send(writer.reread());
            }
            drop(reply);
            waker.wake();
        }
        let was_failing = std::mem::replace(&mut failing, failure.is_some());
        if let Some(error) = failure.filter(|_| !was_failing) {
            let _ = report.send(error);
            waker.wake();
        }
    }
}

impl Storage for Folder {
    fn change(&mut self, change: Change) {
        // The thread outlives this handle, so the send cannot fail.
        let _ = self.requests.send(Request::Change(change));
    }

    fn archived(&self) -> Vec<String> {
        self.archived.clone()
    }

    fn fetch(&mut self, name: &str, reply: Sender<Fetched>) {
        let _ = self.requests.send(Request::Fetch(name.to_owned(), reply));
    }

    fn reread(&mut self, reply: Sender<Listing>) {
        let (done, wait) = mpsc::channel();
        let _ = self.requests.send(Request::Reread(reply, done));
        let _ = wait.recv_timeout(REREAD_WAIT);
    }

    fn take_failure(&mut self) -> Option<StorageError> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.requests.send(Request::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            _ => Self::Other(error.to_string()),
        }
    }
}
