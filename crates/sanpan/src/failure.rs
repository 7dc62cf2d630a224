//! Why a command stopped, and the exit status that tells a script so.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use sanpan_client::{system_error_text, system_language};
use sanpan_play::t;

/// A command's reason for stopping.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments or an input are wrong.
    Input(String),
    /// Anything else.
    Other(String),
}

impl Failure {
    /// The system refused to read or write `place`.
    pub(crate) fn at(place: impl Display, error: &io::Error) -> Self {
        Self::Other(format!("{place}: {}", system_error_text(error, system_language())))
    }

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
        Self::Other(system_error_text(&error, system_language()))
    }
}

/// The outcome of printing. A reader that has seen enough and left, as `head` does, is no failure.
pub(crate) fn printed(result: io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::at(t!(system_language(), "standard-output"), &error))
        }
        _ => Ok(()),
    }
}
