//! Waiting for a condition.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

/// Only a failure takes this long.
pub(crate) const PATIENCE: Duration = Duration::from_mins(1);

/// A script that ends once the game has drawn what it was told so far.
pub(crate) const NEXT_FRAMES: &str =
    "(async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) })()";

/// Asks `check` until it has an answer.
pub(crate) fn wait_for<T>(what: &str, mut check: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match check()? {
            Some(answer) => return Ok(answer),
            None => thread::sleep(Duration::from_millis(25)),
        }
    }
    bail!("waited in vain for {what}")
}

pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    wait_for(what, || Ok(holds()?.then_some(())))
}
