//! The mapping from a program's result to its exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};

use super::stream::{Output, note};

/// How a run ended, when its input was fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Exit code 0.
    Success,
    /// Exit code 1: a word was not found, or a checked program failed.
    Negative,
}

/// Flushes [`Output`], reports any error, and picks the exit code: 2 for an error.
///
/// A closed pipe is no error. The reader, such as `head`, has all that it wants.
pub fn exit_code(result: Result<Outcome>) -> ExitCode {
    let result = match Output.flush() {
        Err(error) if !is_closed_pipe(&error) => result.and(Err(error.into())),
        _ => result,
    };
    let (code, error) = ending(result);
    if let Some(error) = error {
        note(format_args!("error: {error:#}"));
    }
    ExitCode::from(code)
}

/// The exit code, and the error to report.
fn ending(result: Result<Outcome>) -> (u8, Option<Error>) {
    match result {
        Ok(Outcome::Success) => (0, None),
        Ok(Outcome::Negative) => (1, None),
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => (0, None),
        Err(error) => (2, Some(error)),
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_result_has_its_code() {
        let failing = |kind| Err(io::Error::from(kind).into());
        assert_eq!(exit_code(Ok(Outcome::Success)), ExitCode::from(0));
        assert_eq!(exit_code(Ok(Outcome::Negative)), ExitCode::from(1));
        assert_eq!(ending(failing(io::ErrorKind::StorageFull)).0, 2);
        assert_eq!(exit_code(failing(io::ErrorKind::BrokenPipe)), ExitCode::from(0));
    }
}
