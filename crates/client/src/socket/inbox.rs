//! Where a connection puts what has arrived.

use std::sync::mpsc::{self, Receiver, Sender};

use sanpan_battle::Incoming;

use crate::Waker;

/// The reason that is given when the server hangs up.
pub(super) const CLOSED: &str = "the connection was closed";

#[derive(Clone)]
pub(super) struct Inbox {
    queue: Sender<Incoming>,
    waker: Waker,
}

impl Inbox {
    pub(super) fn new(waker: Waker) -> (Self, Receiver<Incoming>) {
        let (queue, arrivals) = mpsc::channel();
        (Self { queue, waker }, arrivals)
    }

    /// It queues before it wakes, so that the frame which follows finds the message.
    pub(super) fn put(&self, incoming: Incoming) {
        if self.queue.send(incoming).is_ok() {
            self.waker.wake();
        }
    }
}
