//! Asks the compiler about a program as it is written, before anything of ours is added.
//!
//! A typedef, a macro or `#if 0` would defeat any reader of C that we wrote. So each file is compiled to
//! assembly code, which gives its warnings and its names. A question about a type is a trial build.

use std::path::Path;

use anyhow::Result;

use super::compiler::{Compiler, Dialect};
use super::diagnostics::error_count;
use super::folder::{BuildFolder, BuildSettings};
use super::symbols::Symbols;
use crate::gather::includes::mend_includes;
use crate::gather::sources::SourceFile;
use crate::process::streams::read_left_file;

/// gcc 12 refuses a flag that makes this error of gcc 14's a warning again, but it passes over a pragma.
const WARN_OF_BARE_RETURNS: &str =
    "#pragma GCC system_header\n#pragma GCC diagnostic warning \"-Wreturn-mismatch\"\n";
/// No compiler accepts this trial, so its error shows that all those before it were read.
const LAST_TRIAL: &str = "checker__undeclared = 0;";

/// What the compiler knows of a program. For a language other than C or C++, that is nothing.
pub struct Survey<'a> {
    settings: BuildSettings<'a>,
    /// The program starts in the first.
    pub sources: Vec<SourceFile>,
    /// The files that are compiled. One that another includes is a part of that one.
    pub units: Vec<Unit>,
    /// The first dialect in which they all compile.
    pub(super) dialect: Dialect,
    /// What the compiler warned of.
    pub(super) said: String,
}

/// A file that has been compiled.
pub struct Unit {
    /// Its path within the submission.
    pub name: String,
    /// The names in it.
    pub symbols: Symbols,
    said: String,
    has_errors: bool,
    /// The rule for `make` that lists the files which it really includes.
    dependencies: String,
}

impl<'a> Survey<'a> {
    /// An error if the program does not compile.
    pub(super) fn of(sources: &[SourceFile], settings: BuildSettings<'a>) -> Result<Self> {
        let mut survey = Self {
            settings,
            sources: sources.to_vec(),
            units: Vec::new(),
            dialect: Dialect::Own,
            said: String::new(),
        };
        if !sources[0].is_c_or_cpp() {
            return Ok(survey);
        }
        let (folder, mut compiler) = workshop(sources, settings)?;
        let mut refusals = Vec::new();
        for &dialect in compiler.dialects() {
            compiler.dialect = dialect;
            let units = compile_each(&folder, &compiler)?;
            let said: String = units.iter().map(|unit| unit.said.as_str()).collect();
            if units.iter().all(|unit| !unit.has_errors) {
                (survey.units, survey.dialect, survey.said) = (units, dialect, said);
                return Ok(survey);
            }
            refusals.push(said);
        }
        // The dialect with the fewest errors is the likeliest to be the one that was meant.
        let said = refusals.into_iter().min_by_key(|said| error_count(said)).unwrap_or_default();
        Err(folder.refusal(&said))
    }

    /// The names of the C files that are no units.
    pub(super) fn included(&self) -> Vec<String> {
        let names = self.sources.iter().filter(|it| it.is_c_or_cpp()).map(|it| it.name.clone());
        names.filter(|name| self.units.iter().all(|unit| unit.name != *name)).collect()
    }

    /// The first file that defines this function.
    pub fn unit_defining(&self, function: &str) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.symbols.defined.contains(function))
    }

    /// The index of the first trial that the compiler takes with no error or warning.
    ///
    /// A trial is the body of a function. It follows the unit's own code, and `<stdio.h>`.
    pub fn first_fit(&self, unit: &Unit, trials: &[String]) -> Result<Option<usize>> {
        let (folder, mut compiler) = workshop(&self.sources, self.settings)?;
        compiler.dialect = self.dialect;
        let mut first = 0;
        // clang gives up after 20 errors, so it may take several runs to hear of every trial.
        while first < trials.len() {
            let mut code = String::from("#include <stdio.h>\n");
            let bodies = trials.iter().map(String::as_str).chain([LAST_TRIAL]);
            for (index, body) in bodies.enumerate().skip(first) {
                let name = format!("checker__trial_{index}");
                code += &format!("#line 1 \"{name}\"\nvoid {name}(void) {{ {body} }}\n");
            }
            let mut command = compiler.try_only(&folder.write("checker__trials", code.as_bytes())?);
            command.arg("-include").arg(folder.path(&unit.name));
            let said = folder.words_of(folder.run(command.args(folder.header_flags()))?);

            let is_refused = |index: &usize| said.contains(&format!("checker__trial_{index}:"));
            let Some(last_read) = (first..=trials.len()).rfind(is_refused) else { break };
            if let Some(fit) = (first..last_read).find(|index| !is_refused(index)) {
                return Ok(Some(fit));
            }
            first = last_read + 1;
        }
        Ok(None)
    }
}

