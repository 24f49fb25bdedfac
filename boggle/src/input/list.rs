//! Reads a word list as people really save it.

#[cfg(test)]
mod tests;

use std::mem;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use common::{END_KEY, Lines, Source, grouped, note, quote};

use super::fold::fold;
use crate::lesson::words::Words;

const BUILT_IN: &str = include_str!("../../data/words.txt");
const SIZE_LIMIT: usize = 64 << 20;

/// The words of a file, or of the built-in list, all a to z but in no promised order.
pub fn load(path: Option<&Path>) -> Result<Words> {
    match path {
        Some(path) => {
            let source = Source::open(Some(path))?
                .greet(&format!("a word list; {END_KEY} ends it"), "boggle -- dict");
            read(source, note)
        }
        None => Ok(built_in().collect()),
    }
}

pub fn built_in() -> impl Iterator<Item = &'static str> {
    BUILT_IN.lines()
}

/// Hands `remark` whatever the user should know about the list.
fn read(source: Source, mut remark: impl FnMut(String)) -> Result<Words> {
    let mut lines = Lines::new(source);
    let mut entries =
        Tally { lower: Words::new(), capitalised: Words::new(), others: 0, example: None };
    // A Hunspell file starts with a count, and its entries look like `stem/FLAGS`.
    let (mut may_be_hunspell, mut has_flags) = (lines.name().ends_with(".dic"), false);
    let (mut is_first, mut tried_at) = (true, 0);
    while lines.advance_past_blanks()? {
        ensure!(
            lines.bytes_read() <= SIZE_LIMIT,
            "{}: expected a word list of at most 64 MiB, found more",
            lines.name()
        );
        let mut line = lines.text();
        if line.bytes().all(|byte| byte.is_ascii_lowercase()) {
            entries.lower.push(line);
        } else if is_first && line.trim_ascii().parse::<u64>().is_ok() {
            may_be_hunspell = true;
        } else if line.trim_ascii_start().starts_with('#') {
            entries.skip(line);
        } else {
            if may_be_hunspell && let Some((stem, _)) = line.split_once('/') {
                (line, has_flags) = (stem, true);
            }
            let separated = line.split([' ', '\t', '\x0c', ',', ';', '"']);
            separated.filter(|entry| !entry.is_empty()).for_each(|entry| entries.add(entry));
        }
        is_first = false;

        // The fast path, tried once for each block read: most lists are nothing but plain words.
        if mem::replace(&mut tried_at, lines.bytes_read()) != lines.bytes_read()
            && let Some(plain) = lines.take_ready_if(|byte| byte.is_ascii_lowercase())
        {
            plain.filter(|word| !word.is_empty()).for_each(|word| entries.lower.push(word));
        }
    }

    let name = lines.name();
    if has_flags {
        remark(format!(
            "warning: {name} is a Hunspell list of stems, so inflections such as plurals are missing"
        ));
    }
    let (words, skipped) = entries.finish();
    match skipped {
        Some(skipped) if words.len() == 0 => {
            bail!("{name}: expected words of a to z, found no usable words; {skipped}")
        }
        None if words.len() == 0 => bail!("{name}: expected words of a to z, found an empty list"),
        Some(skipped) => remark(format!("note: {name}: {skipped}")),
        None => {}
    }
    Ok(words)
}

/// The entries so far, by kind.
struct Tally {
    lower: Words,
    /// Folded to lower case. Whether they are names is known only at the end.
    capitalised: Words,
    others: usize,
    example: Option<String>,
}

impl Tally {
    fn add(&mut self, entry: &str) {
        match fold(entry) {
            Some(word) if entry.contains(char::is_uppercase) => self.capitalised.push(&word),
            Some(word) => self.lower.push(&word),
            None => self.skip(entry),
        }
    }

    fn skip(&mut self, entry: &str) {
        self.others += 1;
        self.example.get_or_insert_with(|| quote(entry));
    }

    /// The words, and a sentence about what was skipped.
    fn finish(self) -> (Words, Option<String>) {
        let Self { mut lower, capitalised, others, example } = self;
        let names = if lower.len() > capitalised.len() { capitalised.len() } else { 0 };
        let mut reasons = Vec::new();
        if names > 0 {
            reasons.push(format!("{} capitalised, taken as names", grouped(names)));
        } else {
            capitalised.iter().for_each(|word| lower.push(word));
        }
        if let Some(example) = example {
            reasons.push(format!(
                "{} with an apostrophe, digit, hyphen or other sign, as in {example}",
                grouped(others)
            ));
        }
        let total = names + others;
        (
            lower,
            (total > 0).then(|| {
                format!("skipped {} of the entries: {}", grouped(total), reasons.join("; "))
            }),
        )
    }
}
