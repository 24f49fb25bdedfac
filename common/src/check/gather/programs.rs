//! Sorts a submission's files into programs.

use std::path::Path;

use super::sources::{Language, SourceFile};

/// Each file with a `main`, followed by the files that it may need. Without a `main` there is still
/// one program, so that the compiler can say what is missing.
pub fn programs(files: &[SourceFile]) -> Vec<Vec<SourceFile>> {
    let starts = |file: &&SourceFile| match file.language() {
        Some(Language::C | Language::Cpp) => file.always_defines_main(),
        Some(Language::Rust) => file.text().contains("fn main("),
        Some(Language::Java) => file.text().contains("void main"),
        Some(Language::Python) => !is_imported(file, files) && !file.name.ends_with("__init__.py"),
        None => false,
    };
    let mut mains = Vec::from_iter(files.iter().filter(starts));
    mains.extend(files.iter().find(|file| mains.is_empty() && file.language().is_some()));
    // A script beside a compiled program usually only helps with it, so it is tried last.
    mains.sort_by_key(|file| file.language() == Some(Language::Python));

    let program = |main: &SourceFile| {
        let included = main.includes();
        let is_rival = |file: &SourceFile| {
            matches!(file.language(), Some(Language::C | Language::Cpp))
                && mains.iter().any(|other| other.name == file.name)
                && !included.iter().any(|name| Path::new(&file.name).ends_with(name))
        };
        let others = files.iter().filter(|file| file.name != main.name && !is_rival(file));
        let mut program = Vec::from_iter([main].into_iter().chain(others).cloned());
        // Of two files that define one name, the linker blames the later: the one further away.
        program
            .sort_by_key(|file| Path::new(&file.name).parent() != Path::new(&main.name).parent());
        program
    };
    mains.iter().map(|main| program(main)).collect()
}

fn is_imported(file: &SourceFile, files: &[SourceFile]) -> bool {
    let stem = Path::new(&file.name).file_stem().unwrap_or_default();
    let imports = |line: &str| {
        line.contains("import ") && line.split([' ', ',', '.']).any(|word| word == stem)
    };
    files.iter().any(|other| other.name != file.name && other.text().lines().any(imports))
}
