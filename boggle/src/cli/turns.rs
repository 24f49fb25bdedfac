//! Reads a player's lines on another thread, so that the clock can end a game in mid-wait.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Lines, Source};

pub enum Turn {
    Line(String),
    /// An empty line, or the end of the input.
    Finished,
    TimeUp,
}

pub struct Turns {
    lines: Receiver<Result<String>>,
    deadline: Option<Instant>,
}

impl Turns {
    /// Starts the clock, if there is one.
    pub fn start(source: Source, time: Option<Duration>) -> Result<Self> {
        let (sender, receiver) = sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(source);
            let mut forward = || {
                while lines.advance()? && !lines.text().trim_ascii().is_empty() {
                    sender.send(Ok(lines.text().to_string()))?;
                }
                Ok(())
            };
            // Sending fails only once the game is over.
            forward().or_else(|error| sender.send(Err(error)))
        })?;
        Ok(Self { lines: receiver, deadline: time.map(|time| Instant::now() + time) })
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn next_turn(&self) -> Result<Turn> {
        let received = match self.time_left() {
            Some(Duration::ZERO) => Err(RecvTimeoutError::Timeout),
            Some(left) => self.lines.recv_timeout(left),
            None => self.lines.recv().map_err(RecvTimeoutError::from),
        };
        match received {
            Ok(line) => line.map(Turn::Line),
            Err(RecvTimeoutError::Disconnected) => Ok(Turn::Finished),
            Err(RecvTimeoutError::Timeout) => Ok(Turn::TimeUp),
        }
    }
}

/// Drops a half-typed word, which the shell would otherwise take as the start of a command.
pub fn discard_typing() {
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(std::io::stdin(), rustix::termios::QueueSelector::IFlush);
}
