//! Builds Rust, Python and Java.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use which::which;

use super::folder::BuildFolder;
use super::program::{Launch, ProgramKind};
use super::tools::installation;
use crate::gather::blanking::only_code;
use crate::gather::sources::{Language, SourceFile};
use crate::gather::words::words;
use crate::process::confine::SHARED_MEMORY;

/// These start Java quickly, keep it within our memory limit, and make it deaf to the user's locale.
const JAVA_OPTIONS: [&str; 8] = [
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Xmx800m",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Djava.io.tmpdir=.",
    "-Dfile.encoding=UTF-8",
];

/// What the first of these tools that answers prints. A version manager's stand-in is slow and reads the
/// user's files, so the tool is asked where it really is.
fn ask(folder: &BuildFolder, names: &[&str], arguments: &[&str]) -> Option<String> {
    names.iter().find_map(|name| {
        folder.settings.supervisor.ask(Command::new(which(name).ok()?).args(arguments))
    })
}

/// A program that does nothing.
pub fn empty_program(language: Language) -> SourceFile {
    match language {
        Language::C => SourceFile::new("empty.c", "int main(void) { return 0; }\n"),
        Language::Cpp => SourceFile::new("empty.cpp", "int main() { delete new int; }\n"),
        Language::Rust => SourceFile::new("empty.rs", "fn main() {}"),
        Language::Python => SourceFile::new("empty.py", "pass"),
        Language::Java => {
            SourceFile::new("Empty.java", "class Empty { public static void main(String[] a) {} }")
        }
    }
}

pub fn rust(folder: &mut BuildFolder) -> Result<Launch> {
    let root = ask(folder, &["rustc"], &["--print", "sysroot"])
        .context("checking a Rust file needs rustc")?;
    let rustc = Path::new(root.lines().next().unwrap_or("")).join("bin/rustc");
    folder.readable.extend(installation(&rustc));
    let mut compile = |edition: &str| {
        let mut command = Command::new(&rustc);
        command.args([edition, "--crate-name=mine", "-O", "-Coverflow-checks"]);
        command.arg(folder.path(&folder.entry().name)).arg("-o").arg(folder.executable());
        folder.compile(&mut command)
    };
    // A file does not say which edition it is in.
    if let Err(error) = compile("--edition=2024") {
        compile("--edition=2021").map_err(|_| error)?;
    }
    Ok(Launch { command: vec![folder.executable().into()], kind: ProgramKind::Compiled })
}

pub fn python(folder: &mut BuildFolder) -> Result<Launch> {
    // Without -I, Python would import from the user's folder, and with it, it hides the user's packages.
    let whereabouts = "import sys, site; assert sys.version_info[0] > 2; \
        print(sys.executable, site.getuserbase(), site.getusersitepackages(), sep='\\n')";
    let answer =
        ask(folder, &["python3", "python", "py"], &["-I", "-c", whereabouts]).unwrap_or_default();
    let [python, user_base, packages] = answer
        .lines()
        .take(3)
        .map(PathBuf::from)
        .collect::<Vec<_>>()
        .try_into()
        .ok()
        .context("checking a Python file needs python3")?;
    folder.readable.push(packages);
    folder.variables.push(("PYTHONUSERBASE", user_base.into()));
    let uses = |module| folder.sources.iter().any(|file| file.text().contains(module));
    if uses("multiprocessing") || uses("ProcessPool") {
        folder.readable.push(SHARED_MEMORY.into());
    }
    folder.readable.extend(installation(&python));
    // A virtual environment's own files stand beside its link to the interpreter.
    let environment = python.with_file_name("..");
    folder.readable.extend([environment.join("pyvenv.cfg"), environment.join("lib")]);

    let entry = folder.path(&folder.entry().name);
    folder.compile(Command::new(&python).args(["-I", "-m", "py_compile"]).arg(&entry))?;
    let command = vec![python.into(), "-B".into(), entry.into()];
    Ok(Launch { command, kind: ProgramKind::Interpreted })
}

pub fn java(folder: &mut BuildFolder) -> Result<Launch> {
    let settings =
        ask(folder, &["javac"], &["-J-XshowSettings:properties", "-version"]).unwrap_or_default();
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    // Up to Java 8, the runtime lies inside the kit.
    let home = home
        .context("checking a Java file needs javac and java, from a JDK")?
        .trim_end_matches("jre");
    let [javac, java] = ["javac", "java"].map(|tool| Path::new(home).join("bin").join(tool));
    folder.readable.extend(java_settings());
    folder.readable.extend(installation(&javac));

    let classes = folder.path("classes");
    let mut compile = Command::new(javac);
    compile.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d"]).arg(&classes);
    // Of two files with one public class, the earlier is written last, and so is the one kept.
    for file in folder.sources.iter().rev() {
        if file.language() == Some(Language::Java) {
            compile.arg(folder.write(&java_file_name(file), file.text().as_bytes())?);
        }
    }
    folder.compile(&mut compile)?;

    let mut command: Vec<OsString> = vec![java.into()];
    command.extend(JAVA_OPTIONS.map(OsString::from));
    command.extend(["-cp".into(), classes.into(), main_class(folder.entry()).into()]);
    Ok(Launch { command, kind: ProgramKind::Interpreted })
}

/// Debian keeps them outside Java's own installation.
fn java_settings() -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir("/etc") else { return Vec::new() };
    let paths = entries.flatten().map(|entry| entry.path());
    paths.filter(|path| path.to_string_lossy().starts_with("/etc/java")).collect()
}

/// Java insists that a public class is in a file of its own name, which a download may not keep.
fn java_file_name(file: &SourceFile) -> String {
    match top_classes(&file.text()).into_iter().find(|class| class.is_public) {
        Some(class) => {
            Path::new(&file.name).with_file_name(class.name + ".java").display().to_string()
        }
        None => file.name.clone(),
    }
}

/// The full name of the class that holds `main`.
fn main_class(file: &SourceFile) -> String {
    let text = file.text();
    let before_main = text.split("void main").next().unwrap_or("");
    let class = match top_classes(before_main).pop() {
        Some(class) => class.name,
        None => Path::new(&file.name).file_stem().unwrap_or_default().display().to_string(),
    };
    match text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next()) {
        Some(package) => format!("{}.{class}", package.trim()),
        None => class,
    }
}

struct Class {
    name: String,
    is_public: bool,
}

/// The classes that stand inside no other.
fn top_classes(text: &str) -> Vec<Class> {
    let mut outside_braces = String::new();
    let mut depth = 0;
    for character in only_code(text).chars() {
        match character {
            '{' => depth += 1,
            '}' if depth > 1 => depth -= 1,
            '}' => {
                depth = 0;
                outside_braces.push(';');
            }
            _ if depth == 0 => outside_braces.push(character),
            _ => {}
        }
    }
    let class = |declaration: &str| {
        let mut words = words(declaration);
        let is_public = words.clone().any(|word| word == "public");
        words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
        Some(Class { name: words.next()?.to_string(), is_public })
    };
    outside_braces.split(';').filter_map(class).collect()
}
