//! What we add to a C program before it is compiled.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::folder::BuildFolder;
use super::prelude;
use super::returns::{ReturnValue, with_return_from_main, with_returns};
use super::warnings::WarningKind;
use crate::gather::place::Place;
use crate::gather::sources::{Harness, SourceFile};

/// The functions that `files.c` stands in for.
const FILE_FUNCTIONS: [&str; 3] = ["fopen", "freopen", "tmpfile"];
pub const VOID_MAIN: &str = "note: main is declared void, so its exit code would be left to chance. It \
    was taken as 0. Write `int main`, and end it with `return 0`.";

/// What a program can be built without, if need be. Each later build has the same as its first.
#[derive(Clone, Default, PartialEq)]
pub struct Additions {
    /// The closing braces that get a `return`. See `returns.rs`.
    pub missing_returns: Vec<Place>,
    /// Whether `files.c` is linked in.
    wraps_files: bool,
    /// Whether a real `main` calls the program's own, which is void.
    pub calls_void_main: bool,
}

impl Additions {
    /// All that the program has a use for, once the compiler has warned of it.
    pub fn wanted(folder: &BuildFolder, harness: Option<&Harness>) -> Self {
        // In C++ any such end is undefined behaviour, which a sanitizer finds.
        let ends =
            folder.likely_bugs.iter().filter(|warning| warning.kind == WarningKind::MissingReturn);
        let ends = ends.filter(|_| folder.entry().is_c()).map(|warning| warning.place.clone());
        let uses = |function| folder.sources.iter().any(|file| file.text().contains(function));
        Self {
            missing_returns: ends.collect(),
            wraps_files: cfg!(target_os = "linux") && FILE_FUNCTIONS.into_iter().any(uses),
            calls_void_main: harness.is_none() && folder.entry().has_void_main(),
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
#[derive(Default)]
pub struct Inputs {
    /// The files to compile.
    pub units: Vec<PathBuf>,
    pub flags: Vec<OsString>,
    pub linker_flags: Vec<OsString>,
}

impl Inputs {
    /// The student's own files.
    pub fn of(folder: &BuildFolder) -> Self {
        let mut inputs = Self::default();
        // A file that another includes is compiled as part of that one.
        let included: Vec<String> = folder.sources.iter().flat_map(SourceFile::includes).collect();
        for file in folder.sources {
            let path = folder.path(&file.name);
            if file.language().is_none() {
                inputs.flags.extend(["-iquote".into(), path.with_file_name("").into()]);
            } else if file.is_c_or_cpp() && !file.is_among(&included) {
                inputs.units.push(path);
            }
        }
        inputs
    }
}

/// Writes the sources afresh, with the folder's additions and the harness.
pub fn write(
    folder: &BuildFolder,
    harness: Option<&Harness>,
    value: ReturnValue,
) -> Result<Inputs> {
    let Additions { missing_returns, wraps_files, calls_void_main } = &folder.additions;
    let sources = folder.sources;
    let mut inputs = Inputs::of(folder);
    for file in sources {
        let mut file = with_returns(file, sources, missing_returns, value);
        if harness.is_some() {
            file = with_return_from_main(&file);
        }
        folder.write(&file.name, &file.bytes)?;
    }
    if !missing_returns.is_empty() {
        inputs.units.push(folder.write("checker__returns.c", include_bytes!("returns.c"))?);
    }
    if *wraps_files {
        inputs.units.push(folder.write("checker__files.c", include_bytes!("files.c"))?);
        inputs.linker_flags.extend(FILE_FUNCTIONS.map(|name| format!("-Wl,--wrap={name}").into()));
    }
    if let Some(harness) = harness {
        inputs.flags.extend(prelude::install(folder, &harness.prelude)?);
        let host = sources.iter().find(|file| file.name == harness.host);
        append(folder, host.unwrap_or(folder.entry()), &harness.main)?;
    } else if *calls_void_main && let Some(main) = caller_of_void_main(folder.entry()) {
        append(folder, folder.entry(), &main)?;
        inputs.flags.push("-Dmain=checker__main".into());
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

/// A real `main`, which calls the file's own and then returns 0.
fn caller_of_void_main(file: &SourceFile) -> Option<String> {
    let (_, parameters) = file.definition("main")?;
    let count = parameters.matches(',').count() + usize::from(parameters.contains("int"));
    let arguments = match count {
        0 => "",
        1 => "argc",
        2 => "argc, argv",
        _ => "argc, argv, (char **)0",
    };
    Some(format!(
        "#undef main\nint main(int argc, char **argv) {{ (void)argc, (void)argv; \
         checker__main({arguments}); return 0; }}\n"
    ))
}
