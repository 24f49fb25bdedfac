//! A submission's source files, and the one that the program starts in.

use std::error::Error;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::input::encoding::{Nul, decode};
use crate::output::message::{file_name, shortened};

const SIZE_LIMIT: u64 = 16 << 20;
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "inc"];

/// Why a submission gives no program. Any other error of a build is not the student's doing.
#[derive(Debug)]
pub enum Unbuildable {
    NoProgram(String),
    /// In a few words, and in full.
    DoesNotCompile(String, String),
}

impl fmt::Display for Unbuildable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::NoProgram(text) | Self::DoesNotCompile(_, text)) = self;
        f.write_str(text)
    }
}

impl Error for Unbuildable {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

/// One file of a submission.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the submission.
    pub name: String,
    /// Without any byte order mark, and no longer in UTF-16.
    pub(crate) bytes: Vec<u8>,
}

/// C code that takes the place of a program's `main`.
#[derive(Clone, Debug)]
pub struct Harness {
    /// Comes before every file. It must rename the program's own `main`.
    pub prelude: String,
    /// The name of the file that `main` is added to.
    pub host: String,
    /// The new `main`. Its functions' names start with `check_`, and reports leave them out.
    pub main: String,
}

pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn language(name: &str) -> Option<Language> {
    Some(match &*extension(name) {
        "c" => Language::C,
        "cpp" | "cc" | "cxx" => Language::Cpp,
        "rs" => Language::Rust,
        "py" => Language::Python,
        "java" => Language::Java,
        _ => return None,
    })
}

pub fn is_source(name: &str) -> bool {
    language(name).is_some() || HEADERS.contains(&&*extension(name))
}

impl SourceFile {
    pub(crate) fn read(name: String, path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| decode(Box::new(file), &file_name(path), Nul::Error))
            .and_then(|text| text.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", file_name(path)))?;
        let (shown, most) = (shortened(&name, 80), SIZE_LIMIT >> 20);
        let problem = format!("{shown} is over {most} MiB, too large for source code");
        ensure!(bytes.len() as u64 <= SIZE_LIMIT, Unbuildable::NoProgram(problem));
        Ok(Self { name, bytes })
    }

    pub(crate) fn language(&self) -> Option<Language> {
        language(&self.name)
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The names in its `#include "…"` lines.
    pub(crate) fn includes(&self) -> Vec<String> {
        let name = |line: &str| {
            let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
            rest.split('"').nth(1).map(String::from)
        };
        self.text().lines().filter_map(name).collect()
    }
}

/// The program's language, and the file that it starts in.
pub fn entry<'a>(
    files: &'a [SourceFile],
    harness: Option<&Harness>,
) -> Result<(Language, &'a SourceFile)> {
    let is_imported = |file: &SourceFile| {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        let imports = |line: &str| {
            line.contains("import ") && line.split([' ', ',', '.']).any(|word| word == stem)
        };
        files.iter().any(|other| other.name != file.name && other.text().lines().any(imports))
    };
    let starts = |file: &&SourceFile| match file.language() {
        Some(Language::C | Language::Cpp) => file.always_defines_main(),
        Some(Language::Rust) => file.text().contains("fn main("),
        Some(Language::Java) => file.text().contains("void main"),
        Some(Language::Python) => !is_imported(file) && !file.name.ends_with("__init__.py"),
        None => false,
    };
    let mut mains: Vec<&SourceFile> = files.iter().filter(starts).collect();
    // A script beside a compiled program only helps with it.
    if mains.iter().any(|file| file.language() != Some(Language::Python)) {
        mains.retain(|file| file.language() != Some(Language::Python));
    }
    if let [first, second, more @ ..] = &mains[..] {
        let names = [first, second].map(|file| shortened(&file.name, 80)).join(" and ");
        let (others, count) = match more.len() {
            0 => (String::new(), "two".to_string()),
            more => (format!(" and {more} more"), (more + 2).to_string()),
        };
        let text = format!(
            "{names}{others} each define main, so they are {count} programs. Check one at a \
                time, or mark a class with `grade`"
        );
        bail!(Unbuildable::DoesNotCompile(format!("{count} programs: {names}{others}"), text));
    }
    let host = harness.and_then(|harness| files.iter().find(|file| file.name == harness.host));
    let mut candidates = host.into_iter().chain(mains).chain(files);
    let found = candidates.find_map(|file| Some((file.language()?, file)));
    found.ok_or_else(|| {
        Unbuildable::NoProgram("expected a program, found only headers".into()).into()
    })
}
