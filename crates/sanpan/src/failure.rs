//! Why a command stopped, and the exit status that tells a script so.

use std::fmt::{self, Display};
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

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Other(error.to_string())
    }
}
