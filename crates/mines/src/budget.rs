//! Limits on work, counted in steps and never in time, so that every machine gives one answer.

/// The steps that a task may still take. A step is roughly a nanosecond or two.
#[derive(Debug)]
pub(crate) struct Budget(u64);

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

impl Budget {
    pub(crate) const fn new(steps: u64) -> Self {
        Self(steps)
    }

    /// Pays for `times` pieces of work of `steps` each.
    #[inline]
    pub(crate) fn spend(&mut self, times: usize, steps: usize) -> Result<(), Exhausted> {
        self.0 = self.0.saturating_sub(times as u64 * steps as u64);
        if self.0 == 0 { Err(Exhausted) } else { Ok(()) }
    }
}
