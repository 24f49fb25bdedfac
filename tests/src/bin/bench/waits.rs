//! The files for the waits that people feel: checking, marking and the first build.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use common::counted;
use tests::variants::source;
use tests::{build_programs, workspace};

use crate::measure::Stage;

/// The commit that the waits are compared with.
const RELEASE: &str = "02127a0";

/// Unpacks the release under `target`, where its build is kept for the next time.
fn release_sources() -> Result<PathBuf> {
    let folder = workspace().join(format!("target/release-{RELEASE}"));
    if !folder.join("Cargo.toml").exists() {
        fs::create_dir_all(&folder)?;
        let mut unpack = Command::new("sh");
        unpack.args(["-c", r#"git archive "$0" | tar -x -C "$1""#, RELEASE]).arg(&folder);
        ensure!(
            unpack.current_dir(workspace()).status()?.success(),
            "the checkout lacks commit {RELEASE}"
        );
    }
    Ok(folder)
}

/// Builds the release, and puts its programs in the folder `old`.
pub fn install_release(stage: &Stage) -> Result<()> {
    let programs = build_programs(&release_sources()?, "release")?;
    fs::create_dir(stage.folder.join("old"))?;
    for name in ["old/strands", "old/boggle"] {
        fs::copy(programs.join(&name["old/".len()..]), stage.folder.join(name))?;
    }
    Ok(())
}

fn write(stage: &Stage, files: &[(&str, &str)]) -> Result<()> {
    fs::write(stage.folder.join("input"), "")?;
    Ok(files.iter().try_for_each(|(name, text)| fs::write(stage.folder.join(name), text))?)
}

/// `oj` gets the same cases and sanitizers, and its build is counted as ours is.
pub fn right_program(stage: &Stage, _: usize) -> Result<String> {
    let oj = "cc -g -Wall -Wextra -fsanitize=address,undefined -fno-sanitize-recover=all -fno-pie \
        -no-pie right.c -o right && oj test -j 2 -c ./right -d suite 2>&1";
    let suite = r#"strands generate --out suite --force
        for name in suite/*.ans; do cp "$name" "${name%.ans}.out"; rm "$name"; done"#;
    write(
        stage,
        &[
            ("right.c", &source("strands")?),
            ("endless.c", &source("strands/never-finds-head")?),
            ("endless.sh", r#""$1" check endless.c; test $? = 1"#),
            ("oj.sh", oj),
            ("suite.sh", suite),
        ],
    )?;
    stage.run("sh suite.sh", "ours")?;
    Ok(counted(fs::read_dir(stage.folder.join("suite"))?.count() / 2, "case"))
}

pub fn class(stage: &Stage, scale: usize) -> Result<String> {
    write(
        stage,
        &[("loop.sh", r#"for name in class/*.c; do old/strands check "$name" || exit; done"#)],
    )?;
    let (folder, size) = (stage.folder.join("class"), 30 * scale);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder)?;
    for number in 0..size {
        fs::write(folder.join(format!("{number}.c")), source("strands")?)?;
    }
    Ok(counted(size, "submission"))
}

/// The dependencies have been downloaded, but nothing has been built.
pub fn fresh_clones(stage: &Stage, _: usize) -> Result<String> {
    let script = r#"rm -rf fresh; export CARGO_TARGET_DIR="$PWD/fresh"; cd "$(cat "$1")" &&
        cargo run -q -p strands -- strands/samples/strands.in"#;
    let [new, old] =
        [workspace().to_path_buf(), release_sources()?].map(|path| path.display().to_string());
    write(stage, &[("first-run.sh", script), ("new-sources", &new), ("old-sources", &old)])?;
    Ok("a cold build".into())
}
