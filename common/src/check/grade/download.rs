//! Lists and reads what was handed in, from a folder or from the site's own zip.
//!
//! An archive is never unpacked onto the disk. Only its source code is read, into memory, under
//! names that cannot lead out of a folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use crate::check::gather::files::{MOST_FILES, files_in, is_archive, is_clutter, is_passed_over};
use crate::check::gather::sources::{SourceFile, extension, is_source};
use crate::input::encoding::text_of;
use crate::output::message::{file_name, grouped, shortened};

/// For one student: the most bytes in their archives, the most archives one inside another, and the
/// most folders.
const MOST_BYTES: u64 = 64 << 20;
const MOST_NESTED: usize = 3;
const MOST_FOLDERS: usize = 30;

#[derive(Clone)]
pub enum Origin {
    Disk(PathBuf),
    /// Its index in the site's zip.
    Zipped(usize),
}

/// A file or folder at the top of the download.
#[derive(Default)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
    /// A folder's files by their paths within it, or else the one file by an empty path.
    pub files: Vec<(String, Origin)>,
    /// Why its files could not be listed, if they could not.
    pub trouble: Option<String>,
}

pub struct Download {
    pub entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

/// Reads a file, if it turns out to be wanted.
type Bytes<'a> = &'a mut dyn FnMut() -> Result<Vec<u8>>;

/// One student's files.
#[derive(Default)]
pub struct Opened {
    pub names: Vec<String>,
    pub sources: Vec<SourceFile>,
    /// Why some archive could not be opened.
    pub trouble: Option<String>,
    bytes: u64,
}

impl Download {
    /// The `ignored` entries of a folder are no submissions.
    pub fn open(path: &Path, ignored: &[PathBuf]) -> Result<Self> {
        let name = file_name(path);
        if path.is_file() {
            ensure!(
                is_archive(&name),
                "expected a folder or a zip of submissions, found the file {name}; `check` takes one program"
            );
            let zip = ZipArchive::new(BufReader::new(File::open(path)?));
            let mut zip = zip.with_context(|| {
                format!("cannot read {name} as a zip: unpack it, and give the folder")
            })?;
            return Ok(Self { entries: entries_of(&mut zip), zip: Some(Mutex::new(zip)) });
        }
        let mut entries = Vec::new();
        for found in fs::read_dir(path).with_context(|| format!("cannot open {name}"))? {
            let found = found?;
            let (path, kind) = (found.path(), found.file_type()?);
            let name = text_of(found.file_name().as_encoded_bytes()).into_owned();
            if is_clutter(&name) || path.canonicalize().is_ok_and(|path| ignored.contains(&path)) {
                continue;
            }
            let files = match kind {
                _ if kind.is_dir() => files_in(&path),
                _ if kind.is_file() => Ok(vec![(String::new(), path)]),
                _ => Ok(vec![("a link, which is not followed".into(), PathBuf::new())]),
            };
            let trouble = files.as_ref().err().map(|error| format!("{error:#}"));
            let files = files.into_iter().flatten().map(|(name, path)| (name, Origin::Disk(path)));
            entries.push(Entry { name, is_folder: kind.is_dir(), files: files.collect(), trouble });
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { entries, zip: None })
    }

    /// The source code among these files, and in any zips among them.
    pub fn read(&self, files: &[(String, Origin)]) -> Result<Opened> {
        ensure!(files.len() <= MOST_FILES, "there are over {} files", grouped(MOST_FILES));
        let mut opened = Opened::default();
        for (name, origin) in files {
            let mut read = || match (origin, &self.zip) {
                (Origin::Disk(path), _) => bounded(File::open(path)?),
                (Origin::Zipped(index), zip) => {
                    let zip = zip.as_ref().context("there is no zip")?;
                    bounded(zip.lock().unwrap_or_else(PoisonError::into_inner).by_index(*index)?)
                }
            };
            opened.add(name, 0, &mut read)?;
        }
        Ok(opened)
    }
}

impl Opened {
    /// `depth` is how many of the student's archives the file is in.
    fn add(&mut self, name: &str, depth: usize, read: Bytes) -> Result<()> {
        let shown = shortened(name, 80);
        if is_archive(name) {
            let unzipped =
                self.unzip(name, depth, read).with_context(|| format!("cannot open {shown}"));
            self.trouble = self.trouble.take().or(unzipped.err().map(|error| format!("{error:#}")));
            return Ok(());
        }
        self.names.push(name.into());
        if is_source(name) {
            ensure!(
                name.matches('/').count() <= MOST_FOLDERS,
                "{shown} is over {MOST_FOLDERS} folders deep"
            );
            let bytes = read().with_context(|| format!("cannot read {shown}"))?;
            // What an archive holds has been counted already.
            self.count(if depth == 0 { bytes.len() as u64 } else { 0 })?;
            self.sources.push(SourceFile::read(name.into(), Cursor::new(bytes))?);
        }
        Ok(())
    }

