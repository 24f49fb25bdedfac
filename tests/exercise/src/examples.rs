//! The small whole programs on a page about Rust.
//!
//! Each is in a block marked `rust example`, and the next `text` block has what the compiler says of it, or
//! else what it prints. A first line such as `// Type: hi` gives it a line of input.

use crate::markdown::blocks;
use crate::transcripts::matches;
use crate::{Exercise, read};

/// Each example is refused with the error's code that the page shows, or prints what the page shows.
pub fn assert_examples_do_as_shown(exercise: &Exercise) {
    let text = read(exercise.rust_lesson);
    let shell = exercise.shell();
    let mut refused = 0;
    for (_, code) in blocks(&text, "rust example") {
        let (_, after) = text.split_once(&format!("{code}```")).unwrap();
        let (_, shown) = blocks(after, "text")[0];
        shell.write("main.rs", code);
        let (exit_code, said) = shell.run("rustc --edition 2024 -A warnings --color never main.rs");
        if shown.starts_with("error[") {
            // The rest of the wording may change with Rust's version.
            let (error_code, _) = shown.split_once(':').unwrap();
            assert!(exit_code != 0 && said.starts_with(error_code), "{code}\n{said}");
            refused += 1;
            continue;
        }
        assert_eq!(exit_code, 0, "{code}\n{said}");
        let typed = code.lines().next().and_then(|line| line.strip_prefix("// Type: "));
        shell.write("typed", format!("{}\n", typed.unwrap_or("")));
        let (_, printed) =
            shell.run("ulimit -c 0; ulimit -s 2048; RUST_BACKTRACE=0 ./main < typed");
        let [shown, lines] = [shown, &printed].map(|text| text.lines().collect::<Vec<_>>());
        assert!(matches(&shown, &lines), "{code}\nprints:\n{printed}");
    }
    assert!(refused >= 2, "{}", exercise.rust_lesson);
}
