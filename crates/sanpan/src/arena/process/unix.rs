//! On Unix a bot leads a process group, which one signal ends, and its pipes are polled.

use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::arena::fault::Fault;

/// The bots' process groups. Ctrl-C reaches only the terminal's own group, so it misses these.
fn groups() -> MutexGuard<'static, Vec<Pid>> {
    static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes a signal that ends this program end every bot first.
pub(crate) fn end_all_on_exit() -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // A run under `nohup` must outlast a hangup. It is known by having no stream on a terminal.
    if io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal() {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The lock is held until this program dies, so that no new bot starts and no killed
            // bot is reported as a forfeit.
            let groups = groups();
            for &group in groups.iter() {
                kill_process_group(group, Signal::KILL).ok();
            }
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    })?;
    Ok(())
}

/// Dropping it ends the program and its descendants.
pub(crate) struct Process {
    pub(crate) child: Child,
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        let mut groups = groups();
        let child = command.process_group(0).spawn()?;
        groups.push(Pid::from_child(&child));
        Ok(Self { child })
    }

    /// How the program ended, if it has.
    pub(crate) fn ending(&mut self) -> Option<Fault> {
        let status = self.child.try_wait().ok()??;
        status.code().map(Fault::Exited).or(status.signal().map(Fault::Signalled))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        let mut groups = groups();
        kill_process_group(group, Signal::KILL).ok();
        groups.retain(|&other| other != group);
        drop(groups);
        // The program itself may have moved to another group.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub(crate) struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
    pub(crate) deadline: Instant,
}

impl Pipes {
    pub(crate) fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        // A large request would otherwise block for as long as the bot does not read.
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output, deadline: Instant::now() })
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }
}

fn wait_for(pipe: &impl AsFd, event: PollFlags, deadline: Instant) -> io::Result<()> {
    let left = Timespec::try_from(deadline.saturating_duration_since(Instant::now()));
    match poll(&mut [PollFd::new(pipe, event)], Some(&left.map_err(io::Error::other)?))? {
        0 => Err(ErrorKind::TimedOut.into()),
        _ => Ok(()),
    }
}

impl Read for Pipes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        wait_for(&self.output, PollFlags::IN, self.deadline)?;
        self.output.read(buffer)
    }
}

impl Write for Pipes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        loop {
            match input.write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    wait_for(input, PollFlags::OUT, self.deadline)?;
                }
                written => return written,
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
