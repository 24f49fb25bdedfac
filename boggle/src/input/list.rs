//! Reads a word list as people really save it.

#[cfg(test)]
mod accounting;
#[cfg(test)]
mod tests;

use std::mem;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use common::{END_KEY, LINE_LIMIT, Lines, SIZE_LIMIT, Source, counted, grouped, note, quote};

use super::fold::fold;
use super::form::{Entries, Form, shape};
use super::line::{has_several_words, is_comment, unquoted, without_bullet, words};
use crate::input::words::Words;

const BUILT_IN: &str = include_str!("../../data/words.txt");
/// How many lines decide a list's form.
const SAMPLE: usize = 300;

/// The words of a file, or of the built-in list, all a to z but in no promised order.
pub fn load(path: Option<&Path>, entries: Option<Entries>) -> Result<Words> {
    match path {
        Some(path) => {
            let source = Source::open(Some(path))?
                .greet(&format!("a word list; {END_KEY} ends it"), "boggle -- dict");
            read(source, entries, note)
        }
        None => Ok(built_in().collect()),
    }
}

pub fn built_in() -> impl Iterator<Item = &'static str> {
    BUILT_IN.lines()
}

/// Unless the list is plain words and no more, hands `remark` one note on how it was read.
fn read(source: Source, entries: Option<Entries>, remark: impl FnOnce(String)) -> Result<Words> {
    let mut lines = Lines::new(source);
    let advance = |lines: &mut Lines| {
        let more = lines.advance()?;
        let name = lines.name();
        ensure!(
            lines.bytes_read() <= LINE_LIMIT,
            "{name}: expected a word list of at most {SIZE_LIMIT}, found more"
        );
        Ok(more)
    };
    let mut sample = Vec::new();
    while sample.len() < SAMPLE && advance(&mut lines)? {
        sample.push(lines.text().to_string());
    }
    let mut sample: Vec<&str> = sample.iter().map(|line| without_bullet(line)).collect();
    let is_code = match entries {
        None => is_a_list_in_code(&mut sample, lines.name())?,
        Some(Entries::Words) => is_a_list_in_code(&mut sample, lines.name()).unwrap_or(false),
        Some(Entries::Lines) => false,
    };
    let entries = if is_code { Some(Entries::Words) } else { entries };
    let (form, start) =
        if is_code { (Form::Rows, 0) } else { shape(&sample, lines.name(), entries)? };

    let mut tally = Tally::default();
    sample[start..].iter().for_each(|line| tally.add_line(line, form));
    let mut tried_at = 0;
    while advance(&mut lines)? {
        tally.add_line(without_bullet(lines.text()), form);
        // The fast path, tried once for each block read: most lists are nothing but plain words.
        if mem::replace(&mut tried_at, lines.bytes_read()) != lines.bytes_read()
            && let Some(plain) = lines.take_ready_if(|byte| byte.is_ascii_lowercase())
        {
            plain.filter(|word| !word.is_empty()).for_each(|word| tally.lower.push(word));
        }
    }

    let name = lines.name();
    let has_longer = tally.has_longer;
    let (words, skipped) = tally.finish();
    match &skipped {
        Some(skipped) if words.len() == 0 => {
            bail!("{name}: expected words of a to z, found no usable words; {skipped}")
        }
        None if words.len() == 0 => bail!("{name}: expected words of a to z, found an empty list"),
        _ => {}
    }
    let how = match form {
        Form::Plain if has_longer => Some(
            "a few lines have several words, and were read by their look (--entries lines or --entries words reads all alike)",
        ),
        Form::Entries(_) if entries.is_none() => Some(
            "read one entry a line, and left out the rest of each line (--entries words takes every word)",
        ),
        Form::Rows if entries.is_none() => {
            Some("read as rows of several words (--entries lines takes only the first of each)")
        }
        Form::Plain | Form::Entries(_) | Form::Rows => None,
        Form::Hunspell => {
            Some("read as a Hunspell list of stems, so inflections such as plurals are missing")
        }
    };
    let title_lines: Vec<_> = sample[..start].iter().filter(|line| has_content(line)).collect();
    let title = title_lines.first().map(|first| {
        format!("passed over a title of {}: {}", counted(title_lines.len(), "line"), quote(first))
    });
    let parts: Vec<String> =
        [how.map(String::from), title, skipped].into_iter().flatten().collect();
    if !parts.is_empty() {
        remark(format!("note: {name}: {}", parts.join("; ")));
    }
    Ok(words)
}

/// Whether a line is more than spaces and empty cells.
fn has_content(line: &str) -> bool {
    words(line).next().is_some()
}

/// Whether the lines are a list in JSON or Python, whose words are all entries. Any `words =` before it is cut
/// off. In an object, we cannot tell the words from the keys.
fn is_a_list_in_code(sample: &mut [&str], name: &str) -> Result<bool> {
    let Some(first) = sample.iter().position(|line| has_content(line) && !is_comment(line)) else {
        return Ok(false);
    };
    let assigned =
        sample[first].split_once('=').filter(|(variable, _)| !has_several_words(variable));
    let opening = assigned.map_or(sample[first], |(_, value)| value).trim_ascii_start();
    let text = opening.to_string() + &sample[first + 1..].concat();
    let inside = text.strip_prefix(['[', '(', '{']).unwrap_or("").trim_ascii_start();
    if !inside.starts_with(['"', '\'', '{']) {
        return Ok(false);
    }
    ensure!(
        !text.contains('{') || !text.contains(':'),
        "{name}: expected a list of words, found a JSON object. Save just its words; or if its keys are \
         the words, one a line, add --entries lines"
    );
    sample[first] = opening;
    Ok(true)
}

/// The entries so far, by kind.
#[derive(Default)]
struct Tally {
    lower: Words,
    /// Folded to lower case. Whether they are names is known only at the end.
    capitalised: Words,
    others: usize,
    example: Option<String>,
    /// The lines that have something in them, but nothing where the entry should be, and the first of those.
    without_an_entry: usize,
    first_without_an_entry: Option<String>,
    /// Whether any line has had several words.
    has_longer: bool,
}

impl Tally {
    fn add_line(&mut self, line: &str, form: Form) {
        if is_comment(line) {
            self.skip(line);
            return;
        }
        self.has_longer |= has_several_words(line);
        match form.entry(line) {
            Some("") if has_content(line) => {
                self.without_an_entry += 1;
                self.first_without_an_entry.get_or_insert_with(|| quote(line));
            }
            Some("") => {}
            Some(entry) => self.add(entry),
            None => words(line).for_each(|word| self.add(word)),
        }
    }

    fn add(&mut self, entry: &str) {
        let entry = unquoted(entry);
        match fold(entry) {
            _ if entry.is_empty() => {}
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
        let Self { mut lower, capitalised, others, example, .. } = self;
        let names = if lower.len() > capitalised.len() { capitalised.len() } else { 0 };
        let mut reasons = Vec::new();
        if names > 0 {
            reasons.push(format!("{} capitalised, taken as names", grouped(names)));
        } else {
            capitalised.iter().for_each(|word| lower.push(word));
        }
        if let Some(example) = example {
            reasons.push(format!(
                "{} with an apostrophe, digit, hyphen, space or other sign, as in {example}",
                grouped(others)
            ));
        }
        if let Some(line) = self.first_without_an_entry {
            let count = grouped(self.without_an_entry);
            reasons.push(format!("{count} with no word in its place, as in {line}"));
        }
        let total = names + others + self.without_an_entry;
        (
            lower,
            (total > 0).then(|| {
                format!("skipped {} of the entries: {}", grouped(total), reasons.join("; "))
            }),
        )
    }
}
