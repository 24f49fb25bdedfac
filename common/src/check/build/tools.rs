//! Finds compilers and interpreters.

use std::env;
use std::fs::DirEntry;
use std::path::{self, Path, PathBuf};

/// Where a program is installed, if it is.
pub fn find_tool(name: &str) -> Option<PathBuf> {
    if Path::new(name).components().count() > 1 {
        return path::absolute(name).ok().filter(|path| path.is_file());
    }
    let with_suffix = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| [folder.join(name), folder.join(&with_suffix)])
        .find(|path| path.is_file())
}

/// A tool, and the parts of its installation that it reads: those beside its `bin`.
pub fn installation(tool: &Path) -> Vec<PathBuf> {
    let tool = tool.canonicalize().unwrap_or(tool.into());
    let mut parts = Vec::new();
    if let Some(bin) = tool.parent().filter(|folder| folder.ends_with("bin")) {
        for name in ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"] {
            parts.push(bin.with_file_name(name));
        }
        // A compiler may keep its own C library in a folder such as `x86_64-conda-linux-gnu`.
        let beside = bin.with_file_name("").read_dir().into_iter().flatten().flatten();
        let is_for_a_target =
            |entry: &DirEntry| entry.file_name().to_string_lossy().contains("-linux-");
        parts.extend(beside.filter(is_for_a_target).map(|entry| entry.path()));
    }
    parts.push(tool);
    parts
}
