//! What a compiler or an interpreter needs to read.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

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
