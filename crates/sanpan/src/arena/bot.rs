//! Someone's program, which is asked a line and answers a line.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use sanpan_client::system_error_text;
use sanpan_play::t;

use super::fault::Fault;
use super::process::{Pipes, Process};
use super::texts::{Texts, printable};
use crate::failure::Failure;

const MAX_ANSWER_BYTES: u64 = 1 << 20;
/// A longer line of a bot's errors counts as several.
const MAX_ERROR_LINE_BYTES: u64 = 1000;
const ERROR_LINES_KEPT: usize = 10;
/// How long a bot has to exit.
const GRACE: Duration = Duration::from_secs(1);

/// How to start a bot.
pub(super) struct Program {
    name: String,
    arguments: Vec<String>,
    timeout: Duration,
    echo_errors: bool,
}

impl Program {
    pub(super) fn new(
        command: &str,
        timeout: Duration,
        echo_errors: bool,
        texts: &Texts,
    ) -> Result<Self, Failure> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) { &command.replace('\\', r"\\") } else { command };
        let mut words = shlex::split(escaped).unwrap_or_default().into_iter();
        let name = words.next().ok_or_else(|| {
            Failure::Input(t!(texts, "arena-bad-command", command = printable(command.as_bytes())))
        })?;
        Ok(Self { name, arguments: words.collect(), timeout, echo_errors })
    }

    pub(super) fn start(&self, texts: &Texts) -> Result<Bot, Failure> {
        self.spawn().map_err(|error| {
            let program = printable(self.name.as_bytes());
            let cause = system_error_text(&error, texts.language);
            Failure::Input(t!(texts, "arena-no-start", program = program, cause = cause))
        })
    }

    fn spawn(&self) -> io::Result<Bot> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::start(&mut command)?;
        let input = process.child.stdin.take().expect("it is piped");
        let output = process.child.stdout.take().expect("it is piped");
        let errors = process.child.stderr.take().expect("it is piped");

        let (sender, last_errors) = channel();
        let echo = self.echo_errors;
        thread::Builder::new().spawn(move || sender.send(read_errors(errors, echo)))?;
        let pipes = BufReader::new(Pipes::new(input, output)?);
        Ok(Bot { process, pipes, timeout: self.timeout, answer: Vec::new(), last_errors })
    }
}

/// Reads to the end, so that the bot never waits on a full pipe, and gives the last lines.
fn read_errors(errors: ChildStderr, echo: bool) -> Vec<String> {
    let mut errors = BufReader::new(errors);
    let mut last = VecDeque::new();
    loop {
        let mut line = Vec::new();
        let Ok(1..) = errors.by_ref().take(MAX_ERROR_LINE_BYTES).read_until(b'\n', &mut line)
        else {
            return last.iter().map(|line: &Vec<u8>| printable(line)).collect();
        };
        if echo {
            writeln!(io::stderr(), "{}", printable(&line)).ok();
        }
        if last.len() == ERROR_LINES_KEPT {
            last.pop_front();
        }
        last.push_back(line);
    }
}

/// A running bot. Dropping it ends it at once.
pub(super) struct Bot {
    process: Process,
    pipes: BufReader<Pipes>,
    timeout: Duration,
    answer: Vec<u8>,
    last_errors: Receiver<Vec<String>>,
}

/// What a bot had last written when it was ended, fit to print.
pub(super) struct LastOutput {
    pub(super) answer: Option<String>,
    pub(super) errors: Vec<String>,
}

impl Bot {
    /// Sends a line, newline included, and gives the line that comes back.
    pub(super) fn ask(&mut self, request: &[u8]) -> Result<&[u8], Fault> {
        self.answer.clear();
        self.pipes.get_mut().deadline = Instant::now() + self.timeout;
        match self.exchange(request) {
            // A bot that has exited also times out, if a child of it keeps the pipe open.
            Err(_) => Err(self.process.ending().unwrap_or(Fault::Late(self.timeout))),
            Ok(length) if length as u64 > MAX_ANSWER_BYTES => Err(Fault::TooLong),
            Ok(_) if !self.answer.ends_with(b"\n") => Err(self.await_ending()),
            Ok(_) if !self.pipes.buffer().is_empty() => {
                self.answer.extend(self.pipes.buffer());
                Err(Fault::ExtraLines)
            }
            Ok(_) => Ok(&self.answer),
        }
    }

    fn exchange(&mut self, request: &[u8]) -> io::Result<usize> {
        match self.pipes.get_mut().write_all(request) {
            Err(error) if error.kind() == ErrorKind::TimedOut => Err(error),
            // If the bot has gone, what it wrote first is still worth showing.
            _ => self.pipes.by_ref().take(MAX_ANSWER_BYTES + 1).read_until(b'\n', &mut self.answer),
        }
    }

    /// Waits for the exit status, which comes a moment after the program's output ends.
    fn await_ending(&mut self) -> Fault {
        let deadline = Instant::now() + GRACE;
        while self.process.ending().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        self.process.ending().unwrap_or(Fault::Closed)
    }

    /// Ends the bot's input, and gives it a moment to save its work and exit.
    pub(super) fn shut_down(mut self) {
        self.pipes.get_mut().close_input();
        self.await_ending();
        self.end();
    }

    /// Ends the bot at once.
    pub(super) fn end(self) -> LastOutput {
        drop(self.process);
        LastOutput {
            answer: (!self.answer.is_empty()).then(|| printable(&self.answer)),
            errors: self.last_errors.recv_timeout(GRACE).unwrap_or_default(),
        }
    }
}
