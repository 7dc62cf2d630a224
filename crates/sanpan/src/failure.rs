//! Why a command stopped, and the exit status that tells a script so.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// A command's reason for stopping.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments or an input are wrong.
    Input(String),
    /// Anything else.
    Other(String),
}

impl Failure {
    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Input(_) => 2,
            Self::Other(_) => 1,
        })
    }
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Input(message) | Self::Other(message)) = self;
        formatter.write_str(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// The outcome of printing. A reader that has seen enough and left, as `head` does, is no failure.
pub(crate) fn printed(result: io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
