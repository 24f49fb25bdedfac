//! Confines a compiler or a program that we have built, with Linux's Landlock and seccomp, which need no privileges.

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;

/// The parts of the environment that compilers need. The rest may hold secrets.
const KEPT_VARIABLES: [&str; 3] = ["PATH", "SDKROOT", "JAVA_HOME"];

const FILES: &str = "reading and writing your files";

/// Where locks between processes are made. A program that may read this may write there too.
pub const SHARED_MEMORY: &str = "/dev/shm";

/// What any program may read and run: the system's software, and what a runtime asks at its start.
#[rustfmt::skip]
const SYSTEM: [&str; 21] = [
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/snap", "/nix/store", "/proc",
    "/etc/alternatives", "/etc/clang", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d",
    "/etc/localtime", "/dev/random", "/dev/urandom", "/dev/zero", "/sys/devices/system/cpu", "/sys/fs/cgroup",
];

/// Decides what confined programs may read.
pub struct Sandbox {
    /// Other people's work and marks, each by its one true name.
    private: Vec<PathBuf>,
    /// The folder in which we build every program. Each may read only its own part.
    builds: PathBuf,
    /// The system's software, without anything private that lies among it.
    system: Vec<PathBuf>,
}

impl Sandbox {
    /// The `private` paths need not exist yet, but their folders must.
    pub fn new(private: &[PathBuf], builds: &Path) -> Self {
        let builds = true_name(builds);
        let private = private.iter().map(|path| true_name(path)).collect();
        let mut sandbox = Self { private, builds, system: Vec::new() };
        sandbox.system = SYSTEM.iter().flat_map(|path| sandbox.open_parts(path.into())).collect();
        sandbox
    }

    /// Whether a program that could read this path could read something private.
    pub fn is_closed(&self, path: &Path) -> bool {
        let path = true_name(path);
        if path.starts_with(&self.builds) {
            return path == self.builds;
        }
        let overlaps = |private: &PathBuf| private.starts_with(&path) || path.starts_with(private);
        self.builds.starts_with(&path) || self.private.iter().any(overlaps)
    }

    /// The path, or else the largest parts of it that hold nothing private.
    fn open_parts(&self, path: PathBuf) -> Vec<PathBuf> {
        if !self.is_closed(&path) {
            return vec![path];
        }
        if path.is_symlink() || path == self.builds || self.private.contains(&path) {
            return Vec::new();
        }
        let entries = path.read_dir().into_iter().flatten().flatten();
        entries.flat_map(|entry| self.open_parts(entry.path())).collect()
    }

    /// Starts a command that can write only in `folder`. It can read there, in the system's software, and in
    /// those of the `wanted` paths that are not closed.
    pub fn spawn(
        &self,
        command: &mut Command,
        folder: &Path,
        wanted: &[PathBuf],
    ) -> io::Result<Child> {
        let mut readable = self.system.clone();
        readable.extend(wanted.iter().filter(|path| !self.is_closed(path)).cloned());
        hide_environment(command, folder);
        spawn(command.current_dir(folder), folder, &readable)
    }
}

fn true_name(path: &Path) -> PathBuf {
    let of_a_new_file = || {
        let whole = std::path::absolute(path).ok()?;
        Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?))
    };
    path.canonicalize().ok().or_else(of_a_new_file).unwrap_or(path.into())
}

/// Whether this system can keep a program from the user's files.
pub fn guards_files() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| !gaps().contains(&FILES));
    *ANSWER
}

/// Removes all but what is needed from the environment that a command would inherit.
fn hide_environment(command: &mut Command, folder: &Path) {
    if cfg!(unix) {
        let set: Vec<_> = command.get_envs().map(|(name, _)| name.to_os_string()).collect();
        let is_kept = |name: &str| KEPT_VARIABLES.contains(&name) || name.starts_with("NIX_");
        for (name, _) in env::vars_os() {
            if !set.contains(&name) && !is_kept(&name.to_string_lossy()) {
                command.env_remove(name);
            }
        }
        command.env("HOME", folder);
    }
}

#[cfg(target_os = "linux")]
pub use landlocked::gaps;
#[cfg(target_os = "linux")]
use landlocked::spawn;

