//! Reads a sanitizer's report.

use crate::check::gather::place::Place;

/// Parts of the paths of code that is not the student's.
#[rustfmt::skip]
const FOREIGN: [&str; 9] = [
    "check_main.c", "check_prelude.h",
    "sanitizer", "compiler-rt", "./", "/usr/", "libio/", "stdio-common/", "csu/",
];

/// The kinds of error that a sanitizer tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MemoryError {
    /// This index is outside its array.
    Index(i64),
    /// An access past the end of a block or variable.
    Overflow,
    /// An access before its start.
    Underflow,
    /// A value from `malloc`'s memory, which was never set.
    UnsetOnHeap,
    /// A local variable that was never set.
    UnsetLocal,
    /// A pointer that leads nowhere.
    Wild,
    /// A null pointer was followed.
    Null,
    /// Memory was used, or freed, after it had been freed.
    Freed,
    /// The stack ran out.
    StackExhausted,
    /// Anything else.
    Other,
}

/// A sanitizer's report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What went wrong.
    pub error: MemoryError,
    /// The array's length for a bad index, or else the block's size in bytes.
    pub size: Option<usize>,
    /// How many bytes were read or written. An index into a `char` array counts as one.
    pub access: Option<usize>,
    /// The library functions that it happened in, such as `strcpy`.
    pub library: String,
    /// The sanitizer's own words for it.
    pub(crate) headline: String,
    pub(crate) variable: Option<String>,
    pub(crate) is_write: bool,
    /// The program's calls that led there, innermost first; and where its block was made and freed.
    pub(crate) places: Vec<Place>,
    pub(crate) allocated: Option<Place>,
    pub(crate) freed: Option<Place>,
}

/// The error and the leak that a log reports.
pub fn read(log: &str) -> (Option<Finding>, Option<Finding>) {
    let from = |sign: &str, is_lead: fn(&str) -> bool| {
        let (before, report) = log.split_once(sign)?;
        let lead = before.rsplit('\n').next().filter(|lead| is_lead(lead))?;
        Some(finding(lead, report))
    };
    let numbered = |lead: &str| lead.ends_with("==");
    let undefined = from(": runtime error: ", |lead| Place::read(lead).is_some());
    let error = undefined.or_else(|| from("ERROR: AddressSanitizer: ", numbered));
    (error, from("ERROR: LeakSanitizer: ", numbered))
}

