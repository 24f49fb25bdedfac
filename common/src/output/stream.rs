//! Where results and remarks go.

use std::fmt::{Arguments, Display};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::{LazyLock, Mutex, PoisonError};

/// Standard output, fully buffered.
///
/// The buffer is flushed before every [`note`], and before every read that could wait. So a file
/// is answered in a few large writes, and a person who types still sees each answer at once.
#[derive(Clone, Copy, Debug)]
pub struct Output;

/// Passes bytes on in full buffers. A file system takes those faster than writes of odd sizes.
struct Buffer(BufWriter<Box<dyn Write + Send>>);

impl Buffer {
    fn over_stdout() -> Self {
        // `Stdout` itself would cut every write at its last line feed.
        let stdout: Box<dyn Write + Send> = match as_file(io::stdout()) {
            Some(file) => Box::new(file),
            None => Box::new(io::stdout()),
        };
        Self(BufWriter::with_capacity(128 << 10, stdout))
    }
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.buffer().len() == self.0.capacity() {
            self.0.flush()?;
        }
        let room = self.0.capacity() - self.0.buffer().len();
        self.0.write(&bytes[..room.min(bytes.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A standard stream as a plain file, on systems where it is one.
#[cfg(unix)]
pub(crate) fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
pub(crate) fn as_file<T>(_stream: T) -> Option<File> {
    None
}

fn with_buffer<T>(action: impl FnOnce(&mut Buffer) -> io::Result<T>) -> io::Result<T> {
    static BUFFER: LazyLock<Mutex<Buffer>> = LazyLock::new(|| Mutex::new(Buffer::over_stdout()));
    action(&mut BUFFER.lock().unwrap_or_else(PoisonError::into_inner))
        .map_err(|error| io::Error::new(error.kind(), format!("cannot write the output: {error}")))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        with_buffer(|buffer| buffer.write(bytes))
    }

    fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
        with_buffer(|buffer| buffer.write_fmt(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        with_buffer(Buffer::flush)
    }
}

/// Writes a line on standard error, after all the results so far.
pub fn note(text: impl Display) {
    prompt(format_args!("{text}\n"));
}

/// Like [`note`], but leaves the cursor on the line.
pub fn prompt(text: impl Display) {
    // Results that cannot be written stay in the buffer, and the last flush reports them.
    let _ = Output.flush();
    let _ = io::stderr().write_all(text.to_string().as_bytes());
}