#[cfg(target_os = "linux")]
mod landlocked {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };

    use super::*;

    /// An older kernel enforces as much of it as it knows.
    const NEWEST: ABI = ABI::V10;

    /// What this system cannot prevent.
    pub fn gaps() -> Vec<&'static str> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let guards = [
            (FILES, strict().handle_access(AccessFs::from_all(ABI::V1))),
            ("emptying your files", strict().handle_access(AccessFs::Truncate)),
            ("signalling other processes", strict().scope(Scope::Signal)),
        ];
        let mut gaps = Vec::new();
        for (what, rules) in guards {
            if rules.and_then(Ruleset::create).is_err() {
                gaps.push(what);
            }
        }
        if !matches!(std::thread::spawn(go_offline).join(), Ok(Ok(()))) {
            gaps.push("using the network");
        }
        gaps
    }

    /// Set in the number of a system call that is made by the x32 convention.
    const X32_BIT: i64 = 1 << 30;

    /// Lets this thread make only Unix sockets. Landlock's own rule for TCP misses its multipath
    /// and Fast Open forms. An io_uring could make a socket too, and so could the x32 calls.
    fn go_offline() -> Result<(), seccompiler::Error> {
        use seccompiler::{SeccompAction::*, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, *};
        let is_remote = SeccompCondition::new(0, Dword, Ne, libc::AF_UNIX as u64)?;
        let sockets = vec![SeccompRule::new(vec![is_remote])?];
        let calls = [(libc::SYS_socket as _, sockets), (libc::SYS_io_uring_setup as _, vec![])];
        let x32 = calls.clone().map(|(call, rules): (i64, _)| (call | X32_BIT, rules));
        let calls = calls.into_iter().chain(x32).collect();
        let denied = Errno(libc::EACCES as u32);
        let filter = SeccompFilter::new(calls, Allow, denied, env::consts::ARCH.try_into()?)?;
        apply_filter(&BpfProgram::try_from(filter)?)
    }

    /// Gives up those of root's powers that would let a program read our memory and environment
    /// through /proc. The power to read any file stays, as a compiler may be in another's home.
    fn drop_powers() -> io::Result<()> {
        use rustix::process::{DumpableBehavior, set_dumpable_behavior};
        use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
        let mut sets = capabilities(None)?;
        for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
            *set &= CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
        }
        rustix::thread::set_no_new_privs(true)?;
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        Ok(set_capabilities(None, sets)?)
    }

    /// Starts a command that can write only in `folder`, and read only there and in `readable`.
    /// Landlock binds a thread and its children, so one is made for it.
    pub fn spawn(command: &mut Command, folder: &Path, readable: &[PathBuf]) -> io::Result<Child> {
        let restrict = || -> Result<_, RulesetError> {
            let all = AccessFs::from_all(NEWEST);
            let read = AccessFs::from_read(NEWEST);
            let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
            let locks = readable.iter().filter(|path| *path == Path::new(SHARED_MEMORY));
            let of_locks = AccessFs::MakeReg | AccessFs::WriteFile | AccessFs::RemoveFile;
            Ruleset::default()
                .handle_access(all)?
                .handle_access(AccessNet::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(path_beneath_rules(readable, read))?
                .add_rules(path_beneath_rules(locks, of_locks))?
                .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], all & !devices))?
                .restrict_self()
        };
        std::thread::scope(|scope| {
            let start = || {
                let _ = go_offline(); // If this fails, `gaps` has said so.
                restrict().map_err(io::Error::other)?;
                drop_powers()?;
                command.spawn()
            };
            std::thread::Builder::new()
                .spawn_scoped(scope, start)?
                .join()
                .expect("starting a program does not panic")
        })
    }
}

/// What this system cannot prevent.
#[cfg(not(target_os = "linux"))]
pub fn gaps() -> Vec<&'static str> {
    vec![FILES, "using the network", "signalling other processes"]
}

#[cfg(not(target_os = "linux"))]
fn spawn(command: &mut Command, _folder: &Path, _readable: &[PathBuf]) -> io::Result<Child> {
    command.spawn()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn software_stays_open_around_a_download_that_lies_among_it() {
        let top = tempfile::tempdir().unwrap();
        let opt = top.path().canonicalize().unwrap();
        for folder in ["gcc/bin", "course/class/ann", "course/lib", "builds/mine"] {
            std::fs::create_dir_all(opt.join(folder)).unwrap();
        }
        let sandbox = Sandbox::new(&[opt.join("course/class")], &opt.join("builds"));
        let mut parts = sandbox.open_parts(opt.clone());
        parts.sort();
        assert_eq!(parts, [opt.join("course/lib"), opt.join("gcc")]);
        assert!(sandbox.is_closed(&opt.join("course/class/ann")));
        assert!(!sandbox.is_closed(&opt.join("builds/mine")));
    }
}
