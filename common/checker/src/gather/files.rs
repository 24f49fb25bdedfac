//! Finds a submission's files.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::folder::{extension, files_in, is_archive};
use common::{Source, shortened, shown_path};

use super::blanking::only_code;
use super::sources::{Language, SourceFile, Unbuildable, language};
use super::words::words;

/// Refuses files among which there is no program.
pub fn ensure_some_source(names: &[String]) -> Result<()> {
    if names.iter().any(|name| language(name).is_some()) {
        return Ok(());
    }
    let list = shortened(&names.join(", "), 200);
    let why = if names.is_empty() {
        "no files were handed in".to_string()
    } else if names.iter().any(|name| is_archive(name)) {
        format!("no source code, only an archive to unpack: {list}")
    } else {
        format!("no source code (.c, .cpp, .rs, .py or .java), only {list}")
    };
    bail!(Unbuildable::NoProgram(why))
}

/// The files and folders of a command line, with the headers and modules that they use.
pub fn gather(given: &[PathBuf]) -> Result<Vec<SourceFile>> {
    let mut paths = Vec::new();
    for path in given {
        if path.is_dir() {
            paths.extend(sources_in(path)?);
        } else {
            ensure_source_file(path)?;
            paths.push(path.clone());
        }
    }
    let mut files = Vec::new();
    open_with_includes(paths, &mut files)?;
    while let Some(path) = files.iter().find_map(|header| implementation_of(header, &files)) {
        let known = files.len();
        open_with_includes(vec![path], &mut files)?;
        files[known..].iter_mut().for_each(|file| file.source.is_unasked = true);
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(named_from_their_top(&files))
}

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = files_in(folder)?;
    let names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
    ensure_some_source(&names).with_context(|| shown_path(folder))?;
    Ok(files
        .into_iter()
        .filter(|file| SourceFile::is_source_name(&file.name))
        .map(|file| file.path)
        .collect())
}

fn ensure_source_file(path: &Path) -> Result<()> {
    let name = shown_path(path);
    ensure!(!is_archive(&name), "{name} is an archive: unpack it, and give the folder");
    ensure!(
        SourceFile::is_source_name(&name),
        "expected a folder, or a .c, .cpp, .rs, .py or .java file, found {name}; put any other \
         command after --, as in: -- ./mine"
    );
    if !path.try_exists().unwrap_or(true) {
        bail!(Unbuildable::NoProgram(format!("cannot open {name}: there is no such file")));
    }
    Source::open(Some(path))?;
    Ok(())
}

struct Located {
    path: PathBuf,
    source: SourceFile,
}

/// Adds these to the files, with all that they use.
fn open_with_includes(mut waiting: Vec<PathBuf>, files: &mut Vec<Located>) -> Result<()> {
    while let Some(path) = waiting.pop() {
        // Only the folder is resolved, so that a link keeps its own name.
        let folder = path::absolute(&path)?.with_file_name("").canonicalize()?;
        let path = folder.join(path.file_name().unwrap_or_default());
        if files.iter().any(|known| known.path == path) {
            continue;
        }
        let source = SourceFile::open(shown_path(&path), &path)?;
        waiting.extend(source.includes().iter().filter_map(|name| find_in_any_case(&folder, name)));
        waiting.extend(modules_beside(&source, &folder));
        files.push(Located { path, source });
    }
    Ok(())
}

/// The `list.c` beside a `list.h`, unless it is among the files. If it clashes with them, the build
/// leaves it out.
fn implementation_of(header: &Located, files: &[Located]) -> Option<PathBuf> {
    if !SourceFile::is_header_name(&header.source.name) {
        return None;
    }
    let beside = ["c", "cpp"].map(|extension| header.path.with_extension(extension));
    let path = beside.into_iter().find(|path| path.is_file())?;
    let is_new = files.iter().all(|file| file.path != path);
    (is_new && SourceFile::open(shown_path(&path), &path).is_ok()).then_some(path)
}

/// The files beside a Java, Python or Rust file that it uses by name.
fn modules_beside(source: &SourceFile, folder: &Path) -> Vec<PathBuf> {
    let is_an_import = |line: &&str| {
        matches!(words(line).find(|&it| it != "pub"), Some("import" | "from" | "mod"))
    };
    let code = match source.language() {
        Some(Language::Java) => only_code(&source.text()),
        Some(Language::Python | Language::Rust) => {
            source.text().lines().filter(is_an_import).collect::<Vec<_>>().join(" ")
        }
        _ => return Vec::new(),
    };
    let names: BTreeSet<&str> = words(&code).collect();
    let paths =
        names.into_iter().map(|name| folder.join(name).with_extension(extension(&source.name)));
    paths.filter(|path| path.is_file()).collect()
}

/// The file that an `#include` in this folder names, found as a Mac or Windows would find it.
fn find_in_any_case(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut path = folder.join(name);
    if !path.exists() {
        path = folder.into();
        for part in name.split(['/', '\\']) {
            let mut names = path.read_dir().ok()?.flatten().map(|entry| entry.file_name());
            let alike =
                names.find(|other| other.to_string_lossy().to_lowercase() == part.to_lowercase());
            path.push(alike.unwrap_or(part.into()));
        }
    }
    path.is_file().then_some(path)
}

/// Names each file by its path from the deepest folder that holds them all.
fn named_from_their_top(files: &[Located]) -> Vec<SourceFile> {
    let holds_all = |folder: &&Path| files.iter().all(|file| file.path.starts_with(folder));
    let top = files.first().and_then(|file| file.path.ancestors().skip(1).find(holds_all));
    let rename = |file: &Located| {
        let from_top = top.and_then(|top| file.path.strip_prefix(top).ok());
        let name = from_top.map(Path::as_os_str).or(file.path.file_name()).unwrap_or_default();
        SourceFile { name: name.display().to_string(), ..file.source.clone() }
    };
    files.iter().map(rename).collect()
}
