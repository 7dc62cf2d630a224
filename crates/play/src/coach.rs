//! The one 2048 coach that all jobs share, since its weights are large and slow to unpack.

use std::sync::OnceLock;

use sanpan_merge::{Advice, Board, Coach, Effort, Outlook};

type Fetch = fn(&str) -> Option<Vec<u8>>;

static COACH: Coach = Coach::new();
static FETCH: OnceLock<Fetch> = OnceLock::new();

/// Compares the four moves. It may wait for a download, so call it only in a job.
pub fn advise(board: &Board, effort: Effort) -> Advice {
    ready_for(board).advise(board, effort)
}

/// [Advice](advise), with what each move risks.
pub(crate) fn outlook(board: &Board, effort: Effort) -> Outlook {
    ready_for(board).outlook(board, effort)
}

fn ready_for(board: &Board) -> &'static Coach {
    if let Some(bytes) = COACH.missing_weights(board.side()).and_then(|name| FETCH.get()?(name)) {
        // If the weights are damaged, the coach still advises by its built-in evaluation.
        _ = COACH.learn(&bytes);
    }
    &COACH
}

/// Tells [`advise`] how to get a file of weights by its name, in a build that holds none.
pub fn fetch_weights_with(fetch: Fetch) {
    _ = FETCH.set(fetch);
}
