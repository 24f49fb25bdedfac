//! What to do about an error from a C compiler.

/// An exercise's own cure for a compiler's error.
pub type Advice = fn(&str) -> Option<&'static str>;

/// The cure for a clash with one of the system's headers.
pub const NAME_IS_TAKEN: Advice = |_| {
    Some("The C library already has that name. If you mean something of your own, give it another.")
};

const WRITTEN_IN_CPP: &str = "That is C++, but a .c file is compiled as C. Write it in C, with \
    stdio.h, printf, scanf and malloc; or, if C++ is allowed, end the file's name in .cpp.";

/// `line` is the line of code that the error is about, and `is_c` whether it was compiled as C.
pub fn cure(error: &str, line: &str, is_c: bool, advice: Advice) -> Option<&'static str> {
    advice(&format!("{error}\n{line}"))
        .or((is_c && is_only_cpp(line)).then_some(WRITTEN_IN_CPP))
        .or_else(|| listed_cure(error))
}

/// The first entry of `cures.txt` that has a sign which is in the error.
fn listed_cure(error: &str) -> Option<&'static str> {
    let mut lines = include_str!("cures.txt").lines().filter(|line| !line.starts_with("# "));
    while let (Some(signs), Some(cure)) = (lines.next(), lines.next()) {
        if signs.split(" | ").any(|sign| error.contains(sign)) {
            return Some(cure.trim());
        }
    }
    None
}

/// Whether a line has something that only C++ has.
fn is_only_cpp(line: &str) -> bool {
    let code = line.split(['"', '/']).next().unwrap_or("");
    let header = code.split_once("#include").and_then(|(_, rest)| rest.split_once('<'));
    let has_cpp_header = header
        .is_some_and(|(_, name)| !name.contains('.') && (name.contains('>') || name == "bits"));
    let uses_new =
        code.split_once("= new ").is_some_and(|(_, rest)| rest.starts_with(char::is_alphabetic));
    let signs =
        ["std::", "using namespace", "cout <<", "cout<<", "cin >>", "cin>>", "nullptr", "vector<"];
    let starts = ["class ", "template", "delete "];
    has_cpp_header
        || uses_new
        || signs.iter().any(|sign| code.contains(sign))
        || starts.iter().any(|start| code.trim_start().starts_with(start))
}
