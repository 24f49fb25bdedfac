//! What a compiler, an interpreter or a built program needs to read.

use std::env;
use std::fs::DirEntry;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::gather::sources::Language;
use crate::process::supervisor::Supervisor;

/// A tool, and the parts of its installation that it reads: those beside its `bin`.
pub fn installation(tool: &Path) -> Vec<PathBuf> {
    let tool = tool.canonicalize().unwrap_or(tool.into());
    let mut parts = Vec::new();
    if let Some(bin) = tool.parent().filter(|folder| folder.ends_with("bin")) {
        for name in ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg", "share/gdb"]
        {
            parts.push(bin.with_file_name(name));
        }
        // A compiler may keep its own C library in a folder such as `x86_64-conda-linux-gnu`.
        let beside = bin.with_file_name("").read_dir().into_iter().flatten().flatten();
        let is_for_a_target =
            |entry: &DirEntry| entry.file_name().to_string_lossy().contains("-linux-");
        parts.extend(beside.filter(is_for_a_target).map(|entry| entry.path()));
    }
    // Homebrew gives each package a folder in its Cellar, and links to them from the folders beside that.
    if let Some(cellar) = tool.ancestors().find(|folder| folder.ends_with("Cellar")) {
        parts.extend(["Cellar", "lib", "opt"].map(|name| cellar.with_file_name(name)));
    }
    parts.push(tool);
    parts
}

/// The folders of the shared libraries that an executable loads, as Linux's loader lists them. The
/// executable may be run, unconfined, so it must not be a student's.
pub fn library_folders(executable: &Path, supervisor: &Supervisor) -> Vec<PathBuf> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let listing = supervisor.ask(Command::new(executable).env("LD_TRACE_LOADED_OBJECTS", "1"));
    // A line reads `libm.so.6 => /lib/libm.so.6 (0x7f00)`. The loader's own has no arrow.
    let folder = |line: &str| {
        let (library, _) = line[line.find('/')?..].rsplit_once(" (")?;
        Some(Path::new(library).canonicalize().ok()?.parent()?.into())
    };
    let mut folders: Vec<PathBuf> =
        listing.unwrap_or_default().lines().filter_map(folder).collect();
    folders.dedup();
    folders
}

/// The variables in which a user lists folders of their own for this language's toolchain.
pub fn search_variables(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"],
        Language::Cpp => &["CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"],
        Language::Rust => &["LIBRARY_PATH", "LD_LIBRARY_PATH"],
        Language::Python => &["PYTHONPATH", "LD_LIBRARY_PATH"],
        Language::Java => &["LD_LIBRARY_PATH"],
    }
}

/// The folders that such a variable lists. Each is made absolute, as tools run in a folder of ours.
pub fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).flat_map(path::absolute).collect()
}
