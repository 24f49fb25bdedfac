//! Reads a tray from one line or from a file.

mod file;
mod rows;
#[cfg(test)]
mod tests;

use anyhow::Result;

use crate::game::tray::Tray;
pub use file::from_file;

/// Reads rows separated by `/` or by spaces, or one run of letters that makes a square.
pub fn from_line(text: &str) -> Result<Tray> {
    // What `deal` prints needs no more thought, and `score` reads millions of them.
    let side = text.len().isqrt();
    if (1..=Tray::MAX_TILES).contains(&text.len())
        && side * side == text.len()
        && text.bytes().all(|byte| byte.is_ascii_lowercase())
    {
        return Ok(Tray::new(side, text.to_string()));
    }
    rows::tray_on_one_line(text, None)
}
