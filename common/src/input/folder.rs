//! Lists the files that someone has put into a folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::encoding::text_of;
use crate::output::message::shown_path;

/// The most files and folders that one piece of work may have.
pub const MOST_FILES: usize = 10_000;
const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];

/// What follows the last dot of a file's name, in lower case.
pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether the name is that of a zip, or of another kind of archive.
pub fn is_archive(name: &str) -> bool {
    ARCHIVES.contains(&extension(name).as_str())
}

/// Whether systems and editors leave files of this name about.
pub fn is_clutter(name: &str) -> bool {
    let names = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "CMakeFiles"];
    name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') || names.contains(&name)
}

/// Whether a folder of this name holds nothing that a person wrote.
pub fn is_passed_over(folder: &str) -> bool {
    is_clutter(folder) || ["target", "venv"].contains(&folder)
}

/// A file below a folder.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    /// Its path from that folder, with `/` between the parts.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
}

/// Every file below a folder, apart from clutter, in order of name. Links are not followed.
pub fn files_in(folder: &Path) -> Result<Vec<Listed>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        if entry.file_type().is_dir() { !is_passed_over(&name) } else { !is_clutter(&name) }
    };
    let cannot_open = || format!("cannot open {}", shown_path(folder));
    let mut files = Vec::new();
    for (count, entry) in
        (0..).zip(WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_wanted))
    {
        ensure!(count < MOST_FILES, "{}: there are over {MOST_FILES} files", cannot_open());
        let entry = entry.with_context(cannot_open)?;
        if entry.file_type().is_file() {
            let parts = entry.path().strip_prefix(folder)?.iter();
            let parts: Vec<_> = parts.map(|part| text_of(part.as_encoded_bytes())).collect();
            files.push(Listed { name: parts.join("/"), path: entry.into_path() });
        }
    }
    files.sort();
    Ok(files)
}
