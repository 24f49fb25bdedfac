//! Finds a submission's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::sources::{SourceFile, Unbuildable, extension, is_source, language};
use crate::input::encoding::text_of;
use crate::input::source::Source;
use crate::output::message::{file_name, shortened};

pub const MOST_FILES: usize = 10_000;
const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];

pub fn is_archive(name: &str) -> bool {
    ARCHIVES.contains(&&*extension(name))
}

/// Whether systems and editors leave files of this name about.
pub fn is_clutter(name: &str) -> bool {
    let names = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "CMakeFiles"];
    name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') || names.contains(&name)
}

/// Whether a folder of this name holds nothing that a student wrote.
pub fn is_passed_over(folder: &str) -> bool {
    is_clutter(folder) || ["target", "venv"].contains(&folder)
}

/// Every file below a folder, with its path from there. Links are not followed.
pub fn files_in(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let (mut files, mut waiting) = (Vec::new(), vec![(String::new(), folder.to_path_buf())]);
    while let Some((prefix, folder)) = waiting.pop() {
        let cannot_open = || format!("cannot open {}", file_name(&folder));
        for entry in fs::read_dir(&folder).with_context(cannot_open)? {
            let entry = entry?;
            ensure!(
                files.len() + waiting.len() < MOST_FILES,
                "{}: there are over {MOST_FILES} files",
                cannot_open()
            );
            let (name, kind) =
                (text_of(entry.file_name().as_encoded_bytes()).into_owned(), entry.file_type()?);
            if kind.is_dir() && !is_passed_over(&name) {
                waiting.push((format!("{prefix}{name}/"), entry.path()));
            } else if kind.is_file() && !is_clutter(&name) {
                files.push((format!("{prefix}{name}"), entry.path()));
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Refuses files among which there is no program.
pub fn ensure_some_source(names: &[&str]) -> Result<()> {
    let list = shortened(&names.join(", "), 200);
    let why = match names {
        _ if names.iter().any(|name| language(name).is_some()) => return Ok(()),
        [] => "no files were handed in".to_string(),
        _ if names.iter().any(|name| is_archive(name)) => {
            format!("no source code, only an archive to unpack: {list}")
        }
        _ => format!("no source code (.c, .cpp, .rs, .py or .java), only {list}"),
    };
    bail!(Unbuildable::NoProgram(why))
}

/// The files and folders of a command line, with the headers that they include.
pub fn gather(given: &[PathBuf]) -> Result<Vec<SourceFile>> {
    let mut paths = Vec::new();
    for path in given {
        if path.is_dir() {
            let files = files_in(path)?;
            let names = Vec::from_iter(files.iter().map(|file| file.0.as_str()));
            ensure_some_source(&names).with_context(|| file_name(path))?;
            paths.extend(files.into_iter().filter(|file| is_source(&file.0)).map(|file| file.1));
            continue;
        }
        let name = file_name(path);
        ensure!(!is_archive(&name), "{name} is an archive: unpack it, and give the folder");
        ensure!(
            is_source(&name),
            "expected a folder, or a .c, .cpp, .rs, .py or .java file, found {name}; put any \
                other command after --, as in: -- ./mine"
        );
        ensure!(
            path.try_exists().unwrap_or(true),
            Unbuildable::NoProgram(format!("cannot open {name}: there is no such file"))
        );
        Source::open(Some(path))?;
        paths.push(path.clone());
    }

    let mut files: Vec<(PathBuf, SourceFile)> = Vec::new();
    while let Some(path) = paths.pop() {
        // Only the folder is resolved, so that a link keeps its own name.
        let folder = std::path::absolute(&path)?.with_file_name("").canonicalize()?;
        let path = folder.join(path.file_name().unwrap_or_default());
        if files.iter().all(|(known, _)| *known != path) {
            let file = SourceFile::open(file_name(&path), &path)?;
            let included = file.includes().into_iter().map(|name| path.with_file_name(name));
            paths.extend(included.filter(|path| path.is_file()));
            files.push((path, file));
        }
    }
    files.sort_by(|a, b| a.0.cmp(&b.0));
    let holds_all = |folder: &&Path| files.iter().all(|(path, _)| path.starts_with(folder));
    let top = files.first().and_then(|(path, _)| path.ancestors().skip(1).find(holds_all));
    let named = files.iter().map(|(path, file)| {
        let name = top.and_then(|top| path.strip_prefix(top).ok()).map(Path::as_os_str);
        let name = name.or(path.file_name()).unwrap_or_default().display().to_string();
        SourceFile { name, ..file.clone() }
    });
    Ok(named.collect())
}
