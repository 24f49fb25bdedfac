//! Puts a harness's prelude before each file, without changing what the student's code means.
//!
//! A prelude replaces some of the C library's functions with macros. It must include no header: that
//! would come before the student's `#define _GNU_SOURCE`, and declare names such as `index` that they
//! may use for their own. But then our macros would spoil the declarations in the headers that they
//! do include. So each such header gets a wrapper, which puts the macros aside while it is read.

use std::ffi::OsString;

use anyhow::Result;

use super::folder::BuildFolder;

/// The headers that declare the functions which a prelude may replace.
const WRAPPED: [&str; 4] = ["stdio.h", "stdlib.h", "string.h", "strings.h"];
const WRAPPERS: &str = "checker__headers";

/// Returns the flags that bring the prelude in, without its macros for the `spared` functions.
pub fn install(folder: &BuildFolder, prelude: &str, spared: &[&str]) -> Result<Vec<OsString>> {
    let replaced = replaced_functions(prelude);
    let mut text = format!("#pragma GCC system_header\n{prelude}\n");
    for name in spared {
        text += &format!("#undef {name}\n");
    }
    let mut flags =
        vec!["-include".into(), folder.write("check_prelude.h", text.as_bytes())?.into()];

    // C++ has no such trouble, and its preludes include the headers themselves.
    if folder.entry().is_c() {
        for header in WRAPPED {
            folder.write(&format!("{WRAPPERS}/{header}"), wrapper(header, &replaced).as_bytes())?;
        }
        flags.extend(["-I".into(), folder.path(WRAPPERS).into()]);
    }
    Ok(flags)
}

/// The names of the macros that take arguments.
pub fn replaced_functions(prelude: &str) -> Vec<&str> {
    let definitions = prelude.lines().filter_map(|line| line.strip_prefix("#define "));
    let names = definitions.filter_map(|text| text.split_once('(')).map(|(name, _)| name);
    names.filter(|name| !name.contains(' ')).collect()
}

fn wrapper(header: &str, macros: &[&str]) -> String {
    let mut text = String::from("#pragma GCC system_header\n");
    for name in macros {
        text += &format!("#pragma push_macro(\"{name}\")\n#undef {name}\n");
    }
    text += &format!("#include_next <{header}>\n");
    for name in macros {
        text += &format!("#pragma pop_macro(\"{name}\")\n");
    }
    text
}
