//! A program that ends together with all that it has started, and pipes to it that cannot hang.
//!
//! Each system has the same three items. `end_all_on_exit` is called once, before any `Process`.
//! Reading or writing `Pipes` fails with `TimedOut` once its `deadline` has passed.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use self::unix::{Pipes, Process, end_all_on_exit};
#[cfg(windows)]
pub(super) use self::windows::{Pipes, Process, end_all_on_exit};
