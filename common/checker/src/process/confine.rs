//! Confines a compiler or a program that we have built, with Linux's Landlock and seccomp, which need no privileges.

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

/// The parts of the environment that compilers need. The rest may hold secrets.
const KEPT_VARIABLES: [&str; 3] = ["PATH", "SDKROOT", "JAVA_HOME"];
/// These are kept too. Each lists folders of the user's own toolchain, which may be read.
const SEARCH_PATHS: [&str; 6] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "PYTHONPATH",
];

/// Where locks between processes are made. A program that may read this may write there too.
pub const SHARED_MEMORY: &str = "/dev/shm";

/// What any program may read and run: the system's software, and what a runtime asks at its start.
#[rustfmt::skip]
const SYSTEM: [&str; 20] = [
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/snap", "/nix/store", "/proc",
    "/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime",
    "/dev/random", "/dev/urandom", "/dev/zero", "/sys/devices/system/cpu", "/sys/fs/cgroup",
];

/// Whether any confined program may read this.
pub fn is_readable(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| SYSTEM.iter().any(|open| path.starts_with(open)))
}

/// Removes all but what is needed from the environment that a command would inherit.
pub fn hide_environment(command: &mut Command, folder: &Path) {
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
    for name in SEARCH_PATHS.into_iter().filter(|name| env::var_os(name).is_some()) {
        command.env(name, env::join_paths(folders_in(name)).unwrap_or_default());
    }
}

/// Each is made absolute, as the command runs in a folder of ours.
fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).flat_map(std::path::absolute).collect()
}

#[cfg(target_os = "linux")]
pub use landlocked::{gaps, spawn};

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
            ("reading and writing your files", strict().handle_access(AccessFs::from_all(ABI::V1))),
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

    /// Starts a command that can write only in `folder`, and read only there, in the system's
    /// software and in `readable`. Landlock binds a thread and its children, so one is made for it.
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
                .add_rules(path_beneath_rules(SYSTEM, read))?
                .add_rules(path_beneath_rules(readable, read))?
                .add_rules(path_beneath_rules(SEARCH_PATHS.into_iter().flat_map(folders_in), read))?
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
    vec!["reading and writing your files", "using the network", "signalling other processes"]
}

#[cfg(not(target_os = "linux"))]
pub fn spawn(command: &mut Command, _folder: &Path, _readable: &[PathBuf]) -> io::Result<Child> {
    command.spawn()
}
