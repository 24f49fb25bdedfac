//! Reads one student's files, and the zips among them.
//!
//! An archive is never unpacked onto the disk. Only its source code is read, into memory, under
//! names that cannot lead out of a folder.

use std::io::{Cursor, Read, Seek};

use anyhow::{Context, Result, ensure};
use checker::SourceFile;
use common::folder::{MOST_FILES, extension, is_archive, is_clutter, is_passed_over};
use common::{grouped, shortened, text_of};
use zip::ZipArchive;

use super::fingerprint::Fingerprint;

/// For one student: the most bytes in their archives, the most archives one inside another, and the
/// most folders.
const MOST_BYTES: u64 = 64 << 20;
const MOST_NESTED: usize = 3;
const MOST_FOLDERS: usize = 30;
/// Even an empty archive or file counts for some bytes, so that many small ones reach the limit too.
const LEAST_FOR_AN_ARCHIVE: u64 = 4096;
const LEAST_FOR_A_FILE: u64 = 512;

/// Reads a file, if it turns out to be wanted.
type ReadBytes<'a> = &'a mut dyn FnMut() -> Result<Vec<u8>>;

/// One student's files.
#[derive(Default)]
pub struct Opened {
    pub names: Vec<String>,
    pub sources: Vec<SourceFile>,
    pub fingerprint: Fingerprint,
    /// Why some archive could not be opened.
    pub trouble: Option<String>,
    bytes: u64,
}

impl Opened {
    /// `depth` is how many of the student's archives the file is in.
    pub fn add(&mut self, name: &str, depth: usize, read: ReadBytes) -> Result<()> {
        let shown = shortened(name, 80);
        if is_archive(name) {
            if let Err(error) = self.unzip(name, depth, read) {
                self.trouble.get_or_insert(format!("cannot open {shown}: {error:#}"));
            }
            return Ok(());
        }
        self.names.push(name.into());
        if SourceFile::is_source_name(name) {
            let folders = name.matches('/').count();
            ensure!(folders <= MOST_FOLDERS, "{shown} is over {MOST_FOLDERS} folders deep");
            let bytes = read().with_context(|| format!("cannot read {shown}"))?;
            // What an archive holds has been counted already.
            if depth == 0 {
                self.count(bytes.len() as u64)?;
            }
            self.fingerprint.add(&bytes);
            self.sources.push(SourceFile::read(name.into(), Cursor::new(bytes))?);
        }
        Ok(())
    }

    fn count(&mut self, bytes: u64) -> Result<()> {
        let total = self.bytes.saturating_add(bytes);
        ensure!(total <= MOST_BYTES, "that makes over {} MiB", MOST_BYTES >> 20);
        self.bytes = total;
        Ok(())
    }

    fn unzip(&mut self, name: &str, depth: usize, read: ReadBytes) -> Result<()> {
        ensure!(extension(name) == "zip", "only zips are opened, so unpack it first");
        ensure!(depth < MOST_NESTED, "archives lie over {MOST_NESTED} deep");
        let mut zip = ZipArchive::new(Cursor::new(read()?))?;
        let count = self.names.len() + zip.len();
        ensure!(count <= MOST_FILES, "it has over {} files", grouped(MOST_FILES));

        let files = files_of(&mut zip);
        let mut total = LEAST_FOR_AN_ARCHIVE;
        for file in &files {
            total =
                total.saturating_add(zip.by_index_raw(file.index)?.size().max(LEAST_FOR_A_FILE));
        }
        self.count(total)?;
        for file in files {
            let mut read = || {
                let contents = zip.by_index(file.index)?;
                let stated_size = contents.size();
                // The checksum is compared only when a read finds the end.
                let bytes = read_bounded(contents.take(stated_size + 1))?;
                ensure!(
                    bytes.len() as u64 == stated_size,
                    "it has not the size that the zip states"
                );
                Ok(bytes)
            };
            self.add(&format!("{name}/{}", file.parts.join("/")), depth + 1, &mut read)?;
        }
        Ok(())
    }
}

pub fn read_bounded(file: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is over {} MiB", MOST_BYTES >> 20);
    Ok(bytes)
}

pub struct ZippedFile {
    pub index: usize,
    /// The parts of its path, without any that could lead elsewhere.
    pub parts: Vec<String>,
}

/// The files of a zip, apart from clutter.
pub fn files_of(zip: &mut ZipArchive<impl Read + Seek>) -> Vec<ZippedFile> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let Some(name) = name_in(zip, index).filter(|name| !name.ends_with(['/', '\\'])) else {
            continue;
        };
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let parts: Vec<String> = parts.map(|part| part.replace([':', '\0'], "_")).collect();
        if let Some((file, folders)) = parts.split_last()
            && !is_clutter(file)
            && !folders.iter().any(|folder| is_passed_over(folder))
        {
            files.push(ZippedFile { index, parts });
        }
    }
    files
}

fn name_in(zip: &mut ZipArchive<impl Read + Seek>, index: usize) -> Option<String> {
    // Many zips hold UTF-8 without saying so.
    if let Ok(file) = zip.by_index_raw(index) {
        return Some(text_of(file.name_raw()).into_owned());
    }
    // A damaged file is listed too, and fails when it is read.
    Some(zip.name_for_index(index)?.ok()?.into_owned())
}
