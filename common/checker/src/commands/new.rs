//! The `new` command, which makes a starter out of a whole solution.
//!
//! In a solution, a comment that begins `// Step 2:` says what the code below it does. That code
//! goes on to an empty line, or to the end of its block. In the starter, the comment becomes
//! `// TODO 2:` and the code becomes a stub. So the two cannot drift apart.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use common::save::{create_folder, save};
use common::{Outcome, note, shell_word, shown_path};

use crate::gather::programs::PRACTICE_HEADING;

const HOW_TO_PRACTISE: &str = "\
// This command tests them. For each it prints that it passes, or the smallest input that it gets wrong:
//
//     cc -g -Wall -Wextra -fsanitize=address,undefined practice.c -lm && ./a.out
//
// The sanitizers name the line of a wrong use of memory. If your compiler lacks them, or the program crashes
// before it prints anything, leave out -fsanitize=address,undefined.
//
// `./a.out NAME` tests one function, and starts with the input that it gets wrong. So your own printf shows
// just that call, and `gdb --args ./a.out NAME` can stop in it.
";

/// The command line of `new`.
#[derive(Args, Debug)]
pub struct NewArgs {
    /// The folder to work in. It is made if need be, and no file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The starter's language
    #[arg(long, value_enum, ignore_case = true, default_value_t = Lang::C)]
    pub lang: Lang,
}

/// The languages that a starter comes in.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Lang {
    /// C99
    C,
    /// Rust, as a Cargo package with tests and no dependencies
    Rust,
}

