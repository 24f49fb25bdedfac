//! Writes the files that a user asks for, without ever losing one of theirs.
//!
//! One rule holds for every flag: it replaces only an empty file, or a file of the kind that the
//! flag itself writes. [`ensure_replaceable`] applies it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::input::encoding::{decoded, text_of};
use crate::output::message::shown_path;
use crate::output::stream::note;
use crate::output::svg;

/// The most bytes that [`start_of`] reads.
pub const MOST_TEXT: usize = 16 << 20;

/// Writes a file, unless that would replace standard input or one of the `inputs`, under any name.
///
/// If the write fails, the old file is left whole.
pub fn save<'a>(
    path: &Path,
    contents: &str,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    ensure_not_an_input(path, inputs)?;
    write(path, contents.as_bytes()).with_context(|| format!("cannot write {}", shown_path(path)))
}

/// Like [`save`], for a file that may hold the user's own work. Unless that is just what would be
/// written, it is kept beside the new file as `FILE~`. Returns a line that says so, or else nothing.
pub fn save_keeping_the_old(path: &Path, contents: &str) -> Result<Option<String>> {
    let name = shown_path(path);
    let is_the_same = || fs::read(path).is_ok_and(|old| old == contents.as_bytes());
    let mut remark = None;
    if holds_something(path) && !is_the_same() {
        back_up(path)
            .with_context(|| format!("cannot keep a copy of {name}, so it is as it was"))?;
        remark = Some(format!("Kept the old {name} as {name}~"));
    }
    save(path, contents, None)?;
    Ok(remark)
}

/// An earlier `FILE~` may be the only copy of the user's work, so it moves on to `FILE.~1~`, or to
/// the next number that is free.
fn back_up(path: &Path) -> io::Result<()> {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    let backup = with_ending(path, "~");
    if !is_free(&backup) {
        let mut numbered = (1..).map(|number| with_ending(path, &format!(".~{number}~")));
        fs::rename(&backup, numbered.find(is_free).expect("the numbers have no end"))?;
    }
    fs::copy(path, &backup).map(drop).inspect_err(|_| drop(fs::remove_file(&backup)))
}

/// The name of a file beside this one: its whole name, and then the ending.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_os_string();
    name.push(ending);
    name.into()
}

/// Writes files that must agree with each other. None is put in place until all have been written.
pub fn save_together(files: &[(&Path, &[u8])]) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", shown_path(path));
    let mut copies = Vec::new();
    for &(path, contents) in files {
        copies.push(finished_copy(path, contents).with_context(|| failure(path))?);
    }
    for (copy, path) in copies {
        copy.persist(&path).with_context(|| failure(&path))?;
    }
    Ok(())
}

/// Like [`save`], but replaces no file other than an SVG picture. One that we did not draw is kept as
/// `FILE~`, and a note says so.
pub fn save_picture<'a>(
    path: &Path,
    svg: &str,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    ensure_not_an_input(path, inputs)?;
    ensure_holds_a_picture(path)?;
    if !holds_something(path) || start_of(path).is_ok_and(|old| svg::is_ours(&old)) {
        return save(path, svg, None);
    }
    if let Some(remark) = save_keeping_the_old(path, svg)? {
        note(remark);
    }
    Ok(())
}

/// Refuses a file that holds something other than an SVG picture.
pub fn ensure_holds_a_picture(path: &Path) -> Result<()> {
    ensure_replaceable(path, "an SVG picture", |start| {
        // A declaration and comments may stand before the first element.
        let mut tags = start.split('<');
        tags.next().is_some_and(|text| text.trim().is_empty())
            && tags
                .find(|tag| !tag.starts_with(['?', '!']))
                .is_some_and(|tag| tag.starts_with("svg"))
    })
}

/// Makes a folder, and those above it, unless it is there.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .with_context(|| format!("cannot create the folder {}", shown_path(path)))
}

