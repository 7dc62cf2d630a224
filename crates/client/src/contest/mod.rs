//! Contests, as every front end needs them: setting one up, what its screens say, and its results.
//!
//! A contest is reached by a [`Visit`](crate::battle::Visit), like any room.

mod results;
mod setup;
mod words;

pub use results::{results_csv, score_parts};
pub use setup::{ContestForm, ContestKind, RoundForm, round_parts};
pub use words::{
    HostControls, Lesson, Standing, contest_figures, contest_title, date_text, movers_text,
    progress_text, round_parts_of,
};
