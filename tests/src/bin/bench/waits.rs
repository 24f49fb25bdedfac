//! The files for the waits that people feel: checking and marking.

use std::fs;

use anyhow::Result;
use common::counted;
use tests::variants::source;

use crate::measure::Stage;

/// `oj` gets the same cases and sanitizers, and its build is counted as ours is.
pub fn right_program(stage: &Stage, _: usize) -> Result<String> {
    let oj = "cc -g -Wall -Wextra -fsanitize=address,undefined -fno-sanitize-recover=all -fno-pie \
        -no-pie $1 -o right && oj test -j 2 -c ./right -d suite 2>&1";
    let suite = r#"strands generate --out suite --force
        for name in suite/*.ans; do mv "$name" "${name%.ans}.out"; done"#;
    let each = "for name in class/*.c; do sh oj.sh $name || exit; done";
    let right = source("strands")?;
    let scripts = [("oj.sh", oj), ("suite.sh", suite), ("loop.sh", each)];
    for (name, text) in [("input", ""), ("right.c", &right)].into_iter().chain(scripts) {
        fs::write(stage.folder.join(name), text)?;
    }
    stage.run("sh suite.sh", "ours")?;
    Ok(counted(fs::read_dir(stage.folder.join("suite"))?.count() / 2, "case"))
}

pub fn class(stage: &Stage, scale: usize) -> Result<String> {
    right_program(stage, scale)?;
    let folder = stage.folder.join("class");
    let size = 30 * scale;
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder)?;
    for number in 0..size {
        fs::copy(stage.folder.join("right.c"), folder.join(format!("{number}.c")))?;
    }
    Ok(counted(size, "submission"))
}
