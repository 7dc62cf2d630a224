//! Requests of one kind are batched: all that arrive during one statement share the next.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::pool::Session;
use crate::store::{Failed, JOBS_PER_COMMIT, Reply};

pub(super) trait Request: Sized + Send + Sync + 'static {
    type Answer: Send;
    /// The least time from the start of one run to the next.
    const INTERVAL: Duration = Duration::ZERO;

    /// Answers `requests` in their order.
    fn run(
        db: &Session,
        requests: &[Self],
    ) -> impl Future<Output = Result<Vec<Self::Answer>, Failed>> + Send;
}

pub(super) struct Batcher<R: Request>(mpsc::UnboundedSender<(R, oneshot::Sender<R::Answer>)>);

impl<R: Request> Batcher<R> {
    /// The queue needs no bound: a room or a connection has one request under way at most.
    pub(super) fn start(db: &Arc<Session>) -> Self {
        let db = Arc::clone(db);
        let (requests, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while queue.recv_many(&mut waiting, JOBS_PER_COMMIT).await > 0 {
                let next_run = Instant::now() + R::INTERVAL;
                let (requests, replies): (Vec<R>, Vec<oneshot::Sender<_>>) =
                    waiting.drain(..).unzip();
                // Dropping a reply reports failure.
                let answers = R::run(&db, &requests).await.unwrap_or_default();
                for (reply, answer) in replies.into_iter().zip(answers) {
                    reply.send(answer).ok();
                }
                sleep_until(next_run).await;
            }
        });
        Self(requests)
    }

    pub(super) fn submit(&self, request: R) -> Reply<R::Answer> {
        let (reply, answer) = oneshot::channel();
        self.0.send((request, reply)).ok();
        Box::pin(async { answer.await.or(Err(Failed)) })
    }
}