/// Whether a C or C++ file has a `main`. `None` if it does not compile, or if we cannot tell.
pub(super) fn defines_main(
    file: &SourceFile,
    files: &[SourceFile],
    settings: BuildSettings,
) -> Option<bool> {
    let mut sources = vec![file.clone()];
    sources.extend(files.iter().filter(|other| other.name != file.name).cloned());
    let (folder, mut compiler) = workshop(&sources, settings).ok()?;
    for &dialect in compiler.dialects() {
        compiler.dialect = dialect;
        let unit = compile(file, &folder, &compiler).ok()?;
        if !unit.has_errors {
            return Some(unit.symbols.defined.contains("main"));
        }
    }
    None
}

/// A folder with the sources in it, and the compiler for the first of them.
fn workshop<'a>(
    sources: &'a [SourceFile],
    settings: BuildSettings<'a>,
) -> Result<(BuildFolder<'a>, Compiler)> {
    let compiler = Compiler::find(sources[0].is_cpp())?;
    let mut folder = BuildFolder::holding(sources, settings)?;
    folder.readable.extend(compiler.readable());
    for file in mend_includes(sources).0 {
        folder.write(&file.name, &file.bytes)?;
    }
    Ok((folder, compiler))
}

fn compile_each(folder: &BuildFolder, compiler: &Compiler) -> Result<Vec<Unit>> {
    let files: Vec<&SourceFile> = folder.sources.iter().filter(|it| it.is_c_or_cpp()).collect();
    let mut units = Vec::new();
    let mut included = Vec::new();
    for file in &files {
        let unit = compile(file, folder, compiler)?;
        let others = files.iter().filter(|other| other.name != file.name);
        included.extend(others.filter(|other| unit.includes(other)).map(|other| &other.name));
        units.push(unit);
    }
    units.retain(|unit| unit.name == folder.entry().name || !included.contains(&&unit.name));
    Ok(units)
}

fn compile(file: &SourceFile, folder: &BuildFolder, compiler: &Compiler) -> Result<Unit> {
    let scratch = folder.settings.supervisor.folder()?;
    let mut command = compiler.compile_only(&folder.path(&file.name));
    command.args(["-o", "unit.s", "-MMD", "-MF", "unit.d"]).args(folder.header_flags());
    if compiler.is_lenient() {
        let pragma = folder.write("checker__warnings.h", WARN_OF_BARE_RETURNS.as_bytes())?;
        command.arg("-include").arg(pragma);
    }
    let compiled = folder.run_in(scratch.path(), &mut command)?;
    Ok(Unit {
        name: file.name.clone(),
        symbols: Symbols::read(&read_left_file(&scratch.path().join("unit.s"))),
        has_errors: !compiled.ending.is_success(),
        said: folder.words_of(compiled),
        dependencies: read_left_file(&scratch.path().join("unit.d")),
    })
}

impl Unit {
    fn includes(&self, file: &SourceFile) -> bool {
        // The rule is `unit.s: ITSELF OTHERS`, with a backslash before a line's end or a space in a name.
        let rule = self.dependencies.replace("\\\n", "").replace("\\ ", "\0");
        let mut others = rule.split_whitespace().skip(2).map(|path| path.replace('\0', " "));
        others.any(|path| Path::new(&path).file_name() == Path::new(&file.name).file_name())
    }
}
