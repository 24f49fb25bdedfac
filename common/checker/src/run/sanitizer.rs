//! Reads a sanitizer's report.

use super::stack::Stack;
use crate::gather::place::Place;

/// What memory holds if it was never set, in hexadecimal and as an `int`. The sanitizer fills fresh
/// blocks with the byte 0xbe, and gcc and clang fill locals with 0xfe and 0xaa.
const UNSET_ON_HEAP: [&str; 2] = ["0xbebebebe", "-1094795586"];
const UNSET_LOCAL: [&str; 4] = ["0xfefefefe", "-16843010", "0xaaaaaaaa", "-1431655766"];

/// The kinds of error that a sanitizer tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// A null pointer was followed, or an address close to it.
    Null,
    /// Memory was used, or freed, after it had been freed.
    Freed,
    /// The stack ran out.
    StackExhausted,
    /// Anything else.
    Other,
    /// A local variable was used after its function or block had ended.
    OutOfScope,
}

/// A sanitizer's report.
#[derive(Clone, Debug)]
pub struct SanitizerReport {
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
    /// The program's calls that led there, innermost first; and those that made and freed its block.
    pub(crate) places: Vec<Place>,
    pub(crate) allocated: Vec<Place>,
    pub(crate) freed: Vec<Place>,
}

impl SanitizerReport {
    /// Whether the program went past the end of an array or a block.
    pub fn is_past_the_end(&self) -> bool {
        matches!(self.error, MemoryError::Overflow | MemoryError::Index(0..))
    }

    /// Whether it is a crash at an address that is small, but not 0.
    pub(crate) fn is_near_null(&self) -> bool {
        let address = self.headline.strip_prefix("SEGV on unknown address 0x");
        let address = address.and_then(|rest| rest.split(' ').next());
        self.error == MemoryError::Null
            && address.is_some_and(|it| it.contains(|digit| digit != '0'))
    }
}

/// The error that a log reports.
pub fn error_in(log: &str) -> Option<SanitizerReport> {
    undefined_behaviour_in(log).or_else(|| address_error_in(log))
}

/// Blocks that one stack of calls allocated, and that were never freed.
#[derive(Clone, Debug)]
pub struct Leak {
    pub blocks: usize,
    pub places: Vec<Place>,
}

/// Each reads `Direct leak of 24 byte(s) in 3 object(s) allocated from:`, and then has its stack.
pub fn leaks_in(log: &str) -> Vec<Leak> {
    let leak = |text: &str| {
        let blocks = leading_number(text.split_once(" in ")?.1)?;
        Some(Leak { blocks, places: Stack::first_in(text).places })
    };
    log.split("irect leak of ").skip(1).filter_map(leak).collect()
}

/// Such a report starts `mine.c:3:9: runtime error: `, and that place is the exact one.
fn undefined_behaviour_in(log: &str) -> Option<SanitizerReport> {
    let (before, report) = log.split_once(": runtime error: ")?;
    let exact = Place::read(before.rsplit('\n').next()?)?;
    let mut found = ReportText(report).read();
    found.places.retain(|place| !place.is_on_line_of(&exact));
    found.places.insert(0, exact);
    Some(found)
}

/// Such a report starts `==7==ERROR: AddressSanitizer: `.
fn address_error_in(log: &str) -> Option<SanitizerReport> {
    let (before, report) = log.split_once("ERROR: AddressSanitizer: ")?;
    before.ends_with("==").then(|| ReportText(report).read())
}

/// A report's text, from its headline on.
struct ReportText<'a>(&'a str);

