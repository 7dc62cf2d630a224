//! On Windows a bot runs in a job, which ends all its processes when it is closed. Pipes cannot be
//! polled there, so each has a thread.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::Instant;

use win32job::{ExtendedLimitInfo, Job};

use crate::arena::fault::Fault;

fn job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// Puts this program in a job that the system closes however it exits. That also ends a process
/// that a bot starts in the moment before it joins its own job.
pub(crate) fn end_all_on_exit() -> io::Result<()> {
    let job = job()?;
    job.assign_current_process()?;
    job.into_handle();
    Ok(())
}

/// Dropping it ends the program and its descendants.
pub(crate) struct Process {
    pub(crate) child: Child,
    job: Job,
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        let mut process = Self { job: job()?, child: command.spawn()? };
        let joined = process.job.assign_process(process.child.as_raw_handle() as isize);
        // A program that has exited already cannot join, and forfeits as any other exit does.
        if process.ending().is_none() {
            joined?;
        }
        Ok(process)
    }

    /// How the program ended, if it has.
    pub(crate) fn ending(&mut self) -> Option<Fault> {
        self.child.try_wait().ok()??.code().map(Fault::Exited)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub(crate) struct Pipes {
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    pub(crate) deadline: Instant,
}

impl Pipes {
    pub(crate) fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
        let (to_bot, requests) = sync_channel::<Vec<u8>>(1);
        let (answers, from_bot) = sync_channel(1);
        thread::Builder::new()
            .spawn(move || requests.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = output.read(&mut buffer)
                && answers.send(buffer[..length].to_vec()).is_ok()
            {}
        })?;
        let unread = VecDeque::new();
        Ok(Self { input: Some(to_bot), output: from_bot, unread, deadline: Instant::now() })
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }
}

impl Read for Pipes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            let left = self.deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(left) {
                Ok(bytes) => self.unread = bytes.into(),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Pipes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.input.as_ref().ok_or(ErrorKind::BrokenPipe)?.try_send(bytes.to_vec()) {
            Ok(()) => Ok(bytes.len()),
            // Only a bot that answers without reading leaves a request waiting.
            Err(TrySendError::Full(_)) => Err(ErrorKind::TimedOut.into()),
            Err(TrySendError::Disconnected(_)) => Err(ErrorKind::BrokenPipe.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
