//! Reads the names in the assembly code that a compiler has made of one file.
//!
//! By then macros have been expanded, and comments and `#if 0` have gone.

use std::collections::BTreeSet;

use crate::gather::words::words;

/// On a Mac, the assembler's name for `main` is `_main`.
const PREFIX: &str = if cfg!(target_vendor = "apple") { "_" } else { "" };
/// The directives that store an address, as for a table of functions.
const ADDRESSES: [&str; 5] = [".quad", ".long", ".word", ".xword", ".dword"];

/// The names of a file's functions and global variables.
#[derive(Default)]
pub struct Symbols {
    /// This has each function that the file defines, but clang leaves out one that is static and unused.
    pub defined: BTreeSet<String>,
    /// What its code uses, along with the names of instructions. A function's use of itself does not count.
    pub used: BTreeSet<String>,
}

impl Symbols {
    pub(super) fn read(assembly: &str) -> Self {
        let mut symbols = Self::default();
        let mut function = "";
        for line in assembly.lines() {
            // What starts a comment depends on the processor.
            let code = line.split(['#', ';', '/']).next().unwrap_or("").trim();
            if let Some(name) = code.strip_suffix(':').and_then(name_in_c) {
                symbols.defined.insert(name.into());
                function = name;
            } else if !code.starts_with('.') || ADDRESSES.iter().any(|it| code.starts_with(it)) {
                let names = words(code).filter_map(name_in_c).filter(|&name| name != function);
                symbols.used.extend(names.map(String::from));
            }
        }
        symbols
    }
}

/// `None` for a number, or for one of the compiler's own labels, such as `.L5`.
fn name_in_c(symbol: &str) -> Option<&str> {
    let name = symbol.strip_prefix(PREFIX)?;
    name.starts_with(|first: char| first.is_alphabetic() || first == '_').then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_is_a_use_but_a_string_a_comment_or_a_recursion_is_not() {
        let assembly = "\t.globl @find\n@find:  # @remark\n.L2:\n\tcall @find\n\tcall @strcmp\n\
            \t.string \"@text\"\n@table:\n\t.quad @load\n";
        let symbols = Symbols::read(&assembly.replace('@', PREFIX));
        assert!(symbols.defined.iter().eq(["find", "table"]));
        let is_used = |name| symbols.used.contains(name);
        assert_eq!(
            ["strcmp", "load", "find", "text", "remark"].map(is_used),
            [true, true, false, false, false]
        );
    }
}