/// `report` starts at the headline, and `lead` is what stood before that on its line.
fn finding(lead: &str, report: &str) -> Finding {
    let headline = report.lines().next().unwrap_or("");
    let has = |signs: &[&str]| signs.iter().any(|sign| headline.contains(sign));
    let number_after = |sign: &str| leading_number(report.split_once(sign)?.1);
    let index =
        headline.strip_prefix("index ").and_then(|rest| rest.split(' ').next()?.parse().ok());
    // A long write also reaches the variables after the one that it overflows.
    let marked =
        |sign| report.lines().find(|line| line.contains("<== Memory") && line.contains(sign));
    let local = marked("overflows").or(marked("access"));
    // The sanitizer fills fresh blocks with 0xbe, and gcc and clang fill locals with 0xfe and 0xaa.
    let error = match index {
        _ if has(&["0xbebebebe", "-1094795586"]) => MemoryError::UnsetOnHeap,
        _ if has(&["0xfefefefe", "-16843010", "0xaaaaaaaa", "-1431655766"]) => {
            MemoryError::UnsetLocal
        }
        Some(index) => MemoryError::Index(index),
        _ if has(&["null pointer"]) || report.contains("the zero page") => MemoryError::Null,
        _ if has(&["use-after-free", "double-free"]) => MemoryError::Freed,
        _ if has(&["stack-overflow"]) => MemoryError::StackExhausted,
        _ if has(&["SEGV", "misaligned address"]) => MemoryError::Wild,
        _ if !has(&["-overflow", "-underflow"]) || has(&["allocation"]) => MemoryError::Other,
        _ if local.is_some_and(|line| line.contains("underflows")) => MemoryError::Underflow,
        _ => {
            let first = report.lines().find(|line| line.contains(" is located ")).unwrap_or("");
            let is_before = first.contains("to the left of") || first.contains("bytes before");
            if is_before { MemoryError::Underflow } else { MemoryError::Overflow }
        }
    };

    let global = report.split_once("global variable ").map(|(_, rest)| rest);
    let local_size = || {
        let (start, end) = local?.trim().strip_prefix('[')?.split_once(", ")?;
        leading_number(end)?.checked_sub(leading_number(start)?)
    };
    let size = match index {
        Some(_) => number_after("["),
        None => local_size()
            .or_else(|| leading_number(global?.split_once(" of size ")?.1))
            .or_else(|| report.split_once("-byte region")?.0.rsplit(' ').next()?.parse().ok()),
    };
    let is_char_array = ["'char [", "'char["].iter().any(|sign| headline.contains(sign))
        && !headline.contains("][");
    let (library, mut places) = stack(report);
    if let Some(exact) = Place::read(lead) {
        places.retain(|place| (&place.file, place.line) != (&exact.file, exact.line));
        places.insert(0, exact);
    }
    let first_after = |sign| stack(report.split_once(sign)?.1).1.into_iter().next();
    Finding {
        error,
        size,
        access: number_after("WRITE of size ")
            .or(number_after("READ of size "))
            .or(is_char_array.then_some(1)),
        library,
        headline: headline.to_string(),
        variable: local.or(global).and_then(|text| text.split('\'').nth(1)).map(String::from),
        is_write: report.contains("WRITE"),
        places,
        allocated: first_after("allocated by"),
        freed: first_after("freed by"),
    }
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Of the text's first stack trace: the library's functions, then the program's own places.
fn stack(text: &str) -> (String, Vec<Place>) {
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let frames = text.lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let (mut library, mut places) = (String::new(), Vec::new());
    for (function, location) in frames.filter_map(|line| line.split_once(" in ")?.1.split_once(' '))
    {
        // A C++ function's name goes on to its closing bracket.
        let location = location.rsplit_once(") ").map_or(location, |(_, after)| after);
        let is_foreign =
            FOREIGN.iter().any(|sign| location.contains(sign)) || function.starts_with("__");
        match Place::read(location).filter(|_| !is_foreign) {
            Some(place) => places.push(place),
            None if places.is_empty() => library.extend([function, " "]),
            None => {}
        }
    }
    (library, places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_its_error_sizes_and_places() {
        let report = "\
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55 bp 0x7f
WRITE of size 4 at 0x60 thread T0
    #0 0x7f in __interceptor_strcpy ../../src/libsanitizer/asan/asan_interceptors.cpp:425
    #1 0x55 in load my work.c:35
    #2 0x7f in __libc_start_main_impl ../csu/libc-start.c:360

0x60 is located 0 bytes after 3-byte region [0x5d,0x60)
allocated by thread T0 here:
    #0 0x7f in malloc (/tmp/program+0xa3)
    #1 0x55 in load my work.c:34:12";
        let found = read(report).0.unwrap();
        assert_eq!(
            (found.error, found.size, found.access),
            (MemoryError::Overflow, Some(3), Some(4))
        );
        assert!(found.library.contains("strcpy") && found.is_write);
        assert_eq!(found.places, [Place::read("my work.c:35").unwrap()]);
        assert_eq!(found.allocated.unwrap().line, 34);
    }

    #[test]
    fn a_filler_pattern_means_that_a_value_was_never_set() {
        let error = |text| read(&format!("mine.c:3:9: runtime error: {text}")).0.unwrap().error;
        assert_eq!(
            error("member access within misaligned address 0xbebebebebebebebe"),
            MemoryError::UnsetOnHeap
        );
        assert_eq!(
            error("index -16843010 out of bounds for type 'int [8]'"),
            MemoryError::UnsetLocal
        );
        assert_eq!(error("index -1 out of bounds for type 'int [8]'"), MemoryError::Index(-1));
    }
}
