//! What we add to a C program before it is compiled.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::folder::BuildFolder;
use super::prelude;
use crate::gather::outline::words;
use crate::gather::sources::{Harness, SourceFile};

/// The C library's own `tmpfile` ignores TMPDIR, and a program may write nowhere else.
const TMPFILE: &str = r#"#include <stdio.h>
__attribute__((weak)) FILE *tmpfile(void) {
    FILE *file = fopen("checker__tmpfile", "w+");
    remove("checker__tmpfile");
    return file;
}
"#;
const VOID_MAIN: &str = "note: main is declared void, so its exit code would be left to chance. It \
    was taken as 0. Write `int main`, and end it with `return 0`.";

/// What the compiler is given.
pub struct Inputs {
    /// The files to compile.
    pub units: Vec<PathBuf>,
    pub flags: Vec<OsString>,
}

impl Inputs {
    /// The student's own files.
    pub fn of(folder: &BuildFolder) -> Self {
        let mut inputs = Self { units: Vec::new(), flags: Vec::new() };
        // A file that another includes is compiled as part of that one.
        let included: Vec<String> = folder.sources.iter().flat_map(SourceFile::includes).collect();
        for file in folder.sources {
            let path = folder.path(&file.name);
            if file.language().is_none() {
                inputs.flags.extend(["-iquote".into(), path.with_file_name("").into()]);
            } else if (file.is_c() || file.is_cpp()) && !file.is_among(&included) {
                inputs.units.push(path);
            }
        }
        inputs
    }
}

/// Writes the additions into the folder, and adds them to the inputs.
pub fn add(folder: &mut BuildFolder, harness: Option<&Harness>, inputs: &mut Inputs) -> Result<()> {
    let sources = folder.sources;
    if cfg!(target_os = "linux") && sources.iter().any(|file| file.text().contains("tmpfile")) {
        inputs.units.push(folder.write("check_main.c", TMPFILE.as_bytes())?);
    }
    if let Some(harness) = harness {
        inputs.flags.extend(prelude::install(folder, &harness.prelude)?);
        let host = sources.iter().find(|file| file.name == harness.host);
        append(folder, host.unwrap_or(folder.entry()), &harness.main)?;
    } else if let Some(main) = caller_of_void_main(folder.entry()) {
        append(folder, folder.entry(), &main)?;
        inputs.flags.push("-Dmain=checker__main".into());
        folder.warnings.push(VOID_MAIN.into());
    }
    Ok(())
}

/// Adds our code to the end of a file. It goes by another name, which reports leave out.
fn append(folder: &BuildFolder, file: &SourceFile, code: &str) -> Result<()> {
    let addition = format!("\n\n#line 1 \"check_main.c\"\n{code}");
    let so_far = fs::read(folder.path(&file.name))?;
    folder.write(&file.name, &[&so_far, addition.as_bytes()].concat())?;
    Ok(())
}

/// If the file's `main` is void: a real one, which calls it and then returns 0.
fn caller_of_void_main(file: &SourceFile) -> Option<String> {
    let (result, parameters) = file.definition("main")?;
    if words(&result).last() != Some("void") {
        return None;
    }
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
