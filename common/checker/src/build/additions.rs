//! What we add to a C program before it is compiled.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::folder::BuildFolder;
use super::prelude;
use super::returns::{ReturnValue, is_missing_return, with_returns};
use super::survey::Survey;
use super::warnings::Warning;
use crate::gather::sources::{Harness, SourceFile};

/// The functions that `files.c` stands in for.
const FILE_FUNCTIONS: [&str; 6] =
    ["fopen", "freopen", "tmpfile", "fopen64", "freopen64", "tmpfile64"];
/// What gcc and clang say of `void main`, without their quotes.
const SIGN_OF_VOID_MAIN: &str = "warning: return type of main is not int";
pub const VOID_MAIN: &str = "note: main does not return an int, so its exit code would be left to chance. \
    It was taken as 0. Write `int main`, and end it with `return 0`.";

/// What a program can be built without, if need be.
#[derive(Clone, Default, PartialEq)]
pub struct Additions {
    /// The ends of functions that get a value. See `returns.rs`.
    pub missing_returns: Vec<Warning>,
    /// Whether `files.c` is linked in.
    wraps_files: bool,
    /// Whether a real `main` calls the program's own, which is void.
    pub calls_void_main: bool,
}

impl Additions {
    /// All that the program has a use for, once the compiler has warned of it.
    pub fn wanted(folder: &BuildFolder, survey: &Survey) -> Self {
        // In C++ any such end is undefined behaviour, which a sanitizer finds.
        let ends =
            folder.likely_bugs.iter().filter(|it| folder.entry().is_c() && is_missing_return(it));
        let is_used = |name| survey.units.iter().any(|unit| unit.symbols.used.contains(name));
        Self {
            missing_returns: ends.cloned().collect(),
            wraps_files: cfg!(target_os = "linux") && FILE_FUNCTIONS.into_iter().any(is_used),
            calls_void_main: survey.said.replace(['\'', '‘', '’'], "").contains(SIGN_OF_VOID_MAIN),
        }
    }

    /// What to try next, if the program does not build with these.
    pub fn fewer(&self) -> Option<Self> {
        if !self.missing_returns.is_empty() {
            Some(Self { missing_returns: Vec::new(), ..self.clone() })
        } else if self.wraps_files {
            Some(Self { wraps_files: false, ..self.clone() })
        } else {
            self.calls_void_main.then(Self::default)
        }
    }
}

/// What the compiler is given.
pub struct Inputs {
    /// The files to compile.
    pub units: Vec<PathBuf>,
    pub flags: Vec<OsString>,
    pub linker_flags: Vec<OsString>,
}

/// Writes the sources afresh, with the folder's additions and the harness. Its prelude leaves the `spared`
/// functions alone.
pub fn write(
    folder: &BuildFolder,
    harness: Option<&Harness>,
    spared: &[&str],
    value: ReturnValue,
) -> Result<Inputs> {
    let Additions { missing_returns, wraps_files, calls_void_main } = &folder.recipe.additions;
    let sources = folder.sources;
    let mut inputs =
        Inputs { units: Vec::new(), flags: folder.header_flags(), linker_flags: Vec::new() };
    for file in sources {
        let path =
            folder.write(&file.name, &with_returns(file, sources, missing_returns, value))?;
        if file.is_c_or_cpp() && !folder.recipe.included.contains(&file.name) {
            inputs.units.push(path);
        }
    }
    if !missing_returns.is_empty() {
        inputs.units.push(folder.write("checker__returns.c", include_bytes!("returns.c"))?);
    }
    if *wraps_files {
        inputs.units.push(folder.write("checker__files.c", include_bytes!("files.c"))?);
        inputs.linker_flags.extend(FILE_FUNCTIONS.map(|name| format!("-Wl,--wrap={name}").into()));
    }
    if *calls_void_main {
        inputs.units.push(folder.write("checker__void_main.c", include_bytes!("void_main.c"))?);
        inputs.flags.push("-Dmain=checker__main".into());
    }
    if let Some(harness) = harness {
        inputs.flags.extend(prelude::install(folder, &harness.prelude, spared)?);
        let host = sources.iter().find(|file| file.name == harness.host);
        append(folder, host.unwrap_or(folder.entry()), &harness.ending)?;
    }
    Ok(inputs)
}

/// Adds our code to the end of a file. It goes by another name, which reports leave out.
fn append(folder: &BuildFolder, file: &SourceFile, code: &str) -> Result<()> {
    let addition = format!("\n\n#line 1 \"check_main.c\"\n{code}");
    let so_far = fs::read(folder.path(&file.name))?;
    folder.write(&file.name, &[&so_far, addition.as_bytes()].concat())?;
    Ok(())
}
