//! Lists what was handed in, from a folder or from the site's own zip.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use common::folder::{MOST_FILES, files_in, is_archive, is_clutter};
use common::{grouped, shown_path, text_of};
use zip::ZipArchive;

use super::opened::{Opened, ZippedFile, files_of, read_bounded};

#[derive(Clone)]
pub enum Origin {
    Disk(PathBuf),
    /// Its index in the site's zip.
    Zipped(usize),
}

/// A file that was handed in, and has not been read yet.
#[derive(Clone)]
pub struct HandedIn {
    pub name: String,
    pub origin: Origin,
}

/// A file or folder at the top of the download.
#[derive(Default)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
    /// A folder's files, named by their paths within it, or else the one file with an empty name.
    pub files: Vec<HandedIn>,
    /// Why its files could not be listed, if they could not.
    pub trouble: Option<String>,
}

pub struct Download {
    pub entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

impl Download {
    /// The `ignored` entries of a folder are no submissions.
    pub fn open(path: &Path, ignored: &[PathBuf]) -> Result<Self> {
        let mut download =
            if path.is_file() { Self::of_zip(path)? } else { Self::of_folder(path, ignored)? };
        download.entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(download)
    }

    fn of_zip(path: &Path) -> Result<Self> {
        let name = shown_path(path);
        ensure!(
            is_archive(&name),
            "expected a folder or a zip of submissions, found the file {name}; `check` takes one \
             program"
        );
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?)).with_context(|| {
            format!("cannot read {name} as a zip: unpack it, and give the folder")
        })?;
        Ok(Self { entries: entries_of_zip(&files_of(&mut zip)), zip: Some(Mutex::new(zip)) })
    }

    fn of_folder(path: &Path, ignored: &[PathBuf]) -> Result<Self> {
        let mut entries = Vec::new();
        for found in
            fs::read_dir(path).with_context(|| format!("cannot open {}", shown_path(path)))?
        {
            let found = found?;
            let name = text_of(found.file_name().as_encoded_bytes()).into_owned();
            let is_ignored = found.path().canonicalize().is_ok_and(|path| ignored.contains(&path));
            if !is_clutter(&name) && !is_ignored {
                entries.push(entry_on_disk(name, &found)?);
            }
        }
        Ok(Self { entries, zip: None })
    }

    /// The source code among these files, and in any zips among them.
    pub fn read(&self, files: &[HandedIn]) -> Result<Opened> {
        ensure!(files.len() <= MOST_FILES, "there are over {} files", grouped(MOST_FILES));
        let mut opened = Opened::default();
        for file in files {
            opened.add(&file.name, 0, &mut || self.bytes(&file.origin))?;
        }
        Ok(opened)
    }

    fn bytes(&self, origin: &Origin) -> Result<Vec<u8>> {
        match origin {
            Origin::Disk(path) => read_bounded(File::open(path)?),
            Origin::Zipped(index) => {
                let zip = self.zip.as_ref().context("there is no zip")?;
                read_bounded(zip.lock().unwrap_or_else(PoisonError::into_inner).by_index(*index)?)
            }
        }
    }
}

fn entry_on_disk(name: String, found: &DirEntry) -> Result<Entry> {
    let kind = found.file_type()?;
    let on_disk = |name: &str, path| HandedIn { name: name.into(), origin: Origin::Disk(path) };
    let mut entry = Entry { name, is_folder: kind.is_dir(), ..Entry::default() };
    if kind.is_file() {
        entry.files.push(on_disk("", found.path()));
    } else if !kind.is_dir() {
        entry.files.push(on_disk("a link, which is not followed", PathBuf::new()));
    } else {
        match files_in(&found.path()) {
            Ok(files) => entry.files.extend(files.into_iter().map(|it| on_disk(&it.name, it.path))),
            Err(error) => entry.trouble = Some(format!("{error:#}")),
        }
    }
    Ok(entry)
}

fn entries_of_zip(files: &[ZippedFile]) -> Vec<Entry> {
    let top = usize::from(is_one_folder(files));
    let mut entries = Vec::new();
    let mut folders = BTreeMap::<&str, Vec<HandedIn>>::new();
    for file in files {
        let name = &file.parts[top];
        let inner = file.parts[top + 1..].join("/");
        let handed_in = HandedIn { name: inner, origin: Origin::Zipped(file.index) };
        if handed_in.name.is_empty() {
            entries.push(Entry { name: name.clone(), files: vec![handed_in], ..Entry::default() });
        } else {
            folders.entry(name).or_default().push(handed_in);
        }
    }
    for (name, files) in folders {
        entries.push(Entry { name: name.into(), is_folder: true, files, trouble: None });
    }
    entries
}

/// Whether a class's folder was zipped whole, so that the submissions are one level further down.
fn is_one_folder(files: &[ZippedFile]) -> bool {
    let Some(first) = files.first() else { return false };
    let folder = &first.parts[0];
    !folder.contains("_assignsubmission_")
        && files.iter().all(|file| file.parts.len() > 1 && file.parts[0] == *folder)
}