    fn count(&mut self, bytes: u64) -> Result<()> {
        ensure!(
            self.bytes.saturating_add(bytes) <= MOST_BYTES,
            "that makes over {} MiB",
            MOST_BYTES >> 20
        );
        self.bytes += bytes;
        Ok(())
    }

    fn unzip(&mut self, name: &str, depth: usize, read: Bytes) -> Result<()> {
        ensure!(extension(name) == "zip", "only zips are opened, so unpack it first");
        ensure!(depth < MOST_NESTED, "archives lie over {MOST_NESTED} deep");
        let mut zip = ZipArchive::new(Cursor::new(read()?))?;
        ensure!(
            self.names.len() + zip.len() <= MOST_FILES,
            "it has over {} files",
            grouped(MOST_FILES)
        );
        let mut files = Vec::new();
        for (index, path) in paths(&mut zip) {
            files.push((index, path, zip.by_index_raw(index)?.size()));
        }
        // Even an empty file counts, so that many small archives reach the limit too.
        self.count(files.iter().fold(4096, |sum, file| file.2.max(512).saturating_add(sum)))?;
        for (index, path, size) in files {
            let mut read = || bounded(zip.by_index(index)?.take(size));
            self.add(&format!("{name}/{}", path.join("/")), depth + 1, &mut read)?;
        }
        Ok(())
    }
}

fn bounded(file: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        bail!("it is over {} MiB", MOST_BYTES >> 20);
    }
    Ok(bytes)
}

/// Each file's index and the parts of its path, without any part that could lead elsewhere.
fn paths(zip: &mut ZipArchive<impl Read + Seek>) -> Vec<(usize, Vec<String>)> {
    let count = zip.len();
    let path = |index: usize| {
        // Many zips hold UTF-8 without saying so. A damaged file is listed too, and fails when it is read.
        let raw = zip.by_index_raw(index).map(|file| text_of(file.name_raw()).into_owned());
        let name = raw.ok().or_else(|| Some(zip.name_for_index(index)?.ok()?.into_owned()))?;
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let parts = Vec::from_iter(parts.map(|part| part.replace([':', '\0'], "_")));
        let (file, folders) = parts.split_last().filter(|_| !name.ends_with(['/', '\\']))?;
        let is_kept = !is_clutter(file) && !folders.iter().any(|folder| is_passed_over(folder));
        is_kept.then_some((index, parts))
    };
    (0..count).filter_map(path).collect()
}

fn entries_of(zip: &mut ZipArchive<impl Read + Seek>) -> Vec<Entry> {
    let paths = paths(zip);
    // A folder that was zipped whole is one level further down.
    let top =
        paths.first().map(|(_, path)| &path[0]).filter(|top| !top.contains("_assignsubmission_"));
    let is_wrapped = paths.iter().all(|(_, path)| path.len() > 1 && Some(&path[0]) == top);
    let mut entries = Vec::<Entry>::new();
    let mut folders = BTreeMap::new();
    for (index, path) in &paths {
        let (name, rest) = (&path[usize::from(is_wrapped)], &path[usize::from(is_wrapped) + 1..]);
        let is_folder = !rest.is_empty();
        let at =
            if is_folder { *folders.entry(name).or_insert(entries.len()) } else { entries.len() };
        if at == entries.len() {
            entries.push(Entry { name: name.clone(), is_folder, ..Entry::default() });
        }
        entries[at].files.push((rest.join("/"), Origin::Zipped(*index)));
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
