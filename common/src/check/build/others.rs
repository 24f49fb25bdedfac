//! Builds Rust, Python and Java.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::program::Nature;
use super::site::{Site, find_tool, installation};
use crate::check::gather::outline::{declarations, words};
use crate::check::gather::sources::Language;

/// The lines printed by the first of these tools that answers. A version manager's
/// stand-in is slow and reads the user's files, so the tool is asked where it really is.
fn ask(site: &Site, names: &[&str], arguments: &[&str]) -> Option<Vec<PathBuf>> {
    names.iter().find_map(|name| {
        let mut command = Command::new(find_tool(name)?);
        let answer = site.supervisor.ask(command.args(arguments))?;
        Some(answer.lines().map(PathBuf::from).collect::<Vec<_>>())
            .filter(|lines| !lines.is_empty())
    })
}

pub fn rust(site: &mut Site) -> Result<()> {
    let root = ask(site, &["rustc"], &["--print", "sysroot"])
        .context("checking a Rust file needs rustc")?;
    let rustc = root[0].join("bin/rustc");
    site.program.readable.extend(installation(&rustc));
    let mut compile = |edition: &str| {
        let mut command = Command::new(&rustc);
        command.args([edition, "--crate-name=mine", "-O", "-Coverflow-checks"]);
        site.compile(command.arg(site.home.join(&site.entry.name)).arg("-o").arg(site.executable()))
    };
    // A file does not say which edition it is in.
    compile("--edition=2024").or_else(|error| compile("--edition=2021").or(Err(error)))?;
    (site.program.command, site.program.nature) =
        (vec![site.executable().into()], Nature::Compiled);
    Ok(())
}

pub fn python(site: &mut Site) -> Result<()> {
    let whereabouts = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    let found = ask(site, &["python3", "python", "py"], &["-I", "-c", whereabouts]);
    let python = &found.context("checking a Python file needs python3")?[0];
    // A virtual environment's own files stand beside its link to the interpreter.
    let own = ["pyvenv.cfg", "lib"].map(|part| python.with_file_name("..").join(part));
    site.program.readable.extend(installation(python).into_iter().chain(own));
    let entry = site.home.join(&site.entry.name);
    site.compile(Command::new(python).args(["-I", "-m", "py_compile"]).arg(&entry))?;
    site.program.command = vec![python.into(), "-B".into(), entry.into()];
    Ok(())
}

pub fn java(site: &mut Site) -> Result<()> {
    const MISSING: &str = "checking a Java file needs javac and java, from a JDK";
    ask(site, &["javac"], &["--version"]).context(MISSING)?;
    let (javac, java) = find_tool("javac").zip(find_tool("java")).context(MISSING)?;
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().map(|entry| entry.path());
    let settings = settings.filter(|path| path.to_string_lossy().starts_with("/etc/java"));
    site.program.readable.extend(settings.chain(installation(&javac)).chain(installation(&java)));

    // Java insists that a public class is in a file of its own name, which a download may not keep.
    let mut command = Command::new(javac);
    command.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d"]).arg(site.home.join("classes"));
    for file in site.sources.iter().rev().filter(|file| file.language() == Some(Language::Java)) {
        let name = top_classes(&file.text()).into_iter().find(|class| class.is_public);
        let name = name.map_or(file.name.clone().into(), |class| {
            Path::new(&file.name).with_file_name(class.name + ".java")
        });
        command.arg(site.write(&name.to_string_lossy(), file.text().as_bytes())?);
    }
    site.compile(&mut command)?;

    let text = site.entry.text();
    let package =
        text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let main_at = text.find("void main").unwrap_or(text.len());
    let stem = Path::new(&site.entry.name).file_stem().unwrap_or_default().to_string_lossy();
    let class = top_classes(&text[..main_at]).pop().map_or(stem.into(), |class| class.name);
    let class = package.map_or(class.clone(), |package| format!("{}.{class}", package.trim()));
    let options = "-XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx800m \
        -Duser.language=en -Duser.country=US -Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -cp";
    site.program.command = vec![java.into()];
    site.program.command.extend(options.split(' ').map(OsString::from));
    site.program.command.extend([site.home.join("classes").into(), class.into()]);
    Ok(())
}

struct Class {
    name: String,
    is_public: bool,
}

/// The classes that stand inside no other.
fn top_classes(text: &str) -> Vec<Class> {
    let class = |declaration: &String| {
        let mut words = words(declaration);
        let is_public = words.clone().any(|word| word == "public");
        words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
        Some(Class { name: words.next()?.to_string(), is_public })
    };
    declarations(text).iter().filter_map(class).collect()
}
