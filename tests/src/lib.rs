//! What the workspace's tests and the benchmark share. None of it is a stable interface.

pub mod rewrites;
pub mod variants;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is inside the workspace")
}

/// Runs a cargo command that builds the three programs, and returns the folder that they are in.
///
/// Asking cargo, where a guess at `target/debug` would do, means never running a stale binary.
pub fn build_programs(arguments: &[&str]) -> Result<PathBuf> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(arguments)
        .args(["--quiet", "--message-format=json-render-diagnostics"])
        .current_dir(workspace())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "the programs do not build");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let mut folders = messages.flatten().filter_map(|message| {
        Some(Path::new(message["executable"].as_str()?).parent()?.to_path_buf())
    });
    folders
        .find(|folder| !folder.ends_with("deps") && !folder.ends_with("examples"))
        .context("cargo built no program")
}
