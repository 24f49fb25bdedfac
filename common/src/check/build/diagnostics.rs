//! Cuts what a compiler said down to what a student can act on.

use std::collections::HashSet;

use crate::check::gather::place::{Place, quote_source, source_line};
use crate::check::gather::sources::{CompileError, Language, SourceFile};
use crate::process::ended::visible;

/// An exercise's own cure for a compiler's error.
pub type Advice = fn(&str) -> Option<&'static str>;

const SIGNS: [&str; 5] =
    ["error", "fatal error", "undefined reference", "multiple definition", "Undefined symbols"];

fn is_error(line: &&str) -> bool {
    let has_sign = |sign: &&str| line.contains(&format!(": {sign}")) || line.starts_with(sign);
    !line.starts_with(' ') && !line.contains("warning:") && SIGNS.iter().any(has_sign)
}

const CPP: &str = "That is C++, but a .c file is compiled as C. Write it in C, with stdio.h, printf, \
    scanf and malloc; or, if C++ is allowed, end the file's name in .cpp.";

/// Whether a line that does not compile as C has something that only C++ has.
fn is_cpp(line: &str) -> bool {
    let code = line.split(['"', '/']).next().unwrap_or("");
    let header = code.split_once("#include").and_then(|(_, rest)| rest.split_once('<'));
    let signs =
        ["std::", "using namespace", "cout <<", "cout<<", "cin >>", "cin>>", "nullptr", "vector<"];
    header.is_some_and(|(_, name)| !name.contains('.') && (name.contains('>') || name == "bits"))
        || signs.iter().any(|sign| code.contains(sign))
        || code.split_once("= new ").is_some_and(|(_, rest)| rest.starts_with(char::is_alphabetic))
        || ["class ", "template", "delete "]
            .iter()
            .any(|start| code.trim_start().starts_with(start))
}

fn cure(error: &str) -> Option<&'static str> {
    let lines =
        Vec::from_iter(include_str!("cures.txt").lines().filter(|line| !line.starts_with("# ")));
    let entry =
        lines.chunks(2).find(|entry| entry[0].split(" | ").any(|sign| error.contains(sign)))?;
    Some(entry[1].trim())
}

/// The first error, with the lines that it is about and its cure.
pub fn first_error(
    program: &str,
    said: &str,
    sources: &[SourceFile],
    advice: Advice,
) -> CompileError {
    let said = said.replace(['‘', '’'], "'");
    let is_whole = sources.iter().map(|file| file.text().lines().count()).sum::<usize>() >= 8;
    let mut text = format!("{} does not compile\n\n", visible(program));
    let Some(error) = said.lines().find(is_error) else {
        // Python's one error takes several lines, and ends with its name.
        let lines: Vec<String> = said.trim_end().lines().take(12).map(visible).collect();
        let brief = lines.last().cloned().unwrap_or_default();
        return CompileError {
            brief,
            text: text + &lines.join("\n"),
            file: None,
            is_near_miss: is_whole,
        };
    };

    if sources[0].language() == Some(Language::Rust) {
        // rustc quotes the source itself, and its `help:` lines often hold the fix.
        let paragraph = said.lines().skip_while(|line| *line != error);
        let lines: Vec<String> =
            paragraph.take_while(|line| !line.is_empty()).map(visible).collect();
        text += &lines[..lines.len().min(40)].join("\n");
        let errors = said.lines().filter(is_error).filter(|line| !line.contains("aborting"));
        let errors: Vec<&str> = errors.collect();
        if errors.len() > 1 {
            text += "\n\nMend this error first: the later ones may follow from it.";
        }
        let is_near_miss = is_whole && errors.iter().collect::<HashSet<_>>().len() <= 2;
        let brief = visible(error.trim_start_matches("error: "));
        return CompileError { brief, text, file: None, is_near_miss };
    }
    let located = error.split_once(": ").filter(|(place, _)| Place::read(place).is_some());
    let linked =
        SIGNS[2..].iter().find_map(|sign| error.find(sign)).map_or(error, |at| &error[at..]);
    let (place, brief) = located.unwrap_or((error.split(":(").next().unwrap_or(""), linked));
    let place = Place::read(place);
    // A linker's line starts with the name of a temporary file.
    text += &(visible(if place.is_some() { error } else { brief }) + "\n");
    text.extend(place.as_ref().and_then(|place| quote_source(sources, place)));
    let line = place.as_ref().and_then(|place| source_line(sources, place, 0)).unwrap_or_default();
    let own = advice(&format!("{error}\n{line}"));
    let foreign = (sources[0].is_c() && is_cpp(&line)).then_some(CPP);
    text.extend(own.or(foreign).or(cure(error)).map(|cure| format!("\n{cure}\n")));
    let is_own = |line: &&str| {
        !["returned 1", "command failed", "aborting"].iter().any(|end| line.contains(end))
    };
    let errors = Vec::from_iter(said.lines().filter(is_error).filter(is_own));
    let kinds = HashSet::<_>::from_iter(errors.iter().map(|line| line.rsplit(": ").next()));
    let is_near_miss = is_whole && kinds.len() <= 2;
    if errors.len() > 1 {
        text += "\nMend this error first: the later ones may follow from it.";
    }
    let brief = brief.trim_start_matches("fatal ").trim_start_matches("error: ");
    CompileError {
        brief: visible(brief),
        text: text.trim_end().into(),
        file: place.map(|it| it.file),
        is_near_miss,
    }
}

/// The first lines of a compiler's warnings.
pub fn warnings(said: &str) -> Vec<String> {
    let mut lines: Vec<String> = said.trim_end().lines().take(21).map(visible).collect();
    if let Some(last) = lines.get_mut(20) {
        *last = "… and more warnings".into();
    }
    lines
}