impl ReportText<'_> {
    fn read(&self) -> SanitizerReport {
        let stack = Stack::first_in(self.0);
        let variable = self.local().or(self.after("global variable "));
        SanitizerReport {
            error: self.error(),
            size: self.size(),
            access: self.access(),
            library: stack.library,
            headline: self.headline().into(),
            variable: variable.and_then(|text| text.split('\'').nth(1)).map(String::from),
            is_write: self.0.contains("WRITE"),
            places: stack.places,
            allocated: self.stack_after("allocated by"),
            freed: self.stack_after("freed by"),
        }
    }

    fn headline(&self) -> &str {
        self.0.lines().next().unwrap_or("")
    }

    fn says(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.headline().contains(sign))
    }

    fn after(&self, sign: &str) -> Option<&str> {
        self.0.split_once(sign).map(|(_, rest)| rest)
    }

    fn stack_after(&self, sign: &str) -> Vec<Place> {
        Stack::first_in(self.after(sign).unwrap_or("")).places
    }

    /// Reads the number in `index -1 out of bounds`.
    fn index(&self) -> Option<i64> {
        self.headline().strip_prefix("index ")?.split(' ').next()?.parse().ok()
    }

    /// The line about the local variable that was missed: `[32, 132) 'row' <== Memory access …`.
    fn local(&self) -> Option<&str> {
        let marked =
            |sign| self.0.lines().find(|line| line.contains("<== Memory") && line.contains(sign));
        // A long write also reaches the variables after the one that it overflows.
        marked("overflows").or(marked("access"))
    }

    fn error(&self) -> MemoryError {
        if self.says(&UNSET_ON_HEAP) {
            MemoryError::UnsetOnHeap
        } else if self.says(&UNSET_LOCAL) {
            MemoryError::UnsetLocal
        } else if let Some(index) = self.index() {
            MemoryError::Index(index)
        } else if self.says(&["null pointer"]) || self.0.contains("the zero page") {
            MemoryError::Null
        } else if self.says(&["use-after-free", "double-free"]) {
            MemoryError::Freed
        } else if self.says(&["use-after-return", "use-after-scope"]) {
            MemoryError::OutOfScope
        } else if self.says(&["stack-overflow"]) {
            MemoryError::StackExhausted
        } else if self.says(&["SEGV", "misaligned address"]) {
            MemoryError::Wild
        } else if !self.says(&["-overflow", "-underflow"]) || self.says(&["allocation"]) {
            MemoryError::Other
        } else if self.is_before_the_start() {
            MemoryError::Underflow
        } else {
            MemoryError::Overflow
        }
    }

    fn is_before_the_start(&self) -> bool {
        let whereabouts = self.0.lines().find(|line| line.contains(" is located ")).unwrap_or("");
        self.local().is_some_and(|line| line.contains("underflows"))
            || whereabouts.contains("to the left of")
            || whereabouts.contains("bytes before")
    }

    fn size(&self) -> Option<usize> {
        if self.index().is_some() {
            return leading_number(self.after("[")?);
        }
        self.size_of_local().or(self.size_of_global()).or(self.size_of_block())
    }

    fn size_of_local(&self) -> Option<usize> {
        let (start, end) = self.local()?.trim().strip_prefix('[')?.split_once(", ")?;
        leading_number(end)?.checked_sub(leading_number(start)?)
    }

    fn size_of_global(&self) -> Option<usize> {
        let (_, size) = self.after("global variable ")?.split_once(" of size ")?;
        leading_number(size)
    }

    fn size_of_block(&self) -> Option<usize> {
        let (before, _) = self.0.split_once("-byte region")?;
        before.rsplit(' ').next()?.parse().ok()
    }

    fn access(&self) -> Option<usize> {
        let stated = self.after("WRITE of size ").or(self.after("READ of size "));
        let is_char_array = self.says(&["'char [", "'char["]) && !self.says(&["]["]);
        stated.and_then(leading_number).or(is_char_array.then_some(1))
    }
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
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
        let found = error_in(report).unwrap();
        assert_eq!(
            (found.error, found.size, found.access),
            (MemoryError::Overflow, Some(3), Some(4))
        );
        assert!(found.library.contains("strcpy") && found.is_write);
        assert_eq!(found.places, [Place::read("my work.c:35").unwrap()]);
        assert_eq!(found.allocated[0].line, 34);
    }

    #[test]
    fn a_filler_pattern_means_that_a_value_was_never_set() {
        let error = |text| error_in(&format!("mine.c:3:9: runtime error: {text}")).unwrap().error;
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