/// Refuses standard input and each of the `inputs`, under any name.
pub fn ensure_not_an_input<'a>(
    path: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    // Opening a pipe could wait for ever, and only a regular file can be lost.
    let identify = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(target) = identify(path) else { return Ok(()) };
    let mut inputs = inputs.into_iter().filter_map(identify).chain(Handle::stdin());
    let name = shown_path(path);
    ensure!(inputs.all(|input| input != target), "{name} is an input: save under another name");
    Ok(())
}

/// Refuses a file that exists, for a command that replaces files only with `--force`.
pub fn ensure_absent(path: &Path) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{} already exists, so nothing was written; --force replaces it",
        shown_path(path)
    );
    Ok(())
}

/// Refuses a file that already holds something, unless its start shows it to be of this `kind`.
pub fn ensure_replaceable(
    path: &Path,
    kind: &str,
    is_of_kind: impl Fn(&str) -> bool,
) -> Result<()> {
    let name = shown_path(path);
    ensure!(
        !holds_something(path)
            || is_of_kind(&start_of(path).context(format!("cannot read {name}, so it is kept"))?),
        "{name} exists and is not {kind}: save under another name, or delete it first"
    );
    Ok(())
}

/// Enough of a file's text to tell its kind, and the whole of any input that we write.
pub fn start_of(path: &Path) -> io::Result<String> {
    let mut start = Vec::new();
    decoded(File::open(path)?).take(MOST_TEXT as u64).read_to_end(&mut start)?;
    Ok(text_of(&start).into())
}

/// Whether it is a regular file, and not an empty one.
pub fn holds_something(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Replaces a file by renaming a finished copy over it. A device or a new file is simply written.
/// Either way, a write that fails leaves things as they were.
fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    if !holds_something(path) {
        let is_new = path.symlink_metadata().is_err();
        return fs::write(path, contents).inspect_err(|_| {
            let undo = || if is_new { fs::remove_file(path) } else { fs::write(path, "") };
            let _ = path.is_file().then(undo);
        });
    }
    let (copy, path) = finished_copy(path, contents)?;
    copy.persist(path)?;
    Ok(())
}

/// A temporary file with the contents, and the name that it should be given.
fn finished_copy(path: &Path, contents: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = path.canonicalize().or_else(|_| path::absolute(path))?; // A symbolic link stays one.
    let mut copy = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    if path.exists() {
        // A rename would pass over the fact that a file is read-only.
        let permissions = File::options().write(true).open(&path)?.metadata()?.permissions();
        copy.as_file().set_permissions(permissions)?;
    }
    copy.write_all(contents)?;
    Ok((copy, path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_never_replaces_an_input_under_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["points.txt", "link"].map(|name| folder.path().join(name));
        save(&path, "1 2", None).unwrap();
        fs::hard_link(&path, &link).unwrap();
        for same in [folder.path().join("./points.txt"), link] {
            assert!(save(&same, "<svg/>", [path.as_path()]).is_err());
        }
        assert_eq!(fs::read_to_string(path).unwrap(), "1 2");
    }

    #[test]
    fn files_that_must_agree_are_replaced_together_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["first", "missing/second"].map(|name| folder.path().join(name));
        save(&first, "old", None).unwrap();
        assert!(save_together(&[(&first, b"new"), (&second, b"new")]).is_err());
        assert_eq!(fs::read_to_string(&first).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_picture_replaces_only_a_picture_or_an_empty_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("picture.svg");
        for (old, is_replaced) in [
            ("", true),
            ("<svg></svg>", true),
            ("<?xml version='1.0'?>\n<!-- mine -->\n<svg/>", true),
            ("1 2\n", false),
            ("<html><svg/></html>", false),
            ("puts(\"<svg>\");", false),
        ] {
            fs::write(&file, old).unwrap();
            assert_eq!(save_picture(&file, "<svg/>", None).is_ok(), is_replaced, "{old}");
            assert_eq!(
                fs::read_to_string(&file).unwrap(),
                if is_replaced { "<svg/>" } else { old }
            );
        }
    }
}
