//! The files that take a process's output.
//!
//! With files, nothing can block on a child that keeps a stream open, and one loop can watch every limit.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::tempfile_in;

use super::limits::OUTPUT_LIMIT;
use super::text::output_text;

/// Standard error has no limit, and we keep this much from each of its ends. A compiler's first error is
/// at the start, and a program's last words are at the end.
const KEPT_AT_EACH_END: u64 = 256 << 10;

/// A new file for output. On Linux it is in memory, where a full disk cannot cut it short.
pub fn capture(folder: &Path) -> Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = rustix::fs::memfd_create("output", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(file.into());
    }
    tempfile_in(folder).context("cannot create a temporary file")
}

/// The text of the first `most` bytes.
pub fn read_start(file: &File, most: u64) -> io::Result<String> {
    read_part(file, 0, most)
}

/// The text at both ends, without the middle of a long file.
pub fn read_ends(file: &File) -> io::Result<String> {
    let size = file.metadata()?.len();
    if size <= 2 * KEPT_AT_EACH_END {
        return read_start(file, size);
    }
    let end = read_part(file, size - KEPT_AT_EACH_END, KEPT_AT_EACH_END)?;
    Ok(format!("{}\n…\n{end}", read_start(file, KEPT_AT_EACH_END)?))
}

/// Gives back the memory of the part that [`read_ends`] will leave out. Only Linux can.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn forget_the_middle(file: &File) {
    #[cfg(target_os = "linux")]
    if let Ok(size @ OUTPUT_LIMIT..) = file.metadata().map(|file| file.len()) {
        use rustix::fs::{FallocateFlags, fallocate};
        let hole = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
        let _ = fallocate(file, hole, KEPT_AT_EACH_END, size - 2 * KEPT_AT_EACH_END);
    }
}

/// What is in a file that a program has left, unless it is a link or a device.
pub fn read_left_bytes(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        let _ = File::open(path).and_then(|file| file.take(OUTPUT_LIMIT).read_to_end(&mut bytes));
    }
    bytes
}

/// The same as text.
pub fn read_left_file(path: &Path) -> String {
    output_text(&read_left_bytes(path))
}

fn read_part(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(output_text(&bytes))
}