/// What `new` writes for one exercise, in one language.
pub struct Starter {
    /// The source file's name.
    pub name: &'static str,
    /// The name of a copy that the student is to make, and to work in.
    pub copy: Option<&'static str>,
    /// The source code, from [`Starter::with_stubs`].
    pub code: String,
    /// The files that test it or go with it, from [`Starter::practice_in_c`] or [`Starter::package`].
    pub companions: Vec<(&'static str, String)>,
    /// The start of the README.
    pub task: &'static str,
    /// What the student's program needs on its command line.
    pub arguments: &'static str,
    /// Our own command that checks it.
    pub check: &'static str,
    /// `sample.in`, `sample.ans` and any others.
    pub files: Vec<(&'static str, String)>,
}

impl Starter {
    /// The solution without its opening comment, and with the stubs in place of its steps, in order.
    pub fn with_stubs(solution: &str, stubs: &[&str]) -> String {
        "// README.md has the task. Each TODO marks a step: do them in order.\n".to_string()
            + &stubbed(solution, stubs)
    }

    /// `practice.c`, which is made in the same way from a file of answers. That file includes
    /// `practice.h` for its tests, and this one has a copy, so that it builds by itself.
    pub fn practice_in_c(answers: &str, stubs: &[&str]) -> Vec<(&'static str, String)> {
        let include = "#include \"../../common/checker/src/commands/practice.h\"\n";
        let code = stubbed(answers, stubs).replace(include, include_str!("practice.h"));
        vec![("practice.c", format!("{PRACTICE_HEADING}\n{HOW_TO_PRACTISE}{code}"))]
    }

    /// The tests of a starter in Rust, and its `practice.rs`, which is made from a file of answers too.
    pub fn package(tests: &str, answers: &str, stubs: &[&str]) -> Vec<(&'static str, String)> {
        let how = "// To test them, run: cargo test practice";
        vec![
            ("tests.rs", tests.into()),
            ("practice.rs", format!("{PRACTICE_HEADING}\n{how}\n{}", stubbed(answers, stubs))),
            ("expect.rs", include_str!("package/expect.rs").into()),
        ]
    }
}

fn stubbed(solution: &str, stubs: &[&str]) -> String {
    let mut code = String::new();
    let mut lines = solution.lines().skip_while(|line| !line.is_empty()).peekable();
    let mut stubs = stubs.iter();
    while let Some(line) = lines.next() {
        let Some((indent, task)) = line.split_once("// Step ") else {
            code.extend([line, "\n"]);
            continue;
        };
        code.extend([indent, "// TODO ", task, "\n"]);
        while let Some(more) = lines.next_if(|line| line.trim_start().starts_with("//")) {
            code.extend([more, "\n"]);
        }
        while lines.next_if(|line| !line.is_empty() && line.starts_with(indent)).is_some() {}
        let stub = stubs.next().expect("each step has a stub");
        code.extend(stub.lines().flat_map(|line| [indent, line, "\n"]));
    }
    code
}

impl NewArgs {
    /// Writes all of the starter's files, or none if one of them exists or cannot be written.
    pub fn write(&self, starter: Starter) -> Result<Outcome> {
        let readme = self.readme(&starter)?;
        let mut files = vec![("README.md", readme), (starter.name, starter.code)];
        files.extend(starter.files);
        files.extend(starter.companions);
        if self.lang == Lang::Rust {
            let manifest = include_str!("package/manifest.toml").replace("{source}", starter.name);
            files.push(("Cargo.toml", manifest));
        }
        for path in files.iter().map(|file| self.folder.join(file.0)) {
            ensure!(
                path.symlink_metadata().is_err(),
                "{} already exists, so nothing was written; name another folder",
                shown_path(&path)
            );
        }
        write_all_or_none(&self.folder, &files)?;
        let names = files.iter().map(|file| file.0).collect::<Vec<_>>().join(", ");
        note(format_args!(
            "Wrote {names}.\nStart with {}",
            shown_path(&self.folder.join(files[0].0))
        ));
        Ok(Outcome::Success)
    }

    fn readme(
        &self,
        Starter { name, copy, task, arguments, check, .. }: &Starter,
    ) -> Result<String> {
        let source = copy.unwrap_or(name);
        let ours = own_command()?;
        let exe = env::consts::EXE_SUFFIX;
        let copying =
            copy.map(|copy| format!("Make your copy, once:\n\n    cp -n {name} {copy}\n\n"));
        let copying = copying.unwrap_or_default();
        let check = format!("{ours} {check} {source}");
        let build;
        let run;
        let further_notes;
        match self.lang {
            Lang::C => {
                build = format!("cc -std=c99 -Wall -Wextra -g {source} -o mine{exe} -lm");
                run = "./mine";
                further_notes = debugging_notes(&check, &build, arguments);
            }
            Lang::Rust => {
                build = "cargo build".into();
                run = "cargo run -q";
                further_notes = include_str!("package/testing.md").into();
            }
        }
        Ok(format!(
            "{task}\n## Commands\n\nRun these in this folder. {copying}Build your program:\n\n    \
             {build}\n\n\
             Run it on the sample. `sample.ans` holds what it should print:\n\n    \
             {run}{arguments} < sample.in\n\n\
             Check it after each step, to see which skills have passed:\n\n    \
             {check}\n{further_notes}"
        ))
    }
}

/// How to get from a failed check to the faulty line, with this program's own commands.
fn debugging_notes(check: &str, build: &str, arguments: &str) -> String {
    // A program that takes arguments gets its case's file after them.
    let (arguments, lldb_arguments) = match arguments {
        "" => (String::new(), String::new()),
        _ => (format!("{arguments} fail.in.arg"), format!(" --{arguments} fail.in.arg")),
    };
    include_str!("starter.md")
        .replace("{arguments}", &arguments)
        .replace("{lldb_arguments}", &lldb_arguments)
        .replace("{build}", build)
        .replace("{check}", check)
}

/// None of the files may exist yet. Half a starter would stand in the way of a second try, so on an
/// error this removes them, and any folder that it made.
fn write_all_or_none(folder: &Path, files: &[(&str, String)]) -> Result<()> {
    let new_folders: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
    let write_all = || {
        create_folder(folder)?;
        files.iter().try_for_each(|(name, text)| save(&folder.join(name), text, None))
    };
    write_all().inspect_err(|_| {
        // The first error is the one to report.
        for (name, _) in files {
            let _ = fs::remove_file(folder.join(name));
        }
        for folder in new_folders {
            let _ = fs::remove_dir(folder);
        }
    })
}

/// Whether a page is the README of a starter, with a hint for each step.
pub fn has_hints(page: &Path) -> bool {
    fs::read_to_string(page).is_ok_and(|text| text.contains("<details><summary>Step "))
}

/// How a shell finds this program: by name if it is installed, or else by its whole path.
pub fn own_command() -> Result<String> {
    let path = env::current_exe().context("cannot tell where this program is")?;
    let name = path.file_name().unwrap_or_default();
    // `cargo run` on Windows adds the program's folder to the path, but only for that run.
    let is_installed = env::var_os("CARGO_MANIFEST_DIR").is_none()
        && which::which(name)
            .is_ok_and(|found| same_file::is_same_file(found, &path).unwrap_or(false));
    Ok(shell_word(&if is_installed { name.to_string_lossy() } else { path.to_string_lossy() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_ends_at_an_empty_line_or_with_its_block() {
        let solution = "// Title\n\nf() {\n  // Step 1: One,\n  // two.\n  a;\n  // Why.\n  b;\n}\n\
            // Step 2: Three.\ng() {\n}\n\nh();\n";
        let code = Starter::with_stubs(solution, &["x;\ny;", ""]);
        assert_eq!(
            code.split_once("\n\n").unwrap().1,
            "f() {\n  // TODO 1: One,\n  // two.\n  x;\n  y;\n}\n// TODO 2: Three.\n\nh();\n"
        );
    }
}
