//! Sorts a submission's files into programs.

use std::path::Path;

use super::sources::{Language, SourceFile};

/// The first line of the file that `new` writes beside a starter.
pub const PRACTICE_HEADING: &str = "// Practice for an exam: write the functions that have a TODO.";

/// Each file with a `main`, followed by the files that it may need. Without a `main` there is still
/// one program, so that the compiler can say what is missing. `defines_main` is asked about C and C++.
pub fn programs(
    files: &[SourceFile],
    defines_main: impl Fn(&SourceFile) -> bool,
) -> Vec<Vec<SourceFile>> {
    // A whole folder from `new` holds one answer to the task, and not two.
    let others: Vec<SourceFile> =
        files.iter().filter(|file| !file.text().starts_with(PRACTICE_HEADING)).cloned().collect();
    let files = if others.is_empty() { files } else { &others };
    let code: Vec<&SourceFile> = files.iter().filter(|file| file.language().is_some()).collect();
    let has_main = |file: &&SourceFile| match file.language() {
        _ if code.len() == 1 => true,
        Some(Language::Rust) => file.text().contains("fn main("),
        Some(Language::Java) => file.text().contains("void main"),
        Some(Language::Python) => !is_imported(file, files) && !file.name.ends_with("__init__.py"),
        _ => defines_main(file),
    };
    let mains: Vec<&SourceFile> = code.iter().copied().filter(has_main).collect();
    let mut entries: Vec<&SourceFile> = mains.iter().copied().filter(|it| !it.is_unasked).collect();
    if entries.is_empty() {
        entries.extend(code.iter().copied().min_by_key(|file| file.is_unasked));
    }
    // A script beside a compiled program usually only helps with it, so it is tried last.
    entries.sort_by_key(|file| file.language() == Some(Language::Python));
    entries.iter().map(|entry| program(entry, &mains, files)).collect()
}

fn is_imported(file: &SourceFile, files: &[SourceFile]) -> bool {
    let stem = Path::new(&file.name).file_stem().unwrap_or_default();
    let imports = |line: &str| {
        line.contains("import ") && line.split([' ', ',', '.']).any(|word| word == stem)
    };
    files.iter().any(|other| other.name != file.name && other.text().lines().any(imports))
}

/// `main` and all the other files, apart from those whose own `main` would clash with it.
fn program(main: &SourceFile, mains: &[&SourceFile], files: &[SourceFile]) -> Vec<SourceFile> {
    let included = main.includes();
    let would_clash = |file: &SourceFile| {
        file.is_c_or_cpp()
            && mains.iter().any(|other| other.name == file.name)
            && !file.is_among(&included)
    };
    let mut program = vec![main.clone()];
    program
        .extend(files.iter().filter(|file| file.name != main.name && !would_clash(file)).cloned());
    // Of two files that define one name, the linker blames the later: one that was not asked for, or
    // else the one further away.
    let folder = Path::new(&main.name).parent();
    program[1..].sort_by_key(|file| (file.is_unasked, Path::new(&file.name).parent() != folder));
    program
}
