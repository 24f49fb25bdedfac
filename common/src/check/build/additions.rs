//! What we add to a C program before it is compiled.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::site::Site;
use crate::check::gather::outline::words;
use crate::check::gather::sources::{Harness, Language, SourceFile};

/// The C library's own `tmpfile` ignores TMPDIR, and `grade` lets a program write nowhere else.
const TMPFILE: &str = r#"#include <stdio.h>
__attribute__((weak)) FILE *tmpfile(void) {
    FILE *file = fopen("checker__tmpfile", "w+");
    remove("checker__tmpfile");
    return file;
}
"#;
const VOID_MAIN: &str = "note: main is declared void, so its exit code would be left to chance. It \
    was taken as 0. Write `int main`, and end it with `return 0`.";

/// Writes the additions, and returns the files to compile and the flags that they need.
pub fn prepare(site: &mut Site, harness: Option<&Harness>) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    // A file that another includes is compiled as part of that one.
    let included: Vec<String> = site.sources.iter().flat_map(|file| file.includes()).collect();
    let units = site.sources.iter().filter(|file| {
        matches!(file.language(), Some(Language::C | Language::Cpp))
            && !included.iter().any(|name| Path::new(&file.name).ends_with(name))
    });
    let mut units: Vec<PathBuf> = units.map(|file| site.home.join(&file.name)).collect();
    if cfg!(target_os = "linux") && site.sources.iter().any(|file| file.text().contains("tmpfile"))
    {
        units.push(site.write("check_main.c", TMPFILE.as_bytes())?);
    }
    let mut flags: Vec<PathBuf> = Vec::new();
    for header in site.sources.iter().filter(|file| file.language().is_none()) {
        flags.extend(["-iquote".into(), site.home.join(&header.name).with_file_name("")]);
    }

    let append = |file: &SourceFile, main: &str| {
        let parts = [&file.bytes, &b"\n\n#line 1 \"check_main.c\"\n"[..], main.as_bytes()];
        site.write(&file.name, &parts.concat())
    };
    if let Some(Harness { prelude, host, main }) = harness {
        flags.extend(["-include".into(), site.write("check_prelude.h", prelude.as_bytes())?]);
        append(site.sources.iter().find(|file| file.name == *host).unwrap_or(site.entry), main)?;
    } else if let Some((result, parameters)) = site.entry.definition("main")
        && words(&result).last() == Some("void")
    {
        let count = parameters.matches(',').count() + usize::from(parameters.contains("int"));
        let arguments = ["", "argc", "argc, argv", "argc, argv, (char **)0"][count.min(3)];
        let main = format!(
            "#undef main\nint main(int argc, char **argv) {{ (void)argc, (void)argv; \
                checker__main({arguments}); return 0; }}\n"
        );
        append(site.entry, &main)?;
        flags.push("-Dmain=checker__main".into());
        site.program.warnings.push(VOID_MAIN.into());
    }
    Ok((units, flags))
}
