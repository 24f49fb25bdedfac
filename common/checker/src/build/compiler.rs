//! A C or C++ compiler, and its command line.

use std::env;
use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use which::which;

use super::tools::installation;

/// The newest compilers refuse what older ones only warn of.
const AS_OLDER_COMPILERS: [&str; 8] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
    // gcc 12 refuses `-Wno-error=` for a warning that it does not know, but lets `-Wno-` pass.
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-unknown-warning-option",
];

/// What may stand before a path, in one argument.
const BEFORE_A_PATH: [&str; 8] =
    ["", "-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "--sysroot="];

/// Which version of its language a compiler takes a file to be in.
#[derive(Clone, Copy, Default)]
pub enum Dialect {
    /// The one that the student gets from `cc FILE`. For gcc 15 that is C23, where `true` needs no header.
    #[default]
    Own,
    /// C17 or C++17. Old C that defines a `bool` of its own builds in this one, and not in C23.
    Of2017,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sanitizers {
    /// gcc's two libraries write their reports to one log only if they are linked in.
    BothLinkedIn,
    Both,
    UndefinedOnly,
    None,
}

impl Sanitizers {
    pub fn has_address(self) -> bool {
        matches!(self, Self::BothLinkedIn | Self::Both)
    }

    /// Whether the two differ at most in how they are linked.
    pub fn is_like(self, other: Self) -> bool {
        self == other || (self.has_address() && other.has_address())
    }

    fn flags(self) -> &'static [&'static str] {
        const BOTH: &str = "-fsanitize=address,undefined";
        match self {
            Self::BothLinkedIn => &[BOTH, "-static-libasan", "-static-libubsan"],
            Self::Both => &[BOTH],
            Self::UndefinedOnly => &["-fsanitize=undefined"],
            Self::None => &[],
        }
    }
}

/// What a compiler is asked to add to a program.
#[derive(Clone, Copy, PartialEq)]
pub struct Options {
    pub sanitizers: Sanitizers,
    /// Whether unset locals get a loud value.
    pub fills_locals: bool,
    /// Whether it warns, and records line numbers.
    pub warns: bool,
}

impl Options {
    pub const BEST: Self =
        Self { sanitizers: Sanitizers::BothLinkedIn, fills_locals: true, warns: true };
    pub const PLAIN: Self =
        Self { sanitizers: Sanitizers::None, fills_locals: false, warns: false };

    pub fn best_first() -> impl Iterator<Item = Self> {
        let all = [
            Sanitizers::BothLinkedIn,
            Sanitizers::Both,
            Sanitizers::UndefinedOnly,
            Sanitizers::None,
        ];
        all.into_iter().flat_map(|sanitizers| {
            [true, false].map(|fills_locals| Self { sanitizers, fills_locals, warns: true })
        })
    }
}

pub struct Compiler {
    pub path: PathBuf,
    /// The arguments that came with its name.
    arguments: Vec<String>,
    pub is_cpp: bool,
    pub dialect: Dialect,
}

impl Compiler {
    /// The one that `CC` or `CXX` names, or else the first of the usual ones.
    pub fn find(is_cpp: bool) -> Result<Self> {
        let (language, variable, usual) = if is_cpp {
            ("C++", "CXX", ["c++", "g++", "clang++"])
        } else {
            ("C", "CC", ["cc", "gcc", "clang"])
        };
        // The variable is a path, which may hold spaces, or a command with arguments.
        let chosen = env::var(variable).unwrap_or_default().replace(MAIN_SEPARATOR, "/");
        let split = shlex::split(&chosen).filter(|_| !Path::new(&chosen).is_file());
        let mut words = split.unwrap_or(vec![chosen]).into_iter();
        let path = match words.next() {
            Some(name) => which(name).ok(),
            None => usual.into_iter().find_map(|name| which(name).ok()),
        };
        let [_, gnu, llvm] = usual;
        let path = path.with_context(|| {
            format!(
                "checking a {language} file needs a {language} compiler; install {gnu} or {llvm}, \
                 or name one in the variable {variable}"
            )
        })?;
        Ok(Self {
            path: path::absolute(path)?,
            arguments: words.map(with_a_whole_path).collect(),
            is_cpp,
            dialect: Dialect::Own,
        })
    }

    /// The dialects to try, in order.
    pub fn dialects(&self) -> &'static [Dialect] {
        if self.user_chose("-std=") || self.user_chose("-ansi") {
            &[Dialect::Own]
        } else if self.is_cpp {
            // Some compilers still start from C++98.
            &[Dialect::Of2017, Dialect::Own]
        } else {
            &[Dialect::Own, Dialect::Of2017]
        }
    }

    /// Whether it is to take whatever older C compilers only warn of.
    pub fn is_lenient(&self) -> bool {
        !self.is_cpp && !self.user_chose("error")
    }

    fn user_chose(&self, sign: &str) -> bool {
        self.arguments.iter().any(|argument| argument.contains(sign))
    }

    /// Its installation, and whatever its arguments name.
    pub fn readable(&self) -> Vec<PathBuf> {
        let named = self.arguments.iter().filter_map(|argument| Some(path_in(argument)?.1.into()));
        installation(&self.path).into_iter().chain(named).collect()
    }

    /// The command that makes an executable.
    pub fn link(&self, options: Options, sources: &[PathBuf], output: &Path) -> Command {
        let mut command = self.command(options, sources);
        if !cfg!(windows) {
            command.arg("-lm");
        }
        command.arg("-o").arg(output);
        command
    }

    /// The command that makes assembly code. In its warnings, a tab counts as one column.
    pub fn compile_only(&self, source: &Path) -> Command {
        let mut command = self.command(Options { warns: true, ..Options::PLAIN }, &[source.into()]);
        command.args(["-S", "-g0", "-O0", "-fno-lto", "-ftabstop=1"]);
        command
    }

    /// A command that makes nothing. It complains of a type that does not fit, and not of style.
    pub fn try_only(&self, source: &Path) -> Command {
        let is_about_warnings =
            |it: &&String| ["-W", "-w", "-pedantic"].iter().any(|flag| it.starts_with(flag));
        let mut command = Command::new(&self.path);
        command.args(self.arguments.iter().filter(|it| !is_about_warnings(it)));
        command.args(["-fsyntax-only", "-Wno-pointer-sign", "-Wno-deprecated-non-prototype"]);
        self.add_language(&mut command);
        command.arg(source);
        command
    }

    fn add_language(&self, command: &mut Command) {
        if let Dialect::Of2017 = self.dialect {
            command.arg(if self.is_cpp { "-std=gnu++17" } else { "-std=gnu17" });
        }
        // In strict C a global may be called `index`, but in GNU C, clang keeps that name for itself.
        command.arg("-fno-builtin-index");
        if self.is_lenient() {
            command.args(AS_OLDER_COMPILERS);
        }
        command.args(["-x", if self.is_cpp { "c++" } else { "c" }]);
    }

    fn command(&self, options: Options, sources: &[PathBuf]) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        if options.warns {
            command.args(["-g", "-Wall", "-Wextra"]);
        } else {
            command.arg("-w");
        }
        if options.sanitizers != Sanitizers::None {
            command.args(options.sanitizers.flags()).arg("-fno-sanitize-recover=all");
            // On recent kernels, older sanitizers crash at random in position-independent programs.
            if cfg!(target_os = "linux") {
                command.args(["-fno-pie", "-no-pie"]);
            }
        }
        if options.fills_locals {
            command.arg("-ftrivial-auto-var-init=pattern");
        }
        self.add_language(&mut command);
        command.args(sources);
        command
    }
}

/// The flag and the path in an argument, if it names something that exists.
fn path_in(argument: &str) -> Option<(&str, &Path)> {
    let split = |flag| Some((flag, Path::new(argument.strip_prefix(flag)?)));
    BEFORE_A_PATH.into_iter().filter_map(split).find(|(_, path)| path.exists())
}

/// The compiler runs in a folder of ours, where the user's `-Iinclude` would lead nowhere.
fn with_a_whole_path(argument: String) -> String {
    let whole = path_in(&argument)
        .and_then(|(flag, path)| Some(format!("{flag}{}", path::absolute(path).ok()?.display())));
    whole.unwrap_or(argument)
}
