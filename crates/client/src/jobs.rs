//! Runs jobs without holding up the front end.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};

use sanpan_play::Job;

use crate::Waker;

/// Where jobs run.
#[derive(Clone)]
pub struct Jobs(Runner);

#[derive(Clone)]
enum Runner {
    Inline,
    #[cfg(not(target_arch = "wasm32"))]
    Threads(Waker),
    Posted(fn(Parcel), Waker),
}

/// An answer on its way. Dropping it is how a stale answer is ignored.
pub struct Pending<A> {
    answer: Receiver<A>,
    _interest: Arc<()>,
}

/// Turns a job's JSON into its answer's.
type Work = fn(&str) -> serde_json::Result<String>;
type Deliver = dyn FnOnce(&str) -> serde_json::Result<()>;

/// A job as text, for another instance of this very program.
///
/// The instances share no memory, but their functions have the same addresses. So a job is named by
/// the address of a function, and there is no list of jobs that one could be missing from.
pub struct Parcel {
    /// The job in JSON.
    pub request: String,
    /// Selects the job's function, which [`Parcel::summoned`] then returns. It has no arguments and
    /// no result, so JavaScript can call it.
    pub summon: extern "C" fn(),
    work: Work,
    deliver: Box<Deliver>,
    interest: Weak<()>,
}

thread_local! {
    /// JavaScript cannot return a Rust function, so `select_work` leaves it here.
    static SELECTED_WORK: std::cell::Cell<Option<Work>> = const { std::cell::Cell::new(None) };
}

fn work<J: Job>(request: &str) -> serde_json::Result<String> {
    serde_json::to_string(&serde_json::from_str::<J>(request)?.run())
}

extern "C" fn select_work<J: Job>() {
    SELECTED_WORK.set(Some(work::<J>));
}

impl Jobs {
    /// Runs each job before `start` returns, for tests and line-by-line play.
    pub fn inline() -> Self {
        Self(Runner::Inline)
    }

    /// Runs each job on a thread, and then calls `waker`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn background(waker: Waker) -> Self {
        Self(Runner::Threads(waker))
    }

    /// Hands each job to `post`, and calls `waker` when its answer is delivered.
    pub fn posted(post: fn(Parcel), waker: Waker) -> Self {
        Self(Runner::Posted(post, waker))
    }

    /// Starts a job.
    ///
    /// # Panics
    /// If it is to be posted, and its type has no form in JSON.
    pub fn start<J: Job>(&self, job: J) -> Pending<J::Answer> {
        let (reply, answer) = mpsc::channel();
        let interest = Arc::new(());
        // A send fails only if the answer is no longer wanted.
        match self.0.clone() {
            Runner::Inline => _ = reply.send(job.run()),
            #[cfg(not(target_arch = "wasm32"))]
            Runner::Threads(waker) => {
                std::thread::spawn(move || reply.send(job.run()).is_ok().then(|| waker.wake()));
            }
            Runner::Posted(post, waker) => post(Parcel {
                request: serde_json::to_string(&job).expect("jobs have only string keys"),
                work: work::<J>,
                summon: select_work::<J>,
                deliver: Box::new(move |answer| {
                    _ = reply.send(serde_json::from_str(answer)?);
                    waker.wake();
                    Ok(())
                }),
                interest: Arc::downgrade(&interest),
            }),
        }
        Pending { answer, _interest: interest }
    }
}

impl Parcel {
    /// The function that the last call of a parcel's `summon` selected on this thread.
    pub fn summoned() -> Option<Work> {
        SELECTED_WORK.take()
    }

    /// Whether anyone still waits for the answer.
    pub fn is_wanted(&self) -> bool {
        self.interest.strong_count() > 0
    }

    /// Passes the answer's JSON on to whoever started the job.
    pub fn deliver(self, answer: &str) -> serde_json::Result<()> {
        (self.deliver)(answer)
    }

    /// Does the job on this thread after all.
    pub fn work_here(self) -> serde_json::Result<()> {
        let answer = (self.work)(&self.request)?;
        self.deliver(&answer)
    }
}

impl<A> Pending<A> {
    /// Takes the answer out of `slot` if it has arrived, leaving `None` there.
    pub fn take(slot: &mut Option<Self>) -> Option<A> {
        let answer = slot.as_ref()?.answer.try_recv().ok()?;
        *slot = None;
        Some(answer)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use sanpan_merge::{Game, Rules};
    use sanpan_play::Deal;

    use super::*;

    thread_local! {
        static POSTED: RefCell<Vec<Parcel>> = RefCell::default();
    }

    #[test]
    fn a_parcel_is_answered_elsewhere_and_knows_when_it_is_stale() {
        let jobs =
            Jobs::posted(|new| POSTED.with_borrow_mut(|all| all.push(new)), Waker::default());
        let deal = || Deal::<Game> { mode: Rules::default(), seed: u64::MAX };
        let mut pending = Some(jobs.start(deal()));
        drop(jobs.start(deal()));
        let mut parcels = POSTED.take();
        assert_eq!(parcels.iter().map(Parcel::is_wanted).collect::<Vec<_>>(), [true, false]);

        let parcel = parcels.remove(0);
        let select_work = parcel.summon;
        let request = parcel.request.clone();
        let elsewhere = std::thread::spawn(move || {
            select_work();
            Parcel::summoned().unwrap()(&request).unwrap()
        });
        parcel.deliver(&elsewhere.join().unwrap()).unwrap();
        assert_eq!(Pending::take(&mut pending), Some(deal().run()));
    }
}
