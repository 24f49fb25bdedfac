//! Catches a C function that falls off its end when its value is used. The value is then whatever a
//! register holds, which may be the right one by luck, and no sanitizer for C looks for that.

use anyhow::Result;

use super::additions::Inputs;
use super::folder::BuildFolder;
use super::suspects::Slip;
use crate::gather::functions::discarded_calls;
use crate::gather::outline::words;
use crate::gather::sources::SourceFile;

/// Each guarded function has a flag, which a call sets if it throws the value away.
const DECLARATIONS: &str =
    "extern int checker__discards[]; void checker__fell_off(const char *, int, const char *);";
/// It reports as the undefined-behaviour sanitizer does.
const DEFINITIONS: &str = r#"#include <stdio.h>
#include <stdlib.h>
void checker__fell_off(const char *file, int line, const char *name) {
    fflush(stdout);
    fprintf(stderr, "\n%s:%d: runtime error: %s ends here with no return, but its value is used\n", file, line, name);
    _Exit(1);
}
"#;
const AT_THE_END: &str = "if (checker__is_used) checker__fell_off(__FILE__, __LINE__, __func__);";

/// Adds the test to each function that the compiler has warned of. No line changes its number.
pub fn guard(folder: &BuildFolder, inputs: &mut Inputs) -> Result<()> {
    let ends = folder.suspects.iter().filter(|suspect| suspect.slip == Slip::MissingReturn);
    let functions =
        ends.filter_map(|end| end.place.file_among(folder.sources)?.function_at(end.place.line));
    let mut names: Vec<String> = functions.map(|function| function.name).collect();
    names.dedup();
    names.retain(|name| {
        name != "main" && !folder.sources.iter().any(|file| has_in_a_macro(file, name))
    });
    if names.is_empty() || !folder.entry().is_c() {
        return Ok(());
    }
    for file in folder.sources.iter().filter(|file| names.iter().any(|name| file.mentions(name))) {
        folder.write(&file.name, guarded(file, &names).as_bytes())?;
    }
    let definitions = format!("{DEFINITIONS}int checker__discards[{}];\n", names.len());
    inputs.units.push(folder.write("checker__returns.c", definitions.as_bytes())?);
    inputs.flags.extend([
        "-include".into(),
        folder.write("checker__returns.h", DECLARATIONS.as_bytes())?.into(),
    ]);
    Ok(())
}

/// We cannot tell whether a call in a macro uses its value.
fn has_in_a_macro(file: &SourceFile, name: &str) -> bool {
    let is_in_a_macro = |line: &&str| line.contains("#define") || line.ends_with('\\');
    file.text().lines().filter(is_in_a_macro).flat_map(words).any(|word| word == name)
}

fn guarded(file: &SourceFile, names: &[String]) -> String {
    let mut insertions: Vec<(usize, String)> = Vec::new();
    for function in file.functions() {
        for (index, name) in names.iter().enumerate() {
            let flag = format!("checker__discards[{index}]");
            if *name == function.name {
                let at_the_start = format!("int checker__is_used = !{flag}; {flag} = 0;");
                insertions.insert(0, (function.start, at_the_start));
                insertions.push((function.start + function.body.len(), AT_THE_END.into()));
            }
            for call in discarded_calls(&function.body, name).map(|at| function.start + at) {
                insertions.push((call, format!("({flag} = 1, ")));
                insertions.push((call + name.len(), ")".into()));
            }
        }
    }
    insertions.sort_by_key(|&(place, _)| place);
    let mut text = file.text();
    for (place, addition) in insertions.into_iter().rev() {
        text.insert_str(place, &addition);
    }
    text
}
