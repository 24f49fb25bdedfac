//! Students' mistakes, each as a few edits to a right program: a whole solution, or one in `c/`.

mod boggle;
mod lessons;
mod points;
mod reverse;
mod strands;

use std::fs;

use anyhow::{Context, Result, ensure};

/// What `check` should say of a variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    /// It is right.
    Pass,
    /// It fails, for just these causes, as `grade` lists them.
    Named(&'static str),
    /// It fails, by a mistake that has no hint, and so must be given none.
    Unnamed,
    /// It does not compile.
    Unbuilt,
}

/// A name, what is expected, and edits as (text of the right program, its replacement).
/// The name is the program's, a slash, and the mistake's.
pub type Variant = (&'static str, Expected, &'static [(&'static str, &'static str)]);

/// Every variant.
pub fn all() -> impl Iterator<Item = &'static Variant> {
    [strands::VARIANTS, boggle::VARIANTS, reverse::VARIANTS, points::VARIANTS, lessons::VARIANTS]
        .into_iter()
        .flatten()
}

/// The crate that a program or variant belongs to, and the arguments that make it check one.
pub fn checker(name: &str) -> (&'static str, &'static [&'static str]) {
    match name.split(['/', '.', '_', '2']).next() {
        Some("strands") => ("strands", &["check"]),
        Some("boggle") => ("boggle", &["check"]),
        Some("reverse") => ("reverse-sort", &["check", "reverse"]),
        _ => ("reverse-sort", &["check", "sort"]),
    }
}

/// The C source of a variant, or of a right program if the name has no slash.
pub fn source(name: &str) -> Result<String> {
    let (program, edits) = match name.split_once('/') {
        None => (name, &[][..]),
        Some((program, _)) => {
            let variant = all().find(|variant| variant.0 == name);
            (program, variant.with_context(|| format!("no variant is named {name}"))?.2)
        }
    };
    let path = if program.ends_with(".c") {
        format!("{}/examples/{program}", checker(program).0)
    } else {
        format!("tests/c/{program}.c")
    };
    let mut text = fs::read_to_string(crate::workspace().join(&path))
        .with_context(|| format!("cannot read {path}"))?;
    for (from, to) in edits {
        ensure!(text.matches(from).count() == 1, "{name}: expected {from:?} once in {path}");
        text = text.replace(from, to);
    }
    Ok(text)
}
