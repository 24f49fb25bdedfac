//! Lengths of time on the command line.

use std::time::Duration;

/// Reads a positive number of seconds, up to a day. For clap's `value_parser`.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and at most 86,400")
}
