//! `check --save`: keeps a failing input, and says how to run it again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use common::save::save_keeping_the_old;
use common::{shell_word, shown_path};

use super::new::own_command;
use crate::explain::verdict::{Failure, Verdict};
use crate::gather::sources::Language;
use crate::judge::case::Case;

/// Saves the failing input, and says where. A file of the user's own may look just like an input
/// that we saved, so what was there is kept too.
pub fn keep<C: Case>(path: &Path, failure: &Failure) -> Result<String> {
    let mut remarks = Vec::new();
    let mut saved = format!("Saved the input as {}", shown_path(path));
    remarks.extend(save_keeping_the_old(path, &failure.input.stdin)?);
    if let Some(contents) = &failure.input.file {
        remarks.extend(save_keeping_the_old(&C::file_beside(path), contents)?);
        saved += &format!(", and the file for the last argument as {}.arg", shown_path(path));
    }
    remarks.push(saved);
    Ok(remarks.join("\n"))
}

/// The commands that run a saved case again.
pub struct Again<'a> {
    pub saved: &'a Path,
    /// The program, as the user gave it: one of these two is empty.
    pub sources: &'a [PathBuf],
    pub command: &'a [OsString],
}

impl Again<'_> {
    /// `check` is how the exercise spells that command, from the name of our program on.
    pub fn by_check(&self, check: &str) -> Result<String> {
        let (_, arguments) = check.split_once(' ').unwrap_or_default();
        let input = format!("--input {}", path_word(self.saved));
        let rest = match self.command {
            [] => {
                let sources: Vec<String> = self.sources.iter().map(|it| path_word(it)).collect();
                format!("{} {input}", sources.join(" "))
            }
            _ => format!("{input} -- {}", self.users_command()),
        };
        Ok(format!("To check only this input:\n    {} {arguments} {rest}", own_command()?))
    }

    /// `None` for a program that is not built into a file. Where our `main` stood in for the program's,
    /// its own needs the starter's arguments.
    pub fn by_itself<C: Case>(&self, verdict: &Verdict) -> Option<String> {
        let language = verdict.sources.first().and_then(|file| file.language());
        let (whose, mut words) = match language {
            None => ("by itself", vec![self.users_command()]),
            Some(Language::Python | Language::Java) => return None,
            Some(_) if verdict.has_harness => (
                "in a program that grew from our starter, built as mine",
                vec!["./mine".into(), C::STARTER_ARGUMENTS.into()],
            ),
            Some(_) => ("in your program, built as mine", vec!["./mine".into()]),
        };
        if verdict.failures.first()?.input.file.is_some() {
            words.push(path_word(&C::file_beside(self.saved)));
        }
        Some(format!("To run it {whose}:\n    {} < {}", words.join(" "), path_word(self.saved)))
    }

    fn users_command(&self) -> String {
        let words = self.command.iter().map(|word| shell_word(&word.to_string_lossy()));
        words.collect::<Vec<_>>().join(" ")
    }
}

/// A path as one word of a command, in which it cannot pass for a flag.
pub fn path_word(path: &Path) -> String {
    let text = path.to_string_lossy();
    shell_word(&if text.starts_with('-') { format!("./{text}") } else { text.into() })
}
