//! Runs jobs without holding up the front end.

use std::sync::mpsc::{self, Receiver};

use sanpan_play::Job;

use crate::Waker;

/// Where jobs run.
#[derive(Clone)]
pub struct Jobs {
    /// Called when an answer is ready. Without one, jobs run at once on the caller's thread.
    background: Option<Waker>,
}

/// An answer on its way. Dropping it is how a stale answer is ignored.
pub struct Pending<A>(Receiver<A>);

impl Jobs {
    /// Runs each job before `start` returns, for tests and line-by-line play.
    pub fn inline() -> Self {
        Self { background: None }
    }

    /// Runs each job in the background where the platform has threads, and then calls `waker`.
    pub fn background(waker: Waker) -> Self {
        Self { background: cfg!(not(target_arch = "wasm32")).then_some(waker) }
    }

    /// Starts a job.
    pub fn start<J: Job>(&self, job: J) -> Pending<J::Answer> {
        let (reply, answer) = mpsc::channel();
        // The send fails only if the answer is no longer wanted.
        let work = move || reply.send(job.run()).is_ok();
        match self.background.clone() {
            Some(waker) => drop(std::thread::spawn(move || work().then(|| waker.wake()))),
            None => drop(work()),
        }
        Pending(answer)
    }
}

impl<A> Pending<A> {
    /// Takes the answer out of `slot` if it has arrived, leaving `None` there.
    pub fn take(slot: &mut Option<Self>) -> Option<A> {
        let answer = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(answer)
    }
}
