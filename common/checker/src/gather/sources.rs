//! A submission's source files.

use std::error::Error;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use common::folder::extension;
use common::{decoded, shortened, shown_path, text_of};

use super::paths::ending_like;

const SIZE_LIMIT: u64 = 16 << 20;
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "inc"];

/// Why a submission gives no program. Any other error of a build is not the student's doing.
#[derive(Debug)]
pub enum Unbuildable {
    NoProgram(String),
    DoesNotCompile(CompileError),
}

#[derive(Debug, Default)]
pub struct CompileError {
    /// The first error in a few words, and in full.
    pub brief: String,
    pub text: String,
    /// The file that it is in.
    pub file: Option<String>,
}

impl fmt::Display for Unbuildable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::NoProgram(text) | Self::DoesNotCompile(CompileError { text, .. })) = self;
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
    /// Its contents have no byte order mark, and are no longer in UTF-16.
    pub(crate) bytes: Vec<u8>,
    /// Whether we took it unasked from beside its header. No program starts in such a file.
    pub(crate) is_unasked: bool,
}

/// C code of ours that is compiled with a program.
#[derive(Clone, Debug, Default)]
pub struct Harness {
    /// Comes before every file. It may replace functions of the C library with macros, and in C should
    /// include no header.
    pub prelude: String,
    /// The name of the file that gets the ending.
    pub host: String,
    /// Follows that file's own code, and so can use its names. Reports leave it, and the prelude, out of
    /// their traces.
    pub ending: String,
}

pub fn language(name: &str) -> Option<Language> {
    Some(match extension(name).as_str() {
        "c" => Language::C,
        "cpp" | "cc" | "cxx" => Language::Cpp,
        "rs" => Language::Rust,
        "py" => Language::Python,
        "java" => Language::Java,
        _ => return None,
    })
}

impl SourceFile {
    /// A file with this name and text.
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), bytes: text.into(), is_unasked: false }
    }

    /// Whether a file of this name is source code that we build, or a header.
    pub fn is_source_name(name: &str) -> bool {
        language(name).is_some() || Self::is_header_name(name)
    }

    /// Whether a file of this name is only ever included in another.
    pub fn is_header_name(name: &str) -> bool {
        HEADERS.contains(&extension(name).as_str())
    }

    /// Whether its name ends in `.c`.
    pub fn is_c(&self) -> bool {
        self.language() == Some(Language::C)
    }

    /// Whether its name ends in `.cpp`, `.cc` or `.cxx`.
    pub fn is_cpp(&self) -> bool {
        self.language() == Some(Language::Cpp)
    }

    /// Whether a C or a C++ compiler builds it.
    pub fn is_c_or_cpp(&self) -> bool {
        self.is_c() || self.is_cpp()
    }

    pub(crate) fn open(name: String, path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot open {}", shown_path(path)))?;
        Self::read(name, file)
    }

    /// Reads a file of this name. Too large a one is the fault of whoever handed it in.
    pub fn read(name: String, file: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        decoded(file)
            .take(SIZE_LIMIT + 1)
            .read_to_end(&mut bytes)
            .with_context(|| format!("cannot read {}", shortened(&name, 300)))?;
        if bytes.len() as u64 > SIZE_LIMIT {
            let name = shortened(&name, 80);
            let why = format!("{name} is over {} MiB, too large for source code", SIZE_LIMIT >> 20);
            bail!(Unbuildable::NoProgram(why));
        }
        Ok(Self { name, bytes, is_unasked: false })
    }

    pub(crate) fn language(&self) -> Option<Language> {
        language(&self.name)
    }

    /// What it holds.
    pub fn text(&self) -> String {
        text_of(&self.bytes).into_owned()
    }

    /// Whether one of these names, from `#include` lines, stands for this file.
    pub(crate) fn is_among(&self, included: &[String]) -> bool {
        included.iter().any(|name| ending_like(&self.name, &name.replace('\\', "/")).is_some())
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
